/* A side's aims, which the enemy does not know. The umpire judges when one is achieved. */

#pragma once

#include "orderly-forces.h"

typedef struct
{
  OrderlyAsset asset;
  int points;
  gboolean is_achieved;
} OrderlyObjective;

extern const OrderlyTable orderly_objective_table;

/* Those of @side, in the order added. The caller frees the array. */
GPtrArray *orderly_objectives_list (const OrderlyGame *game, const OrderlySide *side);
