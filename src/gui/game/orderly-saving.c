#include "orderly-saving.h"

#include "orderly-files.h"
#include "orderly-recent.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

void
orderly_saving_choose_file (GtkWidget *asker, OrderlyController *controller,
                            OrderlyFileChosen on_chosen)
{
  g_autofree char *folder = orderly_files_get_games_folder ();
  g_autofree char *stem = orderly_files_get_game_name (
      orderly_session_get_path (orderly_controller_get_session (controller)));
  /* Translators: the name of a copy of the game %s, and then the suffix of its file. */
  g_autofree char *name = g_strdup_printf (_ ("%s copy%s"), stem, ORDERLY_GAME_SUFFIX);

  orderly_choose_file (asker, &(OrderlyFileQuestion){ _ ("Save a Copy"), folder, name }, on_chosen);
}

static gboolean
save_copy (OrderlySession *session, gpointer path, GError **error)
{
  return orderly_session_save_copy (session, path, error);
}

/* Either way, the controller's answer says what came of it. */
gboolean
orderly_saving_save_copy (OrderlyController *controller, const char *chosen)
{
  OrderlySession *session = orderly_controller_get_session (controller);
  g_autofree char *path = g_strconcat (
      chosen, g_str_has_suffix (chosen, ORDERLY_GAME_SUFFIX) ? "" : ORDERLY_GAME_SUFFIX, NULL);
  g_autofree char *name = orderly_path_abbreviate (path);
  gboolean had_steps = orderly_session_count_present_steps (session) > 0;
  g_autofree char *news = NULL;

  if (!orderly_controller_run_errand (controller, _ ("Saving a Copy…"), save_copy, path))
    return FALSE;

  orderly_recent_add (path);
  news = g_strdup_printf (
      had_steps && orderly_session_count_steps (session) == 0
          ? _ ("The game goes on in %s. The log so far could not be read, and is not in the copy")
          : _ ("The game goes on in %s"),
      name);
  orderly_controller_say (controller, news, FALSE);
  return TRUE;
}
