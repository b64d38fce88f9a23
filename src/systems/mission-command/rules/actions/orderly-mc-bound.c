#include "orderly-mc-bound.h"

#include "orderly-mc-artillery.h"
#include "orderly-mc-briefing.h"
#include "orderly-mc-completions.h"
#include "orderly-mc-events.h"
#include "orderly-mc-orders.h"
#include "orderly-mc-plans.h"
#include "orderly-mc-reaction.h"
#include "orderly-mc-relay.h"
#include "orderly-mc-timetable.h"
#include "orderly-mc-work.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

/* A message cannot outlast the removal of its addressee, or of the station that holds it. */
static void
drop_orphans (OrderlyGame *game)
{
  ORDERLY_FOR_EACH (OrderlyMcMessage, message, game, &orderly_mc_message_table)
    {
      if (!orderly_mc_message_is_open (message))
        continue;

      if (message->to->thing.removed)
        orderly_mc_cancel_message (game, message);
      if (message->courier_to != NULL && message->courier_to->thing.removed)
        orderly_mc_recall_courier (game, message);
      if (message->stage == ORDERLY_MC_AT_STATION && message->holder->thing.removed)
        orderly_mc_lose_message (game, message);
    }
}

static gboolean
is_any_group_active (const OrderlyGame *game)
{
  ORDERLY_FOR_EACH_UNIT (unit, game)
    if (orderly_mc_is_active (unit))
      return TRUE;
  return FALSE;
}

/* Until the bound closes, only an active group moves a message on. But a lone element may need no
 * activation to act on an order that has just come (§78). */
static gboolean
may_anything_happen (const OrderlyGame *game)
{
  gboolean is_any_active = is_any_group_active (game);
  int turn = orderly_clock_get_turn (game);

  ORDERLY_FOR_EACH (OrderlyMcMessage, message, game, &orderly_mc_message_table)
    if (orderly_mc_message_is_open (message) && (is_any_active || message->arrived == turn))
      return TRUE;
  ORDERLY_FOR_EACH (OrderlyMcRunner, runner, game, &orderly_mc_runner_table)
    if (!runner->has_arrived)
      return TRUE;
  return orderly_mc_is_ranging (game);
}

/* Messages go in the order they were sent, and before any briefing. */
static void
pass_messages (OrderlyGame *game, const OrderlyMcLinks *links, gboolean is_closing)
{
  orderly_mc_relay_messages (game, links, is_closing);
  orderly_mc_brief_groups (game, links, is_closing);
  orderly_mc_finish_ranging (game, links, is_closing);
}

/* Makes the hops and briefings that the active groups now can. */
void
orderly_mc_settle (OrderlyGame *game)
{
  g_autoptr (OrderlyMcLinks) links = NULL;

  if (orderly_mc_has_play_begun (game))
    orderly_mc_fix_orders (game);
  orderly_mc_enter_plans (game);
  orderly_mc_keep_timetable (game);
  drop_orphans (game);
  if (may_anything_happen (game))
    {
      links = orderly_mc_links_new (game);
      orderly_mc_review_runners (game, orderly_mc_links_get_chain (links));
      pass_messages (game, links, FALSE);
    }
  orderly_mc_note_completions (game);
}

/* §24.2c. */
static void
lift_suppression (OrderlyGame *game, const OrderlyUnit *unit)
{
  g_autoptr (GString) names = NULL;

  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    if (orderly_mc_is_marked (element, ORDERLY_MC_MARK_SUPPRESSED)
        && orderly_mc_element (element)->suppressed_in != orderly_game_get_scenario (game)->bound)
      {
        orderly_mc_set_marker (game, element, ORDERLY_MC_MARK_SUPPRESSED, FALSE);
        if (names == NULL)
          names = g_string_new (NULL);
        orderly_text_append (names, ", ", element->thing.name);
      }
  if (names != NULL)
    ORDERLY_MC_LOG (game, ORDERLY_MC_EVENT_RECOVERED, unit, ORDERLY_TEXT (names->str));
}

