#include "orderly-rules.h"
#include "test-cli.h"
#include "test-game.h"

#include <glib/gstdio.h>

static void
count_change (int *count)
{
  (*count)++;
}

static void
test_two_sessions_share_one_file (void)
{
  g_autoptr (OrderlySession) first = start_game ("division");
  g_autoptr (OrderlySession) second = open_game (orderly_session_get_path (first));

  play (first, "order bn1 a One", NULL);
  play (second, "order bn1 b Two", NULL);
  expect (second, "messages.2.text", "\"Two\"");
  play (first, "undo", NULL);
  g_assert_true (orderly_session_refresh (second, NULL));
  expect (second, "messages.1.text", "\"One\"");
  expect (second, "messages.2", NULL);
  g_assert_true (orderly_session_can_redo (second));
}

static void
test_only_a_change_is_announced (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");
  g_autoptr (OrderlySession) other = open_game (orderly_session_get_path (game));
  int n_changes = 0;

  g_signal_connect_swapped (game, "changed", G_CALLBACK (count_change), &n_changes);
  refuse (game, "activate r", ORDERLY_ERROR_REFUSED, "§21");
  orderly_outcome_free (orderly_session_preview (game, WORDS ("next"), NULL));
  g_assert_true (orderly_session_refresh (game, NULL));
  g_assert_cmpint (n_changes, ==, 0);

  play (game, "next", "undo", NULL);
  play (other, "hot a", NULL);
  g_assert_true (orderly_session_refresh (game, NULL));
  g_assert_cmpint (n_changes, ==, 3);
}

static void
assert_answer (OrderlySession *game, const char *const *commands, const char *answer)
{
  g_autoptr (OrderlyOutcome) outcome = orderly_session_run (game, commands, NULL);
  g_autofree char *text = orderly_outcome_join (outcome);

  g_assert_cmpstr (text, ==, answer);
}

static void
test_an_undo_is_told_in_the_words_of_the_log (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");

  play (game, "add unit Scouts to bn1", "force activate r", "order bn1 a Hold", "next", NULL);
  assert_answer (game, WORDS ("undo"), "Undone: Turn 1: the Red bound begins");
  play (game, "undo", NULL);
  assert_answer (game, WORDS ("undo"), "Undone: 1. Kompanie is activated");
  assert_answer (game, WORDS ("undo"), "Undone: Scouts is added to 1st Battalion");
  assert_answer (game, WORDS ("redo"), "Redone: Scouts is added to 1st Battalion");
  assert_answer (game, WORDS ("undo", "note Later"),
                 "Undone: add unit Scouts to bn1 · Note: Later");
}

static void
test_a_preview_answers_as_the_command_will (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");
  g_autoptr (GBytes) file = read_bytes (orderly_session_get_path (game));
  g_autoptr (OrderlyOutcome) preview =
      orderly_session_preview (game, WORDS ("order div c Go"), NULL);
  g_autoptr (OrderlyOutcome) outcome = NULL;

  assert_file_holds (orderly_session_get_path (game), file);
  outcome = orderly_session_run (game, WORDS ("order div c Go"), NULL);
  assert_contains (preview->outlook, "in turn 5 (§78)");
  g_assert_cmpstr (outcome->outlook, ==, preview->outlook);
}

static void
test_a_new_command_ends_redo (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");
  g_autofree char *log = NULL;

  play (game, "note First", "note Second", "undo", "note Third", NULL);
  refuse (game, "redo", ORDERLY_ERROR_INPUT, "nothing to redo");
  log = orderly_session_write_log (game, NULL);
  assert_contains (log, "Third");
  assert_lacks (log, "Second");
}

static void
test_a_refusal_takes_back_the_undo_before_it (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");

  play (game, "hot a", NULL);
  g_assert_null (orderly_session_run (game, WORDS ("undo", "activate r"), NULL));
  expect (game, "units.a.situation", "\"hot\"");
  g_assert_cmpint (orderly_session_count_steps (game), ==, 1);
}

static void
test_nothing_is_shown_that_was_not_saved (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");

  g_assert_no_errno (g_unlink (orderly_session_get_path (game)));
  refuse (game, "hot a", ORDERLY_ERROR_FILE, "moved or deleted");
}

static void
test_a_destroyed_group_is_not_counted (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");

  play (game, "mark div-hq destroyed", "next", "next", "done a", NULL);
  g_assert_cmpstr (orderly_session_get_survey (game)->progress, ==, "1 of 10 groups done");
}

