/* Who knows of a contact or of a friend's state, and from when. */

#include "orderly-contact.h"
#include "orderly-dispatch.h"
#include "orderly-plain.h"
#include "orderly-replay.h"
#include "orderly-sheet.h"
#include "orderly-text.h"
#include "orderly-verify.h"
#include "orderly-view-builder.h"
#include "test-game.h"

/* North has A and B, South has C, Colonel their battalion, and General all above it. */
static OrderlySession *
start (void)
{
  OrderlySession *session = start_game ("division");

  play (session, "set div player=General", "set bn1 player=Colonel", NULL);
  return session;
}

static void
pass_turns (OrderlySession *session, int n_turns)
{
  for (int i = 0; i < n_turns; i++)
    play (session, "next", "next", NULL);
}

static OrderlyView *
view_of (OrderlySession *session, const char *player)
{
  return orderly_view_new (
      orderly_session_get_survey (session), &(OrderlyAudience){ .player = player },
      ORDERLY_PLAIN_PARTS | ORDERLY_VIEW_STATUS | ORDERLY_VIEW_SLIPS | ORDERLY_VIEW_SHEETS, NULL);
}

static char *
join_texts (const GPtrArray *sightings)
{
  GString *texts = g_string_new (NULL);

  ORDERLY_FOR_EACH_IN (OrderlySighting, sighting, sightings)
    orderly_text_append (texts, ", ", sighting->text);
  return g_string_free (texts, FALSE);
}

static void
assert_contacts (OrderlySession *session, const char *player, const char *expected)
{
  g_autoptr (OrderlyView) view = view_of (session, player);
  g_autofree char *texts = join_texts (view->contacts);

  g_assert_cmpstr (texts, ==, expected);
}

static void
assert_reads (OrderlySession *session, const char *player, const char *path, const char *expected)
{
  g_autoptr (OrderlyView) view = view_of (session, player);
  g_autofree char *value = look_up (view->status, path);
  g_autofree char *normal = normalize_json (expected);

  g_assert_cmpstr (value, ==, normal);
}

static void
test_only_the_spotter_knows (void)
{
  g_autoptr (OrderlySession) session = start ();

  play (session, "place r1 40,60", "spot r1 by a", "spot r by a as men as far as by the wood",
        "set r1 name=Renamed", "place r1 0,0", NULL);
  assert_reads (session, "North", "contacts",
                "[{\"text\": \"R1\", \"by\": \"a\", \"turn\": 1, \"at\": [40, 60],"
                "  \"outdated\": false, \"subject\": null},"
                " {\"text\": \"men as far as by the wood\", \"by\": \"a\", \"turn\": 1,"
                "  \"at\": null, \"outdated\": false, \"subject\": null}]");
  pass_turns (session, 3);
  assert_contacts (session, "South", "");
  assert_contacts (session, "Colonel", "");

  play (session, "set a player=South", NULL);
  assert_contacts (session, "North", "");
  assert_contacts (session, "South", "R1, men as far as by the wood");
}

static void
test_a_later_sighting_outdates (void)
{
  g_autoptr (OrderlySession) session = start ();
  g_autoptr (OrderlyView) view = NULL;

  play (session, "spot r by a", "spot r by a as Dust", "next", "next", "spot r by b",
        "spot r by a as Smoke", NULL);
  view = view_of (session, "North");
  g_assert_cmpuint (view->contacts->len, ==, 4);
  ORDERLY_FOR_EACH_IN (OrderlySighting, sighting, view->contacts)
    g_assert_cmpint (sighting->is_outdated, ==, sighting == view->contacts->pdata[0]);
}

static void
test_a_report_is_as_it_was_written (void)
{
  g_autoptr (OrderlySession) session = start ();
  g_autoptr (OrderlyView) view = NULL;
  g_autofree char *text = NULL;

  play (session, "hot a", "casualties a 4", "spot r by a as Tanks", "report a regt", "cold a",
        "casualties a 3", "spot r by a as Guns", NULL);
  pass_turns (session, 1);
  assert_contacts (session, "General", "");
  assert_reads (session, "General", "units.a.reported", "null");

  pass_turns (session, 1);
  assert_contacts (session, "General", "Tanks");
  assert_reads (session, "General", "units.a.reported.casualties", "4");
  view = view_of (session, "General");
  text = orderly_plain_write_status (view);
  assert_contains (text, "As of turn 1 (2 turns ago): hot, 4 casualties\n");
  assert_contains (text, "Seen by A Company in turn 1 (2 turns ago)\n");

  /* It went through the battalion. */
  assert_contacts (session, "Colonel", "");
  assert_reads (session, "Colonel", "units.a.reported", "null");
}