static void
finish (OrderlyGame *game, const OrderlyUnit *unit)
{
  ORDERLY_SET (game, orderly_mc_unit (unit), activation, ORDERLY_MC_FINISHED);
  if (orderly_mc_morale_bars_activation (unit))
    return;

  orderly_mc_carry_on (game, unit);
  lift_suppression (game, unit);
}

/* Delivers what is left, and passes every group that has not finished. */
void
orderly_mc_close_bound (OrderlyGame *game, const OrderlyMcLinks *links)
{
  const OrderlySide *side = orderly_game_get_scenario (game)->side;

  pass_messages (game, links, TRUE);
  ORDERLY_FOR_EACH_UNIT (unit, game)
    if (orderly_mc_is_active (unit)
        || (unit->side == side && orderly_mc_unit (unit)->activation == ORDERLY_MC_WAITING))
      finish (game, unit);
}

static void
start_afresh (OrderlyGame *game, const OrderlyMcElement *element)
{
  for (OrderlyMcSlot slot = 0; slot < ORDERLY_MC_N_SLOTS; slot++)
    {
      ORDERLY_SET (game, element, actions[slot], ORDERLY_MC_NO_ACTION);
      ORDERLY_SET (game, element, booked[slot], FALSE);
    }
  ORDERLY_SET (game, element, had_overwatch, element->overwatch);
  ORDERLY_SET (game, element, has_worked, FALSE);
  ORDERLY_SET (game, element, work.completed, ORDERLY_MC_NO_ACTION);
}

/* Closes this bound and begins the next. If the timetable has put @links out of date, returns new
 * ones for the caller to free; otherwise NULL. */
OrderlyMcLinks *
orderly_mc_next_bound (OrderlyGame *game, const OrderlyMcLinks *links)
{
  const OrderlyScenario *now = orderly_game_get_scenario (game);
  OrderlyMcLinks *fresh = NULL;

  orderly_mc_close_bound (game, links);
  orderly_clock_advance (game);
  ORDERLY_LOG (game, &orderly_core_events[ORDERLY_EVENT_BOUND], NULL, ORDERLY_NUMBER (now->turn),
               ORDERLY_NAME (now->side));

  ORDERLY_FOR_EACH_UNIT_OF (unit, now->side)
    {
      ORDERLY_SET (game, orderly_mc_unit (unit), activation, ORDERLY_MC_WAITING);
      ORDERLY_FOR_EACH_ELEMENT (element, unit)
        start_afresh (game, orderly_mc_element (element));
    }
  if (orderly_mc_keep_timetable (game))
    fresh = orderly_mc_links_new (game);
  orderly_mc_move_couriers (game, fresh != NULL ? fresh : links);
  orderly_mc_enforce_orders (game, links);
  return fresh;
}

gboolean
orderly_mc_run_next (OrderlyCall *call)
{
  g_autoptr (OrderlyMcLinks) links = orderly_mc_links_new (call->game);
  OrderlyMcLinks *fresh = orderly_mc_next_bound (call->game, links);

  g_clear_pointer (&fresh, orderly_mc_links_free);
  orderly_mc_note_separation (call->game, orderly_game_get_scenario (call->game)->side);
  return TRUE;
}

static void
set_situation (OrderlyGame *game, const OrderlyUnit *unit, OrderlyMcSituation situation)
{
  ORDERLY_SET (game, orderly_mc_unit (unit), situation, situation);
  ORDERLY_MC_LOG (game, situation == ORDERLY_MC_HOT ? ORDERLY_MC_EVENT_HOT : ORDERLY_MC_EVENT_COLD,
                  unit, ORDERLY_NAME (unit));
}

/* §24.2a. The test is made at the table, and its result stands until it is changed. */
gboolean
orderly_mc_run_situation (OrderlyCall *call)
{
  g_autoptr (GPtrArray) units = orderly_call_get_things (call, "units");

  for (guint i = 0; i < units->len; i++)
    set_situation (call->game, units->pdata[i], call->command->verb->variant);
  return TRUE;
}

