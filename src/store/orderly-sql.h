/* A thin layer over SQLite that turns its failures into GErrors for people. */

#pragma once

#include <gio/gio.h>
#include <sqlite3.h>

/* In bytes. SQLite takes 512, with “-journal” after it. */
#define ORDERLY_LONGEST_PATH 500

typedef struct OrderlySql OrderlySql;

/* A prepared statement borrowed from the connection, which keeps it for next time. */
typedef sqlite3_stmt OrderlyStatement;

/* For one of a statement's parameters. Text may be NULL, and is borrowed until the statement is
 * given back. */
typedef struct
{
  int type; /* SQLite's */
  gint64 integer;
  double real;
  const char *text;
} OrderlySqlValue;

#define SQL_INTEGER(value) ((OrderlySqlValue){ SQLITE_INTEGER, .integer = (value) })
#define SQL_REAL(value) ((OrderlySqlValue){ SQLITE_FLOAT, .real = (value) })
#define SQL_TEXT(value) ((OrderlySqlValue){ SQLITE_TEXT, .text = (value) })
/* Those for its first parameters, in order. NULL stands for none. */
#define SQL_VALUES(...) ((const OrderlySqlValue[]){ __VA_ARGS__, { 0 } })

void orderly_statement_release (OrderlyStatement *statement);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyStatement, orderly_statement_release)

/* Opens a file that exists, and writes nothing to it. Close this, and the next two, with
 * orderly_sql_close(). Each has the SQL function digest(). */
OrderlySql *orderly_sql_open (const char *path, GError **error);
/* It does not enforce foreign keys, which would make filling it take quadratic time. Free the
 * result with orderly_sql_close(). */
OrderlySql *orderly_sql_new_in_memory (GError **error);
/* Free the result with orderly_sql_close(). */
OrderlySql *orderly_sql_copy_to_memory (OrderlySql *sql, GError **error);

void orderly_sql_close (OrderlySql *sql);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlySql, orderly_sql_close)

/* Replaces all that @to holds, in one transaction of its own. */
gboolean orderly_sql_copy (OrderlySql *from, OrderlySql *to, GError **error);
/* Likewise, unless another program has written to @to since it was last read. */
gboolean orderly_sql_overwrite (OrderlySql *from, OrderlySql *to, GError **error);
/* A database in memory as the contents of a file, to unref; or NULL if there is no room. */
GBytes *orderly_sql_serialize (OrderlySql *sql);

/* Statements fail once @cancellable, which may be NULL, is cancelled. The caller keeps it alive. */
void orderly_sql_set_cancellable (OrderlySql *sql, GCancellable *cancellable);
/* How long a statement waits for another program's lock. */
void orderly_sql_set_lock_wait (OrderlySql *sql, int milliseconds);

/* With any symbolic links followed. */
const char *orderly_sql_get_path (OrderlySql *sql);
/* FALSE if it was opened read-only, or is in memory. */
gboolean orderly_sql_writes_file (OrderlySql *sql);
/* With no @column, whether it has the table. */
gboolean orderly_sql_has_column (OrderlySql *sql, const char *table, const char *column);
/* Unlike the pragma, this works within a transaction. Returns whether they were enforced before. */
gboolean orderly_sql_enforce_keys (OrderlySql *sql, gboolean is_on);

gboolean orderly_sql_execute (OrderlySql *sql, const char *script, GError **error);
/* Give it back with orderly_statement_run() or orderly_statement_release(). */
OrderlyStatement *orderly_sql_prepare (OrderlySql *sql, const char *text,
                                       const OrderlySqlValue *values, GError **error);
/* The same for a text that is slow to write: it can be recalled by @name from then on. */
OrderlyStatement *orderly_sql_prepare_as (OrderlySql *sql, const char *name, const char *text,
                                          GError **error);
OrderlyStatement *orderly_sql_recall (OrderlySql *sql, const char *name);
/* For a statement that gives no rows. */
gboolean orderly_sql_run (OrderlySql *sql, const char *text, const OrderlySqlValue *values,
                          GError **error);
/* Adds the rows of @table that meet @condition to its namesake in @to, which has the same columns.
 * If that refuses a row, the call fails, but the rest are copied first. */
gboolean orderly_sql_copy_rows (OrderlySql *from, OrderlySql *to, const char *table,
                                const char *condition, const OrderlySqlValue *values,
                                GError **error);
/* These give the first column of the first row. To have no row is damage. Free the text. */
gboolean orderly_sql_query_int (OrderlySql *sql, const char *text, int *result, GError **error);
char *orderly_sql_query_text (OrderlySql *sql, const char *text, GError **error);
/* Reads the whole database. */
gboolean orderly_sql_check_pages (OrderlySql *sql, GError **error);
/* Ends the transaction, if there still is one. */
void orderly_sql_roll_back (OrderlySql *sql);

/* Good until the next row. NULL for a null, and for bytes that are not text. */
const char *orderly_statement_get_text (OrderlyStatement *statement, int column);
/* A number that is too large stays too large, where SQLite would wrap it round. */
int orderly_statement_get_int (OrderlyStatement *statement, int column);
/* For a statement that gives no rows. It is left ready for new bindings. */
gboolean orderly_statement_run (OrderlyStatement *statement, GError **error);
/* Returns FALSE after the last row, and also on an error, so @error must not be NULL. */
gboolean orderly_statement_next (OrderlyStatement *statement, GError **error);

/* Sets an ORDERLY_ERROR_DAMAGED and returns FALSE. */
gboolean orderly_sql_damaged (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Takes @failure, and returns whether there was none. */
gboolean orderly_sql_pass_on (GError *failure, GError **error);
/* Likewise, where @fault is the cause of damage. */
gboolean orderly_sql_blame_file (GError *fault, GError **error);
