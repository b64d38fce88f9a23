/* A game's forces as a whole, under its rules. */

#pragma once

#include "orderly-game.h"
#include "orderly-thing.h"

#define ORDERLY_MOST_LEVELS 64

/* In order of battle, leaving out what has been removed. */
#define ORDERLY_FOR_EACH_UNIT(unit, game)                                                          \
  for (const OrderlyUnit *unit = orderly_forces_get_first_unit (game); unit != NULL;               \
       unit = unit->next_in_battle)

const OrderlyUnit *orderly_forces_get_first_unit (const OrderlyGame *game);
gboolean orderly_forces_check_unit (const OrderlyUnit *unit, GError **error);
gboolean orderly_forces_check (const OrderlyGame *game, GError **error);

GPtrArray *orderly_forces_list_players (const OrderlyGame *game);
/* NULL for a side, and for whatever has no player of its own. */
const char *orderly_thing_get_player (const OrderlyGame *game, const OrderlyThing *thing);
