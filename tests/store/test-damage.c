/* Every column of every table of a played game is given a wrong value. The game must then be
 * refused with a cause, or work. It is in format 1, where no digest gives the change away first.
 * ORDERLY_MUTATIONS says how many values to try in each column; if
 * it is set, each is tried in a process of its own, so that one run lists every crash, and is also
 * printed. */

#include "disk.h"
#include "orderly-printout.h"
#include "orderly-scenario.h"
#include "orderly-view-builder.h"
#include "outside.h"
#include "script.h"
#include "test-cli.h"

#include <sys/wait.h>
#include <unistd.h>

#define PATIENCE_S 20
#define REFUSED 2 /* as an exit status */

typedef struct
{
  const OrderlyRules *rules;
  GRand *dice;
  GBytes *sound;
  char *path;
  int n_tried;
  int n_opened;
} Trial;

static gboolean
is_thorough (void)
{
  return g_getenv ("ORDERLY_MUTATIONS") != NULL;
}

static void
assert_has_cause (const GError *error)
{
  g_assert_true (error->domain == ORDERLY_ERROR);
  g_assert_true (g_utf8_validate (error->message, -1, NULL));
  assert_lacks (error->message, "(null)");
}

static void
look_at (OrderlySession *session)
{
  const OrderlyGame *game = orderly_session_get_game (session);

  g_free (orderly_clock_describe (game));
  g_free (orderly_session_write_status (session, &(OrderlyAudience){ 0 }));
  orderly_view_free (orderly_view_new (orderly_session_get_survey (session),
                                       &(OrderlyAudience){ 0 }, ORDERLY_VIEW_SHEETS, NULL));
}

static void
read_log (OrderlySession *session)
{
  const OrderlyGame *game = orderly_session_get_game (session);
  g_autoptr (GPtrArray) steps = orderly_session_read_log (session, NULL);

  for (guint i = 0; steps != NULL && i < steps->len; i++)
    {
      const OrderlyStep *step = steps->pdata[i];

      for (guint j = 0; j < step->events->len; j++)
        g_free (orderly_event_describe (game, step->events->pdata[j]));
    }
}

/* The debrief is the paper that is made from the journal. */
static void
print_debrief (OrderlySession *session)
{
  const OrderlyPrintRequest request = { ORDERLY_PRINT_DEBRIEF,
                                        orderly_paper_get_size (ORDERLY_PAPER_A4) };
  g_autoptr (GError) error = NULL;
  g_autoptr (OrderlyPrintout) printout = orderly_printout_new (session, &request, &error);

  if (printout == NULL)
    assert_has_cause (error);
}

static void
try_command (OrderlySession *session, const char *command)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (OrderlyOutcome) outcome = orderly_session_run (session, WORDS (command), &error);

  if (outcome == NULL)
    assert_has_cause (error);
}

/* Returns whether it opened. */
static gboolean
use_game (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (OrderlySession) game = orderly_session_open (path, &error);
  g_autoptr (GPtrArray) moments = NULL;

  if (game == NULL)
    {
      assert_has_cause (error);
      return FALSE;
    }

  look_at (game);
  read_log (game);
  if (is_thorough ())
    print_debrief (game);
  orderly_session_check (game, NULL);
  moments = orderly_session_list_moments (game, NULL);
  if (orderly_session_look_back (game, 0, NULL))
    look_at (game);
  orderly_session_return_to_present (game, NULL);
  try_command (game, "undo");
  try_command (game, "redo");
  try_command (game, "force next");

  /* Whatever the commands did, they left a game that opens. */
  assert_agrees_with_file (game);
  return TRUE;
}

static gboolean
use_game_apart (const char *path, const char *mutation)
{
  int status = 0;
  pid_t child = fork ();

  g_assert_no_errno (child);
  if (child == 0)
    {
      alarm (PATIENCE_S);
      _exit (use_game (path) ? 0 : REFUSED);
    }
  g_assert_no_errno (waitpid (child, &status, 0));
  if (status == 0 || (WIFEXITED (status) && WEXITSTATUS (status) == REFUSED))
    return status == 0;
  g_test_message ("It ended with status %d after: %s", status, mutation);
  g_test_fail ();
  return FALSE;
}

static gboolean
try_mutation (Trial *trial, const char *mutation)
{
  overwrite (trial->path, trial->sound);
  if (!try_sql (trial->path, mutation))
    return FALSE;

  trial->n_tried++;
  if (g_test_verbose ())
    g_test_message ("%s", mutation);
  if (is_thorough ())
    trial->n_opened += use_game_apart (trial->path, mutation);
  else
    trial->n_opened += use_game (trial->path);
  return TRUE;
}

static GStrv
query_lines (const Trial *trial, const char *query)
{
  g_autofree char *text = NULL;

  overwrite (trial->path, trial->sound);
  text = run_sql (trial->path, query);
  return g_strsplit (g_strchomp (text), "\n", -1);
}

