/* Goes back through a copy of a game, for what was true in each of its turns. */

#pragma once

#include "orderly-hindsight.h"
#include "orderly-session.h"

/* NULL if the game has nothing to compare the truth with. It goes back no further than a damaged
 * step. Free the result with orderly_hindsight_free(). */
OrderlyHindsight *orderly_replay_for_hindsight (OrderlySession *session);
