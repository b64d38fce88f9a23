/* Pieces of one size, in rows across the page, with marks to cut along. */

#pragma once

#include "orderly-flow.h"
#include "orderly-print-context.h"

typedef struct
{
  const OrderlyPrintContext *context;
  int across;
  double pad;
  double width; /* of what a piece holds, inside its padding */
  double height;
  int n_pieces;
  OrderlyStrip *row; /* that is being filled; the document owns it */
} OrderlyCutouts;

/* The pieces go on pages of their own, if there are any. With @down 0, they are square. */
OrderlyCutouts orderly_cutouts_begin (const OrderlyPrintContext *context, int across, int down,
                                      double pad);

/* A new piece, to draw on. The document owns it. */
OrderlyStrip *orderly_cutouts_add (OrderlyCutouts *cutouts);
/* Free the result with orderly_flow_free(). */
OrderlyFlow *orderly_cutouts_new_flow (const OrderlyCutouts *cutouts);
/* A new piece with @title, as much of @body as fits, and @foot. It takes from both flows, and the
 * height that it has filled is that of the strip that it returns. The document owns it. */
OrderlyStrip *orderly_cutouts_fill (OrderlyCutouts *cutouts, OrderlyFlow *title, OrderlyFlow *body,
                                    const char *foot, gboolean is_hidden);
