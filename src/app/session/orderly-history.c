#include "orderly-history.h"

#include "orderly-news.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

static const char *const undo[] = { "undo", NULL };

/* A step that cannot be read counts as the umpire's, and undoing it will say what is wrong. */
static OrderlyStep *
read_step (OrderlyStore *store, const OrderlyGame *game, int number)
{
  g_autoptr (GError) damage = NULL;
  g_autoptr (GPtrArray) steps =
      number > 0 ? orderly_store_read_steps (store, number, number, game, &damage, NULL) : NULL;

  return steps != NULL && steps->len > 0 ? g_ptr_array_steal_index (steps, 0) : NULL;
}

static gboolean
is_undo (const OrderlyStep *step)
{
  return step != NULL && step->commands->len == 1
         && g_str_equal (step->commands->pdata[0], undo[0]);
}

static gboolean
is_a_seats (const OrderlyStep *step)
{
  for (guint i = 0; i < step->events->len; i++)
    if (((const OrderlyEvent *)step->events->pdata[i])->type
        == &orderly_core_events[ORDERLY_EVENT_ENTERED])
      return TRUE;
  return FALSE;
}

/* It is 0 if there is none. */
static int
find_own_step (OrderlyStore *store, const OrderlyGame *game)
{
  int number = orderly_store_count_steps_done (store);

  for (; number > 0; number--)
    {
      g_autoptr (OrderlyStep) step = read_step (store, game, number);

      if (step == NULL || !(is_undo (step) || is_a_seats (step) || step->retracted_by > 0))
        break;
    }
  return number;
}

static gboolean
retract (OrderlyStore *store, OrderlyGame *game, int number, OrderlyOutcome *outcome,
         GError **error)
{
  g_autofree char *command = g_strdup_printf ("retract %d", number);
  OrderlyMark start = orderly_game_get_mark (game);
  g_autoptr (OrderlySurvey) survey = NULL;

  if (number == 0)
    return orderly_reject (error,
                           _ ("There is no step of yours to undo. To take back a player’s or "
                              "an assistant’s, retract it from the Log"));
  return orderly_outcome_decide (outcome, game, (const char *[]){ command, NULL }, NULL, &survey,
                                 error)
         && orderly_store_add_step (store, undo, game, start, error);
}

gboolean
orderly_history_ends_in_undo (OrderlyStore *store, const OrderlyGame *game)
{
  g_autoptr (OrderlyStep) latest = read_step (store, game, orderly_store_count_steps_done (store));

  return is_undo (latest);
}

static gboolean
restore (OrderlyStore *store, OrderlyGame *game, OrderlyOutcome *outcome, GError **error)
{
  g_autoptr (OrderlyStep) retraction = orderly_store_move (store, game, TRUE, error);
  g_autoptr (OrderlyStep) restored =
      retraction != NULL ? read_step (store, game, orderly_step_get_retracted (retraction)) : NULL;

  if (restored != NULL)
    orderly_outcome_add_move (outcome, game, restored, ORDERLY_HISTORY_REDO);
  return retraction != NULL && orderly_store_drop_redo (store, error);
}

gboolean
orderly_history_move (OrderlyStore *store, OrderlyGame *game, OrderlyHistoryMove move,
                      OrderlyOutcome *outcome, GError **error)
{
  int n_done = orderly_store_count_steps_done (store);
  int own = move == ORDERLY_HISTORY_UNDO ? find_own_step (store, game) : n_done;
  g_autoptr (OrderlyStep) step = NULL;

  if (own != n_done)
    return retract (store, game, own, outcome, error);
  if (move == ORDERLY_HISTORY_REDO && n_done == orderly_store_count_steps (store)
      && orderly_history_ends_in_undo (store, game))
    return restore (store, game, outcome, error);

  step = orderly_store_move (store, game, move == ORDERLY_HISTORY_UNDO, error);
  if (step != NULL)
    orderly_outcome_add_move (outcome, game, step, move);
  return step != NULL;
}

/* The umpire may be asked to tell a player of a message before it comes, under the same key. To go
 * back to that withdraws what they have read. */
static char *
name_item (const OrderlyNewsItem *item, gboolean is_forewarning)
{
  return g_strconcat (item->key, is_forewarning ? " forewarning" : NULL, NULL);
}

GHashTable *
orderly_history_list_told (const OrderlySurvey *survey)
{
  const GArray *news = orderly_survey_get_news (survey);
  GHashTable *told = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  ORDERLY_FOR_EACH_VALUE (OrderlyNewsItem, item, news)
    if (orderly_game_is_told (survey->game, item->key))
      g_hash_table_insert (told, name_item (item, item->is_umpires),
                           g_strdup (orderly_news_item_get_player (item)));
  return told;
}

char *
orderly_history_name_misled (GHashTable *told, const OrderlySurvey *survey)
{
  const GArray *news = orderly_survey_get_news (survey);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autoptr (GList) players = NULL;
  g_autofree char *list = NULL;

  ORDERLY_FOR_EACH_VALUE (OrderlyNewsItem, item, news)
    {
      g_autofree char *name = name_item (item, item->is_umpires);
      g_autofree char *forewarning = name_item (item, TRUE);

      g_hash_table_remove (told, name);
      g_hash_table_remove (told, forewarning);
    }
  players = g_list_sort (g_hash_table_get_values (told), (GCompareFunc)g_utf8_collate);
  for (const GList *link = players; link != NULL; link = link->next)
    if (link->prev == NULL || !g_str_equal (link->prev->data, link->data))
      g_ptr_array_add (names, link->data);
  if (names->len == 0)
    return NULL;

  list = orderly_text_join_names (names);
  return g_strdup_printf (ngettext ("%s has already read something that is now withdrawn",
                                    "%s have already read something that is now withdrawn",
                                    names->len),
                          list);
}
