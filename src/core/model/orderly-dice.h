/* Fair dice and draws. Their state is in the game, so after an undo they fall the same way again.
 */

#pragma once

#include "orderly-event.h"

/* From 1 to @n_faces. The log says that the program rolled it. */
int orderly_dice_roll (OrderlyGame *game, int n_faces);
/* An index from 0, for a draw from a cup or a bag. */
int orderly_dice_pick (OrderlyGame *game, int n_choices);

gboolean orderly_event_is_chance (const OrderlyEvent *event);
