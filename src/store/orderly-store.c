#include "orderly-store.h"

#include "orderly-journal.h"
#include "orderly-moments.h"
#include "orderly-new-file.h"
#include "orderly-printed.h"
#include "orderly-rows.h"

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

  return orderly_sql_execute (sql, "BEGIN", error) && orderly_sql_execute (sql, header, error)
         && orderly_rows_create (sql, game, error) && orderly_journal_create (sql, error)
         && orderly_rows_save_all (sql, game, error) && orderly_printed_create (sql, error)
         && orderly_moments_note (sql, 0, game, error)
         && orderly_sql_execute (sql, "COMMIT", error);
}

/* A store in memory that holds @game, with an empty journal. */
OrderlyStore *
orderly_store_new (const OrderlyGame *game, GError **error)
{
  g_autoptr (OrderlyStore) store = g_new0 (OrderlyStore, 1);

  store->rules = orderly_game_get_rules (game);
  store->sql = orderly_sql_new_in_memory (error);
  return store->sql != NULL && fill_new_file (store->sql, game, error) ? g_steal_pointer (&store)
                                                                       : NULL;
}

/* An existing file is never overwritten, and neither a failure nor a crash leaves half of one. */
gboolean
orderly_store_save (OrderlyStore *store, const char *path, GError **error)
{
  return orderly_new_file_write (path, store->sql, error);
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
  if (orderly_sql_run (store->sql, will_write ? "BEGIN IMMEDIATE" : "BEGIN", 0, error)
      && orderly_sql_query_int (store->sql, "PRAGMA data_version", &store->version, error))
    return TRUE;

  orderly_sql_roll_back (store->sql);
  return FALSE;
}

/* Writes the game's changes. When this returns TRUE, they are on the disk. */
gboolean
orderly_store_commit (OrderlyStore *store, const OrderlyGame *game, GError **error)
{
  if (!orderly_rows_save_changes (store->sql, game, error)
      || !orderly_sql_run (store->sql, "UPDATE game SET steps_done = ?", store->position.n_done,
                           error)
      || !orderly_sql_run (store->sql, "COMMIT", 0, error))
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
  if (store->position.n_done < store->position.n_steps
      && !orderly_journal_cut (store->sql, store->position.n_done, error))
    return FALSE;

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
  if (step == NULL || !orderly_journal_apply (store->sql, number, is_undo, game, error)
      || !orderly_rows_verify (game, error))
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

/* Undoes or redoes as far as @step, and commits. */
gboolean
orderly_store_seek (OrderlyStore *store, OrderlyGame *game, int step, GError **error)
{
  while (store->position.n_done != step)
    {
      gboolean is_undo = step < store->position.n_done;

      if (!orderly_journal_apply (store->sql, store->position.n_done + !is_undo, is_undo, game,
                                  error))
        return FALSE;
      store->position.n_done += is_undo ? -1 : 1;
    }
  return orderly_rows_verify (game, error) && orderly_store_commit (store, game, error);
}

GPtrArray *
orderly_store_list_moments (OrderlyStore *store, int last_step, const OrderlyGame *game,
                            GError **error)
{
  return orderly_moments_list (store->sql, last_step, game, error);
}

/* A store in memory with the same contents. */
OrderlyStore *
orderly_store_copy (OrderlyStore *store, GError **error)
{
  g_autoptr (OrderlyStore) copy = g_new0 (OrderlyStore, 1);

  copy->rules = store->rules;
  copy->position = copy->committed = store->committed;
  copy->sql = orderly_sql_copy_to_memory (store->sql, error);
  return copy->sql != NULL ? g_steal_pointer (&copy) : NULL;
}

/* A copy that has been undone or redone as far as @step, and its @game. */
OrderlyStore *
orderly_store_copy_at (OrderlyStore *store, int step, OrderlyGame **game, GError **error)
{
  g_autoptr (OrderlyStore) copy = orderly_store_copy (store, error);
  g_autoptr (OrderlyGame) loaded = NULL;

  if (copy != NULL && orderly_store_begin (copy, TRUE, error))
    loaded = orderly_store_load (copy, error);
  if (loaded == NULL || !orderly_store_seek (copy, loaded, step, error))
    return NULL;

  orderly_game_commit (loaded);
  *game = g_steal_pointer (&loaded);
  return g_steal_pointer (&copy);
}

/* Leaves no trace of the steps that have been undone, or of what was printed. */
gboolean
orderly_store_make_branch (OrderlyStore *store, GError **error)
{
  store->position.n_steps = store->committed.n_steps = store->position.n_done;
  return orderly_journal_cut (store->sql, store->position.n_done, error)
         && orderly_sql_execute (store->sql, "DELETE FROM printed; VACUUM", error);
}

OrderlyImprints *
orderly_store_read_imprints (OrderlyStore *store, GError **error)
{
  return orderly_printed_read (store->sql, error);
}

gboolean
orderly_store_write_imprints (OrderlyStore *store, const OrderlyImprints *imprints, GError **error)
{
  return orderly_printed_write (store->sql, imprints, error);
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
