/* How many sides, units or elements there are, in words. */

#pragma once

#include "orderly-names.h"

/* @kind is just one of sides, units and elements. Free the text. */
char *orderly_counts_format (OrderlyWant kind, guint count);
/* What has been removed is not counted. Free the text. */
char *orderly_counts_describe (const OrderlyGame *game, OrderlyWant kind);
/* The units and elements that it has ever had, which takes no counting. */
int orderly_counts_get_size (const OrderlyGame *game);
