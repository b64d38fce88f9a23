/* A scenario's forces as a draft, to join others or to be played under other rules. */

#pragma once

#include "orderly-draft.h"

void orderly_game_draft (const OrderlyGame *game, OrderlyDraft *draft);
