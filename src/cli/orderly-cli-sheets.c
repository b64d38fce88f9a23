/* `orderly-cli sheets`. */

#include "orderly-cli.h"
#include "orderly-printout.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

gboolean
orderly_cli_read_choice (const char *option, const char *text, const OrderlyChoice *choices,
                         int *choice, GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (text == NULL
      || (orderly_text_check (text, &cause)
          && orderly_choice_parse (choices, text, choice, &cause)))
    return TRUE;

  /* Translators: an option, and what is wrong with it. */
  return orderly_cli_reject_usage (error, _ ("%s: %s"), option, cause->message);
}

/* With nothing to print there is still a page that says so, lest an old file be taken for new. */
static gboolean
deliver (OrderlySession *session, const OrderlyPrintout *printout,
         const OrderlyCliArguments *arguments, GError **error)
{
  const char *path = arguments->output;
  g_autoptr (GBytes) pdf = orderly_document_write_pdf (printout->document);
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GError) forgotten = NULL;
  int n_pages = orderly_document_count_pages (printout->document);
  gboolean is_piped = g_str_equal (path, "-");

  if (!orderly_cli_write_output (arguments, ORDERLY_OUTPUT_PDF, pdf, error))
    return FALSE;

  if (!is_piped && printout->is_empty)
    g_print (_ ("%s: nothing to print\n"), name);
  else if (!is_piped)
    g_print (ngettext ("%s: %d page\n", "%s: %d pages\n", n_pages), name, n_pages);
  if (printout->remark != NULL)
    (is_piped ? g_printerr : g_print) ("%s\n", printout->remark);
  if (!orderly_session_record_digests (session, printout->digests, &forgotten))
    g_printerr (_ ("This printing will not count for --changed: %s\n"), forgotten->message);
  orderly_cli_finish (session);
  return TRUE;
}

gboolean
orderly_cli_sheets (const OrderlyCliArguments *arguments, GError **error)
{
  g_autoptr (OrderlySession) session = NULL;
  g_autoptr (OrderlyPrintout) printout = NULL;
  OrderlyPrintRequest request = { .is_for_each_player = arguments->each_player,
                                  .is_only_changed = arguments->changed };
  int paper = 0;
  int kind = 0;

  if (arguments->output == NULL)
    return orderly_cli_reject_usage (error, _ ("Name the PDF to write with -o"));
  if (!orderly_cli_read_choice ("--paper", arguments->paper, orderly_papers, &paper, error)
      || !orderly_cli_read_choice ("--kind", arguments->kind, orderly_print_kinds, &kind, error))
    return FALSE;

  request.kind = kind;
  request.size = orderly_paper_get_size (paper);
  session = orderly_session_open (arguments->words[0], error);
  if (session == NULL
      || !orderly_cli_read_audience (arguments, orderly_session_get_game (session),
                                     &request.audience, error))
    return FALSE;

  printout = orderly_printout_new (session, &request, error);
  return printout != NULL && deliver (session, printout, arguments, error);
}
