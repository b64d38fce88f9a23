/* Pre-arranged signals (§73–75). */

#pragma once

#include "orderly-call.h"
#include "orderly-mc-state.h"

typedef enum
{
  ORDERLY_MC_FLARE,
  ORDERLY_MC_SHELL,
  ORDERLY_MC_AIRCRAFT_SIGNAL,
  ORDERLY_MC_SMOKE,
  ORDERLY_MC_OTHER_VISUAL,
  ORDERLY_MC_BUGLE,
} OrderlyMcSignalKind;

typedef struct
{
  OrderlyAsset base;
  OrderlyMcSignalKind kind;
  const char *meaning; /* NULL if its name says it */
  int made;            /* the latest turn, or 0 */
} OrderlyMcSignal;

extern const OrderlyChoice orderly_mc_signal_kinds[];
enum
{
  ORDERLY_MC_DEFINE_SIGNAL,
  ORDERLY_MC_MAKE_SIGNAL,
};

extern const OrderlyChoice orderly_mc_signal_verbs[];
extern const OrderlyTable orderly_mc_signal_table;
extern const OrderlyTable orderly_mc_signal_unit_table; /* of OrderlyListItems */

const char *orderly_mc_signal_get_meaning (const OrderlyMcSignal *signal);
GPtrArray *orderly_mc_signal_list_units (const OrderlyGame *game, const OrderlyMcSignal *signal);
char *orderly_mc_describe_signals (const OrderlyGame *game, const OrderlyUnit *unit);

gboolean orderly_mc_read_signal (const OrderlyCall *call, OrderlyCallValue *value);
gboolean orderly_mc_run_signal (OrderlyCall *call);
