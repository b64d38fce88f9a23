/* The makers of each kind of paper, and the pieces that one borrows from another. */

#pragma once

#include "orderly-flow.h"
#include "orderly-print-context.h"

/* Under which their printings are remembered. */
#define ORDERLY_STATUS_SHEETS_KIND "status"

#define ORDERLY_PACK_PARTS                                                                         \
  (ORDERLY_VIEW_BRIEFINGS | ORDERLY_VIEW_MAKE_UP | ORDERLY_VIEW_SHEETS | ORDERLY_VIEW_SIGNALS      \
   | ORDERLY_VIEW_MAP | ORDERLY_VIEW_REFERENCE)

/* The group status sheets. */
void orderly_status_sheets_add (const OrderlyPrintContext *context);
/* A card for each group, to lie beside its miniatures. */
void orderly_cards_add (const OrderlyPrintContext *context);
/* Messages to hand to their players, and blank forms to write them on. */
void orderly_slips_add (const OrderlyPrintContext *context);
void orderly_pads_add (const OrderlyPrintContext *context);
/* The order of battle, compactly. */
void orderly_roster_add (const OrderlyPrintContext *context);
/* A line from each HQ to each of its groups, and then the named nets. */
void orderly_signals_diagram_add (const OrderlyPrintContext *context);
/* What really happened, for the end of the evening. */
void orderly_debrief_add (const OrderlyPrintContext *context);
/* The rules on one page, with the scenario's house rules. */
void orderly_quick_reference_add (const OrderlyPrintContext *context);
/* Chits and tokens to cut out. */
void orderly_chits_add (const OrderlyPrintContext *context);
/* All that one player needs, in one pile. The view has ORDERLY_PACK_PARTS. */
void orderly_pack_add (const OrderlyPrintContext *context);
/* The table as its reader knows it, with what they have been told listed under it. The second puts
 * it on the present page if there is room. */
void orderly_map_sheet_add (const OrderlyPrintContext *context);
void orderly_map_sheet_append (const OrderlyPrintContext *context);

/* The scenario's reference tables, if it has any, on pages of their own headed with @heading. */
void orderly_reference_sheets_add (OrderlyDocument *document, const OrderlyView *view,
                                   const char *heading);
/* The messages of a game as a timeline: turns across, and a row for each. */
void orderly_dispatch_chart_add (OrderlyDocument *document, const OrderlyView *view);
/* The reader's own forces of @side. */
void orderly_roster_write (OrderlyFlow *flow, const OrderlyViewThing *side);
/* All of a friendly side as it starts, from a view that has the part MAKE_UP. */
void orderly_roster_write_make_up (OrderlyFlow *flow, const OrderlyViewThing *side);
/* Each side's objectives that the reader knows, with a box to tick. */
void orderly_pack_write_aims (OrderlyFlow *flow, const OrderlyView *view);

/* For the umpire, if there are too many of a chit to print them all; or NULL. Free it. */
char *orderly_chits_describe_shortfall (const OrderlyView *view);
/* One slip, as tall as it needs to be. It is drawn for a @width of about 240. Free it with
 * orderly_strip_free(). */
OrderlyStrip *orderly_slip_lay_out (PangoContext *context, const OrderlyView *view,
                                    const OrderlyDispatch *slip, double width);
/* A card for each of the OrderlySeats, with its code for the server at @url. @view is anyone's.
 * Free the result with orderly_document_free(). */
OrderlyDocument *orderly_join_cards_new (const OrderlyView *view, const GPtrArray *seats,
                                         const char *url, OrderlyPageSize size);
