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
  GPtrArray *pieces; /* of OrderlyStrip */
} OrderlyCutouts;

/* With @down 0, the pieces are square. Free the result with orderly_cutouts_free(). */
OrderlyCutouts *orderly_cutouts_new (const OrderlyPrintContext *context, int across, int down,
                                     double pad);
void orderly_cutouts_free (OrderlyCutouts *cutouts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyCutouts, orderly_cutouts_free)

/* A new piece, to draw on. The cutouts own it. */
OrderlyStrip *orderly_cutouts_add (OrderlyCutouts *cutouts);
/* Free the result with orderly_flow_free(). */
OrderlyFlow *orderly_cutouts_new_flow (const OrderlyCutouts *cutouts);
/* A new piece with @title, as much of @body as fits, and @foot. It takes from both flows, and the
 * height that it has filled is that of the strip that it returns. The cutouts own it. */
OrderlyStrip *orderly_cutouts_fill (OrderlyCutouts *cutouts, OrderlyFlow *title, OrderlyFlow *body,
                                    const char *foot, gboolean is_hidden);
/* Puts the pieces on pages of their own, if there are any. */
void orderly_cutouts_finish (OrderlyCutouts *cutouts);
