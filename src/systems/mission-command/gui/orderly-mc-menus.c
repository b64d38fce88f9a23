#include "orderly-mc-menus.h"

#include "orderly-mc-actions.h"
#include "orderly-mc-attach.h"
#include "orderly-mc-chain.h"
#include "orderly-mc-events-menu.h"
#include "orderly-mc-questions.h"
#include "orderly-mc-selection.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

/* An item that runs `VERB GROUP WORD` for each selected group. */
static void
add_group_item (GMenu *menu, OrderlyController *controller, const char *label, const char *verb,
                const char *word)
{
  g_autoptr (GPtrArray) groups = orderly_mc_selection_list_groups (controller);
  g_autofree char *quoted = orderly_text_quote (word);
  g_auto (GStrv) commands = orderly_mc_write_for_each (controller, verb, groups, quoted);

  orderly_menu_add_commands (menu, label, (const char *const *)commands);
}

static void
add_group_items (GMenu *menu, OrderlyController *controller, const char *verb,
                 const OrderlyChoice *choices)
{
  for (int i = 0; choices[i].id != NULL; i++)
    add_group_item (menu, controller, orderly_choice_get_label (choices, i), verb, choices[i].id);
}

static void
fill_morales (GMenu *menu, OrderlyController *controller)
{
  add_group_items (menu, controller, "morale", orderly_mc_morales);
  ORDERLY_FOR_EACH (OrderlyThing, state, orderly_controller_get_game (controller),
                    &orderly_mc_morale_table)
    if (!state->removed)
      add_group_item (menu, controller, state->name, "morale", state->id);
}

/* The values of one of a unit's attributes. Those of a set are turned on and off one at a time. */
static void
add_attribute_menu (GMenu *menu, OrderlyController *controller, const OrderlyUnit *group,
                    const char *name)
{
  const OrderlyField *field = orderly_table_find_field (&orderly_mc_unit_table, name);
  int now = orderly_field_read (field, &group->thing.record).number;
  GMenu *values = orderly_menu_add_submenu (menu, _ (field->label));

  for (int i = 0; field->choices[i].id != NULL; i++)
    {
      gboolean is_set = field->type == ORDERLY_FIELD_SET;
      const char *label = orderly_choice_get_label (field->choices, i);
      g_autofree char *clear =
          is_set && (now & 1 << i) ? g_strdup_printf (_ ("Clear “%s”"), label) : NULL;
      g_autofree char *value = is_set ? orderly_choice_format_set (field->choices, now ^ 1 << i)
                                      : g_strdup (field->choices[i].id);
      g_autofree char *assignment = g_strconcat (name, "=", value, NULL);

      add_group_item (values, controller, clear != NULL ? clear : label, "set", assignment);
    }
}

static void
fill_terrains (GMenu *menu, OrderlyController *controller)
{
  const OrderlyUnit *group = orderly_mc_selection_get_group (controller);
  GMenu *details = NULL;

  add_group_items (menu, controller, "terrain", orderly_mc_terrains);
  if (group == NULL)
    return;

  details = orderly_menu_add_section (menu, NULL);
  if (orderly_mc_unit (group)->terrain == ORDERLY_MC_BUILDINGS)
    {
      add_attribute_menu (details, controller, group, "structure");
      add_attribute_menu (details, controller, group, "height");
    }
  add_attribute_menu (details, controller, group, "ground");
  add_attribute_menu (details, controller, group, "obstacles");
  add_attribute_menu (details, controller, group, "high-ground");
}

static void
fill_weathers (GMenu *menu)
{
  for (int i = 0; orderly_mc_weathers[i].id != NULL; i++)
    orderly_menu_add_command (menu, orderly_choice_get_label (orderly_mc_weathers, i), "weather %s",
                              orderly_mc_weathers[i].id);
}

static void
add_keyed_item (GMenu *menu, const char *label, const char *action, const char *key)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, action);

  if (key != NULL)
    g_menu_item_set_attribute (item, "accel", "s", key);
  g_menu_append_item (menu, item);
}

/* What most bounds do without: for the selected groups, and then for the whole table. */
GMenu *
orderly_mc_group_menu_new (OrderlyController *controller)
{
  GMenu *menu = g_menu_new ();
  GMenu *activation = orderly_menu_add_section (menu, NULL);
  GMenu *state = orderly_menu_add_section (menu, NULL);
  GMenu *table = orderly_menu_add_section (menu, NULL);

  add_keyed_item (activation, _ ("Activate"), "mc.activate", "a");
  add_keyed_item (activation, _ ("Done"), "mc.done", "d");
  fill_morales (orderly_menu_add_submenu (state, _ ("Morale")), controller);
  fill_terrains (orderly_menu_add_submenu (state, _ ("Terrain")), controller);
  add_keyed_item (state, _ ("Distance…"), "mc.measure", "g");
  g_menu_append (state, _ ("Take Back a Casualty"), "mc.casualties('-1')");
  fill_weathers (orderly_menu_add_submenu (table, _ ("Weather")));
  orderly_mc_events_menu_fill (orderly_menu_add_submenu (table, _ ("Events")), controller);
  return menu;
}

