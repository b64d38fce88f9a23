/* §1.0. Writing an order, with the numbers that the base game gives it. */

#pragma once

#include "orderly-call.h"
#include "orderly-cwb-state.h"

typedef enum
{
  ORDERLY_CWB_ROLL_LATER,
  ORDERLY_CWB_ROLL_NOW,
} OrderlyCwbRollTime;

extern const OrderlyChoice orderly_cwb_roll_times[];

gboolean orderly_cwb_modifier_is_automatic (const OrderlyCwbModifier *modifier);
void orderly_cwb_deliver (OrderlyGame *game, const OrderlyCwbOrder *order);

gboolean orderly_cwb_read_modifier (const OrderlyCall *call, OrderlyCallValue *value);
gboolean orderly_cwb_run_order (OrderlyCall *call);
gboolean orderly_cwb_run_amend (OrderlyCall *call);
