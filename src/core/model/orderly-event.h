/* What happened, as a code with typed arguments. It becomes a sentence only when it is shown, in
 * the reader's language. */

#pragma once

#include "orderly-choice.h"
#include "orderly-forces.h"

#define ORDERLY_MOST_ARGUMENTS 5

typedef struct
{
  const char *code;     /* stored in games, so it never changes */
  const char *sentence; /* marked with N_(); {1} stands for the first argument */
  int paragraph;        /* of the rulebook, or 0 */
  const OrderlyChoice *choices[ORDERLY_MOST_ARGUMENTS]; /* for each argument that is a choice */
  gboolean opens_turn;   /* it says no more than the heading that the log gives it */
  gboolean is_routine;   /* it is bookkeeping, which the debrief's story leaves out */
  gboolean is_edit;      /* it is the umpire's editing, which the story leaves out too */
  gboolean is_grave;     /* the story sets it in bold */
  gboolean stands_alone; /* it is worth a step even if nothing changes, as a test that is passed */
  gboolean adds_up;      /* the debrief tells a run of them as one, summing their second argument */
  gboolean names_attribute; /* its second and third arguments are one and its value, as typed */
  /* Arguments count from 1 here, and 0 is none. */
  int message_argument; /* the number of the message that it tells of */
  int listed_argument; /* its unit's name; events of sisters that differ only in it are shown as one
                        */
  const char *plural;  /* the sentence for that list, if it differs */
  OrderlyKnownTo known_to; /* of its unit */
} OrderlyEventType;

typedef enum
{
  ORDERLY_ARGUMENT_NONE,
  ORDERLY_ARGUMENT_TEXT,
  ORDERLY_ARGUMENT_NUMBER,
  ORDERLY_ARGUMENT_DISTANCE,
  ORDERLY_ARGUMENT_CHOICE,
} OrderlyArgumentType;

typedef struct
{
  OrderlyArgumentType type;
  const char *text;
  double number; /* also a distance, or the index of a choice */
} OrderlyArgument;

#define ORDERLY_TEXT(value)                                                                        \
  {                                                                                                \
    ORDERLY_ARGUMENT_TEXT, .text = (value)                                                         \
  }
#define ORDERLY_NAME(thing) ORDERLY_TEXT (orderly_thing_get_label ((const OrderlyThing *)(thing)))
#define ORDERLY_NUMBER(value)                                                                      \
  {                                                                                                \
    ORDERLY_ARGUMENT_NUMBER, .number = (value)                                                     \
  }
#define ORDERLY_DISTANCE(value)                                                                    \
  {                                                                                                \
    ORDERLY_ARGUMENT_DISTANCE, .number = (value)                                                   \
  }
#define ORDERLY_CHOICE(value)                                                                      \
  {                                                                                                \
    ORDERLY_ARGUMENT_CHOICE, .number = (value)                                                     \
  }

struct OrderlyEvent
{
  const OrderlyEventType *type;
  int turn;
  const OrderlySide *side; /* whose bound it was */
  const OrderlyUnit *unit; /* whom it most concerns, or NULL */
  OrderlyArgument arguments[ORDERLY_MOST_ARGUMENTS];
  gboolean is_plural; /* it stands for several, and its unit is that of the first */
};

typedef enum
{
  ORDERLY_EVENT_NOTE,
  ORDERLY_EVENT_OVERRULED,
  ORDERLY_EVENT_ADDED,
  ORDERLY_EVENT_SET,
  ORDERLY_EVENT_CLEARED,
  ORDERLY_EVENT_TRANSFERRED,
  ORDERLY_EVENT_REMOVED,
  ORDERLY_EVENT_BOUND,
  ORDERLY_EVENT_PICTURE_SET,
  ORDERLY_EVENT_PICTURE_CLEARED,
  ORDERLY_EVENT_ROLLED,
  ORDERLY_EVENT_PICKED,
  ORDERLY_EVENT_ADDED_TO_SCENARIO,
  ORDERLY_EVENT_DUPLICATED,
  ORDERLY_EVENT_REORDERED,
  ORDERLY_EVENT_SET_BELOW,
  ORDERLY_EVENT_CLEARED_BELOW,
  ORDERLY_EVENT_IMPORT_NOTE,
  ORDERLY_EVENT_HIDDEN,
  ORDERLY_EVENT_REVEALED,
  ORDERLY_EVENT_ACHIEVED,
  ORDERLY_EVENT_FINISHED,
  ORDERLY_EVENT_VERDICT,
  ORDERLY_EVENT_SPOTTED,
  ORDERLY_EVENT_SPOTTED_AS,
  ORDERLY_EVENT_RETRACTED,
  ORDERLY_EVENT_ENTERED,    /* it ends the step of a seat */
  ORDERLY_EVENT_UNREADABLE, /* never stored: it stands in for a damaged step */
} OrderlyCoreEvent;

extern const OrderlyEventType orderly_core_events[];

/* Records that something happened just now. The arguments are written with ORDERLY_TEXT and its
 * kin. */
#define ORDERLY_LOG(game, type, unit, ...)                                                         \
  orderly_event_log (game, type, unit,                                                             \
                     (const OrderlyArgument[ORDERLY_MOST_ARGUMENTS]){ __VA_ARGS__ })

void orderly_event_log (OrderlyGame *game, const OrderlyEventType *type, const OrderlyUnit *unit,
                        const OrderlyArgument arguments[ORDERLY_MOST_ARGUMENTS]);
OrderlyEvent *orderly_event_copy (const OrderlyEvent *event);
void orderly_event_free (OrderlyEvent *event);
const OrderlyEventType *orderly_event_find_type (const OrderlyRules *rules, const char *code);
/* The number of the message that it tells of, or 0. */
int orderly_event_get_message (const OrderlyEvent *event);
/* A new array of @events as people are shown them, with one line where several units do the same.
 */
GPtrArray *orderly_events_fold (const GPtrArray *events);
char *orderly_event_describe (const OrderlyGame *game, const OrderlyEvent *event);
char *orderly_event_describe_run (const OrderlyGame *game, const GPtrArray *events, guint *index);
