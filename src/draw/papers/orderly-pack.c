#include "orderly-papers.h"

#include "orderly-text.h"

#include <glib/gi18n.h>
#include <math.h>

/* In points. */
#define BOX_SIZE 8.0
#define WORTH_WIDTH 110.0
#define PART_SPACING 14.0

static const OrderlyTextStyle prose_style = { 10 };

static void
write_aim (OrderlyFlow *flow, const OrderlyAim *aim)
{
  static const OrderlyTextStyle name_style = { 10, .most_lines = 12 };
  OrderlyTextStyle worth_style = { 10, .is_bold = aim->is_achieved, .align = PANGO_ALIGN_RIGHT };
  g_autofree char *worth = orderly_aim_describe (aim);
  OrderlyStrip *strip = orderly_flow_add (flow, 0);
  double left = 2 * BOX_SIZE;
  double right = flow->width - WORTH_WIDTH;

  orderly_strip_add_box (strip, 0.5, 4, BOX_SIZE, BOX_SIZE,
                         aim->is_achieved ? ORDERLY_BOX_BLACK : ORDERLY_BOX_THICK);
  strip->height =
      4
      + fmax (orderly_strip_add_text (strip, left, 2, right - left, aim->name, &name_style),
              orderly_strip_add_text (strip, right, 2, WORTH_WIDTH, worth, &worth_style));
}

void
orderly_pack_write_aims (OrderlyFlow *flow, const OrderlyView *view)
{
  ORDERLY_FOR_EACH_IN (OrderlyViewThing, side, view->sides)
    {
      g_autofree char *heading = orderly_view_describe_aims (view, side);

      if (heading != NULL)
        orderly_flow_add_heading (flow, heading);
      ORDERLY_FOR_EACH_IN (OrderlyAim, aim, view->aims)
        if (aim->side == side)
          write_aim (flow, aim);
    }
}

static void
write_briefing (OrderlyFlow *flow, const OrderlyBriefing *briefing)
{
  g_auto (GStrv) paragraphs = g_strsplit (briefing->text, "\n\n", -1);
  g_autofree char *heading = orderly_briefing_describe (briefing);

  orderly_flow_add_heading (flow, heading);
  for (int i = 0; paragraphs[i] != NULL; i++)
    {
      orderly_flow_add (flow, 3)->keeps_with_next = TRUE;
      orderly_flow_add_text (flow, NULL, 0, paragraphs[i], &prose_style);
    }
}

/* Whom they command, and for how long. */
static void
write_outline (OrderlyFlow *flow, const OrderlyView *view)
{
  g_autoptr (GPtrArray) tops = g_ptr_array_new ();
  g_autofree char *turn = orderly_view_describe_turn (view, view->last_turn);
  g_autofree char *end = g_strdup_printf (_ ("The last turn: %s"), turn);

  ORDERLY_FOR_EACH_IN (OrderlyViewThing, side, view->sides)
    ORDERLY_FOR_EACH_IN (OrderlyViewThing, unit, side->units)
      if (unit->is_own && (unit->parent == NULL || !unit->parent->is_own))
        g_ptr_array_add (tops, (char *)unit->label);
  if (tops->len > 0 && !view->is_umpires)
    {
      g_autofree char *names = orderly_text_join_labels (tops);
      g_autofree char *command = g_strdup_printf (_ ("Your command: %s"), names);

      orderly_flow_add_text (flow, NULL, 0, command, &prose_style);
    }
  if (view->last_turn > 0)
    orderly_flow_add_text (flow, NULL, 0, end, &prose_style);
}

static void
add_briefings (const OrderlyPrintContext *context)
{
  g_autoptr (OrderlyFlow) flow = orderly_flow_new_for_columns (context->document, 1);

  orderly_flow_add_title (flow, context->view->title);
  write_outline (flow, context->view);
  ORDERLY_FOR_EACH_IN (OrderlyBriefing, briefing, context->view->briefings)
    write_briefing (flow, briefing);
  orderly_pack_write_aims (flow, context->view);
  orderly_document_begin_section (context->document, context->reader);
  orderly_flow_pour (flow, context->document);
}

static void
add_order_of_battle (OrderlyDocument *document, const OrderlyViewThing *side)
{
  g_autoptr (OrderlyFlow) flow = orderly_flow_new_for_columns (document, 2);

  orderly_roster_write_make_up (flow, side);
  orderly_document_skip (document, PART_SPACING);
  orderly_flow_pour (flow, document);
}

void
orderly_pack_add (const OrderlyPrintContext *context)
{
  const OrderlyView *view = context->view;
  OrderlyPrintContext sheets = *context;

  add_briefings (context);
  ORDERLY_FOR_EACH_IN (OrderlyViewThing, side, view->sides)
    if (side->is_own)
      add_order_of_battle (context->document, side);

  /* A pack has every sheet, and those need not be printed again until they change. */
  sheets.kind = ORDERLY_STATUS_SHEETS_KIND;
  sheets.printed = NULL;
  orderly_status_sheets_add (&sheets);

  if (((const OrderlyViewThing *)view->sides->pdata[0])->nets != NULL)
    orderly_signals_diagram_add (context);
  if (view->map != NULL)
    orderly_map_sheet_append (context);
  orderly_quick_reference_add (context);
  orderly_reference_sheets_add (context->document, view, context->reader);
  if (view->has_messages)
    orderly_pads_add (context);
}
