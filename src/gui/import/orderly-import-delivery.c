#include "orderly-import-delivery.h"

#include "orderly-export.h"
#include "orderly-files.h"
#include "orderly-opening.h"
#include "orderly-scenario.h"

#include <glib/gstdio.h>

OrderlyImportDelivery *
orderly_import_delivery_new (OrderlyImportJob *job, gboolean is_new_game)
{
  OrderlyImportDelivery *delivery = g_rc_box_new (OrderlyImportDelivery);

  *delivery = (OrderlyImportDelivery){ orderly_import_job_ref (job), is_new_game };
  return delivery;
}

static void
clear (OrderlyImportDelivery *delivery)
{
  if (delivery->path != NULL)
    g_unlink (delivery->path);
  if (delivery->folder != NULL)
    g_rmdir (delivery->folder);
  orderly_import_job_unref (delivery->job);
  g_clear_error (&delivery->error);
  g_free (delivery->folder);
  g_free (delivery->path);
}

void
orderly_import_delivery_unref (OrderlyImportDelivery *delivery)
{
  g_rc_box_release_full (delivery, (GDestroyNotify)clear);
}

static void
write_scenario (OrderlyImportDelivery *delivery, const OrderlyGame *game)
{
  g_autofree char *name = orderly_files_make_safe_name (orderly_game_get_scenario (game)->title);
  g_autoptr (GBytes) scenario = orderly_export (game, ORDERLY_OUTPUT_SCENARIO);

  delivery->folder = g_dir_make_tmp ("orderly-XXXXXX", &delivery->error);
  if (delivery->folder == NULL)
    return;
  delivery->path = g_build_filename (delivery->folder, name, NULL);
  orderly_files_write (delivery->path, scenario, &delivery->error);
}

void
orderly_import_delivery_write (gpointer data, GCancellable *cancellable)
{
  OrderlyImportDelivery *delivery = data;

  if (delivery->is_new_game)
    delivery->path = orderly_opening_create_game (delivery->job->game, &delivery->error);
  else
    write_scenario (delivery, delivery->job->game);
}
