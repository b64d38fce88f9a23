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

/* Each is called with the parent window. */
typedef struct
{
  /* The print dialog has the last word on the paper. */
  void (*lay_out) (GtkWindow *parent, OrderlyPageSize size);
  /* It is asked until it returns TRUE. The pages must last until done(), and NULL calls it off. */
  gboolean (*get_pages) (GtkWindow *parent, const OrderlyDocument **pages);
  /* To have been cancelled is no error. */
  void (*done) (GtkWindow *parent, OrderlyPrinted printed, const GError *error);
} OrderlyPrinterFuncs;

/* It holds a reference to @parent until it is done. */
void orderly_printer_print (GtkWindow *parent, const char *title, OrderlyPaper paper,
                            const OrderlyPrinterFuncs *funcs);

/* What the next job starts from: @job's printer and its options, but all pages, once. Unref it. */
GtkPrintSettings *orderly_printer_carry_over (GtkPrintSettings *job);
