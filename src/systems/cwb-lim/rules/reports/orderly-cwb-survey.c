#include "orderly-cwb-survey.h"

#include "orderly-cwb-acceptance.h"
#include "orderly-cwb-activation.h"
#include "orderly-cwb-artillery.h"
#include "orderly-cwb-chain.h"
#include "orderly-cwb-cup.h"
#include "orderly-cwb-march.h"
#include "orderly-cwb-order.h"
#include "orderly-cwb-turn.h"
#include "orderly-cwb-words.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

/* A step that is settled on the map has a plain box, since the program cannot see it done. */
static void
add_step (OrderlySurvey *survey, OrderlyTone tone, const char *text)
{
  orderly_notices_add (survey->steps, ORDERLY_KNOWN_TO_EVERYONE, tone, NULL, "%s", text);
}

static OrderlyTone
done_unless (int n_left)
{
  return n_left > 0 ? ORDERLY_TONE_NEWS : ORDERLY_TONE_GOOD;
}

/* The task that an order sets the umpire in this command phase, or NULL. */
static const char *
get_task (const OrderlyGame *game, const OrderlyCwbOrder *order)
{
  if (orderly_cwb_order_needs_roll (game, order))
    return order->state == ORDERLY_CWB_ARRIVED ? _ ("roll for acceptance")
                                               : _ ("roll to reduce its delay");
  if (!orderly_cwb_order_can_commit (game, order))
    return NULL;
  if (order->state == ORDERLY_CWB_FA)
    return _ ("commit it, or end it");
  return orderly_cwb_order_can_delay (game, order) ? _ ("commit it, or roll for better")
                                                   : _ ("commit it, or leave it to try for better");
}

static const OrderlyCwbOrder *
get_order (const OrderlyReader *reader, guint number)
{
  return (const OrderlyCwbOrder *)orderly_game_get_record (reader->game, &orderly_cwb_order_table,
                                                           (int)number);
}

/* An order that was forced across the lines is for the umpire's eyes. */
static void
add_order_notice (OrderlySurvey *survey, GArray *notices, const OrderlyCwbOrder *order,
                  OrderlyKnownTo known_to, OrderlyWording word)
{
  orderly_notices_add_unworded (
      notices, order->from->side == order->to->side ? known_to : ORDERLY_KNOWN_TO_UMPIRE,
      orderly_cwb_order_get_tone (order), &order->to->thing, word, survey,
      (guint)order->record.key);
}

static char *
word_traffic (const OrderlyReader *reader, guint number)
{
  const OrderlyCwbOrder *order = get_order (reader, number);
  g_autofree char *route = orderly_cwb_order_describe_route (reader, order);
  g_autofree char *outlook = orderly_cwb_order_explain (reader->game, order);

  return g_strdup_printf (_ ("%s: “%s” · %s"), route, order->text, outlook);
}

static char *
word_task (const OrderlyReader *reader, guint number)
{
  const OrderlyCwbOrder *order = get_order (reader, number);
  g_autofree char *route = orderly_cwb_order_describe_route (reader, order);

  return g_strdup_printf (_ ("%s: %s"), route, get_task (reader->game, order));
}

static void
list_traffic (OrderlySurvey *survey)
{
  ORDERLY_CWB_FOR_EACH_ORDER (order, survey->game)
    if (orderly_cwb_order_is_pending (order))
      add_order_notice (survey, survey->traffic, order, ORDERLY_KNOWN_TO_SIDE, word_traffic);
}

static int
list_stoppage_checks (OrderlySurvey *survey)
{
  int count = 0;

  ORDERLY_FOR_EACH_UNIT (unit, survey->game)
    if (orderly_cwb_owes_stoppage_check (survey->game, unit))
      {
        orderly_notices_add (survey->due, ORDERLY_KNOWN_TO_PLAYER, ORDERLY_TONE_PLAIN, &unit->thing,
                             _ ("%s: if it is attacking, check for stoppage (§1.1)"),
                             unit->thing.name);
        count++;
      }
  return count;
}

static gboolean
has_own_chit (const OrderlyUnit *formation)
{
  ORDERLY_FOR_EACH_UNIT_WITHIN (unit, formation)
    if (orderly_cwb_has_chit (unit)
        && orderly_cwb_get_order (unit) == orderly_cwb_get_order (formation))
      return TRUE;
  return FALSE;
}