static void
test_the_later_report_stands (void)
{
  g_autoptr (OrderlySession) session = start ();

  play (session, "report a bn1", "casualties a 2", "report a regt", NULL);
  pass_turns (session, 2);
  play (session, "forward 1 regt", NULL);
  pass_turns (session, 1);
  expect (session, "messages.3.stage", "\"arrived\"");
  assert_reads (session, "General", "units.a.reported.casualties", "2");
}

static void
test_a_forwarded_report_is_its_authors (void)
{
  g_autoptr (OrderlySession) session = start ();

  play (session, "spot r by a as Tanks", "hot a", "report a bn1 Help", NULL);
  pass_turns (session, 1);
  play (session, "spot r by bn1 as Dust", "forward 1 regt", NULL);
  pass_turns (session, 1);
  expect (session, "messages.2.text", "\"Help\"");
  expect (session, "messages.2.from", "\"bn1\"");
  expect (session, "messages.2.author", "\"a\"");
  assert_contacts (session, "General", "Tanks");
  assert_reads (session, "General", "units.a.reported.turn", "1");
  assert_reads (session, "General", "units.bn1.reported", "null");
}

static void
test_a_report_has_what_was_reported (void)
{
  g_autoptr (OrderlySession) session = start ();

  play (session, "spot r by a as Tanks", "report a bn1", NULL);
  pass_turns (session, 1);
  play (session, "report bn1 regt", NULL);
  pass_turns (session, 1);
  assert_contacts (session, "General", "Tanks");
  assert_reads (session, "General", "units.a.reported", "null");

  play (session, "cancel 1", "report bn1 mortars", NULL);
  pass_turns (session, 1);
  assert_contacts (session, "Colonel", "");
  assert_reads (session, "South", "units.bn1.reported.turn", "3");
  assert_contacts (session, "South", "");
}

static void
test_a_slip_has_all_that_is_news (void)
{
  g_autoptr (OrderlySession) session = start ();
  g_autoptr (OrderlyView) view = NULL;
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;

  play (session, "spot r by a as 1", "spot r by a as 2", "spot r by a as 3", "spot r by a as 4",
        "spot r by a as 5", "report a bn1", "next", "next", "spot r by a as 6", "report a bn1",
        NULL);
  view = view_of (session, "Colonel");
  first = join_texts (((const OrderlyDispatch *)view->slips->pdata[1])->contacts);
  second = join_texts (((const OrderlyDispatch *)view->slips->pdata[0])->contacts);
  g_assert_cmpstr (first, ==, "5, 4, 3, 2, 1");
  g_assert_cmpstr (second, ==, "6, 5, 4, 3");
  g_assert_true (((const OrderlyDispatch *)view->slips->pdata[0])->has_more_contacts);

  /* The second has not yet come. */
  assert_contacts (session, "Colonel", "1, 2, 3, 4, 5");
}

static void
assert_is_told (OrderlySession *session, const char *player, const char *expected)
{
  g_autoptr (OrderlyView) view =
      orderly_view_new (orderly_session_get_survey (session),
                        &(OrderlyAudience){ .player = player }, ORDERLY_VIEW_TELL, NULL);
  g_autoptr (GString) texts = g_string_new (NULL);

  ORDERLY_FOR_EACH_IN (OrderlyTellItem, item, view->tell)
    orderly_text_append (texts, "\n", item->text);
  assert_contains (texts->str, expected);
}

/* There is room for four, and the only one that is news was seen before all the others. */
static void
test_news_is_told_first (void)
{
  g_autoptr (OrderlySession) session = start ();

  play (session, "set regt player=Brigadier", "spot r by a as Tanks", "next", "next",
        "spot r by bn1 as 1", "spot r by bn1 as 2", "spot r by bn1 as 3", "spot r by bn1 as 4",
        "report bn1 regt", "report a bn1", NULL);
  pass_turns (session, 3);
  play (session, "report bn1 regt", NULL);
  pass_turns (session, 2);
  assert_is_told (session, "Brigadier", "cold; Tanks; 4; 3; 2; and earlier contacts");
  assert_is_told (session, NULL, "cold; Tanks; 4; 3; 2; and earlier contacts");
}

