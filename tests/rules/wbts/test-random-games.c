/* What must hold of any game of War Between the States. */

#include "orderly-names.h"
#include "orderly-wbts-board.h"
#include "orderly-wbts-hex.h"
#include "orderly-wbts-leader.h"
#include "orderly-wbts-upkeep.h"
#include "test-offers.h"
#include "test-secrets.h"

/* L is a leader, H an HQ, E an element, T any of those, S a side, X a hex and D a die. */
static const char *const patterns[] = {
  "next",
  "next",
  "chit",
  "chit D",
  "appoint L H",
  "appoint eames spare",
  "relinquish L",
  "assign E H",
  "release E",
  "activate T",
  "activate L",
  "initiative L",
  "initiative L roll=D",
  "command L T",
  "command L T T",
  "command L wagons",
  "command abel T",
  "move T X",
  "move T X alone",
  "march L X",
  "attack L",
  "attack L roll=D",
  "battle L X",
  "declare L",
  "resolve",
  "resolve roll=D",
  "risk L",
  "risk L wounded",
  "capture L",
  "embark wagons",
  "entrain wagons",
  "disembark wagons",
  "place T X",
  "place L X",
  "place L 1010",
  "barrier X X",
  "bridge X X",
  "next turn",
  "initiative L L",
  "attack L L",
  "battle L",
  "battle L declare",
  "march L",
  "resolve risks",
  "enter T",
  "losses E",
  "losses E D",
  "set E strength=D",
  "set T arrives=D",
  "set E player=Ann",
  "note quiet",
  "spot T by H",
  "spot T by H as dust",
  "add element new to S type=leader initiative=D span=D hex=X",
  "add element new to H type=cavalry",
  "add unit new to S hex=X",
  "set T hex=X",
  "set T hex=",
  "set L commands=H",
  "set E type=leader",
  "set E type=cavalry",
  "set L fate=wounded",
  "set H echelon=army",
  "set H hidden=yes",
  "set scenario casualty-table=",
  "transfer E to H",
  "transfer E to S",
  "remove new",
  "remove new-2",
  "remove left",
  "remove clark",
};

static const char *
pick_id (GRand *dice, const OrderlyGame *game, OrderlyWant want, gboolean is_leader)
{
  g_autoptr (GPtrArray) things = orderly_names_list (game, want);

  for (guint i = things->len; is_leader && i-- > 0;)
    if (orderly_wbts_as_leader (things->pdata[i]) == NULL)
      g_ptr_array_remove_index (things, i);
  return things->len > 0
             ? ((const OrderlyThing *)things->pdata[g_rand_int_range (dice, 0, (int)things->len)])
                   ->id
             : "nobody";
}

static char *
make_command (GRand *dice, const OrderlyGame *game)
{
  static const char *const hexes[] = { "1010", "1010", "1011", "1110", "1111", "1210", "1313" };
  GString *command = NULL;

  /* It changes so much that it must be rare. */
  if (g_rand_int_range (dice, 0, 300) == 0)
    return g_strdup ("unmap");

  command = g_string_new (g_rand_int_range (dice, 0, 3) == 0 ? "force " : "");
  for (const char *p = patterns[g_rand_int_range (dice, 0, G_N_ELEMENTS (patterns))]; *p != '\0';
       p++)
    if (*p == 'L' || *p == 'E')
      g_string_append (command, pick_id (dice, game, ORDERLY_WANT_ELEMENT, *p == 'L'));
    else if (*p == 'H' || *p == 'T')
      g_string_append (
          command,
          pick_id (dice, game, *p == 'H' ? ORDERLY_WANT_UNIT : ORDERLY_WANT_FORCES, FALSE));
    else if (*p == 'S')
      g_string_append (command, pick_id (dice, game, ORDERLY_WANT_SIDE, FALSE));
    else if (*p == 'X')
      g_string_append (command, hexes[g_rand_int_range (dice, 0, G_N_ELEMENTS (hexes))]);
    else if (*p == 'D')
      g_string_append_printf (command, "%d", g_rand_int_range (dice, 1, 7));
    else
      g_string_append_c (command, *p);
  return g_string_free (command, FALSE);
}

static OrderlySession *
start (GRand *dice)
{
  g_autofree char *path = source_path ("tests/scenarios/river-line.xml");
  g_autofree char *text = read_text (path);
  g_autoptr (GRegex) hexes = g_regex_new (" hex=\"[0-9]+\"", 0, 0, NULL);
  g_autofree char *bare = g_regex_replace_literal (hexes, text, -1, 0, "", 0, NULL);

  return start_game_from_xml (g_rand_int_range (dice, 0, 3) == 0 ? bare : text);
}

