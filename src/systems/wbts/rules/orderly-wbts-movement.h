/* Counters changing hex, the lonely leaders whom they overrun, and supply trains' transport. */

#pragma once

#include "orderly-wbts-call.h"

gboolean orderly_wbts_run_move (OrderlyCall *call);
gboolean orderly_wbts_run_place (OrderlyCall *call);
gboolean orderly_wbts_run_enter (OrderlyCall *call);
gboolean orderly_wbts_run_unmap (OrderlyCall *call);
gboolean orderly_wbts_run_capture (OrderlyCall *call);
gboolean orderly_wbts_run_embark (OrderlyCall *call);
gboolean orderly_wbts_run_entrain (OrderlyCall *call);
gboolean orderly_wbts_run_disembark (OrderlyCall *call);