static void
test_each_sheet_has_its_groups_knowledge (void)
{
  g_autoptr (OrderlySession) session = start ();
  g_autoptr (OrderlyView) view = NULL;
  g_autoptr (GString) known = g_string_new (NULL);

  play (session, "spot r by a as Tanks", "report a bn1", "next", NULL);
  view = view_of (session, NULL);
  ORDERLY_FOR_EACH_IN (OrderlySheet, sheet, view->sheets)
    for (guint i = 0; i < sheet->facts->len; i++)
      {
        const OrderlyFact *fact = &g_array_index (sheet->facts, OrderlyFact, i);

        if (g_str_equal (fact->label, "Contacts") || g_str_equal (fact->label, "Last reports"))
          g_string_append_printf (known, "%s: %s\n", sheet->unit->id, fact->text);
      }
  g_assert_cmpstr (known->str, ==,
                   "bn1: Tanks (seen by A Company in turn 1)\n"
                   "bn1: A Company, as of turn 1: cold\n"
                   "a: Tanks (seen by A Company in turn 1)\n");
}

static void
test_hindsight (void)
{
  g_autoptr (OrderlySession) session = start ();
  g_autoptr (OrderlyHindsight) hindsight = NULL;
  g_autoptr (GPtrArray) sections = orderly_sections_new ();
  g_autoptr (GString) rows = g_string_new (NULL);

  g_assert_null (orderly_replay_for_hindsight (session));
  play (session, "casualties r 9", "hot a", "spot r by a as Tanks", "next", "next", NULL);
  play (session, "report a bn1", "casualties a 2", "next", "next", NULL);
  play (session, "hot r", "next", "next", "retract 3", NULL);
  hindsight = orderly_replay_for_hindsight (session);
  orderly_hindsight_write (hindsight, orderly_session_get_survey (session), sections);

  ORDERLY_FOR_EACH_IN (OrderlySection, section, sections)
    for (guint i = 1; i < section->rows->len && g_str_has_suffix (section->heading, "Colonel"); i++)
      {
        g_autofree char *row = g_strjoinv ("|", section->rows->pdata[i]);

        g_string_append_printf (rows, "%s\n", row);
      }
  g_assert_cmpstr (rows->str, ==,
                   "1|A Company|No report|hot\n"
                   "1|B Company|No report|cold\n"
                   "1|C Company|No report|cold\n"
                   "1|Mortar Platoon|No report|cold\n"
                   "1|1. Kompanie|Nothing, though A Company saw it in turn 1|cold\n"
                   "2|A Company|As of turn 2: hot|hot, 2 casualties\n"
                   "2|1. Kompanie|Tanks (seen by A Company in turn 1)|cold\n"
                   "3|1. Kompanie|Tanks (seen by A Company in turn 1)|hot\n");
}

static void
test_retracting (void)
{
  g_autoptr (OrderlySession) session = start ();

  play (session, "spot r by a as Tanks", "spot r by b as Guns", "report a bn1", "next", NULL);
  refuse (session, "retract 3", ORDERLY_ERROR_INPUT, "step 5 (report a bn1) depends on it");
  play (session, "retract 4", NULL);
  assert_contacts (session, "North", "Tanks");
}

/* The message of the error, or NULL if it is done. */
static char *
give (OrderlySession *session, OrderlyGiverRole role, const char *side, const char *name,
      const char *line)
{
  g_autoptr (OrderlyGame) game = orderly_game_copy (orderly_session_get_game (session));
  g_autoptr (OrderlyCommand) command = orderly_command_parse (game, line, NULL);
  g_autoptr (GError) error = NULL;

  orderly_command_set_giver (command, role, side, name);
  return orderly_command_decide (game, command, NULL, &error) ? NULL : g_strdup (error->message);
}

