/* What the reader is told before the game: briefings, objectives, and how their side is made up. */

#include "orderly-objective.h"
#include "orderly-scenario.h"
#include "orderly-text.h"
#include "orderly-view-parts.h"

static void
add_briefing (const OrderlyReader *reader, const OrderlyThing *owner, const char *text)
{
  OrderlyBriefing briefing = { orderly_reader_find (reader, owner),
                               orderly_view_copy_text (reader->view, text) };

  if (text != NULL)
    g_ptr_array_add (reader->view->briefings, g_memdup2 (&briefing, sizeof briefing));
}

/* A unit's briefing is for its own player alone: not for their side as a whole, nor for whoever
 * has a unit above it. */
static gboolean
is_briefed_for (const OrderlyReader *reader, const OrderlyUnit *unit)
{
  return reader->role == ORDERLY_READER_UMPIRE
         || (orderly_reader_has_unit (reader, unit)
             && (reader->audience.player != NULL
                 || g_strcmp0 (orderly_unit_get_player (unit),
                               orderly_unit_get_player (reader->audience.unit))
                        == 0));
}

/* That an objective has been achieved is news, which a player could have only by signal. */
static void
add_aims (const OrderlyReader *reader, const OrderlySide *side)
{
  g_autoptr (GPtrArray) objectives = orderly_objectives_list (reader->game, side);
  OrderlyView *view = reader->view;
  gboolean is_judged =
      view->is_finished || orderly_reader_knows (reader, ORDERLY_KNOWN_TO_SIDE, &side->thing);

  ORDERLY_FOR_EACH_IN (OrderlyObjective, objective, objectives)
    {
      const OrderlyThing *thing = &objective->asset.thing;
      OrderlyAim aim = { .side = orderly_reader_find (reader, &side->thing),
                         .id = orderly_view_copy_text (view, view->is_umpires ? thing->id : NULL),
                         .name = orderly_view_copy_text (view, thing->name),
                         .points = objective->points,
                         .is_judged = is_judged,
                         .is_achieved = is_judged && objective->is_achieved };

      g_ptr_array_add (view->aims, g_memdup2 (&aim, sizeof aim));
    }
}

void
orderly_view_add_briefings (const OrderlyReader *reader)
{
  add_briefing (reader, NULL, orderly_game_get_scenario (reader->game)->briefing);
  ORDERLY_FOR_EACH (OrderlySide, side, reader->game, &orderly_side_table)
    {
      if (!orderly_reader_knows (reader, ORDERLY_KNOWN_TO_FRIENDS, &side->thing))
        continue;
      add_briefing (reader, &side->thing, side->briefing);
      ORDERLY_FOR_EACH_UNIT (unit, reader->game)
        if (unit->side == side && is_briefed_for (reader, unit))
          add_briefing (reader, &unit->thing, unit->briefing);
      add_aims (reader, side);
    }
}

static char *
describe_kind (const OrderlyReader *reader, const OrderlyElement *element)
{
  const OrderlyPrintHooks *hooks = orderly_reader_get_hooks (reader);

  return element != NULL && hooks->describe_kind != NULL ? hooks->describe_kind (element) : NULL;
}

/* Neighbours of a kind share a line. */
static const char *
describe_make_up (const OrderlyReader *reader, const OrderlyElement *first)
{
  GString *text = g_string_new (NULL);
  const char *separator = "";

  for (const OrderlyElement *element = first; element != NULL; element = element->next_sibling)
    {
      g_autofree char *own = describe_kind (reader, element);
      g_autofree char *next = describe_kind (reader, element->next_sibling);
      gboolean ends_line = g_strcmp0 (own, next) != 0;

      orderly_text_append (text, separator, element->thing.name);
      if (ends_line && own != NULL)
        orderly_text_append (text, " — ", own);
      separator = ends_line ? "\n" : ", ";
    }
  return orderly_view_take_text (reader->view, g_string_free (text, text->len == 0));
}

void
orderly_view_add_make_up (const OrderlyReader *reader)
{
  ORDERLY_FOR_EACH (OrderlySide, side, reader->game, &orderly_side_table)
    if (orderly_reader_knows (reader, ORDERLY_KNOWN_TO_FRIENDS, &side->thing))
      orderly_reader_find (reader, &side->thing)->make_up =
          describe_make_up (reader, side->first_element);
  ORDERLY_FOR_EACH_UNIT (unit, reader->game)
    if (orderly_reader_knows (reader, ORDERLY_KNOWN_TO_FRIENDS, &unit->thing))
      orderly_reader_find (reader, &unit->thing)->make_up =
          describe_make_up (reader, unit->first_element);
}