static void
check_the_game_stays_sound (Table *table)
{
  for (int i = 0; i < 3 * N_COMMANDS; i++)
    {
      g_autoptr (GError) error = NULL;
      const OrderlyGame *game = NULL;

      try_random_command (table);
      game = orderly_session_get_game (table->session);
      orderly_wbts_check (game, &error);
      g_assert_no_error (error);
      g_assert_cmpint (orderly_wbts_scenario (game)->points, <=,
                       orderly_wbts_scenario (game)->chit);

      ORDERLY_FOR_EACH_UNIT (hq, game)
        {
          const char *hex = orderly_wbts_counter (&hq->thing)->hex;

          g_assert_cmpstr (orderly_wbts_counter (orderly_wbts_get_head (&hq->thing))->hex, ==, hex);
          ORDERLY_FOR_EACH_ELEMENT (element, hq)
            g_assert_cmpstr (orderly_wbts_counter (&element->thing)->hex, ==, hex);
        }
    }
}

static void
check_things_near (const OrderlyWbtsBoard *board, const char *centre, int range)
{
  const OrderlyGame *game = orderly_wbts_board_get_game (board);
  g_autoptr (GPtrArray) near = orderly_wbts_board_list_near (board, centre, range);
  g_autoptr (GPtrArray) things = orderly_names_list (game, ORDERLY_WANT_FORCES);
  guint n_near = 0;

  for (guint i = 0; i < things->len; i++)
    {
      const char *hex = orderly_wbts_get_hex (things->pdata[i]);
      gboolean is_near =
          centre != NULL && hex != NULL && orderly_wbts_measure (game, centre, hex) <= range;

      g_assert_cmpint (g_ptr_array_find (near, things->pdata[i], NULL), ==, is_near);
      n_near += is_near;
    }
  g_assert_cmpuint (near->len, ==, n_near);
}

static void
check_the_board_agrees_with_a_search (Table *table)
{
  g_autoptr (OrderlyWbtsBoard) board = NULL;
  const OrderlyGame *game = NULL;

  for (int i = 0; i < N_COMMANDS; i++)
    try_random_command (table);
  game = orderly_session_get_game (table->session);
  board = orderly_wbts_board_new (game);

  ORDERLY_FOR_EACH_UNIT (hq, game)
    g_assert_true (orderly_wbts_board_get_leader (board, hq) == orderly_wbts_get_leader (hq));
  ORDERLY_FOR_EACH (OrderlyThing, element, game, &orderly_element_table)
    for (int range = 0; range <= 3; range++)
      check_things_near (board, orderly_wbts_get_hex (element), range);
}

static char *
list_neighbours (const OrderlyGame *game, const char *centre)
{
  GString *found = g_string_new (NULL);

  for (int column = 0; column <= ORDERLY_WBTS_LAST_LINE; column++)
    for (int row = 0; row <= ORDERLY_WBTS_LAST_LINE; row++)
      {
        g_autofree char *hex = orderly_wbts_hex_format ((OrderlyWbtsHex){ column, row });

        if (orderly_wbts_measure (game, centre, hex) == 1)
          g_string_append_printf (found, " %s", hex);
      }
  return g_string_free (found, FALSE);
}

static void
test_a_hex_touches_six (void)
{
  g_autoptr (OrderlySession) session = start_game ("field-army");
  g_autofree char *low = list_neighbours (orderly_session_get_game (session), "1010");
  g_autofree char *high = list_neighbours (orderly_session_get_game (session), "1110");

  g_assert_cmpstr (low, ==, " 0910 0911 1009 1011 1110 1111");
  g_assert_cmpstr (high, ==, " 1009 1010 1109 1111 1209 1210");
}

int
main (int argc, char **argv)
{
  static const RandomGames games = { start, make_command, 4 };
  static const RandomGames few_games = { start, make_command, 2 };

  init_tests (&argc, &argv);
  add_common_properties (&games);
  add_property (&games, "the-game-stays-sound", check_the_game_stays_sound);
  add_property (&games, "the-board-agrees-with-a-search", check_the_board_agrees_with_a_search);
  add_property (&few_games, "secrets-are-kept", check_secrets_are_kept);
  add_property (&games, "offers-can-be-taken", check_offers_can_be_taken);
  g_test_add_func ("/hexes/a-hex-touches-six", test_a_hex_touches_six);
  return g_test_run ();
}
