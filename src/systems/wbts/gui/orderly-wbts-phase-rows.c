#include "orderly-wbts-phase-rows.h"

#include "orderly-wbts-battle.h"
#include "orderly-wbts-chance.h"
#include "orderly-wbts-leader.h"
#include "orderly-wbts-summary.h"
#include "orderly-wbts-survey.h"

#include <glib/gi18n.h>

/* These rows do not scroll. Only `force` makes more, and they wait their turn. */
#define MOST_RISKS 2
#define MOST_RATINGS 5 /* as buttons, for each side */

static void
add_chit (OrderlyPanel *panel, const OrderlyWbtsScenario *scenario)
{
  const char *chits = orderly_wbts_side (scenario->base.side)->chits;
  g_autofree char *title = NULL;
  g_autofree char *detail = NULL;

  if (scenario->has_chit)
    {
      title =
          g_strdup_printf (ngettext ("%d of %d point left", "%d of %d points left", scenario->chit),
                           scenario->points, scenario->chit);
      orderly_panel_add_row (panel, title,
                             scenario->points > 0
                                 ? _ ("Spend them all before any leader rolls.")
                                 : _ ("Each leader who is not activated may roll once."),
                             ORDERLY_TONE_PLAIN);
      orderly_panel_add_button (panel, _ ("End Turn Without Combat"), "next turn");
      return;
    }

  title = g_strdup_printf (_ ("%s draws a chit"), scenario->base.side->thing.name);
  detail = chits != NULL ? g_strdup_printf (
               _ ("Type its value, or leave it empty and Orderly draws one of %s."), chits)
                         : g_strdup (_ ("Type the value of the chit that was drawn."));
  orderly_panel_add_row (panel, title, detail, ORDERLY_TONE_PLAIN);
  orderly_panel_add_entry (panel, chits != NULL ? C_ ("verb", "Draw") : _ ("Enter"), _ ("Value"),
                           "chit");
}

/* Where the battle has no hex, any leader of the other side may be defending. */
static void
offer_ratings (OrderlyPanel *panel, const OrderlySide *side)
{
  const OrderlyGame *game = orderly_panel_get_game (panel);
  g_autoptr (GMenu) others = g_menu_new ();
  int n_offered = 0;

  ORDERLY_WBTS_FOR_EACH_LEADER (leader, side)
    {
      gboolean is_declared = orderly_wbts_element (leader)->risk == ORDERLY_WBTS_DECLARED;
      g_autofree char *word = NULL;
      g_autofree char *label = NULL;

      if (!is_declared && !orderly_wbts_may_declare (game, leader))
        continue;
      word = orderly_names_refer (game, &leader->thing);
      label = g_strdup_printf (is_declared ? _ ("%s declares %d") : _ ("Declare %s (%d)"),
                               leader->thing.name, orderly_wbts_get_ratings (leader).combat);
      if (is_declared)
        orderly_panel_add_badge (panel, label, ORDERLY_TONE_NEWS);
      else if (++n_offered <= MOST_RATINGS)
        orderly_panel_add_button (panel, label, "declare %s", word);
      else
        orderly_menu_add_command (others, label, "declare %s", word);
    }
  if (n_offered > MOST_RATINGS)
    orderly_panel_add_menu (panel, _ ("Others"), G_MENU_MODEL (others));
}

static void
add_battle (OrderlyPanel *panel, const OrderlyWbtsScenario *scenario)
{
  const OrderlyGame *game = orderly_panel_get_game (panel);
  const char *attacker =
      scenario->attacker != NULL ? scenario->attacker->thing.name : scenario->base.side->thing.name;
  g_autofree char *title =
      scenario->battle_hex != NULL
          ? g_strdup_printf (_ ("%s attacks %s"), attacker, scenario->battle_hex)
          : g_strdup_printf (_ ("%s attacks"), attacker);
  g_autofree char *modifier = orderly_wbts_describe_modifier (game);

  orderly_panel_add_row (panel, title, modifier, ORDERLY_TONE_WARNING);
  orderly_panel_add_dice (panel, _ ("Resolve"), _ ("d6"), "resolve");
  orderly_panel_add_bar (panel);
  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    offer_ratings (panel, side);
}

