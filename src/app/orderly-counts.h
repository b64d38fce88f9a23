/* How many sides, units or elements there are, in words. */

#pragma once

#include "orderly-names.h"

char *orderly_counts_format (OrderlyWant kind, guint count);
char *orderly_counts_describe (const OrderlyGame *game, OrderlyWant kind);
int orderly_counts_get_size (const OrderlyGame *game);
