/* Counters changing hex, the lonely leaders whom they overrun, supply trains' transport, and the
 * making and bridging of barriers. */

#pragma once

#include "orderly-wbts-call.h"

gboolean orderly_wbts_run_move (OrderlyCall *call);
gboolean orderly_wbts_run_enter (OrderlyCall *call);
gboolean orderly_wbts_run_unmap (OrderlyCall *call);
gboolean orderly_wbts_run_capture (OrderlyCall *call);
gboolean orderly_wbts_run_load (OrderlyCall *call);
gboolean orderly_wbts_run_disembark (OrderlyCall *call);
gboolean orderly_wbts_run_barrier (OrderlyCall *call);
gboolean orderly_wbts_run_bridge (OrderlyCall *call);
