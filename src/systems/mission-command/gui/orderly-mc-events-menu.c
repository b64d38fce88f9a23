#include "orderly-mc-events-menu.h"

#include "orderly-mc-selection.h"
#include "orderly-mc-signals.h"
#include "orderly-mc-timetable.h"
#include "orderly-reference.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

static void
add_signal (GMenu *menu, const OrderlyGame *game, const OrderlyMcSignal *signal,
            const char *witnesses)
{
  const OrderlyThing *thing = &signal->base.thing;
  g_autofree char *label =
      g_strdup_printf (_ ("%s: %s"), thing->name, orderly_mc_signal_get_meaning (signal));
  g_autofree char *id = orderly_text_quote (thing->id);
  g_autofree char *word = orderly_names_refer (game, thing);
  GMenu *choices = orderly_menu_add_submenu (menu, label);

  orderly_menu_add_command (choices, _ ("Made, and Seen by All Who Know It"), "signal make %s", id);
  orderly_menu_add_command (choices, _ ("Made, and Seen by the Selected Groups"),
                            "signal make %s seen-by %s", id, witnesses);
  orderly_menu_add_command (choices, _ ("Remove Signal"), "remove %s", word);
}

static void
fill_signals (GMenu *menu, OrderlyController *controller, const OrderlySide *side)
{
  const OrderlyGame *game = orderly_controller_get_game (controller);
  g_autoptr (GPtrArray) groups = orderly_mc_selection_list_groups (controller);
  g_autofree char *witnesses = orderly_controller_refer (controller, groups);

  ORDERLY_FOR_EACH (OrderlyMcSignal, signal, game, &orderly_mc_signal_table)
    if (!signal->base.thing.removed && signal->base.side == side)
      add_signal (menu, game, signal, witnesses);
  g_menu_append (menu, _ ("New Signal for the Selected Groups…"), "mc.define-signal");
}

static void
add_jamming (GMenu *menu, const OrderlyGame *game, const OrderlyThing *thing, gboolean is_jammed)
{
  g_autofree char *label = g_strdup_printf (is_jammed ? _ ("Stop Jamming %s") : _ ("Jam %s"),
                                            orderly_thing_get_label (thing));
  g_autofree char *word = orderly_names_refer (game, thing);

  orderly_menu_add_command (menu, label, "%s %s", is_jammed ? "unjam" : "jam", word);
}

static void
fill_jamming (GMenu *menu, const OrderlyGame *game, const OrderlyUnit *group)
{
  add_jamming (menu, game, &group->thing, orderly_mc_unit (group)->jammed);
  ORDERLY_FOR_EACH (OrderlyAsset, net, game, &orderly_mc_net_table)
    if (!net->thing.removed && net->side == group->side)
      add_jamming (menu, game, &net->thing, orderly_mc_net_is_jammed (net));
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
        GMenu *choices = orderly_menu_add_submenu (menu, label);

        orderly_menu_add_command (choices, _ ("Put Off by a Turn"), "set %s turn=%d", word,
                                  turn + 1);
        orderly_menu_add_command (choices, _ ("Remove Event"), "remove %s", word);
      }

  ORDERLY_FOR_EACH_UNIT (unit, game)
    if (orderly_mc_unit (unit)->arrives == turn && !orderly_mc_unit (unit)->has_arrived)
      {
        g_autofree char *label =
            g_strdup_printf (_ ("Turn %d: %s arrives"), turn, orderly_unit_get_label (unit));
        g_autofree char *word = orderly_names_refer (game, &unit->thing);
        GMenu *choices = orderly_menu_add_submenu (menu, label);

        orderly_menu_add_command (choices, _ ("Put Off by a Turn"), "set %s arrives=%d", word,
                                  turn + 1);
        orderly_menu_add_command (choices, _ ("Bring On Now"), "set %s arrives=0", word);
      }
}

static void
fill_timetable (GMenu *section, const OrderlyGame *game)
{
  GMenu *kinds = NULL;

  for (int turn = MAX (2, orderly_clock_get_turn (game)); turn <= ORDERLY_MC_LAST_TURN; turn++)
    add_planned (section, game, turn);
  kinds = orderly_menu_add_submenu (section, _ ("Schedule"));

  for (int kind = 0; orderly_mc_timed_kinds[kind].id != NULL; kind++)
    {
      g_autofree char *label =
          g_strdup_printf (_ ("%s…"), orderly_choice_get_label (orderly_mc_timed_kinds, kind));
      g_autofree char *action =
          g_strconcat ("mc.schedule::", orderly_mc_timed_kinds[kind].id, NULL);

      g_menu_append (kinds, label, action);
    }
}

/* The signals and nets are those of the selected group's side. */
void
orderly_mc_events_menu_fill (GMenu *menu, OrderlyController *controller)
{
  const OrderlyGame *game = orderly_controller_get_game (controller);
  const OrderlyUnit *group = orderly_mc_selection_get_group (controller);
  g_autoptr (GPtrArray) references = orderly_reference_list (game);

  if (group != NULL)
    {
      fill_signals (orderly_menu_add_submenu (menu, _ ("Signals")), controller, group->side);
      fill_jamming (orderly_menu_add_submenu (menu, _ ("Jamming")), game, group);
    }
  if (references->len > 0)
    g_menu_append (menu, _ ("Reference Tables"), "mc.references");
  fill_timetable (orderly_menu_add_section (menu, NULL), game);
}
