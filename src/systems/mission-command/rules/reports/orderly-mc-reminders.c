#include "orderly-mc-reminders.h"

#include "orderly-mc-artillery.h"
#include "orderly-mc-shift.h"
#include "orderly-mc-summary.h"
#include "orderly-mc-timetable.h"

#include <glib/gi18n.h>

static void
remind_of_arrival (const OrderlyMcSurvey *survey, const OrderlyUnit *unit, int turn)
{
  int arrives = orderly_mc_unit (unit)->arrives;
  gboolean is_here = !orderly_mc_is_absent (unit);
  GArray *due = survey->base.due;

  if (arrives <= 1 || arrives < turn || arrives > turn + 1
      || arrives < orderly_mc_get_awaited_turn (unit)
      || (is_here && unit->side != orderly_game_get_scenario (survey->base.game)->side))
    return;

  if (!is_here)
    orderly_notices_add (due, ORDERLY_KNOWN_TO_SIDE, ORDERLY_TONE_PLAIN, &unit->thing,
                         _ ("Turn %d: %s arrives"), arrives, unit->thing.name);
  else if (orderly_mc_is_airborne (unit))
    orderly_notices_add (due, ORDERLY_KNOWN_TO_SIDE, ORDERLY_TONE_NEWS, &unit->thing,
                         _ ("%s drops now. Mark any element that lands apart as separated; any "
                            "paratroop HQ can attach it (§49)"),
                         unit->thing.name);
  else
    orderly_notices_add (due, ORDERLY_KNOWN_TO_SIDE, ORDERLY_TONE_NEWS, &unit->thing,
                         _ ("%s arrives now"), unit->thing.name);
}

/* What this turn has brought, and what the next will. Only a unit's own orders are for its side to
 * know. */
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

      if (timed->thing.removed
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

/* What was completed is due in its own bound, and is news for its player once that has closed. */
static GArray *
choose_list (const OrderlyMcSurvey *survey, const OrderlyUnit *unit)
{
  return unit->side == orderly_game_get_scenario (survey->base.game)->side ? survey->base.due
                                                                           : survey->base.news;
}

static void
remind_of_element (const OrderlyMcSurvey *survey, GArray *list, const OrderlyElement *element)
{
  const OrderlyMcWork *work = orderly_mc_work (element);

  if (work->completed != ORDERLY_MC_NO_ACTION)
    {
      g_autofree char *completion = orderly_mc_describe_completion (survey->base.game, element);

      orderly_notices_add (list, ORDERLY_KNOWN_TO_PLAYER, ORDERLY_TONE_GOOD, &element->unit->thing,
                           "%s", completion);
    }
  if (list == survey->base.due && work->bombardment == ORDERLY_MC_BOMBARDING
      && orderly_mc_unit (element->unit)->activation != ORDERLY_MC_FINISHED
      && orderly_mc_element (element)->actions[ORDERLY_MC_FIRST_SLOT] == ORDERLY_MC_NO_ACTION)
    orderly_notices_add (list, ORDERLY_KNOWN_TO_PLAYER, ORDERLY_TONE_NEWS, &element->unit->thing,
                         _ ("%s may fire another round at the same target, or else recover (§54)"),
                         element->thing.name);
}

static char *
word_target (const OrderlyReader *reader, guint key)
{
  const OrderlyMcTarget *target = (const OrderlyMcTarget *)orderly_game_get_record (
      reader->game, &orderly_mc_target_table, (int)key);
  g_autofree char *name = orderly_mc_name_target (reader, target);

  return g_strdup_printf (_ ("%s has %s registered, and needs no deviation dice there (§55)"),
                          target->battery->thing.name, name);
}

void
orderly_mc_remind_of_work (const OrderlyMcSurvey *survey)
{
  const OrderlyGame *game = survey->base.game;

  ORDERLY_FOR_EACH_UNIT (unit, game)
    {
      GArray *list = choose_list (survey, unit);

      ORDERLY_FOR_EACH_ELEMENT (element, unit)
        if (orderly_mc_is_alive (element))
          remind_of_element (survey, list, element);
    }

  ORDERLY_FOR_EACH (OrderlyMcTarget, target, game, &orderly_mc_target_table)
    {
      const OrderlyUnit *battery = target->battery;

      if (battery == NULL || battery->thing.removed
          || target->turn != orderly_clock_get_latest_turn (game, battery->side))
        continue;
      orderly_notices_add_unworded (choose_list (survey, battery), ORDERLY_KNOWN_TO_PLAYER,
                                    ORDERLY_TONE_GOOD, &battery->thing, word_target, &survey->base,
                                    (guint)target->record.key);
    }
}
