/* Two players with no umpire: their offers, what they may not do, and the table screen. */

#include "orderly-bow-bag.h"
#include "orderly-event.h"
#include "orderly-view-builder.h"
#include "test-offers.h"

#define MOST_STEPS_A_TURN 200

static void
run (OrderlyGame *game, const char *const *lines)
{
  for (; *lines != NULL; lines++)
    g_assert_true (orderly_command_run (game, *lines, NULL, NULL));
}

#define RUN(game, ...) run (game, (const char *const[]){ __VA_ARGS__, NULL })

/* Each side has one player, who is named after it. */
static OrderlyGame *
start (void)
{
  g_autoptr (OrderlySession) session = start_game ("allies");
  OrderlyGame *game = orderly_game_copy (orderly_session_get_game (session));

  RUN (game, "set king spears player=crown", "set warden bows player=wood",
       "set chief wights player=horde");
  return game;
}

/* With no @player, it is everyone. */
static OrderlyAudience
seat (const OrderlyGame *game, const char *player)
{
  if (player == NULL)
    return (OrderlyAudience){ .is_everyone = TRUE };
  return (OrderlyAudience){
    orderly_thing_as_side (orderly_names_get_id_owner (game, &orderly_side_table, player)), player
  };
}

static OrderlyView *
look (OrderlyGame *game, const char *player)
{
  g_autoptr (OrderlySurvey) survey = orderly_survey_new (game);
  OrderlyAudience audience = seat (game, player);

  return orderly_view_new (survey, &audience, ORDERLY_VIEW_OFFERS | ORDERLY_VIEW_TABLE_SCREEN,
                           NULL);
}

static char *
read_page (OrderlyGame *game, const char *player)
{
  g_autoptr (OrderlyView) view = look (game, player);

  return test_describe_offers (view);
}

static void
assert_page_has (OrderlyGame *game, const char *player, const char *text)
{
  g_autofree char *page = read_page (game, player);

  assert_contains (page, text);
}

static void
assert_page_lacks (OrderlyGame *game, const char *player, const char *text)
{
  g_autofree char *page = read_page (game, player);

  assert_lacks (page, text);
}

static OrderlyView *
open_menu (OrderlyGame *game, const char *player, const char *unit)
{
  g_autoptr (OrderlySurvey) survey = orderly_survey_new (game);
  OrderlyAudience audience = seat (game, player);

  return orderly_view_new_for_menu (survey, &audience, unit, ORDERLY_MENU_MORE);
}

/* @unit is the offer's subject, and @answer is to its first question. Either may be NULL. */
static void
tap (OrderlyGame *game, const char *player, const char *unit, const char *label, const char *answer)
{
  gboolean is_in_menu = unit != NULL && orderly_bow_scenario (game)->drawn == NULL;
  g_autoptr (OrderlyView) view = is_in_menu ? open_menu (game, player, unit) : look (game, player);
  OrderlyAudience audience = seat (game, player);

  ORDERLY_FOR_EACH_IN (OrderlyOffer, offer, view->offers)
    if (g_str_has_prefix (offer->label, label)
        && g_strcmp0 (offer->subject != NULL ? offer->subject->id : NULL, unit) == 0)
      {
        g_autoptr (OrderlyCommand) command = test_take_offer (offer, game, &audience, NULL);
        g_autoptr (GError) error = NULL;

        if (answer != NULL)
          orderly_command_put (command, ((const OrderlyQuestion *)offer->questions->pdata[0])->name,
                               answer);
        orderly_command_decide (game, command, NULL, &error);
        g_assert_no_error (error);
        return;
      }
  g_error ("%s is not offered “%s”", player, label);
}

static char *
get_refusal (OrderlyGame *game, const char *player, const char *line)
{
  g_autoptr (OrderlyCommand) command = orderly_command_parse (game, line, NULL);
  g_autoptr (GError) error = NULL;

  orderly_command_set_giver (command, ORDERLY_GIVER_PLAYER, player, player);
  orderly_command_decide (game, command, NULL, &error);
  g_assert_error (error, ORDERLY_ERROR, ORDERLY_ERROR_FORBIDDEN);
  return g_strdup (error->message);
}

static void
forbid (OrderlyGame *game, const char *player, const char *line)
{
  g_free (get_refusal (game, player, line));
}

static void
test_an_activation_by_phone (void)
{
  g_autoptr (OrderlyGame) game = start ();

  tap (game, "crown", NULL, "Ours Was Really Drawn", NULL);
  tap (game, "crown", "spears", "2", NULL);
  tap (game, "crown", NULL, "Enemy over 12″", "8");
  assert_page_has (game, NULL, "Spearmen: Move: Needs 3 or less, 50% (");
  tap (game, "horde", NULL, "Spend a Stress on Spearmen", NULL);
  assert_page_has (game, "crown", "* Roll for Move: 2 or less, 33%");
  tap (game, "crown", NULL, "Real Die", "3");
  assert_page_has (game, NULL, "Token: Crown\nSpearmen · 2 of 3 commands");
  assert_page_has (game, NULL, "Needs 2 or less, 33% · Rolled 3 · Failed");

  tap (game, "horde", "wights", "In Melee", NULL);
  tap (game, "horde", "wights", "Lost", NULL);
  tap (game, "horde", "wights", "Losses", "3");
  tap (game, "horde", "wights", "Break or Fear Test", NULL);
  assert_page_has (game, NULL, "Wights: Break or fear test: Needs 3 or less");
  tap (game, "horde", NULL, "Roll", NULL);
  tap (game, "crown", NULL, "Done", NULL);

  RUN (game, "next", "draw crown");
  tap (game, "crown", "spears", "Act", NULL);
  assert_page_has (game, "crown", "* Roll for Move: 3 or less, 50%");
}

