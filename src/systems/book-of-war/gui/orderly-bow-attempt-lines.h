/* The lines that show an attempt: its commands, its odds and its dice. Their buttons call on the
 * Play pane's actions. */

#pragma once

#include "orderly-bow-options.h"
#include "orderly-panel.h"

gboolean orderly_bow_has_finished (const GPtrArray *group);

void orderly_bow_list_activation (OrderlyPanel *panel, OrderlyController *controller,
                                  const GPtrArray *group);
void orderly_bow_list_commands (OrderlyPanel *panel, OrderlyController *controller,
                                const GPtrArray *group, const OrderlyBowOptions *options);
void orderly_bow_list_odds (OrderlyPanel *panel, const GPtrArray *group,
                            const OrderlyBowAttempt *attempt);
void orderly_bow_list_dice (OrderlyPanel *panel, int target, gboolean is_second);
void orderly_bow_list_last_test (OrderlyPanel *panel, const OrderlyGame *game);
