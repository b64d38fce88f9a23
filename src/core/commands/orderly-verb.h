/* A verb is a row in a table: its parameters, who may give it, and the function that decides it.
 * Parsing, usage, completion and forms all follow from the row. */

#pragma once

#include "orderly-names.h"

#define ORDERLY_MOST_PARAMETERS 24
#define ORDERLY_EVERY_CASE (~0)

typedef enum
{
  ORDERLY_PARAMETER_THING,  /* of those that it wants */
  ORDERLY_PARAMETER_CHOICE, /* of its choices */
  ORDERLY_PARAMETER_NUMBER, /* from least to most */
  ORDERLY_PARAMETER_DISTANCE,
  ORDERLY_PARAMETER_POINT,
  ORDERLY_PARAMETER_TEXT,
  ORDERLY_PARAMETER_MESSAGE,   /* a number, which its read function looks up */
  ORDERLY_PARAMETER_FLAG,      /* its own name, or nothing */
  ORDERLY_PARAMETER_ATTRIBUTE, /* any ATTRIBUTE=VALUE that is not an option */
} OrderlyParameterType;

typedef enum
{
  ORDERLY_PARAMETER_OPTIONAL = 1 << 0,
  /* A list: a word for each value, or for an option, commas between them. */
  ORDERLY_PARAMETER_MANY = 1 << 1,
  /* One value that may be several words, so that it needs no quotes. */
  ORDERLY_PARAMETER_PHRASE = 1 << 2,
  /* NAME=VALUE. Options, flags and attributes come last, in any order. */
  ORDERLY_PARAMETER_OPTION = 1 << 3,
  /* An option's name, or a keyword, may be left out. */
  ORDERLY_PARAMETER_BARE = 1 << 4,
  /* An option or flag that is an error if repeated. Otherwise the last one counts. */
  ORDERLY_PARAMETER_ONCE = 1 << 5,
  /* A phrase that keeps every word except the verb's own options, once each, at its very end. */
  ORDERLY_PARAMETER_FREE = 1 << 6,
  /* A phrase that ends at anything like an option, so that a misspelt one is not taken for text. */
  ORDERLY_PARAMETER_GUARDED = 1 << 7,
  /* Its value settles which of the later parameters apply. */
  ORDERLY_PARAMETER_SELECTS = 1 << 8,
  /* A player must name their own. Any other thing must be of the giver's side, unless ANY_SIDE. */
  ORDERLY_PARAMETER_OWN = 1 << 9,
  ORDERLY_PARAMETER_ANY_SIDE = 1 << 10,
} OrderlyParameterFlags;

/* One value of a parameter, as a verb's function gets it. Whatever does not apply is zero. */
typedef struct
{
  char *text;
  char *attribute; /* that the text is for */
  int number;      /* or the index of a choice */
  double distance;
  OrderlyPoint point;
  const OrderlyTable *table;
  const OrderlyRecord *record;
  const OrderlyThing *thing; /* or for a record, whoever it belongs to */
  int cases;                 /* that it selects; for a choice, 1 << its index */
} OrderlyCallValue;

typedef struct
{
  const char *name; /* in a command that is built, in an error, and as an option or a flag */
  OrderlyParameterType type;
  const char *word; /* in the usage, where NULL lists the choices. Marked with N_() */
  OrderlyParameterFlags flags;
  const char *label;     /* in a form and in completion. Marked with N_() */
  const char *keyword;   /* that comes before it, such as “to” */
  const char *complaint; /* if it is missing or misplaced, instead of the usage. Marked with N_() */
  int cases;             /* in which it applies, or 0 for all */

  OrderlyWant want;
  const OrderlyChoice *choices;
  int least;
  int most;

  /* For text that has a syntax: gives its standard spelling, or NULL and the cause. */
  char *(*tidy) (const char *text, GError **error);
  /* Fills in @value from its text, instead of the type. The call has the earlier parameters. */
  gboolean (*read) (const OrderlyCall *call, OrderlyCallValue *value);
  /* More for completion to offer: each word, and then what it means. */
  GStrv (*suggest) (const OrderlyGame *game);
} OrderlyParameter;

/* Who may give a verb. Each takes in those before it. */
typedef enum
{
  ORDERLY_FOR_UMPIRE,
  ORDERLY_FOR_NEUTRALS, /* assistants who are not kept to a side */
  ORDERLY_FOR_ASSISTANTS,
  ORDERLY_FOR_PLAYERS,
} OrderlyAccess;

typedef struct
{
  const char *name;
  const char *summary; /* marked with N_() */
  gboolean (*run) (OrderlyCall *call);
  OrderlyAccess access;
  /* In the order in which they are written, and ending with an empty entry. It may be NULL. Only
   * one that has no keyword may vary in length. */
  const OrderlyParameter *parameters;
  /* For a verb that acts on something which it does not name: whether that is the giver's. */
  gboolean (*check_giver) (const OrderlyCall *call);
  gboolean sends_message; /* so the umpire may want to read a player's first */
  int variant;            /* tells a function that decides several verbs which this is */
} OrderlyVerb;

#define ORDERLY_FOR_EACH_PARAMETER(parameter, verb)                                                \
  for (const OrderlyParameter *parameter = (verb)->parameters;                                     \
       parameter != NULL && parameter->name != NULL; parameter++)

/* NULL if it has none of that name. */
const OrderlyParameter *orderly_verb_find_parameter (const OrderlyVerb *verb, const char *name);
/* The caller frees it. */
char *orderly_verb_format_usage (const OrderlyVerb *verb);
/* Says how to write the verb, or its @parameter if that is not NULL, and gives FALSE. */
gboolean orderly_verb_reject (const OrderlyVerb *verb, const OrderlyParameter *parameter,
                              GError **error);

/* Whether it is known by its place in a command, unlike an option, a flag or an attribute. */
gboolean orderly_parameter_is_placed (const OrderlyParameter *parameter);
/* Whether it is always the one word that comes next. */
gboolean orderly_parameter_is_fixed (const OrderlyParameter *parameter);
gboolean orderly_parameter_is_required (const OrderlyParameter *parameter);
gboolean orderly_parameter_applies (const OrderlyParameter *parameter, int cases);
