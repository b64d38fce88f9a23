/* How a line becomes words, and the commands that every game has. */

#include "orderly-command.h"
#include "orderly-mc-message.h"
#include "orderly-text.h"
#include "test-game.h"

static void
assert_last_text (OrderlySession *game, const char *text)
{
  const OrderlyGame *state = orderly_session_get_game (game);
  const OrderlyMcMessage *message = (const OrderlyMcMessage *)orderly_game_get_record (
      state, &orderly_mc_message_table,
      orderly_game_get_last_key (state, &orderly_mc_message_table));

  g_assert_cmpstr (message->text, ==, text);
}

static void
test_lines_as_people_type_and_paste_them (void)
{
  static const char *const cases[][2] = {
    { "order bn1 a Hold the farm", "Hold the farm" },
    { "order bn1 a \"Don't \\\"run\\\" #1\"", "Don't \"run\" #1" },
    { "order bn1 a Take hill #112", "Take hill #112" },
    { "order bn1 a Hill#3 #", "Hill#3 #" },
    { "order bn1 a Hold\r", "Hold" },
    { "order\u00a0bn1\u3000a\u00a0\"300\u00a0m\"", "300\u00a0m" },
    { "order “1st Battalion” “A Company” “Don't run”", "Don't run" },
    { "order bn1 a \"Hold “Omaha”\"", "Hold “Omaha”" },
  };
  g_autoptr (OrderlySession) game = start_game ("division");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      play (game, cases[i][0], NULL);
      assert_last_text (game, cases[i][1]);
    }
}

static void
test_apostrophes_are_letters (void)
{
  static const char *const cases[][2] = {
    { "We're at the wood and it's empty", "We're|at|the|wood|and|it's|empty" },
    { "the Smiths' farm o'clock rock'n'roll", "the|Smiths'|farm|o'clock|rock'n'roll" },
    { "We’re at ‘the Smiths’ farm", "We’re|at|‘the|Smiths’|farm" },
    { "'A Company' \"Bob's men\" 'it'\\''s' ''", "A Company|Bob's men|it's|" },
    { "player='Left flank' last-turn='9'", "player=Left flank|last-turn=9" },
    { "player=‘Bob’s left flank’ a=‘b", "player=Bob’s left flank|a=‘b" },
    { "name=O'Brien player=D'Arcy", "name=O'Brien|player=D'Arcy" },
    { "name='O'\\''Brien #2'", "name=O'Brien #2" },
    { "2+2='four' ='a' a=b='c'", "2+2='four'|='a'|a=b='c'" },
    { "l'\"Armée du Nord\" “Bob's men” a\\ b's", "l'Armée du Nord|Bob's men|a b's" },
    { "\"a\\\"b\\\\c\\d\" 'a\\b'", "a\"b\\c\\d|a\\b" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (GStrv) words = orderly_command_split (cases[i][0], NULL);
      g_autofree char *joined = words != NULL ? g_strjoinv ("|", words) : NULL;

      g_assert_cmpstr (joined, ==, cases[i][1]);
    }
}

static void
test_an_apostrophe_hides_no_comment (void)
{
  g_autofree char *command = orderly_command_drop_comment ("note It's '#1' # isn't it");

  g_assert_cmpstr (command, ==, "note It's '#1'");
}

static void
test_a_quoted_value_survives (void)
{
  static const char *const values[] = {
    "O'Brien", "'em", "‘A’", "\"B\" Sqn's", "a='b'", "it's #1"
  };

  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    {
      g_autofree char *quoted = orderly_text_quote (values[i]);
      g_autofree char *line = g_strdup_printf ("%s name=%s", quoted, quoted);
      g_auto (GStrv) words = orderly_command_split (line, NULL);

      g_assert_cmpuint (g_strv_length (words), ==, 2);
      g_assert_cmpstr (words[0], ==, values[i]);
      g_assert_cmpstr (words[1] + strlen ("name="), ==, values[i]);
    }
}

static void
test_any_quoted_text_survives (void)
{
  static const char *const texts[] = { "it's", "#1", "a\\b",     "$x `y`",    "\"A\" Sqn's",
                                       "“Q”",  "“",  "a\u00a0b", "two\nlines" };
  g_autoptr (OrderlySession) game = start_game ("division");

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autofree char *quoted = orderly_text_quote (texts[i]);
      g_autofree char *command = g_strconcat ("report a b ", quoted, NULL);

      play (game, command, NULL);
      assert_last_text (game, texts[i]);
    }
}

