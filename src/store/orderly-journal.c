#include "orderly-journal.h"

#include "orderly-error.h"
#include "orderly-forces.h"
#include "orderly-moments.h"
#include "orderly-rows.h"
#include "orderly-scenario.h"
#include "orderly-verify.h"

#include <glib/gi18n.h>
#include <math.h>

static const OrderlyChoice change_kinds[] = {
  [ORDERLY_CHANGE_INSERT] = { "insert" },
  [ORDERLY_CHANGE_UPDATE] = { "update" },
  [ORDERLY_CHANGE_DELETE] = { "delete" },
  { NULL },
};

static const OrderlyChoice argument_types[] = {
  [ORDERLY_ARGUMENT_NONE] = { "none" },     [ORDERLY_ARGUMENT_TEXT] = { "text" },
  [ORDERLY_ARGUMENT_NUMBER] = { "number" }, [ORDERLY_ARGUMENT_DISTANCE] = { "distance" },
  [ORDERLY_ARGUMENT_CHOICE] = { "choice" }, { NULL },
};

/* A step has two digests, so that the log need not read its changes: one of those, and one of its
 * story, which is its commands and events. Each is a sum over rows, and is null for what a rebuild
 * could not carry over. Whatever reads the rows adds up their digests as it goes. */
#define COMMAND_DIGEST "digest (step, number, text)"
#define COMMANDS " FROM step_command WHERE step = ?1"
#define CHANGE_DIGEST                                                                              \
  "digest (step, number, kind, table_name, row_key, field, old_value, new_value)"
#define CHANGES " FROM step_change WHERE step = ?1"
#define EVENT_DIGEST "digest (e.step, e.number, code, turn, side, unit, a.number, type, value)"
#define EVENTS                                                                                     \
  " FROM step_event AS e LEFT JOIN step_argument AS a ON a.step = e.step AND a.event = e.number "  \
  "WHERE e.step = ?1"
#define SUM(digest, rows) "(SELECT ifnull (sum (" digest "), 0)" rows ")"
#define STORY_SUM SUM (COMMAND_DIGEST, COMMANDS) " + " SUM (EVENT_DIGEST, EVENTS)
#define CHANGES_SUM SUM (CHANGE_DIGEST, CHANGES)

/* An event's side and unit are no foreign keys: a step may name one that is no longer there. */
static const char schema[] =
    "CREATE TABLE step (\n"
    "  number INTEGER PRIMARY KEY,\n"
    "  story_digest INTEGER,\n"
    "  changes_digest INTEGER\n"
    ") STRICT;\n"
    "CREATE TABLE step_command (\n"
    "  step INTEGER NOT NULL REFERENCES step DEFERRABLE INITIALLY DEFERRED,\n"
    "  number INTEGER NOT NULL,\n"
    "  text TEXT NOT NULL,\n"
    "  PRIMARY KEY (step, number)\n"
    ") STRICT, WITHOUT ROWID;\n"
    "CREATE TABLE step_change (\n"
    "  step INTEGER NOT NULL REFERENCES step DEFERRABLE INITIALLY DEFERRED,\n"
    "  number INTEGER NOT NULL,\n"
    "  kind TEXT NOT NULL,\n"
    "  table_name TEXT NOT NULL,\n"
    "  row_key INTEGER NOT NULL,\n"
    "  field TEXT,\n"
    "  old_value ANY,\n"
    "  new_value ANY,\n"
    "  PRIMARY KEY (step, number)\n"
    ") STRICT, WITHOUT ROWID;\n"
    "CREATE TABLE step_event (\n"
    "  step INTEGER NOT NULL REFERENCES step DEFERRABLE INITIALLY DEFERRED,\n"
    "  number INTEGER NOT NULL,\n"
    "  code TEXT NOT NULL,\n"
    "  turn INTEGER NOT NULL,\n"
    "  side INTEGER NOT NULL,\n"
    "  unit INTEGER,\n"
    "  PRIMARY KEY (step, number)\n"
    ") STRICT, WITHOUT ROWID;\n"
    "CREATE TABLE step_argument (\n"
    "  step INTEGER NOT NULL,\n"
    "  event INTEGER NOT NULL,\n"
    "  number INTEGER NOT NULL,\n"
    "  type TEXT NOT NULL,\n"
    "  value ANY,\n"
    "  PRIMARY KEY (step, event, number),\n"
    "  FOREIGN KEY (step, event) REFERENCES step_event ON DELETE CASCADE\n"
    ") STRICT, WITHOUT ROWID;\n";