static void
list_command_reminders (OrderlySurvey *survey)
{
  ORDERLY_FOR_EACH_UNIT (unit, survey->game)
    {
      const OrderlyCwbUnit *own = orderly_cwb_unit (unit);

      if (!orderly_cwb_is_on_map (survey->game, unit) || own->attached_to != NULL)
        continue;
      if (own->halt != ORDERLY_CWB_NOT_HALTED)
        orderly_notices_add (survey->due, ORDERLY_KNOWN_TO_PLAYER, ORDERLY_TONE_WARNING,
                             &unit->thing, _ ("%s is halted, and awaits orders (§1.2)"),
                             unit->thing.name);
      else if (own->order != NULL && own->order->type == ORDERLY_CWB_COMPLEX
               && !has_own_chit (unit))
        orderly_notices_add (
            survey->due, ORDERLY_KNOWN_TO_SIDE, ORDERLY_TONE_WARNING, &unit->thing,
            _ ("No division follows the order of %s, so it has no chit for the cup (§1.3)"),
            unit->thing.name);
      if (orderly_cwb_is_division (unit) && own->artillery == ORDERLY_CWB_RESERVE_ARTILLERY)
        orderly_notices_add (survey->due, ORDERLY_KNOWN_TO_SIDE, ORDERLY_TONE_PLAIN, &unit->thing,
                             _ ("%s may be attached to a corps within command radius (§1.4)"),
                             unit->thing.name);
    }
}

static void
survey_command (OrderlySurvey *survey)
{
  int n_new = 0;
  int n_delays = 0;
  int n_tasks = 0;
  int n_checks = 0;

  ORDERLY_CWB_FOR_EACH_ORDER (order, survey->game)
    {
      if (get_task (survey->game, order) == NULL)
        continue;
      add_order_notice (survey, survey->due, order, ORDERLY_KNOWN_TO_PLAYER, word_task);
      n_tasks++;
      n_new += order->state == ORDERLY_CWB_ARRIVED;
      n_delays += orderly_cwb_order_can_delay (survey->game, order);
    }
  n_checks = list_stoppage_checks (survey);
  list_command_reminders (survey);

  add_step (survey, ORDERLY_TONE_PLAIN, _ ("Order issue"));
  add_step (survey, n_checks > 0 ? ORDERLY_TONE_PLAIN : ORDERLY_TONE_GOOD,
            _ ("Corps attack stoppage checks"));
  add_step (survey, ORDERLY_TONE_PLAIN, _ ("Initiative orders"));
  add_step (survey, done_unless (n_delays), _ ("Delay reduction"));
  add_step (survey, done_unless (n_new), _ ("New order acceptance"));
  add_step (survey, ORDERLY_TONE_PLAIN, _ ("Chit placement"));
  survey->progress = n_tasks > 0 ? g_strdup_printf (
                         ngettext ("%d order to settle", "%d orders to settle", n_tasks), n_tasks)
                                 : g_strdup (_ ("No order to settle"));
  survey->next_label = _ ("Fill the Cup");
}

/* Whether there will be another draw that it could act on. */
static gboolean
has_chit_to_borrow (const OrderlyGame *game, const OrderlyUnit *unit, const GPtrArray *cup)
{
  const OrderlyUnit *drawn = orderly_cwb_scenario (game)->drawn;

  for (guint i = 0; i < cup->len; i++)
    if (orderly_cwb_may_borrow_chit (unit, cup->pdata[i]))
      return TRUE;
  return drawn != NULL && orderly_cwb_may_borrow_chit (unit, drawn)
         && orderly_cwb_count_waiting (game, drawn) > 1;
}

static gboolean
can_act_now (const OrderlyGame *game, const OrderlyUnit *unit)
{
  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    if (orderly_cwb_can_join (game, &element->thing))
      return TRUE;
  return orderly_cwb_can_join (game, &unit->thing) || orderly_cwb_can_be_named (game, unit);
}

/* §1.4. Corps troops keep no chit in the cup, so their chance is easily missed. */
static void
list_corps_troops (OrderlySurvey *survey, const GPtrArray *cup)
{
  ORDERLY_FOR_EACH_UNIT (unit, survey->game)
    {
      if (orderly_cwb_get_chit (unit) != NULL || !orderly_cwb_is_waiting (survey->game, unit)
          || orderly_cwb_get_level (unit) == ORDERLY_CWB_FULL)
        continue;
      if (has_chit_to_borrow (survey->game, unit, cup))
        orderly_notices_add (survey->due, ORDERLY_KNOWN_TO_SIDE, ORDERLY_TONE_PLAIN, &unit->thing,
                             _ ("%s may act on a draw of any division of its corps (§1.4)"),
                             unit->thing.name);
      else if (can_act_now (survey->game, unit))
        orderly_notices_add (
            survey->due, ORDERLY_KNOWN_TO_SIDE, ORDERLY_TONE_WARNING, &unit->thing,
            _ ("Last chance for %s: its corps has no more chits in the cup (§1.4)"),
            unit->thing.name);
    }
}

