#include "orderly-ticks.h"

#include "orderly-news.h"

const char orderly_ticks_schema[] = "CREATE TABLE told (\n"
                                    "  news TEXT PRIMARY KEY\n"
                                    ") STRICT, WITHOUT ROWID";

gboolean
orderly_ticks_load (OrderlySql *sql, OrderlyGame *game, GError **error)
{
  GError *failure = NULL;
  g_autoptr (OrderlyStatement) rows =
      orderly_sql_prepare (sql, "SELECT news FROM told", NULL, &failure);

  while (failure == NULL && orderly_statement_next (rows, &failure))
    if (orderly_statement_get_text (rows, 0) != NULL)
      orderly_game_set_told (game, orderly_statement_get_text (rows, 0), TRUE);
  return orderly_sql_pass_on (failure, error);
}

gboolean
orderly_ticks_write (OrderlySql *sql, const char *key, gboolean is_told, GError **error)
{
  return orderly_sql_run (
      sql, is_told ? "INSERT OR IGNORE INTO told VALUES (?)" : "DELETE FROM told WHERE news = ?",
      SQL_VALUES (SQL_TEXT (key)), error);
}

gboolean
orderly_ticks_save (OrderlySql *sql, OrderlyGame *game, gboolean ticks_old_news, GError **error)
{
  g_autoptr (OrderlySurvey) survey = orderly_survey_new (game);
  const GArray *news = orderly_survey_get_news (survey);
  gboolean is_saved = orderly_sql_execute (sql, "DELETE FROM told", error);

  for (guint i = 0; is_saved && i < news->len; i++)
    {
      const OrderlyNewsItem *item = &g_array_index (news, OrderlyNewsItem, i);

      if (orderly_game_is_told (game, item->key)
          || (ticks_old_news && !orderly_news_item_is_fresh (item, game)))
        is_saved = orderly_ticks_write (sql, item->key, TRUE, error);
    }
  return is_saved;
}