gboolean
orderly_journal_create (OrderlySql *sql, GError **error)
{
  return orderly_sql_execute (sql, schema, error) && orderly_moments_create (sql, error);
}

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

/* Every statement here has the step as its first parameter, and most have a number as the second.
 */
static OrderlyStatement *
prepare (OrderlySql *sql, const char *text, int step, gint64 number, GError **error)
{
  OrderlyStatement *statement = orderly_sql_prepare (sql, text, error);

  if (statement != NULL)
    {
      sqlite3_bind_int (statement, 1, step);
      if (sqlite3_bind_parameter_count (statement) > 1)
        sqlite3_bind_int64 (statement, 2, number);
    }
  return statement;
}

static gboolean
write_command (OrderlySql *sql, int step, guint number, const char *command, GError **error)
{
  OrderlyStatement *statement =
      prepare (sql, "INSERT INTO step_command VALUES (?, ?, ?)", step, number, error);

  if (statement == NULL)
    return FALSE;
  orderly_statement_bind_text (statement, 3, command);
  return orderly_statement_run (statement, error);
}

static gboolean
write_change (OrderlySql *sql, int step, guint number, const OrderlyChange *change, GError **error)
{
  OrderlyStatement *statement =
      prepare (sql, "INSERT INTO step_change VALUES (?, ?, ?, ?, ?, ?, ?, ?)", step, number, error);

  if (statement == NULL)
    return FALSE;
  orderly_statement_bind_text (statement, 3, change_kinds[change->kind].id);
  orderly_statement_bind_text (statement, 4, change->record->table->name);
  sqlite3_bind_int (statement, 5, change->record->key);
  if (change->kind == ORDERLY_CHANGE_UPDATE)
    {
      orderly_statement_bind_text (statement, 6, change->field->name);
      orderly_rows_bind_value (statement, 7, change->field, &change->before);
      orderly_rows_bind_value (statement, 8, change->field, &change->after);
    }
  return orderly_statement_run (statement, error);
}

static gboolean
write_argument (OrderlySql *sql, int step, guint number, const OrderlyEvent *event, int index,
                GError **error)
{
  const OrderlyArgument *argument = &event->arguments[index];
  OrderlyStatement *statement =
      prepare (sql, "INSERT INTO step_argument VALUES (?, ?, ?, ?, ?)", step, number, error);

  if (statement == NULL)
    return FALSE;
  sqlite3_bind_int (statement, 3, index + 1);
  orderly_statement_bind_text (statement, 4, argument_types[argument->type].id);
  if (argument->type == ORDERLY_ARGUMENT_TEXT)
    orderly_statement_bind_text (statement, 5, argument->text);
  else if (argument->type == ORDERLY_ARGUMENT_CHOICE)
    orderly_statement_bind_text (statement, 5,
                                 event->type->choices[index][(int)argument->number].id);
  else
    sqlite3_bind_double (statement, 5, argument->number);
  return orderly_statement_run (statement, error);
}

static gboolean
write_event (OrderlySql *sql, int step, guint number, const OrderlyEvent *event, GError **error)
{
  OrderlyStatement *statement =
      prepare (sql, "INSERT INTO step_event VALUES (?, ?, ?, ?, ?, ?)", step, number, error);
  gboolean is_written = statement != NULL;

  if (is_written)
    {
      orderly_statement_bind_text (statement, 3, event->type->code);
      sqlite3_bind_int (statement, 4, event->turn);
      sqlite3_bind_int (statement, 5, event->side->thing.record.key);
      if (event->unit != NULL)
        sqlite3_bind_int (statement, 6, event->unit->thing.record.key);
      is_written = orderly_statement_run (statement, error);
    }
  for (int i = 0; is_written && i < ORDERLY_MOST_ARGUMENTS
                  && event->arguments[i].type != ORDERLY_ARGUMENT_NONE;
       i++)
    is_written = write_argument (sql, step, number, event, i, error);
  return is_written;
}

static gboolean
write_changes (OrderlySql *sql, int step, const OrderlyGame *game, OrderlyMark since,
               GError **error)
{
  for (guint i = since.n_changes; i < orderly_game_get_mark (game).n_changes; i++)
    if (!write_change (sql, step, i - since.n_changes + 1, orderly_game_get_change (game, i),
                       error))
      return FALSE;
  return orderly_moments_note (sql, step, game, error);
}

static gboolean
write_digests (OrderlySql *sql, int step, gboolean has_story, gboolean has_changes, GError **error)
{
  OrderlyStatement *statement = prepare (sql,
                                         "INSERT INTO step VALUES (?1, iif (?2, " STORY_SUM
                                         ", NULL), iif (?3, " CHANGES_SUM ", NULL))",
                                         step, has_story, error);

  if (statement == NULL)
    return FALSE;
  sqlite3_bind_int (statement, 3, has_changes);
  return orderly_statement_run (statement, error);
}

