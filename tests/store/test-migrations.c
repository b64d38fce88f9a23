/* There is only one format so far. So these make up an earlier one, in which units had a “mood”
 * that could be “warm”, and the way from there to the present tables. */

#include "orderly-registry.h"
#include "orderly-store.h"
#include "outside.h"

#include <glib/gstdio.h>

static gboolean
rename_column (OrderlySql *sql, const char *rules, GError **error)
{
  g_assert_cmpstr (rules, ==, "mission-command");
  return orderly_sql_execute (sql,
                              "ALTER TABLE unit RENAME mood TO situation;"
                              "UPDATE step_change SET field = 'situation' WHERE field = 'mood'",
                              error);
}

static gboolean
rename_word_in_table (OrderlySql *sql, const char *rules, GError **error)
{
  return orderly_sql_execute (sql, "UPDATE unit SET situation = 'hot' WHERE situation = 'warm'",
                              error);
}

static gboolean
rename_word (OrderlySql *sql, const char *rules, GError **error)
{
  return rename_word_in_table (sql, rules, error)
         && orderly_sql_execute (
             sql,
             "UPDATE step_change SET old_value = 'hot' WHERE old_value = 'warm';"
             "UPDATE step_change SET new_value = 'hot' WHERE new_value = 'warm'",
             error);
}

static const OrderlyMigration both[] = { rename_column, rename_word, NULL };

static char *
make_old_game (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");
  char *path = g_strdup (orderly_session_get_path (game));

  play (game, "hot a b", "cold b", NULL);
  g_free (run_sql (path, "UPDATE unit SET situation = 'warm' WHERE situation = 'hot';"
                         "ALTER TABLE unit RENAME situation TO mood;"
                         "UPDATE step_change SET field = 'mood' WHERE field = 'situation';"
                         "UPDATE step_change SET old_value = 'warm' WHERE old_value = 'hot';"
                         "UPDATE step_change SET new_value = 'warm' WHERE new_value = 'hot'"));
  return path;
}

static gboolean
open_with (const char *path, const OrderlyMigration *migrations, GError **error)
{
  g_autoptr (OrderlyStore) store =
      orderly_store_open (path, orderly_registry_find, migrations, error);

  return store != NULL;
}

static void
assert_query (const char *path, const char *query, const char *wanted)
{
  g_autofree char *rows = run_sql (path, query);

  g_assert_cmpstr (rows, ==, wanted);
}

static void
test_tables_and_journal_are_migrated_after_a_backup (void)
{
  g_autofree char *path = make_old_game ();
  g_autofree char *backup = g_strconcat (path, ".backups/format-1.orderly", NULL);
  g_autoptr (GBytes) migrated = NULL;
  g_autoptr (OrderlySession) game = NULL;

  g_assert_true (open_with (path, both, NULL));
  assert_query (path, "PRAGMA user_version", "3\n");
  assert_query (backup, "PRAGMA user_version; SELECT mood FROM unit WHERE id = 'a'", "1\nwarm\n");

  migrated = read_bytes (path);
  g_assert_true (open_with (path, both, NULL));
  assert_file_holds (path, migrated);
  assert_refused_untouched (path, ORDERLY_ERROR_TOO_NEW, "format 3");

  g_free (run_sql (path, "PRAGMA user_version = 1"));
  game = open_game (path);
  play (game, "undo", NULL);
  expect (game, "units.b.situation", "\"hot\"");
}

static void
test_only_the_later_migrations_are_run (void)
{
  g_autofree char *path = make_old_game ();

  g_free (run_sql (path, "ALTER TABLE unit RENAME mood TO situation; PRAGMA user_version = 2;"
                         "UPDATE step_change SET field = 'situation' WHERE field = 'mood'"));
  g_assert_true (open_with (path, both, NULL));
  assert_query (path, "PRAGMA user_version; SELECT situation FROM unit WHERE id = 'a'", "3\nhot\n");
}

static void
assert_not_migrated (const char *path, const OrderlyMigration *migrations, const char *cause)
{
  g_autoptr (GBytes) before = read_bytes (path);
  g_autoptr (GError) error = NULL;

  g_assert_false (open_with (path, migrations, &error));
  assert_contains (error->message, "older format");
  assert_contains (error->message, cause);
  assert_file_holds (path, before);
}

static void
test_a_migration_is_all_or_nothing (void)
{
  static const OrderlyMigration fails[] = { rename_column, rename_column, NULL };
  static const OrderlyMigration forgets_journal[] = { rename_column, rename_word_in_table, NULL };
  g_autofree char *path = make_old_game ();

  assert_not_migrated (path, fails, "mood");
  assert_not_migrated (path, forgets_journal, "warm");
  g_assert_true (open_with (path, both, NULL));
}

static void
test_there_is_no_migration_without_a_backup (void)
{
  g_autofree char *path = make_old_game ();
  g_autofree char *obstacle = g_strconcat (path, ".backups", NULL);

  g_assert_true (g_file_set_contents (obstacle, "", -1, NULL));
  assert_not_migrated (path, both, "Not a directory");
  g_assert_no_errno (g_unlink (obstacle));
  g_assert_no_errno (g_chmod (path, 0444));
  assert_not_migrated (path, both, "read-only");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/migrations/tables-and-journal-are-migrated-after-a-backup",
                   test_tables_and_journal_are_migrated_after_a_backup);
  g_test_add_func ("/migrations/only-the-later-migrations-are-run",
                   test_only_the_later_migrations_are_run);
  g_test_add_func ("/migrations/a-migration-is-all-or-nothing", test_a_migration_is_all_or_nothing);
  g_test_add_func ("/migrations/there-is-no-migration-without-a-backup",
                   test_there_is_no_migration_without_a_backup);
  return g_test_run ();
}
