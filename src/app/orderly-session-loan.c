/* Lending a session's file to a twin, which another thread can then work on. The two share nothing,
 * so the lender's game can be read and previewed all the while. */

#include "orderly-app-sources.h"
#include "orderly-session-private.h"

/* All but the game that is shown. */
static void
hand_over (OrderlySession *from, OrderlySession *to)
{
  g_free (to->path);
  to->path = g_strdup (from->path);
  to->store = g_steal_pointer (&from->store);
  to->present_store = g_steal_pointer (&from->present_store);
  to->present_game = g_steal_pointer (&from->present_game);
  to->backup_worker = g_steal_pointer (&from->backup_worker);
  to->failure = g_steal_pointer (&from->failure);
}

/* Returns the twin. Until it is taken back, @self refuses whatever needs the file. */
OrderlySession *
orderly_session_lend (OrderlySession *self)
{
  OrderlySession *twin = g_object_new (ORDERLY_TYPE_SESSION, NULL);

  self->when_lent = orderly_session_get_place (self);
  /* Or the twin might make one, which would report to the twin on the wrong thread. */
  orderly_session_get_backup_worker (self);
  hand_over (self, twin);
  twin->game = orderly_game_copy (self->game);
  orderly_game_set_sources (twin->game, &orderly_app_sources);
  return twin;
}

gboolean
orderly_session_is_lent (OrderlySession *self)
{
  return self->store == NULL;
}

/* Takes ownership of @twin, and becomes what that has become. */
void
orderly_session_take_back (OrderlySession *self, OrderlySession *twin)
{
  hand_over (twin, self);
  orderly_session_note_change (self);
  orderly_game_free (self->game);
  self->game = g_steal_pointer (&twin->game);
  self->survey = g_steal_pointer (&twin->survey);
  g_object_unref (twin);
  orderly_session_end (self, TRUE, NULL);
}
