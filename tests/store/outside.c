#include "outside.h"

#include "test-cli.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sqlite3.h>
#include <unistd.h>

static int
append_row (void *text, int n_columns, char **values, char **names)
{
  g_string_append_printf (text, "%s\n", values[0] != NULL ? values[0] : "");
  return SQLITE_OK;
}

/* As the sqlite3 shell would. Returns the first column, a row a line. */
char *
run_sql (const char *path, const char *script)
{
  GString *text = g_string_new (NULL);
  sqlite3 *db = NULL;

  g_assert_cmpint (sqlite3_open (path, &db), ==, SQLITE_OK);
  if (sqlite3_exec (db, script, append_row, text, NULL) != SQLITE_OK)
    g_error ("%s: %s", script, sqlite3_errmsg (db));
  sqlite3_close (db);
  return g_string_free (text, FALSE);
}

/* Whether SQLite let @script change anything. */
gboolean
try_sql (const char *path, const char *script)
{
  sqlite3 *db = NULL;
  gboolean has_changed = FALSE;

  g_assert_cmpint (sqlite3_open (path, &db), ==, SQLITE_OK);
  has_changed =
      sqlite3_exec (db, script, NULL, NULL, NULL) == SQLITE_OK && sqlite3_total_changes (db) > 0;
  sqlite3_close (db);
  return has_changed;
}

/* Takes the digests out of a game, as though the first release had saved it. */
void
make_format_1 (const char *path)
{
  g_free (run_sql (path, "ALTER TABLE game DROP schema_digest; ALTER TABLE game DROP state_digest;"
                         "ALTER TABLE game DROP printed_digest; ALTER TABLE moment DROP digest;"
                         "ALTER TABLE step DROP story_digest; ALTER TABLE step DROP changes_digest;"
                         "PRAGMA user_version = 1"));
}

/* In place, as cp does. */
void
overwrite (const char *path, GBytes *bytes)
{
  int descriptor = g_open (path, O_WRONLY | O_CREAT | O_TRUNC, 0666);

  g_assert_cmpint (write (descriptor, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)), ==,
                   g_bytes_get_size (bytes));
  g_close (descriptor, NULL);
}

/* @page counts from 1. */
void
spoil_page (const char *path, int page)
{
  g_autofree char *junk = g_strnfill (PAGE_SIZE, 'x');
  int descriptor = g_open (path, O_WRONLY, 0);

  g_assert_cmpint (pwrite (descriptor, junk, PAGE_SIZE, (off_t)(page - 1) * PAGE_SIZE), ==,
                   PAGE_SIZE);
  g_close (descriptor, NULL);
}

/* Adds 20 steps, and returns a page of theirs that opening the game does not read. */
int
fill_journal (const char *path)
{
  g_autoptr (OrderlySession) game = open_game (path);
  g_autofree char *note = g_strnfill (700, 'n');
  g_autofree char *command = g_strconcat ("note ", note, NULL);
  g_autofree char *page = NULL;

  for (int i = 0; i < 20; i++)
    play (game, command, NULL);
  page = run_sql (path, "SELECT pageno FROM dbstat WHERE name = 'step_command' AND path = '/001/'");
  return (int)g_ascii_strtoll (page, NULL, 10);
}

void
assert_sound (const char *path)
{
  g_autoptr (OrderlySession) game = open_game (path);
  g_autofree char *verdict = run_sql (path, "PRAGMA integrity_check; PRAGMA foreign_key_check");
  g_autoptr (GError) error = NULL;

  g_assert_cmpstr (verdict, ==, "ok\n");
  orderly_session_check (game, &error);
  g_assert_no_error (error);
}

void
assert_refused_untouched (const char *path, OrderlyError code, const char *cause)
{
  g_autoptr (GBytes) before = read_bytes (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (OrderlySession) game = orderly_session_open (path, &error);

  g_assert_null (game);
  g_assert_error (error, ORDERLY_ERROR, (int)code);
  assert_contains (error->message, path);
  assert_contains (error->message, cause);
  assert_file_holds (path, before);
}

void
assert_file_status (OrderlySession *game, OrderlyFileStatus status)
{
  g_assert_cmpint (orderly_session_get_file_status (game, NULL), ==, status);
}

void
assert_agrees_with_file (OrderlySession *game)
{
  g_autofree char *shown = dump_session (game);
  g_autoptr (OrderlySession) other = open_game (orderly_session_get_path (game));
  g_autofree char *stored = dump_session (other);

  assert_same_lines (shown, stored);
  g_assert_cmpint (orderly_session_count_steps (game), ==, orderly_session_count_steps (other));
}

void
assert_cli_warns (const char *output, const char *warning, const char *const *arguments)
{
  g_autoptr (CliResult) result = run_cli ("", arguments);

  g_assert_cmpint (result->status, ==, 0);
  assert_contains (result->output, output);
  assert_contains (result->errors, warning);
}
