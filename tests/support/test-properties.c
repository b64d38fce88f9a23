#include "test-properties.h"

#include "orderly-command.h"
#include "orderly-edit.h"
#include "orderly-export.h"
#include "orderly-objective.h"
#include "orderly-printout.h"
#include "orderly-rules.h"
#include "orderly-scenario.h"
#include "orderly-templates.h"
#include "orderly-text.h"
#include "orderly-view-builder.h"
#include "test-forces.h"
#include "test-secrets.h"

#define COMMANDS_TO_AN_EDIT 12
#define COMMANDS_TO_AN_OBJECTIVE 12
#define MOST_GAMES_TO_COVER 12

/* Games would otherwise double in size again and again. */
#define MOST_THINGS_TO_COPY 80

const char *const test_players[2] = { "Ann", "Bob" };

void
test_deal_roles (OrderlyGame *game, GRand *dice)
{
  ORDERLY_FOR_EACH_UNIT (unit, game)
    {
      int player = g_rand_int_range (dice, 0, unit->parent != NULL ? 4 : 2);

      ORDERLY_SET (game, unit, hidden,
                   g_rand_int_range (dice, 0, unit->parent != NULL ? 5 : 9) == 0);
      ORDERLY_SET (game, unit, player, player < 2 ? test_players[player] : NULL);
      ORDERLY_SET (game, unit, briefing, "For the unit");
      if (unit->rank % 3 != 0)
        ORDERLY_SET (game, unit, thing.name, "Namesake");
    }
  orderly_game_reindex (game);
  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    ORDERLY_SET (game, side, briefing, "For the side");
  ORDERLY_SET (game, orderly_game_get_scenario (game), briefing, "For everyone");
  ORDERLY_SET (game, orderly_game_get_scenario (game), description, "The umpire’s own");
}

static guint
roll (const Table *table, guint n_faces)
{
  return (guint)g_rand_int_range (table->dice, 0, (int)n_faces);
}

static char *
pick_thing (const Table *table, OrderlyWant want)
{
  const OrderlyGame *game = orderly_session_get_game (table->session);
  g_autoptr (GPtrArray) things = orderly_names_list (game, want);

  return things->len > 0 ? orderly_names_refer (game, things->pdata[roll (table, things->len)])
                         : g_strdup ("nobody");
}

static char *
make_muster (const Table *table, const char *parent)
{
  g_autoptr (GPtrArray) templates = orderly_templates_list (
      orderly_game_get_rules (orderly_session_get_game (table->session)), NULL);
  const OrderlyTemplate *template =
      templates->len > 0 ? templates->pdata[roll (table, templates->len)] : NULL;

  return g_strdup_printf ("muster %s to %s", template != NULL ? template->id : "nothing", parent);
}

/* Of the game's own forces. */
static char *
make_import (const Table *table, const char *parent)
{
  g_autoptr (GBytes) bytes =
      orderly_export (orderly_session_get_game (table->session), ORDERLY_OUTPUT_SCENARIO);
  g_autofree char *xml = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_autofree char *path = write_scratch ("forces.xml", xml);

  return g_strdup_printf ("import '%s' %s", path, roll (table, 2) == 0 ? parent : "");
}

/* The editing commands are the same under any rules. */
static char *
make_edit (const Table *table)
{
  g_autoptr (GPtrArray) all =
      orderly_names_list (orderly_session_get_game (table->session), ORDERLY_WANT_ANY);
  g_autofree char *thing = pick_thing (table, ORDERLY_WANT_FORCES);
  g_autofree char *other = pick_thing (table, ORDERLY_WANT_FORCES | ORDERLY_WANT_OTHER);
  g_autofree char *parent = pick_thing (table, ORDERLY_WANT_UNIT | ORDERLY_WANT_SIDE);
  g_autofree char *side = pick_thing (table, ORDERLY_WANT_SIDE);
  g_autofree char *to_parent = g_strconcat ("to ", parent, NULL);

  switch (roll (table, all->len > MOST_THINGS_TO_COPY ? 5 : 9))
    {
    case 0:
      return g_strdup_printf ("force transfer %s before %s", thing, other);
    case 1:
      return g_strdup_printf ("force transfer %s to %s", thing, parent);
    case 2:
      return g_strdup_printf ("add side Latecomers %u", g_rand_int (table->dice));
    case 3:
      return g_strdup_printf ("remove %s", side);
    case 4:
      return g_strdup_printf ("set %s name='=\"A\" Sqn <HQ> & 4/7 RDG'", other);
    case 5:
      return make_muster (table, parent);
    case 6:
      return make_import (table, to_parent);
    default:
      return g_strdup_printf ("duplicate %s %s", thing, other);
    }
}

