#include "orderly-cwb-cup.h"

#include "orderly-cwb-chain.h"
#include "orderly-cwb-events.h"

/* The units whose chits are in it, in order of battle. */
GPtrArray *
orderly_cwb_cup_list (const OrderlyGame *game)
{
  GPtrArray *chits = g_ptr_array_new ();

  ORDERLY_FOR_EACH_UNIT (unit, game)
    if (orderly_cwb_unit (unit)->is_in_cup)
      g_ptr_array_add (chits, (OrderlyUnit *)unit);
  return chits;
}

/* Everyone can tell that, though not what is in it. */
gboolean
orderly_cwb_cup_is_empty (const OrderlyGame *game)
{
  ORDERLY_FOR_EACH_UNIT (unit, game)
    if (orderly_cwb_unit (unit)->is_in_cup)
      return FALSE;
  return TRUE;
}

/* Whether @unit has a chit, a complex order, and a brigade that could act on them. */
static gboolean
belongs_in_cup (const OrderlyGame *game, const OrderlyUnit *unit)
{
  return !unit->thing.removed && orderly_cwb_get_chit (unit) == unit
         && orderly_cwb_get_level (unit) != ORDERLY_CWB_UNCOMMITTED
         && orderly_cwb_count_waiting (game, unit) > 0;
}

static gboolean
is_in_play (const OrderlyGame *game, const OrderlyUnit *unit)
{
  return orderly_cwb_unit (unit)->is_in_cup || orderly_cwb_scenario (game)->drawn == unit;
}

/* Those of @formation that follow its order, or its superior's. Outside the activation phase
 * there is no cup. */
void
orderly_cwb_cup_add_chits (OrderlyGame *game, const OrderlyUnit *formation)
{
  if (orderly_cwb_scenario (game)->phase != ORDERLY_CWB_ACTIVATION)
    return;

  ORDERLY_FOR_EACH_UNIT_WITHIN (unit, formation)
    if (!is_in_play (game, unit)
        && orderly_cwb_get_order (unit) == orderly_cwb_get_order (formation)
        && belongs_in_cup (game, unit))
      {
        ORDERLY_SET (game, orderly_cwb_unit (unit), is_in_cup, TRUE);
        ORDERLY_CWB_LOG_UNIT (game, CHIT_PLACED, unit);
      }
}

static void
set_aside (OrderlyGame *game, const OrderlyUnit *unit)
{
  if (!is_in_play (game, unit))
    return;

  ORDERLY_SET (game, orderly_cwb_unit (unit), is_in_cup, FALSE);
  if (orderly_cwb_scenario (game)->drawn == unit)
    ORDERLY_SET (game, orderly_cwb_scenario (game), drawn, NULL);
  ORDERLY_CWB_LOG_UNIT (game, CHIT_SET_ASIDE, unit);
}

void
orderly_cwb_cup_remove_chits (OrderlyGame *game, const OrderlyCwbOrder *order)
{
  ORDERLY_FOR_EACH_UNIT (unit, game)
    if (is_in_play (game, unit) && orderly_cwb_get_order (unit) == order)
      set_aside (game, unit);
}

/* The drawn chit goes back, unless each of its brigades has had its chance. */
void
orderly_cwb_cup_release_drawn (OrderlyGame *game)
{
  const OrderlyCwbScenario *scenario = orderly_cwb_scenario (game);
  const OrderlyUnit *chit = scenario->drawn;

  if (chit == NULL)
    return;
  if (scenario->phase != ORDERLY_CWB_ACTIVATION || !belongs_in_cup (game, chit))
    {
      set_aside (game, chit);
      return;
    }

  ORDERLY_SET (game, scenario, drawn, NULL);
  ORDERLY_SET (game, orderly_cwb_unit (chit), is_in_cup, TRUE);
  ORDERLY_CWB_LOG_UNIT (game, CHIT_RETURNED, chit);
}

/* However the forces have been changed, no chit stays in play that nothing could act on. */
void
orderly_cwb_cup_settle (OrderlyGame *game)
{
  const OrderlyCwbScenario *scenario = orderly_cwb_scenario (game);

  ORDERLY_FOR_EACH (OrderlyUnit, unit, game, &orderly_unit_table)
    if (is_in_play (game, unit) && !belongs_in_cup (game, unit))
      set_aside (game, unit);
  if (scenario->drawn != NULL && orderly_cwb_get_level (scenario->drawn) != ORDERLY_CWB_LIMITED)
    orderly_cwb_cup_release_drawn (game);
  if (scenario->active != NULL && !orderly_cwb_is_on_map (game, scenario->active))
    ORDERLY_SET (game, scenario, active, NULL);
  if (scenario->pulled != NULL && scenario->pulled->thing.removed)
    ORDERLY_SET (game, scenario, pulled, NULL);
}

void
orderly_cwb_cup_empty (OrderlyGame *game)
{
  ORDERLY_FOR_EACH_UNIT (unit, game)
    set_aside (game, unit);
  ORDERLY_SET (game, orderly_cwb_scenario (game), active, NULL);
  ORDERLY_SET (game, orderly_cwb_scenario (game), pulled, NULL);
}
