#include "orderly-cwb-turn.h"

#include "orderly-cwb-activation.h"
#include "orderly-cwb-artillery.h"
#include "orderly-cwb-chain.h"
#include "orderly-cwb-cup.h"
#include "orderly-cwb-events.h"
#include "orderly-cwb-order.h"
#include "orderly-cwb-writing.h"

#include <glib/gi18n.h>

static void
enter_phase (OrderlyGame *game, OrderlyCwbPhase phase)
{
  ORDERLY_SET (game, orderly_cwb_scenario (game), phase, phase);
  ORDERLY_CWB_LOG (game, PHASE, NULL, ORDERLY_CHOICE (phase));
}

static void
begin_activation (OrderlyGame *game)
{
  ORDERLY_CWB_FOR_EACH_ORDER (order, game)
    if (orderly_cwb_order_needs_roll (game, order))
      ORDERLY_CWB_LOG_ORDER (game, UNROLLED, order, );

  enter_phase (game, ORDERLY_CWB_ACTIVATION);
  ORDERLY_FOR_EACH_UNIT (unit, game)
    if (orderly_cwb_unit (unit)->order != NULL)
      orderly_cwb_cup_add_chits (game, unit);
}

static void
refresh (OrderlyGame *game, const OrderlyUnit *unit)
{
  const OrderlyCwbUnit *own = orderly_cwb_unit (unit);

  ORDERLY_SET (game, own, attached_to, NULL);
  ORDERLY_SET (game, own, activated, FALSE);
  ORDERLY_SET (game, own, declined, FALSE);
  ORDERLY_SET (game, own, moved, FALSE);
  ORDERLY_SET (game, own, initiative, ORDERLY_CWB_UNCHECKED);
  ORDERLY_SET (game, own, stoppage, ORDERLY_CWB_UNCHECKED);
  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    ORDERLY_SET (game, orderly_cwb_element (element), acted, FALSE);
  if (own->arrives == orderly_clock_get_turn (game) && orderly_cwb_is_on_map (game, unit))
    ORDERLY_CWB_LOG_UNIT (game, REINFORCED, unit);
}

/* The sides play together, so a turn is one bound. */
static void
begin_turn (OrderlyGame *game)
{
  const OrderlyScenario *scenario = orderly_game_get_scenario (game);

  ORDERLY_SET (game, scenario, turn, scenario->turn + 1);
  ORDERLY_SET (game, scenario, bound, scenario->bound + 1);
  ORDERLY_CWB_LOG (game, TURN, NULL, ORDERLY_NUMBER (scenario->turn));
  enter_phase (game, ORDERLY_CWB_COMMAND);
  ORDERLY_FOR_EACH_UNIT (unit, game)
    refresh (game, unit);
  ORDERLY_CWB_FOR_EACH_ORDER (order, game)
    orderly_cwb_deliver (game, order);
}

static gboolean
next_phase (OrderlyCall *call)
{
  OrderlyCwbPhase phase = orderly_cwb_scenario (call->game)->phase;

  if (!orderly_cwb_check_answered (call)
      || (!orderly_cwb_cup_is_empty (call->game)
          && !orderly_call_refuse (call, ORDERLY_CWB_RULE_CUP, _ ("The cup is not yet empty"))))
    return FALSE;

  orderly_cwb_cup_empty (call->game);
  if (phase == ORDERLY_CWB_COMMAND)
    begin_activation (call->game);
  else if (phase == ORDERLY_CWB_ACTIVATION)
    enter_phase (call->game, ORDERLY_CWB_ADMINISTRATION);
  else
    begin_turn (call->game);
  return TRUE;
}

static gboolean
commit_all (OrderlyCall *call)
{
  if (!orderly_cwb_check_phase (call, ORDERLY_CWB_COMMAND))
    return FALSE;

  ORDERLY_CWB_FOR_EACH_ORDER (order, call->game)
    if (orderly_cwb_order_can_commit (call->game, order)
        && orderly_call_owns (call, &order->to->thing))
      orderly_cwb_order_commit (call->game, order);
  return TRUE;
}

gboolean
orderly_cwb_run_next (OrderlyCall *call)
{
  const OrderlyUnit *brigade = orderly_call_get_unit (call, "after");

  if ((orderly_call_has (call, "commit") && !commit_all (call))
      || (brigade != NULL && !orderly_cwb_activate (call, brigade)))
    return FALSE;

  do
    if (!next_phase (call))
      return FALSE;
  while (orderly_call_has (call, "turn")
         && orderly_cwb_scenario (call->game)->phase != ORDERLY_CWB_COMMAND);

  if (orderly_call_has (call, "draw"))
    orderly_cwb_draw_any (call->game);
  return TRUE;
}

/* The first turn to begin on or after each hour or half hour, as the scenario has it. */
gboolean
orderly_cwb_is_recovery_turn (const OrderlyGame *game)
{
  const OrderlyScenario *scenario = orderly_game_get_scenario (game);
  gint64 minutes = scenario->start + (gint64)(scenario->turn - 1) * scenario->turn_minutes;

  return minutes % orderly_cwb_scenario (game)->recovery_minutes < scenario->turn_minutes;
}

char *
orderly_cwb_describe_turn (const OrderlyGame *game, int turn, const OrderlySide *side)
{
  g_autofree char *time = orderly_clock_format_turn (game, turn);

  return g_strdup_printf (_ ("Turn %d · %s"), turn, time);
}

const char *
orderly_cwb_get_phase (const OrderlyGame *game)
{
  return orderly_choice_get_label (orderly_cwb_phases, orderly_cwb_scenario (game)->phase);
}

/* An opening order follows its attributes until it has ended. After that, new text is a new one. */
void
orderly_cwb_follow_edit (OrderlyGame *game, const OrderlyRecord *record, const OrderlyField *field)
{
  const OrderlyCwbUnit *own = (const OrderlyCwbUnit *)record;
  gboolean is_text = g_str_equal (field->name, "order");

  if (record->table != &orderly_cwb_unit_table || !g_str_has_prefix (field->name, "order")
      || own->opening == NULL)
    return;

  if (own->opening_text == NULL)
    orderly_cwb_order_end (game, own->opening);
  if (own->opening->state == ORDERLY_CWB_ENDED)
    ORDERLY_SET (game, own, opening, is_text ? NULL : own->opening);
  else if (is_text)
    ORDERLY_SET (game, own->opening, text, own->opening_text);
  else
    orderly_cwb_give_opening_order (game, &own->base);
}

void
orderly_cwb_settle (OrderlyGame *game)
{
  ORDERLY_FOR_EACH (OrderlyUnit, unit, game, &orderly_unit_table)
    if (!orderly_cwb_attachment_is_sound (unit))
      ORDERLY_SET (game, orderly_cwb_unit (unit), attached_to, NULL);

  ORDERLY_CWB_FOR_EACH_ORDER (order, game)
    if (order->to->thing.removed && order->state != ORDERLY_CWB_ENDED
        && order->state != ORDERLY_CWB_DT)
      orderly_cwb_order_stop (game, order);

  ORDERLY_FOR_EACH_UNIT (unit, game)
    if (orderly_cwb_unit (unit)->opening_text != NULL && orderly_cwb_unit (unit)->opening == NULL)
      orderly_cwb_give_opening_order (game, unit);
  orderly_cwb_cup_settle (game);
}
