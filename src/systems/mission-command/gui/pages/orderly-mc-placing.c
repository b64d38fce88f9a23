#include "orderly-mc-placing.h"

#include "orderly-mc-chain.h"
#include "orderly-mc-selection.h"
#include "orderly-names.h"

#include <math.h>

#define ELEMENTS_IN_A_RANK 4

/* To the metre, which is finer than any tape. */
static void
add_placing (GStrvBuilder *commands, OrderlyController *controller, const OrderlyThing *thing,
             double x, double y)
{
  g_autofree char *word = orderly_names_refer (orderly_controller_get_game (controller), thing);
  g_autofree char *position =
      orderly_point_format (&(OrderlyPoint){ TRUE, round (x) + 0.0, round (y) + 0.0 });
  g_autofree char *command = g_strjoin (" ", "place", word, position, NULL);

  g_strv_builder_add (commands, command);
}

/* Moves the selection by @shift, in metres. */
void
orderly_mc_placing_shift (OrderlyController *controller, OrderlyPoint shift)
{
  g_autoptr (GPtrArray) selected = orderly_controller_list_selected (controller);
  g_autoptr (GPtrArray) elements = orderly_mc_selection_list_elements (controller);
  g_autoptr (GStrvBuilder) commands = g_strv_builder_new ();

  ORDERLY_FOR_EACH_IN (OrderlyElement, element, elements)
    {
      const OrderlyElement *commander = orderly_mc_get_commander (element->unit);
      const OrderlyPoint *at = &orderly_mc_element (element)->at;
      /* A whole group goes in one command, so that nobody is separated on the way. */
      gboolean goes_together = orderly_mc_is_alive (commander) && orderly_mc_is_placed (commander)
                               && g_ptr_array_find (selected, element->unit, NULL);

      if (at->is_set && (!goes_together || element == commander))
        add_placing (commands, controller, goes_together ? &element->unit->thing : &element->thing,
                     at->x + shift.x, at->y + shift.y);
    }
  orderly_controller_run_built (controller, commands);
}

static gboolean
is_taken (const OrderlyGame *game, const OrderlyUnit *group, const OrderlyPoint *centre,
          double across, double deep)
{
  ORDERLY_FOR_EACH_UNIT (unit, game)
    ORDERLY_FOR_EACH_ELEMENT (element, unit)
      {
        const OrderlyPoint *at = &orderly_mc_element (element)->at;

        if (unit != group && at->is_set && orderly_mc_is_alive (element)
            && fabs (at->x - centre->x) < across && fabs (at->y - centre->y) < deep)
          return TRUE;
      }
  return FALSE;
}

/* The nearest place to @centre, on a grid of such groups, where no other stands. */
static OrderlyPoint
find_clear_ground (const OrderlyGame *game, const OrderlyUnit *group, OrderlyPoint centre,
                   double across, double deep)
{
  for (int ring = 0;; ring++)
    for (int row = -ring; row <= ring; row++)
      for (int column = -ring; column <= ring; column++)
        {
          OrderlyPoint place = { TRUE, centre.x + column * across, centre.y + row * deep };

          if (abs (row) + 2 * abs (column) == ring
              && !is_taken (game, group, &place, across * 0.6, deep * 0.6))
            return place;
        }
}

/* Draws up the group's living elements in ranks near @centre, close enough to hear one another. */
void
orderly_mc_placing_deploy (OrderlyController *controller, const OrderlyUnit *group,
                           OrderlyPoint centre)
{
  const OrderlyMcScenario *scenario =
      orderly_mc_scenario (orderly_controller_get_game (controller));
  g_autoptr (GStrvBuilder) commands = g_strv_builder_new ();
  double pitch =
      fmin (scenario->full_frontage, scenario->reduced_frontage) + 0.7 * scenario->voice_range;
  int width = MIN (orderly_mc_count_living (group), ELEMENTS_IN_A_RANK);
  int depth = (orderly_mc_count_living (group) + ELEMENTS_IN_A_RANK - 1) / ELEMENTS_IN_A_RANK;
  int index = 0;

  centre = find_clear_ground (orderly_controller_get_game (controller), group, centre,
                              (ELEMENTS_IN_A_RANK + 1) * pitch, (depth + 1) * pitch);
  ORDERLY_FOR_EACH_ELEMENT (element, group)
    {
      int rank = index / ELEMENTS_IN_A_RANK;

      if (orderly_mc_is_alive (element))
        add_placing (commands, controller, &element->thing,
                     centre.x + (index++ % ELEMENTS_IN_A_RANK - (width - 1) / 2.0) * pitch,
                     centre.y + (rank - (depth - 1) / 2.0) * pitch);
    }
  orderly_controller_run_built (controller, commands);
}
