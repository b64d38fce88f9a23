/* `orderly-cli play`: a script, or a prompt. */

#include "orderly-cli.h"

#include "orderly-command.h"
#include "orderly-input.h"
#include "orderly-print.h"
#include "orderly-progress.h"
#include "orderly-scenario.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#define MOST_MEGABYTES 16
#define MOST_BYTES ((gsize)MOST_MEGABYTES << 20)
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

typedef struct
{
  FILE *file;
  gboolean follows_return; /* the last line ended with a carriage return */
} Input;

/* Without any byte-order mark or its line end, which may be LF, CR LF or CR. It is NULL at the end
 * of the input, or on an error. One past the limit is cut short, but stays past it. */
static char *
read_line (Input *input)
{
  g_autoptr (GString) line = g_string_new (NULL);
  int c = getc (input->file);

  if (c == '\n' && input->follows_return)
    c = getc (input->file);

  /* A zero byte would hide the rest of the line. As another control character, it is refused. */
  for (; c != EOF && c != '\n' && c != '\r' && line->len <= MOST_BYTES; c = getc (input->file))
    g_string_append_c (line, (char)(c != '\0' ? c : '\x1a'));
  input->follows_return = c == '\r';

  if (c == EOF && (line->len == 0 || ferror (input->file)))
    return NULL;
  if (line->len > MOST_BYTES)
    return g_string_free (g_steal_pointer (&line), FALSE);
  if (g_str_has_prefix (line->str, BYTE_ORDER_MARK))
    g_string_erase (line, 0, strlen (BYTE_ORDER_MARK));
  return g_strdup (g_strstrip (line->str));
}

static gboolean
run_line (OrderlySession *session, const char *line, GError **error)
{
  g_autofree char *command = orderly_command_drop_comment (line);
  g_autoptr (OrderlyOutcome) outcome = NULL;

  if (strlen (line) > MOST_BYTES)
    return orderly_reject (error, _ ("The line is longer than the limit of %d MB"), MOST_MEGABYTES);
  if (orderly_command_is_blank (command))
    return TRUE;

  orderly_progress_show (_ ("Working…"));
  outcome = orderly_session_run (session, (const char *[]){ command, NULL }, error);
  orderly_progress_hide ();
  if (outcome != NULL)
    orderly_print_outcome (outcome);
  fflush (stdout);
  return outcome != NULL;
}

static gboolean
run_script (OrderlySession *session, FILE *file, const char *name, GError **error)
{
  Input input = { file };

  for (long number = 1;; number++)
    {
      g_autofree char *line = read_line (&input);

      if (line == NULL && !ferror (file))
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
  Input input = { stdin };
  gboolean goes_on = TRUE;

  g_print ("%s\n",
           _ ("Type a command, or “help”, “status” or “quit”. Each command is saved at once."));
  while (goes_on)
    {
      g_autofree char *clock = orderly_clock_describe (orderly_session_get_game (session));
      g_autofree char *line = NULL;

      g_print ("%s> ", clock);
      fflush (stdout);
      line = read_line (&input);
      goes_on = answer (session, line);
    }
  g_print ("\n");
}

/* A file is decoded whole. What cannot be, or comes down a pipe, is run as UTF-8 a line at a time,
 * so that a fault is met at its line. */
static gboolean
run_file (OrderlySession *session, const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *text = orderly_cli_read_text (path);
  FILE *input =
      text != NULL && *text != '\0' ? fmemopen (text, strlen (text), "r") : fopen (path, "re");
  gboolean is_done = FALSE;

  if (input == NULL)
    return orderly_input_fail (path, g_strerror (errno), error);
  is_done = run_script (session, input, name, error);
  fclose (input);
  return is_done;
}

gboolean
orderly_cli_play (const OrderlyCliArguments *arguments, GError **error)
{
  g_autoptr (OrderlySession) session = orderly_session_open (arguments->words[0], error);
  const char *script = arguments->words[1];
  gboolean is_done = TRUE;

  if (session == NULL)
    return FALSE;

  orderly_progress_hide ();
  if (script != NULL && !g_str_equal (script, "-"))
    is_done = run_file (session, script, error);
  else if (!isatty (STDIN_FILENO))
    is_done = run_script (session, stdin, _ ("Standard input"), error);
  else
    run_prompt (session);

  orderly_cli_finish (session);
  return is_done;
}
