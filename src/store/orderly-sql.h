/* A thin layer over SQLite that turns its failures into GErrors for people. */

#pragma once

#include <glib.h>
#include <sqlite3.h>

/* In bytes. SQLite takes 512, with “-journal” after it. */
#define ORDERLY_LONGEST_PATH 500

typedef struct OrderlySql OrderlySql;

/* A prepared statement on loan from the connection, which keeps it for next time. */
typedef sqlite3_stmt OrderlyStatement;

void orderly_statement_release (OrderlyStatement *statement);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyStatement, orderly_statement_release)

OrderlySql *orderly_sql_open (const char *path, GError **error);
OrderlySql *orderly_sql_new_in_memory (GError **error);
OrderlySql *orderly_sql_copy_to_memory (OrderlySql *sql, GError **error);
GBytes *orderly_sql_serialize (OrderlySql *sql);
void orderly_sql_close (OrderlySql *sql);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlySql, orderly_sql_close)

const char *orderly_sql_get_path (OrderlySql *sql);
gboolean orderly_sql_is_read_only (OrderlySql *sql);
gboolean orderly_sql_enforce_keys (OrderlySql *sql, gboolean is_on);

gboolean orderly_sql_execute (OrderlySql *sql, const char *script, GError **error);
OrderlyStatement *orderly_sql_prepare (OrderlySql *sql, const char *text, GError **error);
gboolean orderly_sql_run (OrderlySql *sql, const char *text, int parameter, GError **error);
gboolean orderly_sql_query_int (OrderlySql *sql, const char *text, int *result, GError **error);
char *orderly_sql_query_text (OrderlySql *sql, const char *text, GError **error);
gboolean orderly_sql_check_pages (OrderlySql *sql, GError **error);
void orderly_sql_roll_back (OrderlySql *sql);

void orderly_statement_bind_text (OrderlyStatement *statement, int index, const char *text);
const char *orderly_statement_get_text (OrderlyStatement *statement, int column);
int orderly_statement_get_int (OrderlyStatement *statement, int column);
gboolean orderly_statement_run (OrderlyStatement *statement, GError **error);
gboolean orderly_statement_next (OrderlyStatement *statement, GError **error);

/* Sets an ORDERLY_ERROR_DAMAGED and returns FALSE. */
gboolean orderly_sql_damaged (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
gboolean orderly_sql_pass_on (GError *failure, GError **error);
gboolean orderly_sql_blame_file (GError *fault, GError **error);
