#include "orderly-wbts-hex.h"

#include <glib/gi18n.h>

#define DIGITS ORDERLY_WBTS_HEX_DIGITS

char *
orderly_wbts_tidy_hex (const char *text, GError **error)
{
  if (strlen (text) == DIGITS && strspn (text, "0123456789") == DIGITS)
    return g_strdup (text);

  g_set_error (
      error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT,
      _ ("“%s” is not a hex, which is four digits: the column and then the row, as in 0912"), text);
  return NULL;
}

static char *
name_hexside (const char *one, const char *other)
{
  gboolean is_in_order = strncmp (one, other, DIGITS) <= 0;

  return g_strdup_printf ("%.4s %.4s", is_in_order ? one : other, is_in_order ? other : one);
}

/* The lower hex comes first, so that each hexside has one spelling. */
char *
orderly_wbts_tidy_hexside (const char *text, GError **error)
{
  if (g_regex_match_simple ("^[0-9]{4}[ ,/-]+[0-9]{4}\\z", text, 0, 0))
    return name_hexside (text, text + strlen (text) - DIGITS);

  g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT,
               _ ("“%s” is not two hexes, such as “1010 1110”"), text);
  return NULL;
}

/* It reads the first four characters, which must be digits. */
OrderlyWbtsHex
orderly_wbts_hex_parse (const char *hex)
{
  return (OrderlyWbtsHex){ 10 * (hex[0] - '0') + hex[1] - '0', 10 * (hex[2] - '0') + hex[3] - '0' };
}

char *
orderly_wbts_hex_format (OrderlyWbtsHex hex)
{
  return g_strdup_printf ("%02d%02d", hex.column, hex.row);
}

/* How far down the map its centre is, in half hexes. */
int
orderly_wbts_hex_get_depth (const OrderlyGame *game, OrderlyWbtsHex hex)
{
  gboolean is_even = hex.column % 2 == 0;

  return 2 * hex.row
         + (is_even == (orderly_wbts_scenario (game)->low_columns == ORDERLY_WBTS_EVEN));
}

/* In hexes, whatever lies between. Each step across also gains half a hex up or down. */
int
orderly_wbts_measure (const OrderlyGame *game, const char *from, const char *to)
{
  OrderlyWbtsHex start = orderly_wbts_hex_parse (from);
  OrderlyWbtsHex end = orderly_wbts_hex_parse (to);
  int across = abs (start.column - end.column);
  int down =
      abs (orderly_wbts_hex_get_depth (game, start) - orderly_wbts_hex_get_depth (game, end));

  return across + MAX (0, (down - across) / 2);
}

const char *
orderly_wbts_barrier_get_far_hex (const OrderlyWbtsBarrier *barrier)
{
  return barrier->between + DIGITS + 1;
}

const OrderlyWbtsBarrier *
orderly_wbts_find_barrier (const OrderlyGame *game, const char *one, const char *other)
{
  g_autofree char *between = name_hexside (one, other);

  ORDERLY_FOR_EACH (OrderlyWbtsBarrier, barrier, game, &orderly_wbts_barrier_table)
    if (!barrier->thing.removed && g_str_equal (barrier->between, between))
      return barrier;
  return NULL;
}

/* @between has been tidied. */
gboolean
orderly_wbts_check_hexside (const OrderlyGame *game, const char *between, GError **error)
{
  return orderly_wbts_measure (game, between, between + DIGITS + 1) == 1
         || orderly_reject (
             error, _ ("No barrier can lie between %.4s and %s, since those hexes do not touch"),
             between, between + DIGITS + 1);
}
