#include "orderly-store.h"

#include "orderly-journal.h"
#include "orderly-rows.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define APPLICATION_ID 0x4f52444c /* ORDL */
#define FORMAT_VERSION 1

/* With a write-ahead log, a game copied while it was open would lack its latest steps. */
#define DURABILITY "PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA"

typedef struct
{
  int n_done;
  int n_steps; /* with those that have been undone */
} Position;

struct OrderlyStore
{
  OrderlySql *sql;
  const OrderlyRules *rules;
  int version;        /* SQLite's count of other programs' commits, as the transaction began */
  int loaded_version; /* the same, when the game was last loaded */
  gboolean has_loaded;
  Position position;
  Position committed;
};

static gboolean
fill_new_file (OrderlySql *sql, const OrderlyGame *game, GError **error)
{
  g_autofree char *header =
      g_strdup_printf ("PRAGMA application_id = %d; PRAGMA user_version = %d;\n"
                       "CREATE TABLE game (\n"
                       "  rules TEXT NOT NULL,\n"
                       "  steps_done INTEGER NOT NULL\n"
                       ") STRICT;\n"
                       "INSERT INTO game VALUES ('%s', 0)",
                       APPLICATION_ID, FORMAT_VERSION, orderly_game_get_rules (game)->id);

  return orderly_sql_execute (sql, DURABILITY "; BEGIN IMMEDIATE", error)
         && orderly_sql_execute (sql, header, error) && orderly_rows_create (sql, game, error)
         && orderly_journal_create (sql, error) && orderly_rows_save_changes (sql, game, error)
         && orderly_sql_execute (sql, "COMMIT", error);
}

/* @game must never have been committed, so that its changes are the whole of it. An existing file
 * is never overwritten, and a failure leaves none. */
gboolean
orderly_store_create (const char *path, const OrderlyGame *game, GError **error)
{
  int descriptor = g_open (path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  OrderlySql *sql = NULL;
  gboolean is_filled = FALSE;

  if (descriptor < 0)
    {
      g_set_error_literal (error, ORDERLY_ERROR, ORDERLY_ERROR_FILE,
                           errno == EEXIST
                               ? _ ("The file exists already, and a new game never overwrites one")
                               : g_strerror (errno));
      return FALSE;
    }
  g_close (descriptor, NULL);

  sql = orderly_sql_open (path, error);
  if (sql != NULL)
    {
      is_filled = fill_new_file (sql, game, error);
      orderly_sql_close (sql);
    }
  if (!is_filled)
    g_unlink (path);
  return is_filled;
}

static char *
query_text (OrderlySql *sql, const char *query, GError **error)
{
  GError *failure = NULL;
  g_autoptr (OrderlyStatement) statement = orderly_sql_prepare (sql, query, &failure);

  if (statement != NULL && orderly_statement_next (statement, &failure)
      && orderly_statement_get_text (statement, 0) != NULL)
    return g_strdup (orderly_statement_get_text (statement, 0));

  if (failure != NULL)
    g_propagate_error (error, failure);
  else
    orderly_sql_damaged (error, _ ("a row is missing"));
  return NULL;
}

static gboolean
check_format (OrderlySql *sql, GError **error)
{
  int application = 0;
  int version = 0;

  if (!orderly_sql_query_int (sql, "PRAGMA application_id", &application, error)
      || !orderly_sql_query_int (sql, "PRAGMA user_version", &version, error))
    return FALSE;

  if (application != APPLICATION_ID)
    g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_NOT_A_GAME, _ ("This is not an Orderly game"));
  else if (version > FORMAT_VERSION)
    g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_TOO_NEW,
                 _ ("A newer Orderly made this game, in format %d. This one reads up to format %d"),
                 version, FORMAT_VERSION);
  else
    return version == FORMAT_VERSION
           || orderly_sql_damaged (error, _ ("it claims to be in format %d"), version);
  return FALSE;
}

/* SQLite reads the missing end of a page as zeros, and may see nothing wrong. */
static gboolean
check_length (OrderlySql *sql, const char *path, GError **error)
{
  GStatBuf status;
  int n_pages = 0;
  int page_size = 0;
  /* Counting the pages takes the lock that keeps the length still. */
  gboolean is_whole = orderly_sql_execute (sql, "BEGIN", error)
                      && orderly_sql_query_int (sql, "PRAGMA page_count", &n_pages, error)
                      && orderly_sql_query_int (sql, "PRAGMA page_size", &page_size, error);

  if (is_whole && g_stat (path, &status) == 0 && status.st_size % page_size != 0)
    is_whole = orderly_sql_damaged (error, _ ("its end is missing"));
  orderly_sql_roll_back (sql);
  return is_whole;
}

/* Loading reads only the state, and would not notice damage to the journal until it was too late.
 */
static gboolean
check_pages (OrderlySql *sql, GError **error)
{
  g_autofree char *verdict = query_text (sql, "PRAGMA quick_check (1)", error);

  return verdict != NULL
         && (g_str_equal (verdict, "ok")
             || orderly_sql_damaged (error, "%s", g_strdelimit (verdict, "\n", ' ')));
}

