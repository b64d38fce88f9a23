#include "orderly-mc-offers.h"

#include "orderly-mc-actions.h"
#include "orderly-mc-slots.h"
#include "orderly-mc-survey.h"
#include "orderly-print-hooks.h"

#include <glib/gi18n.h>

#define MOST_CASUALTIES_TO_TAP 10

static gboolean
is_assistant (const OrderlyReader *reader)
{
  return reader->role >= ORDERLY_READER_SIDE;
}

static gboolean
is_in_play (const OrderlyReader *reader, const OrderlyUnit *unit)
{
  return unit->side == orderly_game_get_scenario (reader->game)->side
         && orderly_mc_unit (unit)->activation != ORDERLY_MC_FINISHED
         && orderly_mc_can_be_activated (unit);
}

/* A player activates first. Otherwise an action might be refused for a message that they have not
 * been given. */
static gboolean
may_act (const OrderlyReader *reader, const OrderlyUnit *unit)
{
  return is_in_play (reader, unit) && (is_assistant (reader) || orderly_mc_is_active (unit));
}

static gboolean
may_write (const OrderlyUnit *unit)
{
  return !orderly_mc_is_absent (unit) && orderly_mc_count_living (unit) > 0;
}

/* An offer whose @parameter is @thing. */
static OrderlyOffer *
offer_for (const OrderlyReader *reader, const OrderlyThing *thing, const char *verb,
           const char *parameter, const char *label)
{
  return orderly_reader_offer_for (reader, thing, verb, parameter, "%s", label);
}

static void
offer_situations (const OrderlyReader *reader, const OrderlyUnit *unit)
{
  for (OrderlyMcSituation each = ORDERLY_MC_COLD; each <= ORDERLY_MC_HOT; each++)
    {
      OrderlyOffer *offer =
          offer_for (reader, &unit->thing, orderly_mc_situations[each].id, "units",
                     orderly_choice_get_label (orderly_mc_situations, each));

      offer->kind = ORDERLY_OFFER_CHOICE;
      offer->is_on = orderly_mc_unit (unit)->situation == each;
    }
}

/* §24. Activating a group makes the hops that are due, so its orders are read before it moves. */
static void
offer_activation (const OrderlyReader *reader, const OrderlyUnit *unit)
{
  OrderlyOffer *offer = offer_for (reader, &unit->thing, "activate", "unit", _ ("Activate"));

  if (!is_assistant (reader) && !orderly_mc_scenario (reader->game)->one_group_at_a_time)
    offer->kind = ORDERLY_OFFER_OPENING;
}

static void
offer_group (const OrderlyReader *reader, const OrderlyUnit *unit)
{
  if (orderly_mc_count_living (unit) > 0)
    offer_situations (reader, unit);
  if (is_in_play (reader, unit) && !orderly_mc_is_active (unit))
    offer_activation (reader, unit);
  if (may_act (reader, unit))
    orderly_reader_offer_menu (reader, &unit->thing, ORDERLY_MENU_ACTIONS);
  if (may_write (unit))
    orderly_reader_offer_menu (reader, &unit->thing, ORDERLY_MENU_WRITE);
  orderly_reader_offer_menu (reader, &unit->thing, ORDERLY_MENU_MORE);
  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    orderly_reader_offer_menu (reader, &element->thing, ORDERLY_MENU_MORE);
}

static void
offer_forwarding (const OrderlyReader *reader, const OrderlyEnvelope *envelope)
{
  OrderlyOffer *menu = orderly_reader_offer_menu (reader, &envelope->to->thing,
                                                  envelope->is_order ? ORDERLY_MENU_PASS_DOWN
                                                                     : ORDERLY_MENU_FORWARD);
  g_autofree char *ref = g_strdup_printf ("%d", envelope->ref);

  menu->message = envelope->ref;
  orderly_offer_set (menu, "message", ref);
}

