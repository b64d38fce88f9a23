/* The way from format 1. These make up a rule system that has gained a table and an upgrade since,
 * and old games that lack a column or are damaged. Real old games are in test-fixtures.c. */

#include "disk.h"
#include "orderly-command.h"
#include "orderly-registry.h"
#include "orderly-scenario.h"
#include "orderly-store.h"
#include "outside.h"
#include "test-cli.h"

#include <glib/gstdio.h>

typedef struct
{
  OrderlyRecord record;
  int bound;
} Stamp;

static const OrderlyField stamp_fields[] = { { ORDERLY_FIELD ("bound", NUMBER, Stamp, bound) } };
static const OrderlyTable stamp_table = ORDERLY_TABLE ("stamp", Stamp, NULL, stamp_fields);

/* A stamp for each bound, and at the start a unit in a table that the old journal adds to. */
static void
upgrade (OrderlyGame *game)
{
  int bound = orderly_game_get_scenario (game)->bound;
  const Stamp *stamp = (const Stamp *)orderly_game_get_record (
      game, &stamp_table, orderly_game_get_last_key (game, &stamp_table));

  if (stamp == NULL)
    g_assert_true (orderly_command_run (game, "add unit Latecomer to div id=late", NULL, NULL));
  if (stamp == NULL || stamp->bound != bound)
    {
      stamp = (const Stamp *)orderly_game_insert (game, &stamp_table);
      ORDERLY_SET (game, stamp, bound, bound);
    }
}

static const OrderlyRules *
find_later_rules (const char *id, GError **error)
{
  static const OrderlyTable *tables[64] = { &stamp_table };
  static OrderlyRules rules;

  rules = *orderly_registry_find (id, error);
  for (int i = 0; rules.tables[i] != NULL; i++)
    tables[i + 1] = rules.tables[i];
  rules.tables = tables;
  rules.upgrade = upgrade;
  return &rules;
}

/* Five steps stand, and two are undone. */
static char *
make_old_game (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");
  char *path = g_strdup (orderly_session_get_path (game));

  play (game, "hot a b", "next", "add unit Early to div id=early", "cold b", "note Quiet", "next",
        "add unit Undone to div id=undone", "undo", "undo", NULL);
  g_assert_true (orderly_session_finish (game, NULL));
  make_format_1 (path);
  return path;
}

static void
assert_query (const char *path, const char *query, const char *wanted)
{
  g_autofree char *rows = run_sql (path, query);

  g_assert_cmpstr (rows, ==, wanted);
}

static void
test_a_game_is_migrated_once_after_a_backup (void)
{
  g_autofree char *path = make_old_game ();
  g_autofree char *backup = g_strconcat (path, ".backups/format-1.orderly", NULL);
  g_autofree char *rollback = g_strconcat (path, "-journal", NULL);
  g_autoptr (GBytes) migrated = NULL;
  g_autoptr (OrderlySession) game = NULL;

  g_free (run_sql (path, "INSERT INTO printed VALUES ('slips', 'Ann', 'a', '1234')"));
  assert_sound (path);
  assert_query (path, "PRAGMA user_version; SELECT reader FROM printed", "2\nAnn\n");
  assert_query (backup, "PRAGMA user_version; SELECT steps_done FROM game", "1\n5\n");
  g_assert_false (g_file_test (rollback, G_FILE_TEST_EXISTS));

  migrated = read_bytes (path);
  game = open_game (path);
  assert_file_holds (path, migrated);
  play (game, "undo", "undo", NULL);
  expect (game, "units.b.situation", "\"hot\"");
}

static void
test_a_new_column_has_its_initial_value_at_every_step (void)
{
  g_autofree char *path = make_old_game ();
  g_autoptr (OrderlySession) fresh = start_game ("division");
  g_autoptr (OrderlySession) game = NULL;
  const char *query = "SELECT courier_rate_cold FROM scenario";
  g_autofree char *initial = run_sql (orderly_session_get_path (fresh), query);

  g_free (run_sql (path, "ALTER TABLE scenario DROP courier_rate_cold"));
  game = open_game (path);
  assert_query (path, query, initial);
  play (game, "undo", "undo", "undo", "undo", "undo", NULL);
  assert_query (path, query, initial);
  assert_sound (path);
}

