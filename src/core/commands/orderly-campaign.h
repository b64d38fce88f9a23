/* From one game of a campaign to the next. */

#pragma once

#include "orderly-forces.h"

/* A copy of @game in which the attributes of all that is not removed are what the next game should
 * start with. It is for writing out, and cannot be played. Free the result with
 * orderly_game_free(). */
OrderlyGame *orderly_campaign_carry_over (const OrderlyGame *game);

/* What a unit or element has lost, and how much of that the umpire makes good. It names its thing
 * by table and key, so it holds for any copy of the game. */
typedef struct
{
  const OrderlyTable *table;
  int key;
  gboolean is_whole; /* the thing itself is lost, rather than carrying casualties */
  int n_lost;        /* 1 for a whole thing */
  int n_replaced;
} OrderlyLoss;

/* The OrderlyLosses in order of battle, with none replaced. The caller frees the array. */
GArray *orderly_campaign_list_losses (const OrderlyGame *game);
const OrderlyThing *orderly_loss_get_thing (const OrderlyLoss *loss, const OrderlyGame *game);

/* Like orderly_campaign_carry_over(), but for another day, with @losses made good. If it is not
 * NULL, @dropped receives a line, to free, for each sort of thing that does not last the night. */
OrderlyGame *orderly_campaign_rest (const OrderlyGame *game, const GArray *losses,
                                    GPtrArray *dropped);
/* Gives @next what a scenario cannot hold: the casualties of @rested, and its picture. */
void orderly_campaign_hand_on (const OrderlyGame *rested, OrderlyGame *next);
