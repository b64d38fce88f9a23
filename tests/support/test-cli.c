#include "test-cli.h"

void
cli_result_free (CliResult *result)
{
  g_bytes_unref (result->bytes);
  g_free (result->output);
  g_free (result->errors);
  g_free (result);
}

/* In the test's scratch folder and the C locale, with pipes for all three streams. */
GSubprocess *
spawn_cli (const char *const *arguments)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE
                                 | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *built = source_path ("build/src/orderly-cli");
  g_autofree char *folder = scratch_path (".");
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) argv = NULL;
  GSubprocess *process = NULL;

  g_strv_builder_add (builder, g_getenv ("ORDERLY_CLI") != NULL ? g_getenv ("ORDERLY_CLI") : built);
  g_strv_builder_addv (builder, (const char **)arguments);
  argv = g_strv_builder_end (builder);

  g_subprocess_launcher_set_cwd (launcher, folder);
  g_subprocess_launcher_setenv (launcher, "LC_ALL", "C", TRUE);
  g_subprocess_launcher_setenv (launcher, "G_DEBUG", "fatal-warnings", TRUE);
  process = g_subprocess_launcher_spawnv (launcher, (const char *const *)argv, &error);
  g_assert_no_error (error);
  return process;
}

static char *
copy_text (GBytes *bytes)
{
  return g_bytes_get_size (bytes) > 0
             ? g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes))
             : g_strdup ("");
}

/* A crash ends the test. */
CliResult *
run_cli (const char *input, const char *const *arguments)
{
  g_autoptr (GSubprocess) process = spawn_cli (arguments);
  g_autoptr (GBytes) given = g_bytes_new (input, strlen (input));
  g_autoptr (GBytes) errors = NULL;
  g_autoptr (GError) error = NULL;
  CliResult *result = g_new0 (CliResult, 1);

  g_subprocess_communicate (process, given, NULL, &result->bytes, &errors, &error);
  g_assert_no_error (error);
  result->output = copy_text (result->bytes);
  result->errors = copy_text (errors);
  if (!g_subprocess_get_if_exited (process))
    g_error ("orderly-cli crashed: %s", result->errors);
  result->status = g_subprocess_get_exit_status (process);
  return result;
}

/* It exits with @status, says @part on the stream that goes with that, and nothing on the other. */
void
assert_cli (int status, const char *part, const char *const *arguments)
{
  g_autoptr (CliResult) result = run_cli ("", arguments);

  g_assert_cmpstr (status == 0 ? result->errors : result->output, ==, "");
  assert_contains (status == 0 ? result->output : result->errors, part);
  g_assert_cmpint (result->status, ==, status);
}
