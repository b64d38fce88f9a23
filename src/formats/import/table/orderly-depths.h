/* The hierarchy of a table that is laid out as a list: its names are indented or grouped, or a
 * column numbers their depth. */

#pragma once

#include "orderly-columns.h"

/* The ways to show a depth, from the plainest. */
typedef enum
{
  ORDERLY_DEPTH_BY_NUMBER,
  ORDERLY_DEPTH_BY_PARAGRAPH, /* an id such as 1.2.1 */
  ORDERLY_DEPTH_BY_MARGIN,    /* of a cell's style, its row's group, or its place in a staircase */
  ORDERLY_DEPTH_BY_SPACES,    /* or dashes */
  ORDERLY_DEPTH_BY_HEADING,   /* a formation's name alone in a row, over fuller rows */
  ORDERLY_DEPTH_NONE,
} OrderlyDepthWay;

OrderlyDepthWay orderly_depths_find (const OrderlyColumns *table, OrderlyDraft *draft);
/* From 0; or -1 if the row has none. */
int orderly_depths_read (const OrderlyColumns *table, const OrderlyRow *row, OrderlyDepthWay way);
