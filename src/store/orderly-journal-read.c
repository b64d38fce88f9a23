/* Reading the journal, and finding its damage. */

#include "orderly-error.h"
#include "orderly-journal-private.h"
#include "orderly-moments.h"
#include "orderly-rows.h"
#include "orderly-scenario.h"
#include "orderly-verify.h"

#include <glib/gi18n.h>
#include <math.h>

const OrderlyChoice orderly_change_kinds[] = {
  [ORDERLY_CHANGE_INSERT] = { "insert" },
  [ORDERLY_CHANGE_UPDATE] = { "update" },
  [ORDERLY_CHANGE_DELETE] = { "delete" },
  { NULL },
};

const OrderlyChoice orderly_argument_types[] = {
  [ORDERLY_ARGUMENT_NONE] = { "none" },     [ORDERLY_ARGUMENT_TEXT] = { "text" },
  [ORDERLY_ARGUMENT_NUMBER] = { "number" }, [ORDERLY_ARGUMENT_DISTANCE] = { "distance" },
  [ORDERLY_ARGUMENT_CHOICE] = { "choice" }, { NULL },
};

gboolean
orderly_journal_count (OrderlySql *sql, int *n_steps, GError **error)
{
  static const char *const queries[] = {
    "SELECT max (step), number, text FROM step_command",
    "SELECT max (step), kind, table_name, row_key, field, old_value, new_value FROM step_change",
    "SELECT max (step), number, code, turn, side, unit FROM step_event",
    "SELECT max (step), event, number, type, value FROM step_argument",
    "SELECT max (step), turn, side, phase FROM moment",
  };

  if (!orderly_sql_query_int (sql, "SELECT max (number) FROM step", n_steps, error))
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (queries); i++)
    {
      int last = 0;

      if (!orderly_sql_query_int (sql, queries[i], &last, error))
        return FALSE;
      /* Every step has a command. */
      if (last > *n_steps || (i == 0 && last < *n_steps))
        return orderly_sql_damaged (error, _ ("its journal lacks step %d"), MAX (last, *n_steps));
    }
  return TRUE;
}

static int
read_choice (OrderlyStatement *statement, int column, const OrderlyChoice *choices)
{
  const char *text = orderly_statement_get_text (statement, column);

  return text != NULL && choices != NULL ? orderly_rows_find_word (choices, text) : -1;
}

gboolean
orderly_journal_reject_step (int step, GError **error)
{
  g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_HISTORY,
               _ ("The game’s history is damaged at step %d"), step);
  return FALSE;
}

/* Takes @failure, from reading a step, and returns whether there was none. */
static gboolean
blame_step (GError *failure, int step, GError **error)
{
  if (!g_error_matches (failure, ORDERLY_ERROR, ORDERLY_ERROR_DAMAGED))
    return orderly_sql_pass_on (failure, error);
  g_error_free (failure);
  return orderly_journal_reject_step (step, error);
}

/* Fails unless @query, of a step and perhaps a @sum, gives a row. Format 1 has no digests. */
static gboolean
check_digest (OrderlySql *sql, const char *query, int step, gint64 sum, GError **error)
{
  GError *failure = NULL;
  g_autoptr (OrderlyStatement) match = NULL;

  if (!orderly_sql_has_column (sql, "step", "story_digest"))
    return TRUE;

  match = orderly_sql_prepare (sql, query, SQL_VALUES (SQL_INTEGER (step), SQL_INTEGER (sum)),
                               &failure);
  if (match != NULL && orderly_statement_next (match, &failure))
    return TRUE;
  return blame_step (failure, step, error) && orderly_journal_reject_step (step, error);
}

gboolean
orderly_journal_check (OrderlySql *sql, int n_steps, GError **error)
{
  int moment = -1;

  for (int step = n_steps; step > 0; step--)
    if (!check_digest (sql,
                       "SELECT 1 FROM step WHERE number = ?1 AND story_digest = " STORY_SUM
                       " AND changes_digest = " CHANGES_SUM,
                       step, 0, error))
      return FALSE;
  return orderly_moments_find_damage (sql, &moment, error)
         && (moment < 0 || orderly_journal_reject_step (moment, error));
}

