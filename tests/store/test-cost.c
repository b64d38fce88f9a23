/* What a long game costs, counted in statements, pages and bytes, which a busy machine does not
 * change as it does times. With “-m perf”, its processor time is measured too. */

#include "disk.h"
#include "outside.h"

#include <malloc.h>
#include <sqlite3.h>

#define N_COMMANDS 10000
#define N_TIMINGS 101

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

static int
compare_times (const void *a, const void *b)
{
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void
report_medians (const char *work, double times[2][N_TIMINGS])
{
  for (int i = 0; i < 2; i++)
    qsort (times[i], N_TIMINGS, sizeof (double), compare_times);
  g_test_message ("%s: %.2f ms when new, %.2f ms when long: %.2f times", work,
                  1000 * times[0][N_TIMINGS / 2], 1000 * times[1][N_TIMINGS / 2],
                  times[1][N_TIMINGS / 2] / times[0][N_TIMINGS / 2]);
}

/* The two games take turns, on the real disk. Messages are kept, so they make the state grow. */
static void
time_a_long_game (gconstpointer n_orders)
{
  g_autoptr (OrderlySession) new_game = start_shipped_game ("brigade");
  g_autoptr (OrderlySession) long_game = start_shipped_game ("brigade");
  double opening[2][N_TIMINGS];
  double command[2][N_TIMINGS];

  for (int bound = 0; bound < 100; bound++)
    {
      for (int i = 0; i < GPOINTER_TO_INT (n_orders); i++)
        play (long_game, "order bde bn1 Advance", NULL);
      for (int i = GPOINTER_TO_INT (n_orders); i < 199; i++)
        play (long_game, i % 2 == 0 ? "hot bn1" : "cold bn1", NULL);
      play (long_game, "next", NULL);
    }
  g_assert_true (orderly_session_finish (long_game, NULL));

  sqlite3_vfs_register (sqlite3_vfs_find ("unix"), TRUE);
  for (int i = 0; i < 2 * N_TIMINGS; i++)
    {
      g_autoptr (OrderlySession) game = NULL;
      clock_t start = clock ();

      game = open_game (orderly_session_get_path (i % 2 == 0 ? new_game : long_game));
      opening[i % 2][i / 2] = (double)(clock () - start) / CLOCKS_PER_SEC;
      start = clock ();
      play (game, "casualties bn1 1", NULL);
      command[i % 2][i / 2] = (double)(clock () - start) / CLOCKS_PER_SEC;
    }
  sqlite3_vfs_register (sqlite3_vfs_find ("test"), TRUE);
  report_medians ("Opening", opening);
  report_medians ("A command", command);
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
  if (g_test_perf ())
    {
      g_test_add_data_func ("/cost/times/with-no-orders", GINT_TO_POINTER (0), time_a_long_game);
      g_test_add_data_func ("/cost/times/with-200-orders", GINT_TO_POINTER (2), time_a_long_game);
    }
  return g_test_run ();
}
