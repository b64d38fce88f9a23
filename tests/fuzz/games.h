#pragma once

#include "orderly-game.h"

gboolean fuzz_game_is_small (const OrderlyGame *game);
void fuzz_game_check (OrderlyGame *game);
