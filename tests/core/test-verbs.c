/* What follows from a verb's row: building, writing back, who may give it, and what is at fault. */

#include "orderly-call.h"
#include "orderly-completion.h"
#include "orderly-scenario.h"
#include "test-game.h"

#define N_TRIALS 60

static const char *const scenarios[] = { "division", "guns-and-wagons", "undead-and-knights",
                                         "river-line" };

typedef struct
{
  OrderlyGiverRole role;
  const char *side;
  const char *name;
} Seat;

static OrderlyGame *
get_game (OrderlySession *session)
{
  return (OrderlyGame *)orderly_session_get_game (session);
}

/* The arguments are names and values in turn. */
static OrderlyCommand *
build (OrderlySession *session, const char *verb, const char *const *arguments)
{
  OrderlyCommand *command = orderly_command_new (get_game (session), verb, NULL);

  for (; *arguments != NULL; arguments += 2)
    g_assert_true (orderly_command_add (command, arguments[0], arguments[1], NULL));
  return command;
}

/* Leaves the game as it was. The caller frees the error, which is NULL for a success. */
static GError *
try_command (OrderlySession *session, const OrderlyCommand *command)
{
  OrderlyMark start = orderly_game_get_mark (get_game (session));
  GError *error = NULL;
  gboolean is_done = orderly_command_decide (get_game (session), command, NULL, &error);

  g_assert_cmpint (is_done, ==, error == NULL);
  orderly_game_roll_back (get_game (session), start);
  return error;
}

static GError *
try_line (OrderlySession *session, const Seat *seat, const char *line)
{
  GError *error = NULL;
  g_autoptr (OrderlyCommand) command = orderly_command_parse (get_game (session), line, &error);

  if (command == NULL)
    return error;
  orderly_command_set_giver (command, seat->role, seat->side, seat->name);
  return try_command (session, command);
}

static void
allow (OrderlySession *session, const Seat *seat, const char *line)
{
  g_autoptr (GError) error = try_line (session, seat, line);

  if (error != NULL)
    g_test_fail_printf ("“%s” failed: %s", line, error->message);
}

static void
forbid (OrderlySession *session, const Seat *seat, const char *line)
{
  g_autoptr (GError) error = try_line (session, seat, line);

  if (!g_error_matches (error, ORDERLY_ERROR, ORDERLY_ERROR_FORBIDDEN))
    g_test_fail_printf ("“%s” was not forbidden", line);
}

static const char *
pick_text (const OrderlyParameter *parameter)
{
  static const char *const awkward[] = {
    "a",
    "to",
    "TO",
    "for",
    "before",
    "seen-by",
    "with",
    "off",
    "alone",
    "simple",
    "double",
    "turn=3",
    "x=1",
    "cost=2 more",
    "roll=3",
    "where-able",
    "",
    "a b",
    "it's",
    "'em",
    "\"\"",
    "#1",
    "“Q”",
    "a\\b $c",
    "two\nlines",
    "scenario",
    "to scenario",
    "=",
    "broken_friends=1",
    "x=‘y’",
  };
  static const char *const attributes[] = { "id=x", "player=Left flank", "order=it's \"x\"", "x=" };
  int n_choices = 0;

  if (parameter->type == ORDERLY_PARAMETER_FLAG)
    return "yes";
  if (parameter->type == ORDERLY_PARAMETER_ATTRIBUTE)
    return attributes[g_test_rand_int_range (0, G_N_ELEMENTS (attributes))];
  if (!(parameter->flags & ORDERLY_PARAMETER_SELECTS))
    return awkward[g_test_rand_int_range (0, G_N_ELEMENTS (awkward))];
  if (parameter->type == ORDERLY_PARAMETER_MESSAGE)
    return g_test_rand_bit () ? "1" : "2";
  if (parameter->choices == NULL)
    return g_test_rand_bit () ? "unit" : "side";

  while (parameter->choices[n_choices].id != NULL)
    n_choices++;
  return parameter->choices[g_test_rand_int_range (0, n_choices)].id;
}

