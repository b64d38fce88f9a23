#include "orderly-seating.h"

/* A damaged row must not give a key the view of another seat. */
#define SEAT_DIGEST "digest (role, side, name, key)"

const char orderly_seating_schema[] = "CREATE TABLE seat (\n"
                                      "  number INTEGER PRIMARY KEY,\n"
                                      "  role TEXT NOT NULL,\n"
                                      "  side TEXT,\n"
                                      "  name TEXT NOT NULL,\n"
                                      "  key TEXT NOT NULL,\n"
                                      "  done_at TEXT,\n"
                                      "  digest INTEGER NOT NULL\n"
                                      ") STRICT;\n"
                                      "CREATE TABLE seat_request (\n"
                                      "  seat INTEGER NOT NULL,\n"
                                      "  id TEXT NOT NULL,\n"
                                      "  verdict TEXT NOT NULL,\n"
                                      "  text TEXT,\n"
                                      "  PRIMARY KEY (seat, id)\n"
                                      ") STRICT, WITHOUT ROWID;\n"
                                      "CREATE TABLE seat_message (\n"
                                      "  number INTEGER PRIMARY KEY,\n"
                                      "  seat INTEGER NOT NULL,\n"
                                      "  command TEXT NOT NULL,\n"
                                      "  ends TEXT NOT NULL,\n"
                                      "  text TEXT,\n"
                                      "  refusal TEXT\n"
                                      ") STRICT;\n";

gboolean
orderly_seating_check (OrderlySql *sql, GError **error)
{
  return orderly_sql_execute (sql,
                              "SELECT count (*) FROM seat; SELECT count (*) FROM seat_request; "
                              "SELECT count (*) FROM seat_message",
                              error);
}

static void
copy_rows (OrderlySql *from, OrderlySql *to, const char *query, const char *insertion)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (OrderlyStatement) rows = orderly_sql_prepare (from, query, &failure);
  OrderlyStatement *insert = rows != NULL ? orderly_sql_prepare (to, insertion, &failure) : NULL;

  while (failure == NULL && orderly_statement_next (rows, &failure))
    {
      for (int i = 0; i < sqlite3_column_count (rows); i++)
        sqlite3_bind_value (insert, i + 1, sqlite3_column_value (rows, i));
      orderly_statement_run (insert, NULL);
    }
}

void
orderly_seating_copy (OrderlySql *from, OrderlySql *to)
{
  copy_rows (from, to, "SELECT * FROM seat", "INSERT INTO seat VALUES (?, ?, ?, ?, ?, ?, ?)");
  copy_rows (from, to, "SELECT * FROM seat_request",
             "INSERT INTO seat_request VALUES (?, ?, ?, ?)");
  copy_rows (from, to, "SELECT * FROM seat_message",
             "INSERT INTO seat_message VALUES (?, ?, ?, ?, ?, ?)");
}

gboolean
orderly_seating_clear (OrderlySql *sql, GError **error)
{
  return orderly_sql_execute (
      sql, "DELETE FROM seat; DELETE FROM seat_request; DELETE FROM seat_message", error);
}

static char *
copy_text (OrderlyStatement *row, int column)
{
  return g_strdup (orderly_statement_get_text (row, column));
}

static int
get_choice (OrderlyStatement *row, int column, const OrderlyChoice *choices)
{
  const char *word = orderly_statement_get_text (row, column);

  return word != NULL ? orderly_choice_find (choices, word) : -1;
}

static void
add_seat (GPtrArray *seats, OrderlyStatement *row)
{
  int role = get_choice (row, 1, orderly_seat_roles);
  const char *name = orderly_statement_get_text (row, 3);
  const char *key = orderly_statement_get_text (row, 4);
  OrderlySeat *seat = NULL;

  if (role < 0 || name == NULL || key == NULL || strlen (key) != ORDERLY_KEY_LENGTH)
    return;
  seat = orderly_seat_new (role, orderly_statement_get_text (row, 2), name);
  seat->number = orderly_statement_get_int (row, 0);
  seat->done_at = copy_text (row, 5);
  g_strlcpy (seat->key, key, sizeof seat->key);
  g_ptr_array_add (seats, seat);
}

GPtrArray *
orderly_seating_read (OrderlySql *sql, GError **error)
{
  GError *failure = NULL;
  g_autoptr (GPtrArray) seats = g_ptr_array_new_with_free_func ((GDestroyNotify)orderly_seat_free);
  g_autoptr (OrderlyStatement) rows = orderly_sql_prepare (
      sql, "SELECT * FROM seat WHERE digest IS " SEAT_DIGEST " ORDER BY number", &failure);

  while (failure == NULL && orderly_statement_next (rows, &failure))
    add_seat (seats, rows);
  return orderly_sql_pass_on (failure, error) ? g_steal_pointer (&seats) : NULL;
}

