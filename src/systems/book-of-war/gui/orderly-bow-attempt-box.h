/* Takes the umpire through an attempt: the circumstances, the command, the odds and then the die. A
 * break or fear test of the selected units goes the same way.
 *
 * It emits “changed” when it needs orderly_bow_attempt_box_update(). */

#pragma once

#include "orderly-game-widget.h"

#include <adwaita.h>

#define ORDERLY_TYPE_BOW_ATTEMPT_BOX (orderly_bow_attempt_box_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyBowAttemptBox, orderly_bow_attempt_box, ORDERLY, BOW_ATTEMPT_BOX,
                      OrderlyGameWidget)

void orderly_bow_attempt_box_update (OrderlyBowAttemptBox *self);
void orderly_bow_attempt_box_start_afresh (OrderlyBowAttemptBox *self, gboolean is_new_activation);
void orderly_bow_attempt_box_begin_test (OrderlyBowAttemptBox *self);
gboolean orderly_bow_attempt_box_is_testing (OrderlyBowAttemptBox *self);