/* The sides' objectives share a few names. */
static char *
make_objective_command (const Table *table, const OrderlyGame *game)
{
  g_autoptr (GPtrArray) sides = orderly_names_list (game, ORDERLY_WANT_SIDE);
  const OrderlySide *side = sides->pdata[roll (table, sides->len)];
  g_autoptr (GPtrArray) objectives = orderly_objectives_list (game, side);
  guint pick = roll (table, objectives->len + 1);
  g_autofree char *word =
      orderly_names_refer (game, pick < objectives->len ? objectives->pdata[pick] : &side->thing);

  if (pick < objectives->len)
    return g_strconcat ("achieve ", word, NULL);
  return g_strdup_printf ("add objective Get to hill %u to %s points=%u", roll (table, 2), word,
                          roll (table, 5));
}

char *
pick_command (const Table *table, const OrderlyGame *game)
{
  return roll (table, COMMANDS_TO_AN_OBJECTIVE) == 0
             ? make_objective_command (table, game)
             : table->games->make_command (table->dice, game);
}

static char *
next_command (const Table *table)
{
  char *command = table->edits_forces && roll (table, COMMANDS_TO_AN_EDIT) == 0
                      ? make_edit (table)
                      : pick_command (table, orderly_session_get_game (table->session));

  if (g_test_verbose ())
    g_test_message ("%s", command);
  return command;
}

/* Only the rules or the words may be at fault, and never the file. */
static gboolean
try_command (const Table *table, const char *command)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (OrderlyOutcome) outcome =
      orderly_session_run (table->session, (const char *[]){ command, NULL }, &error);

  if (g_error_matches (error, ORDERLY_ERROR, ORDERLY_ERROR_REFUSED))
    {
      g_assert_false (g_str_has_prefix (command, "force"));
      if (g_str_has_prefix (command, "transfer ")
          && strstr (error->message, "different sides") != NULL)
        return FALSE;
      g_assert_true (g_str_has_suffix (error->message, ")"));
      if (orderly_game_get_rules (orderly_session_get_game (table->session))->sections == NULL)
        assert_contains (error->message, "(§");
    }
  else if (outcome == NULL)
    g_assert_error (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT);
  return outcome != NULL;
}

gboolean
try_random_command (const Table *table)
{
  g_autofree char *command = next_command (table);

  return try_command (table, command);
}

static void
assert_state (OrderlySession *session, const char *wanted)
{
  g_autofree char *state = dump_session (session);

  assert_same_lines (state, wanted);
}

static void
check_undoing_everything (Table *table)
{
  g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (OrderlySession) reopened = NULL;

  g_ptr_array_add (states, dump_session (table->session));
  for (int i = 0; i < N_COMMANDS; i++)
    if (try_random_command (table))
      g_ptr_array_add (states, dump_session (table->session));
  play (table->session, "finish It's a draw", NULL);
  g_ptr_array_add (states, dump_session (table->session));

  reopened = open_game (orderly_session_get_path (table->session));
  for (guint step = states->len - 1; step > 0; step--)
    {
      play (reopened, "undo", NULL);
      assert_state (reopened, states->pdata[step - 1]);
    }
  refuse (reopened, "undo", ORDERLY_ERROR_INPUT, "nothing to undo");

  for (guint step = 1; step < states->len; step++)
    play (reopened, "redo", NULL);
  assert_state (reopened, states->pdata[states->len - 1]);
  refuse (reopened, "redo", ORDERLY_ERROR_INPUT, "nothing to redo");
}

static void
check_doing_twice (Table *table)
{
  for (int i = 0; i < N_COMMANDS / 2; i++)
    {
      g_autofree char *command = next_command (table);
      g_autofree char *before = dump_session (table->session);
      g_autofree char *after = NULL;

      if (!try_command (table, command))
        continue;
      after = dump_session (table->session);
      play (table->session, "undo", command, NULL);
      assert_state (table->session, after);

      /* One that changes nothing has left the first to be redone. */
      if (!orderly_session_can_redo (table->session))
        play (table->session, "undo", NULL);
      assert_state (table->session, before);
      play (table->session, "redo", NULL);
    }
}

static void
check_looking_changes_nothing (Table *table)
{
  for (int i = 0; i < N_COMMANDS; i++)
    {
      g_autofree char *command = next_command (table);
      g_autofree char *before = dump_session (table->session);
      g_autoptr (OrderlyOutcome) preview =
          orderly_session_preview (table->session, (const char *[]){ command, NULL }, NULL);
      const OrderlySurvey *survey = orderly_session_get_survey (table->session);

      orderly_view_free (
          orderly_view_new (survey, &(OrderlyAudience){ 0 }, ORDERLY_VIEW_SHEETS, NULL));
      assert_state (table->session, before);

      g_assert_cmpint (try_command (table, command), ==, preview != NULL);
      if (preview == NULL)
        assert_state (table->session, before);
    }
}

