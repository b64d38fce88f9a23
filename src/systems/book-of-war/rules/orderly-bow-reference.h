/* Book of War's quick reference. */

#pragma once

#include "orderly-paperwork.h"

void orderly_bow_write_reference (const OrderlyGame *game, GPtrArray *sections);
