/* `orderly-cli import` and `orderly-cli export`. */

#include "orderly-cli.h"
#include "orderly-counts.h"
#include "orderly-error.h"
#include "orderly-export.h"
#include "orderly-import.h"
#include "orderly-names.h"
#include "orderly-progress.h"
#include "orderly-registry.h"
#include "orderly-text.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

static gboolean
is_same_file (const char *path, const char *other)
{
  GStatBuf first;
  GStatBuf second;

  return g_stat (path, &first) == 0 && g_stat (other, &second) == 0 && S_ISREG (first.st_mode)
         && first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

static gboolean
check_usage (const OrderlyCliArguments *arguments, GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (arguments->output == NULL)
    return orderly_cli_reject_usage (error, _ ("Name the scenario to write with -o"));
  if (arguments->rules != NULL
      && (!orderly_text_check (arguments->rules, &cause)
          || orderly_registry_find (arguments->rules, &cause) == NULL))
    return orderly_cli_reject_usage (error, "%s", cause->message);
  for (int i = 0; arguments->columns != NULL && arguments->columns[i] != NULL; i++)
    if (strchr (arguments->columns[i], '=') == NULL
        || !orderly_text_check (arguments->columns[i], NULL))
      return orderly_cli_reject_usage (error,
                                       _ ("--column takes ROLE=HEADER, such as parent=Superior"));
  return TRUE;
}

static gboolean
add_files (OrderlyImport *import, const OrderlyCliArguments *arguments, GError **error)
{
  for (int i = 0; arguments->words[i] != NULL; i++)
    {
      gboolean is_piped = g_str_equal (arguments->words[i], "-");
      const char *path = is_piped ? "/dev/stdin" : arguments->words[i];

      if (is_piped && isatty (STDIN_FILENO))
        orderly_progress_hide ();
      else
        orderly_progress_show (_ ("Reading…"));
      if (is_same_file (path, arguments->output))
        return orderly_reject (error,
                               _ ("The scenario would overwrite a file that is being imported"));
      if (!orderly_import_add_file (import, path, NULL, error))
        return FALSE;
    }
  return TRUE;
}

static const OrderlyRules *
choose_rules (const OrderlyImport *import, const char *id)
{
  const OrderlyRules *own = orderly_import_get_rules (import);

  if (id != NULL)
    return orderly_registry_find (id, NULL);
  return own != NULL ? own : orderly_registry_list ()[0];
}

static gboolean
assign_columns (OrderlyImport *import, const OrderlyRules *rules, GStrv columns, GError **error)
{
  for (int i = 0; columns != NULL && columns[i] != NULL; i++)
    {
      g_auto (GStrv) parts = g_strsplit (columns[i], "=", 2);

      if (!orderly_import_assign_column (import, rules, parts[0], parts[1], error))
        return FALSE;
    }
  return TRUE;
}

/* It keeps out of the way of a scenario on standard output. */
static void
report (const OrderlyGame *game, GStrv notes, const char *output)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *sides = orderly_counts_describe (game, ORDERLY_WANT_SIDE);
  g_autofree char *units = orderly_counts_describe (game, ORDERLY_WANT_UNIT);
  g_autofree char *elements = orderly_counts_describe (game, ORDERLY_WANT_ELEMENT);

  g_string_printf (text, _ ("Imported for %s: %s, %s, %s"), orderly_game_get_rules (game)->name,
                   sides, units, elements);
  for (int i = 0; notes[i] != NULL; i++)
    orderly_text_append (text, "\n- ", notes[i]);
  if (g_str_equal (output, "-"))
    g_printerr ("%s\n", text->str);
  else
    g_print ("%s\n", text->str);
}

gboolean
orderly_cli_import (const OrderlyCliArguments *arguments, GError **error)
{
  g_autoptr (OrderlyImport) import = orderly_import_new ();
  g_autoptr (OrderlyGame) game = NULL;
  g_autoptr (GBytes) scenario = NULL;
  g_auto (GStrv) notes = NULL;
  const OrderlyRules *rules = NULL;

  orderly_import_set_encoding (import, arguments->encoding);
  if (!check_usage (arguments, error) || !add_files (import, arguments, error))
    return FALSE;
  rules = choose_rules (import, arguments->rules);
  if (!assign_columns (import, rules, arguments->columns, error))
    return FALSE;
  orderly_progress_show (_ ("Making the forces…"));
  game = orderly_import_build (import, rules, &notes, NULL, error);
  if (game == NULL)
    return FALSE;

  orderly_progress_show (_ ("Writing the scenario…"));
  scenario = orderly_export (game, ORDERLY_OUTPUT_SCENARIO);
  if (!orderly_cli_write_output (arguments, ORDERLY_OUTPUT_SCENARIO, scenario, error))
    return FALSE;
  report (game, notes, arguments->output);
  return TRUE;
}

static gboolean
choose_format (const OrderlyCliArguments *arguments, OrderlyOutputKind *format, GError **error)
{
  static const OrderlyChoice formats[] = {
    [ORDERLY_OUTPUT_SCENARIO] = { "xml" }, [ORDERLY_OUTPUT_TABLE] = { "csv" }, { NULL }
  };
  g_autoptr (GError) cause = NULL;
  int choice = 0;

  if (arguments->output == NULL)
    return orderly_cli_reject_usage (error, _ ("Name the file to write with -o"));
  if (arguments->format == NULL)
    return orderly_export_choose_format (arguments->output, format, &cause)
           || orderly_cli_reject_usage (error, "%s", cause->message);
  if (!orderly_text_check (arguments->format, &cause)
      || !orderly_choice_parse (formats, arguments->format, &choice, &cause))
    return orderly_cli_reject_usage (error, "%s", cause->message);
  *format = (OrderlyOutputKind)choice;
  return TRUE;
}

gboolean
orderly_cli_export (const OrderlyCliArguments *arguments, GError **error)
{
  OrderlyOutputKind format = ORDERLY_OUTPUT_SCENARIO;
  g_autoptr (OrderlySession) session = choose_format (arguments, &format, error)
                                           ? orderly_session_open (arguments->words[0], error)
                                           : NULL;
  g_autoptr (GBytes) bytes =
      session != NULL ? orderly_export (orderly_session_get_game (session), format) : NULL;

  return bytes != NULL && orderly_cli_write_output (arguments, format, bytes, error);
}
