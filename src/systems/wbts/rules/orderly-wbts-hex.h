/* The map: hexes, which are four digits of column and row, and the barriers between them. */

#pragma once

#include "orderly-call.h"
#include "orderly-wbts-state.h"

#define ORDERLY_WBTS_HEX_DIGITS 4
#define ORDERLY_WBTS_LAST_LINE 99

typedef struct
{
  int column;
  int row;
} OrderlyWbtsHex;

char *orderly_wbts_tidy_hex (const char *text, GError **error);
char *orderly_wbts_tidy_hexside (const char *text, GError **error);

OrderlyWbtsHex orderly_wbts_hex_parse (const char *hex);
char *orderly_wbts_hex_format (OrderlyWbtsHex hex);
int orderly_wbts_hex_get_depth (const OrderlyGame *game, OrderlyWbtsHex hex);
int orderly_wbts_measure (const OrderlyGame *game, const char *from, const char *to);

const char *orderly_wbts_barrier_get_far_hex (const OrderlyWbtsBarrier *barrier);
const OrderlyWbtsBarrier *orderly_wbts_find_barrier (const OrderlyGame *game, const char *one,
                                                     const char *other);
gboolean orderly_wbts_check_hexside (const OrderlyGame *game, const char *between, GError **error);
