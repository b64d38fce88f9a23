#include "orderly-sql.h"

#include "orderly-digest.h"
#include "orderly-error.h"
#include "orderly-path.h"

#include <errno.h>
#include <glib/gi18n.h>

#define BUSY_TIMEOUT_MS 10000
#define OPCODES_PER_CHECK 20000

struct OrderlySql
{
  sqlite3 *db;
  GHashTable *statements; /* by their text, or a name */
};

gboolean
orderly_sql_damaged (GError **error, const char *format, ...)
{
  g_autofree char *cause = NULL;
  va_list arguments;

  va_start (arguments, format);
  cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_DAMAGED, _ ("The game is damaged: %s"), cause);
  return FALSE;
}

gboolean
orderly_sql_pass_on (GError *failure, GError **error)
{
  if (failure != NULL)
    g_propagate_error (error, failure);
  return failure == NULL;
}

gboolean
orderly_sql_blame_file (GError *fault, GError **error)
{
  g_autoptr (GError) cause = fault;

  return cause == NULL || orderly_sql_damaged (error, "%s", cause->message);
}

/* SQLite's words may quote the damage itself. */
static gboolean
report_damage (const char *words, GError **error)
{
  g_autofree char *cause = g_utf8_make_valid (words, -1);

  return orderly_sql_damaged (error, "%s", g_strdelimit (cause, "\n", ' '));
}

/* After a failed commit, only the file itself remembers what the system said. */
static const char *
find_cause (sqlite3 *db)
{
  int cause = sqlite3_system_errno (db);

  if (sqlite3_errcode (db) != SQLITE_IOERR)
    return cause != 0 ? g_strerror (cause) : sqlite3_errmsg (db);
  if (cause == 0)
    sqlite3_file_control (db, "main", SQLITE_FCNTL_LAST_ERRNO, &cause);
  return cause != 0 ? g_strerror (cause) : _ ("The disk could not be read or written");
}

static gboolean
fail (sqlite3 *db, GError **error)
{
  switch (sqlite3_errcode (db))
    {
    case SQLITE_NOTADB:
      g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_NOT_A_GAME,
                   _ ("This is not an Orderly game"));
      break;
    /* Our own statements can fail in these ways only if the file is not as we left it. */
    case SQLITE_CORRUPT:
    case SQLITE_ERROR:
    case SQLITE_CONSTRAINT:
      return report_damage (sqlite3_errmsg (db), error);
    case SQLITE_INTERRUPT:
      return orderly_reject (error, _ ("Cancelled. Nothing has changed"));
    case SQLITE_BUSY:
      g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_FILE,
                   _ ("Another program is keeping the game locked"));
      break;
    case SQLITE_READONLY:
      g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_FILE,
                   _ ("The game cannot be changed, because its file is read-only, or has been "
                      "moved or deleted"));
      break;
    case SQLITE_FULL:
      g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_FILE, _ ("The disk is full"));
      break;
    default:
      g_set_error_literal (error, ORDERLY_ERROR, ORDERLY_ERROR_FILE, find_cause (db));
    }
  return FALSE;
}

static void
finalize_statement (sqlite3_stmt *statement)
{
  sqlite3_finalize (statement);
}

static int
is_cancelled (void *cancellable)
{
  return g_cancellable_is_cancelled (cancellable);
}

void
orderly_sql_set_cancellable (OrderlySql *sql, GCancellable *cancellable)
{
  sqlite3_progress_handler (sql->db, OPCODES_PER_CHECK, is_cancelled, cancellable);
}

void
orderly_sql_set_lock_wait (OrderlySql *sql, int milliseconds)
{
  sqlite3_busy_timeout (sql->db, milliseconds);
}