void
orderly_mc_list_offers (const OrderlyReader *reader)
{
  ORDERLY_FOR_EACH_UNIT (unit, reader->game)
    if (orderly_reader_has_unit (reader, unit) && unit->first_element != NULL)
      offer_group (reader, unit);
  for (guint i = 0; !is_assistant (reader) && i < reader->mail->len; i++)
    {
      const OrderlyEnvelope *envelope = &g_array_index (reader->mail, OrderlyEnvelope, i);

      if (envelope->is_received && !envelope->is_cancelled && !envelope->to->thing.removed
          && may_write (envelope->to) && (!envelope->is_order || envelope->to->first_child != NULL))
        offer_forwarding (reader, envelope);
    }
  if (reader->role == ORDERLY_READER_UMPIRE)
    orderly_reader_offer (reader, NULL, "next", reader->survey->next_label)->is_obvious = TRUE;
}

/* Actions */

/* Whether it holds for the element that is @thing, or for any of the group's. */
static gboolean
is_equipped_for (const OrderlyThing *thing, OrderlyMcAction action)
{
  ORDERLY_FOR_EACH_ELEMENT (element, orderly_thing_get_unit (thing))
    if ((thing == &element->thing || thing == &element->unit->thing)
        && orderly_mc_is_alive (element) && orderly_mc_is_equipped_for (element, action))
      return TRUE;
  return FALSE;
}

static OrderlyOffer *
offer_act (const OrderlyReader *reader, const OrderlyThing *thing, const char *label)
{
  OrderlyOffer *offer = offer_for (reader, thing, "act", "thing", label);

  if (orderly_thing_as_unit (thing) != NULL)
    orderly_offer_set (offer, "where-able", "yes");
  return offer;
}

static void
offer_actions (const OrderlyReader *reader, const OrderlyThing *thing)
{
  OrderlyOffer *offer = offer_act (reader, thing, _ ("Record Actions"));
  OrderlyQuestion *question = orderly_offer_add_question (offer, "action");

  question->label = _ ("The first action, and then any second");
  question->most_picks = ORDERLY_MC_N_SLOTS;
  question->is_ordered = TRUE;
  for (OrderlyMcAction action = ORDERLY_MC_MOVE; action < ORDERLY_MC_SPECIAL; action++)
    if (action != ORDERLY_MC_ATTACH && action != ORDERLY_MC_SELF_PRESERVATION
        && is_equipped_for (thing, action))
      orderly_question_add_pick (question, orderly_mc_actions[action].id,
                                 orderly_choice_get_label (orderly_mc_actions, action));
}

static OrderlyOffer *
offer_action (const OrderlyReader *reader, const OrderlyThing *thing, OrderlyMcAction action)
{
  OrderlyOffer *offer =
      offer_act (reader, thing, orderly_choice_get_label (orderly_mc_actions, action));

  orderly_offer_set (offer, "action", orderly_mc_actions[action].id);
  return offer;
}

/* Those that need more than their name. */
static void
offer_rare_actions (const OrderlyReader *reader, const OrderlyThing *thing)
{
  OrderlyOffer *offer = offer_action (reader, thing, ORDERLY_MC_SELF_PRESERVATION);

  orderly_reader_ask (reader, offer, "response")->is_optional = FALSE;
  offer = offer_action (reader, thing, ORDERLY_MC_SPECIAL);
  orderly_reader_ask (reader, offer, "name");
  orderly_reader_ask (reader, offer, "actions");
}

static void
offer_corrections (const OrderlyReader *reader, const OrderlyThing *thing)
{
  const OrderlyUnit *unit = orderly_thing_get_unit (thing);
  gboolean has_acted = FALSE;
  gboolean has_task = FALSE;

  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    if (thing == &element->thing || thing == &unit->thing)
      {
        has_acted |= orderly_mc_has_acted (element);
        has_task |= orderly_mc_work (element)->task != ORDERLY_MC_NO_ACTION;
      }
  if (has_acted && unit->side == orderly_game_get_scenario (reader->game)->side)
    offer_for (reader, thing, "unact", "thing", _ ("Take Back Actions"));
  if (has_task)
    offer_for (reader, thing, "stop", "thing", _ ("Stop the Task"));
}

/* Elements */

static gboolean
can_bear (const OrderlyElement *element, OrderlyMcMarker marker)
{
  if (orderly_mc_is_marked (element, marker))
    return TRUE;
  if (marker == ORDERLY_MC_MARK_RADIO_OUT)
    return orderly_mc_element (element)->radio != ORDERLY_MC_NO_RADIO;
  return marker != ORDERLY_MC_MARK_WIRE_CUT || orderly_mc_element (element)->phone;
}

