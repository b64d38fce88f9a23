#include "orderly-wbts-initiative.h"

#include "orderly-dice.h"
#include "orderly-wbts-chance.h"
#include "orderly-wbts-events.h"
#include "orderly-wbts-leader.h"

#include <glib/gi18n.h>

static void
activate_one (OrderlyGame *game, const OrderlyThing *thing, OrderlyWbtsActivation how,
              const OrderlyElement *commander)
{
  ORDERLY_WBTS_SET (game, thing, commanded_by, commander);
  ORDERLY_WBTS_SET (game, thing, activated_in, orderly_wbts_get_hex (thing));
  ORDERLY_WBTS_SET (game, thing, activation, how);
}

/* A leader, his HQ and its roster are activated together. */
void
orderly_wbts_activate (OrderlyGame *game, const OrderlyThing *head, OrderlyWbtsActivation how,
                       const OrderlyElement *commander)
{
  const OrderlyUnit *hq = orderly_wbts_get_hq (head);

  activate_one (game, head, how, commander);
  if (hq == NULL)
    return;

  activate_one (game, &hq->thing, how, commander);
  ORDERLY_FOR_EACH_ELEMENT (element, hq)
    if (!orderly_wbts_is_activated (&element->thing) && orderly_wbts_is_in_play (&element->thing))
      activate_one (game, &element->thing, how, commander);
}

gboolean
orderly_wbts_has_roll_left (const OrderlyElement *leader)
{
  return orderly_wbts_is_in_play (&leader->thing) && !orderly_wbts_is_activated (&leader->thing)
         && orderly_wbts_element (leader)->roll.total == 0;
}

static gboolean
is_among (const GArray *chits, int value)
{
  for (guint i = 0; i < chits->len; i++)
    if (g_array_index (chits, int, i) == value)
      return TRUE;
  return FALSE;
}

/* Each chit goes back before the next draw. */
static gboolean
draw_chit (OrderlyCall *call, const OrderlySide *side, int *value)
{
  g_autoptr (GArray) chits = orderly_wbts_list_chits (side);

  *value = orderly_call_get (call, "points")->number;
  if (orderly_call_has (call, "points"))
    return chits == NULL || is_among (chits, *value)
           || orderly_call_refuse (call, ORDERLY_WBTS_ON_MOVEMENT,
                                   _ ("%s has no chit worth %d. Its chits are %s"),
                                   side->thing.name, *value, orderly_wbts_side (side)->chits);
  if (chits == NULL)
    return orderly_reject (
        call->error,
        _ ("The scenario lists no chits for %s. Enter the one that was drawn, as in “chit 2”"),
        side->thing.name);

  *value = g_array_index (chits, int, orderly_dice_pick (call->game, (int)chits->len));
  return TRUE;
}

/* A second chit, under `force`, corrects the first. */
static void
enter_chit (OrderlyGame *game, int value)
{
  const OrderlyWbtsScenario *scenario = orderly_wbts_scenario (game);
  const OrderlySide *side = scenario->base.side;
  int spent = scenario->chit - scenario->points;

  ORDERLY_WBTS_TALLY (game, orderly_wbts_side (side), points_drawn, value - scenario->chit);
  ORDERLY_SET (game, scenario, has_chit, TRUE);
  ORDERLY_SET (game, scenario, chit, value);
  ORDERLY_SET (game, scenario, points, MAX (0, value - spent));
  ORDERLY_WBTS_LOG (game, CHIT, side, ORDERLY_NAME (side), ORDERLY_NUMBER (value));
}

gboolean
orderly_wbts_run_chit (OrderlyCall *call)
{
  const OrderlyWbtsScenario *scenario = orderly_wbts_scenario (call->game);
  const OrderlySide *side = scenario->base.side;
  int value = 0;

  if (!orderly_wbts_need_phase (call, ORDERLY_WBTS_MOVEMENT))
    return FALSE;
  if (scenario->has_chit
      && !orderly_call_refuse (call, ORDERLY_WBTS_ON_MOVEMENT,
                               _ ("%s has drawn its chit for this phase, which was worth %d"),
                               side->thing.name, scenario->chit))
    return FALSE;
  if (!draw_chit (call, side, &value))
    return FALSE;

  enter_chit (call->game, value);
  return TRUE;
}

static gboolean
need_chit (OrderlyCall *call)
{
  return orderly_wbts_scenario (call->game)->has_chit
         || orderly_call_refuse (call, ORDERLY_WBTS_ON_MOVEMENT,
                                 _ ("The chit for this phase comes first"));
}

static gboolean
spend_point (OrderlyCall *call, const OrderlyThing *head)
{
  const OrderlyWbtsScenario *scenario = orderly_wbts_scenario (call->game);

  if (!orderly_wbts_need_phase (call, ORDERLY_WBTS_MOVEMENT)
      || !orderly_wbts_need_phasing (call, head) || !orderly_wbts_need_off_roster (call, head)
      || !orderly_wbts_need_idle (call, head) || !need_chit (call))
    return FALSE;
  if (scenario->points == 0
      && !orderly_call_refuse (call, ORDERLY_WBTS_ON_MOVEMENT, _ ("No point is left for %s"),
                               head->name))
    return FALSE;

  ORDERLY_SET (call->game, scenario, points, MAX (0, scenario->points - 1));
  if (orderly_wbts_as_leader (head) != NULL)
    ORDERLY_WBTS_TALLY (call->game, (const OrderlyWbtsElement *)head, career.points, 1);
  orderly_wbts_activate (call->game, head, ORDERLY_WBTS_BY_CHIT, NULL);
  ORDERLY_WBTS_LOG (call->game, ACTIVATED, head, ORDERLY_NAME (head),
                    ORDERLY_NUMBER (scenario->points));
  return TRUE;
}

