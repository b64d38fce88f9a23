/* Book of War's quick reference. */

#pragma once

#include "orderly-print-hooks.h"

void orderly_bow_write_reference (const OrderlyGame *game, GPtrArray *sections);
