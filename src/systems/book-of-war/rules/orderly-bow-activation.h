/* Giving the drawn token to a unit or a group. */

#pragma once

#include "orderly-call.h"

gboolean orderly_bow_check_one_side (const OrderlyCall *call, const GPtrArray *group);

gboolean orderly_bow_run_activate (OrderlyCall *call);
gboolean orderly_bow_run_taunt (OrderlyCall *call);
gboolean orderly_bow_run_done (OrderlyCall *call);
