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

void
orderly_seating_copy (OrderlySql *from, OrderlySql *to)
{
  orderly_sql_copy_rows (from, to, "seat", "TRUE", NULL, NULL);
  orderly_sql_copy_rows (from, to, "seat_request", "TRUE", NULL, NULL);
  orderly_sql_copy_rows (from, to, "seat_message", "TRUE", NULL, NULL);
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
      sql, "SELECT * FROM seat WHERE digest IS " SEAT_DIGEST " ORDER BY number", NULL, &failure);

  while (failure == NULL && orderly_statement_next (rows, &failure))
    add_seat (seats, rows);
  return orderly_sql_pass_on (failure, error) ? g_steal_pointer (&seats) : NULL;
}

gboolean
orderly_seating_write (OrderlySql *sql, OrderlySeat *seat, GError **error)
{
  return orderly_sql_run (sql,
                          "INSERT OR REPLACE INTO seat "
                          "VALUES (nullif (?1, 0), ?2, ?3, ?4, ?5, ?6, digest (?2, ?3, ?4, ?5))",
                          SQL_VALUES (SQL_INTEGER (seat->number),
                                      SQL_TEXT (orderly_seat_roles[seat->role].id),
                                      SQL_TEXT (seat->side), SQL_TEXT (seat->name),
                                      SQL_TEXT (seat->key), SQL_TEXT (seat->done_at)),
                          error)
         && orderly_sql_query_int (sql, "SELECT last_insert_rowid ()", &seat->number, error);
}

gboolean
orderly_seating_write_done (OrderlySql *sql, int seat, const char *moment, GError **error)
{
  return orderly_sql_run (sql, "UPDATE seat SET done_at = ? WHERE number = ?",
                          SQL_VALUES (SQL_TEXT (moment), SQL_INTEGER (seat)), error);
}

gboolean
orderly_seating_delete (OrderlySql *sql, int seat, GError **error)
{
  return orderly_sql_run (sql, "DELETE FROM seat_request WHERE seat = ?",
                          SQL_VALUES (SQL_INTEGER (seat)), error)
         && orderly_sql_run (sql, "DELETE FROM seat WHERE number = ?",
                             SQL_VALUES (SQL_INTEGER (seat)), error);
}

gboolean
orderly_seating_find_receipt (OrderlySql *sql, int seat, const char *id, OrderlyReceipt **receipt,
                              GError **error)
{
  GError *failure = NULL;
  g_autoptr (OrderlyStatement) row =
      orderly_sql_prepare (sql, "SELECT verdict, text FROM seat_request WHERE seat = ? AND id = ?",
                           SQL_VALUES (SQL_INTEGER (seat), SQL_TEXT (id)), &failure);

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
  return orderly_sql_run (sql, "INSERT INTO seat_request VALUES (?, ?, ?, ?)",
                          SQL_VALUES (SQL_INTEGER (seat), SQL_TEXT (id),
                                      SQL_TEXT (orderly_verdicts[receipt->verdict].id),
                                      SQL_TEXT (receipt->text)),
                          error);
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
      orderly_sql_prepare (sql, "SELECT * FROM seat_message ORDER BY number", NULL, &failure);

  while (failure == NULL && orderly_statement_next (rows, &failure))
    add_held (messages, rows);
  return orderly_sql_pass_on (failure, error) ? g_steal_pointer (&messages) : NULL;
}

gboolean
orderly_seating_write_held (OrderlySql *sql, const OrderlyHeldMessage *message, GError **error)
{
  if (message->number == 0
      && !orderly_sql_run (sql, "DELETE FROM seat_message WHERE seat = ? AND refusal NOTNULL",
                           SQL_VALUES (SQL_INTEGER (message->seat)), error))
    return FALSE;
  return orderly_sql_run (
      sql, "INSERT OR REPLACE INTO seat_message VALUES (nullif (?, 0), ?, ?, ?, ?, ?)",
      SQL_VALUES (SQL_INTEGER (message->number), SQL_INTEGER (message->seat),
                  SQL_TEXT (message->command), SQL_TEXT (message->ends), SQL_TEXT (message->text),
                  SQL_TEXT (message->refusal)),
      error);
}

gboolean
orderly_seating_delete_held (OrderlySql *sql, int number, GError **error)
{
  return orderly_sql_run (sql, "DELETE FROM seat_message WHERE number = ?",
                          SQL_VALUES (SQL_INTEGER (number)), error);
}
