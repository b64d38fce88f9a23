#include "orderly-view.h"

#include "orderly-dispatch.h"
#include "orderly-offer.h"
#include "orderly-sheet.h"

#include <glib/gi18n.h>

#define MINUTES_A_DAY ((gint64)24 * 60)
#define TEXT_BLOCK 4096

static void
free_thing (OrderlyViewThing *thing)
{
  g_free (thing->station.equipment);
  g_free (thing->station.notes);
  g_free (thing->station.link);
  g_free (thing->station.distance);
  g_ptr_array_unref (thing->units);
  g_ptr_array_unref (thing->elements);
  g_free (thing);
}

GPtrArray *
orderly_view_take_list (OrderlyView *view, GPtrArray *list)
{
  g_ptr_array_add (view->lists, list);
  return list;
}

static GPtrArray *
add_list (OrderlyView *view, GDestroyNotify free_item)
{
  return orderly_view_take_list (view, g_ptr_array_new_with_free_func (free_item));
}

OrderlyView *
orderly_view_new_empty (void)
{
  OrderlyView *view = g_new0 (OrderlyView, 1);

  view->texts = g_string_chunk_new (TEXT_BLOCK);
  view->lists = g_ptr_array_new_with_free_func ((GDestroyNotify)g_ptr_array_unref);

  view->things = add_list (view, (GDestroyNotify)free_thing);
  view->sides = add_list (view, NULL);
  view->contacts = add_list (view, g_free);
  for (OrderlyViewList list = 0; list < ORDERLY_VIEW_N_LISTS; list++)
    view->notices[list] = add_list (view, g_free);
  view->sheets = add_list (view, (GDestroyNotify)orderly_sheet_free);
  view->tables = orderly_view_take_list (view, orderly_sections_new ());
  view->slips = add_list (view, (GDestroyNotify)orderly_dispatch_free);
  view->counters = add_list (view, g_free);
  view->reference = orderly_view_take_list (view, orderly_sections_new ());
  view->offers = add_list (view, (GDestroyNotify)orderly_offer_free);
  view->briefings = add_list (view, g_free);
  view->aims = add_list (view, g_free);
  view->tell = add_list (view, g_free);
  view->dispatches = add_list (view, (GDestroyNotify)orderly_dispatch_free);
  view->remarks = add_list (view, g_free);
  view->hindsight = orderly_view_take_list (view, orderly_sections_new ());
  view->story = add_list (view, g_free);
  view->findings = orderly_view_take_list (view, orderly_sections_new ());
  return view;
}

void
orderly_view_free (OrderlyView *view)
{
  g_clear_pointer (&view->status, orderly_values_free);
  g_clear_pointer (&view->table_screen, orderly_table_screen_free);
  g_clear_pointer (&view->map, orderly_map_free);
  g_ptr_array_unref (view->lists);
  g_string_chunk_free (view->texts);
  g_free (view);
}

const char *
orderly_view_copy_text (OrderlyView *view, const char *text)
{
  return text != NULL ? g_string_chunk_insert (view->texts, text) : NULL;
}

const char *
orderly_view_take_text (OrderlyView *view, char *text)
{
  g_autofree char *own = text;

  return orderly_view_copy_text (view, own);
}

OrderlyViewThing *
orderly_view_add_thing (OrderlyView *view, const char *id, const char *name)
{
  OrderlyViewThing *thing = g_new (OrderlyViewThing, 1);

  *thing = (OrderlyViewThing){ .id = orderly_view_copy_text (view, id),
                               .name = orderly_view_copy_text (view, name),
                               .units = g_ptr_array_new (),
                               .elements = g_ptr_array_new () };
  g_ptr_array_add (view->things, thing);
  return thing;
}

OrderlyLine *
orderly_view_add_line (OrderlyView *view, GPtrArray *lines, const char *label, const char *text)
{
  OrderlyLine *line = g_new (OrderlyLine, 1);

  *line =
      (OrderlyLine){ orderly_view_copy_text (view, label), orderly_view_copy_text (view, text) };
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
