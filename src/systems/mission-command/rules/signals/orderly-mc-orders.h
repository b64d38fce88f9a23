/* What each group is acting on (§83, §86). Until play begins that follows the tree and the opening
 * orders. From then on a group has only what has reached it. */

#pragma once

#include "orderly-mc-message.h"

/* An order as a group knows it. It points into the game. */
typedef struct
{
  const OrderlyMcMessage *message; /* that brought it, or NULL */
  const char *text;                /* empty if it was spoken, and NULL if there is no order */
  const OrderlyUnit *addressee;    /* whose own order it is, or was */
} OrderlyMcInForce;

OrderlyMcInForce orderly_mc_get_acting_on (const OrderlyUnit *unit);
/* The text of its own order in force: empty if that was spoken, and NULL if it has none. */
const char *orderly_mc_get_own_order (const OrderlyUnit *unit);
/* What it is acting on, in words for the caller to free. */
char *orderly_mc_describe_order (const OrderlyUnit *unit);

/* The unit whose own order keeps @follower from following @addressee: itself or one between them.
 * NULL if there is none. */
const OrderlyUnit *orderly_mc_find_own_order (const OrderlyUnit *follower,
                                              const OrderlyUnit *addressee);

/* Whether a message has been sent, a signal made or a bound ended. */
gboolean orderly_mc_has_play_begun (const OrderlyGame *game);
/* Gives each unit that still follows the tree what it starts on, to keep. */
void orderly_mc_fix_orders (OrderlyGame *game);

/* §74, §81. Puts in force an order of @addressee's that @unit has known of all along, and that so
 * needs no message. */
void orderly_mc_adopt_order (OrderlyGame *game, const OrderlyUnit *unit,
                             const OrderlyUnit *addressee, const char *text);
/* After the attribute `order` has been set or cleared. */
void orderly_mc_follow_opening_order (OrderlyGame *game, const OrderlyUnit *unit);
/* Leaves a unit that changes sides with no order but an opening one of its own. */
void orderly_mc_forget_orders (OrderlyGame *game, const OrderlyUnit *unit);
