#include "orderly-view.h"

#include "orderly-dispatch.h"
#include "orderly-offer.h"
#include "orderly-sheet.h"

#include <glib/gi18n.h>

#define MINUTES_A_DAY ((gint64)24 * 60)

static void
free_thing (OrderlyViewThing *thing)
{
  g_free (thing->id);
  g_free (thing->name);
  g_free (thing->label);
  g_free (thing->player);
  g_free (thing->description);
  g_free (thing->reported.state);
  g_free (thing->make_up);
  g_free (thing->station.equipment);
  g_free (thing->station.notes);
  g_free (thing->station.link);
  g_free (thing->station.distance);
  g_ptr_array_unref (thing->units);
  g_ptr_array_unref (thing->elements);
  g_clear_pointer (&thing->nets, g_ptr_array_unref);
  g_free (thing);
}

static void
free_line (OrderlyLine *line)
{
  g_free (line->label);
  g_free (line->text);
  g_free (line);
}

static void
free_tell_item (OrderlyTellItem *item)
{
  g_free (item->key);
  g_free (item->text);
  g_free (item);
}

static void
free_counter (OrderlyCounter *counter)
{
  g_free (counter->title);
  g_free (counter->caption);
  g_free (counter);
}

static void
free_briefing (OrderlyBriefing *briefing)
{
  g_free (briefing->text);
  g_free (briefing);
}

static void
free_aim (OrderlyAim *aim)
{
  g_free (aim->id);
  g_free (aim->name);
  g_free (aim);
}

#define NEW_ARRAY(free_item) g_ptr_array_new_with_free_func ((GDestroyNotify)(free_item))

OrderlyView *
orderly_view_new_empty (void)
{
  OrderlyView *view = g_new (OrderlyView, 1);

  *view = (OrderlyView){ .things = NEW_ARRAY (free_thing),
                         .sides = g_ptr_array_new (),
                         .contacts = orderly_sightings_new (),
                         .sheets = NEW_ARRAY (orderly_sheet_free),
                         .tables = orderly_sections_new (),
                         .slips = NEW_ARRAY (orderly_dispatch_free),
                         .counters = NEW_ARRAY (free_counter),
                         .reference = orderly_sections_new (),
                         .offers = NEW_ARRAY (orderly_offer_free),
                         .briefings = NEW_ARRAY (free_briefing),
                         .aims = NEW_ARRAY (free_aim),
                         .tell = NEW_ARRAY (free_tell_item),
                         .dispatches = NEW_ARRAY (orderly_dispatch_free),
                         .remarks = NEW_ARRAY (free_line),
                         .story = NEW_ARRAY (free_line),
                         .hindsight = orderly_sections_new (),
                         .findings = orderly_sections_new () };
  for (OrderlyViewList list = 0; list < ORDERLY_VIEW_N_LISTS; list++)
    view->notices[list] = NEW_ARRAY (free_line);
  return view;
}

void
orderly_view_free (OrderlyView *view)
{
  GPtrArray *arrays[] = { view->things,  view->sides,    view->sheets,    view->tables,
                          view->slips,   view->counters, view->reference, view->dispatches,
                          view->remarks, view->story,    view->findings,  view->offers };

  for (gsize i = 0; i < G_N_ELEMENTS (arrays); i++)
    g_ptr_array_unref (arrays[i]);
  for (OrderlyViewList list = 0; list < ORDERLY_VIEW_N_LISTS; list++)
    g_ptr_array_unref (view->notices[list]);
  g_ptr_array_unref (view->tell);
  g_ptr_array_unref (view->contacts);
  g_ptr_array_unref (view->hindsight);
  g_clear_pointer (&view->status, orderly_values_free);
  g_clear_pointer (&view->table_screen, orderly_table_screen_free);
  g_ptr_array_unref (view->briefings);
  g_ptr_array_unref (view->aims);
  g_clear_pointer (&view->map, orderly_map_free);
  g_free (view->verdict);
  g_free (view->title);
  g_free (view->bound);
  g_free (view->phase);
  g_free (view->clock);
  g_free (view->progress);
  g_free (view);
}

OrderlyViewThing *
orderly_view_add_thing (OrderlyView *view, const char *id, const char *name)
{
  OrderlyViewThing *thing = g_new (OrderlyViewThing, 1);

  *thing = (OrderlyViewThing){ .id = g_strdup (id),
                               .name = g_strdup (name),
                               .units = g_ptr_array_new (),
                               .elements = g_ptr_array_new () };
  g_ptr_array_add (view->things, thing);
  return thing;
}

OrderlyLine *
orderly_lines_add (GPtrArray *lines, const char *label, const char *text)
{
  OrderlyLine *line = g_new (OrderlyLine, 1);

  *line = (OrderlyLine){ g_strdup (label), g_strdup (text) };
  g_ptr_array_add (lines, line);
  return line;
}

char *
orderly_view_format_time (const OrderlyView *view, int turn)
{
  int minutes = (int)((view->start + (gint64)(turn - 1) * view->turn_minutes) % MINUTES_A_DAY);

  return view->turn_minutes > 0 ? g_strdup_printf ("%02d:%02d", minutes / 60, minutes % 60) : NULL;
}

char *
orderly_view_describe_turn (const OrderlyView *view, int turn)
{
  g_autofree char *time = orderly_view_format_time (view, turn);

  return time != NULL ? g_strdup_printf (_ ("Turn %d · %s"), turn, time)
                      : g_strdup_printf (_ ("Turn %d"), turn);
}

char *
orderly_view_describe_score (const OrderlyView *view, const OrderlyViewThing *side)
{
  const OrderlyAim *last = NULL;
  gint64 won = 0;
  gint64 all = 0;
  int shown = 0;

  ORDERLY_FOR_EACH_IN (OrderlyAim, aim, view->aims)
    if (aim->side == side)
      {
        last = aim;
        all += aim->points;
        won += aim->is_achieved ? aim->points : 0;
      }
  if (last == NULL)
    return NULL;

  shown = (int)MIN (all, G_MAXINT);
  return last->is_judged ? g_strdup_printf (ngettext ("%d of %d point", "%d of %d points", shown),
                                            (int)MIN (won, shown), shown)
                         : g_strdup_printf (ngettext ("%d point", "%d points", shown), shown);
}

char *
orderly_view_describe_aims (const OrderlyView *view, const OrderlyViewThing *side)
{
  g_autofree char *score = orderly_view_describe_score (view, side);

  /* Translators: a side, then its score, such as “3 of 7 points”. */
  return score != NULL ? g_strdup_printf (_ ("Objectives: %s, %s"), side->name, score) : NULL;
}

char *
orderly_aim_describe (const OrderlyAim *aim)
{
  if (aim->is_achieved)
    return g_strdup_printf (ngettext ("%d point, achieved", "%d points, achieved", aim->points),
                            aim->points);
  return g_strdup_printf (ngettext ("%d point", "%d points", aim->points), aim->points);
}

char *
orderly_briefing_describe (const OrderlyBriefing *briefing)
{
  return briefing->owner != NULL ? g_strdup_printf (_ ("Briefing: %s"), briefing->owner->label)
                                 : g_strdup (_ ("Briefing for everyone"));
}
