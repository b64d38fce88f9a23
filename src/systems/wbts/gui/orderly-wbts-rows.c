#include "orderly-wbts-rows.h"

#include "orderly-text.h"
#include "orderly-wbts-battle.h"
#include "orderly-wbts-initiative.h"
#include "orderly-wbts-leader.h"
#include "orderly-wbts-menus.h"
#include "orderly-wbts-span.h"
#include "orderly-wbts-summary.h"
#include "orderly-wbts-survey.h"

#include <glib/gi18n.h>

/* Every row is several widgets. The rest of a huge game is reached through the forces tree. */
#define MOST_ROWS 60

static char *
title_counter (const OrderlyThing *counter)
{
  const OrderlyElement *leader = orderly_wbts_as_leader (counter);
  const OrderlyUnit *hq = leader != NULL ? orderly_wbts_element (leader)->commands : NULL;
  g_autofree char *stars = leader != NULL ? orderly_wbts_format_stars (leader) : NULL;
  GString *title = g_string_new (counter->name);

  if (stars != NULL)
    orderly_text_append (title, " ", stars);
  if (hq != NULL)
    orderly_text_append (title, " · ", hq->thing.name);
  if (orderly_wbts_get_hex (counter) != NULL)
    orderly_text_append (title, " · ", orderly_wbts_get_hex (counter));
  return g_string_free (title, FALSE);
}

static char *
describe_counter (const OrderlySurvey *survey, const OrderlyThing *counter)
{
  const OrderlyElement *leader = orderly_wbts_as_leader (counter);
  const OrderlyWbtsElement *element = orderly_wbts_element (orderly_thing_as_element (counter));
  g_autofree char *kind = leader != NULL ? orderly_wbts_describe_ratings (leader)
                                         : orderly_wbts_describe (survey, counter);
  g_autofree char *activation = orderly_wbts_describe_activation (counter);
  g_autofree char *arrival = orderly_wbts_describe_arrival (counter);
  GString *text = g_string_new (kind != NULL ? kind : _ ("No leader"));

  if (element != NULL && element->fate != ORDERLY_WBTS_UNHURT)
    orderly_text_append (text, " · ", orderly_choice_get_label (orderly_wbts_fates, element->fate));
  else if (arrival != NULL)
    orderly_text_append (text, " · ", arrival);
  else if (leader != NULL && orderly_wbts_board_is_lonely (orderly_wbts_get_board (survey), leader))
    orderly_text_append (text, " · ", _ ("Lonely, with 7 MP"));
  if (element != NULL && element->aboard != ORDERLY_WBTS_ASHORE)
    orderly_text_append (text, " · ",
                         orderly_choice_get_label (orderly_wbts_transports, element->aboard));
  if (*activation != '\0')
    orderly_text_append (text, " · ", activation);
  return g_string_free (text, FALSE);
}

static void
add_menu (OrderlyPanel *panel, const char *label, GMenuModel *menu)
{
  if (g_menu_model_get_n_items (menu) > 0)
    orderly_panel_add_menu (panel, label, menu);
  g_object_unref (menu);
}

/* A button for the leader who could command it now, or a menu if there are several. */
static void
offer_commanders (OrderlyPanel *panel, const OrderlyThing *counter, const char *word)
{
  const OrderlyGame *game = orderly_panel_get_game (panel);
  g_autoptr (GPtrArray) leaders = orderly_wbts_list_commanders (game, counter);
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < leaders->len; i++)
    {
      const OrderlyThing *leader = leaders->pdata[i];
      g_autofree char *leader_word = orderly_names_refer (game, leader);
      g_autofree char *label = g_strdup_printf (_ ("Command by %s"), leader->name);

      if (leaders->len == 1)
        orderly_panel_add_button (panel, label, "command %s %s", leader_word, word);
      else
        orderly_menu_add_command (menu, leader->name, "command %s %s", leader_word, word);
    }
  add_menu (panel, _ ("Command By"), G_MENU_MODEL (g_steal_pointer (&menu)));
}

