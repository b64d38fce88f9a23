#include "orderly-papers.h"

#include "orderly-text.h"

#include <glib/gi18n.h>
#include <math.h>

/* In points. */
#define LEVEL_INDENT 9.0
#define NAME_INDENT 20.0
#define DEEPEST_INDENT 54.0

/* What the rules say of it, then its badges. It may be empty. */
static char *
describe (const OrderlyViewThing *thing)
{
  g_autofree char *badges = orderly_summary_join_badges (&thing->summary);
  GString *text = g_string_new (thing->description);

  if (*badges != '\0')
    orderly_text_append (text, " · ", badges);
  return g_string_free (text, FALSE);
}

/* Neighbours that are alike share a line. */
static void
add_elements (OrderlyFlow *flow, const GPtrArray *elements, double indent)
{
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *own = elements->len > 0 ? describe (elements->pdata[0]) : NULL;

  for (guint i = 0; i < elements->len; i++)
    {
      const OrderlyViewThing *element = elements->pdata[i];
      char *next = i + 1 < elements->len ? describe (elements->pdata[i + 1]) : NULL;

      orderly_text_append (names, ", ", element->name);
      if (g_strcmp0 (own, next) != 0)
        {
          OrderlyTextStyle style = { 7.5, .is_struck = element->summary.is_destroyed };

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
describe_unit (const OrderlyViewThing *unit)
{
  g_autofree char *own = describe (unit);
  GString *text = g_string_new (own);
  gboolean is_top = unit->parent == NULL || !unit->parent->is_own;

  if (is_top && unit->parent != NULL)
    orderly_text_append_printf (text, " · ", _ ("Under %s"), unit->parent->label);
  if ((is_top || unit->names_player) && unit->player != NULL)
    orderly_text_append_printf (text, " · ", _ ("Player: %s"), unit->player);
  return g_string_free (text, FALSE);
}

/* It gives the indent of whatever follows. */
static double
add_name (OrderlyFlow *flow, const OrderlyViewThing *unit, gboolean is_struck, const char *details)
{
  static const OrderlyTextStyle detail_style = { 7.5, .is_bold = TRUE };
  OrderlyTextStyle style = { 9.5, .is_bold = TRUE, .is_struck = is_struck, .most_lines = 12 };
  double left = fmin (unit->depth * LEVEL_INDENT, DEEPEST_INDENT);
  double indent = left + NAME_INDENT;
  OrderlyStrip *strip = orderly_flow_add (flow, 0);

  orderly_strip_add_symbol (strip, left, 2, 15, &unit->summary.symbol);
  strip->height =
      4 + orderly_strip_add_text (strip, indent, 4, flow->width - indent, unit->name, &style);
  if (details != NULL && *details != '\0')
    orderly_flow_add_text (flow, NULL, indent, details, &detail_style);
  return indent;
}

static void
add_unit (OrderlyFlow *flow, const OrderlyViewThing *unit)
{
  g_autofree char *details = describe_unit (unit);
  guint first = flow->strips->len;

  add_elements (flow, unit->elements, add_name (flow, unit, unit->summary.is_destroyed, details));
  orderly_flow_keep (flow, first);
}

void
orderly_roster_write_make_up (OrderlyFlow *flow, const OrderlyViewThing *side)
{
  static const OrderlyTextStyle style = { 7.5 };
  g_autofree char *heading = g_strdup_printf (_ ("Order of battle: %s"), side->name);

  orderly_flow_add_heading (flow, heading);
  ORDERLY_FOR_EACH_IN (OrderlyViewThing, unit, side->units)
    {
      g_autofree char *played =
          unit->names_player ? g_strdup_printf (_ ("Player: %s"), unit->player) : NULL;
      guint first = flow->strips->len;
      double indent = add_name (flow, unit, FALSE, played);

      if (unit->make_up != NULL)
        orderly_flow_add_text (flow, NULL, indent, unit->make_up, &style);
      orderly_flow_keep (flow, first);
    }
  if (side->make_up != NULL)
    {
      orderly_flow_add_heading (flow, _ ("In no unit"));
      orderly_flow_add_text (flow, NULL, 0, side->make_up, &style);
    }
}

void
orderly_roster_write (OrderlyFlow *flow, const OrderlyViewThing *side)
{
  orderly_flow_add_heading (flow, side->name);
  ORDERLY_FOR_EACH_IN (OrderlyViewThing, unit, side->units)
    if (unit->is_own)
      add_unit (flow, unit);
  if (side->elements->len > 0 && ((const OrderlyViewThing *)side->elements->pdata[0])->is_own)
    {
      orderly_flow_add_heading (flow, _ ("In no unit"));
      add_elements (flow, side->elements, 0);
    }
}

/* Each side starts a new page. */
void
orderly_roster_add (const OrderlyPrintContext *context)
{
  ORDERLY_FOR_EACH_IN (OrderlyViewThing, side, context->view->sides)
    if (side->is_own)
      {
        g_autoptr (OrderlyFlow) flow = orderly_flow_new_for_columns (context->document, 2);

        orderly_roster_write (flow, side);
        orderly_document_begin_section (context->document, context->reader);
        orderly_flow_pour (flow, context->document);
      }
}
