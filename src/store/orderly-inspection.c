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

static gboolean
walk (OrderlySql *sql, OrderlyGame *game, int from, int to, GError **error)
{
  gboolean is_undo = to < from;

  for (int at = from; at != to; at += is_undo ? -1 : 1)
    {
      g_autoptr (OrderlyStep) step = orderly_journal_read (sql, at + !is_undo, game, error);
      GError *fault = NULL;

      if (step == NULL || !orderly_journal_apply (sql, step->number, is_undo, game, error))
        return FALSE;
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
