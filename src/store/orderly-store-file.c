/* Opening a game's file, and noticing what has been done to it since. */

#include "orderly-backups.h"
#include "orderly-path.h"
#include "orderly-store-private.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <unistd.h>

/* With a write-ahead log, a game copied while it was open would lack its latest steps. The game
 * itself is in memory, so a larger cache would only fill with old pages of the journal. */
#define SETTINGS                                                                                   \
  "PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; PRAGMA cell_size_check = ON; "        \
  "PRAGMA cache_size = 64; PRAGMA cache_spill = OFF"

/* Whether it claims to be a game that this Orderly can open. Nothing more is read. */
gboolean
orderly_store_identify (const char *path, GError **error)
{
  g_autoptr (OrderlySql) sql = orderly_sql_open (path, error);
  int format = 0;

  return sql != NULL
         && orderly_format_read (sql, orderly_format_get_latest (orderly_migrations), &format,
                                 error);
}

/* SQLite reads the missing end of a page as zeros, and may see nothing wrong. */
static gboolean
check_length (OrderlySql *sql, const char *path, GStatBuf *status, GError **error)
{
  int page_size = 0;

  if (!orderly_sql_query_int (sql, "PRAGMA page_size", &page_size, error))
    return FALSE;
  if (g_stat (path, status) == 0)
    return status->st_size % page_size == 0
           || orderly_sql_damaged (error, _ ("its end is missing"));
  g_set_error_literal (error, ORDERLY_ERROR, ORDERLY_ERROR_FILE, g_strerror (errno));
  return FALSE;
}

/* Returns the id of the game's rules. The store is changed only if all is well, and nothing is
 * written to a file that is not a game in a format that we know. */
static char *
connect_to_file (OrderlyStore *store, int *format, GError **error)
{
  g_autoptr (OrderlySql) sql = orderly_sql_open (store->path, error);
  g_autofree char *rules = NULL;
  GStatBuf status;

  /* The transaction holds the lock that keeps the length still. */
  if (sql != NULL && orderly_sql_execute (sql, "BEGIN", error)
      && orderly_format_read (sql, store->format, format, error)
      && check_length (sql, store->path, &status, error))
    rules = orderly_sql_query_text (sql, "SELECT rules FROM game", error);
  if (rules == NULL || !orderly_sql_execute (sql, "ROLLBACK; " SETTINGS, error))
    return NULL;

  g_clear_pointer (&store->sql, orderly_sql_close);
  store->sql = g_steal_pointer (&sql);
  store->status = status;
  store->has_loaded = FALSE;
  return g_steal_pointer (&rules);
}

static gboolean
run_migrations (OrderlyStore *store, const OrderlyMigration *migrations, GError **error)
{
  int format = 0;

  /* Another program may have got there first. */
  if (!orderly_format_read (store->sql, store->format, &format, error))
    return FALSE;
  if (format == store->format)
    return TRUE;

  if (!orderly_backups_keep_format (store->path, format, error))
    return FALSE;
  for (; format < store->format; format++)
    if (!migrations[format - 1](store->sql, store->rules->id, error))
      return FALSE;
  return orderly_format_write (store->sql, format, error) && orderly_store_check (store, error);
}

/* All or nothing. Foreign keys are checked at the end, so that a table can be built anew. */
static gboolean
migrate (OrderlyStore *store, const OrderlyMigration *migrations, GError **error)
{
  if (orderly_store_check_file (store, TRUE, error)
      && orderly_sql_execute (store->sql, "PRAGMA foreign_keys = OFF; BEGIN IMMEDIATE", error)
      && run_migrations (store, migrations, error)
      && orderly_sql_execute (store->sql, "COMMIT; PRAGMA foreign_keys = ON", error))
    return TRUE;

  g_prefix_error (error, "%s",
                  _ ("The game is in an older format, and could not be brought up to date: "));
  return FALSE;
}