static void
test_an_upgrade_joins_each_step (void)
{
  static const int n_stamps[] = { 1, 1, 2, 2, 2, 2, 3, 3 };
  g_autofree char *path = make_old_game ();
  g_autofree char *n_events = run_sql (path, "SELECT count (*) FROM step_event");
  g_autoptr (OrderlyStore) store = orderly_store_open (path, find_later_rules, NULL);
  g_autoptr (OrderlyGame) present = orderly_store_load (store, NULL);

  g_assert_cmpint (orderly_store_count_steps_done (store), ==, 5);
  g_assert_true (orderly_store_check (store, NULL));
  assert_query (path, "SELECT count (*) FROM step_event", n_events);
  assert_query (path, "SELECT count (*) FROM stamp", "2\n");

  for (int step = 0; step < (int)G_N_ELEMENTS (n_stamps); step++)
    {
      g_autoptr (OrderlyGame) game = NULL;
      g_autoptr (OrderlyStore) copy = orderly_store_copy (store, NULL);

      g_assert_true (orderly_store_begin (copy, TRUE, NULL));
      game = orderly_store_load (copy, NULL);
      g_assert_true (orderly_store_seek (copy, game, step, NULL));
      orderly_game_commit (game);
      g_assert_cmpint (orderly_game_get_last_key (game, &stamp_table), ==, n_stamps[step]);
      g_assert_nonnull (orderly_game_find_id (game, "late"));
      g_assert_cmpint (orderly_game_find_id (game, "early") != NULL, ==, step >= 3);
      g_assert_cmpint (orderly_game_find_id (game, "undone") != NULL, ==, step == 7);
    }
}

static void
test_a_damaged_old_step_does_not_stop_a_migration (void)
{
  static const char *const cases[] = {
    "UPDATE step_change SET row_key = 999 WHERE step = 2",
    "UPDATE step_change SET old_value = -5 WHERE step = 2 AND field = 'bound'",
    "UPDATE step_change SET new_value = 7 WHERE step = 2 AND field = 'bound'",
    "UPDATE step_event SET code = 'eclipse' WHERE step = 2",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = make_old_game ();
      g_autoptr (OrderlySession) game = NULL;

      g_free (run_sql (path, cases[i]));
      assert_cli_warns ("Quiet", strstr (cases[i], "step_event") != NULL ? "step 2" : "",
                        WORDS ("log", path));
      assert_cli (1, "step 2", WORDS ("check", path));
      game = open_game (path);
      expect (game, "units.a.situation", "\"hot\"");
      play (game, "redo", "undo", "undo", "undo", "undo", NULL);
      refuse (game, "undo", ORDERLY_ERROR_HISTORY, "step 2");
      play (game, "next", NULL);
    }
}

static void
test_a_damaged_undone_step_spoils_only_redo (void)
{
  g_autofree char *path = make_old_game ();
  g_autoptr (OrderlySession) game = NULL;

  g_free (run_sql (path, "UPDATE step_change SET table_name = 'dragon' WHERE step = 7"));
  game = open_game (path);
  play (game, "redo", NULL);
  refuse (game, "redo", ORDERLY_ERROR_HISTORY, "step 7");
  play (game, "hot c", NULL);
  assert_sound (path);
}

static void
test_a_damaged_old_page_does_not_stop_a_migration (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");
  g_autofree char *path = g_strdup (orderly_session_get_path (game));
  int page = 0;

  g_clear_object (&game);
  page = fill_journal (path);
  make_format_1 (path);
  spoil_page (path, page);
  assert_cli_warns ("cannot be read", "history is damaged", WORDS ("log", path));
  assert_cli (0, "Undone", WORDS ("do", path, "undo"));
  assert_query (path, "PRAGMA integrity_check", "ok\n");
}

static void
assert_not_migrated (const char *path, OrderlyError code, const char *cause)
{
  assert_refused_untouched (path, code, "older format");
  assert_refused_untouched (path, code, cause);
}

