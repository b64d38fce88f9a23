#include "orderly-sheet.h"
#include "orderly-view-builder.h"
#include "test-game.h"

static void
test_later_steps_are_kept (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");
  g_autoptr (OrderlyOutcome) outcome = NULL;

  play (game, "hot a", "casualties b 2", "order bn1 a Withdraw", "next", "next", NULL);
  outcome = orderly_session_run (game, (const char *[]){ "retract 1", NULL }, NULL);
  g_assert_cmpstr (
      outcome->lines->pdata[0], ==,
      "Step 1 is retracted (A Company is hot). Timings that have happened since stand");
  expect (game, "units.a.situation", "\"cold\"");
  expect (game, "units.b.casualties", "2");
  expect (game, "messages.1.arrives", "1");
  g_assert_cmpint (orderly_session_count_steps (game), ==, 6);

  play (game, "undo", NULL);
  expect (game, "units.a.situation", "\"hot\"");
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *commands;
    const char *refused;
    const char *reason;
  } cases[] = {
    { "", "retract 1", "There is no step 1" },
    { "hot a", "retract 0", "There is no step 0" },
    { "hot a;hot b;undo", "retract 2", "There is no step 2. The game has got to step 1" },
    { "hot a", "retract first", "first" },
    { "hot a;retract 1", "retract 1", "retracted already, by step 2" },
    { "hot a;hot b;cold a", "retract 1",
      "step 3 (cold a) depends on it. They changed the same thing" },
    { "hot a;cold a", "force retract 1", "step 2 (cold a)" },
    { "order bn1 a Advance;note Lunch;next", "retract 1", "step 3 (next)" },
    { "add unit Reserve to bn1;transfer a1 to Reserve", "retract 1", "step 2 (transfer" },
    { "next;report a bn1 Tanks", "retract 1",
      "step 2 (report a bn1 Tanks) depends on it. The earlier moved" },
    { "set a id=x;hot b;set c id=a;hot d", "retract 1", "step 3 (set c id=a) depends on it" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (OrderlySession) game = start_game ("division");
      g_auto (GStrv) commands = g_strsplit (cases[i].commands, ";", -1);

      for (int j = 0; commands[j] != NULL; j++)
        play (game, commands[j], NULL);
      refuse (game, cases[i].refused, ORDERLY_ERROR_INPUT, cases[i].reason);
    }
}

static void
test_it_comes_first_in_its_step (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");
  g_autoptr (GError) error = NULL;
  g_autoptr (OrderlyOutcome) outcome = NULL;

  play (game, "hot a", "hot b", NULL);
  g_assert_null (
      orderly_session_run (game, (const char *[]){ "cold a", "retract 1", NULL }, &error));
  assert_contains (error->message, "cannot follow another command");

  outcome = orderly_session_run (game, (const char *[]){ "retract 2", "cold a", NULL }, NULL);
  g_assert_nonnull (outcome);
  refuse (game, "retract 1", ORDERLY_ERROR_INPUT, "step 3");
}

static void
assert_step (const GPtrArray *log, guint number, int retracts, int retracted_by)
{
  g_assert_cmpint (orderly_step_get_retracted (log->pdata[number - 1]), ==, retracts);
  g_assert_cmpint (((const OrderlyStep *)log->pdata[number - 1])->retracted_by, ==, retracted_by);
}

static void
test_a_retracted_step_is_no_obstacle (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");
  g_autoptr (GPtrArray) log = NULL;

  play (game, "casualties b 1", "casualties b 2", "hot a", "retract 2", "retract 1", NULL);
  expect (game, "units.b.casualties", "0");
  refuse (game, "retract 4", ORDERLY_ERROR_INPUT, "step 5");
  play (game, "retract 5", NULL);
  expect (game, "units.b.casualties", "1");

  log = orderly_session_read_log (game, NULL);
  assert_step (log, 1, 0, 0);
  assert_step (log, 2, 0, 4);
  assert_step (log, 4, 2, 0);
  assert_step (log, 5, 1, 6);
}

static void
test_a_message_leaves_a_gap (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");

  play (game, "order bn1 a Advance", "report c bn2 Tanks", "retract 1", "report b bn1 Guns", "next",
        NULL);
  expect (game, "messages.2.text", "\"Tanks\"");
  expect (game, "messages.3.text", "\"Guns\"");
  expect (game, "units.a.order", "\"Hold the orchard\"");
}

static void
test_a_sheet_passes_over_the_gap (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("harlan-ford");
  g_autoptr (OrderlyView) view = NULL;
  g_autoptr (GString) sent = g_string_new (NULL);

  play (game, "order union-army i Advance", "order union-army i Halt", "retract 1", NULL);
  view = orderly_view_new (orderly_session_get_survey (game), &(OrderlyAudience){ 0 },
                           ORDERLY_VIEW_SHEETS, NULL);
  ORDERLY_FOR_EACH_IN (OrderlySheet, sheet, view->sheets)
    ORDERLY_FOR_EACH_VALUE (OrderlyFact, fact, sheet->facts)
      if (g_str_equal (fact->label, "Order sent"))
        g_string_append (sent, fact->text);
  g_assert_cmpstr (sent->str, ==, "Turn 1, to I Corps: “Halt”");
}

static void
test_the_story_tells_neither (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");
  g_autoptr (GPtrArray) log = NULL;
  g_autoptr (OrderlyView) view = NULL;

  play (game, "hot a", "note Wrong", "hot b", "next", "retract 1", "retract 2", NULL);
  log = orderly_session_read_log (game, NULL);
  view = orderly_view_new (orderly_session_get_survey (game), &(OrderlyAudience){ 0 },
                           ORDERLY_VIEW_DEBRIEF, log);
  g_assert_cmpuint (view->remarks->len, ==, 0);
  g_assert_cmpuint (view->story->len, ==, 1);
  g_assert_cmpstr (((const OrderlyLine *)view->story->pdata[0])->text, ==, "B Company is hot");
}

static void
test_its_news_goes (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");

  play (game, "act a1 special name=Bridge", "hot c", NULL);
  for (guint n_items = 2; n_items-- > 0;)
    {
      g_autoptr (OrderlyView) view = orderly_view_new (
          orderly_session_get_survey (game), &(OrderlyAudience){ 0 }, ORDERLY_VIEW_TELL, NULL);

      g_assert_cmpuint (view->tell->len, ==, n_items);
      if (n_items > 0)
        play (game, "retract 1", NULL);
    }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/retract/later-steps-are-kept", test_later_steps_are_kept);
  g_test_add_func ("/retract/refusals", test_refusals);
  g_test_add_func ("/retract/it-comes-first-in-its-step", test_it_comes_first_in_its_step);
  g_test_add_func ("/retract/a-retracted-step-is-no-obstacle",
                   test_a_retracted_step_is_no_obstacle);
  g_test_add_func ("/retract/a-message-leaves-a-gap", test_a_message_leaves_a_gap);
  g_test_add_func ("/retract/a-sheet-passes-over-the-gap", test_a_sheet_passes_over_the_gap);
  g_test_add_func ("/retract/the-story-tells-neither", test_the_story_tells_neither);
  g_test_add_func ("/retract/its-news-goes", test_its_news_goes);
  return g_test_run ();
}
