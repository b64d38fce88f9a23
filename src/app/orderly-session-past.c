/* The log, and looking back. For that the session undoes steps in a copy of the file in memory, so
 * the file is never touched, and nothing that another program does to it can spoil the view. */

#include "orderly-app-sources.h"
#include "orderly-files.h"
#include "orderly-json.h"
#include "orderly-patience.h"
#include "orderly-session-private.h"

#include <glib/gi18n.h>

GPtrArray *
orderly_session_list_moments (OrderlySession *self, GError **error)
{
  GPtrArray *moments = NULL;

  if (orderly_session_begin (self, FALSE, error))
    moments = orderly_store_list_moments (
        self->store, orderly_session_count_present_steps (self),
        self->present_game != NULL ? self->present_game : self->game, error);
  orderly_session_end (self, moments != NULL, error);
  return moments;
}

static gboolean
leave_present (OrderlySession *self, int step, GError **error)
{
  g_autoptr (OrderlyGame) game = NULL;
  g_autoptr (OrderlyStore) copy = NULL;

  if (orderly_files_check_patience (self->path, LARGE_GAME_BYTES, error))
    copy = orderly_store_copy_at (self->store, step, &game, error);
  if (copy == NULL)
    return FALSE;

  orderly_game_set_sources (game, &orderly_app_sources);
  orderly_session_note_change (self);
  orderly_store_roll_back (self->store);
  self->present_store = g_steal_pointer (&self->store);
  self->present_game = g_steal_pointer (&self->game);
  self->store = g_steal_pointer (&copy);
  self->game = g_steal_pointer (&game);
  return TRUE;
}

static gboolean
show_step (OrderlySession *self, int step, GError **error)
{
  int last = orderly_session_count_present_steps (self);

  if (step < 0 || step > last)
    return orderly_reject (error, _ ("There is no step %d. The game has got to step %d"), step,
                           last);
  if (!orderly_session_is_looking_back (self))
    return leave_present (self, step, error);
  if (!orderly_store_seek (self->store, self->game, step, error))
    return FALSE;

  orderly_session_note_change (self);
  orderly_game_commit (self->game);
  return TRUE;
}

gboolean
orderly_session_look_back (OrderlySession *self, int step, GError **error)
{
  gboolean is_shown = orderly_session_begin (self, FALSE, error) && show_step (self, step, error);

  return orderly_session_end (self, is_shown, error);
}

gboolean
orderly_session_return_to_present (OrderlySession *self, GError **error)
{
  if (self->present_store != NULL)
    {
      orderly_session_note_change (self);
      orderly_game_free (self->game);
      orderly_store_close (self->store);
      self->game = g_steal_pointer (&self->present_game);
      self->store = g_steal_pointer (&self->present_store);
    }
  return orderly_session_refresh (self, error);
}

gboolean
orderly_session_branch (OrderlySession *self, const char *path, GError **error)
{
  g_autoptr (OrderlyStore) copy = NULL;

  if (orderly_files_check_patience (self->path, LARGE_GAME_BYTES, error)
      && orderly_session_begin (self, FALSE, error))
    copy = orderly_store_copy (self->store, error);
  return orderly_session_end (
             self, copy != NULL && orderly_store_make_branch (copy, self->game, error), error)
         && orderly_patience_check_last (error) && orderly_files_save_game (copy, path, error);
}

GPtrArray *
orderly_session_read_steps (OrderlySession *self, int first, int last, GError **error)
{
  g_autoptr (GError) damage = NULL;
  GPtrArray *steps = NULL;

  if (orderly_session_begin (self, FALSE, error))
    steps = orderly_store_read_steps (self->store, first, last, self->game, &damage, error);
  if (damage != NULL)
    orderly_session_suspect_history (self);
  orderly_session_end (self, steps != NULL, error);
  return steps;
}

GPtrArray *
orderly_session_read_log (OrderlySession *self, GError **error)
{
  return orderly_session_read_steps (self, 1, G_MAXINT, error);
}

char *
orderly_session_write_log (OrderlySession *self, GError **error)
{
  g_autoptr (GPtrArray) steps = orderly_session_read_log (self, error);

  return steps != NULL ? orderly_json_write_log (steps) : NULL;
}
