#include "orderly-distance.h"
#include "orderly-scenario.h"
#include "test-game.h"

#define BOOK_SCALE 2

static void
test_ground_and_tape (void)
{
  static const struct
  {
    const char *text;
    double metres;
  } cases[] = {
    { "300", 300 },      { "300m", 300 },    { " 300 M ", 300 },
    { "1.5km", 1500 },   { "1,5 km", 1500 }, { ".5km", 500 },
    { "1.200km", 1200 }, { "0,125km", 125 }, { "150mm", 300 },
    { "15cm", 300 },     { "0", 0 },         { "6in", 304.8 },
    { "6\"", 304.8 },    { "1.234", 1.234 }, { "300\u00a0m", 300 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      double metres = -1;

      g_assert_true (orderly_distance_parse (cases[i].text, BOOK_SCALE, &metres, NULL));
      g_assert_cmpfloat (metres, ==, cases[i].metres);
    }
}

static void
test_bad_distances (void)
{
  static const char *const cases[][2] = {
    { "", "not a distance" },      { "-5", "not a distance" },  { "5 miles", "not a distance" },
    { "1e3", "not a distance" },   { "nan", "not a distance" }, { "12 00", "not a distance" },
    { "1,200m", "thousands" },     { "1.200m", "thousands" },   { "2.500", "thousands" },
    { "1001km", "limit of 1000" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      double metres = 0;

      g_assert_false (orderly_distance_parse (cases[i][0], BOOK_SCALE, &metres, &error));
      assert_contains (error->message, cases[i][1]);
    }
}

static void
test_what_is_written_reads_back (void)
{
  for (int millimetres = 0; millimetres < 3000000; millimetres += 1009)
    {
      g_autofree char *text = orderly_distance_format (millimetres / 1000.0);
      double metres = -1;

      g_assert_true (orderly_distance_parse (text, ORDERLY_NO_TAPE, &metres, NULL));
      g_assert_cmpfloat (metres, ==, millimetres / 1000.0);
    }
}

static void
test_both_are_shown (void)
{
  g_autofree char *text = orderly_distance_describe (300, BOOK_SCALE);

  g_assert_cmpstr (text, ==, "300 m / 15 cm");
}

static void
test_points (void)
{
  OrderlyPoint a = { 0 };
  OrderlyPoint b = { 0 };

  g_assert_true (orderly_point_parse ("-300, 0.4km", BOOK_SCALE, &a, NULL));
  g_assert_cmpfloat (orderly_point_distance (&a, &b), ==, 500);
  g_assert_true (orderly_point_parse ("1,5;2,5", BOOK_SCALE, &b, NULL));
  g_assert_cmpfloat (b.y, ==, 2.5);
  g_assert_false (orderly_point_parse ("1,200,300", BOOK_SCALE, &b, NULL));
  g_assert_false (orderly_point_parse ("250", BOOK_SCALE, &b, NULL));
}

static void
test_times (void)
{
  static const char *const spellings[] = { "06:30", "6:30", "0630", "6.30", "06h30", "06:30:00" };
  int minutes = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      minutes = 0;
      g_assert_true (orderly_time_parse (spellings[i], &minutes, NULL));
      g_assert_cmpint (minutes, ==, 6 * 60 + 30);
    }
  g_assert_false (orderly_time_parse ("24:00", &minutes, NULL));
  g_assert_false (orderly_time_parse ("6:30 pm", &minutes, NULL));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/distance/ground-and-tape", test_ground_and_tape);
  g_test_add_func ("/distance/bad-distances", test_bad_distances);
  g_test_add_func ("/distance/what-is-written-reads-back", test_what_is_written_reads_back);
  g_test_add_func ("/distance/both-are-shown", test_both_are_shown);
  g_test_add_func ("/distance/points", test_points);
  g_test_add_func ("/distance/times", test_times);
  return g_test_run ();
}
