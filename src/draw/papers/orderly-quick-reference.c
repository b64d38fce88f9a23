#include "orderly-papers.h"

/* The page starts at this scale, and is set smaller a step at a time until it fits. */
#define LARGEST_SCALE 1.15
#define SHRINK 0.95

static void
add_band (OrderlyStrip *page, const GPtrArray *sections, gboolean is_wide)
{
  g_autoptr (OrderlyFlow) flow = orderly_flow_new (page->context, page->width, is_wide ? 1 : 2);
  OrderlyStrip *band = NULL;

  ORDERLY_FOR_EACH_IN (OrderlySection, section, sections)
    if (!section->is_wide == !is_wide)
      orderly_flow_add_section (flow, section);
  if (flow->strips->len == 0)
    return;

  band = orderly_flow_take_columns (flow, orderly_flow_get_height (flow) + 1);
  orderly_strip_add_strip (page, 0, page->height + 8, 1, band);
  page->height += band->height + 8;
}

static OrderlyStrip *
lay_out_page (const OrderlyStrip *frame, const OrderlyView *view, double scale)
{
  static const OrderlyTextStyle style = { 15, .is_bold = TRUE };
  OrderlyStrip *page = orderly_strip_new (frame->context, frame->width / scale);

  page->height = orderly_strip_add_text (page, 0, 0, page->width, view->rules, &style);
  add_band (page, view->reference, FALSE);
  add_band (page, view->reference, TRUE);
  return page;
}

void
orderly_quick_reference_add (const OrderlyPrintContext *context)
{
  OrderlyStrip *frame = orderly_document_new_strip (context->document);
  OrderlyStrip *page = NULL;
  double scale = LARGEST_SCALE;

  frame->height = orderly_document_get_page_room (context->document);
  page = lay_out_page (frame, context->view, scale);
  while (scale * page->height > frame->height)
    {
      scale *= SHRINK;
      orderly_strip_free (page);
      page = lay_out_page (frame, context->view, scale);
    }
  orderly_strip_add_strip (frame, 0, 0, scale, page);
  orderly_document_begin_section (context->document, context->reader);
  orderly_document_add (context->document, frame);
}
