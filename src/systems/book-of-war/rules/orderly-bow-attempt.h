/* Commands to the active unit or group, and tests. */

#pragma once

#include "orderly-bow-odds.h"
#include "orderly-call.h"

int orderly_bow_count_commands (const GPtrArray *group);
char *orderly_bow_find_obstacle (const GPtrArray *group, OrderlyBowKind kind,
                                 const OrderlyBowOptions *options, OrderlyBowRule *rule);
char *orderly_bow_format_dice (const OrderlyGame *game);

gboolean orderly_bow_run_command (OrderlyCall *call);
gboolean orderly_bow_run_test (OrderlyCall *call);