static gboolean
is_offered (const OrderlyElement *element, OrderlyMcAction action)
{
  return action != ORDERLY_MC_ATTACH && orderly_mc_is_equipped_for (element, action);
}

static void
add_stop_item (GMenu *menu, OrderlyController *controller, const GPtrArray *elements)
{
  g_autoptr (GPtrArray) busy = g_ptr_array_new ();
  g_auto (GStrv) commands = NULL;

  for (guint i = 0; i < elements->len; i++)
    if (orderly_mc_work (elements->pdata[i])->task != ORDERLY_MC_NO_ACTION)
      g_ptr_array_add (busy, elements->pdata[i]);
  commands = orderly_mc_write_for_each (controller, "stop", busy, NULL);
  if (busy->len > 0)
    orderly_menu_add_commands (menu, _ ("Stop Task or Retreat"), (const char *const *)commands);
}

/* The actions, as far as anyone selected is equipped for them. */
GMenu *
orderly_mc_action_menu_new (OrderlyController *controller)
{
  static const char *const keys[ORDERLY_MC_N_ACTIONS] = {
    [ORDERLY_MC_MOVE] = "1", [ORDERLY_MC_SHOOT] = "2",     [ORDERLY_MC_COMMUNICATE] = "3",
    [ORDERLY_MC_PASS] = "4", [ORDERLY_MC_OVERWATCH] = "o",
  };
  g_autoptr (GPtrArray) elements = orderly_mc_selection_list_elements (controller);
  g_autoptr (GMenu) corrections = g_menu_new ();
  GMenu *menu = g_menu_new ();

  for (OrderlyMcAction action = ORDERLY_MC_NO_ACTION + 1; action < ORDERLY_MC_N_ACTIONS; action++)
    {
      gboolean asks = orderly_mc_has_details (action);
      const char *name = orderly_choice_get_label (orderly_mc_actions, action);
      g_autofree char *label = asks ? g_strdup_printf (_ ("%s…"), name) : g_strdup (name);
      g_autofree char *detailed =
          g_strconcat (asks ? "mc.detail::" : "mc.act::", orderly_mc_actions[action].id, NULL);
      gboolean is_possible = FALSE;

      for (guint i = 0; i < elements->len && !is_possible; i++)
        is_possible = is_offered (elements->pdata[i], action);
      if (is_possible)
        add_keyed_item (menu, label, detailed, keys[action]);
    }
  add_stop_item (corrections, controller, elements);
  add_keyed_item (corrections, _ ("Take Back Actions"), "mc.unact", "u");
  g_menu_append_section (menu, NULL, G_MENU_MODEL (corrections));
  return menu;
}

static void
add_attach_menu (GMenu *menu, OrderlyController *controller, const GPtrArray *elements)
{
  g_autoptr (GMenu) units = g_menu_new ();
  g_autofree char *words = orderly_controller_refer (controller, elements);

  ORDERLY_FOR_EACH_UNIT (unit, orderly_controller_get_game (controller))
    {
      const OrderlyElement *commander = orderly_mc_get_commander (unit);
      g_autofree char *word = NULL;

      if (commander == NULL || !orderly_mc_is_alive (commander)
          || !orderly_mc_may_attach (commander, elements->pdata[0]))
        continue;
      word = orderly_names_refer (orderly_controller_get_game (controller), &unit->thing);
      orderly_menu_add_command (units, orderly_unit_get_label (unit), "attach %s to %s", words,
                                word);
    }
  if (g_menu_model_get_n_items (G_MENU_MODEL (units)) > 0)
    g_menu_append_submenu (menu, _ ("Attach To"), G_MENU_MODEL (units));
}

/* The markers that have no button of their own, and the ways to restore command. */
GMenu *
orderly_mc_marker_menu_new (OrderlyController *controller)
{
  g_autoptr (GPtrArray) elements = orderly_mc_selection_list_elements (controller);
  g_autoptr (GMenu) command = g_menu_new ();
  g_autofree char *words = orderly_controller_refer (controller, elements);
  GMenu *menu = g_menu_new ();

  if (elements->len == 0)
    return menu;

  for (OrderlyMcMarker marker = ORDERLY_MC_MARK_CUT_OFF; orderly_mc_markers[marker].id != NULL;
       marker++)
    {
      const char *name = orderly_choice_get_label (orderly_mc_markers, marker);
      g_autofree char *label = orderly_mc_selection_is_marked (controller, marker)
                                   ? g_strdup_printf (_ ("Clear “%s”"), name)
                                   : g_strdup (name);
      g_autofree char *toggle = orderly_mc_selection_write_toggle (controller, marker);

      orderly_menu_add_command (menu, label, "%s", toggle);
    }

  if (elements->len == 1)
    orderly_menu_add_command (command, _ ("Appoint as Commander"), "appoint %s", words);
  add_attach_menu (command, controller, elements);
  g_menu_append_section (menu, NULL, G_MENU_MODEL (command));
  return menu;
}