static void
survey_activation (OrderlySurvey *survey)
{
  const OrderlyCwbScenario *scenario = orderly_cwb_scenario (survey->game);
  g_autoptr (GPtrArray) cup = orderly_cwb_cup_list (survey->game);

  if (scenario->drawn != NULL)
    orderly_notices_add (
        survey->due, ORDERLY_KNOWN_TO_FRIENDS, ORDERLY_TONE_NEWS, &scenario->drawn->thing,
        _ ("%s: name the brigade that acts or declines (§1.3)"), scenario->drawn->thing.name);
  else if (cup->len > 0)
    {
      orderly_notices_add (
          survey->due, ORDERLY_KNOWN_TO_UMPIRE, ORDERLY_TONE_NEWS, NULL,
          ngettext ("Draw the %u chit in the cup", "Draw one of the %u chits in the cup", cup->len),
          cup->len);
    }
  if (cup->len == 0)
    orderly_notices_add (
        survey->due, ORDERLY_KNOWN_TO_EVERYONE, ORDERLY_TONE_PLAIN, NULL, "%s",
        orderly_cwb_is_recovery_turn (survey->game)
            ? _ ("Administration follows: leaders and wagons, stragglers, ammunition and rally")
            : _ ("Administration follows: leaders and wagons, ammunition and rally"));
  list_corps_troops (survey, cup);

  add_step (survey, done_unless ((int)cup->len + (scenario->drawn != NULL)),
            _ ("Chit pull, until the cup is empty"));
  survey->progress =
      g_strdup_printf (ngettext ("%u chit in the cup", "%u chits in the cup", cup->len), cup->len);
  survey->next_label = _ ("End Activation");
}

static void
list_free_movers (OrderlySurvey *survey, const OrderlySide *side, OrderlyCwbRole role)
{
  g_autoptr (GString) names = g_string_new (NULL);

  ORDERLY_FOR_EACH_UNIT (unit, survey->game)
    ORDERLY_FOR_EACH_ELEMENT (element, unit)
      if (unit->side == side && orderly_cwb_element (element)->role == role
          && orderly_cwb_can_move (survey->game, element))
        orderly_text_append (names, ", ", element->thing.name);
  if (names->len == 0)
    return;

  orderly_notices_add (survey->due, ORDERLY_KNOWN_TO_SIDE, ORDERLY_TONE_PLAIN, &side->thing,
                       role == ORDERLY_CWB_LEADER
                           ? _ ("Leaders who may still move: %s (§1.5)")
                           : _ ("Wagons that may move, but never next to the enemy: %s (§1.5)"),
                       names->str);
}

static void
survey_administration (OrderlySurvey *survey)
{
  int n_marches = 0;

  ORDERLY_FOR_EACH_UNIT (unit, survey->game)
    if (orderly_cwb_leads_march (survey->game, unit) && !orderly_cwb_unit (unit)->moved)
      {
        orderly_notices_add (
            survey->due, ORDERLY_KNOWN_TO_PLAYER, ORDERLY_TONE_NEWS, &unit->thing,
            _ ("%s moves under its simple order, but not within 10 hexes of the enemy (§1.2)"),
            unit->thing.name);
        n_marches++;
      }
  ORDERLY_FOR_EACH (OrderlySide, side, survey->game, &orderly_side_table)
    {
      list_free_movers (survey, side, ORDERLY_CWB_LEADER);
      list_free_movers (survey, side, ORDERLY_CWB_WAGON);
    }

  add_step (survey, done_unless (n_marches), _ ("Movement under simple orders"));
  add_step (survey, ORDERLY_TONE_PLAIN, _ ("Leaders and wagons"));
  if (orderly_cwb_is_recovery_turn (survey->game))
    add_step (survey, ORDERLY_TONE_PLAIN, _ ("Straggler recovery"));
  else
    add_step (survey, ORDERLY_TONE_GOOD, _ ("No straggler recovery this turn"));
  add_step (survey, ORDERLY_TONE_PLAIN, _ ("Ammunition resupply"));
  add_step (survey, ORDERLY_TONE_PLAIN, _ ("Unit rally"));
  add_step (survey, ORDERLY_TONE_PLAIN, _ ("Advance the turn marker"));
  survey->progress =
      n_marches > 0 ? g_strdup_printf (
          ngettext ("%d formation to move", "%d formations to move", n_marches), n_marches)
                    : g_strdup (_ ("No formation to move"));
  survey->next_label = _ ("End Turn");
}

void
orderly_cwb_fill_survey (OrderlySurvey *survey, OrderlyGame *game)
{
  OrderlyCwbPhase phase = orderly_cwb_scenario (game)->phase;

  list_traffic (survey);
  if (phase == ORDERLY_CWB_COMMAND)
    survey_command (survey);
  else if (phase == ORDERLY_CWB_ACTIVATION)
    survey_activation (survey);
  else
    survey_administration (survey);
}

char *
orderly_cwb_explain_subject (const OrderlySurvey *survey, const OrderlyRecord *subject)
{
  return orderly_cwb_order_explain (survey->game, (const OrderlyCwbOrder *)subject);
}