static gboolean
apply_change (OrderlyStatement *row, int step, gboolean is_undo, OrderlyGame *game, GError **error)
{
  int kind = read_choice (row, 0, orderly_change_kinds);
  const OrderlyTable *table = orderly_game_find_table (game, orderly_statement_get_text (row, 1));
  int key = orderly_statement_get_int (row, 2);
  const char *name = orderly_statement_get_text (row, 3);
  const OrderlyField *field =
      table != NULL && name != NULL ? orderly_table_find_field (table, name) : NULL;
  const OrderlyRecord *record = table != NULL ? orderly_game_get_record (game, table, key) : NULL;
  gboolean inserts = kind == (is_undo ? ORDERLY_CHANGE_DELETE : ORDERLY_CHANGE_INSERT);

  if (kind < 0 || table == NULL || key < 1 || key > ORDERLY_LARGEST_KEY
      || inserts != (record == NULL) || (kind == ORDERLY_CHANGE_UPDATE && field == NULL))
    return orderly_journal_reject_step (step, error);

  if (kind == ORDERLY_CHANGE_UPDATE)
    return orderly_rows_apply_value (row, 4, game, record, field, error);
  if (inserts)
    orderly_game_insert_with_key (game, table, key);
  else
    orderly_game_delete (game, record);
  return TRUE;
}

gboolean
orderly_journal_apply (OrderlySql *sql, int step, gboolean is_undo, OrderlyGame *game,
                       GError **error)
{
  GError *failure = NULL;
  gint64 sum = 0;
  g_autoptr (OrderlyStatement) rows = orderly_sql_prepare (
      sql,
      is_undo ? "SELECT kind, table_name, row_key, field, old_value, " CHANGE_DIGEST CHANGES
                " ORDER BY number DESC"
              : "SELECT kind, table_name, row_key, field, new_value, " CHANGE_DIGEST CHANGES
                " ORDER BY number",
      SQL_VALUES (SQL_INTEGER (step)), &failure);

  while (failure == NULL && orderly_statement_next (rows, &failure))
    {
      sum += sqlite3_column_int64 (rows, 5);
      apply_change (rows, step, is_undo, game, &failure);
    }
  return blame_step (failure, step, error)
         && check_digest (sql, "SELECT 1 FROM step WHERE number = ? AND changes_digest = ?", step,
                          sum, error);
}

void
orderly_journal_reserve_keys (OrderlySql *sql, int step, OrderlyGame *game)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (OrderlyStatement) rows =
      orderly_sql_prepare (sql, "SELECT table_name, row_key" CHANGES " AND kind = 'insert'",
                           SQL_VALUES (SQL_INTEGER (step)), &failure);

  while (failure == NULL && orderly_statement_next (rows, &failure))
    {
      const OrderlyTable *table =
          orderly_game_find_table (game, orderly_statement_get_text (rows, 0));
      int key = orderly_statement_get_int (rows, 1);

      if (table != NULL && key <= ORDERLY_LARGEST_KEY)
        orderly_game_reserve_key (game, table, key);
    }
}

static gboolean
read_argument (OrderlyStatement *row, OrderlyEvent *event)
{
  int index = orderly_statement_get_int (row, 5) - 1;
  int type = read_choice (row, 6, orderly_argument_types);
  OrderlyArgument *argument = NULL;

  if (sqlite3_column_type (row, 5) == SQLITE_NULL)
    return TRUE;
  if (index < 0 || index >= ORDERLY_MOST_ARGUMENTS || type < 0
      || event->arguments[index].type != ORDERLY_ARGUMENT_NONE)
    return FALSE;

  argument = &event->arguments[index];
  argument->type = type;
  if (type == ORDERLY_ARGUMENT_TEXT)
    argument->text = g_strdup (orderly_statement_get_text (row, 7));
  else
    argument->number = type == ORDERLY_ARGUMENT_CHOICE
                           ? read_choice (row, 7, event->type->choices[index])
                           : sqlite3_column_double (row, 7);
  return type == ORDERLY_ARGUMENT_CHOICE ? argument->number >= 0 : isfinite (argument->number);
}

