/* From briefings and objectives to the result, and on to a campaign's next day. */

#include "orderly-command.h"
#include "orderly-files.h"
#include "orderly-guess.h"
#include "orderly-next-game.h"
#include "orderly-sides.h"
#include "test-forces.h"

static char *
read_as (OrderlySession *game, guint side, const char *player)
{
  return orderly_session_write_status (
      game,
      &(OrderlyAudience){ orderly_sides_get_at (orderly_session_get_game (game), side), player });
}

static void
test_each_reads_their_own_briefings (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("club");
  g_autofree char *flank = read_as (game, 0, "Right flank");
  g_autofree char *colonel = read_as (game, 0, "British CO");
  g_autofree char *side = read_as (game, 0, NULL);

  assert_contains (flank, "A lane climbs");
  assert_contains (flank, "The brigade cannot move");
  assert_contains (flank, "You lead the right flank");
  assert_contains (flank, "Hold the crossroads at the end");
  assert_lacks (flank, "You have the left");
  assert_lacks (flank, "The division is withdrawing");
  assert_lacks (flank, "Still hold the village");
  assert_lacks (colonel, "You lead the right flank");
  assert_lacks (side, "You lead the right flank");
}

static void
test_a_player_hears_of_an_objective_at_the_end (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("club");
  g_autofree char *before = read_as (game, 0, "Right flank");
  g_autofree char *during = NULL;
  g_autofree char *after = NULL;

  play (game, "achieve Hold the village at the end", NULL);
  during = read_as (game, 0, "Right flank");
  g_assert_cmpstr (during, ==, before);
  play (game, "finish", NULL);
  after = read_as (game, 0, "Right flank");
  assert_contains (after, "\"achieved\" : true");
  assert_lacks (after, "Still hold the village");
}

static void
test_objectives_are_named_with_care (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("club");

  play (game, "add objective Get to the ridge to british points=4",
        "add objective Get to the ridge to german", NULL);
  expect (game, "objectives.get-to-the-ridge.points", "4");
  refuse (game, "achieve Get to the ridge", ORDERLY_ERROR_INPUT, "fits several");
  refuse (game, "achieve Berlin", ORDERLY_ERROR_INPUT, "No objective is called “Berlin”");
  refuse (game, "achieve a", ORDERLY_ERROR_INPUT, "No objective is called “a”");
  refuse (game, "add objective Berlin to french", ORDERLY_ERROR_INPUT, "No side is called");
  play (game, "achieve get-to-the-ridge-2", NULL);
  refuse (game, "achieve get-to-the-ridge-2", ORDERLY_ERROR_INPUT, "already");
}

static GError *
try_as (OrderlyGame *game, OrderlyGiverRole role, const char *line)
{
  g_autoptr (OrderlyCommand) command = orderly_command_parse (game, line, NULL);
  GError *error = NULL;

  orderly_command_set_giver (command, role, "german", "Outposts");
  orderly_command_decide (game, command, NULL, &error);
  return error;
}

static void
test_an_assistant_achieves_only_their_sides (void)
{
  g_autoptr (OrderlySession) session = start_shipped_game ("club");
  g_autoptr (OrderlyGame) game = orderly_game_copy (orderly_session_get_game (session));
  g_autoptr (GError) enemys = try_as (game, ORDERLY_GIVER_ASSISTANT, "achieve take-village");
  g_autoptr (GError) players = try_as (game, ORDERLY_GIVER_PLAYER, "achieve keep-village");
  g_autoptr (GError) ending = try_as (game, ORDERLY_GIVER_ASSISTANT, "finish");

  g_assert_cmpstr (enemys->message, ==, "No objective is called “take-village”");
  g_assert_error (players, ORDERLY_ERROR, ORDERLY_ERROR_FORBIDDEN);
  g_assert_error (ending, ORDERLY_ERROR, ORDERLY_ERROR_FORBIDDEN);
  g_assert_null (try_as (game, ORDERLY_GIVER_ASSISTANT, "achieve keep-village"));
}

static void
test_finishing_stops_play (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("club");
  g_autofree char *label = NULL;

  play (game, "next", "next", "finish It's the Germans' day", NULL);
  expect (game, "verdict", "\"It's the Germans' day\"");
  label = orderly_files_describe_game (orderly_session_get_path (game));
  g_assert_cmpstr (label, ==, "Club night: the village on the ridge · finished in turn 2");
  refuse (game, "next", ORDERLY_ERROR_REFUSED, "The game is over");
  refuse (game, "finish", ORDERLY_ERROR_INPUT, "over already");
  play (game, "achieve keep-village", "force casualties a 1", "undo", "undo", "undo", "next", NULL);
  expect (game, "finished", "false");
}

static OrderlySession *
start_next (OrderlySession *session, const GArray *losses)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (OrderlyGame) next =
      orderly_next_game_new (orderly_session_get_game (session), "Day 2", NULL, losses, &error);
  g_autofree char *path = g_strconcat (orderly_session_get_path (session), "-2.orderly", NULL);

  g_assert_no_error (error);
  g_assert_true (orderly_files_create_game (next, path, NULL));
  return open_game (path);
}

