/* The rows that need no window. Work and baseline take turns, so that both meet the same noise. */

#include "bench.h"

#include "orderly-view-builder.h"

/* A row takes as many turns as it can in this many milliseconds, within limits. */
#define TIME_FOR_A_ROW 1000
#define FEWEST_TIMINGS 9

#define MOST_COMMITS 2
#define MOST_GROWTH 12
#define MOST_AGEING 1.25
#define MOST_FOR_ALL_VIEWS 50 /* milliseconds */

typedef struct Work Work;

struct Work
{
  const char *title;
  Timing (*time) (const Work *work, OrderlySession *session, int round);
  const char *command;
  const char *opposite;
  gboolean is_everyday; /* and so held to the cost of a commit */
};

static Timing
time_command (OrderlySession *session, const char *command)
{
  Timing start = timing_now ();

  play (session, "%s", command);
  orderly_session_get_survey (session);
  return timing_since (start);
}

static Timing
do_and_undo (const Work *work, OrderlySession *session, int round)
{
  Timing timing = time_command (session, work->command);

  play (session, "undo");
  /* Otherwise the next would also pay for throwing that step away. */
  play (session, "note Undone");
  return timing;
}

static Timing
alternate (const Work *work, OrderlySession *session, int round)
{
  return time_command (session, round % 2 == 0 ? work->command : work->opposite);
}

static Timing
write_status (const Work *work, OrderlySession *session, int round)
{
  Timing start = timing_now ();

  /* This drops the survey, so that the forecasts are made again. */
  orderly_session_reword (session);
  g_free (orderly_session_write_status (session, &(OrderlyAudience){ 0 }));
  return timing_since (start);
}

static Timing
open_again (const Work *work, OrderlySession *session, int round)
{
  Timing start = timing_now ();
  g_autoptr (OrderlySession) again = open_game (orderly_session_get_path (session));

  orderly_session_get_survey (again);
  return timing_since (start);
}

static Timing
check_game (const Work *work, OrderlySession *session, int round)
{
  Timing start = timing_now ();
  g_autoptr (OrderlySession) again = open_game (orderly_session_get_path (session));
  g_autoptr (GError) error = NULL;

  orderly_session_check (again, &error);
  check (error);
  return timing_since (start);
}

/* As for their phone, after a command. */
static void
build_view (OrderlySession *session, const char *player)
{
  orderly_view_free (orderly_view_new (
      orderly_session_get_survey (session), &(OrderlyAudience){ .player = player },
      ORDERLY_VIEW_STATUS | ORDERLY_VIEW_NOTICES | ORDERLY_VIEW_SHEETS | ORDERLY_VIEW_SLIPS
          | ORDERLY_VIEW_OFFERS | ORDERLY_VIEW_TELL,
      NULL));
}

static Timing
view_as_general (const Work *work, OrderlySession *session, int round)
{
  Timing start = timing_now ();

  build_view (session, "General1");
  return timing_since (start);
}

static const Work situation = { "a command", alternate, "hot company1", "cold company1", TRUE };
static const Work order = { "an order", do_and_undo, "order battalion1 company2 Dig in",
                            .is_everyday = TRUE };
static const Work end_bound = { "End Bound", do_and_undo, "next" };
static const Work status = { "`status`", write_status };
static const Work opening = { "opening", open_again };
static const Work checking = { "`check`", check_game };

static gboolean
has_time_for (int round, Timing start)
{
  return round < FEWEST_TIMINGS
         || (round < MOST_TIMINGS && timing_since (start).wall < TIME_FOR_A_ROW);
}

static void
execute (sqlite3 *db, const char *script)
{
  if (sqlite3_exec (db, script, NULL, NULL, NULL) != SQLITE_OK)
    g_error ("%s", sqlite3_errmsg (db));
}

sqlite3 *
open_bare_database (void)
{
  g_autofree char *path = choose_scratch_path ();
  sqlite3 *db = NULL;

  sqlite3_open (path, &db);
  execute (db, "PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; CREATE TABLE t (n)");
  return db;
}

Timing
time_bare_commit (sqlite3 *db)
{
  Timing start = timing_now ();

  execute (db, "INSERT INTO t VALUES (1)");
  return timing_since (start);
}

static void
compare_with_commit (const char *game, Army army, const Work *work)
{
  g_autoptr (OrderlySession) session = army_open (army, SIZE_USUAL);
  g_autofree char *title = g_strdup_printf ("%s: %s", game, work->title);
  Timings times = { 0 };
  Timings baseline = { 0 };
  sqlite3 *db = open_bare_database ();

  for (int round = 0; round < MOST_TIMINGS; round++)
    {
      timings_add (&baseline, time_bare_commit (db));
      timings_add (&times, work->time (work, session, round));
    }
  sqlite3_close (db);
  report_times (title, &times, &baseline, MOST_COMMITS);
}

