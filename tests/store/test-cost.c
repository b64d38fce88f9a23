/* What a long game costs, counted in statements, pages and bytes, which a busy machine does not
 * change as it does times. */

#include "disk.h"
#include "outside.h"

#include <malloc.h>
#include <sqlite3.h>

#define N_COMMANDS 10000

static int n_statements;
static int n_rows_scanned;

static int
count_statement (unsigned kind, void *data, void *statement, void *text)
{
  if (kind == SQLITE_TRACE_STMT)
    g_atomic_int_inc (&n_statements);
  else
    g_atomic_int_add (&n_rows_scanned,
                      sqlite3_stmt_status (statement, SQLITE_STMTSTATUS_FULLSCAN_STEP, TRUE));
  return 0;
}

static int
trace_connection (sqlite3 *db, char **message, const sqlite3_api_routines *routines)
{
  return sqlite3_trace_v2 (db, SQLITE_TRACE_STMT | SQLITE_TRACE_PROFILE, count_statement, NULL);
}

/* They leave the state as large as it was. */
static void
play_many (OrderlySession *game, int n_commands)
{
  for (int i = 0; i < n_commands; i += 5)
    {
      play (game, "hot a", "note Nothing to report", "cold a", "casualties b 1", "undo", NULL);
      if (i % 100 == 0)
        g_assert_nonnull (orderly_session_get_survey (game));
    }
}

static Disk
measure_opening_and_a_command (const char *path)
{
  g_autoptr (OrderlySession) game = NULL;

  disk = (Disk){ 0 };
  game = open_game (path);
  play (game, "hot c", NULL);
  return disk;
}

static void
test_a_command_is_a_few_statements_and_one_commit (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");

  disk = (Disk){ 0 };
  n_statements = 0;
  play (game, "hot a", NULL);
  g_test_message ("%d statements and %d syncs", n_statements, disk.n_syncs);
  g_assert_cmpint (n_statements, <=, 12);
  /* The rollback journal twice, the file, and the folder: what any durable commit takes. */
  g_assert_cmpint (disk.n_syncs, ==, 4);
}

static void
test_a_long_game_costs_no_more (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");
  Disk early = measure_opening_and_a_command (orderly_session_get_path (game));
  Disk late = { 0 };
  gssize memory = 0;

  play_many (game, N_COMMANDS / 5);
  /* This is 0 under AddressSanitizer, which finds leaks for itself. */
  memory = (gssize)mallinfo2 ().uordblks;
  play_many (game, N_COMMANDS - N_COMMANDS / 5);
  memory = (gssize)mallinfo2 ().uordblks - memory;
  play (game, "cold c", NULL);
  late = measure_opening_and_a_command (orderly_session_get_path (game));

  g_test_message ("Memory grew by %zd bytes; reads went from %d to %d, and changes from %d to %d",
                  memory, early.n_reads, late.n_reads, early.n_changes, late.n_changes);
  g_assert_cmpint (memory, <, 64 * 1024);
  /* The trees of the journal's five tables are up to two levels deeper. */
  g_assert_cmpint (late.n_reads, <=, early.n_reads + 10);
  g_assert_cmpint (late.n_changes, <=, early.n_changes * 5 / 4);
}

static void
test_undoing_many_additions_scans_no_table (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");
  g_autofree char *before = dump_game (orderly_session_get_game (game));
  g_autoptr (OrderlySession) again = NULL;
  g_autofree char *after = NULL;

  play (game, "duplicate regt bn1 bn2", "duplicate div", NULL);
  n_rows_scanned = 0;
  play (game, "undo", NULL);
  g_assert_cmpint (n_rows_scanned, ==, 0);

  play (game, "undo", NULL);
  again = open_game (orderly_session_get_path (game));
  after = dump_game (orderly_session_get_game (again));
  g_assert_cmpstr (after, ==, before);
  g_assert_true (orderly_session_check (again, NULL));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  install_disk ();
  sqlite3_auto_extension ((void (*) (void))trace_connection);
  g_test_add_func ("/cost/a-command-is-a-few-statements-and-one-commit",
                   test_a_command_is_a_few_statements_and_one_commit);
  g_test_add_func ("/cost/a-long-game-costs-no-more", test_a_long_game_costs_no_more);
  g_test_add_func ("/cost/undoing-many-additions-scans-no-table",
                   test_undoing_many_additions_scans_no_table);
  return g_test_run ();
}
