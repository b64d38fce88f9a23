#include "orderly-wbts-phase-rows.h"

#include "orderly-wbts-battle.h"
#include "orderly-wbts-chance.h"
#include "orderly-wbts-leader.h"

#include <glib/gi18n.h>

/* These rows do not scroll. Only `force` makes more, and they wait their turn. */
#define MOST_RISKS 2

static void
add_chit (const OrderlyWbtsRows *rows, const OrderlyWbtsScenario *scenario)
{
  const char *chits = orderly_wbts_side (scenario->base.side)->chits;
  g_autofree char *title = NULL;
  g_autofree char *detail = NULL;

  if (scenario->has_chit)
    {
      title =
          g_strdup_printf (ngettext ("%d of %d point left", "%d of %d points left", scenario->chit),
                           scenario->points, scenario->chit);
      orderly_panel_add_row (rows->panel, title,
                             scenario->points > 0
                                 ? _ ("Spend them all before any leader rolls.")
                                 : _ ("Each leader who is not activated may roll once."),
                             ORDERLY_TONE_PLAIN);
      return;
    }

  title = g_strdup_printf (_ ("%s draws a chit"), scenario->base.side->thing.name);
  detail = chits != NULL ? g_strdup_printf (
               _ ("Type its value, or leave it empty and Orderly draws one of %s."), chits)
                         : g_strdup (_ ("Type the value of the chit that was drawn."));
  orderly_panel_add_row (rows->panel, title, detail, ORDERLY_TONE_PLAIN);
  orderly_panel_add_entry (rows->panel, chits != NULL ? C_ ("verb", "Draw") : _ ("Enter"),
                           _ ("Value"), "chit");
  orderly_panel_suggest (rows->panel);
}

static gboolean
has_declared (const OrderlySide *side)
{
  ORDERLY_WBTS_FOR_EACH_LEADER (leader, side)
    if (orderly_wbts_element (leader)->risk == ORDERLY_WBTS_DECLARED)
      return TRUE;
  return FALSE;
}

static void
offer_rating (const OrderlyWbtsRows *rows, const OrderlyElement *leader)
{
  int rating = orderly_wbts_get_ratings (leader).combat;
  gboolean is_declared = orderly_wbts_element (leader)->risk == ORDERLY_WBTS_DECLARED;
  g_autofree char *word =
      orderly_names_refer (orderly_controller_get_game (rows->controller), &leader->thing);
  g_autofree char *label = g_strdup_printf (
      is_declared ? _ ("%s declares %d") : _ ("Declare %s (%d)"), leader->thing.name, rating);

  if (is_declared)
    orderly_panel_add_badge (rows->panel, label, ORDERLY_TONE_NEWS);
  else if (rating > 0 && !has_declared (leader->side))
    orderly_panel_add_button (rows->panel, label, "declare %s", word);
}

static void
add_battle (const OrderlyWbtsRows *rows, const OrderlyWbtsScenario *scenario)
{
  const OrderlyGame *game = orderly_controller_get_game (rows->controller);
  g_autofree char *title =
      scenario->attacker != NULL ? g_strdup_printf (
          _ ("%s attacks %s"), scenario->attacker->thing.name, scenario->battle_hex)
                                 : g_strdup_printf (_ ("Battle in %s"), scenario->battle_hex);

  orderly_panel_add_row (rows->panel, title,
                         _ ("Combat ratings are declared before the die is thrown."),
                         ORDERLY_TONE_WARNING);
  orderly_panel_add_dice (rows->panel, _ ("Resolve"), _ ("d6"), "resolve");
  orderly_panel_suggest (rows->panel);

  orderly_panel_add_bar (rows->panel);
  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    ORDERLY_WBTS_FOR_EACH_LEADER (leader, side)
      if (orderly_wbts_is_in_battle (game, leader))
        offer_rating (rows, leader);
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
add_risk (const OrderlyWbtsRows *rows, const OrderlyElement *leader)
{
  const OrderlyGame *game = orderly_controller_get_game (rows->controller);
  int n_dice = orderly_wbts_scenario (game)->risk_dice;
  g_autofree char *title = g_strdup_printf (_ ("Risk roll for %s"), leader->thing.name);
  g_autofree char *detail = describe_risk (game, leader);
  g_autofree char *word = orderly_names_refer (game, &leader->thing);
  /* Translators: so many six-sided dice. */
  g_autofree char *dice = n_dice > 1 ? g_strdup_printf (_ ("%dd6"), n_dice) : g_strdup (_ ("d6"));
  g_autoptr (GMenu) outcomes = g_menu_new ();

  orderly_panel_add_row (rows->panel, title, detail, ORDERLY_TONE_DANGER);
  if (orderly_wbts_element (leader)->risk_roll == 0)
    {
      orderly_panel_add_dice (rows->panel, _ ("Roll"), dice, "risk %s", word);
      orderly_panel_suggest (rows->panel);
    }
  for (const OrderlyChoice *fate = orderly_wbts_fates; fate->id != NULL; fate++)
    orderly_menu_add_command (outcomes, _ (fate->label), "risk %s %s", word, fate->id);
  orderly_panel_add_menu (rows->panel, _ ("Outcome"), G_MENU_MODEL (outcomes));
}

void
orderly_wbts_rows_add_phase (const OrderlyWbtsRows *rows)
{
  const OrderlyGame *game = orderly_controller_get_game (rows->controller);
  const OrderlyWbtsScenario *scenario = orderly_wbts_scenario (game);
  g_autoptr (GPtrArray) at_risk = orderly_wbts_list_at_risk (game);

  if (scenario->battle_hex != NULL)
    add_battle (rows, scenario);
  for (guint i = 0; i < MIN (at_risk->len, MOST_RISKS); i++)
    add_risk (rows, at_risk->pdata[i]);
  if (scenario->battle_hex != NULL || at_risk->len > 0)
    return;

  if (scenario->phase == ORDERLY_WBTS_MOVEMENT)
    add_chit (rows, scenario);
  else if (scenario->phase == ORDERLY_WBTS_COMBAT)
    orderly_panel_add_row (rows->panel, _ ("Each leader may roll once to attack"),
                           _ ("An army leader who succeeds may pass the attack on instead."),
                           ORDERLY_TONE_PLAIN);
  else
    orderly_panel_add_row (rows->panel, _ ("Both sides appoint their leaders"),
                           _ ("The next chance comes after four turns."), ORDERLY_TONE_PLAIN);
}