static void
test_who_may_spot_and_forward (void)
{
  static const char *const not_yours = "That message has not reached any of your groups";
  static const struct
  {
    OrderlyGiverRole role;
    const char *side, *name, *line, *error;
  } cases[] = {
    { ORDERLY_GIVER_ASSISTANT, NULL, "Sam", "spot r by a" },
    { ORDERLY_GIVER_ASSISTANT, "blue", "Sam", "spot r by a", "“spot” is for the umpire to give" },
    { ORDERLY_GIVER_PLAYER, "blue", "North", "spot r by a", "“spot” is for the umpire to give" },
    { ORDERLY_GIVER_PLAYER, "blue", "Colonel", "forward 1 regt" },
    { ORDERLY_GIVER_PLAYER, "blue", "Colonel", "forward 2 b" },
    { ORDERLY_GIVER_PLAYER, "blue", "North", "forward 1 regt", not_yours },
    { ORDERLY_GIVER_PLAYER, "blue", "Colonel", "forward 3 regt", not_yours },
    { ORDERLY_GIVER_PLAYER, "blue", "Colonel", "forward 4 regt", not_yours },
    { ORDERLY_GIVER_ASSISTANT, "red", "Sam", "forward 1 kg", not_yours },
  };
  g_autoptr (OrderlySession) session = start ();

  play (session, "report a bn1", "order regt regt Advance", "next", "next", "report b bn1", NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *error =
          give (session, cases[i].role, cases[i].side, cases[i].name, cases[i].line);

      g_assert_cmpstr (error, ==, cases[i].error);
    }
}

static void
test_mistakes_are_refused (void)
{
  g_autoptr (OrderlySession) session = start ();

  play (session, "order regt bn1 Advance stance=attack", NULL);
  refuse (session, "spot nobody by a", ORDERLY_ERROR_INPUT, "nobody");
  refuse (session, "spot r by nobody", ORDERLY_ERROR_INPUT, "nobody");
  refuse (session, "spot b by a", ORDERLY_ERROR_INPUT, "on the same side");
  refuse (session, "spot r", ORDERLY_ERROR_INPUT, "spot UNIT|ELEMENT by UNIT [as TEXT]");
  refuse (session, "spot r by a as", ORDERLY_ERROR_INPUT, "[as TEXT]");
  refuse (session, "spot r by a as ' '", ORDERLY_ERROR_INPUT, "write what was seen");
  refuse (session, "forward 9 a", ORDERLY_ERROR_INPUT, "No message has the number “9”");
  refuse (session, "forward 1 a", ORDERLY_ERROR_INPUT, "has not reached 1st Battalion");
  pass_turns (session, 1);
  refuse (session, "forward 1 nobody", ORDERLY_ERROR_INPUT, "nobody");
  refuse (session, "forward 1 bn1", ORDERLY_ERROR_INPUT, "has that message already");
  refuse (session, "forward 1 bn2", ORDERLY_ERROR_REFUSED, "only go down the chain of command");
  play (session, "forward 1 a", NULL);
  expect (session, "messages.2.stance", "\"attack\"");
}

/* Only a file from elsewhere can have one, and the next report would never come to its end. */
static void
test_a_list_that_goes_round_is_unsound (void)
{
  g_autoptr (OrderlySession) session = start ();
  g_autoptr (OrderlyGame) game = NULL;
  const OrderlyMention *first = NULL;

  play (session, "spot r1 by a", "report a bn1 Look out", NULL);
  game = orderly_game_copy (orderly_session_get_game (session));
  g_assert_true (orderly_verify_game (game, NULL, NULL));

  first = (const OrderlyMention *)orderly_game_get_first (game, &orderly_mention_table);
  ORDERLY_SET (game, first, earlier, first);
  g_assert_false (orderly_verify_game (game, NULL, NULL));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/reports/only-the-spotter-knows", test_only_the_spotter_knows);
  g_test_add_func ("/reports/a-later-sighting-outdates", test_a_later_sighting_outdates);
  g_test_add_func ("/reports/as-it-was-written", test_a_report_is_as_it_was_written);
  g_test_add_func ("/reports/the-later-stands", test_the_later_report_stands);
  g_test_add_func ("/reports/forwarded-is-its-authors", test_a_forwarded_report_is_its_authors);
  g_test_add_func ("/reports/has-what-was-reported", test_a_report_has_what_was_reported);
  g_test_add_func ("/reports/a-slip-has-all-that-is-news", test_a_slip_has_all_that_is_news);
  g_test_add_func ("/reports/news-is-told-first", test_news_is_told_first);
  g_test_add_func ("/reports/each-sheet", test_each_sheet_has_its_groups_knowledge);
  g_test_add_func ("/reports/who-may-spot-and-forward", test_who_may_spot_and_forward);
  g_test_add_func ("/reports/mistakes-are-refused", test_mistakes_are_refused);
  g_test_add_func ("/reports/hindsight", test_hindsight);
  g_test_add_func ("/reports/retracting", test_retracting);
  g_test_add_func ("/reports/a-list-that-goes-round", test_a_list_that_goes_round_is_unsound);
  return g_test_run ();
}
