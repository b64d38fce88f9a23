/* The messages as a timeline: turns across, and a row for each. */

#pragma once

#include "orderly-diagram.h"
#include "orderly-mc-survey.h"

typedef enum
{
  ORDERLY_MC_SHOW_ALL,
  ORDERLY_MC_SHOW_UNDER_WAY,
  ORDERLY_MC_SHOW_TROUBLED,
  ORDERLY_MC_SHOW_FINISHED,
} OrderlyMcShow;

extern const OrderlyChoice orderly_mc_shows[];

typedef struct
{
  const OrderlySide *side; /* or NULL for all */
  const OrderlyUnit *unit; /* only messages from, to or through it; or NULL */
  OrderlyMcShow show;
  int selected; /* the key of a message or a copy, or 0 */
} OrderlyMcTimelineOptions;

void orderly_mc_timeline_draw (OrderlyDiagram *diagram, const OrderlySurvey *survey,
                               const OrderlyMcTimelineOptions *options);
