/* `orderly-cli play`: a script, or a prompt. */

#include "orderly-cli.h"

#include "orderly-command.h"
#include "orderly-files.h"
#include "orderly-print.h"
#include "orderly-scenario.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* Without its line end or any byte-order mark; NULL at the end of the input, or on an error. */
static char *
read_line (FILE *input)
{
  char *buffer = NULL;
  size_t size = 0;
  ssize_t length = getline (&buffer, &size, input);
  char *line = NULL;

  /* A zero byte would hide the rest of the line. As another control character, it is refused. */
  for (ssize_t i = 0; i < length; i++)
    if (buffer[i] == '\0')
      buffer[i] = '\x1a';

  if (length >= 0)
    line = g_strstrip (g_strdup (
        buffer + (g_str_has_prefix (buffer, BYTE_ORDER_MARK) ? strlen (BYTE_ORDER_MARK) : 0)));
  free (buffer);
  return line;
}

static gboolean
run_line (OrderlySession *session, const char *line, GError **error)
{
  const char *comment = orderly_command_find_comment (line);
  g_autofree char *command =
      g_strchomp (comment != NULL ? g_strndup (line, (gsize)(comment - line)) : g_strdup (line));
  g_autoptr (OrderlyOutcome) outcome = NULL;

  if (orderly_command_is_blank (command))
    return TRUE;

  outcome = orderly_session_run (session, (const char *[]){ command, NULL }, error);
  if (outcome != NULL)
    orderly_print_outcome (outcome);
  fflush (stdout);
  return outcome != NULL;
}

static gboolean
run_script (OrderlySession *session, FILE *input, const char *name, GError **error)
{
  for (long number = 1;; number++)
    {
      g_autofree char *line = read_line (input);

      if (line == NULL && !ferror (input))
        return TRUE;
      if (line == NULL)
        g_set_error_literal (error, ORDERLY_ERROR, ORDERLY_ERROR_FILE, g_strerror (errno));
      if (line == NULL || !run_line (session, line, error))
        {
          g_prefix_error (error, _ ("%s, line %ld: "), name, number);
          return FALSE;
        }
    }
}

/* Returns FALSE when the umpire has had enough. A refusal ends nothing here. */
static gboolean
answer (OrderlySession *session, const char *line)
{
  g_autoptr (GError) error = NULL;

  if (line == NULL || g_str_equal (line, "quit") || g_str_equal (line, "exit"))
    return FALSE;

  if (g_str_equal (line, "help"))
    {
      g_autofree char *commands = orderly_print_describe_commands (
          orderly_game_get_rules (orderly_session_get_game (session)));

      g_print ("%s", commands);
    }
  else if (!g_str_equal (line, "status"))
    run_line (session, line, &error);
  else if (orderly_session_refresh (session, &error))
    orderly_print_status (orderly_session_get_survey (session), &(OrderlyAudience){ 0 });

  if (error != NULL)
    orderly_print_error (error);
  return TRUE;
}

static void
run_prompt (OrderlySession *session)
{
  gboolean goes_on = TRUE;

  g_print ("%s\n",
           _ ("Type a command, or “help”, “status” or “quit”. Each command is saved at once."));
  while (goes_on)
    {
      g_autofree char *clock = orderly_clock_describe (orderly_session_get_game (session));
      g_autofree char *line = NULL;

      g_print ("%s> ", clock);
      fflush (stdout);
      line = read_line (stdin);
      goes_on = answer (session, line);
    }
  g_print ("\n");
}

static gboolean
run_file (OrderlySession *session, const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  FILE *input = fopen (path, "re");
  gboolean is_done = FALSE;

  if (input == NULL)
    {
      g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_FILE, "%s: %s", name, g_strerror (errno));
      return FALSE;
    }
  is_done = run_script (session, input, name, error);
  fclose (input);
  return is_done;
}

gboolean
orderly_cli_play (const OrderlyCliArguments *arguments, GError **error)
{
  g_autoptr (OrderlySession) session = orderly_session_open (arguments->words[0], error);
  const char *script = arguments->words[1];

  if (session == NULL)
    return FALSE;
  if (script != NULL && !g_str_equal (script, "-"))
    return run_file (session, script, error);
  if (!isatty (STDIN_FILENO))
    return run_script (session, stdin, _ ("Standard input"), error);

  run_prompt (session);
  return TRUE;
}