static void
test_a_migration_is_all_or_nothing (void)
{
  g_autofree char *path = make_old_game ();
  g_autoptr (GBytes) old = read_bytes (path);
  gboolean has_failed = TRUE;

  for (int failing = 1; has_failed; failing += 7)
    {
      g_autoptr (OrderlySession) game = NULL;

      overwrite (path, old);
      disk = (Disk){ .failing_change = failing, .is_full = TRUE };
      game = orderly_session_open (path, NULL);
      has_failed = disk.n_changes >= failing;
      disk = (Disk){ 0 };
      g_assert_true (has_failed || game != NULL);
      assert_sound (path);
    }

  overwrite (path, old);
  g_free (run_sql (path, "ALTER TABLE unit RENAME situation TO mood"));
  assert_not_migrated (path, ORDERLY_ERROR_DAMAGED, "unknown column");
}

/* The flip sends the pointer to one of the elements out of its page. */
static void
test_a_damaged_state_is_not_migrated (void)
{
  g_autofree char *fixture = source_path ("tests/fixtures/format-1/wbts.orderly");
  g_autofree char *path = scratch_path ("flipped.orderly");
  gsize size = 0;
  guint8 *data = g_bytes_unref_to_data (read_bytes (fixture), &size);
  g_autoptr (GBytes) flipped = NULL;

  data[5 * FORMAT_1_PAGE_SIZE + 16] ^= 1 << 4;
  flipped = g_bytes_new_take (data, size);
  overwrite (path, flipped);
  assert_refused_untouched (path, ORDERLY_ERROR_DAMAGED, "damaged");
}

static void
test_there_is_no_migration_without_a_backup (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");
  g_autofree char *path = g_strdup (orderly_session_get_path (game));
  g_autofree char *obstacle = g_strconcat (path, ".backups", NULL);

  make_format_1 (path);
  g_assert_true (g_file_set_contents (obstacle, "", -1, NULL));
  assert_not_migrated (path, ORDERLY_ERROR_FILE, "Not a directory");
}

static void
test_a_read_only_game_opens_and_is_left_alone (void)
{
  g_autofree char *path = make_old_game ();
  g_autoptr (GBytes) old = read_bytes (path);
  g_autoptr (OrderlySession) game = NULL;

  g_assert_no_errno (g_chmod (path, 0444));
  game = open_game (path);
  expect (game, "units.a.situation", "\"hot\"");
  refuse (game, "next", ORDERLY_ERROR_FILE, "read-only");
  assert_file_holds (path, old);

  g_assert_no_errno (g_chmod (path, 0644));
  play (game, "hot c", NULL);
  assert_agrees_with_file (game);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  install_disk ();
  g_test_add_func ("/migrations/a-game-is-migrated-once-after-a-backup",
                   test_a_game_is_migrated_once_after_a_backup);
  g_test_add_func ("/migrations/a-new-column-has-its-initial-value-at-every-step",
                   test_a_new_column_has_its_initial_value_at_every_step);
  g_test_add_func ("/migrations/an-upgrade-joins-each-step", test_an_upgrade_joins_each_step);
  g_test_add_func ("/migrations/a-damaged-old-step-does-not-stop-a-migration",
                   test_a_damaged_old_step_does_not_stop_a_migration);
  g_test_add_func ("/migrations/a-damaged-undone-step-spoils-only-redo",
                   test_a_damaged_undone_step_spoils_only_redo);
  g_test_add_func ("/migrations/a-damaged-old-page-does-not-stop-a-migration",
                   test_a_damaged_old_page_does_not_stop_a_migration);
  g_test_add_func ("/migrations/a-migration-is-all-or-nothing", test_a_migration_is_all_or_nothing);
  g_test_add_func ("/migrations/a-damaged-state-is-not-migrated",
                   test_a_damaged_state_is_not_migrated);
  g_test_add_func ("/migrations/there-is-no-migration-without-a-backup",
                   test_there_is_no_migration_without_a_backup);
  g_test_add_func ("/migrations/a-read-only-game-opens-and-is-left-alone",
                   test_a_read_only_game_opens_and_is_left_alone);
  return g_test_run ();
}
