/* Commands to the active unit or group, and tests. */

#pragma once

#include "orderly-bow-options.h"

/* Why @group may not try the command, and by which @rule; or NULL if it may. The caller frees it.
 */
char *orderly_bow_find_obstacle (const GPtrArray *group, OrderlyBowKind kind,
                                 const OrderlyBowOptions *options, OrderlyBowRule *rule);
/* Whether @group could make @attempt now, for all that @reader knows. */
gboolean orderly_bow_can_attempt (const OrderlyReader *reader, const GPtrArray *group,
                                  const OrderlyBowAttempt *attempt);
/* How many more commands that need no test it could carry out, likewise. It is active, or else is
 * about to be given the drawn token. */
int orderly_bow_count_obeyable (const OrderlyReader *reader, const GPtrArray *group);
/* Whether the attempt in hand of the active @group is still to come, and not just one to repeat. */
gboolean orderly_bow_is_poised (const OrderlyGame *game, const GPtrArray *group);

gboolean orderly_bow_run_command (OrderlyCall *call);
gboolean orderly_bow_run_obey (OrderlyCall *call);
gboolean orderly_bow_run_test (OrderlyCall *call);
