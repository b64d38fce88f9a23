#include "orderly-mc-events-menu.h"

#include "orderly-mc-selection.h"
#include "orderly-mc-signals.h"
#include "orderly-mc-timetable.h"
#include "orderly-reference.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

/* In characters. A menu is as wide as its longest item. */
#define LONGEST_LABEL 64

static gboolean
has_item (GMenu *menu, const char *label)
{
  for (int i = 0; i < g_menu_model_get_n_items (G_MENU_MODEL (menu)); i++)
    {
      g_autofree char *own = NULL;

      g_menu_model_get_item_attribute (G_MENU_MODEL (menu), i, G_MENU_ATTRIBUTE_LABEL, "s", &own);
      if (g_strcmp0 (own, label) == 0)
        return TRUE;
    }
  return FALSE;
}

/* @label is plain text, and may be a user's. GTK tells submenus apart by their labels, so a
 * repeated one is numbered. */
static void
add_submenu (GMenu *menu, const char *label, GMenu *submenu)
{
  g_autofree char *start =
      g_utf8_substring (label, 0, MIN (g_utf8_strlen (label, -1), LONGEST_LABEL));
  g_autoptr (GString) text = g_string_new (start);
  gsize length = 0;

  if (strlen (start) < strlen (label))
    g_string_append (text, "…");
  g_string_replace (text, "_", "__", 0);
  length = text->len;
  for (int copy = 2; has_item (menu, text->str); copy++)
    g_string_append_printf (g_string_truncate (text, length), " (%d)", copy);
  g_menu_append_submenu (menu, text->str, G_MENU_MODEL (submenu));
}

static GMenu *
new_signals_section (OrderlyController *controller, const OrderlySide *side)
{
  const OrderlyGame *game = orderly_controller_get_game (controller);
  g_autoptr (GPtrArray) groups = orderly_mc_selection_list_groups (controller);
  g_autofree char *witnesses = orderly_controller_refer (controller, groups);
  GMenu *section = g_menu_new ();

  ORDERLY_FOR_EACH (OrderlyMcSignal, signal, game, &orderly_mc_signal_table)
    {
      const OrderlyThing *thing = &signal->base.thing;
      g_autofree char *label =
          g_strdup_printf (_ ("%s: %s"), thing->name, orderly_mc_signal_get_meaning (signal));
      g_autofree char *id = orderly_text_quote (thing->id);
      g_autofree char *word = orderly_names_refer (game, thing);
      g_autoptr (GMenu) choices = g_menu_new ();

      if (thing->removed || signal->base.side != side)
        continue;
      orderly_menu_add_command (choices, _ ("Made, and Seen by All Who Know It"), "signal make %s",
                                id);
      orderly_menu_add_command (choices, _ ("Made, and Seen by the Selected Groups"),
                                "signal make %s seen-by %s", id, witnesses);
      orderly_menu_add_command (choices, _ ("Remove Signal"), "remove %s", word);
      add_submenu (section, label, choices);
    }
  g_menu_append (section, _ ("New Signal for the Selected Groups…"), "mc.define-signal");
  return section;
}

static void
add_jamming (GMenu *menu, const OrderlyGame *game, const OrderlyThing *thing, gboolean is_jammed)
{
  g_autofree char *label = g_strdup_printf (is_jammed ? _ ("Stop Jamming %s") : _ ("Jam %s"),
                                            orderly_thing_get_label (thing));
  g_autofree char *word = orderly_names_refer (game, thing);

  orderly_menu_add_command (menu, label, "%s %s", is_jammed ? "unjam" : "jam", word);
}

static GMenu *
new_jamming_section (const OrderlyGame *game, const OrderlyUnit *group)
{
  GMenu *section = g_menu_new ();

  add_jamming (section, game, &group->thing, orderly_mc_unit (group)->jammed);
  ORDERLY_FOR_EACH (OrderlyAsset, net, game, &orderly_mc_net_table)
    if (!net->thing.removed && net->side == group->side)
      add_jamming (section, game, &net->thing, orderly_mc_net_is_jammed (net));
  return section;
}

static void
add_planned (GMenu *menu, const OrderlyGame *game, int turn)
{
  ORDERLY_FOR_EACH (OrderlyMcTimed, timed, game, &orderly_mc_timed_table)
    if (timed->turn == turn && timed->happened == 0 && !timed->thing.removed)
      {
        g_autofree char *what = orderly_mc_describe_timed (timed);
        g_autofree char *label = g_strdup_printf (_ ("Turn %d: %s"), turn, what);
        g_autofree char *word = orderly_names_refer (game, &timed->thing);
        g_autoptr (GMenu) choices = g_menu_new ();

        orderly_menu_add_command (choices, _ ("Put Off by a Turn"), "set %s turn=%d", word,
                                  turn + 1);
        orderly_menu_add_command (choices, _ ("Remove Event"), "remove %s", word);
        add_submenu (menu, label, choices);
      }

  ORDERLY_FOR_EACH_UNIT (unit, game)
    if (orderly_mc_unit (unit)->arrives == turn && !orderly_mc_unit (unit)->has_arrived)
      {
        g_autofree char *label =
            g_strdup_printf (_ ("Turn %d: %s arrives"), turn, orderly_unit_get_label (unit));
        g_autofree char *word = orderly_names_refer (game, &unit->thing);
        g_autoptr (GMenu) choices = g_menu_new ();

        orderly_menu_add_command (choices, _ ("Put Off by a Turn"), "set %s arrives=%d", word,
                                  turn + 1);
        orderly_menu_add_command (choices, _ ("Bring On Now"), "set %s arrives=0", word);
        add_submenu (menu, label, choices);
      }
}

static GMenu *
new_timetable_section (const OrderlyGame *game)
{
  g_autoptr (GMenu) kinds = g_menu_new ();
  GMenu *section = g_menu_new ();

  for (int turn = MAX (2, orderly_clock_get_turn (game)); turn <= ORDERLY_MC_LAST_TURN; turn++)
    add_planned (section, game, turn);

  for (int kind = 0; orderly_mc_timed_kinds[kind].id != NULL; kind++)
    {
      g_autofree char *label =
          g_strdup_printf (_ ("%s…"), orderly_choice_get_label (orderly_mc_timed_kinds, kind));
      g_autofree char *action =
          g_strconcat ("mc.schedule::", orderly_mc_timed_kinds[kind].id, NULL);

      g_menu_append (kinds, label, action);
    }
  g_menu_append_submenu (section, _ ("Schedule"), G_MENU_MODEL (kinds));
  return section;
}

/* The signals and nets are those of the selected group's side. */
GMenu *
orderly_mc_events_menu_new (OrderlyController *controller)
{
  const OrderlyGame *game = orderly_controller_get_game (controller);
  const OrderlyUnit *group = orderly_mc_selection_get_group (controller);
  g_autoptr (GPtrArray) references = orderly_reference_list (game);
  g_autoptr (GMenu) timetable = new_timetable_section (game);
  GMenu *menu = g_menu_new ();

  if (group != NULL)
    {
      g_autoptr (GMenu) signals = new_signals_section (controller, group->side);
      g_autoptr (GMenu) jamming = new_jamming_section (game, group);

      g_menu_append_submenu (menu, _ ("Signals"), G_MENU_MODEL (signals));
      g_menu_append_submenu (menu, _ ("Jamming"), G_MENU_MODEL (jamming));
    }
  if (references->len > 0)
    g_menu_append (menu, _ ("Reference Tables"), "mc.references");
  g_menu_append_section (menu, NULL, G_MENU_MODEL (timetable));
  return menu;
}
