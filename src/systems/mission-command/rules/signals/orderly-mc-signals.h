/* Pre-arranged signals (§73–75). */

#pragma once

#include "orderly-call.h"
#include "orderly-mc-state.h"

enum
{
  ORDERLY_MC_DEFINE_SIGNAL,
  ORDERLY_MC_MAKE_SIGNAL,
};

extern const OrderlyChoice orderly_mc_signal_verbs[];

const char *orderly_mc_signal_get_meaning (const OrderlyMcSignal *signal);
GPtrArray *orderly_mc_signal_list_units (const OrderlyGame *game, const OrderlyMcSignal *signal);
char *orderly_mc_describe_signals (const OrderlyGame *game, const OrderlyUnit *unit);

gboolean orderly_mc_read_signal (const OrderlyCall *call, OrderlyCallValue *value);
gboolean orderly_mc_run_signal (OrderlyCall *call);
