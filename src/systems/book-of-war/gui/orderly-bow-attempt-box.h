/* Shows the attempt in hand: its circumstances, the command, the odds and the die. The game holds
 * all of that, so the table screen and the phones show the same. */

#pragma once

#include "orderly-game-widget.h"

#include <adwaita.h>

#define ORDERLY_TYPE_BOW_ATTEMPT_BOX (orderly_bow_attempt_box_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyBowAttemptBox, orderly_bow_attempt_box, ORDERLY, BOW_ATTEMPT_BOX,
                      OrderlyGameWidget)

void orderly_bow_attempt_box_update (OrderlyBowAttemptBox *self);
void orderly_bow_attempt_box_begin_test (OrderlyBowAttemptBox *self, const GPtrArray *units);
