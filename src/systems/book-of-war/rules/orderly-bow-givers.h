/* What a player may do, beyond naming their own units: each is a verb's check_giver. A hidden unit
 * gets the same answer as any other that is not theirs, before a rule can say anything of it. */

#pragma once

#include "orderly-call.h"

gboolean orderly_bow_check_turn_is_own (const OrderlyCall *call);
gboolean orderly_bow_check_may_draw (const OrderlyCall *call);
gboolean orderly_bow_check_may_activate (const OrderlyCall *call);
gboolean orderly_bow_check_may_command (const OrderlyCall *call);
gboolean orderly_bow_check_may_test (const OrderlyCall *call);
gboolean orderly_bow_check_may_taunt (const OrderlyCall *call);
gboolean orderly_bow_check_may_spend (const OrderlyCall *call);
gboolean orderly_bow_check_may_change_stress (const OrderlyCall *call);
