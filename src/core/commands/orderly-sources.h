/* Where `muster` and `import` get their forces. The core reads no format, so whoever opens a game
 * gives it one of these. Each function gives a game of its own under the same rules. */

#pragma once

#include "orderly-types.h"

typedef struct
{
  /* @top receives the template's top unit, or the side that is a whole army. */
  OrderlyGame *(*read_template) (const OrderlyRules *rules, const char *id,
                                 const OrderlyThing **top, GError **error);
  /* Adds a sentence to @notes for each thing that it had to assume. */
  OrderlyGame *(*read_file) (const OrderlyRules *rules, const char *path, GPtrArray *notes,
                             GError **error);
  /* The id of each template, and after it its name. */
  GStrv (*list_templates) (const OrderlyRules *rules);
} OrderlySources;

void orderly_game_set_sources (OrderlyGame *game, const OrderlySources *sources);
const OrderlySources *orderly_game_get_sources (const OrderlyGame *game);

/* Where `retract` gets a step's values. The core reads no journal either. */
typedef struct
{
  /* Reverses @step in @game, and says whether it was the latest. */
  gboolean (*retract) (OrderlyStore *store, OrderlyGame *game, int step, gboolean *is_latest,
                       GError **error);
  OrderlyStore *store;
} OrderlyRetractor;

void orderly_game_set_retractor (OrderlyGame *game, OrderlyRetractor retractor);
/* All zeros for a game that has no journal. */
OrderlyRetractor orderly_game_get_retractor (const OrderlyGame *game);
