/* Killing orderly-cli at random moments. ORDERLY_KILLS says how many. */

#include "orderly-mc-rules.h"
#include "outside.h"
#include "script.h"
#include "test-cli.h"

#include <glib/gstdio.h>

#define LONGEST_DELAY_US 3000

/* The scripted game, played undisturbed. */
typedef struct
{
  GBytes *start;
  GString *input;
  GPtrArray *states;   /* before each command, and after the last */
  GArray *first_lines; /* the line of output, from 1, at which each command is answered */
  int n_lines;
} Rehearsal;

static void
rehearse_command (Rehearsal *rehearsal, OrderlySession *game, const char *command)
{
  g_autoptr (OrderlyOutcome) outcome = orderly_session_run (game, WORDS (command), NULL);
  int first_line = rehearsal->n_lines + 1;

  g_assert_nonnull (outcome);
  g_assert_cmpuint (outcome->lines->len, >, 0);
  rehearsal->n_lines += (int)outcome->lines->len;
  g_array_append_val (rehearsal->first_lines, first_line);
  g_string_append_printf (rehearsal->input, "%s\n", command);
  g_ptr_array_add (rehearsal->states, dump_session (game));
}

static Rehearsal
rehearse (void)
{
  g_autoptr (Script) script = read_script (&orderly_mc_rules);
  g_autoptr (OrderlySession) game = start_script (script);
  Rehearsal rehearsal = { read_bytes (orderly_session_get_path (game)), g_string_new (NULL),
                          g_ptr_array_new_with_free_func (g_free),
                          g_array_new (FALSE, FALSE, sizeof (int)) };

  g_ptr_array_add (rehearsal.states, dump_session (game));
  for (guint i = 0; i < script->commands->len; i++)
    rehearse_command (&rehearsal, game, script->commands->pdata[i]);
  return rehearsal;
}

/* Returns how many commands the program had begun to answer. Its input stays open, so it is always
 * still there to kill. */
static int
kill_while_playing (const Rehearsal *rehearsal, const char *path)
{
  g_autoptr (GSubprocess) process = spawn_cli (WORDS ("play", path));
  g_autoptr (GDataInputStream) output =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (process));
  int fatal_line = g_array_index (rehearsal->first_lines, int,
                                  g_test_rand_int_range (0, (int)rehearsal->first_lines->len - 1));
  int n_lines = 0;
  guint n_answered = 0;
  char *line = NULL;

  g_assert_true (g_output_stream_write_all (g_subprocess_get_stdin_pipe (process),
                                            rehearsal->input->str, rehearsal->input->len, NULL,
                                            NULL, NULL));
  while ((line = g_data_input_stream_read_line (output, NULL, NULL, NULL)) != NULL)
    {
      g_free (line);
      if (++n_lines != fatal_line)
        continue;
      g_usleep (g_test_rand_int_range (0, LONGEST_DELAY_US));
      g_subprocess_force_exit (process);
    }
  g_assert_true (g_subprocess_wait (process, NULL, NULL));
  g_assert_true (g_subprocess_get_if_signaled (process));
  g_assert_cmpint (g_subprocess_get_term_sig (process), ==, SIGKILL);

  while (n_answered < rehearsal->first_lines->len
         && g_array_index (rehearsal->first_lines, int, n_answered) <= n_lines)
    n_answered++;
  return (int)n_answered;
}

static void
check_and_remove_backups (const char *path)
{
  g_autofree char *folder = g_strconcat (path, ".backups", NULL);
  g_autoptr (GPtrArray) backups = list_source_files (folder, ".orderly");

  for (guint i = 0; i < backups->len; i++)
    {
      assert_sound (backups->pdata[i]);
      g_assert_no_errno (g_unlink (backups->pdata[i]));
    }
}

static void
check_survivor (const Rehearsal *rehearsal, const char *path, int n_answered)
{
  g_autoptr (OrderlySession) game = open_game (path);
  g_autofree char *state = dump_session (game);
  int n_saved = orderly_session_count_steps (game);

  g_assert_cmpint (n_saved, >=, n_answered);
  g_assert_cmpint (n_saved, <=, n_answered + 1);
  assert_same_lines (state, rehearsal->states->pdata[n_saved]);
  assert_sound (path);
  check_and_remove_backups (path);
}

static void
test_every_answered_command_is_kept (void)
{
  Rehearsal rehearsal = rehearse ();
  g_autofree char *path = scratch_path ("killed.orderly");
  g_autofree char *rollback = scratch_path ("killed.orderly-journal");
  int n_kills = get_count_from_environment ("ORDERLY_KILLS", 100);
  int n_in_writing = 0;

  for (int i = 0; i < n_kills; i++)
    {
      int n_answered = 0;

      overwrite (path, rehearsal.start);
      n_answered = kill_while_playing (&rehearsal, path);
      n_in_writing += g_file_test (rollback, G_FILE_TEST_EXISTS);
      check_survivor (&rehearsal, path, n_answered);
      g_unlink (rollback);
    }
  g_test_message ("%d of %d kills came in the middle of a transaction", n_in_writing, n_kills);

  g_bytes_unref (rehearsal.start);
  g_string_free (rehearsal.input, TRUE);
  g_ptr_array_unref (rehearsal.states);
  g_array_unref (rehearsal.first_lines);
}

/* The delay closes in on the moment at which the file appears. */
static void
test_a_new_game_is_whole_or_absent (void)
{
  g_autofree char *scenario = scenario_path ("division");
  g_autofree char *path = scratch_path ("new.orderly");
  double delay = 10000;

  for (int i = 0; i < get_count_from_environment ("ORDERLY_KILLS", 100) / 3; i++)
    {
      g_autoptr (GSubprocess) process = spawn_cli (WORDS ("new", scenario, path));
      gboolean exists = FALSE;

      g_usleep ((gulong)delay);
      g_subprocess_force_exit (process);
      g_assert_true (g_subprocess_wait (process, NULL, NULL));
      exists = g_file_test (path, G_FILE_TEST_EXISTS);
      if (exists)
        assert_sound (path);
      g_unlink (path);
      delay *= exists ? 0.9 : 1.2;
    }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/kills/every-answered-command-is-kept", test_every_answered_command_is_kept);
  g_test_add_func ("/kills/a-new-game-is-whole-or-absent", test_a_new_game_is_whole_or_absent);
  return g_test_run ();
}