static void
offer_element (const OrderlyReader *reader, const OrderlyElement *element)
{
  for (OrderlyMcMarker marker = 0; orderly_mc_markers[marker].id != NULL; marker++)
    if (can_bear (element, marker))
      {
        gboolean is_on = orderly_mc_is_marked (element, marker);
        OrderlyOffer *offer =
            offer_for (reader, &element->thing, is_on ? "unmark" : "mark", "elements",
                       orderly_choice_get_label (orderly_mc_markers, marker));

        orderly_offer_set (offer, "marker", orderly_mc_markers[marker].id);
        offer->kind = ORDERLY_OFFER_SWITCH;
        offer->is_on = is_on;
      }
  if (may_act (reader, element->unit) && orderly_mc_is_alive (element))
    {
      offer_actions (reader, &element->thing);
      offer_rare_actions (reader, &element->thing);
    }
  offer_corrections (reader, &element->thing);
}

/* Groups */

static void
offer_casualties (const OrderlyReader *reader, const OrderlyUnit *unit)
{
  OrderlyOffer *offer = offer_for (reader, &unit->thing, "casualties", "unit", _ ("Casualties"));
  OrderlyQuestion *question = orderly_reader_ask (reader, offer, "number");

  question->label = _ ("New casualties");
  question->least = 1;
  question->most = MOST_CASUALTIES_TO_TAP;
  if (orderly_mc_unit (unit)->casualties > 0)
    orderly_offer_set (
        offer_for (reader, &unit->thing, "casualties", "unit", _ ("One Casualty Fewer")), "number",
        "-1");
}

/* §47–49. */
static void
offer_attaching (const OrderlyReader *reader, const OrderlyUnit *unit)
{
  OrderlyQuestion *question = NULL;

  ORDERLY_FOR_EACH_UNIT_OF (other, unit->side)
    ORDERLY_FOR_EACH_ELEMENT (element, other)
      {
        OrderlyMcStanding standing =
            orderly_mc_chain_get_standing (orderly_mc_get_chain (reader), element);

        if (other == unit || !orderly_reader_has_unit (reader, other)
            || (standing != ORDERLY_MC_SEPARATED && standing != ORDERLY_MC_NO_COMMAND))
          continue;
        if (question == NULL)
          question = orderly_reader_ask (
              reader, offer_for (reader, &unit->thing, "attach", "unit", _ ("Attach")), "elements");
        orderly_reader_add_pick (reader, question, &element->thing);
      }
}

static void
offer_rulings (const OrderlyReader *reader, const OrderlyUnit *unit)
{
  gboolean is_jammed = orderly_mc_unit (unit)->jammed;
  OrderlyOffer *offer =
      offer_for (reader, &unit->thing, is_jammed ? "unjam" : "jam", "thing", _ ("Jammed"));
  OrderlyQuestion *question = NULL;

  offer->kind = ORDERLY_OFFER_SWITCH;
  offer->is_on = is_jammed;
  orderly_reader_ask (reader, offer_for (reader, &unit->thing, "terrain", "unit", _ ("Terrain")),
                      "terrain");
  question = orderly_reader_ask (
      reader, offer_for (reader, &unit->thing, "morale", "unit", _ ("Morale")), "morale");
  ORDERLY_FOR_EACH (OrderlyThing, state, reader->game, &orderly_mc_morale_table)
    if (!state->removed)
      orderly_question_add_pick (question, state->id, state->name);
}

static void
offer_spotting (const OrderlyReader *reader, const OrderlyUnit *unit)
{
  OrderlyOffer *offer = offer_for (reader, &unit->thing, "spot", "thing", _ ("Spotted"));
  OrderlyQuestion *question = orderly_reader_ask (reader, offer, "by");

  ORDERLY_FOR_EACH_UNIT (enemy, reader->game)
    if (enemy->side != unit->side && orderly_mc_count_living (enemy) > 0)
      orderly_reader_add_pick (reader, question, &enemy->thing);
  orderly_reader_ask (reader, offer, "as");
}