gboolean
orderly_journal_write (OrderlySql *sql, int step, const char *const *commands,
                       const OrderlyGame *game, OrderlyMark since, GError **error)
{
  gboolean is_written = write_changes (sql, step, game, since, error);

  for (guint i = 0; is_written && commands[i] != NULL; i++)
    is_written = write_command (sql, step, i + 1, commands[i], error);
  for (guint i = since.n_events; is_written && i < orderly_game_get_mark (game).n_events; i++)
    is_written =
        write_event (sql, step, i - since.n_events + 1, orderly_game_get_event (game, i), error);
  return is_written && write_digests (sql, step, TRUE, TRUE, error);
}

static gboolean
copy_rows (OrderlySql *old, OrderlySql *sql, const char *table, const char *values, int step,
           GError **error)
{
  GError *failure = NULL;
  g_autofree char *query = g_strdup_printf ("SELECT * FROM %s WHERE step = ?", table);
  g_autofree char *text = g_strdup_printf ("INSERT INTO %s VALUES (%s)", table, values);
  OrderlyStatement *insert = orderly_sql_prepare (sql, text, &failure);
  g_autoptr (OrderlyStatement) rows =
      insert != NULL ? prepare (old, query, step, 0, &failure) : NULL;

  while (failure == NULL && orderly_statement_next (rows, &failure))
    {
      for (int i = 0; i < sqlite3_column_count (rows); i++)
        sqlite3_bind_value (insert, i + 1, sqlite3_column_value (rows, i));
      orderly_statement_run (insert, &failure);
    }
  return orderly_sql_pass_on (failure, error);
}

gboolean
orderly_journal_copy (OrderlySql *old, OrderlySql *sql, int step, const OrderlyGame *game,
                      gboolean has_changes, GError **error)
{
  g_autoptr (OrderlyStep) story = orderly_journal_read (old, step, game, NULL);
  gboolean has_story = story != NULL && copy_rows (old, sql, "step_command", "?, ?, ?", step, NULL)
                       && copy_rows (old, sql, "step_event", "?, ?, ?, ?, ?, ?", step, NULL)
                       && copy_rows (old, sql, "step_argument", "?, ?, ?, ?, ?", step, NULL);

  /* Every step has a command, if only an empty one. */
  return (has_story
          || (orderly_journal_cut (sql, step - 1, error)
              && write_command (sql, step, 1, "", error)))
         && (!has_changes || write_changes (sql, step, game, (OrderlyMark){ 0 }, error))
         && write_digests (sql, step, has_story, has_changes, error);
}

gboolean
orderly_journal_cut (OrderlySql *sql, int last_step, GError **error)
{
  static const char *const statements[] = {
    "DELETE FROM step_argument WHERE step > ?", "DELETE FROM step_event WHERE step > ?",
    "DELETE FROM step_change WHERE step > ?",   "DELETE FROM step_command WHERE step > ?",
    "DELETE FROM moment WHERE step > ?",        "DELETE FROM step WHERE number > ?",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (statements); i++)
    if (!orderly_sql_run (sql, statements[i], last_step, error))
      return FALSE;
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

  match = prepare (sql, query, step, sum, &failure);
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
  int kind = read_choice (row, 0, change_kinds);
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
  g_autoptr (OrderlyStatement) rows = prepare (
      sql,
      is_undo ? "SELECT kind, table_name, row_key, field, old_value, " CHANGE_DIGEST CHANGES
                " ORDER BY number DESC"
              : "SELECT kind, table_name, row_key, field, new_value, " CHANGE_DIGEST CHANGES
                " ORDER BY number",
      step, 0, &failure);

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
      prepare (sql, "SELECT table_name, row_key" CHANGES " AND kind = 'insert'", step, 0, &failure);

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
  int type = read_choice (row, 6, argument_types);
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
      prepare (sql, "SELECT text, " COMMAND_DIGEST COMMANDS " ORDER BY number", step, 0, &failure);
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
    events = prepare (
        sql,
        "SELECT e.number, code, turn, side, unit, a.number, type, value, " EVENT_DIGEST EVENTS
        " ORDER BY e.number, a.number",
        step, 0, &failure);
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
  g_autoptr (OrderlyStatement) before = prepare (
      sql, "SELECT turn, side FROM step_event WHERE step < ? ORDER BY step DESC, number DESC", step,
      0, &failure);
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
