#include "orderly-wbts-menus.h"

#include "orderly-command.h"
#include "orderly-names.h"
#include "orderly-wbts-hq.h"
#include "orderly-wbts-leader.h"
#include "orderly-wbts-span.h"
#include "orderly-wbts-survey.h"

#include <glib/gi18n.h>

#define MOST_ITEMS 40

/* It runs “VERB FIRST SECOND”. @second may be NULL. */
static void
add_item (GMenu *menu, const OrderlyGame *game, const char *label, const char *verb,
          const OrderlyThing *first, const OrderlyThing *second)
{
  g_autofree char *one = orderly_names_refer (game, first);
  g_autofree char *other = second != NULL ? orderly_names_refer (game, second) : NULL;
  g_autofree char *command = g_strjoin (" ", verb, one, other, NULL);

  if (g_menu_model_get_n_items (G_MENU_MODEL (menu)) < MOST_ITEMS)
    orderly_menu_add_command (menu, label, "%s", command);
}

GMenuModel *
orderly_wbts_menu_of_subordinates (const OrderlySurvey *survey, const OrderlyElement *leader)
{
  const OrderlyGame *game = survey->game;
  g_autoptr (GPtrArray) counters =
      orderly_wbts_list_commandable (orderly_wbts_get_board (survey), leader);
  gboolean is_movement = orderly_wbts_scenario (game)->phase == ORDERLY_WBTS_MOVEMENT;
  GMenu *menu = g_menu_new ();

  /* In combat, leaders and troops cannot both be had. */
  if (is_movement && counters->len > 1 && (int)counters->len <= orderly_wbts_get_span_left (leader))
    {
      g_autoptr (OrderlyCommand) command = orderly_command_new (game, "command", NULL);
      g_autofree char *line = NULL;

      orderly_command_put_thing (command, "leader", game, &leader->thing);
      orderly_command_put_things (command, "things", game, counters);
      line = orderly_command_format (command);
      orderly_menu_add_command (menu, _ ("All of These"), "%s", line);
    }
  for (guint i = 0; i < counters->len; i++)
    add_item (menu, game, ((const OrderlyThing *)counters->pdata[i])->name, "command",
              &leader->thing, counters->pdata[i]);
  return G_MENU_MODEL (menu);
}

/* The one who has the HQ makes way in the same step. */
static void
add_appointment (GMenu *menu, const OrderlyGame *game, const char *label,
                 const OrderlyElement *leader, const OrderlyUnit *hq)
{
  g_autofree char *leader_word = orderly_names_refer (game, &leader->thing);
  g_autofree char *hq_word = orderly_names_refer (game, &hq->thing);
  g_autofree char *relinquish = g_strconcat ("relinquish ", hq_word, NULL);
  g_autofree char *appoint = g_strjoin (" ", "appoint", leader_word, hq_word, NULL);
  const char *const commands[] = { relinquish, appoint, NULL };

  orderly_menu_add_commands (menu, label, &commands[orderly_wbts_get_leader (hq) == NULL]);
}

GMenuModel *
orderly_wbts_menu_of_leaders (const OrderlyGame *game, const OrderlyUnit *hq)
{
  const OrderlyElement *holder = orderly_wbts_get_leader (hq);
  GMenu *menu = g_menu_new ();

  ORDERLY_WBTS_FOR_EACH_LEADER (leader, hq->side)
    if (orderly_wbts_may_be_with (&leader->thing, hq))
      {
        g_autofree char *label = g_strdup_printf (
            leader == holder ? _ ("Relieve %s") : _ ("Appoint %s"), leader->thing.name);

        if (leader == holder)
          add_item (menu, game, label, "relinquish", &leader->thing, NULL);
        else
          add_appointment (menu, game, label, leader, hq);
      }
  return G_MENU_MODEL (menu);
}

