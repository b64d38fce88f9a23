#include "orderly-papers.h"

#include <glib/gi18n.h>
#include <math.h>

/* In points, across the page. */
#define HQ_WIDTH 230.0
#define TRUNK 14.0
#define BOX_LEFT 200.0
#define BOX_WIDTH 190.0
#define NOTES_LEFT (BOX_LEFT + BOX_WIDTH + 8)

#define LINE_TOP 20.0
#define BLOCK_SPACING 10.0

static const OrderlyTextStyle name_style = { 9, .is_bold = TRUE, .most_lines = 16 };
static const OrderlyTextStyle small_style = { 7.5, .most_lines = 24 };

/* Returns its foot. */
static double
add_box (OrderlyStrip *strip, const OrderlyViewThing *unit, double x, double width)
{
  const char *station = unit->station.equipment != NULL ? unit->station.equipment : "";
  double y = 5;

  orderly_strip_add_symbol (strip, x + 3, 6, 18, &unit->summary.symbol);
  y += orderly_strip_add_text (strip, x + 26, y, width - 28, unit->name, &name_style);
  y += orderly_strip_add_text (strip, x + 26, y, width - 28, station, &small_style) + 1;
  orderly_strip_add_box (strip, x, 3, width, y - 3, ORDERLY_BOX_THICK);
  return y;
}

/* Its links other than along the chain of command. Sisters are too many to name. */
static double
add_notes (OrderlyStrip *strip, const OrderlyViewThing *unit)
{
  if (unit->station.notes == NULL)
    return 0;
  return 5
         + orderly_strip_add_text (strip, NOTES_LEFT, 5, strip->width - NOTES_LEFT,
                                   unit->station.notes, &small_style);
}

/* The means and the delay, and the distance, stand on the line. */
static void
add_link (OrderlyStrip *strip, const OrderlyViewThing *unit)
{
  static const OrderlyTextStyle above = { 8.5, .is_bold = TRUE, .most_lines = 1 };
  static const OrderlyTextStyle beside = { 7, .align = PANGO_ALIGN_RIGHT, .most_lines = 1 };
  static const OrderlyLineStyle styles[] = { [ORDERLY_LINK_SPOKEN] = ORDERLY_LINE_PLAIN,
                                             [ORDERLY_LINK_WIRE] = ORDERLY_LINE_HEAVY,
                                             [ORDERLY_LINK_COURIER] = ORDERLY_LINE_DASHED };
  const OrderlyStation *station = &unit->station;
  double width = BOX_LEFT - TRUNK - 10;

  if (station->link_kind == ORDERLY_LINK_NONE)
    {
      orderly_strip_add_text (strip, TRUNK + 6, LINE_TOP - 10, width, station->link, &above);
      return;
    }

  orderly_strip_add_line (strip, TRUNK, LINE_TOP, BOX_LEFT, LINE_TOP, styles[station->link_kind]);
  orderly_strip_add_text (strip, TRUNK + 6, LINE_TOP - 15, 0.6 * width, station->link, &above);
  if (station->distance != NULL)
    orderly_strip_add_text (strip, TRUNK + 6 + 0.6 * width, LINE_TOP - 13.5, 0.4 * width,
                            station->distance, &beside);
}

static void
add_block (OrderlyFlow *flow, const OrderlyViewThing *hq)
{
  const OrderlyViewThing *last = NULL;
  OrderlyStrip *strip = NULL;
  guint first = 0;

  ORDERLY_FOR_EACH_IN (OrderlyViewThing, unit, hq->units)
    if (unit->station.link != NULL)
      last = unit;
  if (last == NULL && (hq->parent != NULL || !hq->is_own))
    return;

  orderly_flow_add (flow, BLOCK_SPACING);
  first = flow->strips->len;
  strip = orderly_flow_add (flow, 0);
  strip->height = add_box (strip, hq, 0, HQ_WIDTH);
  orderly_strip_add_box (strip, 0, 3, HQ_WIDTH, strip->height - 3, ORDERLY_BOX_GREY);
  if (hq->parent == NULL)
    {
      double foot = strip->height;

      strip->height = fmax (foot, add_notes (strip, hq));
      if (last != NULL)
        orderly_strip_add_line (strip, TRUNK, foot, TRUNK, strip->height, ORDERLY_LINE_HAIR);
    }

  ORDERLY_FOR_EACH_IN (OrderlyViewThing, unit, hq->units)
    if (unit->station.link != NULL)
      {
        strip = orderly_flow_add (flow, 0);
        strip->height =
            1 + fmax (add_box (strip, unit, BOX_LEFT, BOX_WIDTH), add_notes (strip, unit));
        orderly_strip_add_line (strip, TRUNK, 0, TRUNK, unit == last ? LINE_TOP : strip->height,
                                ORDERLY_LINE_HAIR);
        add_link (strip, unit);
      }
  orderly_flow_keep (flow, first);
}

static void
add_side (const OrderlyPrintContext *context, const OrderlyViewThing *side)
{
  g_autoptr (OrderlyFlow) flow = orderly_flow_new_for_columns (context->document, 1);
  g_autofree char *title = g_strdup_printf (_ ("Signals: %s"), side->name);
  guint first_net = 0;

  orderly_flow_add_title (flow, title);
  orderly_flow_add_text (
      flow, NULL, 0,
      _ ("Each line gives the turns that a message takes over it, counting the one in which it "
         "leaves. A hot group needs up to two more before it acts on an order."),
      &orderly_flow_plain);
  orderly_flow_keep (flow, 0);
  ORDERLY_FOR_EACH_IN (OrderlyViewThing, unit, side->units)
    add_block (flow, unit);

  first_net = flow->strips->len;
  if (side->nets->len > 0)
    orderly_flow_add_heading (flow, _ ("Named nets: one turn between any two members in reach"));
  for (guint i = 0; i < side->nets->len; i++)
    {
      GStrv net = side->nets->pdata[i];

      orderly_flow_add_text (flow, net[0], BOX_LEFT, net[1], &orderly_flow_plain);
    }
  orderly_flow_keep (flow, first_net);
  orderly_document_begin_section (context->document, context->reader);
  orderly_flow_pour (flow, context->document);
}

void
orderly_signals_diagram_add (const OrderlyPrintContext *context)
{
  ORDERLY_FOR_EACH_IN (OrderlyViewThing, side, context->view->sides)
    if (side->is_own && side->units->len > 0)
      add_side (context, side);
}