/* A row is one argument of an event, and the first of them starts the event. */
static gboolean
read_event_row (OrderlyStatement *row, const OrderlyGame *game, OrderlyStep *step)
{
  if (sqlite3_column_int64 (row, 0) != step->events->len || step->events->len == 0)
    {
      OrderlyEvent event = {
        .type = orderly_event_find_type (orderly_game_get_rules (game),
                                         orderly_statement_get_text (row, 1)),
        .turn = orderly_statement_get_int (row, 2),
        .side = orderly_rows_read_side (row, 3, game),
        .unit = (const OrderlyUnit *)orderly_game_get_record (game, &orderly_unit_table,
                                                              orderly_statement_get_int (row, 4)),
      };

      if (event.type == NULL || !orderly_verify_turn (event.turn))
        return FALSE;
      g_ptr_array_add (step->events, orderly_event_copy (&event));
    }
  return read_argument (row, step->events->pdata[step->events->len - 1]);
}

OrderlyStep *
orderly_journal_read (OrderlySql *sql, int step, const OrderlyGame *game, GError **error)
{
  GError *failure = NULL;
  gint64 sum = 0;
  g_autoptr (OrderlyStep) result = orderly_step_new (step);
  g_autoptr (OrderlyStatement) commands =
      orderly_sql_prepare (sql, "SELECT text, " COMMAND_DIGEST COMMANDS " ORDER BY number",
                           SQL_VALUES (SQL_INTEGER (step)), &failure);
  g_autoptr (OrderlyStatement) events = NULL;

  while (failure == NULL && orderly_statement_next (commands, &failure))
    {
      g_ptr_array_add (result->commands, g_strdup (orderly_statement_get_text (commands, 0)));
      sum += sqlite3_column_int64 (commands, 1);
    }
  if (failure == NULL
      && (result->commands->len == 0 || g_ptr_array_find (result->commands, NULL, NULL)))
    orderly_journal_reject_step (step, &failure);

  if (failure == NULL)
    events = orderly_sql_prepare (
        sql,
        "SELECT e.number, code, turn, side, unit, a.number, type, value, " EVENT_DIGEST EVENTS
        " ORDER BY e.number, a.number",
        SQL_VALUES (SQL_INTEGER (step)), &failure);
  while (failure == NULL && orderly_statement_next (events, &failure))
    {
      sum += sqlite3_column_int64 (events, 8);
      if (!read_event_row (events, game, result))
        orderly_journal_reject_step (step, &failure);
    }

  return blame_step (failure, step, error)
                 && check_digest (sql, "SELECT 1 FROM step WHERE number = ? AND story_digest = ?",
                                  step, sum, error)
             ? g_steal_pointer (&result)
             : NULL;
}

OrderlyStep *
orderly_journal_make_gap (OrderlySql *sql, int step, const OrderlyGame *game)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (OrderlyStatement) before = orderly_sql_prepare (
      sql, "SELECT turn, side FROM step_event WHERE step < ? ORDER BY step DESC, number DESC",
      SQL_VALUES (SQL_INTEGER (step)), &failure);
  OrderlyStep *gap = orderly_step_new (step);
  OrderlyEvent event = {
    .type = &orderly_core_events[ORDERLY_EVENT_UNREADABLE],
    .turn = 1,
    .side = (const OrderlySide *)orderly_game_get_first (game, &orderly_side_table),
    .arguments = { ORDERLY_NUMBER (step) },
  };

  if (before != NULL && orderly_statement_next (before, &failure))
    {
      event.turn = CLAMP (orderly_statement_get_int (before, 0), 1, orderly_clock_get_turn (game));
      event.side = orderly_rows_read_side (before, 1, game);
    }
  g_ptr_array_add (gap->events, orderly_event_copy (&event));
  return gap;
}