static void
test_a_group_is_offered_again (void)
{
  g_autoptr (OrderlyGame) game = start ();

  RUN (game, "draw crown", "activate king spears", "next", "draw crown");
  tap (game, "crown", NULL, "Activate King and 1 other", NULL);
  assert_page_has (game, NULL, "King, Spearmen · 0 of 3");
  RUN (game, "next", "draw crown", "activate king", "next", "draw crown");
  assert_page_lacks (game, "crown", "and 1 other");
}

/* The obvious offer if there is one, or else the first. */
static gboolean
play_on (OrderlyGame *game, const char *player)
{
  g_autoptr (OrderlyView) view = look (game, player);
  const OrderlyOffer *offer = orderly_view_get_obvious_offer (view);

  if (offer == NULL && view->offers->len > 0
      && g_str_equal (((OrderlyOffer *)view->offers->pdata[0])->verb, "activate"))
    offer = view->offers->pdata[0];
  if (offer != NULL && !g_str_equal (offer->verb, "next"))
    tap (
        game, player, offer->subject != NULL ? offer->subject->id : NULL, offer->label,
        offer->questions->len > 0
            ? g_array_index (((OrderlyQuestion *)offer->questions->pdata[0])->picks, OrderlyPick, 0)
                  .value
            : NULL);
  return offer != NULL && g_str_equal (offer->verb, "next");
}

static void
test_a_turn_ends_only_with_the_bag_empty (void)
{
  static const char *const players[] = { "crown", "wood", "horde" };
  g_autoptr (OrderlyGame) game = start ();

  for (int i = 0; !play_on (game, players[i % G_N_ELEMENTS (players)]); i++)
    g_assert_cmpint (i, <, MOST_STEPS_A_TURN);
  g_assert_cmpint (orderly_bow_count_bag (game), ==, 0);
  assert_page_lacks (game, NULL, "Yet to act");

  RUN (game, "finish");
  assert_page_lacks (game, "crown", "next");
  assert_page_has (game, NULL, "The game is over");
}

static void
test_nobody_plays_for_another (void)
{
  g_autoptr (OrderlyGame) game = start ();

  RUN (game, "stress spears bows wights +1");
  forbid (game, "horde", "draw crown");
  RUN (game, "draw crown");
  forbid (game, "crown", "draw");
  forbid (game, "horde", "done");
  forbid (game, "horde", "obey 1 wights");
  forbid (game, "wood", "activate bows");
  forbid (game, "crown", "obey 1 bows");
  tap (game, "crown", NULL, "An Ally", "bows");

  forbid (game, "crown", "command move");
  forbid (game, "crown", "obey 1");
  forbid (game, "horde", "draw");
  forbid (game, "crown", "slow bows");
  forbid (game, "crown", "stress bows -1");
  forbid (game, "wood", "spend bows 0");
  forbid (game, "wood", "command move enemy=3 stress=0");
  forbid (game, "horde", "stress bows +1");
  forbid (game, "horde", "casualties bows 1");
  forbid (game, "horde", "combat bows lost");
  forbid (game, "horde", "test bows wait");
  tap (game, "horde", NULL, "Slow Bowmen", NULL);
}

static void
test_a_hidden_unit_is_given_away_by_nothing (void)
{
  static const char *const lines[] = { "taunt wights",     "slow wights",     "spend wights 9",
                                       "stress wights -1", "activate wights", NULL };
  g_autoptr (OrderlyGame) game = start ();
  g_autofree char *plain = NULL;

  RUN (game, "set wights hidden=yes traits=impetuous stress=2", "draw crown");
  plain = get_refusal (game, "crown", "melee chief");
  for (int i = 0; lines[i] != NULL; i++)
    {
      g_autofree char *refusal = get_refusal (game, "crown", lines[i]);

      g_assert_cmpstr (refusal, ==, plain);
    }
  assert_page_lacks (game, "crown", "ights");

  RUN (game, "draw horde", "activate chief wights", "command move enemy=3 roll=1",
       "test wights roll=2", "test wights wait");
  assert_page_has (game, NULL, "Chief: Move");
  assert_page_lacks (game, "crown", "ights");
  for (guint i = 0; i < orderly_game_get_mark (game).n_events; i++)
    {
      const OrderlyEvent *event = orderly_game_get_event (game, i);
      g_autofree char *sentence = orderly_event_describe (game, event);

      if (event->type->known_to == ORDERLY_KNOWN_TO_EVERYONE
          && !orderly_unit_is_concealed (event->unit))
        assert_lacks (sentence, "Wights");
    }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/players/an-activation-by-phone", test_an_activation_by_phone);
  g_test_add_func ("/players/a-group-is-offered-again", test_a_group_is_offered_again);
  g_test_add_func ("/players/a-turn-ends-only-with-the-bag-empty",
                   test_a_turn_ends_only_with_the_bag_empty);
  g_test_add_func ("/players/nobody-plays-for-another", test_nobody_plays_for_another);
  g_test_add_func ("/players/a-hidden-unit-is-given-away-by-nothing",
                   test_a_hidden_unit_is_given_away_by_nothing);
  return g_test_run ();
}
