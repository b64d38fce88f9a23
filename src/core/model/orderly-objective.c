#include "orderly-objective.h"

#include <glib/gi18n.h>

#define MOST_POINTS 1000000

static const OrderlyField objective_fields[] = {
  { ORDERLY_FIELD ("points", NUMBER, OrderlyObjective, points), N_ ("Points"), .most = MOST_POINTS,
    .initial = "1" },
  { ORDERLY_FIELD ("achieved", FLAG, OrderlyObjective, is_achieved), N_ ("Achieved"),
    ORDERLY_FIELD_ADVANCED },
};

const OrderlyTable orderly_objective_table =
    ORDERLY_LISTED_TABLE ("objective", OrderlyObjective, &orderly_asset_table, objective_fields,
                          N_ ("Objectives"), N_ ("Add Objective"));

GPtrArray *
orderly_objectives_list (const OrderlyGame *game, const OrderlySide *side)
{
  GPtrArray *objectives = g_ptr_array_new ();

  ORDERLY_FOR_EACH (OrderlyAsset, objective, game, &orderly_objective_table)
    if (objective->side == side && !objective->thing.removed)
      g_ptr_array_add (objectives, (OrderlyAsset *)objective);
  return objectives;
}