/* Words that the column is allowed are the likeliest to get past the store. */
static void
add_choices (GPtrArray *values, const OrderlyRules *rules, const char *table, const char *column)
{
  g_autofree char *name = g_strdelimit (g_strdup (column), "_", '-');

  for (const OrderlyTable *const *each = rules->tables; *each != NULL; each++)
    {
      const OrderlyField *field =
          g_str_equal ((*each)->name, table) ? orderly_table_find_field (*each, name) : NULL;

      for (const OrderlyChoice *choice = field != NULL ? field->choices : NULL;
           choice != NULL && choice->id != NULL; choice++)
        g_ptr_array_add (values, g_strdup_printf ("'%s'", choice->id));
    }
}

/* As SQL, in no order. */
static GPtrArray *
list_values (const Trial *trial, const char *table, const char *column)
{
  static const char *const numbers[] = { "0",    "-1",      "1",         "2",          "5",
                                         "1000", "9999999", "100000000", "4294967297", NULL };
  static const char *const others[] = { "''",     "'x'", "CAST (x'ff' AS TEXT)", "x'00'", "1e308",
                                        "1e-300", NULL };
  g_autofree char *query = g_strdup_printf (
      "SELECT type FROM pragma_table_info ('%1$s') WHERE name = '%2$s';"
      "SELECT DISTINCT quote (\"%2$s\") FROM \"%1$s\" WHERE length (\"%2$s\") < 30 LIMIT 8",
      table, column);
  g_auto (GStrv) lines = query_lines (trial, query);
  GPtrArray *values = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (values, g_strdup ("NULL"));
  for (int i = 1; lines[i] != NULL; i++)
    g_ptr_array_add (values, g_strdup (lines[i]));
  for (int i = 0; !g_str_equal (lines[0], "TEXT") && numbers[i] != NULL; i++)
    g_ptr_array_add (values, g_strdup (numbers[i]));
  for (int i = 0; !g_str_equal (lines[0], "INTEGER") && others[i] != NULL; i++)
    g_ptr_array_add (values, g_strdup (others[i]));
  add_choices (values, trial->rules, table, column);
  return values;
}

/* A condition that picks one row, or for a table of the state, sometimes all of them. */
static char *
pick_rows (const Trial *trial, const char *table, char *const *columns)
{
  g_autofree char *key =
      g_str_has_prefix (table, "step_") ? g_strdup ("step, number") : g_strdup (columns[0]);

  if (!g_str_has_prefix (table, "step") && g_rand_boolean (trial->dice))
    return g_strdup ("1");
  return g_strdup_printf ("(%1$s) = (SELECT %1$s FROM \"%2$s\" LIMIT 1 OFFSET %3$d %% (SELECT "
                          "count (*) FROM \"%2$s\"))",
                          key, table, g_rand_int_range (trial->dice, 0, 1000));
}

static void
mutate_column (Trial *trial, const char *table, char *const *columns, const char *column)
{
  g_autoptr (GPtrArray) values = list_values (trial, table, column);
  int n_left = get_count_from_environment ("ORDERLY_MUTATIONS", 1);

  while (n_left > 0 && values->len > 0)
    {
      g_autofree char *value =
          g_ptr_array_steal_index (values, g_rand_int_range (trial->dice, 0, (int)values->len));
      g_autofree char *rows = pick_rows (trial, table, columns);
      g_autofree char *mutation = g_strdup_printf (
          "UPDATE \"%1$s\" SET \"%2$s\" = %3$s WHERE \"%2$s\" IS NOT %3$s AND %4$s", table, column,
          value, rows);

      n_left -= try_mutation (trial, mutation);
    }
}

static void
mutate_table (Trial *trial, const char *table)
{
  g_autofree char *query = g_strdup_printf ("SELECT name FROM pragma_table_info ('%s')", table);
  g_auto (GStrv) columns = query_lines (trial, query);

  for (int i = 0; columns[i] != NULL; i++)
    mutate_column (trial, table, columns, columns[i]);
  for (int i = 0; i < MIN (5, get_count_from_environment ("ORDERLY_MUTATIONS", 1)); i++)
    {
      g_autofree char *rows = pick_rows (trial, table, columns);
      g_autofree char *mutation = g_strdup_printf ("DELETE FROM \"%s\" WHERE %s", table, rows);

      try_mutation (trial, mutation);
    }
}

static GBytes *
read_as_format_1 (const char *path)
{
  make_format_1 (path);
  return read_bytes (path);
}

static void
test_no_value_makes_a_crash (const OrderlyRules *rules)
{
  g_autofree char *played = play_script (rules);
  g_autoptr (GBytes) sound = read_as_format_1 (played);
  g_autofree char *path = scratch_path ("mutant.orderly");
  g_autoptr (GRand) dice =
      g_rand_new_with_seed (get_count_from_environment ("ORDERLY_MUTATIONS", 1));
  Trial trial = { rules, dice, sound, path };
  g_auto (GStrv) tables =
      query_lines (&trial, "SELECT name FROM sqlite_schema WHERE type = 'table'");

  g_assert_true (use_game (played));
  for (int i = 0; tables[i] != NULL; i++)
    mutate_table (&trial, tables[i]);
  g_test_message ("%d mutations were tried, and %d opened", trial.n_tried, trial.n_opened);
  g_assert_cmpint (trial.n_opened, >, 10);
  g_assert_cmpint (trial.n_tried - trial.n_opened, >, 10);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  install_disk ();
  add_test_for_each_rules ("/damage/no-value-makes-a-crash", test_no_value_makes_a_crash);
  return g_test_run ();
}