static gboolean
check_bound (OrderlyCall *call, const OrderlyUnit *unit)
{
  const OrderlySide *side = orderly_game_get_scenario (call->game)->side;

  if (unit->side != side)
    return orderly_call_refuse (call, 21, _ ("%s cannot act in the %s bound"),
                                orderly_unit_get_label (unit), side->thing.name);

  return orderly_mc_unit (unit)->activation != ORDERLY_MC_FINISHED
         || orderly_call_refuse (call, 26, _ ("%s has finished its activation for this bound"),
                                 orderly_unit_get_label (unit));
}

static gboolean
check_morale (OrderlyCall *call, const OrderlyUnit *unit)
{
  return !orderly_mc_morale_bars_activation (unit)
         || orderly_call_refuse (call, 24, _ ("%s cannot be activated while its morale is “%s”"),
                                 orderly_unit_get_label (unit), orderly_mc_get_morale_label (unit));
}

static gboolean
activate (OrderlyCall *call, const OrderlyUnit *unit)
{
  if (!check_morale (call, unit))
    return FALSE;
  if (orderly_mc_is_absent (unit)
      && !orderly_call_refuse (call, 22, _ ("%s does not arrive until turn %d"),
                               orderly_unit_get_label (unit), orderly_mc_get_awaited_turn (unit)))
    return FALSE;
  if (orderly_mc_count_living (unit) == 0
      && !orderly_call_refuse (call, 25, _ ("%s has no living element to activate"),
                               orderly_unit_get_label (unit)))
    return FALSE;

  if (orderly_mc_scenario (call->game)->one_group_at_a_time)
    ORDERLY_FOR_EACH_UNIT (other, call->game)
      if (other != unit && orderly_mc_is_active (other)
          && !orderly_call_refuse (call, 26, _ ("%s must be done before %s is activated"),
                                   orderly_unit_get_label (other), orderly_unit_get_label (unit)))
        return FALSE;

  ORDERLY_SET (call->game, orderly_mc_unit (unit), activation, ORDERLY_MC_ACTIVE);
  ORDERLY_MC_LOG (call->game, ORDERLY_MC_EVENT_ACTIVATED, unit, ORDERLY_NAME (unit));
  orderly_mc_settle (call->game);
  return TRUE;
}

/* Makes sure that the group may act, activating it if need be. Its messages take their slots first.
 */
gboolean
orderly_mc_open_group (OrderlyCall *call, const OrderlyUnit *unit)
{
  if (orderly_mc_is_active (unit))
    return check_morale (call, unit);
  if (!check_bound (call, unit))
    return FALSE;

  /* Overruled, an action out of turn is only put on record, and the group stays finished. */
  return orderly_mc_unit (unit)->activation == ORDERLY_MC_FINISHED || activate (call, unit);
}

gboolean
orderly_mc_run_activate (OrderlyCall *call)
{
  const OrderlyUnit *unit = orderly_call_get_unit (call, "unit");

  if (!check_bound (call, unit))
    return FALSE;
  if (orderly_mc_is_active (unit)
      && !orderly_call_refuse (call, 24, _ ("%s is active already"), orderly_unit_get_label (unit)))
    return FALSE;

  if (orderly_call_has (call, "situation"))
    set_situation (call->game, unit, orderly_call_get (call, "situation")->number);
  return activate (call, unit);
}

gboolean
orderly_mc_run_done (OrderlyCall *call)
{
  g_autoptr (GPtrArray) units = orderly_call_get_things (call, "units");

  ORDERLY_FOR_EACH_IN (OrderlyUnit, unit, units)
    {
      if (!orderly_mc_is_active (unit) && !orderly_mc_open_group (call, unit))
        return FALSE;
      ORDERLY_MC_LOG (call->game, ORDERLY_MC_EVENT_FINISHED, unit, ORDERLY_NAME (unit));
      finish (call->game, unit);
    }
  return TRUE;
}

char *
orderly_mc_describe_bound (const OrderlyGame *game, int turn, const OrderlySide *side)
{
  g_autofree char *time = orderly_clock_format_turn (game, turn);

  /* Translators: the turn, the time of day, and the side whose half of the turn it is. */
  return g_strdup_printf (_ ("Turn %d · %s · %s bound"), turn, time, side->thing.name);
}