OrderlyStore *
orderly_store_open (const char *path, OrderlyRulesFinder find_rules,
                    const OrderlyMigration *migrations, GError **error)
{
  g_autoptr (OrderlyStore) store = g_new0 (OrderlyStore, 1);
  g_autofree char *rules = NULL;
  int format = 0;

  store->path = orderly_path_make_absolute (path);
  store->format = orderly_format_get_latest (migrations);
  rules = connect_to_file (store, &format, error);
  store->rules = rules != NULL ? find_rules (rules, error) : NULL;
  if (store->rules == NULL || (format < store->format && !migrate (store, migrations, error)))
    return NULL;
  return g_steal_pointer (&store);
}

static gboolean
is_same_file (const GStatBuf *a, const GStatBuf *b)
{
  return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static gboolean
is_untouched (const GStatBuf *a, const GStatBuf *b)
{
  return a->st_size == b->st_size && a->st_mode == b->st_mode
         && a->st_mtim.tv_sec == b->st_mtim.tv_sec && a->st_mtim.tv_nsec == b->st_mtim.tv_nsec;
}

/* A file that is marked read-only is so even for root, and SQLite needs to write beside it too. */
static OrderlyFileState
read_state (const OrderlyStore *store, GStatBuf *status)
{
  g_autofree char *folder = g_path_get_dirname (orderly_sql_get_path (store->sql));

  if (g_stat (store->path, status) != 0)
    return ORDERLY_FILE_REMOVED;
  if (!is_same_file (status, &store->status))
    return ORDERLY_FILE_REPLACED;
  if ((status->st_mode & 0222) == 0 || g_access (store->path, W_OK) != 0
      || g_access (folder, W_OK) != 0)
    return ORDERLY_FILE_READ_ONLY;
  return ORDERLY_FILE_WRITABLE;
}

OrderlyFileState
orderly_store_get_file_state (const OrderlyStore *store)
{
  GStatBuf status;

  return store->path != NULL ? read_state (store, &status) : ORDERLY_FILE_WRITABLE;
}

static gboolean
refuse (OrderlyFileState state, GError **error)
{
  static const char *const reasons[] = {
    [ORDERLY_FILE_READ_ONLY] =
        N_ ("The game cannot be changed, because its file or its folder is read-only"),
    [ORDERLY_FILE_REMOVED] =
        N_ ("The game cannot be changed, because its file has been moved or deleted"),
    [ORDERLY_FILE_REPLACED] =
        N_ ("The game cannot be changed, because another file has taken the place of its own"),
  };

  g_set_error_literal (error, ORDERLY_ERROR, ORDERLY_ERROR_FILE, _ (reasons[state]));
  return FALSE;
}

/* SQLite would trust its cache after another game had been copied over the file, and stays
 * read-only once it is. */
static gboolean
reconnect (OrderlyStore *store, GError **error)
{
  int format = 0;
  g_autofree char *rules = connect_to_file (store, &format, error);

  return rules != NULL;
}

/* Comes before each transaction. A file that has lost its name can still be read. */
gboolean
orderly_store_check_file (OrderlyStore *store, gboolean will_write, GError **error)
{
  GStatBuf status;
  OrderlyFileState state = ORDERLY_FILE_WRITABLE;
  g_autofree char *rollback = NULL;

  if (store->path == NULL)
    return TRUE;

  state = read_state (store, &status);
  if (will_write && state != ORDERLY_FILE_WRITABLE)
    return refuse (state, error);
  if (state == ORDERLY_FILE_WRITABLE || state == ORDERLY_FILE_READ_ONLY)
    return (is_untouched (&status, &store->status)
            && !(will_write && orderly_sql_is_read_only (store->sql)))
           || reconnect (store, error);

  /* SQLite would take the rollback journal of the file that now has the name for its own. */
  rollback = g_strconcat (orderly_sql_get_path (store->sql), "-journal", NULL);
  return !g_file_test (rollback, G_FILE_TEST_EXISTS) || refuse (state, error);
}

/* Comes after each commit, so that it is not taken for someone else's doing. */
void
orderly_store_note_file (OrderlyStore *store)
{
  GStatBuf status;

  if (store->path != NULL && g_stat (store->path, &status) == 0
      && is_same_file (&status, &store->status))
    store->status = status;
}
