/* Running text and tables: strips of one width, to be poured down the columns of a page. */

#pragma once

#include "orderly-document.h"
#include "orderly-section.h"

typedef struct
{
  PangoContext *context;
  double width;
  GPtrArray *strips;
} OrderlyFlow;

#define ORDERLY_FLOW_GUTTER 16.0

extern const OrderlyTextStyle orderly_flow_plain;
extern const OrderlyTextStyle orderly_flow_strong;

OrderlyFlow *orderly_flow_new (PangoContext *context, double width);
OrderlyFlow *orderly_flow_new_for_columns (const OrderlyDocument *document, int n_columns);
void orderly_flow_free (OrderlyFlow *flow);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyFlow, orderly_flow_free)

OrderlyStrip *orderly_flow_add (OrderlyFlow *flow, double height);
void orderly_flow_keep (OrderlyFlow *flow, guint first);
void orderly_flow_add_title (OrderlyFlow *flow, const char *text);
void orderly_flow_add_heading (OrderlyFlow *flow, const char *text);
void orderly_flow_add_text (OrderlyFlow *flow, const char *label, double indent, const char *text,
                            const OrderlyTextStyle *style);
void orderly_flow_add_rows (OrderlyFlow *flow, const OrderlySection *section);

double orderly_flow_get_height (const OrderlyFlow *flow);
OrderlyStrip *orderly_flow_take (OrderlyFlow *flow, double room);
OrderlyStrip *orderly_flow_take_columns (OrderlyFlow *flow, int n_columns, double room);
void orderly_flow_pour (OrderlyFlow *flow, OrderlyDocument *document, int n_columns);
