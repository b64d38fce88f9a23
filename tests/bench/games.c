/* The rows that need no window. Work and baseline take turns, so that both meet the same noise. */

#include "bench.h"

#include <sqlite3.h>

typedef Timing (*Work) (OrderlySession *session, int round);

static Timing
time_command (OrderlySession *session, const char *command)
{
  Timing start = timing_now ();

  play (session, "%s", command);
  orderly_session_get_survey (session);
  return timing_since (start);
}

static Timing
time_and_undo (OrderlySession *session, const char *command)
{
  Timing timing = time_command (session, command);

  play (session, "undo");
  return timing;
}

static Timing
change_situation (OrderlySession *session, int round)
{
  return time_command (session, round % 2 == 0 ? "hot company1" : "cold company1");
}

static Timing
send_order (OrderlySession *session, int round)
{
  return time_and_undo (session, "order battalion1 company2 Dig in");
}

static Timing
end_bound (OrderlySession *session, int round)
{
  return time_and_undo (session, "next");
}

static Timing
write_status (OrderlySession *session, int round)
{
  Timing start = timing_now ();

  /* This drops the survey, so that the forecasts are made again. */
  orderly_session_reword (session);
  g_free (orderly_session_write_status (session, &(OrderlyAudience){ 0 }));
  return timing_since (start);
}

static Timing
open_again (OrderlySession *session, int round)
{
  Timing start = timing_now ();
  g_autoptr (OrderlySession) again = open_game (orderly_session_get_path (session));

  orderly_session_get_survey (again);
  return timing_since (start);
}

static void
execute (sqlite3 *db, const char *script)
{
  if (sqlite3_exec (db, script, NULL, NULL, NULL) != SQLITE_OK)
    g_error ("%s", sqlite3_errmsg (db));
}

static void
compare_with_commit (const char *title, Work work)
{
  g_autoptr (OrderlySession) session = army_open (ARMY_USUAL);
  g_autofree char *path = choose_scratch_path ();
  Timings times = { 0 };
  Timings baseline = { 0 };
  sqlite3 *db = NULL;

  sqlite3_open (path, &db);
  execute (db, "PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; CREATE TABLE t (n)");
  for (int round = 0; round < MOST_TIMINGS; round++)
    {
      Timing start = timing_now ();

      execute (db, "INSERT INTO t VALUES (1)");
      timings_add (&baseline, timing_since (start));
      timings_add (&times, work (session, round));
    }
  sqlite3_close (db);
  report_times (title, &times, &baseline, 3);
}

static void
compare_with_usual (const char *title, Work work, Army army, double target)
{
  g_autoptr (OrderlySession) usual = army_open (ARMY_USUAL);
  g_autoptr (OrderlySession) other = army_open (army);
  Timings times = { 0 };
  Timings baseline = { 0 };

  for (int round = 0; round < MOST_TIMINGS; round++)
    {
      timings_add (&baseline, work (usual, round));
      timings_add (&times, work (other, round));
    }
  report_times (title, &times, &baseline, target);
}

void
measure_command (void)
{
  compare_with_commit ("A command", change_situation);
  compare_with_commit ("An order", send_order);
}

void
measure_scale (void)
{
  compare_with_usual ("A command, ten times the size", change_situation, ARMY_LARGE, 12);
  compare_with_usual ("An order, ten times the size", send_order, ARMY_LARGE, 12);
  compare_with_usual ("End Bound, ten times the size", end_bound, ARMY_LARGE, 12);
  compare_with_usual ("`status`, ten times the size", write_status, ARMY_LARGE, 12);
  compare_with_usual ("Opening, ten times the size", open_again, ARMY_LARGE, 12);
}

void
measure_age (void)
{
  compare_with_usual ("A command, after 20,000", change_situation, ARMY_OLD, 1.25);
  compare_with_usual ("Opening, after 20,000 commands", open_again, ARMY_OLD, 1.25);
}
