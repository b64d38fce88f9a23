/* `orderly-cli sheets`. */

#include "orderly-cli.h"
#include "orderly-error.h"
#include "orderly-files.h"
#include "orderly-session.h"
#include "orderly-status-sheets.h"
#include "orderly-text.h"

#include <glib/gi18n.h>
#include <stdio.h>

/* An option that was not given has the first of its choices. */
static gboolean
read_option (const char *option, const char *text, const OrderlyChoice *choices, int *choice,
             GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (text == NULL
      || (orderly_text_check (text, &cause)
          && orderly_choice_parse (choices, text, choice, &cause)))
    return TRUE;

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, "%s: %s", option, cause->message);
  return FALSE;
}

static gboolean
write_document (const OrderlyDocument *document, const char *path, GError **error)
{
  g_autoptr (GBytes) pdf = orderly_document_write_pdf (document);
  g_autofree char *name = g_filename_display_name (path);
  int n_pages = orderly_document_count_pages (document);

  if (g_str_equal (path, "-"))
    {
      fwrite (g_bytes_get_data (pdf, NULL), 1, g_bytes_get_size (pdf), stdout);
      return TRUE;
    }
  if (!orderly_files_write (path, pdf, error))
    return FALSE;

  g_print (ngettext ("%s: %d page\n", "%s: %d pages\n", n_pages), name, n_pages);
  return TRUE;
}

gboolean
orderly_cli_sheets (const OrderlyCliArguments *arguments, GError **error)
{
  static const OrderlyChoice kinds[] = { { "status" }, { NULL } };
  g_autoptr (OrderlySession) session = NULL;
  g_autoptr (OrderlyDocument) document = NULL;
  OrderlyAudience audience = { 0 };
  int paper = 0;
  int kind = 0;

  if (arguments->output == NULL)
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                           _ ("Name the PDF to write with -o"));
      return FALSE;
    }
  if (!read_option ("--paper", arguments->paper, orderly_papers, &paper, error)
      || !read_option ("--kind", arguments->kind, kinds, &kind, error))
    return FALSE;

  session = orderly_session_open (arguments->words[0], error);
  if (session == NULL
      || !orderly_cli_read_audience (arguments, orderly_session_get_game (session), &audience,
                                     error))
    return FALSE;

  document = orderly_status_sheets_new (orderly_session_get_survey (session), &audience,
                                        orderly_paper_get_size (paper), error);
  return document != NULL && write_document (document, arguments->output, error);
}
