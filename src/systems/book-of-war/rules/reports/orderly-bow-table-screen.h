/* The token, who acts, and the tests of this turn's units in sight. The bag's count is not on it,
 * since that would give away hidden units. */

#pragma once

#include "orderly-reader.h"

void orderly_bow_fill_table_screen (const OrderlyReader *everyone, OrderlyTableScreen *screen);
