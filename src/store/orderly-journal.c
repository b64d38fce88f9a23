#include "orderly-journal.h"

#include "orderly-forces.h"
#include "orderly-moments.h"
#include "orderly-rows.h"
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

/* An event's side and unit are no foreign keys: a step may name one that is no longer there. */
static const char schema[] = "CREATE TABLE step (\n"
                             "  number INTEGER PRIMARY KEY\n"
                             ") STRICT;\n"
                             "CREATE TABLE step_command (\n"
                             "  step INTEGER NOT NULL REFERENCES step ON DELETE CASCADE,\n"
                             "  number INTEGER NOT NULL,\n"
                             "  text TEXT NOT NULL,\n"
                             "  PRIMARY KEY (step, number)\n"
                             ") STRICT, WITHOUT ROWID;\n"
                             "CREATE TABLE step_change (\n"
                             "  step INTEGER NOT NULL REFERENCES step ON DELETE CASCADE,\n"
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
                             "  step INTEGER NOT NULL REFERENCES step ON DELETE CASCADE,\n"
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

/* Reading the last row of each table also checks all the pages that the next step will be written
 * to. The rest are left for when they are wanted, so that a long game opens as fast as a new one.
 */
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
prepare (OrderlySql *sql, const char *text, int step, guint number, GError **error)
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

/* Records what @commands have done to the game @since a mark. */
gboolean
orderly_journal_write (OrderlySql *sql, int step, const char *const *commands,
                       const OrderlyGame *game, OrderlyMark since, GError **error)
{
  OrderlyMark now = orderly_game_get_mark (game);
  gboolean is_written = orderly_sql_run (sql, "INSERT INTO step VALUES (?)", step, error)
                        && orderly_moments_note (sql, step, game, error);

  for (guint i = 0; is_written && commands[i] != NULL; i++)
    is_written = write_command (sql, step, i + 1, commands[i], error);
  for (guint i = since.n_changes; is_written && i < now.n_changes; i++)
    is_written =
        write_change (sql, step, i - since.n_changes + 1, orderly_game_get_change (game, i), error);
  for (guint i = since.n_events; is_written && i < now.n_events; i++)
    is_written =
        write_event (sql, step, i - since.n_events + 1, orderly_game_get_event (game, i), error);
  return is_written;
}

/* Drops the steps after @last_step. */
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

static gboolean
reject_step (int step, GError **error)
{
  return orderly_sql_damaged (error, _ ("step %d of the journal does not fit the game"), step);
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
    return reject_step (step, error);

  if (kind == ORDERLY_CHANGE_UPDATE)
    return orderly_rows_apply_value (row, 4, game, record, field, error);
  if (inserts)
    orderly_game_insert_with_key (game, table, key);
  else
    orderly_game_delete (game, record);
  return TRUE;
}

/* Makes a step's changes in the game, backwards to undo it or forwards to redo it. The caller
 * verifies the result. */
gboolean
orderly_journal_apply (OrderlySql *sql, int step, gboolean is_undo, OrderlyGame *game,
                       GError **error)
{
  GError *failure = NULL;
  g_autoptr (OrderlyStatement) rows =
      prepare (sql,
               is_undo ? "SELECT kind, table_name, row_key, field, old_value FROM step_change "
                         "WHERE step = ? ORDER BY number DESC"
                       : "SELECT kind, table_name, row_key, field, new_value FROM step_change "
                         "WHERE step = ? ORDER BY number",
               step, 0, &failure);

  while (failure == NULL && orderly_statement_next (rows, &failure))
    apply_change (rows, step, is_undo, game, &failure);
  return orderly_sql_pass_on (failure, error);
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
  g_autoptr (OrderlyStep) result = orderly_step_new (step);
  g_autoptr (OrderlyStatement) commands = prepare (
      sql, "SELECT text FROM step_command WHERE step = ? ORDER BY number", step, 0, &failure);
  g_autoptr (OrderlyStatement) events = NULL;

  while (failure == NULL && orderly_statement_next (commands, &failure))
    {
      const char *text = orderly_statement_get_text (commands, 0);

      if (text != NULL)
        g_ptr_array_add (result->commands, g_strdup (text));
      else
        reject_step (step, &failure);
    }

  if (failure == NULL && result->commands->len == 0)
    orderly_sql_damaged (&failure, _ ("its journal lacks step %d"), step);

  if (failure == NULL)
    events = prepare (
        sql,
        "SELECT e.number, code, turn, side, unit, a.number, type, value FROM step_event AS e "
        "LEFT JOIN step_argument AS a ON a.step = e.step AND a.event = e.number "
        "WHERE e.step = ? ORDER BY e.number, a.number",
        step, 0, &failure);
  while (failure == NULL && orderly_statement_next (events, &failure))
    if (!read_event_row (events, game, result))
      reject_step (step, &failure);

  return orderly_sql_pass_on (failure, error) ? g_steal_pointer (&result) : NULL;
}