static OrderlySql *
connect_to (const char *name, GError **error)
{
  OrderlySql *sql = g_new0 (OrderlySql, 1);

  sql->statements =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify)finalize_statement);
  if (sqlite3_open_v2 (name, &sql->db, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL)
      != SQLITE_OK)
    {
      fail (sql->db, error);
      orderly_sql_close (sql);
      return NULL;
    }

  sqlite3_busy_timeout (sql->db, BUSY_TIMEOUT_MS);
  /* Or a damaged page might pass off other bytes as one of its rows. */
  sqlite3_exec (sql->db, "PRAGMA cell_size_check = ON", NULL, NULL, NULL);
  sqlite3_create_function (sql->db, "digest", -1, SQLITE_UTF8 | SQLITE_DETERMINISTIC, NULL,
                           orderly_digest_arguments, NULL, NULL);
  /* A game may have come from anywhere, and has no business running SQL of its own. A quoted name
   * that is no column must be an error, and not a string. */
  sqlite3_db_config (sql->db, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
  sqlite3_db_config (sql->db, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
  sqlite3_db_config (sql->db, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
  sqlite3_db_config (sql->db, SQLITE_DBCONFIG_DQS_DML, 0, NULL);
  return sql;
}

OrderlySql *
orderly_sql_open (const char *path, GError **error)
{
  /* SQLite gives a meaning to some relative names, such as :memory: and file:… */
  g_autofree char *absolute = orderly_path_make_absolute (path);
  OrderlySql *sql = NULL;

  if (strlen (absolute) > ORDERLY_LONGEST_PATH)
    g_set_error_literal (error, ORDERLY_ERROR, ORDERLY_ERROR_FILE, g_strerror (ENAMETOOLONG));
  else
    sql = connect_to (absolute, error);
  if (sql != NULL)
    orderly_sql_enforce_keys (sql, TRUE);
  return sql;
}

gboolean
orderly_sql_enforce_keys (OrderlySql *sql, gboolean is_on)
{
  int was_on = FALSE;

  sqlite3_db_config (sql->db, SQLITE_DBCONFIG_ENABLE_FKEY, -1, &was_on);
  sqlite3_db_config (sql->db, SQLITE_DBCONFIG_ENABLE_FKEY, is_on, NULL);
  return was_on;
}

OrderlySql *
orderly_sql_new_in_memory (GError **error)
{
  return connect_to (":memory:", error);
}

gboolean
orderly_sql_copy (OrderlySql *from, OrderlySql *to, GError **error)
{
  sqlite3_backup *backup = sqlite3_backup_init (to->db, "main", from->db, "main");

  if (backup != NULL)
    sqlite3_backup_step (backup, -1);
  return (backup != NULL && sqlite3_backup_finish (backup) == SQLITE_OK) || fail (to->db, error);
}

static unsigned int
get_data_version (OrderlySql *sql)
{
  unsigned int version = 0;

  sqlite3_file_control (sql->db, "main", SQLITE_FCNTL_DATA_VERSION, &version);
  return version;
}

/* A step of no pages takes the lock, and with that SQLite sees what others have written. */
gboolean
orderly_sql_overwrite (OrderlySql *from, OrderlySql *to, GError **error)
{
  unsigned int version = get_data_version (to);
  sqlite3_backup *backup = sqlite3_backup_init (to->db, "main", from->db, "main");
  gboolean is_locked = backup != NULL && sqlite3_backup_step (backup, 0) == SQLITE_OK;
  gboolean is_unchanged = get_data_version (to) == version;

  if (is_locked && is_unchanged)
    sqlite3_backup_step (backup, -1);
  if (backup == NULL || sqlite3_backup_finish (backup) != SQLITE_OK)
    return fail (to->db, error);
  return is_unchanged || orderly_reject (error, _ ("Another program has changed the game"));
}

OrderlySql *
orderly_sql_copy_to_memory (OrderlySql *sql, GError **error)
{
  g_autoptr (OrderlySql) copy = orderly_sql_new_in_memory (error);

  return copy != NULL && orderly_sql_copy (sql, copy, error) ? g_steal_pointer (&copy) : NULL;
}

GBytes *
orderly_sql_serialize (OrderlySql *sql)
{
  sqlite3_int64 size = 0;
  unsigned char *data = sqlite3_serialize (sql->db, "main", &size, 0);

  return data != NULL ? g_bytes_new_with_free_func (data, (gsize)size, sqlite3_free, data) : NULL;
}

void
orderly_sql_close (OrderlySql *sql)
{
  g_hash_table_unref (sql->statements);
  sqlite3_close (sql->db);
  g_free (sql);
}

const char *
orderly_sql_get_path (OrderlySql *sql)
{
  return sqlite3_db_filename (sql->db, "main");
}

gboolean
orderly_sql_writes_file (OrderlySql *sql)
{
  return sqlite3_db_readonly (sql->db, "main") == 0 && *orderly_sql_get_path (sql) != '\0';
}

gboolean
orderly_sql_has_column (OrderlySql *sql, const char *table, const char *column)
{
  return sqlite3_table_column_metadata (sql->db, "main", table, column, NULL, NULL, NULL, NULL,
                                        NULL)
         == SQLITE_OK;
}

gboolean
orderly_sql_execute (OrderlySql *sql, const char *script, GError **error)
{
  return sqlite3_exec (sql->db, script, NULL, NULL, NULL) == SQLITE_OK || fail (sql->db, error);
}

void
orderly_sql_roll_back (OrderlySql *sql)
{
  if (!sqlite3_get_autocommit (sql->db))
    orderly_sql_execute (sql, "ROLLBACK", NULL);
}

OrderlyStatement *
orderly_sql_recall (OrderlySql *sql, const char *name)
{
  return g_hash_table_lookup (sql->statements, name);
}

OrderlyStatement *
orderly_sql_prepare_as (OrderlySql *sql, const char *name, const char *text, GError **error)
{
  sqlite3_stmt *statement = orderly_sql_recall (sql, name);

  if (statement != NULL)
    return statement;

  if (sqlite3_prepare_v3 (sql->db, text, -1, SQLITE_PREPARE_PERSISTENT, &statement, NULL)
      == SQLITE_OK)
    g_hash_table_insert (sql->statements, g_strdup (name), statement);
  else
    fail (sql->db, error);
  return statement;
}

OrderlyStatement *
orderly_sql_prepare (OrderlySql *sql, const char *text, const OrderlySqlValue *values,
                     GError **error)
{
  OrderlyStatement *statement = orderly_sql_prepare_as (sql, text, text, error);

  for (int i = 0; statement != NULL && values != NULL && values[i].type != 0; i++)
    if (values[i].type == SQLITE_TEXT)
      sqlite3_bind_text (statement, i + 1, values[i].text, -1, SQLITE_STATIC);
    else if (values[i].type == SQLITE_FLOAT)
      sqlite3_bind_double (statement, i + 1, values[i].real);
    else
      sqlite3_bind_int64 (statement, i + 1, values[i].integer);
  return statement;
}

void
orderly_statement_release (OrderlyStatement *statement)
{
  sqlite3_reset (statement);
  sqlite3_clear_bindings (statement);
}

gboolean
orderly_statement_next (OrderlyStatement *statement, GError **error)
{
  int result = sqlite3_step (statement);

  if (result != SQLITE_ROW && result != SQLITE_DONE)
    fail (sqlite3_db_handle (statement), error);
  return result == SQLITE_ROW;
}

gboolean
orderly_statement_run (OrderlyStatement *statement, GError **error)
{
  gboolean is_done =
      sqlite3_step (statement) == SQLITE_DONE || fail (sqlite3_db_handle (statement), error);

  orderly_statement_release (statement);
  return is_done;
}

gboolean
orderly_sql_run (OrderlySql *sql, const char *text, const OrderlySqlValue *values, GError **error)
{
  OrderlyStatement *statement = orderly_sql_prepare (sql, text, values, error);

  return statement != NULL && orderly_statement_run (statement, error);
}

gboolean
orderly_sql_copy_rows (OrderlySql *from, OrderlySql *to, const char *table, const char *condition,
                       const OrderlySqlValue *values, GError **error)
{
  GError *failure = NULL;
  g_autofree char *query = g_strdup_printf ("SELECT * FROM %s WHERE %s", table, condition);
  g_autoptr (OrderlyStatement) rows = orderly_sql_prepare (from, query, values, &failure);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GError) refusal = NULL;
  OrderlyStatement *insert = NULL;

  g_string_printf (text, "INSERT INTO %s VALUES (?", table);
  for (int i = 1; i < sqlite3_column_count (rows); i++)
    g_string_append (text, ", ?");
  if (rows != NULL)
    insert = orderly_sql_prepare (to, g_string_append (text, ")")->str, NULL, &failure);
  while (failure == NULL && orderly_statement_next (rows, &failure))
    {
      for (int i = 0; i < sqlite3_column_count (rows); i++)
        sqlite3_bind_value (insert, i + 1, sqlite3_column_value (rows, i));
      orderly_statement_run (insert, refusal == NULL ? &refusal : NULL);
    }
  return orderly_sql_pass_on (failure, error)
         && orderly_sql_pass_on (g_steal_pointer (&refusal), error);
}

gboolean
orderly_sql_query_int (OrderlySql *sql, const char *text, int *result, GError **error)
{
  g_autoptr (OrderlyStatement) statement = orderly_sql_prepare (sql, text, NULL, error);
  int outcome = 0;

  if (statement == NULL)
    return FALSE;

  outcome = sqlite3_step (statement);
  if (outcome == SQLITE_DONE)
    return orderly_sql_damaged (error, _ ("a row is missing"));
  if (outcome != SQLITE_ROW)
    return fail (sql->db, error);

  *result = orderly_statement_get_int (statement, 0);
  return TRUE;
}

char *
orderly_sql_query_text (OrderlySql *sql, const char *text, GError **error)
{
  GError *failure = NULL;
  g_autoptr (OrderlyStatement) statement = orderly_sql_prepare (sql, text, NULL, &failure);

  if (statement != NULL && orderly_statement_next (statement, &failure)
      && orderly_statement_get_text (statement, 0) != NULL)
    return g_strdup (orderly_statement_get_text (statement, 0));

  if (orderly_sql_pass_on (failure, error))
    orderly_sql_damaged (error, _ ("a row is missing"));
  return NULL;
}

gboolean
orderly_sql_check_pages (OrderlySql *sql, GError **error)
{
  g_autofree char *verdict = orderly_sql_query_text (sql, "PRAGMA integrity_check (1)", error);

  return verdict != NULL && (g_str_equal (verdict, "ok") || report_damage (verdict, error));
}

const char *
orderly_statement_get_text (OrderlyStatement *statement, int column)
{
  const char *text = (const char *)sqlite3_column_text (statement, column);

  return text != NULL && g_utf8_validate (text, -1, NULL) ? text : NULL;
}

int
orderly_statement_get_int (OrderlyStatement *statement, int column)
{
  sqlite3_int64 number = sqlite3_column_int64 (statement, column);

  return (int)CLAMP (number, -G_MAXINT + 1, G_MAXINT - 1);
}