static void
offer_activation (OrderlyPanel *panel, const OrderlyThing *counter, const char *word)
{
  const OrderlyWbtsScenario *scenario = orderly_wbts_scenario (orderly_panel_get_game (panel));
  const OrderlyElement *leader = orderly_wbts_as_leader (counter);
  gboolean is_combat = scenario->phase == ORDERLY_WBTS_COMBAT;

  offer_commanders (panel, counter, word);
  if (!is_combat && scenario->points > 0)
    orderly_panel_add_button (panel, _ ("Activate"), "activate %s", word);
  else if (leader != NULL && orderly_wbts_has_roll_left (leader)
           && (is_combat ? orderly_wbts_is_next_to_enemy (
                   ORDERLY_UMPIRE (orderly_panel_get_survey (panel)), leader)
                         : scenario->has_chit))
    {
      g_autofree char *label =
          g_strdup_printf (_ ("Roll ≤ %d"), orderly_wbts_get_ratings (leader).initiative);

      orderly_panel_add_dice (panel, label, _ ("d6"), "%s %s", is_combat ? "attack" : "initiative",
                              word);
    }
}

/* @hex is NULL if it is left to the board. An attack from the march is rarer, and goes in @menu. */
static void
offer_battle (OrderlyPanel *panel, const OrderlyElement *leader, const char *hex, GMenu *menu)
{
  const OrderlyGame *game = orderly_panel_get_game (panel);
  int rating = orderly_wbts_get_ratings (leader).combat;
  g_autofree char *word = orderly_names_refer (game, &leader->thing);
  g_autofree char *words = g_strjoin (" ", word, hex, NULL);
  g_autofree char *plain =
      hex != NULL ? g_strdup_printf (_ ("Attack %s"), hex) : g_strdup (_ ("Attack"));
  g_autofree char *bold = hex != NULL
                              ? g_strdup_printf (_ ("Attack %s with Rating %d"), hex, rating)
                              : g_strdup_printf (_ ("Attack with Rating %d"), rating);

  if (orderly_wbts_scenario (game)->phase != ORDERLY_WBTS_COMBAT)
    {
      orderly_menu_add_command (menu, plain, "march %s", words);
      if (rating > 0)
        orderly_menu_add_command (menu, bold, "march %s declare", words);
      return;
    }
  orderly_panel_add_button (panel, plain, "battle %s", words);
  if (rating > 0 && hex == NULL)
    orderly_panel_add_button (panel, bold, "battle %s declare", words);
}

static void
offer_battles (OrderlyPanel *panel, const OrderlyElement *leader)
{
  const OrderlyWbtsBoard *board = orderly_wbts_get_board (orderly_panel_get_survey (panel));
  g_autoptr (GPtrArray) hexes = orderly_wbts_list_targets (board, leader, ORDERLY_WBTS_SEES_ALL);
  GMenu *menu = g_menu_new ();

  ORDERLY_FOR_EACH_IN (char, hex, hexes)
    offer_battle (panel, leader, hex, menu);
  if (orderly_wbts_has_judged_target (board, leader, ORDERLY_WBTS_SEES_ALL))
    offer_battle (panel, leader, NULL, menu);
  add_menu (panel, _ ("From the March"), G_MENU_MODEL (menu));
}

/* With the controls that it is likely to need next. */
void
orderly_wbts_rows_add_counter (OrderlyPanel *panel, const OrderlyThing *counter)
{
  const OrderlyGame *game = orderly_panel_get_game (panel);
  const OrderlyWbtsScenario *scenario = orderly_wbts_scenario (game);
  const OrderlyElement *leader = orderly_wbts_as_leader (counter);
  g_autofree char *title = title_counter (counter);
  g_autofree char *detail = describe_counter (orderly_panel_get_survey (panel), counter);
  g_autofree char *word = orderly_names_refer (game, counter);

  orderly_panel_add_row (panel, title, detail,
                         orderly_wbts_is_activated (counter) ? ORDERLY_TONE_NEWS
                                                             : ORDERLY_TONE_PLAIN);
  if (!orderly_wbts_is_in_play (counter))
    {
      orderly_panel_add_button (panel, _ ("Bring into Play"), "enter %s", word);
      return;
    }
  if (scenario->phase == ORDERLY_WBTS_STRATEGIC
      || orderly_thing_get_side (counter) != scenario->base.side)
    return;
  if (!orderly_wbts_is_activated (counter))
    {
      offer_activation (panel, counter, word);
      return;
    }

  if (leader != NULL)
    {
      add_menu (panel, C_ ("verb", "Command"),
                orderly_wbts_menu_of_subordinates (orderly_panel_get_survey (panel), leader));
      if (orderly_wbts_can_attack (game, leader))
        offer_battles (panel, leader);
    }
  if (scenario->phase == ORDERLY_WBTS_MOVEMENT && orderly_wbts_get_hex (counter) != NULL)
    orderly_panel_add_entry (panel, _ ("Move"), _ ("Hex"), "move %s", word);
}

