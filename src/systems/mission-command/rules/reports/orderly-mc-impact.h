/* What a supposed change, such as the loss of an element, would do to command and communications.
 */

#pragma once

#include "orderly-mc-survey.h"

typedef enum
{
  ORDERLY_MC_LOSES_COMMAND, /* of a unit */
  ORDERLY_MC_IS_SEPARATED,  /* of an element */
  ORDERLY_MC_STATION_MOVES, /* of a unit */
  ORDERLY_MC_LINK_CHANGES,  /* of a unit: to its superior, or a support link or net that it loses */
  ORDERLY_MC_MESSAGE_SUFFERS, /* of a message, whose turn or problem changes */
} OrderlyMcEffectKind;

typedef struct
{
  OrderlyMcEffectKind kind;
  const OrderlyRecord *subject;
  const OrderlyUnit *unit; /* the subject's, or a message's addressee */
  char *text;
} OrderlyMcEffect;

GArray *orderly_mc_impact_new (void);
void orderly_mc_impact_measure (const OrderlySurvey *before, const OrderlySurvey *after,
                                gpointer impact);
