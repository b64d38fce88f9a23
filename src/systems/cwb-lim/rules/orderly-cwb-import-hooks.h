/* Forces on their way in from an import, and out to the next game. */

#pragma once

#include "orderly-import-hooks.h"

extern const OrderlyImportHooks orderly_cwb_import_hooks;

void orderly_cwb_carry_over (OrderlyGame *game);
void orderly_cwb_rest (OrderlyGame *game);