static void
test_broken_commands (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");

  refuse (game, " ", ORDERLY_ERROR_INPUT, "empty");
  refuse (game, "dance", ORDERLY_ERROR_INPUT, "is not a command");
  refuse (game, "terrain a", ORDERLY_ERROR_INPUT, "terrain UNIT TYPE");
  refuse (game, "note Get 'em", ORDERLY_ERROR_INPUT, "quote is not closed");
  refuse (game, "note \"a\\", ORDERLY_ERROR_INPUT, "quote is not closed");
  refuse (game, "note \xff", ORDERLY_ERROR_INPUT, "UTF-8");
  refuse (game, "note \x1b[1m", ORDERLY_ERROR_INPUT, "U+001B");
}

static void
test_adding (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");

  play (game, "add unit Road to Rome to bn1 id=e gap=15cm echelon=platoon",
        "add element Section to e id=s count=3 radio=short", NULL);
  expect (game, "units.e.name", "\"Road to Rome\"");
  expect (game, "units.e.gap", "300");
  expect (game, "elements.s-3.name", "\"Section 3\"");
  expect (game, "elements.s-3.radio", "\"short\"");
  refuse (game, "add element X to e colour=red", ORDERLY_ERROR_INPUT, "“colour” is not one of");
  refuse (game, "add element X to blue", ORDERLY_ERROR_INPUT, "No unit");
  refuse (game, "add element X to e count=0", ORDERLY_ERROR_INPUT, "whole number");
}

static void
test_setting_is_all_or_none (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");

  refuse (game, "set a1 name=X radio=loud", ORDERLY_ERROR_INPUT, "none, short, long");
  refuse (game, "set a name=", ORDERLY_ERROR_INPUT, "cannot be empty");
  refuse (game, "set a casualties=3", ORDERLY_ERROR_INPUT, "not one of its attributes");
  refuse (game, "set a supports=r", ORDERLY_ERROR_INPUT, "another side");
  refuse (game, "set scenario scale=0", ORDERLY_ERROR_INPUT, "more than 0");
}

static void
test_one_undo_reverts_a_change_to_five (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");
  g_autofree char *before = dump_session (game);
  g_autofree char *after = NULL;

  play (game, "set a1 a2 b1 b2 c1 radio=short", NULL);
  for (const char *const *id = (const char *[]){ "a1", "a2", "b1", "b2", "c1", NULL }; *id; id++)
    {
      g_autofree char *path = g_strdup_printf ("elements.%s.radio", *id);

      expect (game, path, "\"short\"");
    }
  play (game, "undo", NULL);
  after = dump_session (game);
  assert_same_lines (after, before);
}

static void
test_transferring (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");

  play (game, "transfer a b1 to bn2", "order bn2 a Welcome", NULL);
  expect (game, "units.a.parent", "\"bn2\"");
  expect (game, "elements.b1.unit", "\"bn2\"");
  refuse (game, "transfer a to kg", ORDERLY_ERROR_REFUSED, "different sides");
}

static void
test_no_unit_becomes_its_own_descendant (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");

  refuse (game, "transfer guns regt to a", ORDERLY_ERROR_INPUT, "cannot come under itself");
  refuse (game, "force transfer a to a", ORDERLY_ERROR_INPUT, "cannot come under itself");
}

static void
test_removing_takes_all_below_and_every_mention (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");

  play (game, "set guns supports=d", "remove bn2", NULL);
  expect (game, "units.d", NULL);
  expect (game, "elements.foo", NULL);
  expect (game, "units.guns.supports", "null");
  expect (game, "nets.fire.members", "[\"guns-hq\"]");
  play (game, "undo", NULL);
  expect (game, "nets.fire.members", "[\"foo\", \"guns-hq\"]");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/commands/lines-as-people-type-and-paste-them",
                   test_lines_as_people_type_and_paste_them);
  g_test_add_func ("/commands/apostrophes-are-letters", test_apostrophes_are_letters);
  g_test_add_func ("/commands/an-apostrophe-hides-no-comment", test_an_apostrophe_hides_no_comment);
  g_test_add_func ("/commands/a-quoted-value-survives", test_a_quoted_value_survives);
  g_test_add_func ("/commands/any-quoted-text-survives", test_any_quoted_text_survives);
  g_test_add_func ("/commands/broken-commands", test_broken_commands);
  g_test_add_func ("/commands/adding", test_adding);
  g_test_add_func ("/commands/setting-is-all-or-none", test_setting_is_all_or_none);
  g_test_add_func ("/commands/one-undo-reverts-a-change-to-five",
                   test_one_undo_reverts_a_change_to_five);
  g_test_add_func ("/commands/transferring", test_transferring);
  g_test_add_func ("/commands/no-unit-becomes-its-own-descendant",
                   test_no_unit_becomes_its_own_descendant);
  g_test_add_func ("/commands/removing-takes-all-below-and-every-mention",
                   test_removing_takes_all_below_and_every_mention);
  return g_test_run ();
}
