/* Dice and draws are fair, repeat after an undo, and cannot be foreseen. The seeds are fixed, so
 * each figure is the same on every run. */

#include "orderly-bow-state.h"
#include "orderly-command.h"
#include "orderly-dice.h"
#include "test-game.h"

#define FACES 6
#define N_ROLLS 18000

/* What χ² exceeds once in a thousand fair trials, by degrees of freedom. */
#define LIMIT_FOR_3 16.27
#define LIMIT_FOR_5 20.52
#define LIMIT_FOR_35 66.62

static OrderlyGame *
game_of (OrderlySession *session)
{
  return (OrderlyGame *)orderly_session_get_game (session);
}

/* @shares may be NULL, for equal ones. */
static double
chi_squared (const int *counts, const int *shares, int n_cells)
{
  double total = 0;
  double all_shares = 0;
  double sum = 0;

  for (int i = 0; i < n_cells; i++)
    {
      total += counts[i];
      all_shares += shares != NULL ? shares[i] : 1;
    }
  for (int i = 0; i < n_cells; i++)
    {
      double expected = total * (shares != NULL ? shares[i] : 1) / all_shares;

      sum += (counts[i] - expected) * (counts[i] - expected) / expected;
    }
  g_test_message ("χ² is %.2f for %d cells", sum, n_cells);
  return sum;
}

/* From 0. */
static int
roll (OrderlyGame *game)
{
  int face = orderly_dice_roll (game, FACES);

  g_assert_cmpint (face, >=, 1);
  g_assert_cmpint (face, <=, FACES);
  return face - 1;
}

static void
test_faces_and_pairs_are_even (void)
{
  g_autoptr (OrderlySession) session = start_game ("four-hosts");
  int faces[FACES] = { 0 };
  int pairs[FACES * FACES] = { 0 };

  for (int i = 0; i < N_ROLLS / 2; i++)
    {
      int first = roll (game_of (session));
      int second = roll (game_of (session));

      faces[first]++;
      faces[second]++;
      pairs[first * FACES + second]++;
    }
  g_assert_cmpfloat (chi_squared (faces, NULL, FACES), <, LIMIT_FOR_5);
  g_assert_cmpfloat (chi_squared (pairs, NULL, FACES * FACES), <, LIMIT_FOR_35);
}

static int
roll_first (OrderlyGame *game, int seed)
{
  ORDERLY_SET (game, orderly_game_get_scenario (game), seed, seed);
  ORDERLY_SET (game, orderly_game_get_scenario (game), n_throws, 0);
  return roll (game);
}

static void
test_neighbouring_seeds_are_unrelated (void)
{
  g_autoptr (OrderlySession) session = start_game ("four-hosts");
  int pairs[FACES * FACES] = { 0 };

  for (int seed = 1; seed < N_ROLLS; seed += 2)
    {
      int first = roll_first (game_of (session), seed);

      pairs[first * FACES + roll_first (game_of (session), seed + 1)]++;
    }
  g_assert_cmpfloat (chi_squared (pairs, NULL, FACES * FACES), <, LIMIT_FOR_35);
}

static void
test_draws_follow_the_shares_in_the_bag (void)
{
  static const int shares[] = { 10, 3, 6, 2 };
  g_autoptr (OrderlySession) session = start_game ("four-hosts");
  OrderlyGame *game = game_of (session);
  int counts[G_N_ELEMENTS (shares)] = { 0 };

  expect (session, "bag", "{\"crown\": 10, \"elves\": 3, \"orcs\": 6, \"raiders\": 2}");
  for (int i = 0; i < N_ROLLS / 2; i++)
    {
      ORDERLY_SET (game, orderly_game_get_scenario (game), n_throws, i);
      g_assert_true (orderly_command_run (game, "draw", NULL, NULL));
      counts[orderly_bow_scenario (game)->drawn->thing.record.key - 1]++;
      orderly_game_roll_back (game, (OrderlyMark){ 0 });
    }
  g_assert_cmpfloat (chi_squared (counts, shares, G_N_ELEMENTS (shares)), <, LIMIT_FOR_3);
}

static char *
join_lines (OrderlyOutcome *outcome)
{
  GString *text = g_string_new (NULL);

  g_assert_nonnull (outcome);
  for (guint i = 0; i < outcome->lines->len; i++)
    g_string_append_printf (text, "%s\n", (const char *)outcome->lines->pdata[i]);
  orderly_outcome_free (outcome);
  return g_string_free (text, FALSE);
}

static void
test_undo_gives_no_second_chance (void)
{
  g_autoptr (OrderlySession) session = start_game ("undead-and-knights");
  const char *const commands[] = { "test z1 enemy=9", "draw", NULL };

  for (int i = 0; i < 12; i++)
    {
      g_autofree char *first = join_lines (orderly_session_run (session, commands, NULL));
      g_autoptr (OrderlySession) reopened = open_game (orderly_session_get_path (session));
      g_autofree char *second = NULL;

      play (reopened, "undo", NULL);
      second = join_lines (orderly_session_run (reopened, commands, NULL));
      assert_contains (first, "Orderly rolls");
      g_assert_cmpstr (second, ==, first);
    }
}

/* Whatever the dice are about to do, it reads the same. */
static void
test_a_preview_never_tells (void)
{
  g_autoptr (OrderlySession) session = start_game ("four-hosts");

  for (int seed = 1; seed <= 12; seed++)
    {
      g_autofree char *reseed = g_strdup_printf ("set scenario seed=%d", seed);
      g_autofree char *test = NULL;
      g_autofree char *draw = NULL;

      play (session, reseed, NULL);
      test = join_lines (orderly_session_preview (
          session, (const char *[]){ "test levy enemy=9", "draw crown", NULL }, NULL));
      draw = join_lines (orderly_session_preview (session, (const char *[]){ "draw", NULL }, NULL));
      g_assert_true (
          g_str_has_suffix (test, "Target 3: a chance of 50%\nChance decides the rest\n"));
      g_assert_cmpstr (draw, ==, "Chance decides the rest\n");
    }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/dice/faces-and-pairs-are-even", test_faces_and_pairs_are_even);
  g_test_add_func ("/dice/neighbouring-seeds-are-unrelated", test_neighbouring_seeds_are_unrelated);
  g_test_add_func ("/dice/draws-follow-the-shares-in-the-bag",
                   test_draws_follow_the_shares_in_the_bag);
  g_test_add_func ("/dice/undo-gives-no-second-chance", test_undo_gives_no_second_chance);
  g_test_add_func ("/dice/a-preview-never-tells", test_a_preview_never_tells);
  return g_test_run ();
}
