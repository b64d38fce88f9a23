/* The commands by which the umpire records what has happened on the table. */

#pragma once

#include "orderly-call.h"

void orderly_mc_follow_edit (OrderlyGame *game, const OrderlyRecord *record,
                             const OrderlyField *field);

gboolean orderly_mc_read_morale (const OrderlyCall *call, OrderlyCallValue *value);
gboolean orderly_mc_read_casualties (const OrderlyCall *call, OrderlyCallValue *value);

gboolean orderly_mc_run_gap (OrderlyCall *call);
gboolean orderly_mc_run_place (OrderlyCall *call);
gboolean orderly_mc_run_mark (OrderlyCall *call);
gboolean orderly_mc_run_terrain (OrderlyCall *call);
gboolean orderly_mc_run_weather (OrderlyCall *call);
gboolean orderly_mc_run_jam (OrderlyCall *call);
gboolean orderly_mc_run_morale (OrderlyCall *call);
gboolean orderly_mc_run_casualties (OrderlyCall *call);
