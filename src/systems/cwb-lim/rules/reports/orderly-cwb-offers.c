#include "orderly-cwb-offers.h"

#include "orderly-cwb-acceptance.h"
#include "orderly-cwb-activation.h"
#include "orderly-cwb-artillery.h"
#include "orderly-cwb-chain.h"
#include "orderly-cwb-cup.h"
#include "orderly-cwb-march.h"
#include "orderly-cwb-order.h"
#include "orderly-cwb-table.h"
#include "orderly-cwb-words.h"
#include "orderly-cwb-writing.h"
#include "orderly-print-hooks.h"
#include "orderly-view-offers.h"

#include <glib/gi18n.h>

#define FOR_EACH_OWN_UNIT(unit, reader)                                                            \
  ORDERLY_FOR_EACH_UNIT (unit, (reader)->game)                                                     \
    if (orderly_reader_has_unit (reader, unit))

static OrderlyOffer *
offer_for_unit (const OrderlyReader *reader, const OrderlyUnit *unit, const char *verb,
                const char *label)
{
  return orderly_reader_offer_for (reader, &unit->thing, verb, "unit", "%s", label);
}

static OrderlyOffer *
offer_for_order (const OrderlyReader *reader, const OrderlyCwbOrder *order, const char *verb,
                 const char *label)
{
  g_autofree char *ref = g_strdup_printf ("%d", orderly_reader_get_ref (reader, &order->record));
  OrderlyOffer *offer = orderly_reader_offer (reader, &order->to->thing, verb, label);

  orderly_offer_set (offer, "order", ref);
  return offer;
}

static OrderlyOffer *
offer_next (const OrderlyReader *reader, const char *label, const char *flag)
{
  OrderlyOffer *offer = orderly_reader_offer (reader, NULL, "next", label);

  if (flag != NULL)
    orderly_offer_set (offer, flag, "yes");
  return offer;
}

static void
ask_for_d66 (const OrderlyReader *reader, OrderlyOffer *offer)
{
  OrderlyQuestion *question = orderly_reader_ask (reader, offer, "roll");

  question->type = ORDERLY_QUESTION_PICK;
  question->is_optional = FALSE;
  for (int tens = 1; tens <= ORDERLY_CWB_N_FACES; tens++)
    for (int units = 1; units <= ORDERLY_CWB_N_FACES; units++)
      {
        g_autofree char *dice = g_strdup_printf ("%d%d", tens, units);

        orderly_question_add_pick (question, dice, dice);
      }
}

static void
offer_rolls (const OrderlyReader *reader, const OrderlyCwbOrder *order)
{
  g_autofree char *label = NULL;

  if (order->state == ORDERLY_CWB_ARRIVED && !orderly_cwb_order_is_overtaken (order))
    ask_for_d66 (reader,
                 offer_for_order (reader, order, "accept", _ ("Enter Real Dice for Its Order")));
  if (!orderly_cwb_order_can_delay (reader->game, order))
    return;

  label = g_strdup_printf (_ ("Roll for %s"),
                           orderly_cwb_states[orderly_cwb_delay_get_prize (order->state)].id);
  orderly_reader_ask (reader, offer_for_order (reader, order, "delay", label), "roll");
}

static gboolean
has_reached (const OrderlyReader *reader, const OrderlyCwbOrder *order)
{
  return order->state != ORDERLY_CWB_TRAVELLING && orderly_reader_has_unit (reader, order->to);
}

/* The umpire is the last to decide, so the phase can end with the same input. */
static void
offer_to_commit_all (const OrderlyReader *reader)
{
  const OrderlyCwbOrder *last = NULL;
  g_autofree char *label = NULL;
  OrderlyOffer *offer = NULL;
  int n_orders = 0;

  ORDERLY_CWB_FOR_EACH_ORDER (order, reader->game)
    if (orderly_cwb_order_can_commit (reader->game, order))
      {
        last = order;
        n_orders++;
      }
  if (last == NULL)
    return;

  label = n_orders == 1
              ? g_strdup_printf (_ ("Commit %s at %s, and Draw"), last->to->thing.name,
                                 orderly_cwb_levels[orderly_cwb_order_get_offer (last)].id)
              : g_strdup_printf (
                  ngettext ("Commit %d Order, and Draw", "Commit %d Orders, and Draw", n_orders),
                  n_orders);
  offer = offer_next (reader, label, "commit");
  orderly_offer_set (offer, "draw", "yes");
  orderly_reader_suggest (reader, offer);
}

