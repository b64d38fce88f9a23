#include "orderly-roster.h"

#include "orderly-scenario.h"
#include "orderly-text.h"

#include <glib/gi18n.h>
#include <math.h>

/* In points. */
#define LEVEL_INDENT 9.0
#define NAME_INDENT 20.0
#define DEEPEST_INDENT 54.0

/* What the rules say of it, then its badges. It may be empty. */
static char *
describe (const OrderlySurvey *survey, const OrderlyThing *thing)
{
  const OrderlyPrintHooks *print_hooks = orderly_print_hooks_get (survey->game);
  OrderlySummary summary = orderly_survey_summarize (survey, thing);
  g_autofree char *line =
      print_hooks->describe != NULL ? print_hooks->describe (survey, thing) : NULL;
  g_autofree char *badges = orderly_summary_join_badges (&summary);
  GString *text = g_string_new (line);

  if (*badges != '\0')
    orderly_text_append (text, " · ", badges);
  return g_string_free (text, FALSE);
}

/* Neighbours that are alike share a line. */
static void
add_elements (OrderlyFlow *flow, const OrderlySurvey *survey, const OrderlyElement *element,
              double indent)
{
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *own = element != NULL ? describe (survey, &element->thing) : NULL;

  for (; element != NULL; element = element->next_sibling)
    {
      char *next =
          element->next_sibling != NULL ? describe (survey, &element->next_sibling->thing) : NULL;

      orderly_text_append (names, ", ", element->thing.name);
      if (g_strcmp0 (own, next) != 0)
        {
          OrderlyTextStyle style = {
            7.5, .is_struck = orderly_survey_summarize (survey, &element->thing).is_destroyed
          };

          if (own != NULL && *own != '\0')
            orderly_text_append (names, " — ", own);
          orderly_flow_add_text (flow, NULL, indent, names->str, &style);
          g_string_truncate (names, 0);
        }
      g_free (own);
      own = next;
    }
}

static char *
describe_unit (const OrderlySurvey *survey, const OrderlyUnit *unit)
{
  g_autofree char *own = describe (survey, &unit->thing);
  GString *text = g_string_new (own);
  gboolean is_top = !orderly_knowledge_has_unit (survey, unit->parent);
  const char *player = is_top ? orderly_unit_get_player (unit) : unit->player;
  g_autofree char *played = player != NULL ? g_strdup_printf (_ ("Player: %s"), player) : NULL;
  g_autofree char *under = is_top && unit->parent != NULL
                               ? g_strdup_printf (_ ("Under %s"), unit->parent->thing.name)
                               : NULL;

  if (under != NULL)
    orderly_text_append (text, " · ", under);
  if (played != NULL)
    orderly_text_append (text, " · ", played);

  return g_string_free (text, FALSE);
}

static void
add_unit (OrderlyFlow *flow, const OrderlySurvey *survey, const OrderlyUnit *unit)
{
  static const OrderlyTextStyle detail_style = { 7.5, .is_bold = TRUE };
  OrderlySummary summary = orderly_survey_summarize (survey, &unit->thing);
  OrderlyTextStyle style = { 9.5, .is_bold = TRUE, .is_struck = summary.is_destroyed,
                             .most_lines = 12 };
  g_autofree char *details = describe_unit (survey, unit);
  double left = fmin (unit->depth * LEVEL_INDENT, DEEPEST_INDENT);
  double indent = left + NAME_INDENT;
  guint first = flow->strips->len;
  OrderlyStrip *strip = orderly_flow_add (flow, 0);

  orderly_strip_add_symbol (strip, left, 2, 15, &summary.symbol);
  strip->height =
      4 + orderly_strip_add_text (strip, indent, 4, flow->width - indent, unit->thing.name, &style);
  if (*details != '\0')
    orderly_flow_add_text (flow, NULL, indent, details, &detail_style);
  add_elements (flow, survey, unit->first_element, indent);
  orderly_flow_keep (flow, first);
}

/* What the reader knows of @side. */
void
orderly_roster_write (OrderlyFlow *flow, const OrderlySurvey *survey, const OrderlySide *side)
{
  orderly_flow_add_heading (flow, side->thing.name);
  ORDERLY_FOR_EACH_UNIT (unit, survey->game)
    if (unit->side == side && orderly_knowledge_has_unit (survey, unit))
      add_unit (flow, survey, unit);
  if (orderly_knowledge_has (survey, (const OrderlyThing *)side->first_element))
    {
      orderly_flow_add_heading (flow, _ ("In no unit"));
      add_elements (flow, survey, side->first_element, 0);
    }
}

/* Each side starts a new page. */
void
orderly_roster_add (const OrderlyPrintContext *context)
{
  ORDERLY_FOR_EACH (OrderlySide, side, context->survey->game, &orderly_side_table)
    if (orderly_knowledge_has (context->survey, &side->thing))
      {
        g_autoptr (OrderlyFlow) flow = orderly_flow_new_for_columns (context->document, 2);

        orderly_roster_write (flow, context->survey, side);
        orderly_document_begin_section (context->document, context->reader);
        orderly_flow_pour (flow, context->document, 2);
      }
}
