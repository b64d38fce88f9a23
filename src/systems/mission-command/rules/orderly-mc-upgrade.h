/* Games of format 1, in which an order had no copies and every follower knew it at once. */

#pragma once

#include "orderly-game.h"

/* For each state that such a game has been in. */
void orderly_mc_upgrade (OrderlyGame *game);