/* One with all that its verb needs, in words that are chosen to be misread; or NULL. */
static OrderlyCommand *
make_awkward_command (const OrderlyGame *game, const OrderlyVerb *verb)
{
  g_autoptr (OrderlyCommand) command = orderly_command_new (game, verb->name, NULL);
  int cases = 0;

  command->is_forced = g_test_rand_bit () || g_str_equal (verb->name, "force");
  ORDERLY_FOR_EACH_PARAMETER (parameter, verb)
    {
      int most = parameter->flags & ORDERLY_PARAMETER_MANY ? 3 : 1;
      int n_values = g_test_rand_int_range (orderly_parameter_is_required (parameter), most + 1);

      for (int i = 0; i < n_values && orderly_parameter_applies (parameter, cases); i++)
        {
          const char *text = pick_text (parameter);

          orderly_command_put (command, parameter->name, text);
          if (!(parameter->flags & ORDERLY_PARAMETER_SELECTS))
            continue;
          if (orderly_call_select (game, parameter, text, NULL) == 0)
            return NULL;
          cases |= orderly_call_select (game, parameter, text, NULL);
        }
    }
  return g_steal_pointer (&command);
}

static char *
dump_command (const OrderlyCommand *command)
{
  GString *dump = g_string_new (NULL);

  g_string_printf (dump, "%s %d", command->verb->name, command->is_forced);
  for (int i = 0; i < ORDERLY_MOST_PARAMETERS; i++)
    for (guint n = 0; command->values[i] != NULL && n < command->values[i]->len; n++)
      g_string_append_printf (dump, " %s<%s>", command->verb->parameters[i].name,
                              (const char *)command->values[i]->pdata[n]);
  return g_string_free (dump, FALSE);
}

static void
assert_survives_writing (const OrderlyGame *game, const OrderlyCommand *command)
{
  g_autofree char *line = orderly_command_format (command);
  g_autoptr (GError) error = NULL;
  g_autoptr (OrderlyCommand) parsed = orderly_command_parse (game, line, &error);
  g_autofree char *before = dump_command (command);
  g_autofree char *after = parsed != NULL ? dump_command (parsed) : g_strdup (error->message);

  if (!g_str_equal (before, after))
    g_error ("%s was written as “%s”, and read as %s", before, line, after);
}

static void
test_written_back_it_is_the_same (const void *scenario)
{
  g_autoptr (OrderlySession) session = start_game (scenario);
  const OrderlyGame *game = get_game (session);
  g_autoptr (GPtrArray) verbs = orderly_command_list_verbs (orderly_game_get_rules (game));

  if (g_str_equal (scenario, "division"))
    play (session, "order bn1 a Go", "report a bn1 Gone", NULL);
  for (guint i = 0; i < verbs->len; i++)
    {
      int n_made = 0;

      while (n_made < N_TRIALS)
        {
          g_autoptr (OrderlyCommand) command = make_awkward_command (game, verbs->pdata[i]);

          if (command != NULL)
            assert_survives_writing (game, command);
          n_made += command != NULL;
        }
    }
}

static void
test_rows_are_sound (const void *scenario)
{
  g_autoptr (OrderlySession) session = start_game (scenario);
  g_autoptr (GPtrArray) verbs =
      orderly_command_list_verbs (orderly_game_get_rules (get_game (session)));

  for (guint i = 0; i < verbs->len; i++)
    {
      const OrderlyVerb *verb = verbs->pdata[i];
      gboolean has_owner = verb->check_giver != NULL;

      ORDERLY_FOR_EACH_PARAMETER (parameter, verb)
        {
          g_assert_cmpint (parameter - verb->parameters, <, ORDERLY_MOST_PARAMETERS);
          g_assert_true (orderly_verb_find_parameter (verb, parameter->name) == parameter);
          has_owner |= (parameter->flags & ORDERLY_PARAMETER_OWN) != 0;
        }
      if (verb->access == ORDERLY_FOR_PLAYERS && !has_owner)
        g_test_fail_printf ("Any player may give “%s” for anything", verb->name);
    }
}

static void
test_built_text_is_never_an_option (void)
{
  g_autoptr (OrderlySession) session = start_game ("division");
  g_autoptr (OrderlyCommand) order = build (
      session, "order", (const char *[]){ "from", "bn1", "to", "a", "text", "turn=3", NULL });
  g_autoptr (OrderlyCommand) hot =
      build (session, "hot", (const char *[]){ "units", "a", "units", "B Company", NULL });
  g_autofree char *order_line = orderly_command_format (order);
  g_autofree char *hot_line = orderly_command_format (hot);

  g_assert_cmpstr (order_line, ==, "order bn1 a \"\"turn=3");
  g_assert_cmpstr (hot_line, ==, "hot a \"B Company\"");
  g_assert_null (try_command (session, order));
  play (session, order_line, "report a bn1 Gone", "reword 2 Back by turn=5", NULL);
  expect (session, "messages.1.text", "\"turn=3\"");
  expect (session, "messages.2.text", "\"Back by turn=5\"");
}

