/* How a group stood when it wrote a report. */

#pragma once

#include "orderly-contact.h"
#include "orderly-mc-message.h"
#include "orderly-writer.h"

typedef struct
{
  OrderlyMcSituation situation;
  OrderlyMcMorale morale;
  const OrderlyMcHouseMorale *house_morale;
  gboolean is_commanded;
  int casualties;
  int n_elements;
  int n_destroyed;
} OrderlyMcCondition;

typedef struct
{
  OrderlyReport base;
  OrderlyMcCondition condition;
} OrderlyMcReport;

extern const OrderlyTable orderly_mc_report_table;

/* A new one, of how @author stands and what it knows now. */
const OrderlyReport *orderly_mc_make_report (OrderlyGame *game, const OrderlyUnit *author);

/* Such as “hot, 4 casualties”: as it was reported, or as it is now. The caller frees these. */
char *orderly_mc_describe_report (const OrderlyReport *report);
char *orderly_mc_describe_condition (const OrderlyGame *game, const OrderlyUnit *unit);
void orderly_mc_write_report (const OrderlyReport *report, OrderlyWriter *writer);

/* What a message carries, as “C Company, as of turn 3: hot; tanks in the wood”; or NULL. */
char *orderly_mc_describe_enclosure (const OrderlyGame *game, const OrderlyMcMessage *message);
/* All that it tells its addressee: its wording, and that or who first sent it. */
char *orderly_mc_describe_contents (const OrderlyGame *game, const OrderlyMcMessage *message);
