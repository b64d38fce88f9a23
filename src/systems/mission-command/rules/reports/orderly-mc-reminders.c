#include "orderly-mc-reminders.h"

#include "orderly-mc-completions.h"
#include "orderly-mc-reach.h"
#include "orderly-mc-reaction.h"
#include "orderly-mc-timetable.h"
#include "orderly-mc-work.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

static void
remind_of_arrival (const OrderlyMcSurvey *survey, const OrderlyUnit *unit, int turn)
{
  int arrives = orderly_mc_unit (unit)->arrives;

  if (arrives > 1 && arrives >= turn && arrives <= turn + 1
      && arrives == orderly_mc_get_awaited_turn (unit))
    orderly_notices_add (survey->base.due, ORDERLY_KNOWN_TO_SIDE, ORDERLY_TONE_PLAIN, &unit->thing,
                         _ ("Turn %d: %s arrives"), arrives, orderly_unit_get_label (unit));
}

/* What this turn has brought, and what the next will. Only a unit's own orders are for its side to
 * know, and once those have come they are news. */
void
orderly_mc_remind_of_timetable (const OrderlyMcSurvey *survey)
{
  const OrderlyGame *game = survey->base.game;
  int turn = orderly_clock_get_turn (game);
  GArray *due = survey->base.due;

  ORDERLY_FOR_EACH (OrderlyMcTimed, timed, game, &orderly_mc_timed_table)
    {
      const OrderlyThing *unit = (const OrderlyThing *)timed->unit;
      OrderlyKnownTo known_to =
          timed->weather == 0 ? ORDERLY_KNOWN_TO_SIDE : ORDERLY_KNOWN_TO_UMPIRE;
      g_autofree char *text = NULL;

      if (timed->thing.removed || (timed->happened > 0 && unit != NULL && timed->weather == 0)
          || (timed->happened > 0 ? timed->happened != turn : timed->turn > turn + 1))
        continue;
      text = orderly_mc_describe_timed (timed);
      if (timed->happened > 0)
        orderly_notices_add (due, known_to, ORDERLY_TONE_NEWS, unit, _ ("Now: %s"), text);
      else
        orderly_notices_add (due, known_to, ORDERLY_TONE_PLAIN, unit, _ ("Turn %d: %s"),
                             timed->turn, text);
    }

  ORDERLY_FOR_EACH_UNIT (unit, game)
    remind_of_arrival (survey, unit, turn);
}

static void
remind_of_element (const OrderlyMcSurvey *survey, const OrderlyElement *element)
{
  const OrderlyMcWork *work = orderly_mc_work (element);
  GArray *due = survey->base.due;

  if (work->completed != ORDERLY_MC_NO_ACTION && !orderly_mc_action_is_task (work->completed))
    {
      g_autofree char *text = orderly_mc_describe_completion (survey->base.game, element, work);

      orderly_notices_add (due, ORDERLY_KNOWN_TO_PLAYER, ORDERLY_TONE_GOOD, &element->unit->thing,
                           "%s", text);
    }
  if (work->bombardment == ORDERLY_MC_BOMBARDING
      && orderly_mc_unit (element->unit)->activation != ORDERLY_MC_FINISHED
      && orderly_mc_element (element)->actions[ORDERLY_MC_FIRST_SLOT] == ORDERLY_MC_NO_ACTION)
    orderly_notices_add (due, ORDERLY_KNOWN_TO_PLAYER, ORDERLY_TONE_NEWS, &element->unit->thing,
                         _ ("%s may fire another round at the same target, or else recover (§54)"),
                         element->thing.name);
}

void
orderly_mc_remind_of_work (const OrderlyMcSurvey *survey)
{
  const OrderlySide *side = orderly_game_get_scenario (survey->base.game)->side;

  ORDERLY_FOR_EACH_UNIT (unit, survey->base.game)
    ORDERLY_FOR_EACH_ELEMENT (element, unit)
      if (unit->side == side && orderly_mc_is_alive (element))
        remind_of_element (survey, element);
}

/* §24.1. It is due until its result is recorded, or the group has finished without one. */
void
orderly_mc_remind_of_reaction_tests (const OrderlyMcSurvey *survey)
{
  const OrderlyScenario *now = orderly_game_get_scenario (survey->base.game);
  g_autoptr (GPtrArray) losses = orderly_mc_list_recent_losses (survey->base.game);

  ORDERLY_FOR_EACH_UNIT (unit, survey->base.game)
    {
      const OrderlyMcUnit *own = orderly_mc_unit (unit);
      g_autofree char *shocks = NULL;

      if (unit->side != now->side || own->tested_in == now->bound
          || own->activation == ORDERLY_MC_FINISHED)
        continue;
      shocks = orderly_mc_describe_shocks (unit, losses);
      if (shocks == NULL || orderly_mc_count_living (unit) == 0 || orderly_mc_is_absent (unit))
        continue;
      orderly_notices_add (survey->base.due, ORDERLY_KNOWN_TO_PLAYER, ORDERLY_TONE_DANGER,
                           &unit->thing, _ ("Reaction test for %s: %s (§24)"),
                           orderly_unit_get_label (unit), shocks);
    }
}

static gboolean
has_moved (const OrderlyScenario *now, const OrderlyElement *element)
{
  const OrderlyMcElement *own = orderly_mc_element (element);

  for (OrderlyMcSlot slot = 0; slot < ORDERLY_MC_N_SLOTS && element->side == now->side; slot++)
    if (own->actions[slot] == ORDERLY_MC_MOVE || own->actions[slot] == ORDERLY_MC_ENTER_BUILDING)
      return TRUE;
  return own->moved_in == now->bound;
}

/* §68. Wire is for troops who stay where they are, but only the umpire can say how far is too far.
 */
void
orderly_mc_remind_of_wire (const OrderlyMcSurvey *survey, const OrderlyUnit *unit)
{
  const OrderlyScenario *now = orderly_game_get_scenario (survey->base.game);
  g_autoptr (GPtrArray) names = NULL;
  g_autofree char *list = NULL;

  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    if (orderly_mc_has_wire (element) && has_moved (now, element))
      {
        if (names == NULL)
          names = g_ptr_array_new ();
        g_ptr_array_add (names, (char *)element->thing.name);
      }
  if (names == NULL)
    return;

  list = orderly_text_join_names (names);
  orderly_notices_add (
      survey->base.due, ORDERLY_KNOWN_TO_PLAYER, ORDERLY_TONE_WARNING, &unit->thing,
      ngettext ("%s: %s has moved. Is it still on the wire? If not, mark its wire cut (§68)",
                "%s: %s have moved. Are they still on the wire? If not, mark their wires cut (§68)",
                names->len),
      orderly_unit_get_label (unit), list);
}
