#include "orderly-saving.h"

#include "orderly-files.h"
#include "orderly-recent.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

typedef struct
{
  char *path;
  void (*on_saved) (GtkWindow *window);
  gboolean is_unwanted; /* the file has been made, but play has not moved to it */
} Saving;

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
save (OrderlySession *copy, gpointer data, GError **error)
{
  Saving *saving = data;

  saving->is_unwanted = orderly_session_save_copy (copy, saving->path, error);
  return saving->is_unwanted;
}

static gboolean
move_to_copy (OrderlyController *controller, OrderlySession *copy, gpointer data, GError **error)
{
  Saving *saving = data;
  OrderlySession *session = orderly_controller_get_session (controller);
  gboolean has_lost_log =
      orderly_session_count_steps (session) > 0 && orderly_session_count_steps (copy) == 0;
  g_autofree char *name = orderly_path_abbreviate (saving->path);
  g_autofree char *news = g_strdup_printf (
      has_lost_log
          ? _ ("The game goes on in %s. The log so far could not be read, and is not in the copy")
          : _ ("The game goes on in %s"),
      name);

  if (!orderly_session_adopt (session, copy, error))
    return FALSE;

  saving->is_unwanted = FALSE;
  orderly_recent_add (saving->path);
  orderly_controller_say (controller, news, FALSE);
  if (saving->on_saved != NULL)
    saving->on_saved (orderly_controller_get_window (controller));
  return TRUE;
}

static void
free_saving (gpointer data)
{
  g_autofree Saving *saving = data;

  if (saving->is_unwanted)
    g_unlink (saving->path);
  g_free (saving->path);
}

void
orderly_saving_save_copy (OrderlyController *controller, const char *chosen,
                          void (*on_saved) (GtkWindow *window))
{
  static const OrderlySessionTask task = { save, move_to_copy, free_saving };
  const char *suffix = g_str_has_suffix (chosen, ORDERLY_GAME_SUFFIX) ? "" : ORDERLY_GAME_SUFFIX;
  Saving saving = { g_strconcat (chosen, suffix, NULL), on_saved };

  orderly_session_return_to_present (orderly_controller_get_session (controller), NULL);
  orderly_controller_start_task (controller, _ ("Saving a Copy…"), &task,
                                 g_memdup2 (&saving, sizeof saving));
}
