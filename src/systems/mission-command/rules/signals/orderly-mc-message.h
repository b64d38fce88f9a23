/* Orders, requests and reports (§64), with the hops they have made and the runners they have sent.
 */

#pragma once

#include "orderly-mc-state.h"

typedef enum
{
  ORDERLY_MC_ORDER,
  ORDERLY_MC_REQUEST,
  ORDERLY_MC_REPORT,
} OrderlyMcKind;

/* §84. */
typedef enum
{
  ORDERLY_MC_NO_STANCE,
  ORDERLY_MC_STANCE_ATTACK,
  ORDERLY_MC_STANCE_DEFEND,
  ORDERLY_MC_STANCE_SUPPORT,
} OrderlyMcStance;

typedef enum
{
  ORDERLY_MC_NO_INTENSITY,
  ORDERLY_MC_INTENSITY_PROBE,
  ORDERLY_MC_INTENSITY_NORMAL,
  ORDERLY_MC_INTENSITY_ALL_OUT,
} OrderlyMcIntensity;

/* §83. Which of the units below an order's addressee get a copy. */
typedef enum
{
  ORDERLY_MC_FOR_FOLLOWERS,
  ORDERLY_MC_FOR_ALL,
} OrderlyMcScope;

typedef enum
{
  ORDERLY_MC_AT_STATION,
  ORDERLY_MC_WITH_COURIER,
  ORDERLY_MC_ARRIVED, /* the end, for all but orders */
  ORDERLY_MC_BRIEFED,
  ORDERLY_MC_ACTED_ON,
  ORDERLY_MC_LOST,
  ORDERLY_MC_SUPERSEDED,
  ORDERLY_MC_CANCELLED,
} OrderlyMcStage;

typedef enum
{
  ORDERLY_MC_BY_WIRE,
  ORDERLY_MC_BY_RADIO,
  ORDERLY_MC_BY_VOICE,
  ORDERLY_MC_BY_COURIER,
  ORDERLY_MC_BY_SISTERS,
  ORDERLY_MC_BY_FACE_TO_FACE,
  ORDERLY_MC_BY_SUPPORT,
  ORDERLY_MC_BY_NET,
} OrderlyMcMeans;

/* Why a message lost a turn on its way to the next station. */
typedef enum
{
  ORDERLY_MC_NO_DELAY,
  ORDERLY_MC_DELAY_WRITTEN_LATE,
  ORDERLY_MC_DELAY_BUSY,
  ORDERLY_MC_DELAY_STALLED,
} OrderlyMcDelay;

/* The ways in which an order gets from the station to the group (§78). */
typedef enum
{
  ORDERLY_MC_NOT_BRIEFED,
  ORDERLY_MC_BRIEFED_COLD_FIRST,
  ORDERLY_MC_BRIEFED_COLD_SECOND,
  ORDERLY_MC_BRIEFED_HOT,
  ORDERLY_MC_BRIEFED_ALONE,
} OrderlyMcBriefing;

/* A message, or the copy of an order for one unit below its addressee. A turn of 0 has not come. */
struct OrderlyMcMessage
{
  OrderlyRecord record;
  int number; /* a copy has its order's */
  OrderlyMcKind kind;
  const OrderlyUnit *from;
  const OrderlyUnit *to;
  int sent;
  const char *entered_by;            /* the seat that wrote it, or NULL for the umpire */
  const OrderlyMcMessage *original;  /* the order of which it is a copy, or NULL */
  const OrderlyMcMessage *next_copy; /* an order's first, or the one after a copy */

  /* Its wording, which a copy leaves to its original. */
  const char *text; /* NULL if it was spoken (§82) */
  OrderlyMcStance stance;
  OrderlyMcIntensity intensity;
  int not_before; /* §81. The turn that an order names for itself, or 0 */
  OrderlyMcScope scope;
  const OrderlyMcMessage *forwards; /* the message that it sends on, as that was first sent */
  const OrderlyReport *report;      /* what a report carries; NULL in a game of format 1 */

  OrderlyMcStage stage;
  const OrderlyUnit *holder; /* whose station has it, or sent its courier */
  int ready;                 /* the first turn in which it may hop */
  OrderlyMcDelay delay;      /* since its last hop */

  const OrderlyUnit *courier_to;
  int courier_left; /* the turn */
  double courier_distance;
  double courier_covered;

  int arrived;
  OrderlyMcSlot arrived_in; /* no slot if it needed no hop */
  int briefed;
  OrderlyMcBriefing briefing;
  int acts;
  const OrderlyMcMessage *replaced; /* the order that was in force before it */
  /* NULL if it gave way to an order that no message brought. */
  const OrderlyMcMessage *superseded_by;
};

