/* What is planned for a given turn: reinforcements, weather, orders and reminders (§7, §81). */

#pragma once

#include "orderly-call.h"
#include "orderly-mc-state.h"

typedef enum
{
  ORDERLY_MC_TIMED_REMINDER,
  ORDERLY_MC_TIMED_WEATHER,
  ORDERLY_MC_TIMED_ORDER,
  ORDERLY_MC_TIMED_ARRIVAL,
} OrderlyMcTimedKind;

extern const OrderlyChoice orderly_mc_timed_kinds[];

gboolean orderly_mc_keep_timetable (OrderlyGame *game);
gboolean orderly_mc_is_airborne (const OrderlyUnit *unit);
char *orderly_mc_describe_timed (const OrderlyMcTimed *timed);

gboolean orderly_mc_run_schedule (OrderlyCall *call);
