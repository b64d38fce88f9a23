#include "orderly-wbts-turn.h"

#include "orderly-wbts-battle.h"
#include "orderly-wbts-events.h"

#include <glib/gi18n.h>

#define TURNS_IN_A_CYCLE 4

/* This one included. */
int
orderly_wbts_count_turns_to_strategic (const OrderlyGame *game)
{
  return TURNS_IN_A_CYCLE - (orderly_clock_get_turn (game) - 1) % TURNS_IN_A_CYCLE;
}

char *
orderly_wbts_describe_turn (const OrderlyGame *game, int turn, const OrderlySide *side)
{
  return g_strdup_printf (_ ("Turn %d · %s"), turn, side->thing.name);
}

const char *
orderly_wbts_get_phase (const OrderlyGame *game)
{
  return orderly_choice_get_label (orderly_wbts_phases, orderly_wbts_scenario (game)->phase);
}

static void
end_phase (OrderlyGame *game)
{
  const OrderlyWbtsScenario *scenario = orderly_wbts_scenario (game);

  if (scenario->points > 0)
    ORDERLY_WBTS_LOG (game, POINTS_LOST, scenario->base.side, ORDERLY_NUMBER (scenario->points));
  ORDERLY_WBTS_TALLY (game, orderly_wbts_side (scenario->base.side), points_lost, scenario->points);
  ORDERLY_SET (game, scenario, has_chit, FALSE);
  ORDERLY_SET (game, scenario, chit, 0);
  ORDERLY_SET (game, scenario, points, 0);
  ORDERLY_SET (game, scenario, n_rolls, 0);
  orderly_wbts_forget_battle (game);

  ORDERLY_FOR_EACH (OrderlyThing, hq, game, &orderly_unit_table)
    orderly_wbts_rest (game, hq);
  ORDERLY_FOR_EACH (OrderlyWbtsElement, element, game, &orderly_element_table)
    {
      orderly_wbts_rest (game, &element->base.thing);
      ORDERLY_SET (game, element, roll.total, 0);
      ORDERLY_SET (game, element, roll.place, 0);
      ORDERLY_SET (game, element, last_risk.total, 0);
      ORDERLY_SET (game, element, last_risk.place, 0);
      ORDERLY_SET (game, element, span_used, 0);
      ORDERLY_SET (game, element, use, ORDERLY_WBTS_UNUSED);
      ORDERLY_SET (game, element, risk, ORDERLY_WBTS_SAFE);
      ORDERLY_SET (game, element, risk_roll, 0);
    }
}

/* The strategic phase has the number and the side of the movement phase that follows it. */
static OrderlyWbtsPhase
advance (OrderlyGame *game)
{
  const OrderlyWbtsScenario *scenario = orderly_wbts_scenario (game);

  if (scenario->phase != ORDERLY_WBTS_COMBAT)
    return scenario->phase == ORDERLY_WBTS_STRATEGIC ? ORDERLY_WBTS_MOVEMENT : ORDERLY_WBTS_COMBAT;

  orderly_clock_advance (game);
  return scenario->base.side == scenario->base.first_side
                 && orderly_wbts_count_turns_to_strategic (game) == TURNS_IN_A_CYCLE
             ? ORDERLY_WBTS_STRATEGIC
             : ORDERLY_WBTS_MOVEMENT;
}

static void
next_phase (OrderlyGame *game)
{
  static const OrderlyWbtsEvent openings[] = {
    [ORDERLY_WBTS_STRATEGIC] = ORDERLY_WBTS_EVENT_STRATEGIC,
    [ORDERLY_WBTS_MOVEMENT] = ORDERLY_WBTS_EVENT_MOVEMENT,
    [ORDERLY_WBTS_COMBAT] = ORDERLY_WBTS_EVENT_COMBAT,
  };
  const OrderlyWbtsScenario *scenario = orderly_wbts_scenario (game);

  end_phase (game);
  ORDERLY_SET (game, scenario, phase, advance (game));
  orderly_wbts_log (game, openings[scenario->phase], NULL,
                    (const OrderlyArgument[ORDERLY_MOST_ARGUMENTS]){
                        ORDERLY_NUMBER (scenario->base.turn), ORDERLY_NAME (scenario->base.side) });
}

gboolean
orderly_wbts_run_next (OrderlyCall *call)
{
  gboolean skips_combat = orderly_call_has (call, "turn")
                          && orderly_wbts_scenario (call->game)->phase == ORDERLY_WBTS_MOVEMENT;

  if (!orderly_wbts_need_battles_done (call))
    return FALSE;

  next_phase (call->game);
  if (skips_combat)
    next_phase (call->game);
  return TRUE;
}
