/* Every cell of the acceptance table, and the fairness of the dice and the cup. */

#include "orderly-command.h"
#include "orderly-cwb-table.h"
#include "orderly-rules.h"
#include "test-game.h"

#include <math.h>

#define N_COLUMNS 12
#define N_RESULTS 6

/* A second transcription, a row for each result as the table is printed, overlaps and all. The
 * program's own has a row for each acceptance number, and has the rulings in it. */
/* clang-format off */
static const int printed_first[N_RESULTS][N_COLUMNS] = {
  { 11, 11, 11, 11, 11, 11, 11, 11, 11, 11, 11, 11 },
  { 31, 26, 24, 22, 21, 21, 16, 15, 14, 13, 13, 12 },
  { 61, 51, 46, 45, 44, 43, 41, 35, 32, 26, 24, 22 },
  { 64, 56, 53, 55, 53, 52, 46, 45, 44, 42, 36, 34 },
  { 66, 65, 65, 64, 63, 61, 61, 54, 53, 52, 51, 46 },
  {  0,  0,  0,  0,  0,  0,  0, 66, 66, 66, 65, 64 },
};
static const int printed_last[N_RESULTS][N_COLUMNS] = {
  { 26, 25, 23, 21, 16, 16, 15, 14, 13, 12, 12, 11 },
  { 56, 46, 45, 44, 43, 42, 36, 34, 31, 25, 23, 21 },
  { 63, 55, 54, 54, 52, 51, 45, 44, 43, 41, 35, 33 },
  { 65, 64, 64, 63, 62, 56, 56, 54, 52, 51, 46, 45 },
  { 66, 66, 66, 66, 66, 66, 66, 65, 65, 65, 64, 63 },
  {  0,  0,  0,  0,  0,  0,  0, 66, 66, 66, 66, 66 },
};
/* clang-format on */
static const char *const result_ids[N_RESULTS] = { "Dt", "D6", "D5", "LA", "PA", "FA" };

static int
get_dice (int index)
{
  return 10 * (index / 6 + 1) + index % 6 + 1;
}

/* Where two results are printed for one roll, the ruling takes the worse. */
static const char *
read_printed (int column, int dice, int *n_overlaps)
{
  const char *found = NULL;

  for (int row = 0; row < N_RESULTS; row++)
    if (dice >= printed_first[row][column] && dice <= printed_last[row][column])
      {
        *n_overlaps += found != NULL;
        found = found != NULL ? found : result_ids[row];
      }
  return found;
}

/* Without the file, since these tests run thousands of commands. */
static void
run (OrderlyGame *game, const char *command)
{
  g_autoptr (GError) error = NULL;

  orderly_command_run (game, command, NULL, &error);
  g_assert_no_error (error);
}

static const char *
accept_order (OrderlyGame *game, int acceptance, int dice)
{
  g_autofree char *order = g_strdup_printf ("order army corps Attack acceptance=%d", acceptance);
  g_autofree char *accept = g_strdup_printf ("accept 1 roll=%d", dice);
  OrderlyCwbState state = 0;

  run (game, order);
  run (game, accept);
  state = ((const OrderlyCwbOrder *)orderly_game_get_first (game, &orderly_cwb_order_table))->state;
  orderly_game_roll_back (game, (OrderlyMark){ 0 });
  return orderly_cwb_states[state].id;
}

static void
test_every_cell (void)
{
  g_autoptr (OrderlySession) session = start_game ("two-corps");
  OrderlyGame *game = (OrderlyGame *)orderly_session_get_game (session);
  int n_overlaps = 0;

  for (int column = 0; column < N_COLUMNS; column++)
    for (int i = 0; i < 36; i++)
      g_assert_cmpstr (accept_order (game, column - 3, get_dice (i)), ==,
                       read_printed (column, get_dice (i), &n_overlaps));

  /* 53 and 54 in column −1, and 54 in column 4. */
  g_assert_cmpint (n_overlaps, ==, 3);
  for (int i = 0; i < 36; i++)
    {
      g_assert_cmpstr (accept_order (game, -4, get_dice (i)), ==,
                       accept_order (game, -3, get_dice (i)));
      g_assert_cmpstr (accept_order (game, 99, get_dice (i)), ==,
                       accept_order (game, 8, get_dice (i)));
    }
}

