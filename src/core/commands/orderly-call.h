/* One command being decided: its words, and the way to refuse it. */

#pragma once

#include "orderly-error.h"
#include "orderly-names.h"

struct OrderlyCall
{
  OrderlyGame *game;
  const char *line;         /* as it was typed */
  const char *const *words; /* those after the verb */
  int n_words;
  gboolean is_forced;
  int paragraph; /* of the last refusal, whether or not it stood */
  /* A verb may leave a record here, such as a new message, for its rules to explain afterwards. */
  const OrderlyRecord *subject;
  GError **error;
};

typedef enum
{
  ORDERLY_WORD_PLAIN,
  ORDERLY_WORD_KIND, /* of thing that can be added */
  ORDERLY_WORD_TEMPLATE,
} OrderlySpecialWord;

/* What one word of a command may be, for completion. All zeros is free text. */
typedef struct
{
  OrderlyWant things;
  const OrderlyChoice *choices;
  OrderlySpecialWord special;
} OrderlyWord;

#define ORDERLY_ANY_NUMBER G_MAXINT
#define ORDERLY_MOST_WORD_KINDS 4

typedef struct
{
  const char *name;
  const char *usage; /* the words after the name; marked with N_(), like the summary */
  const char *summary;
  gboolean (*run) (OrderlyCall *call);
  int least_words;
  int most_words;
  /* The first @n_kinds words. The last of them stands for all that follow. */
  int n_kinds;
  OrderlyWord kinds[ORDERLY_MOST_WORD_KINDS];
} OrderlyVerb;

gboolean orderly_call_refuse (OrderlyCall *call, int paragraph, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Each of these reads the word at @index, and sets the call's error if it will not do. */
const OrderlyThing *orderly_call_get_thing (const OrderlyCall *call, int index, OrderlyWant want);
const OrderlyUnit *orderly_call_get_unit (const OrderlyCall *call, int index);
const OrderlyElement *orderly_call_get_element (const OrderlyCall *call, int index);
gboolean orderly_call_get_choice (const OrderlyCall *call, int index, const OrderlyChoice *choices,
                                  int *choice);

GPtrArray *orderly_call_get_things (const OrderlyCall *call, int n_things, OrderlyWant want);
const OrderlyThing *orderly_call_get_destination (const OrderlyCall *call, OrderlyWant want);
char *orderly_call_join (const OrderlyCall *call, int first, int end);