/* The limit is some twenty times what it takes, and catches work that grows with the square. */
static void
test_five_thousand_elements_change_at_once (void)
{
  g_autoptr (GString) xml =
      g_string_new ("<scenario version='1' rules='mission-command'><side id='s'><unit id='top'>");
  g_autoptr (GString) command = g_string_new ("mark");
  g_autoptr (OrderlySession) game = NULL;
  clock_t start = 0;

  for (int unit = 1; unit <= 500; unit++)
    {
      g_string_append_printf (xml, "<unit id='u%d'><element id='e%d' count='10'/></unit>", unit,
                              unit);
      for (int element = 1; element <= 10; element++)
        g_string_append_printf (command, " e%d-%d", unit, element);
    }
  game = start_game_from_xml (g_string_append (xml, "</unit></side></scenario>")->str);

  start = clock ();
  play (game, g_string_append (command, " suppressed")->str, NULL);
  g_assert_nonnull (orderly_session_get_survey (game));
  g_test_message ("It took %.3f s", (double)(clock () - start) / CLOCKS_PER_SEC);
  g_assert_cmpint (clock () - start, <, 3 * CLOCKS_PER_SEC);
  expect (game, "elements.e500-10.suppressed", "true");
}

/* The processor's time to send a report, and to survey the game, among @n_companies sisters. */
static double
time_report_among_sisters (int n_companies)
{
  g_autoptr (GString) xml =
      g_string_new ("<scenario version='1' rules='mission-command'><side id='s'><unit id='top' "
                    "echelon='battalion'><element id='hq' type='command' radio='long'/>");
  g_autoptr (OrderlySession) game = NULL;
  clock_t start = 0;

  for (int unit = 1; unit <= n_companies; unit++)
    g_string_append_printf (xml,
                            "<unit id='u%d' echelon='company'>"
                            "<element id='e%d' type='command' radio='long'/></unit>",
                            unit, unit);
  game = start_game_from_xml (g_string_append (xml, "</unit></side></scenario>")->str);

  start = clock ();
  play (game, "report u1 u2 Tanks", NULL);
  g_assert_nonnull (orderly_session_get_survey (game));
  return (double)(clock () - start);
}

/* Eight times as many take 64 times as long if every pair of them is looked at. */
static void
test_sisters_are_not_surveyed_in_pairs (void)
{
  double ratio = time_report_among_sisters (4000) / time_report_among_sisters (500);

  g_test_message ("The ratio is %.1f", ratio);
  g_assert_cmpfloat (ratio, <, 24);
}

static void
test_a_side_knows_only_its_own_plans (void)
{
  static const char *const secrets[] = { "fog lifts",      "Destroy the railway bridge",
                                         "Leave the lock", "Green flare",
                                         "Pillbox 9",      "Parachute" };
  g_autoptr (OrderlySession) game = start_shipped_game ("airborne");
  OrderlyAudience germans = { (const OrderlySide *)orderly_game_get_record (
      orderly_session_get_game (game), &orderly_side_table, 2) };
  g_autofree char *all = NULL;
  g_autofree char *theirs = NULL;

  play (game, "set gun-1 prepared=yes", "act foo register-fire 'target=Pillbox 9'",
        "schedule 3 order kg Counterattack", "next", NULL);
  all = orderly_session_write_status (game, &(OrderlyAudience){ 0 });
  theirs = orderly_session_write_status (game, &germans);
  for (gsize i = 0; i < G_N_ELEMENTS (secrets); i++)
    {
      assert_contains (all, secrets[i]);
      assert_lacks (theirs, secrets[i]);
    }
  assert_contains (theirs, "Counterattack");

  /* It is the signal of their own battery, which is hidden only from the enemy. */
  assert_contains (theirs, "Red flare");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/session/two-sessions-share-one-file", test_two_sessions_share_one_file);
  g_test_add_func ("/session/only-a-change-is-announced", test_only_a_change_is_announced);
  g_test_add_func ("/session/an-undo-is-told-in-the-words-of-the-log",
                   test_an_undo_is_told_in_the_words_of_the_log);
  g_test_add_func ("/session/a-preview-answers-as-the-command-will",
                   test_a_preview_answers_as_the_command_will);
  g_test_add_func ("/session/a-new-command-ends-redo", test_a_new_command_ends_redo);
  g_test_add_func ("/session/a-refusal-takes-back-the-undo-before-it",
                   test_a_refusal_takes_back_the_undo_before_it);
  g_test_add_func ("/session/nothing-is-shown-that-was-not-saved",
                   test_nothing_is_shown_that_was_not_saved);
  g_test_add_func ("/session/a-destroyed-group-is-not-counted",
                   test_a_destroyed_group_is_not_counted);
  g_test_add_func ("/session/five-thousand-elements-change-at-once",
                   test_five_thousand_elements_change_at_once);
  g_test_add_func ("/session/sisters-are-not-surveyed-in-pairs",
                   test_sisters_are_not_surveyed_in_pairs);
  g_test_add_func ("/session/a-side-knows-only-its-own-plans",
                   test_a_side_knows_only_its_own_plans);
  return g_test_run ();
}
