/* Running text and tables: strips of one width, to be poured down the columns of a page. */

#pragma once

#include "orderly-document.h"
#include "orderly-section.h"

typedef struct
{
  PangoContext *context;
  double width; /* of one column */
  int n_columns;
  GPtrArray *strips;
} OrderlyFlow;

extern const OrderlyTextStyle orderly_flow_plain;
extern const OrderlyTextStyle orderly_flow_strong;

/* The columns share @width, or that of the document's pages. Free it with orderly_flow_free(). */
OrderlyFlow *orderly_flow_new (PangoContext *context, double width, int n_columns);
OrderlyFlow *orderly_flow_new_for_columns (const OrderlyDocument *document, int n_columns);
void orderly_flow_free (OrderlyFlow *flow);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyFlow, orderly_flow_free)

/* A strip to draw on. One that is left empty is a space. The flow owns it. */
OrderlyStrip *orderly_flow_add (OrderlyFlow *flow, double height);
/* Keeps the strips from @first on in one column, if any column can hold them. */
void orderly_flow_keep (OrderlyFlow *flow, guint first);

void orderly_flow_add_title (OrderlyFlow *flow, const char *text);
void orderly_flow_add_heading (OrderlyFlow *flow, const char *text);
/* @text may be of any length. @label, which may be NULL, hangs in the indent. */
void orderly_flow_add_text (OrderlyFlow *flow, const char *label, double indent, const char *text,
                            const OrderlyTextStyle *style);
/* The first leaves out its heading. */
void orderly_flow_add_rows (OrderlyFlow *flow, const OrderlySection *section);
void orderly_flow_add_section (OrderlyFlow *flow, const OrderlySection *section);

double orderly_flow_get_height (const OrderlyFlow *flow);
/* Stacks what fits in @room, and at least one strip, and takes that out of the flow. Free the
 * result with orderly_strip_free(). */
OrderlyStrip *orderly_flow_take (OrderlyFlow *flow, double room);
/* Likewise for columns side by side, which come out level if they finish the flow. Free the result
 * with orderly_strip_free(). */
OrderlyStrip *orderly_flow_take_columns (OrderlyFlow *flow, double room);
/* Empties the flow on to the document, from where that has got to. */
void orderly_flow_pour (OrderlyFlow *flow, OrderlyDocument *document);

/* Sets @title after a space, or on a new page if that would leave less than @least_room. */
void orderly_document_begin_part (OrderlyDocument *document, const char *title, double spacing,
                                  double least_room);
