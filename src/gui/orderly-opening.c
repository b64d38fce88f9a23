#include "orderly-opening.h"

#include "orderly-files.h"
#include "orderly-scenario.h"

#include <glib/gstdio.h>

OrderlyOpening *
orderly_opening_new (const char *path)
{
  OrderlyOpening *opening = g_new0 (OrderlyOpening, 1);

  opening->path = g_strdup (path);
  return opening;
}

char *
orderly_opening_create_game (const OrderlyGame *scenario, GError **error)
{
  g_autofree char *path =
      orderly_files_choose_game_path (orderly_game_get_scenario (scenario)->title, error);

  return path != NULL && orderly_files_create_game (scenario, path, error) ? g_steal_pointer (&path)
                                                                           : NULL;
}

void
orderly_opening_run (gpointer data, GCancellable *cancellable)
{
  OrderlyOpening *opening = data;
  gboolean is_game = orderly_files_is_game (opening->path);
  g_autoptr (OrderlyGame) scenario =
      is_game ? NULL : orderly_files_read_scenario (opening->path, NULL);

  if (scenario != NULL && !g_cancellable_is_cancelled (cancellable))
    opening->new_game = orderly_opening_create_game (scenario, &opening->error);
  if (is_game || opening->new_game != NULL)
    opening->session =
        orderly_session_open (is_game ? opening->path : opening->new_game, &opening->error);
  if (opening->session != NULL)
    orderly_session_get_survey (opening->session);
}

void
orderly_opening_free (OrderlyOpening *opening)
{
  gboolean is_unwanted = opening->session != NULL && opening->new_game != NULL;

  g_clear_object (&opening->session);
  if (is_unwanted)
    g_unlink (opening->new_game);
  g_clear_error (&opening->error);
  g_free (opening->new_game);
  g_free (opening->path);
  g_free (opening);
}