GMenu *
orderly_mc_successor_menu_new (OrderlyController *controller)
{
  const OrderlyGame *game = orderly_controller_get_game (controller);
  const OrderlyUnit *group = orderly_mc_selection_get_group (controller);
  g_autoptr (GPtrArray) successors = orderly_mc_list_successors (group);
  g_autofree char *unit = orderly_names_refer (game, &group->thing);
  GMenu *menu = g_menu_new ();

  ORDERLY_FOR_EACH_IN (OrderlyElement, element, successors)
    {
      g_autofree char *word = orderly_names_refer (game, &element->thing);
      g_autofree char *label =
          g_strdup_printf ("%s · %s", element->thing.name, orderly_unit_get_label (element->unit));

      orderly_menu_add_command (menu, label, "appoint %s to %s", word, unit);
    }
  return menu;
}

/* The commands that leave @action in @slot, and whatever the umpire recorded in the other. */
static GStrv
write_slot_commands (const OrderlyElement *element, const char *word, OrderlyMcSlot slot,
                     OrderlyMcAction action)
{
  const OrderlyMcElement *own = orderly_mc_element (element);
  OrderlyMcAction wanted[] = { own->actions[0], own->actions[1] };
  g_autoptr (GStrvBuilder) commands = g_strv_builder_new ();
  g_autofree char *unact = g_strconcat ("unact ", word, NULL);
  g_autoptr (GString) act = g_string_new (NULL);

  /* Filling the last free slot leaves the first action alone, with whatever details it has. */
  if (slot == ORDERLY_MC_SECOND_SLOT && wanted[0] != ORDERLY_MC_NO_ACTION && !own->booked[0]
      && wanted[1] == ORDERLY_MC_NO_ACTION)
    {
      g_string_printf (act, "act %s %s", word, orderly_mc_actions[action].id);
      g_strv_builder_add (commands, act->str);
      return g_strv_builder_end (commands);
    }

  /* An action that fills both slots goes as a whole, and comes as a whole. */
  if (orderly_mc_fills_both_slots (wanted[0]) || orderly_mc_fills_both_slots (action))
    wanted[0] = wanted[1] = ORDERLY_MC_NO_ACTION;
  wanted[orderly_mc_fills_both_slots (action) ? ORDERLY_MC_FIRST_SLOT : slot] = action;
  if (wanted[0] == ORDERLY_MC_NO_ACTION && wanted[1] != ORDERLY_MC_NO_ACTION && !own->booked[1])
    wanted[0] = ORDERLY_MC_PASS;

  if ((own->actions[0] != ORDERLY_MC_NO_ACTION && !own->booked[0])
      || (own->actions[1] != ORDERLY_MC_NO_ACTION && !own->booked[1]))
    g_strv_builder_add (commands, unact);

  for (OrderlyMcSlot each = 0; each < ORDERLY_MC_N_SLOTS; each++)
    if (wanted[each] != ORDERLY_MC_NO_ACTION)
      orderly_text_append (act, " ", orderly_mc_actions[wanted[each]].id);
  if (act->len > 0)
    {
      g_autofree char *command = g_strjoin (" ", "act", word, act->str, NULL);

      g_strv_builder_add (commands, command);
    }
  return g_strv_builder_end (commands);
}

GMenu *
orderly_mc_slot_menu_new (OrderlyController *controller, const OrderlyElement *element,
                          OrderlyMcSlot slot)
{
  g_autofree char *word =
      orderly_names_refer (orderly_controller_get_game (controller), &element->thing);
  GMenu *menu = g_menu_new ();

  for (OrderlyMcAction action = ORDERLY_MC_NO_ACTION; action < ORDERLY_MC_N_ACTIONS; action++)
    {
      g_auto (GStrv) commands = NULL;

      if (action == orderly_mc_element (element)->actions[slot] || !is_offered (element, action)
          || (slot == ORDERLY_MC_SECOND_SLOT && orderly_mc_must_come_first (action)))
        continue;
      commands = write_slot_commands (element, word, slot, action);
      orderly_menu_add_commands (menu, orderly_choice_get_label (orderly_mc_actions, action),
                                 (const char *const *)commands);
    }
  return menu;
}
