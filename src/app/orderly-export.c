#include "orderly-export.h"

#include "orderly-campaign.h"
#include "orderly-csv-writer.h"
#include "orderly-error.h"
#include "orderly-scenario-writer.h"

#include <glib/gi18n.h>

gboolean
orderly_export_choose_format (const char *path, OrderlyOutputKind *format, GError **error)
{
  g_autofree char *lower = g_ascii_strdown (path, -1);
  g_autofree char *name = g_filename_display_name (path);

  *format = g_str_has_suffix (lower, ".csv") ? ORDERLY_OUTPUT_TABLE : ORDERLY_OUTPUT_SCENARIO;
  return *format == ORDERLY_OUTPUT_TABLE || g_str_has_suffix (lower, ".xml")
         || g_str_equal (path, "-")
         || orderly_reject (
             error, _ ("“%s” must end in .xml for a scenario, or in .csv for a table"), name);
}

GBytes *
orderly_export (const OrderlyGame *game, OrderlyOutputKind format)
{
  g_autoptr (OrderlyGame) next = orderly_campaign_carry_over (game);

  return format == ORDERLY_OUTPUT_TABLE ? orderly_csv_write (next)
                                        : orderly_scenario_write (next, NULL);
}