static void
test_each_column_covers_each_roll_once (void)
{
  for (int number = -3; number <= 8; number++)
    {
      int n_rolls = 0;

      ORDERLY_CWB_FOR_EACH_RESULT (result)
        n_rolls += orderly_cwb_table_count_rolls (number, result);
      g_assert_cmpint (n_rolls, ==, 36);

      for (int i = 0; i < 36; i++)
        {
          int dice = get_dice (i);
          OrderlyCwbState result = orderly_cwb_table_look_up (number, dice);
          OrderlyCwbRange range = orderly_cwb_table_get_range (number, result);

          g_assert_true (dice >= range.first && dice <= range.last);
          g_assert_cmpint (result, >=, orderly_cwb_table_look_up (number - 1, dice));
        }
    }
}

static double
chi_squared (const int *counts, int n_outcomes, int n_trials)
{
  double expected = (double)n_trials / n_outcomes;
  double sum = 0;

  for (int i = 0; i < n_outcomes; i++)
    sum += pow (counts[i] - expected, 2) / expected;
  return sum;
}

static int
get_last_roll (const OrderlyGame *game)
{
  return ((const OrderlyCwbRoll *)orderly_game_get_record (
              game, &orderly_cwb_roll_table,
              orderly_game_get_last_key (game, &orderly_cwb_roll_table)))
      ->dice;
}

/* Each limit is the one that a fair die passes 999 times in 1,000. The scenario fixes the seed. */
static void
test_dice_are_fair (void)
{
  enum
  {
    N_TRIALS = 3600
  };
  g_autoptr (OrderlySession) session = start_game ("guns-and-wagons");
  OrderlyGame *game = (OrderlyGame *)orderly_session_get_game (session);
  int pairs[36] = { 0 };
  int faces[6] = { 0 };

  run (game, "order army corps Attack");
  for (int i = 0; i < N_TRIALS; i++)
    {
      run (game, "force accept 1");
      g_assert_true (orderly_cwb_is_d66 (get_last_roll (game)));
      pairs[(get_last_roll (game) / 10 - 1) * 6 + get_last_roll (game) % 10 - 1]++;
      run (game, "force delay 1");
      faces[get_last_roll (game) - 1]++;
    }
  g_assert_cmpfloat (chi_squared (pairs, 36, N_TRIALS), <, 66.6);
  g_assert_cmpfloat (chi_squared (faces, 6, N_TRIALS), <, 20.5);
}

static int
draw_one_of_three (OrderlyGame *game)
{
  const char *id = NULL;

  run (game, "draw");
  id = orderly_cwb_scenario (game)->active->thing.id;
  return g_str_equal (id, "d1") ? 0 : g_str_equal (id, "d2") ? 1 : 2;
}

/* Three chits can come out in six orders. */
static void
test_draws_are_fair (void)
{
  enum
  {
    N_TURNS = 1200
  };
  g_autoptr (OrderlySession) session = start_game ("guns-and-wagons");
  OrderlyGame *game = (OrderlyGame *)orderly_session_get_game (session);
  int sequences[6] = { 0 };

  run (game, "set d1 d2 rebel order=Attack");
  for (int turn = 0; turn < N_TURNS; turn++)
    {
      int drawn[3] = { 0 };

      run (game, "next");
      for (int i = 0; i < 3; i++)
        drawn[i] = draw_one_of_three (game);
      g_assert_cmpint (1 << drawn[0] | 1 << drawn[1] | 1 << drawn[2], ==, 7);
      sequences[2 * drawn[0] + (drawn[1] > drawn[2])]++;
      run (game, "next");
      run (game, "next");
    }
  g_assert_cmpfloat (chi_squared (sequences, 6, N_TURNS), <, 20.5);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/table/every-cell", test_every_cell);
  g_test_add_func ("/table/each-column-covers-each-roll-once",
                   test_each_column_covers_each_roll_once);
  g_test_add_func ("/table/dice-are-fair", test_dice_are_fair);
  g_test_add_func ("/table/draws-are-fair", test_draws_are_fair);
  return g_test_run ();
}
