/* One side's chain of command, with its links. Formations stand side by side, and the groups that
 * have no units below them are stacked under their superior, which keeps a brigade to a screen's
 * width. */

#pragma once

#include "orderly-diagram.h"
#include "orderly-mc-impact.h"

typedef struct
{
  const OrderlySide *side;
  const OrderlyUnit *selected; /* whose support links and nets are drawn out; or NULL */
  const GPtrArray *route;      /* of units, to pick out; or NULL */
  const GArray *impact;        /* of OrderlyMcEffect, to pick out; or NULL */
} OrderlyMcNetChartOptions;

void orderly_mc_net_chart_draw (OrderlyDiagram *diagram, const OrderlySurvey *survey,
                                const OrderlyMcNetChartOptions *options);