gboolean
orderly_wbts_run_activate (OrderlyCall *call)
{
  for (guint i = 0; i < orderly_call_count (call, "things"); i++)
    {
      const OrderlyThing *thing = orderly_call_get_nth (call, "things", i)->thing;

      if (!orderly_wbts_need_on_map (call, thing)
          || !spend_point (call, orderly_wbts_get_head (thing)))
        return FALSE;
    }
  return TRUE;
}

/* @roll is 0 if the program is to throw the die. */
static void
roll_initiative (OrderlyGame *game, const OrderlyElement *leader, int roll)
{
  const OrderlyWbtsElement *own = orderly_wbts_element (leader);
  int rating = orderly_wbts_get_ratings (leader).initiative;
  OrderlyWbtsEvent result = orderly_wbts_scenario (game)->phase == ORDERLY_WBTS_COMBAT
                                ? ORDERLY_WBTS_EVENT_ROLLED_TO_ATTACK
                                : ORDERLY_WBTS_EVENT_ROLLED_TO_MOVE;

  if (roll == 0)
    {
      ORDERLY_WBTS_LOG (game, ODDS, leader, ORDERLY_NAME (leader), ORDERLY_NUMBER (rating));
      roll = orderly_wbts_throw (game, 1);
    }

  ORDERLY_SET (game, own, roll.total, roll);
  ORDERLY_SET (game, own, roll.place, orderly_wbts_count_roll (game));
  ORDERLY_WBTS_TALLY (game, own, career.rolls, 1);
  ORDERLY_WBTS_TALLY (game, own, career.successes, roll <= rating);
  ORDERLY_WBTS_TALLY (game, own, career.chances, rating);
  if (roll <= rating)
    orderly_wbts_activate (game, &leader->thing, ORDERLY_WBTS_BY_ROLL, NULL);
  orderly_wbts_log (game, roll <= rating ? result : ORDERLY_WBTS_EVENT_FAILED, &leader->thing,
                    (const OrderlyArgument[ORDERLY_MOST_ARGUMENTS]){
                        ORDERLY_NAME (leader), ORDERLY_NUMBER (roll), ORDERLY_NUMBER (rating) });
}

/* Unless the scenario lists chits to draw, a side that goes straight to its rolls has none. */
static gboolean
need_points_spent (OrderlyCall *call)
{
  const OrderlyWbtsScenario *scenario = orderly_wbts_scenario (call->game);
  int points = scenario->points;

  if (!scenario->has_chit && orderly_wbts_side (scenario->base.side)->chits == NULL)
    enter_chit (call->game, 0);

  return need_chit (call)
         && (points == 0
             || orderly_call_refuse (
                 call, ORDERLY_WBTS_ON_MOVEMENT,
                 ngettext ("%d point is left, and must be spent before any leader rolls",
                           "%d points are left, and must be spent before any leader rolls", points),
                 points));
}

static gboolean
try_initiative (OrderlyCall *call, const OrderlyThing *named, OrderlyWbtsPhase phase)
{
  const OrderlyThing *head = orderly_wbts_need_head (call, named);
  const OrderlyElement *leader = orderly_wbts_as_leader (head);
  int roll = orderly_call_get (call, "roll")->number;

  if (head == NULL || !orderly_wbts_need_phase (call, phase)
      || !orderly_wbts_need_phasing (call, head) || !orderly_wbts_need_idle (call, head)
      || (phase == ORDERLY_WBTS_MOVEMENT && !need_points_spent (call)))
    return FALSE;

  /* An HQ has no rating to roll against, so the umpire's word is enough. */
  if (leader == NULL)
    {
      orderly_wbts_activate (call->game, head, ORDERLY_WBTS_BY_CHIT, NULL);
      return TRUE;
    }
  if (orderly_wbts_element (leader)->roll.total != 0
      && !orderly_call_refuse (call, ORDERLY_WBTS_ON_INITIATIVE,
                               _ ("%s has had his roll in this phase"), head->name))
    return FALSE;

  roll_initiative (call->game, leader, roll);
  return TRUE;
}

gboolean
orderly_wbts_run_initiative (OrderlyCall *call)
{
  g_autoptr (GPtrArray) leaders = orderly_call_get_things (call, "leader");

  if (leaders->len > 1 && orderly_call_has (call, "roll"))
    return orderly_reject (call->error, _ ("Each leader has a die of his own, so name just one"))
           || orderly_error_blame (call->error, "roll");
  for (guint i = 0; i < leaders->len; i++)
    if (!try_initiative (call, leaders->pdata[i], call->command->verb->variant))
      return FALSE;
  return TRUE;
}
