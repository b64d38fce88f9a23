#include "orderly-plain.h"

#include <glib/gi18n.h>

#define STATE_COLUMN 44

/* In a terminal's columns. */
int
orderly_plain_measure (const char *text)
{
  int width = 0;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      width += g_unichar_iswide (c) ? 2 : !g_unichar_iszerowidth (c);
    }
  return width;
}

void
orderly_plain_add_pair (GString *text, int indent, const char *left, int column, const char *right)
{
  int padding = *right != '\0' ? MAX (2, column - indent - orderly_plain_measure (left)) : 0;

  g_string_append_printf (text, "%*s%s%*s%s\n", indent, "", left, padding, "", right);
}

static char *
describe_state (const OrderlyView *view, const OrderlyViewThing *thing)
{
  const OrderlyReported *reported = &thing->reported;
  g_autofree char *age = NULL;

  if (thing->is_seen)
    return orderly_summary_join_badges (&thing->summary);
  if (reported->turn == 0)
    return g_strdup (_ ("(not known)"));

  age = orderly_describe_age (reported->turn, view->turn);
  /* Translators: when a report was written, how long ago that is, and how its sender stood. */
  return g_strdup_printf (_ ("As of turn %d (%s): %s"), reported->turn, age, reported->state);
}

static void
add_thing (GString *text, const OrderlyView *view, const OrderlyViewThing *thing, int indent)
{
  g_autofree char *state = describe_state (view, thing);
  g_autofree char *name =
      g_strdup_printf ("%s%s [%s]", thing->is_unit ? "" : "· ", thing->name, thing->id);

  /* Only exceptions are worth the line of an element that is in a unit. */
  if (thing->is_unit || thing->parent == NULL || thing->summary.n_badges > 0)
    orderly_plain_add_pair (text, indent, name, STATE_COLUMN, state);
}

static void
add_side (GString *text, const OrderlyView *view, const OrderlyViewThing *side)
{
  g_string_append_printf (text, "\n%s [%s]\n", side->name, side->id);
  ORDERLY_FOR_EACH_IN (OrderlyViewThing, unit, side->units)
    {
      add_thing (text, view, unit, 2 + 2 * unit->depth);
      ORDERLY_FOR_EACH_IN (OrderlyViewThing, element, unit->elements)
        add_thing (text, view, element, 4 + 2 * unit->depth);
    }
  ORDERLY_FOR_EACH_IN (OrderlyViewThing, element, side->elements)
    add_thing (text, view, element, 2);
}

static void
add_contacts (GString *text, const OrderlyView *view)
{
  if (view->contacts->len > 0)
    g_string_append_printf (text, "\n%s\n", _ ("Contacts"));
  for (guint i = view->contacts->len; i-- > 0;)
    {
      const OrderlySighting *sighting = view->contacts->pdata[i];
      g_autofree char *age = NULL;
      g_autofree char *source = NULL;

      if (sighting->is_outdated)
        continue;
      age = orderly_describe_age (sighting->turn, view->turn);
      source = g_strdup_printf (_ ("Seen by %s in turn %d (%s)"), sighting->observer->label,
                                sighting->turn, age);
      orderly_plain_add_pair (text, 2, sighting->text, STATE_COLUMN, source);
    }
}

static void
add_notices (GString *text, const char *heading, const GPtrArray *notices)
{
  if (notices->len > 0)
    g_string_append_printf (text, "\n%s\n", heading);
  ORDERLY_FOR_EACH_IN (OrderlyLine, notice, notices)
    if (notice->label != NULL)
      g_string_append_printf (text, "  %s — %s\n", notice->label, notice->text);
    else
      g_string_append_printf (text, "  %s\n", notice->text);
}

static void
add_briefing (GString *text, const OrderlyBriefing *briefing)
{
  g_auto (GStrv) paragraphs = g_strsplit (briefing->text, "\n\n", -1);
  g_autofree char *heading = orderly_briefing_describe (briefing);

  g_string_append_printf (text, "\n%s\n", heading);
  for (int i = 0; paragraphs[i] != NULL; i++)
    g_string_append_printf (text, "  %s\n", paragraphs[i]);
}

static void
add_aims (GString *text, const OrderlyView *view, const OrderlyViewThing *side)
{
  g_autofree char *heading = orderly_view_describe_aims (view, side);

  if (heading != NULL)
    g_string_append_printf (text, "\n%s\n", heading);
  ORDERLY_FOR_EACH_IN (OrderlyAim, aim, view->aims)
    if (aim->side == side)
      {
        g_autofree char *name = aim->id != NULL ? g_strdup_printf ("%s [%s]", aim->name, aim->id)
                                                : g_strdup (aim->name);
        g_autofree char *worth = orderly_aim_describe (aim);

        orderly_plain_add_pair (text, 2, name, STATE_COLUMN, worth);
      }
}

char *
orderly_plain_write_status (const OrderlyView *view)
{
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, "%s\n%s", view->title, view->clock);
  if (view->progress != NULL)
    g_string_append_printf (text, " · %s", view->progress);
  g_string_append_c (text, '\n');

  /* The umpire has everyone's, which would bury the rest. */
  if (!view->is_umpires)
    ORDERLY_FOR_EACH_IN (OrderlyBriefing, briefing, view->briefings)
      add_briefing (text, briefing);
  ORDERLY_FOR_EACH_IN (OrderlyViewThing, side, view->sides)
    add_aims (text, view, side);
  ORDERLY_FOR_EACH_IN (OrderlyViewThing, side, view->sides)
    if (side->is_own || side->units->len + side->elements->len > 0)
      add_side (text, view, side);
  add_contacts (text, view);
  add_notices (text, _ ("Messages under way"), view->notices[ORDERLY_VIEW_TRAFFIC]);
  add_notices (text, _ ("Tell the players"), view->notices[ORDERLY_VIEW_NEWS]);
  add_notices (text, _ ("This phase"), view->notices[ORDERLY_VIEW_STEPS]);
  add_notices (text, view->due_title, view->notices[ORDERLY_VIEW_DUE]);
  return g_string_free (text, FALSE);
}