static void
offer_more (const OrderlyReader *reader, const OrderlyUnit *unit)
{
  offer_casualties (reader, unit);
  if (may_act (reader, unit))
    {
      offer_for (reader, &unit->thing, "done", "units", _ ("Finish Its Activation"));
      offer_rare_actions (reader, &unit->thing);
      offer_attaching (reader, unit);
    }
  offer_corrections (reader, &unit->thing);
  if (is_assistant (reader))
    offer_rulings (reader, unit);
  if (reader->role == ORDERLY_READER_UMPIRE)
    offer_spotting (reader, unit);
}

/* Messages */

/* §67. The likeliest come first: for an order those below, and otherwise the superior. A group may
 * order itself, but not forward to itself. */
static void
ask_addressee (const OrderlyReader *reader, OrderlyOffer *offer, const OrderlyUnit *from,
               gboolean is_order)
{
  OrderlyQuestion *question = orderly_reader_ask (reader, offer, "to");

  if (is_order)
    {
      ORDERLY_FOR_EACH_UNIT_BELOW (unit, from)
        orderly_reader_add_pick (reader, question, &unit->thing);
      if (offer->settings->len > 0)
        orderly_reader_add_pick (reader, question, &from->thing);
      return;
    }
  orderly_reader_add_pick (reader, question, (const OrderlyThing *)from->parent);
  ORDERLY_FOR_EACH_UNIT_OF (unit, from->side)
    if (unit != from && unit != from->parent)
      orderly_reader_add_pick (reader, question, &unit->thing);
}

static void
offer_message (const OrderlyReader *reader, const OrderlyUnit *from, OrderlyMcKind kind)
{
  OrderlyOffer *offer = offer_for (reader, &from->thing, orderly_mc_kinds[kind].id, "from",
                                   orderly_choice_get_label (orderly_mc_kinds, kind));

  ask_addressee (reader, offer, from, kind == ORDERLY_MC_ORDER);
  orderly_reader_ask (reader, offer, "text")->is_optional = FALSE;
  if (kind != ORDERLY_MC_ORDER)
    return;
  if (from->first_child != NULL)
    orderly_reader_ask (reader, offer, "for")->label = _ ("Who else gets it");
  orderly_reader_ask (reader, offer, "stance")->label = _ ("Stance");
  orderly_reader_ask (reader, offer, "intensity")->label = _ ("Intensity");
  orderly_reader_ask (reader, offer, "turn")->label = _ ("Not before turn");
}

/* A formation most often gives orders, and any other group reports. */
static void
offer_messages (const OrderlyReader *reader, const OrderlyUnit *from)
{
  gboolean may_order = orderly_mc_chain_is_commanded (orderly_mc_get_chain (reader), from);

  if (may_order && from->first_child != NULL)
    offer_message (reader, from, ORDERLY_MC_ORDER);
  if (from->parent != NULL || from->first_child != NULL || from->next_sibling != NULL
      || from->side->first_unit != from)
    {
      offer_message (reader, from, ORDERLY_MC_REPORT);
      offer_message (reader, from, ORDERLY_MC_REQUEST);
    }
  if (may_order && from->first_child == NULL)
    offer_message (reader, from, ORDERLY_MC_ORDER);
}

void
orderly_mc_fill_menu (const OrderlyReader *reader, const OrderlyThing *thing, OrderlyMenu menu)
{
  const OrderlyUnit *unit = orderly_thing_as_unit (thing);

  if (unit == NULL)
    offer_element (reader, orderly_thing_as_element (thing));
  else if (menu == ORDERLY_MENU_ACTIONS && may_act (reader, unit))
    offer_actions (reader, thing);
  else if (menu == ORDERLY_MENU_WRITE && may_write (unit))
    offer_messages (reader, unit);
  else if (menu == ORDERLY_MENU_FORWARD || menu == ORDERLY_MENU_PASS_DOWN)
    ask_addressee (reader, orderly_reader_offer (reader, thing, "forward", _ ("Forward")), unit,
                   menu == ORDERLY_MENU_PASS_DOWN);
  else if (menu == ORDERLY_MENU_MORE)
    offer_more (reader, unit);
}
