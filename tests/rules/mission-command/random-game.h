/* Random forces and random commands. The same seed always gives the same game. */

#pragma once

#include "test-game.h"

OrderlySession *start_random_game (GRand *dice);
char *make_random_command (GRand *dice, const OrderlyGame *game);
