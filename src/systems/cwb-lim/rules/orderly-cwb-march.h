/* §1.2 and §1.5. Movement without a chit: simple orders, leaders and wagons. */

#pragma once

#include "orderly-call.h"
#include "orderly-cwb-state.h"

typedef enum
{
  ORDERLY_CWB_STOP_IN_RANGE,
  ORDERLY_CWB_STOP_OUT_OF_RANGE,
} OrderlyCwbStop;

extern const OrderlyChoice orderly_cwb_stops[];

gboolean orderly_cwb_leads_march (const OrderlyGame *game, const OrderlyUnit *unit);
gboolean orderly_cwb_can_move (const OrderlyGame *game, const OrderlyElement *element);

gboolean orderly_cwb_run_move (OrderlyCall *call);
gboolean orderly_cwb_run_stop (OrderlyCall *call);
gboolean orderly_cwb_run_rejoin (OrderlyCall *call);
gboolean orderly_cwb_run_capture (OrderlyCall *call);