static void
test_badly_built (void)
{
  g_autoptr (OrderlySession) session = start_game ("division");
  g_autoptr (OrderlyCommand) order =
      build (session, "order", (const char *[]){ "from", "bn1", NULL });
  g_autoptr (OrderlyCommand) act = build (
      session, "act", (const char *[]){ "thing", "a1", "action", "move", "target", "x", NULL });
  g_autoptr (GError) missing = try_command (session, order);
  g_autoptr (GError) stray = try_command (session, act);

  g_assert_null (orderly_command_new (get_game (session), "dance", NULL));
  g_assert_false (orderly_command_add (order, "colour", "red", NULL));
  g_assert_false (orderly_command_add (order, "from", "bn2", NULL));
  g_assert_false (orderly_command_add (order, "text", "\xff", NULL));
  g_assert_false (orderly_command_add (act, "where-able", "perhaps", NULL));
  g_assert_error (missing, ORDERLY_ERROR, ORDERLY_ERROR_INPUT);
  g_assert_cmpstr (orderly_error_get_field (missing), ==, "to");
  g_assert_cmpstr (orderly_error_get_field (stray), ==, "target");
}

static void
test_errors_carry_paragraph_and_field (void)
{
  static const struct
  {
    const char *line;
    int paragraph;
    const char *field;
  } cases[] = {
    { "order a bn1 Go", 67, NULL },
    { "order bn1 nobody Go", 0, "to" },
    { "order bn1 a Go turn=soon", 0, "turn" },
    { "set a1 radio=loud", 0, "radio" },
    { "add element X to a count=0", 0, "count" },
    { "schedule 3 party now", 0, "kind" },
  };
  g_autoptr (OrderlySession) session = start_game ("division");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = try_line (session, &(Seat){ ORDERLY_GIVER_UMPIRE }, cases[i].line);
      g_autoptr (GError) copy = g_error_copy (error);

      g_assert_cmpint (orderly_error_get_paragraph (copy), ==, cases[i].paragraph);
      g_assert_cmpstr (orderly_error_get_field (copy), ==, cases[i].field);
      if (cases[i].field != NULL)
        g_assert_true (
            g_str_has_suffix (copy->message, orderly_error_get_reason (copy, cases[i].field)));
    }
}

static void
test_a_player_commands_their_own (void)
{
  g_autoptr (OrderlySession) session = start_shipped_game ("club");
  const Seat flank = { ORDERLY_GIVER_PLAYER, "british", "Right flank" };

  play (session, "set k2 player='Right flank'", NULL);
  allow (session, &flank, "hot b c");
  allow (session, &flank, "report b bn In position");
  forbid (session, &flank, "hot b a");
  forbid (session, &flank, "hot k2");
  forbid (session, &flank, "order bn b Go home");
  forbid (session, &flank, "report b kg We give up");
  forbid (session, &flank, "force hot b");
  forbid (session, &flank, "next");
  forbid (session, &flank, "set b player=Me");
  forbid (session, &flank, "remove nothing-of-that-name");
  forbid (session, &(Seat){ ORDERLY_GIVER_PLAYER, NULL, "Right flank" }, "hot b");
  forbid (session, &(Seat){ ORDERLY_GIVER_DISPLAY }, "hot b");
}

static void
test_an_assistant_plays_but_does_not_edit (void)
{
  static const char *const closed[] = {
    "undo",          "redo",          "add side X",      "set a hidden=yes",
    "remove a",      "duplicate a",   "transfer a to b", "import x.csv",
    "picture x.png", "muster x to bn"
  };
  g_autoptr (OrderlySession) session = start_shipped_game ("club");
  const Seat neutral = { ORDERLY_GIVER_ASSISTANT, NULL, "Far end" };
  const Seat german = { ORDERLY_GIVER_ASSISTANT, "german", "Far end" };

  play (session, "order bn a Go", NULL);
  allow (session, &neutral, "next");
  allow (session, &neutral, "cancel 1");
  allow (session, &german, "force order k2 kg Go");
  forbid (session, &german, "next");
  forbid (session, &german, "cancel 1");
  forbid (session, &german, "hot a");
  forbid (session, &german, "force order kg a Go");
  for (gsize i = 0; i < G_N_ELEMENTS (closed); i++)
    forbid (session, &neutral, closed[i]);
}

