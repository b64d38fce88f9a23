#include "orderly-counts.h"

#include <glib/gi18n.h>

char *
orderly_counts_format (OrderlyWant kind, guint count)
{
  if (kind == ORDERLY_WANT_SIDE)
    return g_strdup_printf (ngettext ("%u side", "%u sides", count), count);
  if (kind == ORDERLY_WANT_UNIT)
    return g_strdup_printf (ngettext ("%u unit", "%u units", count), count);

  return g_strdup_printf (ngettext ("%u element", "%u elements", count), count);
}

char *
orderly_counts_describe (const OrderlyGame *game, OrderlyWant kind)
{
  g_autoptr (GPtrArray) things = orderly_names_list (game, kind);

  return orderly_counts_format (kind, things->len);
}

int
orderly_counts_get_size (const OrderlyGame *game)
{
  return orderly_game_get_last_key (game, &orderly_unit_table)
         + orderly_game_get_last_key (game, &orderly_element_table);
}
