#include "orderly-inspection.h"

#include "orderly-journal.h"
#include "orderly-printed.h"
#include "orderly-scenario.h"
#include "orderly-verify.h"

static OrderlyGame *
load (OrderlySql *sql, const OrderlyRules *rules, OrderlyPosition *position, GError **error)
{
  return orderly_sql_check_pages (sql, error)
             ? orderly_format_load (sql, rules, NULL, position, error)
             : NULL;
}

static gboolean
check_history (OrderlySql *sql, int n_steps, GError **error)
{
  g_autoptr (OrderlyPrintDigests) printed =
      orderly_journal_check (sql, n_steps, error) ? orderly_printed_read (sql, error) : NULL;

  return printed != NULL;
}

gboolean
orderly_inspect (OrderlySql *sql, const OrderlyRules *rules, int *turn, GError **error)
{
  OrderlyPosition position = { 0 };
  g_autoptr (OrderlyGame) game = load (sql, rules, &position, error);

  if (game == NULL)
    return FALSE;
  *turn = orderly_clock_get_turn (game);
  return check_history (sql, position.n_steps, error);
}

static guint
count_records (const OrderlyGame *game)
{
  guint count = 0;

  ORDERLY_FOR_EACH_TABLE (table, game, NULL)
    count += (guint)orderly_game_get_last_key (game, *table);
  return count;
}

/* To verify a state is to read all of it, so that is done only after as many changes as it has
 * records, and at the end. Each step's digests show that it is what was verified as it was made. */
static gboolean
walk (OrderlySql *sql, OrderlyGame *game, int from, int to, GError **error)
{
  gboolean is_undo = to < from;

  for (int at = from; at != to;)
    {
      g_autoptr (OrderlyStep) step = orderly_journal_read (sql, at + !is_undo, game, error);
      GError *fault = NULL;

      if (step == NULL || !orderly_journal_apply (sql, step->number, is_undo, game, error))
        return FALSE;
      at += is_undo ? -1 : 1;
      if (at != to && orderly_game_get_mark (game).n_changes < count_records (game))
        continue;
      if (!orderly_verify_changes (game, NULL, &fault))
        return orderly_sql_blame_file (fault, error);
      orderly_game_commit (game);
    }
  return TRUE;
}

gboolean
orderly_inspect_thoroughly (OrderlySql *sql, const OrderlyRules *rules, GError **error)
{
  OrderlyPosition position = { 0 };
  g_autoptr (OrderlyGame) game = load (sql, rules, &position, error);

  return game != NULL && check_history (sql, position.n_steps, error)
         && walk (sql, game, position.n_done, 0, error)
         && walk (sql, game, 0, position.n_steps, error);
}
