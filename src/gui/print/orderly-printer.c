#include "orderly-printer.h"

#include "orderly-task.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWindow *parent;
  const OrderlyPrinterFuncs *funcs;
  GtkPrintOperation *operation;

  const OrderlyDocument *document;
  gint64 quiet_until;
  GtkWindow *dialog; /* weak */
  GCancellable *cancellable;
  gboolean is_void; /* cancelled, or only a preview; GTK may report either as having gone through */
} Printing;

/* The printer stays chosen for the rest of the evening. */
static GtkPrintSettings *settings;

static void
cancel (Printing *printing)
{
  printing->is_void = TRUE;
  g_clear_weak_pointer (&printing->dialog);
  gtk_print_operation_cancel (printing->operation);
}

static void
on_begin_print (Printing *printing, GtkPrintContext *context)
{
  printing->quiet_until = g_get_monotonic_time () + ORDERLY_QUIET_TIME;
  printing->funcs->lay_out (printing->parent,
                            (OrderlyPageSize){ gtk_print_context_get_width (context),
                                               gtk_print_context_get_height (context) });
}

static gboolean
on_paginate (Printing *printing)
{
  if (!printing->funcs->get_pages (printing->parent, &printing->document))
    return FALSE;

  gtk_print_operation_set_n_pages (
      printing->operation,
      printing->document != NULL ? orderly_document_count_pages (printing->document) : 1);
  if (printing->document == NULL)
    cancel (printing);
  return TRUE;
}

/* GTK lets the main loop run between pages. Its own progress dialog waits for over a second. */
static void
on_draw_page (Printing *printing, GtkPrintContext *context, int page)
{
  if (printing->document != NULL)
    orderly_document_draw_page (printing->document, page,
                                gtk_print_context_get_cairo_context (context));
  if (printing->dialog != NULL || printing->is_void
      || g_get_monotonic_time () < printing->quiet_until)
    return;

  g_set_weak_pointer (
      &printing->dialog,
      orderly_task_show_progress (printing->parent, _ ("Printing…"), printing->cancellable));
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
                       GTK_UNIT_POINTS, "job-name", title, "allow-async", TRUE, NULL);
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

static void
on_done (Printing *printing, GtkPrintOperationResult result)
{
  GtkPrintSettings *job = gtk_print_operation_get_print_settings (printing->operation);
  OrderlyPrinted printed = ORDERLY_PRINTED_NOTHING;
  g_autoptr (GError) error = NULL;

  g_signal_handlers_disconnect_by_data (printing->operation, printing);
  if (printing->dialog != NULL)
    gtk_window_destroy (printing->dialog);
  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error (printing->operation, &error);
  if (result == GTK_PRINT_OPERATION_RESULT_APPLY && !printing->is_void)
    {
      g_clear_object (&settings);
      settings = orderly_printer_carry_over (job);
      printed = has_every_page (job) ? ORDERLY_PRINTED_ALL : ORDERLY_PRINTED_SOME;
    }
  printing->funcs->done (printing->parent, printed, error);

  g_clear_weak_pointer (&printing->dialog);
  g_object_unref (printing->cancellable);
  g_object_unref (printing->parent);
  g_free (printing);
}

void
orderly_printer_print (GtkWindow *parent, const char *title, OrderlyPaper paper,
                       const OrderlyPrinterFuncs *funcs)
{
  g_autoptr (GtkPrintOperation) operation = new_operation (title, paper);
  Printing *printing = g_new (Printing, 1);

  *printing =
      (Printing){ g_object_ref (parent), funcs, operation, .cancellable = g_cancellable_new () };
  g_signal_connect_swapped (printing->cancellable, "cancelled", G_CALLBACK (cancel), printing);
  g_signal_connect_swapped (operation, "preview", G_CALLBACK (on_preview), printing);
  g_signal_connect_swapped (operation, "begin-print", G_CALLBACK (on_begin_print), printing);
  g_signal_connect_swapped (operation, "paginate", G_CALLBACK (on_paginate), printing);
  g_signal_connect_swapped (operation, "draw-page", G_CALLBACK (on_draw_page), printing);
  g_signal_connect_swapped (operation, "done", G_CALLBACK (on_done), printing);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
}