static void
test_what_is_not_named_must_be_own_too (void)
{
  g_autoptr (OrderlySession) session = start_game ("undead-and-knights");
  const Seat undead = { ORDERLY_GIVER_PLAYER, "undead", "Ann" };
  const Seat knights = { ORDERLY_GIVER_PLAYER, "knights", "Bob" };

  play (session, "set lich ghouls z1 player=Ann", "set marshal pikes player=Bob", "stress z1 +1",
        NULL);
  allow (session, &knights, "draw");
  allow (session, &knights, "stress z1 -1");
  forbid (session, &knights, "stress z1 +1");

  play (session, "draw knights", NULL);
  allow (session, &knights, "taunt ghouls");
  forbid (session, &undead, "taunt ghouls");
  forbid (session, &undead, "draw");

  play (session, "activate pikes", NULL);
  allow (session, &knights, "command move");
  forbid (session, &undead, "command move");
  forbid (session, &undead, "done");
}

static void
test_usage_and_completion (void)
{
  static const char *const usages[][2] = {
    { "order", "order FROM TO [TEXT] [stance=…] [intensity=…] [turn=…] [for=all]" },
    { "signal", "signal define NAME KIND MEANING for UNIT… | make NAME [seen-by UNIT…]" },
    { "act", "act ELEMENT|UNIT ACTION… [OPTION…]" },
    { "add", "add KIND NAME [to PARENT] [count=N] [ATTRIBUTE=VALUE…]" },
  };
  static const char *const completions[][2] = {
    { "act a1 special bou", "act a1 special bounds=" },
    { "act a1 move bou", NULL },
    { "schedule 3 weather f", "schedule 3 weather fair " },
    { "signal define red flare Stop for tan", "signal define red flare Stop for tanks " },
    { "attach a1 t", "attach a1 to " },
  };
  g_autoptr (OrderlySession) session = start_game ("division");
  const OrderlyRules *rules = orderly_game_get_rules (get_game (session));

  for (gsize i = 0; i < G_N_ELEMENTS (usages); i++)
    {
      g_autofree char *usage =
          orderly_verb_format_usage (orderly_command_find_verb (rules, usages[i][0]));

      g_assert_cmpstr (usage, ==, usages[i][1]);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (completions); i++)
    {
      g_autoptr (GPtrArray) list =
          orderly_completion_list (get_game (session), completions[i][0], 1);

      g_assert_cmpstr (list->len > 0 ? ((const OrderlyCompletion *)list->pdata[0])->line : NULL, ==,
                       completions[i][1]);
    }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (scenarios); i++)
    {
      g_autofree char *written =
          g_strconcat ("/verbs/written-back-it-is-the-same/", scenarios[i], NULL);
      g_autofree char *sound = g_strconcat ("/verbs/rows-are-sound/", scenarios[i], NULL);

      g_test_add_data_func (written, scenarios[i], test_written_back_it_is_the_same);
      g_test_add_data_func (sound, scenarios[i], test_rows_are_sound);
    }
  g_test_add_func ("/verbs/built-text-is-never-an-option", test_built_text_is_never_an_option);
  g_test_add_func ("/verbs/badly-built", test_badly_built);
  g_test_add_func ("/verbs/errors-carry-paragraph-and-field",
                   test_errors_carry_paragraph_and_field);
  g_test_add_func ("/verbs/a-player-commands-their-own", test_a_player_commands_their_own);
  g_test_add_func ("/verbs/an-assistant-plays-but-does-not-edit",
                   test_an_assistant_plays_but_does_not_edit);
  g_test_add_func ("/verbs/what-is-not-named-must-be-own-too",
                   test_what_is_not_named_must_be_own_too);
  g_test_add_func ("/verbs/usage-and-completion", test_usage_and_completion);
  return g_test_run ();
}