static void
offer_acceptance (const OrderlyReader *reader)
{
  int n_due = 0;

  ORDERLY_CWB_FOR_EACH_ORDER (order, reader->game)
    n_due += has_reached (reader, order) && orderly_cwb_order_needs_roll (reader->game, order);
  if (n_due > 0)
    orderly_reader_suggest (reader, orderly_reader_offer (reader, NULL, "roll",
                                                          ngettext ("Roll for the Order",
                                                                    "Roll for the Orders", n_due)));
  if (reader->role == ORDERLY_READER_UMPIRE && orderly_cwb_scenario (reader->game)->drawn == NULL)
    offer_to_commit_all (reader);

  ORDERLY_CWB_FOR_EACH_ORDER (order, reader->game)
    {
      g_autofree char *label = NULL;

      if (!has_reached (reader, order))
        continue;
      offer_rolls (reader, order);
      if (!orderly_cwb_order_can_commit (reader->game, order))
        continue;
      label = g_strdup_printf (_ ("Commit %s at %s"), order->to->thing.name,
                               orderly_cwb_levels[orderly_cwb_order_get_offer (order)].id);
      orderly_reader_suggest (reader, offer_for_order (reader, order, "commit", label));
    }
}

static void
ask_for_terms (const OrderlyReader *reader, OrderlyOffer *offer, gboolean travels)
{
  OrderlyQuestion *acceptance = NULL;
  OrderlyQuestion *modifiers = NULL;

  offer->kind = ORDERLY_OFFER_MESSAGE;
  orderly_reader_ask (reader, offer, "text");
  acceptance = orderly_reader_ask (reader, offer, "acceptance");
  acceptance->is_optional = FALSE;
  acceptance->least = ORDERLY_CWB_FIRST_COLUMN;
  acceptance->most = ORDERLY_CWB_LAST_COLUMN;
  if (travels)
    orderly_reader_ask (reader, offer, "travel");
  orderly_reader_ask (reader, offer, "type");
  ORDERLY_FOR_EACH (OrderlyCwbModifier, modifier, reader->game, &orderly_cwb_modifier_table)
    if (!modifier->thing.removed && !orderly_cwb_modifier_is_automatic (modifier))
      {
        g_autofree char *effects = orderly_cwb_modifier_describe (modifier);
        g_autofree char *label = g_strdup_printf (_ ("%s (%s)"), modifier->thing.name, effects);

        if (modifiers == NULL)
          modifiers = orderly_reader_ask (reader, offer, "modifiers");
        orderly_question_add_pick (modifiers, modifier->thing.id, label);
      }
}

/* From the highest of the reader's units in each chain of command, to the formations below it. */
static void
offer_order (const OrderlyReader *reader, const OrderlyUnit *from)
{
  OrderlyOffer *offer = NULL;
  OrderlyQuestion *to = NULL;

  ORDERLY_FOR_EACH_UNIT_BELOW (unit, from)
    if (orderly_cwb_takes_orders (unit))
      {
        if (offer == NULL)
          {
            offer = orderly_reader_offer_for (reader, &from->thing, "order", "from", "%s",
                                              _ ("Write an Order"));
            to = orderly_reader_ask (reader, offer, "to");
          }
        orderly_reader_add_pick (reader, to, &unit->thing);
      }
  if (offer != NULL)
    ask_for_terms (reader, offer, TRUE);
}

static void
offer_own_order (const OrderlyReader *reader, const OrderlyUnit *unit)
{
  OrderlyOffer *offer = orderly_reader_offer_for (reader, &unit->thing, "order", "from", "%s",
                                                  _ ("Write Its Initiative Order"));

  orderly_offer_set (offer, "to", unit->thing.id);
  ask_for_terms (reader, offer, FALSE);
}

static void
offer_attachment (const OrderlyReader *reader, const OrderlyUnit *unit)
{
  OrderlyQuestion *question = NULL;

  if (orderly_cwb_unit (unit)->attached_to != NULL)
    {
      offer_for_unit (reader, unit, "detach", _ ("Detach"));
      return;
    }
  ORDERLY_FOR_EACH_UNIT (corps, reader->game)
    if (corps->side == unit->side && orderly_cwb_is_corps (corps)
        && !orderly_unit_is_within (corps, unit))
      {
        if (question == NULL)
          question = orderly_reader_ask (
              reader, offer_for_unit (reader, unit, "attach", _ ("Attach to a Corps")), "corps");
        orderly_reader_add_pick (reader, question, &corps->thing);
      }
}