gboolean
orderly_seating_write (OrderlySql *sql, OrderlySeat *seat, GError **error)
{
  OrderlyStatement *statement =
      orderly_sql_prepare (sql,
                           "INSERT OR REPLACE INTO seat "
                           "VALUES (nullif (?1, 0), ?2, ?3, ?4, ?5, ?6, digest (?2, ?3, ?4, ?5))",
                           error);

  if (statement == NULL)
    return FALSE;
  sqlite3_bind_int (statement, 1, seat->number);
  orderly_statement_bind_text (statement, 2, orderly_seat_roles[seat->role].id);
  orderly_statement_bind_text (statement, 3, seat->side);
  orderly_statement_bind_text (statement, 4, seat->name);
  orderly_statement_bind_text (statement, 5, seat->key);
  orderly_statement_bind_text (statement, 6, seat->done_at);
  return orderly_statement_run (statement, error)
         && orderly_sql_query_int (sql, "SELECT last_insert_rowid ()", &seat->number, error);
}

static OrderlyStatement *
prepare_for_seat (OrderlySql *sql, const char *text, int seat, const char *value, GError **error)
{
  OrderlyStatement *statement = orderly_sql_prepare (sql, text, error);

  if (statement == NULL)
    return NULL;
  sqlite3_bind_int (statement, 1, seat);
  orderly_statement_bind_text (statement, 2, value);
  return statement;
}

gboolean
orderly_seating_write_done (OrderlySql *sql, int seat, const char *moment, GError **error)
{
  OrderlyStatement *statement =
      prepare_for_seat (sql, "UPDATE seat SET done_at = ?2 WHERE number = ?1", seat, moment, error);

  return statement != NULL && orderly_statement_run (statement, error);
}

gboolean
orderly_seating_delete (OrderlySql *sql, int seat, GError **error)
{
  return orderly_sql_run (sql, "DELETE FROM seat_request WHERE seat = ?", seat, error)
         && orderly_sql_run (sql, "DELETE FROM seat WHERE number = ?", seat, error);
}

gboolean
orderly_seating_find_receipt (OrderlySql *sql, int seat, const char *id, OrderlyReceipt **receipt,
                              GError **error)
{
  GError *failure = NULL;
  g_autoptr (OrderlyStatement) row = prepare_for_seat (
      sql, "SELECT verdict, text FROM seat_request WHERE seat = ? AND id = ?", seat, id, &failure);

  /* Whatever the verdict was, the request has had its turn. */
  if (failure == NULL && orderly_statement_next (row, &failure))
    *receipt = orderly_receipt_new (MAX (0, get_choice (row, 0, orderly_verdicts)),
                                    orderly_statement_get_text (row, 1));
  return orderly_sql_pass_on (failure, error);
}

gboolean
orderly_seating_write_receipt (OrderlySql *sql, int seat, const char *id,
                               const OrderlyReceipt *receipt, GError **error)
{
  OrderlyStatement *statement =
      prepare_for_seat (sql, "INSERT INTO seat_request VALUES (?, ?, ?, ?)", seat, id, error);

  if (statement == NULL)
    return FALSE;
  orderly_statement_bind_text (statement, 3, orderly_verdicts[receipt->verdict].id);
  orderly_statement_bind_text (statement, 4, receipt->text);
  return orderly_statement_run (statement, error);
}

static void
add_held (GPtrArray *messages, OrderlyStatement *row)
{
  OrderlyHeldMessage message = { orderly_statement_get_int (row, 0),
                                 orderly_statement_get_int (row, 1),
                                 copy_text (row, 2),
                                 copy_text (row, 3),
                                 copy_text (row, 4),
                                 copy_text (row, 5) };

  g_ptr_array_add (messages, g_memdup2 (&message, sizeof message));
  if (message.command == NULL || message.ends == NULL)
    g_ptr_array_remove_index (messages, messages->len - 1);
}

GPtrArray *
orderly_seating_read_held (OrderlySql *sql, GError **error)
{
  GError *failure = NULL;
  g_autoptr (GPtrArray) messages =
      g_ptr_array_new_with_free_func ((GDestroyNotify)orderly_held_message_free);
  g_autoptr (OrderlyStatement) rows =
      orderly_sql_prepare (sql, "SELECT * FROM seat_message ORDER BY number", &failure);

  while (failure == NULL && orderly_statement_next (rows, &failure))
    add_held (messages, rows);
  return orderly_sql_pass_on (failure, error) ? g_steal_pointer (&messages) : NULL;
}

gboolean
orderly_seating_write_held (OrderlySql *sql, const OrderlyHeldMessage *message, GError **error)
{
  OrderlyStatement *statement = orderly_sql_prepare (
      sql, "INSERT OR REPLACE INTO seat_message VALUES (nullif (?, 0), ?, ?, ?, ?, ?)", error);

  if (statement == NULL
      || (message->number == 0
          && !orderly_sql_run (sql, "DELETE FROM seat_message WHERE seat = ? AND refusal NOTNULL",
                               message->seat, error)))
    return FALSE;
  sqlite3_bind_int (statement, 1, message->number);
  sqlite3_bind_int (statement, 2, message->seat);
  orderly_statement_bind_text (statement, 3, message->command);
  orderly_statement_bind_text (statement, 4, message->ends);
  orderly_statement_bind_text (statement, 5, message->text);
  orderly_statement_bind_text (statement, 6, message->refusal);
  return orderly_statement_run (statement, error);
}

gboolean
orderly_seating_delete_held (OrderlySql *sql, int number, GError **error)
{
  return orderly_sql_run (sql, "DELETE FROM seat_message WHERE number = ?", number, error);
}
