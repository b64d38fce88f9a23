#include "orderly-printer.h"

#include "orderly-wait-dialog.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWindow *parent;
  OrderlyPrinterLayOut lay_out;
  GtkPrintOperation *operation;

  const OrderlyDocument *document;
  gint64 quiet_until;
  GtkWindow *dialog;
  gboolean is_void; /* cancelled, or only a preview; GTK may report either as having gone through */
} Printing;

/* The printer stays chosen for the rest of the evening. */
static GtkPrintSettings *settings;
static int n_running;

/* While it is, the main loop runs inside its caller, whose window must not be taken away. */
gboolean
orderly_printer_is_running (void)
{
  return n_running > 0;
}

static void
cancel (Printing *printing)
{
  printing->is_void = TRUE;
  gtk_print_operation_cancel (printing->operation);
}

static void
on_begin_print (Printing *printing, GtkPrintContext *context)
{
  printing->quiet_until = g_get_monotonic_time () + ORDERLY_QUIET_TIME;
  printing->document = printing->lay_out (
      printing->parent, (OrderlyPageSize){ gtk_print_context_get_width (context),
                                           gtk_print_context_get_height (context) });
  if (printing->document != NULL)
    gtk_print_operation_set_n_pages (printing->operation,
                                     orderly_document_count_pages (printing->document));
  else
    cancel (printing);
}

static gboolean
on_cancel (GtkWindow *dialog, Printing *printing)
{
  cancel (printing);
  orderly_wait_dialog_show_stopping (dialog);
  return GDK_EVENT_STOP;
}

/* GTK lets the main loop run between pages. Its own progress dialog waits for over a second. */
static void
on_draw_page (Printing *printing, GtkPrintContext *context, int page)
{
  orderly_document_draw_page (printing->document, page,
                              gtk_print_context_get_cairo_context (context));
  if (printing->dialog != NULL || g_get_monotonic_time () < printing->quiet_until)
    return;

  printing->dialog = g_object_ref (orderly_wait_dialog_new (printing->parent, _ ("Printing…")));
  g_signal_connect (printing->dialog, "close-request", G_CALLBACK (on_cancel), printing);
  gtk_window_present (printing->dialog);
}

static gboolean
on_preview (Printing *printing)
{
  printing->is_void = TRUE;
  return FALSE;
}

static GtkPrintOperation *
new_operation (const char *title, OrderlyPaper paper)
{
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  g_autoptr (GtkPaperSize) size = gtk_paper_size_new (
      paper == ORDERLY_PAPER_LETTER ? GTK_PAPER_NAME_LETTER : GTK_PAPER_NAME_A4);

  gtk_page_setup_set_paper_size (setup, size);
  return g_object_new (GTK_TYPE_PRINT_OPERATION, "default-page-setup", setup, "print-settings",
                       settings, "embed-page-setup", TRUE, "use-full-page", TRUE, "unit",
                       GTK_UNIT_POINTS, "job-name", title, NULL);
}

static gboolean
has_every_page (GtkPrintSettings *job)
{
  return gtk_print_settings_get_print_pages (job) == GTK_PRINT_PAGES_ALL
         && gtk_print_settings_get_page_set (job) == GTK_PAGE_SET_ALL;
}

GtkPrintSettings *
orderly_printer_carry_over (GtkPrintSettings *job)
{
  static const char *const passing[] = { GTK_PRINT_SETTINGS_PRINT_PAGES,
                                         GTK_PRINT_SETTINGS_PAGE_RANGES,
                                         GTK_PRINT_SETTINGS_PAGE_SET, GTK_PRINT_SETTINGS_N_COPIES };
  GtkPrintSettings *next = gtk_print_settings_copy (job);

  for (gsize i = 0; i < G_N_ELEMENTS (passing); i++)
    gtk_print_settings_unset (next, passing[i]);
  return next;
}

/* It returns when the pages have gone. To have been cancelled is no error. */
OrderlyPrinted
orderly_printer_print (GtkWindow *parent, const char *title, OrderlyPaper paper,
                       OrderlyPrinterLayOut lay_out, GError **error)
{
  g_autoptr (GtkPrintOperation) operation = new_operation (title, paper);
  Printing printing = { parent, lay_out, operation };
  GtkPrintOperationResult result = GTK_PRINT_OPERATION_RESULT_CANCEL;
  GtkPrintSettings *job = NULL;

  g_signal_connect_swapped (operation, "preview", G_CALLBACK (on_preview), &printing);
  g_signal_connect_swapped (operation, "begin-print", G_CALLBACK (on_begin_print), &printing);
  g_signal_connect_swapped (operation, "draw-page", G_CALLBACK (on_draw_page), &printing);
  n_running++;
  result =
      gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, error);
  n_running--;
  g_signal_handlers_disconnect_by_data (operation, &printing);
  if (printing.dialog != NULL)
    gtk_window_destroy (printing.dialog);
  g_clear_object (&printing.dialog);

  if (result != GTK_PRINT_OPERATION_RESULT_APPLY || printing.is_void)
    return ORDERLY_PRINTED_NOTHING;
  job = gtk_print_operation_get_print_settings (operation);
  g_clear_object (&settings);
  settings = orderly_printer_carry_over (job);
  return has_every_page (job) ? ORDERLY_PRINTED_ALL : ORDERLY_PRINTED_SOME;
}