static void
check_reopening (Table *table)
{
  for (int round = 0; round < 6; round++)
    {
      g_autoptr (OrderlySession) reopened = NULL;
      g_autofree char *state = NULL;
      g_autofree char *status = NULL;
      g_autofree char *reopened_status = NULL;
      g_autofree char *log = NULL;

      for (int i = 0; i < N_COMMANDS / 6; i++)
        if (try_random_command (table) && i % 7 == 6)
          play (table->session, "undo", NULL);
      if (round == 5)
        play (table->session, "set scenario briefing='Dawn, and mist' last-turn=9", "finish", NULL);

      reopened = open_game (orderly_session_get_path (table->session));
      state = dump_session (table->session);
      assert_state (reopened, state);
      status = orderly_session_write_status (table->session, &(OrderlyAudience){ 0 });
      reopened_status = orderly_session_write_status (reopened, &(OrderlyAudience){ 0 });
      assert_same_lines (reopened_status, status);
      log = orderly_session_write_log (reopened, NULL);
      g_assert_nonnull (log);
    }
}

static void
check_edits (Table *table)
{
  table->edits_forces = TRUE;
  check_undoing_everything (table);
}

static gboolean
try_retraction (const Table *table, int step)
{
  g_autofree char *command = g_strdup_printf ("retract %d", step);
  g_autoptr (GError) error = NULL;
  g_autoptr (OrderlyOutcome) outcome =
      orderly_session_run (table->session, (const char *[]){ command, NULL }, &error);

  if (g_test_verbose ())
    g_test_message ("%s: %s", command, error != NULL ? error->message : "done");
  if (error == NULL)
    return TRUE;
  g_assert_error (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT);
  g_assert_true (g_regex_match_simple ("^Step .* step [0-9]+", error->message, 0, 0));
  return FALSE;
}

/* Now and then the latest step is a retraction itself. */
static void
check_retracting_the_latest (Table *table)
{
  table->edits_forces = TRUE;
  for (int i = 0; i < N_COMMANDS / 4; i++)
    {
      g_autofree char *before = dump_session (table->session);
      g_autofree char *after = NULL;

      if (!try_random_command (table))
        continue;
      after = dump_session (table->session);
      g_assert_true (try_retraction (table, orderly_session_count_steps (table->session)));
      assert_state (table->session, before);
      g_assert_true (try_retraction (table, orderly_session_count_steps (table->session)));
      assert_state (table->session, after);
    }
}

/* A retraction can leave gaps among the keys, which nothing else does. */
static void
look_at_everything (OrderlySession *session)
{
  const OrderlySurvey *survey = orderly_session_get_survey (session);
  const OrderlyViewParts parts = (2 * ORDERLY_VIEW_TELL - 1) & ~ORDERLY_VIEW_DEBRIEF;
  const OrderlyPrintRequest debrief = { ORDERLY_PRINT_DEBRIEF,
                                        orderly_paper_get_size (ORDERLY_PAPER_A4) };
  g_autoptr (GPtrArray) sides = orderly_names_list (survey->game, ORDERLY_WANT_SIDE);
  g_autoptr (OrderlyPrintout) printout = NULL;

  orderly_view_free (orderly_view_new (survey, &(OrderlyAudience){ 0 }, parts, NULL));
  ORDERLY_FOR_EACH_IN (OrderlySide, side, sides)
    {
      orderly_view_free (
          orderly_view_new (survey, &(OrderlyAudience){ .side = side }, parts, NULL));
      orderly_view_free (orderly_view_new (
          survey, &(OrderlyAudience){ .side = side, .player = test_players[0] }, parts, NULL));
    }
  printout = orderly_printout_new (session, &debrief, NULL);
  g_assert_nonnull (printout);
}

static void
check_retracting_any (Table *table)
{
  g_autoptr (GError) error = NULL;
  int n_retracted = 0;

  table->edits_forces = TRUE;
  for (int i = 0; i < N_COMMANDS * 2 / 3; i++)
    {
      g_autofree char *before = try_random_command (table) ? dump_session (table->session) : NULL;
      g_autofree char *after = NULL;
      g_autoptr (OrderlySession) reopened = NULL;
      int n_steps = orderly_session_count_steps (table->session);

      if (before == NULL || n_steps < 2)
        continue;
      if (!try_retraction (table, n_steps - 1 - (int)roll (table, MIN (n_steps - 1, 12))))
        {
          assert_state (table->session, before);
          continue;
        }
      n_retracted++;
      after = dump_session (table->session);
      g_free (orderly_session_write_status (table->session, &(OrderlyAudience){ 0 }));
      reopened = open_game (orderly_session_get_path (table->session));
      assert_state (reopened, after);
      play (table->session, "undo", NULL);
      assert_state (table->session, before);
      play (table->session, "redo", NULL);
    }
  g_assert_cmpint (n_retracted, >, 0);
  look_at_everything (table->session);
  orderly_session_check (table->session, &error);
  g_assert_no_error (error);
}

