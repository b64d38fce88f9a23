/* Keeping the forces playable, whatever a file or an edit has done to them. */

#pragma once

#include "orderly-wbts-state.h"

gboolean orderly_wbts_check (const OrderlyGame *game, GError **error);
void orderly_wbts_review (const OrderlyGame *game, GArray *findings);
void orderly_wbts_follow_edit (OrderlyGame *game, const OrderlyRecord *record,
                               const OrderlyField *field);
void orderly_wbts_carry_over (OrderlyGame *game);
void orderly_wbts_settle (OrderlyGame *game);
void orderly_wbts_upgrade (OrderlyGame *game);
