#include "orderly-mc-papers.h"

#include "orderly-flow.h"
#include "orderly-mc-net-chart.h"
#include "orderly-mc-rules.h"
#include "orderly-mc-summary.h"
#include "orderly-text.h"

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

/* Its station and how that is equipped, if the reader knows. */
static char *
describe_station (const OrderlySurvey *survey, const OrderlyUnit *unit)
{
  const OrderlyMcChain *chain = orderly_mc_survey (survey)->chain;
  const OrderlyElement *station = orderly_mc_chain_get_station (chain, unit);
  GString *text = g_string_new (NULL);
  g_autofree char *equipment = NULL;

  if (!orderly_knowledge_has_unit (survey, unit))
    return g_string_free (text, FALSE);

  if (orderly_unit_is_concealed (unit))
    g_string_append (text, _ ("Hidden"));
  if (orderly_knowledge_has (survey, (const OrderlyThing *)station))
    {
      equipment = orderly_mc_describe_equipment (station);
      orderly_text_append (text, " · ", "");
      g_string_append_printf (text, _ ("%s: %s"), station->thing.name,
                              *equipment != '\0' ? equipment : _ ("No radio"));
    }
  if (orderly_mc_unit (unit)->jammed)
    orderly_text_append (text, " · ", _ ("Jammed"));
  if (!orderly_mc_chain_is_commanded (chain, unit))
    orderly_text_append (text, " · ", _ ("No command"));
  return g_string_free (text, FALSE);
}

/* Returns its foot. */
static double
add_box (OrderlyStrip *strip, const OrderlySurvey *survey, const OrderlyUnit *unit, double x,
         double width)
{
  OrderlySummary summary = orderly_survey_summarize (survey, &unit->thing);
  g_autofree char *station = describe_station (survey, unit);
  double y = 5;

  orderly_strip_add_symbol (strip, x + 3, 6, 18, &summary.symbol);
  y += orderly_strip_add_text (strip, x + 26, y, width - 28, unit->thing.name, &name_style);
  y += orderly_strip_add_text (strip, x + 26, y, width - 28, station, &small_style) + 1;
  orderly_strip_add_box (strip, x, 3, width, y - 3, ORDERLY_BOX_THICK);
  return y;
}

/* Its links other than along the chain of command. Sisters are too many to name. */
static double
add_notes (OrderlyStrip *strip, const OrderlySurvey *survey, const OrderlyUnit *unit)
{
  const char *supported =
      orderly_knowledge_get_name (survey, (const OrderlyThing *)orderly_mc_unit (unit)->supports);
  g_autofree char *nets = orderly_mc_describe_nets (survey->game, unit);
  g_autoptr (GString) text = g_string_new (NULL);

  if (!orderly_knowledge_has_unit (survey, unit))
    return 0;
  if (supported != NULL)
    g_string_printf (text, _ ("Supports %s"), supported);
  if (*nets != '\0')
    orderly_text_append (text, "\n", nets);
  return 5
         + orderly_strip_add_text (strip, NOTES_LEFT, 5, strip->width - NOTES_LEFT, text->str,
                                   &small_style);
}

/* The means and the delay, and the distance, stand on the line. */
static void
add_link (OrderlyStrip *strip, const OrderlySurvey *survey, const OrderlyUnit *unit)
{
  static const OrderlyTextStyle above = { 8.5, .is_bold = TRUE, .most_lines = 1 };
  static const OrderlyTextStyle beside = { 7, .align = PANGO_ALIGN_RIGHT, .most_lines = 1 };
  double width = BOX_LEFT - TRUNK - 10;
  g_autofree char *delay = NULL;
  g_autofree char *distance = NULL;
  OrderlyMcLink link;

  if (!orderly_mc_links_get_superior (orderly_mc_survey (survey)->links, unit, &link))
    {
      const OrderlyMcChain *chain = orderly_mc_survey (survey)->chain;
      const OrderlyElement *station = orderly_mc_chain_get_station (chain, unit);
      const char *why = orderly_mc_is_absent (unit) ? _ ("not yet arrived") : _ ("no link");

      if (station != NULL && station == orderly_mc_chain_get_station (chain, unit->parent))
        why = _ ("stands in above");
      orderly_strip_add_text (strip, TRUNK + 6, LINE_TOP - 10, width, why, &above);
      return;
    }

  delay = g_strdup_printf (ngettext ("%s, %d turn", "%s, %d turns", link.turns),
                           orderly_choice_get_label (orderly_mc_means, link.means), link.turns);
  distance = orderly_game_describe_distance (survey->game, link.distance);
  orderly_strip_add_line (strip, TRUNK, LINE_TOP, BOX_LEFT, LINE_TOP,
                          orderly_mc_get_line_style (link.means));
  orderly_strip_add_text (strip, TRUNK + 6, LINE_TOP - 15, 0.6 * width, delay, &above);
  orderly_strip_add_text (strip, TRUNK + 6 + 0.6 * width, LINE_TOP - 13.5, 0.4 * width, distance,
                          &beside);
}

