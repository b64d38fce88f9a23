/* Sending pages to a printer, through the desktop's print dialog. */

#pragma once

#include "orderly-document.h"

#include <gtk/gtk.h>

typedef enum
{
  ORDERLY_PRINTED_NOTHING,
  ORDERLY_PRINTED_SOME,
  ORDERLY_PRINTED_ALL,
} OrderlyPrinted;

/* The print dialog has the last word on the paper. The pages must last until printing is over, and
 * NULL calls it off. */
typedef const OrderlyDocument *(*OrderlyPrinterLayOut) (GtkWindow *parent, OrderlyPageSize size);

OrderlyPrinted orderly_printer_print (GtkWindow *parent, const char *title, OrderlyPaper paper,
                                      OrderlyPrinterLayOut lay_out, GError **error);
gboolean orderly_printer_is_running (void);

/* What the next job starts from: @job's printer and its options, but all pages, once. Unref it. */
GtkPrintSettings *orderly_printer_carry_over (GtkPrintSettings *job);