static void
test_the_next_day_starts_from_the_survivors (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("club");
  g_autoptr (GPtrArray) dropped = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autoptr (GArray) losses = NULL;
  g_autoptr (OrderlySession) next = NULL;
  g_autofree char *told = NULL;

  play (game, "mark a1 foo destroyed", "casualties a 3", "hot a", "order bn c Halt", "jam fire",
        "schedule 9 order d Advance", "achieve take-village", "next", "next", "finish", NULL);
  play (game, "set d \"name=A Company\"", NULL);
  losses = orderly_campaign_list_losses (orderly_session_get_game (game));
  g_assert_cmpuint (losses->len, ==, 3);
  g_array_index (losses, OrderlyLoss, 0).n_replaced = 1;
  g_array_index (losses, OrderlyLoss, 2).n_replaced = 1;

  orderly_game_free (orderly_campaign_rest (orderly_session_get_game (game), losses, dropped));
  told = g_strjoinv ("\n", (GStrv)dropped->pdata);
  assert_contains (told, "“Situation” is reset: A Company #1");
  assert_contains (told, "“Jammed” is reset: Fire net");
  assert_contains (told, "are dropped: Advance");
  assert_contains (told, "Achieved objectives are dropped: Hold the village at the end");

  next = start_next (game, losses);
  expect (next, "title", "\"Day 2\"");
  expect (next, "turn", "1");
  expect (next, "finished", "false");
  expect (next, "messages", "[]");
  expect (next, "units.a.casualties", "2");
  expect (next, "units.a.situation", "\"cold\"");
  expect (next, "units.a.acting-on", "null");
  expect (next, "objectives.take-crossroads.achieved", "false");
  expect_below (next, "a", "A HQ, A2, A3, A PIAT, Observer");
  expect_attribute (next, "fire", "members", "foo bty-hq");
}

static void
test_a_unit_comes_back_with_its_replacement (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("club");
  g_autoptr (GArray) losses = NULL;
  g_autoptr (OrderlySession) next = NULL;

  play (game, "mark pak-hq pak-1 pak-2 destroyed", NULL);
  losses = orderly_campaign_list_losses (orderly_session_get_game (game));
  g_array_index (losses, OrderlyLoss, 1).n_replaced = 1;
  next = start_next (game, losses);
  expect_below (next, "pak", "PaK 1");
}

static void
test_every_rule_system_has_a_next_day (void)
{
  static const char *const scenarios[] = { "airborne", "barrow-ford", "bluegrass", "harlan-ford" };

  for (gsize i = 0; i < G_N_ELEMENTS (scenarios); i++)
    {
      g_autoptr (OrderlySession) game = start_shipped_game (scenarios[i]);
      g_autoptr (GArray) losses = orderly_campaign_list_losses (orderly_session_get_game (game));
      g_autoptr (OrderlySession) next = start_next (game, losses);

      g_assert_cmpuint (losses->len, ==, 0);
      expect (next, "title", "\"Day 2\"");
    }
}

static void
test_days_are_counted (void)
{
  g_autofree char *second = orderly_next_game_suggest_title ("Hill 112");
  g_autofree char *third = orderly_next_game_suggest_title (second);

  g_assert_cmpstr (third, ==, "Hill 112, day 3");
}

static void
test_defaults_fit_the_name (void)
{
  static const char *const cases[][4] = {
    { "unit", "129 Brigade", "echelon", "brigade" },  { "unit", "Fred", "echelon", NULL },
    { "element", "Brigade HQ", "type", "command" },   { "element", "Brigade HQ", "radio", "long" },
    { "element", "25-pounder", "traits", "battery" }, { "element", "Rifles", "radio", NULL },
  };
  g_autoptr (OrderlySession) session = start_shipped_game ("tutorial");
  const OrderlyGame *game = orderly_session_get_game (session);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GHashTable) values = orderly_guess_attributes (
          orderly_game_get_rules (game), orderly_game_find_table (game, cases[i][0]), cases[i][1]);

      g_assert_cmpstr (g_hash_table_lookup (values, cases[i][2]), ==, cases[i][3]);
    }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/campaign/each-reads-their-own-briefings", test_each_reads_their_own_briefings);
  g_test_add_func ("/campaign/a-player-hears-of-an-objective-at-the-end",
                   test_a_player_hears_of_an_objective_at_the_end);
  g_test_add_func ("/campaign/objectives-are-named-with-care", test_objectives_are_named_with_care);
  g_test_add_func ("/campaign/an-assistant-achieves-only-their-sides",
                   test_an_assistant_achieves_only_their_sides);
  g_test_add_func ("/campaign/finishing-stops-play", test_finishing_stops_play);
  g_test_add_func ("/campaign/the-next-day-starts-from-the-survivors",
                   test_the_next_day_starts_from_the_survivors);
  g_test_add_func ("/campaign/a-unit-comes-back-with-its-replacement",
                   test_a_unit_comes_back_with_its_replacement);
  g_test_add_func ("/campaign/every-rule-system-has-a-next-day",
                   test_every_rule_system_has_a_next_day);
  g_test_add_func ("/campaign/days-are-counted", test_days_are_counted);
  g_test_add_func ("/campaign/defaults-fit-the-name", test_defaults_fit_the_name);
  return g_test_run ();
}
