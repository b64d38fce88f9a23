/* Ticking off what the players have been told. A tick is saved, but is no step. */

#include "orderly-session-private.h"

#include "orderly-news.h"
#include "orderly-ticks.h"

/* Those of @keys that are of news, and are not yet as @is_told says. */
static GPtrArray *
list_keys_to_tick (OrderlySession *self, const char *const *keys, gboolean is_told)
{
  const GArray *news = orderly_survey_get_news (orderly_session_get_survey (self));
  g_autoptr (GHashTable) wanted = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *found = g_ptr_array_new ();

  for (; *keys != NULL; keys++)
    g_hash_table_add (wanted, (char *)*keys);
  ORDERLY_FOR_EACH_VALUE (OrderlyNewsItem, item, news)
    if (g_hash_table_contains (wanted, item->key)
        && orderly_game_is_told (self->game, item->key) != is_told)
      g_ptr_array_add (found, (char *)item->key);
  return found;
}

static gboolean
save_ticks (OrderlySession *self, const GPtrArray *keys, gboolean is_told, GError **error)
{
  ORDERLY_FOR_EACH_IN (char, key, keys)
    if (!orderly_ticks_write (orderly_store_get_sql (self->store), key, is_told, error))
      return FALSE;
  if (keys->len > 0 && !orderly_store_commit (self->store, self->game, error))
    return FALSE;

  ORDERLY_FOR_EACH_IN (char, key, keys)
    orderly_game_set_told (self->game, key, is_told);
  return TRUE;
}

gboolean
orderly_session_tick (OrderlySession *self, const char *const *keys, gboolean is_told,
                      GError **error)
{
  g_autoptr (GPtrArray) changed =
      orderly_session_begin (self, TRUE, error) ? list_keys_to_tick (self, keys, is_told) : NULL;

  if (!orderly_session_end (self, changed != NULL && save_ticks (self, changed, is_told, error),
                            error))
    return FALSE;
  if (changed != NULL && changed->len > 0)
    g_signal_emit_by_name (self, "ticks-changed");
  return TRUE;
}
