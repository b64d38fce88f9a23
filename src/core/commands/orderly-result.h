/* How a game comes out: `achieve` and `finish`. */

#pragma once

#include "orderly-call.h"

gboolean orderly_result_read_objective (const OrderlyCall *call, OrderlyCallValue *value);
/* Free it with g_strfreev(). */
GStrv orderly_result_suggest_objectives (const OrderlyGame *game);

gboolean orderly_result_run_achieve (OrderlyCall *call);
/* Finishing again corrects the verdict. */
gboolean orderly_result_run_finish (OrderlyCall *call);
