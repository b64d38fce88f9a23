/* Copies of a session in memory, and what is done with them: looking back, a new game from an
 * earlier moment, and saving in another file. None of it touches the game's own file, and nothing
 * that another program does to that can spoil it. */

#include "orderly-app-sources.h"
#include "orderly-files.h"
#include "orderly-registry.h"
#include "orderly-session-private.h"

#include <glib/gi18n.h>

OrderlySession *
orderly_session_copy (OrderlySession *self)
{
  OrderlySession *copy = g_object_new (ORDERLY_TYPE_SESSION, NULL);

  if (orderly_session_begin (self, FALSE, &copy->failure))
    copy->store = orderly_store_copy (self->store, &copy->failure);
  orderly_session_end (self, copy->store != NULL, &copy->failure);

  copy->copy_state = copy->store != NULL ? ORDERLY_COPY_MADE : ORDERLY_COPY_BARE;
  copy->n_changes = self->n_changes;
  copy->path = g_strdup (self->path);
  copy->game = orderly_game_copy (self->game);
  orderly_game_set_sources (copy->game, &orderly_app_sources);
  return copy;
}

void
orderly_session_set_cancellable (OrderlySession *copy, GCancellable *cancellable)
{
  if (copy->copy_state == ORDERLY_COPY_MADE || copy->copy_state == ORDERLY_COPY_LOOKED_BACK)
    orderly_sql_set_cancellable (orderly_store_get_sql (copy->store), cancellable);
}

static void
take_game (OrderlySession *self, OrderlySession *copy)
{
  orderly_session_note_change (self);
  g_clear_pointer (&self->game, orderly_game_free);
  self->game = g_steal_pointer (&copy->game);
  self->survey = g_steal_pointer (&copy->survey);
}

static void
take_store (OrderlySession *self, OrderlySession *copy)
{
  g_clear_pointer (&self->store, orderly_store_close);
  self->store = g_steal_pointer (&copy->store);
}

static gboolean
check_unchanged (const OrderlySession *self, const OrderlySession *copy, GError **error)
{
  return self->n_changes == copy->n_changes
         || orderly_reject (error,
                            _ ("The game has moved on meanwhile, so that was not done. Try again"));
}

static void
adopt_past (OrderlySession *self, OrderlySession *copy)
{
  if (!orderly_session_is_looking_back (self))
    {
      self->present_store = g_steal_pointer (&self->store);
      self->present_game = g_steal_pointer (&self->game);
    }
  take_store (self, copy);
  take_game (self, copy);
}

static void
adopt_file (OrderlySession *self, OrderlySession *copy)
{
  g_clear_pointer (&self->backup_worker, orderly_backup_worker_free);
  g_clear_error (&self->failure);
  g_free (self->path);
  self->path = g_strdup (copy->path);
  take_store (self, copy);
  take_game (self, copy);
}

/* Beginning may find that another program has changed the game. */
static gboolean
adopt_steps (OrderlySession *self, OrderlySession *copy, GError **error)
{
  if (!orderly_session_begin (self, TRUE, error) || !check_unchanged (self, copy, error)
      || !orderly_store_overwrite (self->store, copy->store, error))
    return FALSE;

  g_clear_error (&self->failure);
  take_game (self, copy);
  return TRUE;
}

gboolean
orderly_session_adopt (OrderlySession *self, OrderlySession *copy, GError **error)
{
  gboolean is_adopted = check_unchanged (self, copy, error);

  g_return_val_if_fail (copy->copy_state != ORDERLY_COPY_NONE && copy->store != NULL, FALSE);

  if (is_adopted && copy->copy_state == ORDERLY_COPY_LOOKED_BACK)
    adopt_past (self, copy);
  else if (is_adopted && copy->copy_state == ORDERLY_COPY_SAVED)
    adopt_file (self, copy);
  else if (is_adopted)
    is_adopted = adopt_steps (self, copy, error);
  return orderly_session_end (self, is_adopted, error);
}

/* For a session whose store is in memory. */
static gboolean
seek (OrderlySession *self, int step, GError **error)
{
  gboolean is_found = orderly_session_begin (self, FALSE, error)
                      && orderly_store_seek (self->store, self->game, step, error);

  if (is_found)
    {
      orderly_session_note_change (self);
      orderly_game_commit (self->game);
      if (self->copy_state == ORDERLY_COPY_MADE)
        self->copy_state = ORDERLY_COPY_LOOKED_BACK;
    }
  return orderly_session_end (self, is_found, error);
}

gboolean
orderly_session_look_back (OrderlySession *self, int step, GError **error)
{
  g_autoptr (OrderlySession) copy = NULL;
  int last = 0;

  if (self->copy_state != ORDERLY_COPY_NONE)
    return seek (self, step, error);

  if (!orderly_session_is_looking_back (self))
    copy = orderly_session_copy (self);
  last = orderly_session_count_present_steps (self);
  if (step < 0 || step > last)
    return orderly_reject (error, _ ("There is no step %d. The game has got to step %d"), step,
                           last);
  if (copy == NULL)
    return seek (self, step, error);
  if (seek (copy, step, error))
    return orderly_session_adopt (self, copy, error);
  orderly_session_inspect (self);
  return FALSE;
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
  g_autoptr (OrderlyStore) store = NULL;

  if (orderly_session_begin (self, FALSE, error))
    store = orderly_store_copy (self->store, error);
  return orderly_session_end (
             self, store != NULL && orderly_store_make_branch (store, self->game, error), error)
         && orderly_files_save_game (store, path, error);
}

static gboolean
save_as (OrderlySession *copy, const char *path, GError **error)
{
  g_autoptr (OrderlyStore) whole = g_steal_pointer (&copy->store);

  copy->copy_state = ORDERLY_COPY_SAVED;
  if (whole == NULL || !orderly_store_mend (whole, NULL))
    {
      g_clear_pointer (&whole, orderly_store_close);
      whole = orderly_store_new (copy->game, error);
    }
  if (whole != NULL && orderly_files_save_game (whole, path, error))
    copy->store = orderly_store_open (path, orderly_registry_find, error);
  if (copy->store == NULL)
    return FALSE;

  g_clear_error (&copy->failure);
  g_free (copy->path);
  copy->path = g_strdup (path);
  return orderly_session_refresh (copy, error);
}

gboolean
orderly_session_save_copy (OrderlySession *self, const char *path, GError **error)
{
  g_autoptr (OrderlySession) copy = NULL;

  if (self->copy_state != ORDERLY_COPY_NONE)
    return save_as (self, path, error);

  orderly_session_return_to_present (self, NULL);
  copy = orderly_session_copy (self);
  return save_as (copy, path, error) && orderly_session_adopt (self, copy, error);
}