static void
add_result (OrderlyPanel *panel, const OrderlyWbtsScenario *scenario)
{
  g_autofree char *modifier = orderly_wbts_describe_modifier (orderly_panel_get_game (panel));
  g_autofree char *title =
      g_strdup_printf (_ ("The battle's die is %d · %s"), scenario->battle_roll.total, modifier);
  g_autofree char *detail =
      g_strdup_printf (_ ("Ratings: attacker %d, defender %d. Read it on the game's combat table."),
                       scenario->attack_rating, scenario->defence_rating);

  orderly_panel_add_row (panel, title, detail, ORDERLY_TONE_NEWS);
}

static void
add_strategic (OrderlyPanel *panel)
{
  const OrderlySurvey *survey = orderly_panel_get_survey (panel);

  orderly_panel_add_row (panel, _ ("Both sides appoint their leaders"),
                         _ ("The next chance comes after four turns."), ORDERLY_TONE_PLAIN);
  if (!orderly_wbts_board_has_hexes (orderly_wbts_get_board (survey)))
    return;
  orderly_panel_add_row (panel, _ ("Orderly follows the hexes"),
                         _ ("Without them, you enter no moves and judge range on the board."),
                         ORDERLY_TONE_PLAIN);
  orderly_panel_add_button (panel, _ ("Leave Hexes to the Board"), "unmap");
}

static char *
describe_risk (const OrderlyGame *game, const OrderlyElement *leader)
{
  g_autofree char *table = orderly_wbts_describe_casualties (game);

  if (orderly_wbts_element (leader)->risk_roll != 0)
    return g_strdup_printf (_ ("He rolled %d. Look it up, and choose the outcome."),
                            orderly_wbts_element (leader)->risk_roll);
  if (*table == '\0')
    return g_strdup (_ ("Roll on the game's own table, and choose the outcome."));
  return g_strdup_printf (_ ("%s · %d%% chance of harm"), table,
                          orderly_wbts_get_risk_percent (game));
}

static void
add_risk (OrderlyPanel *panel, const OrderlyElement *leader)
{
  const OrderlyGame *game = orderly_panel_get_game (panel);
  int n_dice = orderly_wbts_scenario (game)->risk_dice;
  g_autofree char *title = g_strdup_printf (_ ("Risk roll for %s"), leader->thing.name);
  g_autofree char *detail = describe_risk (game, leader);
  g_autofree char *word = orderly_names_refer (game, &leader->thing);
  /* Translators: so many six-sided dice. */
  g_autofree char *dice = n_dice > 1 ? g_strdup_printf (_ ("%dd6"), n_dice) : g_strdup (_ ("d6"));
  g_autoptr (GMenu) outcomes = g_menu_new ();

  orderly_panel_add_row (panel, title, detail, ORDERLY_TONE_DANGER);
  if (orderly_wbts_element (leader)->risk_roll == 0)
    orderly_panel_add_dice (panel, _ ("Roll"), dice, "risk %s", word);
  for (const OrderlyChoice *fate = orderly_wbts_fates; fate->id != NULL; fate++)
    orderly_menu_add_command (outcomes, _ (fate->label), "risk %s %s", word, fate->id);
  orderly_panel_add_menu (panel, _ ("Outcome"), G_MENU_MODEL (outcomes));
}

void
orderly_wbts_rows_add_phase (OrderlyPanel *panel)
{
  const OrderlyGame *game = orderly_panel_get_game (panel);
  const OrderlyWbtsScenario *scenario = orderly_wbts_scenario (game);
  g_autoptr (GPtrArray) at_risk = orderly_wbts_list_at_risk (game);

  if (scenario->has_battle)
    add_battle (panel, scenario);
  else if (scenario->battle_roll.total > 0)
    add_result (panel, scenario);
  for (guint i = 0; i < MIN (at_risk->len, MOST_RISKS); i++)
    add_risk (panel, at_risk->pdata[i]);
  if (scenario->has_battle || at_risk->len > 0)
    return;

  if (scenario->phase == ORDERLY_WBTS_MOVEMENT)
    add_chit (panel, scenario);
  else if (scenario->phase == ORDERLY_WBTS_STRATEGIC)
    add_strategic (panel);
  else if (scenario->battle_roll.total == 0)
    orderly_panel_add_row (panel, _ ("Each leader next to the enemy may roll once to attack"),
                           _ ("An army leader who succeeds may pass the attack on instead."),
                           ORDERLY_TONE_PLAIN);
}