/* A player sees the links at either end of which they stand. */
static gboolean
is_link_known (const OrderlySurvey *survey, const OrderlyUnit *unit)
{
  return orderly_knowledge_may_name (survey, &unit->thing)
         && (orderly_knowledge_has_unit (survey, unit)
             || orderly_knowledge_has_unit (survey, unit->parent));
}

static void
add_block (OrderlyFlow *flow, const OrderlySurvey *survey, const OrderlyUnit *hq)
{
  const OrderlyUnit *last = NULL;
  OrderlyStrip *strip = NULL;
  guint first = 0;

  ORDERLY_FOR_EACH_CHILD (unit, hq)
    if (is_link_known (survey, unit))
      last = unit;
  if (last == NULL && (hq->parent != NULL || !orderly_knowledge_has_unit (survey, hq)))
    return;

  orderly_flow_add (flow, BLOCK_SPACING);
  first = flow->strips->len;
  strip = orderly_flow_add (flow, 0);
  strip->height = add_box (strip, survey, hq, 0, HQ_WIDTH);
  orderly_strip_add_box (strip, 0, 3, HQ_WIDTH, strip->height - 3, ORDERLY_BOX_GREY);
  if (hq->parent == NULL)
    {
      double foot = strip->height;

      strip->height = fmax (foot, add_notes (strip, survey, hq));
      if (last != NULL)
        orderly_strip_add_line (strip, TRUNK, foot, TRUNK, strip->height, ORDERLY_LINE_HAIR);
    }

  ORDERLY_FOR_EACH_CHILD (unit, hq)
    if (is_link_known (survey, unit))
      {
        strip = orderly_flow_add (flow, 0);
        strip->height = 1
                        + fmax (add_box (strip, survey, unit, BOX_LEFT, BOX_WIDTH),
                                add_notes (strip, survey, unit));
        orderly_strip_add_line (strip, TRUNK, 0, TRUNK, unit == last ? LINE_TOP : strip->height,
                                ORDERLY_LINE_HAIR);
        add_link (strip, survey, unit);
      }
  orderly_flow_keep (flow, first);
}

static void
add_named_net (OrderlyFlow *flow, const OrderlySurvey *survey, const OrderlyAsset *net)
{
  g_autofree char *name = orderly_mc_describe_net (net);
  g_autoptr (GString) members = g_string_new (NULL);

  ORDERLY_FOR_EACH (OrderlyListItem, member, survey->game, &orderly_mc_net_member_table)
    if (member->owner == &net->thing.record && orderly_knowledge_may_name (survey, member->item))
      {
        orderly_text_append (members, ", ", member->item->name);
        g_string_append_printf (members, " (%s)",
                                orderly_thing_get_unit (member->item)->thing.name);
      }
  orderly_flow_add_text (flow, name, BOX_LEFT, members->str, &orderly_flow_plain);
}

static void
add_side (const OrderlyPrintContext *context, const OrderlySide *side)
{
  const OrderlySurvey *survey = context->survey;
  g_autoptr (OrderlyFlow) flow = orderly_flow_new_for_columns (context->document, 1);
  guint first_net = 0;

  orderly_flow_add_title (flow, side->thing.name);
  orderly_flow_add_text (
      flow, NULL, 0,
      _ ("Each line gives the turns that a message takes over it, counting the one in which it "
         "leaves. A hot group needs up to two more before it acts on an order."),
      &orderly_flow_plain);
  orderly_flow_keep (flow, 0);
  ORDERLY_FOR_EACH_UNIT (unit, survey->game)
    if (unit->side == side && orderly_knowledge_may_name (survey, &unit->thing))
      add_block (flow, survey, unit);

  first_net = flow->strips->len;
  ORDERLY_FOR_EACH (OrderlyAsset, net, survey->game, &orderly_mc_net_table)
    if (net->side == side && orderly_mc_knows_asset (survey, net, &orderly_mc_net_member_table))
      {
        if (flow->strips->len == first_net)
          orderly_flow_add_heading (flow,
                                    _ ("Named nets: one turn between any two members in reach"));
        add_named_net (flow, survey, net);
      }
  orderly_flow_keep (flow, first_net);
  orderly_document_begin_section (context->document, context->reader);
  orderly_flow_pour (flow, context->document, 1);
}

static void
add_nets (const OrderlyPrintContext *context)
{
  ORDERLY_FOR_EACH (OrderlySide, side, context->survey->game, &orderly_side_table)
    if (side->first_unit != NULL && orderly_knowledge_has (context->survey, &side->thing))
      add_side (context, side);
}

const OrderlyOwnPapers orderly_mc_papers = { &orderly_mc_rules, add_nets };