GMenuModel *
orderly_wbts_menu_of_roster (const OrderlyGame *game, const OrderlyUnit *hq)
{
  GMenu *menu = g_menu_new ();

  ORDERLY_FOR_EACH (OrderlyElement, element, game, &orderly_element_table)
    if (element->side == hq->side && element->unit != hq && !element->thing.removed
        && orderly_wbts_may_be_with (&element->thing, hq)
        && (element->unit == NULL || orderly_wbts_get_hex (&hq->thing) != NULL)
        && orderly_wbts_fits_roster (element, hq))
      {
        g_autofree char *label = g_strdup_printf (_ ("Assign %s"), element->thing.name);

        add_item (menu, game, label, "assign", &element->thing, &hq->thing);
      }
  ORDERLY_FOR_EACH_ELEMENT (element, hq)
    {
      g_autofree char *label = g_strdup_printf (_ ("Release %s"), element->thing.name);

      add_item (menu, game, label, "release", &element->thing, NULL);
    }
  return G_MENU_MODEL (menu);
}

static void
add_leaders_items (GMenu *menu, const OrderlyGame *game, const OrderlyElement *leader)
{
  const OrderlyThing *thing = &leader->thing;
  GMenu *posts = orderly_menu_add_section (menu, NULL);
  GMenu *battle = orderly_menu_add_section (menu, NULL);

  g_menu_append (posts, _ ("Command…"), "wbts.choose-subordinate");
  g_menu_append (posts, _ ("Appoint to an HQ…"), "wbts.appoint");
  if (orderly_wbts_get_post (leader) != ORDERLY_WBTS_NO_HQ)
    add_item (posts, game, _ ("Relinquish His HQ"), "relinquish", thing, NULL);

  g_menu_append (battle, _ ("Attack a Hex…"), "wbts.battle");
  add_item (battle, game, _ ("Declare His Combat Rating"), "declare", thing, NULL);
  add_item (battle, game, _ ("Make a Risk Roll"), "risk", thing, NULL);
  add_item (battle, game, _ ("Capture Him"), "capture", thing, NULL);
}

static void
add_troops_items (GMenu *menu, const OrderlyGame *game, const OrderlyElement *element)
{
  const OrderlyThing *thing = &element->thing;
  GMenu *section = orderly_menu_add_section (menu, NULL);

  g_menu_append (section, _ ("Assign to an HQ…"), "wbts.assign");
  g_menu_append (section, _ ("Take Losses…"), "wbts.losses");
  if (element->unit != NULL)
    add_item (section, game, _ ("Release from Its Roster"), "release", thing, NULL);
  if (orderly_wbts_element (element)->aboard != ORDERLY_WBTS_ASHORE)
    add_item (section, game, _ ("Unload"), "disembark", thing, NULL);
  else if (orderly_wbts_is_a (thing, ORDERLY_WBTS_SUPPLY))
    {
      add_item (section, game, _ ("Embark"), "embark", thing, NULL);
      add_item (section, game, _ ("Entrain"), "entrain", thing, NULL);
    }
}

/* All that can be done with the selected @thing, even what the rules would now refuse, since the
 * umpire may overrule them. */
GMenuModel *
orderly_wbts_menu_of_the_rest (const OrderlyGame *game, const OrderlyThing *thing)
{
  const OrderlyElement *leader = orderly_wbts_as_leader (orderly_wbts_get_head (thing));
  gboolean is_combat = orderly_wbts_scenario (game)->phase == ORDERLY_WBTS_COMBAT;
  GMenu *menu = g_menu_new ();
  GMenu *section = orderly_menu_add_section (menu, NULL);

  g_menu_append (section, _ ("Activate with a Point"), "wbts.activate");
  if (leader != NULL)
    add_item (section, game, _ ("Roll for Initiative"), is_combat ? "attack" : "initiative",
              &leader->thing, NULL);
  g_menu_append (section, _ ("Move…"), "wbts.move");
  g_menu_append (section, _ ("Retreat, Advance or Place…"), "wbts.place");
  if (!orderly_wbts_is_in_play (thing))
    add_item (section, game, _ ("Bring into Play"), "enter", thing, NULL);

  if (leader != NULL)
    add_leaders_items (menu, game, leader);
  else if (orderly_thing_as_element (thing) != NULL)
    add_troops_items (menu, game, orderly_thing_as_element (thing));
  return G_MENU_MODEL (menu);
}