static void
note_rest (OrderlyPanel *panel, int n_rows)
{
  g_autofree char *text = g_strdup_printf (
      ngettext ("%d more is not listed. Select it among the forces.",
                "%d more are not listed. Select them among the forces.", n_rows - MOST_ROWS),
      n_rows - MOST_ROWS);

  if (n_rows > MOST_ROWS)
    orderly_panel_add_text (panel, text, ORDERLY_TONE_PLAIN);
}

/* Those of the phasing side. In combat, only leaders and troops have a part. */
void
orderly_wbts_rows_add_counters (OrderlyPanel *panel)
{
  const OrderlyWbtsScenario *scenario = orderly_wbts_scenario (orderly_panel_get_game (panel));
  g_autoptr (GPtrArray) counters = orderly_wbts_board_list_counters (
      orderly_wbts_get_board (orderly_panel_get_survey (panel)), scenario->base.side);
  int n_rows = 0;

  for (guint i = 0; i < counters->len; i++)
    if ((scenario->phase != ORDERLY_WBTS_COMBAT
         || orderly_wbts_as_leader (counters->pdata[i]) != NULL
         || orderly_wbts_is_combat_unit (counters->pdata[i]))
        && ++n_rows <= MOST_ROWS)
      orderly_wbts_rows_add_counter (panel, counters->pdata[i]);
  note_rest (panel, n_rows);
  if (n_rows == 0)
    orderly_panel_add_text (panel, _ ("This side has nothing on the map that could act."),
                            ORDERLY_TONE_PLAIN);
}

static char *
describe_hq (const OrderlyUnit *hq, const OrderlyElement *leader)
{
  g_autofree char *names = orderly_wbts_describe_roster (hq);
  g_autofree char *roster = *names != '\0' ? g_strdup_printf (_ ("Roster: %s"), names)
                                           : g_strdup (_ ("Its roster is empty"));
  g_autofree char *stars = leader != NULL ? orderly_wbts_format_stars (leader) : NULL;
  g_autofree char *ratings = leader != NULL ? orderly_wbts_describe_ratings (leader) : NULL;

  if (leader == NULL)
    return g_strconcat (_ ("No leader"), "\n", roster, NULL);
  return g_strdup_printf ("%s %s · %s\n%s", leader->thing.name, stars, ratings, roster);
}

static void
add_hq (OrderlyPanel *panel, const OrderlyUnit *hq)
{
  const OrderlyElement *leader = orderly_wbts_get_leader (hq);
  g_autofree char *arrival = orderly_wbts_describe_arrival (&hq->thing);
  g_autofree char *title = g_strjoin (
      " · ", hq->thing.name, arrival != NULL ? arrival : orderly_wbts_get_hex (&hq->thing), NULL);
  g_autofree char *detail = describe_hq (hq, leader);
  g_autoptr (GMenuModel) leaders =
      orderly_wbts_menu_of_leaders (orderly_panel_get_game (panel), hq);
  g_autoptr (GMenuModel) roster = orderly_wbts_menu_of_roster (orderly_panel_get_game (panel), hq);

  orderly_panel_add_row (panel, title, detail,
                         leader != NULL ? ORDERLY_TONE_PLAIN : ORDERLY_TONE_WARNING);
  orderly_panel_add_menu (panel, _ ("Leader"), leaders);
  orderly_panel_add_menu (panel, _ ("Roster"), roster);
}

/* Each side's, and then its leaders who have none. */
void
orderly_wbts_rows_add_hqs (OrderlyPanel *panel)
{
  ORDERLY_FOR_EACH (OrderlySide, side, orderly_panel_get_game (panel), &orderly_side_table)
    {
      int n_rows = 0;

      orderly_panel_add_heading (panel, side->thing.name);
      ORDERLY_FOR_EACH_UNIT_OF (hq, side)
        if (++n_rows <= MOST_ROWS)
          add_hq (panel, hq);
      ORDERLY_WBTS_FOR_EACH_LEADER (leader, side)
        if (orderly_wbts_get_post (leader) == ORDERLY_WBTS_NO_HQ && ++n_rows <= MOST_ROWS)
          orderly_wbts_rows_add_counter (panel, &leader->thing);
      note_rest (panel, n_rows);
      if (n_rows == 0)
        orderly_panel_add_text (panel, _ ("This side has no HQs or leaders yet."),
                                ORDERLY_TONE_PLAIN);
    }
}

