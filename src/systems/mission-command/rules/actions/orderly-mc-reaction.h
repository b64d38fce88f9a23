/* §24.1. What has befallen each group since its last bound began. The book's table of reaction
 * tests is not in the source, so Orderly only names the groups. */

#pragma once

#include "orderly-mc-state.h"

/* Either some casualties, or an element. */
typedef struct
{
  OrderlyRecord record;
  const OrderlyUnit *unit;
  int bound;
  int casualties; /* below 0 if they were taken back */
  const OrderlyElement *element;
  gboolean was_commander;
} OrderlyMcLoss;

extern const OrderlyTable orderly_mc_loss_table;

void orderly_mc_note_casualties (OrderlyGame *game, const OrderlyUnit *unit, int casualties);
/* @element has just been destroyed. If it @is_consolidated, its casualties have counted already. */
void orderly_mc_note_destruction (OrderlyGame *game, const OrderlyElement *element,
                                  gboolean is_consolidated);
/* As the bound of @side begins: which of its elements are apart, and which were not at the last. As
 * a game starts @side is NULL, and whatever is apart on any side has not just become so. */
void orderly_mc_note_separation (OrderlyGame *game, const OrderlySide *side);

/* The OrderlyMcLosses that this bound's tests are for. Unref the array. */
GPtrArray *orderly_mc_list_recent_losses (const OrderlyGame *game);
/* What calls for a test of @unit now, given those @losses; or NULL. The caller frees it. */
char *orderly_mc_describe_shocks (const OrderlyUnit *unit, const GPtrArray *losses);
/* Its morale has been recorded, which answers any test that is due. */
void orderly_mc_note_test (OrderlyGame *game, const OrderlyUnit *unit);
