/* Games of Mission Command to measure. Each side is a division, of one brigade or of ten. */

#include "bench.h"

#include "orderly-files.h"

#define N_SIDES 2
#define N_BATTALIONS 5
#define N_COMPANIES 4
#define BRIGADE_ELEMENTS 250

#define OLD_BOUNDS 100
#define COMMANDS_IN_A_BOUND 200
#define ORDERS_IN_A_BOUND 2

/* On each side. */
static int
count_brigades (Army army)
{
  return army == ARMY_LARGE ? 10 : 1;
}

int
army_count_elements (Army army)
{
  return N_SIDES * count_brigades (army) * BRIGADE_ELEMENTS;
}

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

/* Opens the unit's tag. Its commander is the first of its @n_elements. */
static void
begin_unit (GString *xml, const char *echelon, int number, gboolean has_radio, int n_elements)
{
  g_string_append_printf (xml,
                          "<unit id='%s%d' name='No. %d %s' echelon='%s' gap='900m'>"
                          "<element name='HQ %s %d' type='command' radio='%s'/>",
                          echelon, number, number, echelon, echelon, echelon, number,
                          has_radio ? "long" : "none");
  for (int i = 1; i < n_elements; i++)
    g_string_append_printf (xml, "<element name='Section %d of %s %d' type='%s'/>", i, echelon,
                            number, i % 4 == 0 ? "light-support" : "integrated");
}

/* The last company of each battalion is reached by courier. */
static void
add_brigade (GString *xml, int brigade, int n_staff)
{
  begin_unit (xml, "brigade", brigade + 1, TRUE, n_staff);
  for (int battalion = brigade * N_BATTALIONS; battalion < (brigade + 1) * N_BATTALIONS;
       battalion++)
    {
      begin_unit (xml, "battalion", battalion + 1, TRUE, 1);
      for (int i = 1; i <= N_COMPANIES; i++)
        {
          begin_unit (xml, "company", battalion * N_COMPANIES + i, i < N_COMPANIES, 12);
          g_string_append (xml, "</unit>");
        }
      g_string_append (xml, "</unit>");
    }
  g_string_append (xml, "</unit>");
}

static GBytes *
write_scenario (int n_brigades)
{
  GString *xml = g_string_new ("<scenario version='1' rules='mission-command' title='Benchmark'>");

  for (int side = 0; side < N_SIDES; side++)
    {
      g_string_append_printf (xml, "<side id='side%d' name='Side %d'>", side + 1, side + 1);
      begin_unit (xml, "division", side + 1, TRUE, 1);
      /* The first brigade gives up an element for the division's, to keep the total round. */
      for (int i = 0; i < n_brigades; i++)
        add_brigade (xml, side * n_brigades + i, i == 0 ? 4 : 5);
      g_string_append (xml, "</unit></side>");
    }
  g_string_append (xml, "</scenario>");
  return g_string_free_to_bytes (xml);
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

static char *
create_game (Army army)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) xml = write_scenario (count_brigades (army));
  g_autoptr (OrderlyGame) scenario = orderly_files_parse_scenario (xml, "bench.xml", &error);
  g_autoptr (OrderlySession) session = NULL;
  char *path = choose_scratch_path ();

  check (error);
  orderly_files_create_game (scenario, path, &error);
  check (error);
  session = open_game (path);
  if (army == ARMY_OLD)
    play_a_long_day (session);
  send_messages (session, count_brigades (army));
  orderly_session_finish (session, &error);
  check (error);
  return path;
}

/* A copy of its own, so that no row depends on those before it. */
OrderlySession *
army_open (Army army)
{
  static char *originals[N_ARMIES];
  g_autofree char *path = choose_scratch_path ();
  g_autoptr (OrderlySession) original = NULL;
  g_autoptr (GError) error = NULL;

  if (originals[army] == NULL)
    originals[army] = create_game (army);
  original = open_game (originals[army]);
  orderly_session_save_copy (original, path, &error);
  check (error);
  return open_game (path);
}
