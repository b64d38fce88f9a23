/* The games that are measured, played up to the moment at which they are. */

#include "bench.h"

#include "orderly-files.h"

#define OLD_BOUNDS 100
#define COMMANDS_IN_A_BOUND 200
#define ORDERS_IN_A_BOUND 2
#define REPORTING_TURNS 10
#define TURNS_TO_DELIVER 6

OrderlySession *
open_game (const char *path)
{
  g_autoptr (GError) error = NULL;
  OrderlySession *session = orderly_session_open (path, &error);

  check (error);
  return session;
}

void
play (OrderlySession *session, const char *format, ...)
{
  g_autofree char *command = NULL;
  g_autoptr (GError) error = NULL;
  OrderlyOutcome *outcome = NULL;
  va_list arguments;

  va_start (arguments, format);
  command = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  outcome = orderly_session_run (session, (const char *[]){ command, NULL }, &error);
  check (error);
  orderly_outcome_free (outcome);
}

/* An order from the top to every company, and a report to the top from every battalion. */
static void
send_messages (OrderlySession *session, int n_brigades)
{
  for (int battalion = 0; battalion < N_SIDES * n_brigades * N_BATTALIONS; battalion++)
    {
      int division = battalion / (n_brigades * N_BATTALIONS) + 1;

      for (int i = 1; i <= N_COMPANIES; i++)
        play (session, "order division%d company%d Take the ridge", division,
              battalion * N_COMPANIES + i);
      play (session, "report battalion%d division%d Enemy in sight", battalion + 1, division);
    }
}

static void
play_a_long_day (OrderlySession *session)
{
  for (int bound = 0; bound < OLD_BOUNDS; bound++)
    {
      int first = bound % N_SIDES * N_BATTALIONS * N_COMPANIES + 1;

      for (int i = 0; i < ORDERS_IN_A_BOUND; i++)
        play (session, "order division%d company%d Advance", bound % N_SIDES + 1,
              first + (bound + i) % (N_BATTALIONS * N_COMPANIES));
      for (int i = ORDERS_IN_A_BOUND; i < COMMANDS_IN_A_BOUND - 1; i++)
        play (session, "%s company%d", i % 2 == 0 ? "hot" : "cold", first + i / 2 % N_COMPANIES);
      play (session, "next");
    }
}

/* Eight on each side, of whom the general hears the most, and has one group at any size. */
static void
deal_players (OrderlySession *session, int n_brigades)
{
  for (int side = 0; side < N_SIDES; side++)
    {
      int first = side * n_brigades * N_BATTALIONS;

      play (session, "set division%d player=General%d", side + 1, side + 1);
      for (int i = 1; i <= n_brigades; i++)
        play (session, "set brigade%d player=Brigadier%d", side * n_brigades + i, side + 1);
      play (session, "set company%d player=Major%d", first * N_COMPANIES + 1, side + 1);
      for (int i = 1; i <= N_BATTALIONS; i++)
        play (session, "set battalion%d player=Colonel%d", first + i, first + i);
    }
}

/* In each battalion two companies spot something, one of them reports to it, and it reports to the
 * top. */
static void
spot_and_report (OrderlySession *session, int n_brigades, int turn)
{
  int n_battalions = N_SIDES * n_brigades * N_BATTALIONS;

  for (int battalion = 0; battalion < n_battalions; battalion++)
    {
      int own = battalion * N_COMPANIES + 1;
      int enemy = (n_battalions - 1 - battalion) * N_COMPANIES + 1;

      play (session, "spot company%d by company%d", enemy + turn % N_COMPANIES, own);
      play (session, "spot company%d by company%d as Dust in square %d", enemy, own + 1, turn);
      play (session, "report company%d battalion%d Enemy in sight", own + turn % 2, battalion + 1);
      play (session, "report battalion%d division%d Holding", battalion + 1,
            battalion / (n_brigades * N_BATTALIONS) + 1);
    }
}

static void
inform (OrderlySession *session, int n_brigades)
{
  deal_players (session, n_brigades);
  for (int turn = 0; turn < REPORTING_TURNS + TURNS_TO_DELIVER; turn++)
    {
      if (turn < REPORTING_TURNS)
        spot_and_report (session, n_brigades, turn);
      for (int side = 0; side < N_SIDES; side++)
        play (session, "next");
    }
  if (orderly_session_get_survey (session)->traffic->len > 0)
    g_error ("Some of the reports have not been delivered");
}

/* Up to the activation phase, with two orders under way to each corps. */
static void
begin_cwb (OrderlySession *session, Size size)
{
  int n_corps = N_CORPS * (int)size;

  for (int i = 0; i < 2 * N_SIDES * n_corps; i++)
    play (session, "order army%d corps%d Advance acceptance=0 travel=3", i / 2 / n_corps + 1,
          i / 2 + 1);
  play (session, "next");
}

/* Up to the movement phase, with a fifth of the side's corps activated. */
static void
begin_wbts (OrderlySession *session, Size size)
{
  play (session, "next");
  play (session, "chit 0");
  for (int i = 1; i <= 5 * (int)size; i++)
    play (session, "initiative leader%d roll=1", i + 1);
}

static void
begin (OrderlySession *session, Army army, Size size)
{
  if (army == ARMY_OLD)
    play_a_long_day (session);
  if (army == ARMY_SEATED)
    deal_players (session, (int)size);
  if (army == ARMY_INFORMED)
    inform (session, (int)size);

  if (army == ARMY_ORDERED)
    for (int i = 1; i <= N_SIDES; i++)
      play (session, "order division%d division%d Advance for=all", i, i);
  else if (army == ARMY_BOOK_OF_WAR)
    for (int i = 1; i <= USUAL_ELEMENTS / 5 * (int)size; i++)
      play (session, "stress band%d +1", 5 * i);
  else if (army == ARMY_CWB)
    begin_cwb (session, size);
  else if (army == ARMY_WBTS)
    begin_wbts (session, size);
  else
    send_messages (session, (int)size);
}

static char *
create_game (Army army, Size size)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) xml = write_scenario (army, size);
  g_autoptr (OrderlyGame) scenario = orderly_files_parse_scenario (xml, "bench.xml", &error);
  g_autoptr (OrderlySession) session = NULL;
  char *path = choose_scratch_path ();

  check (error);
  orderly_files_create_game (scenario, path, &error);
  check (error);
  session = open_game (path);
  begin (session, army, size);
  orderly_session_finish (session, &error);
  check (error);
  return path;
}

/* A copy of its own, so that no row depends on those before it. */
OrderlySession *
army_open (Army army, Size size)
{
  static char *originals[N_ARMIES][2];
  char **original_path = &originals[army][size == SIZE_LARGE];
  g_autofree char *path = choose_scratch_path ();
  g_autoptr (OrderlySession) original = NULL;
  g_autoptr (GError) error = NULL;

  if (*original_path == NULL)
    *original_path = create_game (army, size);
  original = open_game (*original_path);
  orderly_session_save_copy (original, path, &error);
  check (error);
  return open_game (path);
}