static void
compare_games (const char *title, const Work *work, OrderlySession *usual, OrderlySession *other,
               double target)
{
  Timing start = timing_now ();
  Timings times = { 0 };
  Timings baseline = { 0 };

  for (int round = 0; has_time_for (round, start); round++)
    {
      timings_add (&baseline, work->time (work, usual, round));
      timings_add (&times, work->time (work, other, round));
    }
  report_times (title, &times, &baseline, target);
}

static void
compare_sizes (const char *game, Army army, const Work *work)
{
  g_autoptr (OrderlySession) usual = army_open (army, SIZE_USUAL);
  g_autoptr (OrderlySession) large = army_open (army, SIZE_LARGE);
  g_autofree char *title = g_strdup_printf ("%s: %s, ten times the size", game, work->title);

  compare_games (title, work, usual, large, MOST_GROWTH);
}

/* @commands ends with NULL. */
static void
measure_army (const char *game, Army army, const Work *const *commands)
{
  for (int i = 0; commands[i] != NULL; i++)
    if (commands[i]->is_everyday)
      compare_with_commit (game, army, commands[i]);
  for (int i = 0; commands[i] != NULL; i++)
    compare_sizes (game, army, commands[i]);
  compare_sizes (game, army, &status);
  compare_sizes (game, army, &opening);
  compare_sizes (game, army, &checking);
}

void
measure_unplaced (void)
{
  measure_army ("Unplaced", ARMY_UNPLACED,
                (const Work *[]){ &situation, &order, &end_bound, NULL });
}

void
measure_spread (void)
{
  measure_army ("Spread out", ARMY_SPREAD,
                (const Work *[]){ &situation, &order, &end_bound, NULL });
}

void
measure_crowded (void)
{
  measure_army ("Crowded", ARMY_CROWDED, (const Work *[]){ &situation, &order, &end_bound, NULL });
}

void
measure_ordered (void)
{
  static const Work to_all = { "an order to a whole side", do_and_undo,
                               "order division1 division1 Withdraw for=all" };

  measure_army ("Both sides ordered", ARMY_ORDERED,
                (const Work *[]){ &situation, &to_all, &end_bound, NULL });
}

static void
time_all_views (const char *title, Army army)
{
  g_autoptr (OrderlySession) session = army_open (army, SIZE_USUAL);
  g_autoptr (GPtrArray) players = orderly_forces_list_players (orderly_session_get_game (session));
  Timings times = { 0 };

  for (int round = 0; round < FEWEST_TIMINGS; round++)
    {
      Timing start;

      alternate (&situation, session, round);
      start = timing_now ();
      for (guint i = 0; i < players->len; i++)
        build_view (session, players->pdata[i]);
      timings_add (&times, timing_since (start));
    }
  report_amount (title, timings_get_median (&times).wall, "ms", MOST_FOR_ALL_VIEWS);
}

void
measure_informed (void)
{
  static const Work spot = { "a contact", do_and_undo, "spot division2 by company1",
                             .is_everyday = TRUE };
  static const Work report = { "a report", do_and_undo, "report division1 company1 Well done",
                               .is_everyday = TRUE };
  static const Work view = { "a player’s view", view_as_general };

  measure_army ("Well informed", ARMY_INFORMED,
                (const Work *[]){ &situation, &spot, &report, &end_bound, &view, NULL });
  time_all_views ("Well informed: the views of all 16 players", ARMY_INFORMED);
}

void
measure_book_of_war (void)
{
  static const Work stress = { "a command", alternate, "stress band1 +1", "stress band1 -1", TRUE };
  static const Work draw = { "a draw", do_and_undo, "draw", .is_everyday = TRUE };
  static const Work end_turn = { "End Turn", do_and_undo, "force next" };

  measure_army ("Book of War", ARMY_BOOK_OF_WAR,
                (const Work *[]){ &stress, &draw, &end_turn, NULL });
}

void
measure_cwb (void)
{
  static const Work draw = { "a draw", do_and_undo, "draw", .is_everyday = TRUE };
  static const Work end_phase = { "End Activation", do_and_undo, "force next" };

  measure_army ("Civil War Brigade", ARMY_CWB, (const Work *[]){ &draw, &end_phase, NULL });
}

void
measure_wbts (void)
{
  static const Work roll = { "a roll", do_and_undo, "initiative leader1", .is_everyday = TRUE };
  static const Work end_phase = { "End Movement", do_and_undo, "next" };

  measure_army ("War Between the States", ARMY_WBTS, (const Work *[]){ &roll, &end_phase, NULL });
}

static void
compare_ages (const char *title, const Work *work)
{
  g_autoptr (OrderlySession) usual = army_open (ARMY_UNPLACED, SIZE_USUAL);
  g_autoptr (OrderlySession) old = army_open (ARMY_OLD, SIZE_USUAL);

  compare_games (title, work, usual, old, MOST_AGEING);
}

void
measure_age (void)
{
  compare_ages ("A command, after 20,000", &situation);
  compare_ages ("Opening, after 20,000 commands", &opening);
}
