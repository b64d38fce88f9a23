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

/* For text that outlasts the statement's run. */
static void
bind_word (OrderlyStatement *statement, int index, const char *word)
{
  sqlite3_bind_text (statement, index, word, -1, SQLITE_STATIC);
}

static gboolean
write_command (OrderlySql *sql, int step, guint number, const char *command, GError **error)
{
  OrderlyStatement *statement = orderly_journal_prepare (
      sql, "INSERT INTO step_command VALUES (?, ?, ?)", step, number, error);

  if (statement == NULL)
    return FALSE;
  bind_word (statement, 3, command);
  return orderly_statement_run (statement, error);
}

static gboolean
write_change (OrderlySql *sql, int step, guint number, const OrderlyChange *change, GError **error)
{
  OrderlyStatement *statement = orderly_journal_prepare (
      sql, "INSERT INTO step_change VALUES (?, ?, ?, ?, ?, ?, ?, ?)", step, number, error);

  if (statement == NULL)
    return FALSE;
  bind_word (statement, 3, orderly_change_kinds[change->kind].id);
  bind_word (statement, 4, change->record->table->name);
  sqlite3_bind_int (statement, 5, change->record->key);
  if (change->kind == ORDERLY_CHANGE_UPDATE)
    {
      bind_word (statement, 6, change->field->name);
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
  OrderlyStatement *statement = orderly_journal_prepare (
      sql, "INSERT INTO step_argument VALUES (?, ?, ?, ?, ?)", step, number, error);

  if (statement == NULL)
    return FALSE;
  sqlite3_bind_int (statement, 3, index + 1);
  bind_word (statement, 4, orderly_argument_types[argument->type].id);
  if (argument->type == ORDERLY_ARGUMENT_TEXT)
    bind_word (statement, 5, argument->text);
  else if (argument->type == ORDERLY_ARGUMENT_CHOICE)
    bind_word (statement, 5, event->type->choices[index][(int)argument->number].id);
  else
    sqlite3_bind_double (statement, 5, argument->number);
  return orderly_statement_run (statement, error);
}

static gboolean
write_event (OrderlySql *sql, int step, guint number, const OrderlyEvent *event, GError **error)
{
  OrderlyStatement *statement = orderly_journal_prepare (
      sql, "INSERT INTO step_event VALUES (?, ?, ?, ?, ?, ?)", step, number, error);
  gboolean is_written = statement != NULL;

  if (is_written)
    {
      bind_word (statement, 3, event->type->code);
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
  OrderlyStatement *statement =
      orderly_journal_prepare (sql,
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
      insert != NULL ? orderly_journal_prepare (old, query, step, 0, &failure) : NULL;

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

int
orderly_journal_count_changes (OrderlySql *sql, int step)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (OrderlyStatement) last =
      orderly_sql_prepare (sql, "SELECT max (number) FROM step_change WHERE step = ?", NULL);

  if (last == NULL)
    return 0;
  sqlite3_bind_int (last, 1, step);
  return orderly_statement_next (last, &error) ? orderly_statement_get_int (last, 0) : 0;
}
