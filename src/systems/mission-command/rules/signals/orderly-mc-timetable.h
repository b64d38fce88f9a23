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

/* With neither weather nor a unit, it is a reminder. Its name is its text. */
typedef struct
{
  OrderlyThing thing;
  int turn;
  int weather;             /* one more than an OrderlyMcWeather, or 0 for no change */
  const OrderlyUnit *unit; /* whose order it becomes */
  int happened;            /* the turn, or 0 */
} OrderlyMcTimed;

extern const OrderlyChoice orderly_mc_timed_kinds[];
extern const OrderlyTable orderly_mc_timed_table;

gboolean orderly_mc_keep_timetable (OrderlyGame *game);
gboolean orderly_mc_is_airborne (const OrderlyUnit *unit);
char *orderly_mc_describe_timed (const OrderlyMcTimed *timed);

gboolean orderly_mc_run_schedule (OrderlyCall *call);
