/* What the maker of any kind of paper is handed, to add one reader's pages to a document. */

#pragma once

#include "orderly-dispatch.h"
#include "orderly-document.h"
#include "orderly-print-digests.h"

typedef struct
{
  OrderlyDocument *document;
  const OrderlyView *view;
  const char *reader;       /* for the head of the page */
  cairo_surface_t *picture; /* that of the view's map, decoded; or NULL */

  /* For printing only what has changed. */
  const char *kind;
  const char *copy;                   /* whose, since each reader's is remembered apart */
  const OrderlyPrintDigests *printed; /* what need not be printed again; or NULL */
  OrderlyPrintDigests *digests;       /* receives what is printed */
} OrderlyPrintContext;

typedef void (*OrderlyPaperMaker) (const OrderlyPrintContext *context);

/* Whether to print an item. If so, it is taken as printed. */
gboolean orderly_print_context_wants (const OrderlyPrintContext *context, const char *key,
                                      const char *digest);
