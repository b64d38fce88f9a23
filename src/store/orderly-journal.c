/* Writing the journal. */

#include "orderly-forces.h"
#include "orderly-journal-private.h"
#include "orderly-moments.h"
#include "orderly-rows.h"

/* It has no foreign keys. A step may name a unit that is no longer there, and its digests show
 * whether it has all its rows. */
const char orderly_journal_schema[] = "CREATE TABLE step (\n"
                                      "  number INTEGER PRIMARY KEY,\n"
                                      "  story_digest INTEGER,\n"
                                      "  changes_digest INTEGER\n"
                                      ") STRICT;\n"
                                      "CREATE TABLE step_command (\n"
                                      "  step INTEGER NOT NULL,\n"
                                      "  number INTEGER NOT NULL,\n"
                                      "  text TEXT NOT NULL,\n"
                                      "  PRIMARY KEY (step, number)\n"
                                      ") STRICT, WITHOUT ROWID;\n"
                                      "CREATE TABLE step_change (\n"
                                      "  step INTEGER NOT NULL,\n"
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
                                      "  step INTEGER NOT NULL,\n"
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
                                      "  PRIMARY KEY (step, event, number)\n"
                                      ") STRICT, WITHOUT ROWID;\n";

static gboolean
write_command (OrderlySql *sql, int step, guint number, const char *command, GError **error)
{
  return orderly_sql_run (sql, "INSERT INTO step_command VALUES (?, ?, ?)",
                          SQL_VALUES (SQL_INTEGER (step), SQL_INTEGER (number), SQL_TEXT (command)),
                          error);
}

static gboolean
write_change (OrderlySql *sql, int step, guint number, const OrderlyChange *change, GError **error)
{
  const OrderlyField *field = change->field;
  OrderlyStatement *statement = orderly_sql_prepare (
      sql, "INSERT INTO step_change VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
      SQL_VALUES (SQL_INTEGER (step), SQL_INTEGER (number),
                  SQL_TEXT (orderly_change_kinds[change->kind].id),
                  SQL_TEXT (change->record->table->name), SQL_INTEGER (change->record->key),
                  SQL_TEXT (field != NULL ? field->name : NULL)),
      error);

  if (statement != NULL && field != NULL)
    {
      orderly_rows_bind_value (statement, 7, field, &change->before);
      orderly_rows_bind_value (statement, 8, field, &change->after);
    }
  return statement != NULL && orderly_statement_run (statement, error);
}

static gboolean
write_argument (OrderlySql *sql, int step, guint number, const OrderlyEvent *event, int index,
                GError **error)
{
  const OrderlyArgument *argument = &event->arguments[index];
  OrderlySqlValue value = SQL_REAL (argument->number);

  if (argument->type == ORDERLY_ARGUMENT_TEXT)
    value = SQL_TEXT (argument->text);
  else if (argument->type == ORDERLY_ARGUMENT_CHOICE)
    value = SQL_TEXT (event->type->choices[index][(int)argument->number].id);
  return orderly_sql_run (sql, "INSERT INTO step_argument VALUES (?, ?, ?, ?, ?)",
                          SQL_VALUES (SQL_INTEGER (step), SQL_INTEGER (number),
                                      SQL_INTEGER (index + 1),
                                      SQL_TEXT (orderly_argument_types[argument->type].id), value),
                          error);
}

static gboolean
write_event (OrderlySql *sql, int step, guint number, const OrderlyEvent *event, GError **error)
{
  gboolean is_written = orderly_sql_run (
      sql, "INSERT INTO step_event VALUES (?, ?, ?, ?, ?, nullif (?, 0))",
      SQL_VALUES (SQL_INTEGER (step), SQL_INTEGER (number), SQL_TEXT (event->type->code),
                  SQL_INTEGER (event->turn), SQL_INTEGER (event->side->thing.record.key),
                  SQL_INTEGER (event->unit != NULL ? event->unit->thing.record.key : 0)),
      error);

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
  return orderly_sql_run (
      sql,
      "INSERT INTO step VALUES (?1, iif (?2, " STORY_SUM ", NULL), iif (?3, " CHANGES_SUM
      ", NULL))",
      SQL_VALUES (SQL_INTEGER (step), SQL_INTEGER (has_story), SQL_INTEGER (has_changes)), error);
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

gboolean
orderly_journal_copy (OrderlySql *old, OrderlySql *sql, int step, const OrderlyGame *game,
                      gboolean has_changes, GError **error)
{
  g_autoptr (OrderlyStep) story = orderly_journal_read (old, step, game, NULL);
  const OrderlySqlValue *number = SQL_VALUES (SQL_INTEGER (step));
  gboolean has_story =
      story != NULL && orderly_sql_copy_rows (old, sql, "step_command", "step = ?", number, NULL)
      && orderly_sql_copy_rows (old, sql, "step_event", "step = ?", number, NULL)
      && orderly_sql_copy_rows (old, sql, "step_argument", "step = ?", number, NULL);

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
    if (!orderly_sql_run (sql, statements[i], SQL_VALUES (SQL_INTEGER (last_step)), error))
      return FALSE;
  return TRUE;
}

gboolean
orderly_journal_count_changes (OrderlySql *sql, int step, int *n_changes, GError **error)
{
  GError *failure = NULL;
  g_autoptr (OrderlyStatement) last = orderly_sql_prepare (
      sql, "SELECT max (number)" CHANGES, SQL_VALUES (SQL_INTEGER (step)), &failure);

  if (last != NULL && orderly_statement_next (last, &failure))
    *n_changes = orderly_statement_get_int (last, 0);
  return orderly_sql_pass_on (failure, error);
}