static void
offer_command_phase (const OrderlyReader *reader)
{
  offer_acceptance (reader);
  FOR_EACH_OWN_UNIT (unit, reader)
    {
      if (!orderly_reader_has_unit (reader, unit->parent))
        offer_order (reader, unit);
      if (orderly_cwb_unit (unit)->initiative == ORDERLY_CWB_PASSED)
        offer_own_order (reader, unit);
      if (orderly_cwb_owes_stoppage_check (reader->game, unit))
        orderly_reader_ask (reader, offer_for_unit (reader, unit, "stoppage", _ ("Stoppage Check")),
                            "outcome");
      if (orderly_cwb_unit (unit)->artillery == ORDERLY_CWB_RESERVE_ARTILLERY)
        offer_attachment (reader, unit);
    }
  if (orderly_cwb_scenario (reader->game)->drawn == NULL)
    orderly_reader_suggest (reader, offer_next (reader, _ ("Fill the Cup and Draw"), "draw"));
}

/* Whether, for all that the reader knows, there will be a chit to draw after @brigade. */
static gboolean
has_draw_after (const OrderlyReader *reader, const OrderlyUnit *brigade)
{
  const OrderlyUnit *chit = orderly_cwb_scenario (reader->game)->drawn;

  FOR_EACH_OWN_UNIT (unit, reader)
    if (unit != brigade && orderly_cwb_is_waiting (reader->game, unit)
        && orderly_cwb_acts_on_chit (unit, chit))
      return TRUE;
  return !orderly_cwb_cup_is_empty (reader->game);
}

static gboolean
is_due_to_march (const OrderlyGame *game, const OrderlyUnit *unit)
{
  return orderly_cwb_leads_march (game, unit) && !orderly_cwb_unit (unit)->moved
         && !orderly_cwb_unit (unit)->activated;
}

/* Only the umpire can tell that the administration phase has nothing to record. */
static gboolean
may_skip_administration (const OrderlyReader *reader)
{
  FOR_EACH_OWN_UNIT (unit, reader)
    if (is_due_to_march (reader->game, unit))
      return FALSE;
  return reader->role == ORDERLY_READER_UMPIRE;
}

/* Brigades usually go in their order, so naming the first takes no input of its own. */
static void
offer_to_go_on (const OrderlyReader *reader, const OrderlyUnit *brigade)
{
  const OrderlyThing *thing = &brigade->thing;
  OrderlyOffer *offer = NULL;

  if (has_draw_after (reader, brigade))
    offer = orderly_reader_offer_for (reader, thing, "draw", "after", _ ("%s Has Acted: Draw"),
                                      thing->name);
  else if (may_skip_administration (reader))
    {
      offer = orderly_reader_offer_for (reader, thing, "next", "after",
                                        _ ("%s Has Acted: End Turn"), thing->name);
      orderly_offer_set (offer, "turn", "yes");
    }
  if (offer != NULL)
    orderly_reader_suggest (reader, offer);
}

static void
offer_brigades (const OrderlyReader *reader)
{
  gboolean is_in_phase = orderly_cwb_scenario (reader->game)->phase == ORDERLY_CWB_ACTIVATION;
  g_autoptr (GPtrArray) brigades = g_ptr_array_new ();

  FOR_EACH_OWN_UNIT (unit, reader)
    if (orderly_cwb_can_be_named (reader->game, unit))
      {
        g_ptr_array_add (brigades, (OrderlyUnit *)unit);
        if (is_in_phase && orderly_view_get_obvious_offer (reader->view) == NULL)
          offer_to_go_on (reader, unit);
        orderly_reader_suggest (reader, orderly_reader_offer_for (reader, &unit->thing, "activate",
                                                                  "brigade", _ ("%s Acts"),
                                                                  unit->thing.name));
      }
  orderly_reader_offer_among (reader, brigades, "decline", "brigade", _ ("A Brigade Declines"));
}

static void
offer_to_join (const OrderlyReader *reader)
{
  g_autoptr (GPtrArray) things = g_ptr_array_new ();

  FOR_EACH_OWN_UNIT (unit, reader)
    {
      if (orderly_cwb_can_join (reader->game, &unit->thing))
        g_ptr_array_add (things, (OrderlyUnit *)unit);
      ORDERLY_FOR_EACH_ELEMENT (element, unit)
        if (orderly_cwb_can_join (reader->game, &element->thing))
          g_ptr_array_add (things, (OrderlyElement *)element);
    }
  orderly_reader_offer_among (reader, things, "join", "things", _ ("Artillery Joins In"));
}

