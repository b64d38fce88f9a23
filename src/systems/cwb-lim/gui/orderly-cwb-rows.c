#include "orderly-cwb-rows.h"

#include "orderly-cwb-chain.h"
#include "orderly-cwb-march.h"
#include "orderly-cwb-order.h"
#include "orderly-cwb-words.h"
#include "orderly-names.h"

#include <glib/gi18n.h>

/* A menu of the outcomes of the check that @verb records. */
void
orderly_cwb_add_check (OrderlyPanel *panel, const OrderlyGame *game, const char *label,
                       const char *verb, const OrderlyUnit *unit)
{
  g_autofree char *word = orderly_names_refer (game, &unit->thing);
  g_autoptr (GMenu) menu = g_menu_new ();

  for (const OrderlyChoice *outcome = ORDERLY_CWB_GIVEN_OUTCOMES; outcome->id != NULL; outcome++)
    orderly_menu_add_command (menu, _ (outcome->label), "%s %s %s", verb, word, outcome->id);
  orderly_panel_add_menu (panel, label, G_MENU_MODEL (menu));
}

static void
add_acceptance_controls (OrderlyPanel *panel, const OrderlyGame *game, const OrderlyCwbOrder *order)
{
  int number = order->record.key;

  if (order->state == ORDERLY_CWB_ARRIVED)
    orderly_panel_add_dice (panel, _ ("Roll"), _ ("d66"), "accept %d", number);
  else if (orderly_cwb_order_can_delay (game, order))
    orderly_panel_add_dice (panel, _ ("Roll"), _ ("d6"), "delay %d", number);
  if (orderly_cwb_order_can_commit (game, order))
    orderly_panel_add_button (panel, _ ("Commit"), "commit %d", number);
}

/* The view that holds it must have the action cwb.amend. */
void
orderly_cwb_add_order_row (OrderlyPanel *panel, const OrderlyGame *game,
                           const OrderlyCwbOrder *order)
{
  g_autofree char *route =
      orderly_cwb_order_describe_route (&(OrderlyReader){ .role = ORDERLY_READER_UMPIRE }, order);
  g_autofree char *title = g_strdup_printf (_ ("%s: “%s”"), route, order->text);
  g_autofree char *outlook = orderly_cwb_order_explain (game, order);
  g_autofree char *amend = g_strdup_printf ("cwb.amend(%d)", order->record.key);
  g_autoptr (GMenu) menu = g_menu_new ();

  orderly_panel_add_row (panel, title, outlook, orderly_cwb_order_get_tone (order));
  if (orderly_cwb_order_is_pending (order) && order->type == ORDERLY_CWB_SIMPLE)
    orderly_panel_add_badge (panel, _ ("Simple"), ORDERLY_TONE_PLAIN);
  if (orderly_cwb_scenario (game)->phase == ORDERLY_CWB_COMMAND)
    add_acceptance_controls (panel, game, order);

  g_menu_append (menu, _ ("Correct…"), amend);
  if (orderly_cwb_order_is_overtaken (order) && order->state >= ORDERLY_CWB_LA)
    orderly_menu_add_command (menu, _ ("Commit in Place of the Newer Order"), "force commit %d",
                              order->record.key);
  if (orderly_cwb_order_is_pending (order) || orderly_cwb_order_is_in_force (order))
    orderly_menu_add_command (menu, _ ("End: Fulfilled or Stopped"), "end %d", order->record.key);
  orderly_panel_add_menu (panel, _ ("More"), G_MENU_MODEL (menu));
}

static void
add_stop_menu (OrderlyPanel *panel, const OrderlyUnit *unit, const char *word)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  orderly_menu_add_command (menu, _ ("Stop and Await New Orders"), "stop %s", word);
  if (unit->parent != NULL)
    {
      orderly_menu_add_command (menu, _ ("Reinforcement in Command Range"), "stop %s in-range",
                                word);
      orderly_menu_add_command (menu, _ ("Reinforcement out of Command Range"),
                                "stop %s out-of-range", word);
    }
  orderly_panel_add_menu (panel, _ ("10-Hex Stop"), G_MENU_MODEL (menu));
}

static void
add_attach_menu (OrderlyPanel *panel, const OrderlyGame *game, const OrderlyUnit *unit,
                 const char *word)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  ORDERLY_FOR_EACH_UNIT (corps, game)
    if (corps->side == unit->side && orderly_cwb_is_corps (corps)
        && orderly_cwb_is_on_map (game, corps))
      {
        g_autofree char *other = orderly_names_refer (game, &corps->thing);

        orderly_menu_add_command (menu, corps->thing.name, "attach %s to %s", word, other);
      }
  orderly_panel_add_menu (panel, _ ("Attach To"), G_MENU_MODEL (menu));
}

/* Whatever can be done with it, other than giving it orders and activating it. */
void
orderly_cwb_add_unit_controls (OrderlyPanel *panel, const OrderlyGame *game,
                               const OrderlyUnit *unit)
{
  const OrderlyCwbUnit *own = orderly_cwb_unit (unit);
  OrderlyCwbPhase phase = orderly_cwb_scenario (game)->phase;
  g_autofree char *word = orderly_names_refer (game, &unit->thing);

  if (!orderly_cwb_is_on_map (game, unit))
    return;

  if (orderly_cwb_is_marching (unit) && phase == ORDERLY_CWB_ADMINISTRATION && !own->moved)
    orderly_panel_add_button (panel, _ ("Move"), "move %s", word);
  if (orderly_cwb_is_marching (unit))
    add_stop_menu (panel, unit, word);
  if (own->halt == ORDERLY_CWB_OUT_OF_RANGE)
    orderly_panel_add_button (panel, _ ("Now in Range"), "rejoin %s", word);
  if (phase == ORDERLY_CWB_COMMAND && own->attached_to != NULL)
    orderly_panel_add_button (panel, _ ("Detach"), "detach %s", word);
  else if (phase == ORDERLY_CWB_COMMAND
           && orderly_cwb_get_artillery (unit) == ORDERLY_CWB_RESERVE_ARTILLERY)
    add_attach_menu (panel, game, unit, word);
}

void
orderly_cwb_add_element_controls (OrderlyPanel *panel, const OrderlyGame *game,
                                  const OrderlyElement *element)
{
  const OrderlyCwbElement *own = orderly_cwb_element (element);

  if (orderly_cwb_is_battery (element))
    orderly_panel_add_command (panel, _ ("Join the Activation"), "join", &element->thing);
  if (orderly_cwb_can_move (game, element))
    orderly_panel_add_command (panel, _ ("Move"), "move", &element->thing);
  if (own->role == ORDERLY_CWB_WAGON && !own->captured)
    orderly_panel_add_command (panel, _ ("Capture"), "capture", &element->thing);
}