typedef struct
{
  OrderlyRecord record;
  const OrderlyMcMessage *message;
  const OrderlyUnit *unit; /* it owns the receiving station */
  OrderlyMcMeans means;
  double distance; /* that a courier went */
  int left;
  int received;
  OrderlyMcDelay delay;
  OrderlyMcSlot received_in;
} OrderlyMcHop;

/* §90. An order on its way from a group's commander to one separated element. */
typedef struct
{
  OrderlyRecord record;
  const OrderlyMcMessage *message;
  const OrderlyElement *element;
  int acts; /* 0 while the element is cut off */
  gboolean has_arrived;
} OrderlyMcRunner;

extern const OrderlyChoice orderly_mc_kinds[];
extern const OrderlyChoice orderly_mc_stances[];
extern const OrderlyChoice orderly_mc_intensities[];
extern const OrderlyChoice orderly_mc_scopes[];
extern const OrderlyChoice orderly_mc_stages[];
extern const OrderlyChoice orderly_mc_means[];

extern const OrderlyTable orderly_mc_message_table;
extern const OrderlyTable orderly_mc_hop_table;
extern const OrderlyTable orderly_mc_runner_table;

static inline gboolean
orderly_mc_message_is_copy (const OrderlyMcMessage *message)
{
  return message->original != NULL;
}

/* The order of which it is a copy, or else itself. */
static inline const OrderlyMcMessage *
orderly_mc_message_get_original (const OrderlyMcMessage *message)
{
  return message->original != NULL ? message->original : message;
}

/* Whether it is a copy that gives way to its group's own order. */
static inline gboolean
orderly_mc_message_is_for_follower (const OrderlyMcMessage *message)
{
  return message->original != NULL && message->original->scope == ORDERLY_MC_FOR_FOLLOWERS;
}

/* Whether it has given way to the order of its own group, or of one between, and not to a later. */
static inline gboolean
orderly_mc_message_is_declined (const OrderlyMcMessage *message)
{
  const OrderlyMcMessage *other = message->superseded_by;

  return message->stage == ORDERLY_MC_SUPERSEDED && message->original != NULL
         && (other == NULL || other->to != message->to || other->number < message->number
             || !orderly_unit_is_within (message->from, other->from));
}

/* The first that is no copy, from @record on. */
static inline const OrderlyMcMessage *
orderly_mc_skip_copies (const OrderlyRecord *record)
{
  while (record != NULL && orderly_mc_message_is_copy ((const OrderlyMcMessage *)record))
    record = record->next;
  return (const OrderlyMcMessage *)record;
}

static inline const OrderlyMcMessage *
orderly_mc_next_message (const OrderlyMcMessage *message)
{
  return message->next_copy != NULL
             ? message->next_copy
             : orderly_mc_skip_copies (orderly_mc_message_get_original (message)->record.next);
}

/* In the order sent, with each order's copies straight after it, in order of battle. */
#define ORDERLY_MC_FOR_EACH_MESSAGE(message, game)                                                 \
  for (const OrderlyMcMessage *message =                                                           \
           orderly_mc_skip_copies (orderly_game_get_first (game, &orderly_mc_message_table));      \
       message != NULL; message = orderly_mc_next_message (message))

#define ORDERLY_MC_FOR_ORDER_AND_COPIES(each, order)                                               \
  for (const OrderlyMcMessage *each = (order); each != NULL; each = each->next_copy)

#define ORDERLY_MC_FOR_EACH_COPY(copy, order)                                                      \
  ORDERLY_MC_FOR_ORDER_AND_COPIES (copy, (order)->next_copy)

static inline gboolean
orderly_mc_message_is_travelling (const OrderlyMcMessage *message)
{
  return message->stage == ORDERLY_MC_AT_STATION || message->stage == ORDERLY_MC_WITH_COURIER;
}

static inline gboolean
orderly_mc_message_awaits_briefing (const OrderlyMcMessage *message)
{
  return message->stage == ORDERLY_MC_ARRIVED && message->kind == ORDERLY_MC_ORDER;
}

/* Whether anything has still to happen to it. */
static inline gboolean
orderly_mc_message_is_open (const OrderlyMcMessage *message)
{
  return orderly_mc_message_is_travelling (message) || orderly_mc_message_awaits_briefing (message)
         || message->stage == ORDERLY_MC_BRIEFED;
}

/* Of any message, or 0. One that was retracted may have left a gap. */
int orderly_mc_get_last_number (const OrderlyGame *game);
const OrderlyMcMessage *orderly_mc_find_message (const OrderlyGame *game, int number);

int orderly_mc_message_get_soonest (const OrderlyMcMessage *order);
char *orderly_mc_message_get_title (const OrderlyMcMessage *message);
char *orderly_mc_message_get_wording (const OrderlyMcMessage *message_or_copy);

gboolean orderly_mc_check_messages (const OrderlyGame *game, GError **error);
