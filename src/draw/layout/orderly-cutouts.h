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

OrderlyCutouts *orderly_cutouts_new (const OrderlyPrintContext *context, int across, int down,
                                     double pad);
void orderly_cutouts_free (OrderlyCutouts *cutouts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyCutouts, orderly_cutouts_free)

OrderlyStrip *orderly_cutouts_add (OrderlyCutouts *cutouts);
OrderlyFlow *orderly_cutouts_new_flow (const OrderlyCutouts *cutouts);
OrderlyStrip *orderly_cutouts_fill (OrderlyCutouts *cutouts, OrderlyFlow *title, OrderlyFlow *body,
                                    const char *foot, gboolean is_hidden);
void orderly_cutouts_finish (OrderlyCutouts *cutouts);
