/* What the fighting leaves on a unit: stress, melee and being broken. */

#pragma once

#include "orderly-call.h"

void orderly_bow_add_stress (OrderlyGame *game, const OrderlyUnit *unit, int change);
gboolean orderly_bow_check_stress (OrderlyCall *call, const OrderlyUnit *unit, int amount);
void orderly_bow_set_broken (OrderlyGame *game, const OrderlyUnit *unit, gboolean is_broken);

gboolean orderly_bow_run_stress (OrderlyCall *call);
gboolean orderly_bow_run_spend (OrderlyCall *call);
gboolean orderly_bow_run_slow (OrderlyCall *call);
gboolean orderly_bow_run_casualties (OrderlyCall *call);
gboolean orderly_bow_run_combat (OrderlyCall *call);
gboolean orderly_bow_run_melee (OrderlyCall *call);
gboolean orderly_bow_run_broken (OrderlyCall *call);