static void
add_superiors (OrderlyPanel *panel, const OrderlyThing *counter)
{
  const OrderlySurvey *survey = orderly_panel_get_survey (panel);
  g_autoptr (GPtrArray) leaders = orderly_wbts_list_superiors (survey->game, counter);
  g_autofree char *names = orderly_wbts_join_names (leaders);
  g_autofree char *text = g_strdup_printf (_ ("Takes commands from: %s"), names);

  if (leaders->len > 0 || orderly_wbts_as_leader (counter) == NULL)
    orderly_panel_add_text (panel,
                            leaders->len > 0 ? text : _ ("No leader in range may command it"),
                            ORDERLY_TONE_PLAIN);
}

static void
add_neighbour (OrderlyPanel *panel, const OrderlyElement *leader, const OrderlyThing *counter)
{
  const OrderlySurvey *survey = orderly_panel_get_survey (panel);
  g_autofree char *reason = orderly_wbts_explain_disobedience (survey->game, leader, counter);
  g_autofree char *activation = orderly_wbts_describe_activation (counter);
  g_autofree char *leader_word = orderly_names_refer (survey->game, &leader->thing);
  g_autofree char *word = orderly_names_refer (survey->game, counter);

  orderly_panel_add_row (panel, counter->name, reason != NULL ? reason : activation,
                         reason != NULL ? ORDERLY_TONE_PLAIN : ORDERLY_TONE_NEWS);
  if (orderly_wbts_can_command (survey->game, leader, counter))
    orderly_panel_add_button (panel, C_ ("verb", "Command"), "command %s %s", leader_word, word);
}

static void
add_neighbours (OrderlyPanel *panel, const OrderlyElement *leader, const char *heading,
                const GPtrArray *counters)
{
  if (counters->len > 0)
    orderly_panel_add_heading (panel, heading);
  for (guint i = 0; i < MIN (counters->len, MOST_ROWS); i++)
    add_neighbour (panel, leader, counters->pdata[i]);
  note_rest (panel, (int)counters->len);
}

/* Those in his range who would obey him, and then the others, each with the reason. */
static void
add_whole_range (OrderlyPanel *panel, const OrderlyElement *leader, const GPtrArray *subordinates)
{
  g_autoptr (GPtrArray) others = orderly_wbts_list_in_range (
      orderly_wbts_get_board (orderly_panel_get_survey (panel)), leader);

  for (guint i = 0; i < subordinates->len; i++)
    g_ptr_array_remove (others, subordinates->pdata[i]);
  add_neighbours (panel, leader, _ ("He May Command"), subordinates);
  add_neighbours (panel, leader, _ ("In Range, but Would Not Obey"), others);
}

/* Whom it obeys, and whom it may command. */
void
orderly_wbts_rows_add_range (OrderlyPanel *panel, const OrderlyThing *counter, gboolean is_brief)
{
  const OrderlySurvey *survey = orderly_panel_get_survey (panel);
  const OrderlyElement *leader = orderly_wbts_as_leader (counter);
  g_autoptr (GPtrArray) subordinates = NULL;
  g_autofree char *names = NULL;
  g_autofree char *text = NULL;

  if (orderly_wbts_get_hex (counter) == NULL)
    return;
  add_superiors (panel, counter);
  if (leader == NULL)
    return;

  if (orderly_wbts_explain_penalty (leader) != NULL)
    orderly_panel_add_text (panel, orderly_wbts_explain_penalty (leader), ORDERLY_TONE_WARNING);

  subordinates = orderly_wbts_list_subordinates (orderly_wbts_get_board (survey), leader);
  names = orderly_wbts_join_names (subordinates);
  text = g_strdup_printf (_ ("May command: %s"), names);
  if (subordinates->len == 0)
    orderly_panel_add_text (panel, _ ("Nobody in his range would obey him"), ORDERLY_TONE_PLAIN);
  else if (is_brief)
    orderly_panel_add_text (panel, text, ORDERLY_TONE_PLAIN);
  if (!is_brief)
    add_whole_range (panel, leader, subordinates);
}
