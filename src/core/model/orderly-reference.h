/* A club's own reference tables. They are shown and printed, and no rule reads them. */

#pragma once

#include "orderly-forces.h"

typedef struct
{
  OrderlyThing thing;
  const char *rows; /* a line for each, the headings first, with | between the cells */
} OrderlyReference;

extern const OrderlyTable orderly_reference_table;

/* In the scenario's order. It is empty under a rule system that has no such tables. Unref the
 * array. */
GPtrArray *orderly_reference_list (const OrderlyGame *game);
/* A GStrv of cells for each row. @n_columns receives the length of the longest. Unref the array. */
GPtrArray *orderly_reference_split (const OrderlyReference *reference, guint *n_columns);