static void
offer_activation_phase (const OrderlyReader *reader)
{
  g_autoptr (GPtrArray) chits = orderly_reader_keep_known (reader, ORDERLY_KNOWN_TO_PLAYER,
                                                           orderly_cwb_cup_list (reader->game));

  offer_to_join (reader);
  if (orderly_cwb_scenario (reader->game)->drawn != NULL)
    return;
  if (orderly_cwb_cup_is_empty (reader->game))
    {
      orderly_reader_suggest (reader, may_skip_administration (reader)
                                          ? offer_next (reader, _ ("End Turn"), "turn")
                                          : offer_next (reader, _ ("End Activation"), NULL));
      return;
    }
  orderly_reader_suggest (reader, orderly_reader_offer (reader, NULL, "draw", _ ("Draw a Chit")));
  orderly_reader_offer_among (reader, chits, "draw", "chit", _ ("Enter a Real Chit"));
}

static void
offer_administration_phase (const OrderlyReader *reader)
{
  FOR_EACH_OWN_UNIT (unit, reader)
    {
      if (is_due_to_march (reader->game, unit))
        orderly_reader_offer_for (reader, &unit->thing, "move", "things", _ ("%s Has Marched"),
                                  unit->thing.name);
      if (orderly_cwb_leads_march (reader->game, unit))
        orderly_reader_ask (reader, offer_for_unit (reader, unit, "stop", _ ("10-Hex Stop")),
                            "range");
    }
  if (orderly_cwb_scenario (reader->game)->drawn == NULL)
    orderly_reader_suggest (reader, offer_next (reader, _ ("End Turn"), NULL));
}

static gboolean
may_try_initiative (const OrderlyGame *game, const OrderlyUnit *unit)
{
  return orderly_cwb_scenario (game)->phase == ORDERLY_CWB_COMMAND
         && orderly_cwb_takes_orders (unit)
         && orderly_cwb_unit (unit)->initiative == ORDERLY_CWB_UNCHECKED;
}

static gboolean
is_wagon (const OrderlyElement *element)
{
  return orderly_cwb_element (element)->role == ORDERLY_CWB_WAGON
         && !orderly_cwb_element (element)->captured;
}

static void
offer_at_any_time (const OrderlyReader *reader, const OrderlyUnit *unit)
{
  const OrderlyCwbUnit *own = orderly_cwb_unit (unit);
  gboolean has_more = own->order != NULL || may_try_initiative (reader->game, unit);

  if (own->halt == ORDERLY_CWB_OUT_OF_RANGE && unit->parent != NULL)
    offer_for_unit (reader, unit, "rejoin", _ ("Now in Range"));
  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    has_more |= is_wagon (element);
  if (has_more)
    orderly_reader_offer_menu (reader, &unit->thing, ORDERLY_MENU_MORE);
}

void
orderly_cwb_fill_menu (const OrderlyReader *reader, const OrderlyThing *thing, OrderlyMenu menu)
{
  const OrderlyUnit *unit = orderly_thing_as_unit (thing);

  if (unit == NULL || menu != ORDERLY_MENU_MORE)
    return;

  if (may_try_initiative (reader->game, unit))
    {
      orderly_offer_set (
          offer_for_unit (reader, unit, "initiative", _ ("Passed Its Initiative Check")), "outcome",
          orderly_cwb_outcomes[ORDERLY_CWB_PASSED].id);
      orderly_offer_set (
          offer_for_unit (reader, unit, "initiative", _ ("Failed Its Initiative Check")), "outcome",
          orderly_cwb_outcomes[ORDERLY_CWB_FAILED].id);
    }
  if (orderly_cwb_unit (unit)->order != NULL)
    offer_for_order (reader, orderly_cwb_unit (unit)->order, "end", _ ("Its Order Is Fulfilled"));
  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    if (is_wagon (element))
      orderly_reader_offer_for (reader, &element->thing, "capture", "wagon", _ ("%s Is Captured"),
                                element->thing.name);
}

void
orderly_cwb_list_offers (const OrderlyReader *reader)
{
  const OrderlyCwbScenario *scenario = orderly_cwb_scenario (reader->game);

  if (scenario->drawn != NULL)
    offer_brigades (reader);
  if (scenario->phase == ORDERLY_CWB_COMMAND)
    offer_command_phase (reader);
  else if (scenario->phase == ORDERLY_CWB_ACTIVATION)
    offer_activation_phase (reader);
  else
    offer_administration_phase (reader);
  FOR_EACH_OWN_UNIT (unit, reader)
    offer_at_any_time (reader, unit);
}