static void
check_exporting (Table *table)
{
  table->edits_forces = TRUE;
  for (int i = 1; i <= N_COMMANDS; i++)
    if (try_random_command (table) && i % 20 == 0)
      assert_export_is_faithful (orderly_session_get_game (table->session));
  assert_export_is_faithful (orderly_session_get_game (table->session));
}

typedef struct
{
  const RandomGames *games;
  Property check;
  guint32 first_seed;
} Trial;

static void
test_property (const void *data)
{
  const Trial *trial = data;
  const char *wanted = g_getenv ("ORDERLY_GAMES");
  guint64 n_games = wanted != NULL ? g_ascii_strtoull (wanted, NULL, 10) : trial->games->n_games;

  for (guint32 seed = trial->first_seed; seed < trial->first_seed + n_games; seed++)
    {
      g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
      g_autoptr (OrderlySession) session = trial->games->start (dice);

      g_test_message ("Seed %u", seed);
      trial->check (&(Table){ trial->games, dice, session });
    }
}

void
add_property (const RandomGames *games, const char *name, Property check)
{
  Trial trial = { games, check, g_str_hash (name) % 1000 * 1000 };
  g_autofree char *path = g_strconcat ("/random-games/", name, NULL);

  g_test_add_data_func_full (path, g_memdup2 (&trial, sizeof trial), test_property, g_free);
}

/* Plays a game of its own, since a long one may be left with no forces to command. */
static void
strike_off_played (const RandomGames *games, GRand *dice, GPtrArray *unplayed)
{
  g_autoptr (OrderlySession) session = games->start (dice);
  const OrderlyRules *rules = orderly_game_get_rules (orderly_session_get_game (session));
  const Table table = { games, dice, session };

  for (int i = 0; i < 4 * N_COMMANDS && unplayed->len > 0; i++)
    {
      g_autofree char *command = next_command (&table);
      g_auto (GStrv) words = g_strsplit (command, " ", 3);

      if (!try_command (&table, command))
        continue;
      g_ptr_array_remove (unplayed, (void *)orderly_command_find_verb (rules, words[0]));
      if (g_str_equal (words[0], "force"))
        g_ptr_array_remove (unplayed, (void *)orderly_command_find_verb (rules, words[1]));
    }
}

/* So that a new command cannot be left out of these tests. */
static void
test_every_command_is_played (const void *data)
{
  /* The properties in this file bring these in by themselves. */
  static const char *const played_here[] = { "undo",   "redo",   "duplicate", "muster",
                                             "import", "finish", "retract" };
  const RandomGames *games = data;
  g_autoptr (GRand) dice = g_rand_new_with_seed (0);
  g_autoptr (OrderlySession) session = games->start (dice);
  const OrderlyRules *rules = orderly_game_get_rules (orderly_session_get_game (session));
  g_autoptr (GPtrArray) unplayed = orderly_command_list_verbs (rules);

  for (gsize i = 0; i < G_N_ELEMENTS (played_here); i++)
    g_ptr_array_remove (unplayed, (void *)orderly_command_find_verb (rules, played_here[i]));
  for (int i = 0; i < MOST_GAMES_TO_COVER && unplayed->len > 0; i++)
    strike_off_played (games, dice, unplayed);
  if (unplayed->len > 0)
    g_test_fail_printf ("“%s” never succeeded", ((const OrderlyVerb *)unplayed->pdata[0])->name);
}

void
add_common_properties (const RandomGames *games)
{
  static RandomGames one_game;

  one_game = (RandomGames){ games->start, games->make_command, 1 };
  add_property (&one_game, "seats-keep-secrets", check_seats_keep_secrets);
  g_test_add_data_func ("/random-games/every-command-is-played", games,
                        test_every_command_is_played);
  add_property (games, "undoing-everything-gives-the-first-state", check_undoing_everything);
  add_property (games, "do-undo-do-undo", check_doing_twice);
  add_property (games, "previews-and-refusals-change-nothing", check_looking_changes_nothing);
  add_property (games, "reopened-equals-open", check_reopening);
  add_property (games, "edits-of-the-forces-can-be-undone", check_edits);
  add_property (games, "retracting-the-latest-step-undoes-it", check_retracting_the_latest);
  add_property (games, "any-retraction-leaves-a-sound-game", check_retracting_any);
  add_property (games, "exported-equals-read-again", check_exporting);
}
