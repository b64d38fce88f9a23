#include "orderly-game-file.h"

#include "orderly-backups.h"
#include "orderly-error.h"
#include "orderly-path.h"
#include "orderly-rebuild.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

/* With a write-ahead log, a game copied while it was open would lack its latest steps. The game
 * itself is in memory, so a larger cache would only fill with old pages of the journal. */
#define SETTINGS                                                                                   \
  "PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; "                                     \
  "PRAGMA cache_size = 256; PRAGMA cache_spill = OFF"

struct OrderlyGameFile
{
  char *path;
  char *target; /* the same, with any symbolic links followed */
  OrderlyRulesFinder find_rules;
  const OrderlyRules *rules;
  OrderlySql *sql;
  GStatBuf status; /* as we last left it */
};

gboolean
orderly_game_file_identify (const char *path, GError **error)
{
  g_autoptr (OrderlySql) sql = orderly_sql_open (path, error);
  int format = 0;

  return sql != NULL && orderly_format_read (sql, &format, error);
}

char *
orderly_game_file_peek (const char *path, int *turn, gboolean *is_finished)
{
  g_autoptr (OrderlySql) sql = orderly_sql_open (path, NULL);
  int format = 0;

  *is_finished = FALSE;
  if (sql == NULL || !orderly_format_read (sql, &format, NULL)
      || !orderly_sql_query_int (sql, "SELECT turn FROM scenario", turn, NULL))
    return NULL;
  if (orderly_sql_has_column (sql, "scenario", "finished"))
    orderly_sql_query_int (sql, "SELECT finished FROM scenario", is_finished, NULL);
  return orderly_sql_query_text (sql, "SELECT title FROM scenario", NULL);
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
static gboolean
may_write (const OrderlyGameFile *file, const GStatBuf *status)
{
  g_autofree char *folder = g_path_get_dirname (file->target);

  return (status->st_mode & 0222) != 0 && g_access (file->path, W_OK) == 0
         && g_access (folder, W_OK) == 0;
}

static OrderlyFileState
read_state (const OrderlyGameFile *file, GStatBuf *status)
{
  if (g_stat (file->path, status) != 0)
    return ORDERLY_FILE_REMOVED;
  if (!is_same_file (status, &file->status))
    return ORDERLY_FILE_REPLACED;
  return may_write (file, status) ? ORDERLY_FILE_WRITABLE : ORDERLY_FILE_READ_ONLY;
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

/* All or nothing. The lock outlasts its transaction, since SQLite copies only outside one, and is
 * held until the connection is closed. */
static gboolean
migrate (const OrderlyGameFile *file, GError **error)
{
  g_autoptr (OrderlySql) sql = orderly_sql_open (file->path, error);
  g_autoptr (OrderlySql) old = NULL;
  g_autoptr (OrderlySql) rebuilt = NULL;
  int format = 0;

  if (sql == NULL
      || !orderly_sql_execute (
          sql, SETTINGS "; BEGIN EXCLUSIVE; PRAGMA locking_mode = EXCLUSIVE; COMMIT", error)
      || !orderly_format_read (sql, &format, error))
    return FALSE;
  /* Another program may have got there first. */
  if (format == ORDERLY_FORMAT)
    return TRUE;

  old = orderly_sql_copy_to_memory (sql, error);
  rebuilt = old != NULL ? orderly_rebuild (old, file->rules, format, error) : NULL;
  return rebuilt != NULL && orderly_backups_keep_format (file->path, old, format, error)
         && orderly_sql_copy (rebuilt, sql, error);
}

/* Nothing is written to a file that is not a game in a format that we know. */
static OrderlySql *
open_as_it_is (OrderlyGameFile *file, int *format, GStatBuf *status, GError **error)
{
  g_autoptr (OrderlySql) sql = orderly_sql_open (file->path, error);
  const OrderlyRules *rules = NULL;

  /* The transaction holds the lock that keeps the length still. */
  if (sql != NULL && orderly_sql_execute (sql, "BEGIN", error)
      && orderly_format_read (sql, format, error) && check_length (sql, file->path, status, error))
    rules = orderly_format_read_rules (sql, file->find_rules, format, error);
  if (rules == NULL || !orderly_sql_execute (sql, "ROLLBACK; " SETTINGS, error))
    return NULL;

  if (file->rules != NULL && file->rules != rules)
    {
      g_set_error_literal (error, ORDERLY_ERROR, ORDERLY_ERROR_FILE,
                           _ ("The file now holds another game"));
      return NULL;
    }
  file->rules = rules;
  g_free (file->target);
  file->target = g_strdup (orderly_sql_get_path (sql));
  return g_steal_pointer (&sql);
}

static OrderlySql *
open_older (OrderlyGameFile *file, OrderlySql *old, int format, GStatBuf *status, GError **error)
{
  g_autoptr (OrderlySql) copy = NULL;
  OrderlySql *sql = NULL;

  if (!may_write (file, status))
    {
      copy = orderly_sql_copy_to_memory (old, error);
      sql = copy != NULL ? orderly_rebuild (copy, file->rules, format, error) : NULL;
    }
  else if (migrate (file, error))
    sql = open_as_it_is (file, &format, status, error);

  if (sql == NULL)
    g_prefix_error (error, "%s",
                    _ ("The game is in an older format, and could not be brought up to date: "));
  return sql;
}

/* The old connection is given up only if all is well. */
static gboolean
connect_to_file (OrderlyGameFile *file, GError **error)
{
  GStatBuf status;
  int format = 0;
  g_autoptr (OrderlySql) found = open_as_it_is (file, &format, &status, error);
  OrderlySql *sql = found != NULL && format < ORDERLY_FORMAT
                        ? open_older (file, found, format, &status, error)
                        : g_steal_pointer (&found);

  if (sql == NULL)
    return FALSE;

  g_clear_pointer (&file->sql, orderly_sql_close);
  file->sql = sql;
  file->status = status;
  return TRUE;
}

OrderlyGameFile *
orderly_game_file_open (const char *path, OrderlyRulesFinder find_rules, GError **error)
{
  g_autoptr (OrderlyGameFile) file = g_new0 (OrderlyGameFile, 1);

  file->path = orderly_path_make_absolute (path);
  file->find_rules = find_rules;
  return connect_to_file (file, error) ? g_steal_pointer (&file) : NULL;
}

void
orderly_game_file_close (OrderlyGameFile *file)
{
  g_clear_pointer (&file->sql, orderly_sql_close);
  g_free (file->path);
  g_free (file->target);
  g_free (file);
}

const OrderlyRules *
orderly_game_file_get_rules (const OrderlyGameFile *file)
{
  return file->rules;
}

OrderlySql *
orderly_game_file_get_sql (const OrderlyGameFile *file)
{
  return file->sql;
}

OrderlyFileState
orderly_game_file_get_state (const OrderlyGameFile *file)
{
  GStatBuf status;

  return read_state (file, &status);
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

gboolean
orderly_game_file_prepare (OrderlyGameFile *file, gboolean will_write, gboolean *is_new,
                           GError **error)
{
  GStatBuf status;
  OrderlyFileState state = read_state (file, &status);

  if (will_write && state != ORDERLY_FILE_WRITABLE)
    return refuse (state, error);
  if (state == ORDERLY_FILE_REMOVED || state == ORDERLY_FILE_REPLACED)
    {
      /* SQLite would take the rollback journal of the file that now has the name for its own. */
      g_autofree char *rollback = g_strconcat (file->target, "-journal", NULL);

      return !g_file_test (rollback, G_FILE_TEST_EXISTS) || refuse (state, error);
    }

  /* SQLite would trust its cache after another game had been copied over the file, and stays
   * read-only once it is. */
  if (is_untouched (&status, &file->status) && (!will_write || orderly_sql_writes_file (file->sql)))
    return TRUE;
  *is_new = TRUE;
  return connect_to_file (file, error);
}

void
orderly_game_file_note_commit (OrderlyGameFile *file)
{
  GStatBuf status;

  if (g_stat (file->path, &status) == 0 && is_same_file (&status, &file->status))
    file->status = status;
}