/* Nothing is written to a file that is not a sound game in a format that we know. */
OrderlyStore *
orderly_store_open (const char *path, OrderlyRulesFinder find_rules, GError **error)
{
  g_autoptr (OrderlyStore) store = g_new0 (OrderlyStore, 1);
  g_autofree char *rules = NULL;

  store->sql = orderly_sql_open (path, error);
  if (store->sql == NULL || !check_format (store->sql, error)
      || !check_length (store->sql, path, error) || !check_pages (store->sql, error))
    return NULL;

  rules = query_text (store->sql, "SELECT rules FROM game", error);
  store->rules = rules != NULL ? find_rules (rules, error) : NULL;
  if (store->rules == NULL || !orderly_sql_execute (store->sql, DURABILITY, error))
    return NULL;
  return g_steal_pointer (&store);
}

void
orderly_store_close (OrderlyStore *store)
{
  g_clear_pointer (&store->sql, orderly_sql_close);
  g_free (store);
}

gboolean
orderly_store_begin (OrderlyStore *store, gboolean will_write, GError **error)
{
  if (orderly_sql_execute (store->sql, will_write ? "BEGIN IMMEDIATE" : "BEGIN", error)
      && orderly_sql_query_int (store->sql, "PRAGMA data_version", &store->version, error))
    return TRUE;

  orderly_sql_roll_back (store->sql);
  return FALSE;
}

/* Writes the game's changes. When this returns TRUE, they are on the disk. */
gboolean
orderly_store_commit (OrderlyStore *store, const OrderlyGame *game, GError **error)
{
  g_autofree char *script =
      g_strdup_printf ("UPDATE game SET steps_done = %d; COMMIT", store->position.n_done);

  if (!orderly_rows_save_changes (store->sql, game, error)
      || !orderly_sql_execute (store->sql, script, error))
    return FALSE;
  store->committed = store->position;
  return TRUE;
}

/* This also ends a transaction that only read. */
void
orderly_store_roll_back (OrderlyStore *store)
{
  orderly_sql_roll_back (store->sql);
  store->position = store->committed;
}

/* Whether the game must be loaded: for the first time, or because another program has changed it.
 */
gboolean
orderly_store_is_stale (const OrderlyStore *store)
{
  return !store->has_loaded || store->version != store->loaded_version;
}

OrderlyGame *
orderly_store_load (OrderlyStore *store, GError **error)
{
  g_autoptr (OrderlyGame) game = orderly_game_new (store->rules);
  Position position = { 0 };

  if (!check_format (store->sql, error) || !orderly_rows_load (store->sql, game, error)
      || !orderly_sql_query_int (store->sql, "SELECT steps_done FROM game", &position.n_done, error)
      || !orderly_sql_query_int (store->sql, "SELECT max (number) FROM step", &position.n_steps,
                                 error))
    return NULL;
  if (position.n_done < 0 || position.n_done > position.n_steps)
    {
      orderly_sql_damaged (error, _ ("its journal lacks step %d"), position.n_done);
      return NULL;
    }

  orderly_game_commit (game);
  store->position = store->committed = position;
  store->loaded_version = store->version;
  store->has_loaded = TRUE;
  return g_steal_pointer (&game);
}

OrderlyStep *
orderly_store_read_step (OrderlyStore *store, int number, const OrderlyGame *game, GError **error)
{
  return orderly_journal_read (store->sql, number, game, error);
}

gboolean
orderly_store_add_step (OrderlyStore *store, const char *const *commands, const OrderlyGame *game,
                        OrderlyMark since, GError **error)
{
  store->position.n_steps = ++store->position.n_done;
  return orderly_journal_write (store->sql, store->position.n_done, commands, game, since, error);
}

/* The step's commands are returned without its events, which may name what no longer exists. */
static OrderlyStep *
move (OrderlyStore *store, OrderlyGame *game, gboolean is_undo, GError **error)
{
  int number = store->position.n_done + !is_undo;
  g_autoptr (OrderlyStep) step = NULL;

  if (number < 1 || number > store->position.n_steps)
    {
      g_set_error_literal (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT,
                           is_undo ? _ ("There is nothing to undo")
                                   : _ ("There is nothing to redo"));
      return NULL;
    }

  step = orderly_journal_read (store->sql, number, game, error);
  if (step == NULL || !orderly_journal_apply (store->sql, number, is_undo, game, error))
    return NULL;

  g_ptr_array_set_size (step->events, 0);
  store->position.n_done += is_undo ? -1 : 1;
  return g_steal_pointer (&step);
}

OrderlyStep *
orderly_store_undo (OrderlyStore *store, OrderlyGame *game, GError **error)
{
  return move (store, game, TRUE, error);
}

OrderlyStep *
orderly_store_redo (OrderlyStore *store, OrderlyGame *game, GError **error)
{
  return move (store, game, FALSE, error);
}

int
orderly_store_count_steps_done (const OrderlyStore *store)
{
  return store->position.n_done;
}

int
orderly_store_count_steps (const OrderlyStore *store)
{
  return store->position.n_steps;
}
