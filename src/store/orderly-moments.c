#include "orderly-moments.h"

#include "orderly-rows.h"
#include "orderly-rules.h"
#include "orderly-scenario.h"
#include "orderly-step.h"
#include "orderly-verify.h"

#include <glib/gi18n.h>
#include <locale.h>

#define IS_SOUND "digest IS digest (step, turn, side, phase)"

const char orderly_moments_schema[] = "CREATE TABLE moment (\n"
                                      "  step INTEGER PRIMARY KEY,\n"
                                      "  turn INTEGER NOT NULL,\n"
                                      "  side INTEGER NOT NULL,\n"
                                      "  phase TEXT,\n"
                                      "  digest INTEGER NOT NULL\n"
                                      ") STRICT";

/* A game may be read in another language than it was played in. */
static const char *
get_untranslated_phase (const OrderlyGame *game)
{
  const OrderlyRules *rules = orderly_game_get_rules (game);
  locale_t plain = NULL;
  locale_t usual = NULL;
  const char *phase = NULL;

  if (rules->get_phase == NULL)
    return NULL;

  plain = newlocale (LC_ALL_MASK, "C", NULL);
  usual = uselocale (plain);
  phase = rules->get_phase (game);
  uselocale (usual);
  freelocale (plain);
  return phase;
}

gboolean
orderly_moments_note (OrderlySql *sql, int step, const OrderlyGame *game, GError **error)
{
  const OrderlyScenario *scenario = orderly_game_get_scenario (game);

  return orderly_sql_run (
      sql,
      "INSERT INTO moment SELECT ?1, ?2, ?3, ?4, digest (?1, ?2, ?3, ?4) "
      "WHERE (?2, ?3, ?4) IS NOT (SELECT turn, side, phase FROM moment ORDER BY step DESC LIMIT 1)",
      SQL_VALUES (SQL_INTEGER (step), SQL_INTEGER (scenario->turn),
                  SQL_INTEGER (scenario->side->thing.record.key),
                  SQL_TEXT (get_untranslated_phase (game))),
      error);
}

static void
read_moment (OrderlyStatement *row, const OrderlyGame *game, GPtrArray *moments)
{
  const char *phase = orderly_statement_get_text (row, 3);
  OrderlyMoment moment = { orderly_statement_get_int (row, 0), orderly_statement_get_int (row, 1) };
  g_autofree char *turn = NULL;

  if (!orderly_verify_turn (moment.turn))
    return;

  turn = orderly_game_get_rules (game)->describe_turn (game, moment.turn,
                                                       orderly_rows_read_side (row, 2, game));
  moment.text = phase != NULL && *phase != '\0' ? g_strconcat (turn, " · ", _ (phase), NULL)
                                                : g_steal_pointer (&turn);
  g_ptr_array_add (moments, g_memdup2 (&moment, sizeof moment));
}

GPtrArray *
orderly_moments_list (OrderlySql *sql, int last_step, const OrderlyGame *game, GError **error)
{
  GError *failure = NULL;
  g_autoptr (GPtrArray) moments =
      g_ptr_array_new_with_free_func ((GDestroyNotify)orderly_moment_free);
  g_autoptr (OrderlyStatement) rows = orderly_sql_prepare (
      sql,
      "SELECT step, turn, side, phase FROM moment WHERE step <= ? AND " IS_SOUND " ORDER BY step",
      SQL_VALUES (SQL_INTEGER (last_step)), &failure);

  while (failure == NULL && orderly_statement_next (rows, &failure))
    read_moment (rows, game, moments);
  if (failure == NULL && moments->len == 0)
    orderly_sql_damaged (&failure, _ ("a row is missing"));
  return orderly_sql_pass_on (failure, error) ? g_steal_pointer (&moments) : NULL;
}

gboolean
orderly_moments_find_damage (OrderlySql *sql, int *step, GError **error)
{
  return orderly_sql_query_int (
      sql, "SELECT ifnull (max (abs (step)), -1) FROM moment WHERE NOT " IS_SOUND, step, error);
}
