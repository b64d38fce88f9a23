/* Tell the players: what is on the list, and its ticks. */

#include "orderly-news.h"
#include "orderly-view-builder.h"
#include "test-game.h"

static OrderlyView *
view_of (OrderlySession *game, const char *player)
{
  return orderly_view_new (orderly_session_get_survey (game),
                           &(OrderlyAudience){ .player = player }, ORDERLY_VIEW_TELL, NULL);
}

/* One line for each item, with a tick before those that are told. */
static void
assert_items (OrderlySession *game, const char *player, const char *wanted)
{
  g_autoptr (OrderlyView) view = view_of (game, player);
  g_autoptr (GString) text = g_string_new (NULL);

  ORDERLY_FOR_EACH_IN (OrderlyTellItem, item, view->tell)
    g_string_append_printf (text, "%s%s\n", item->is_told ? "✓ " : "", item->text);
  g_assert_cmpstr (text->str, ==, wanted);
}

static void
tick (OrderlySession *game, const char *player, guint index, gboolean is_told)
{
  g_autoptr (OrderlyView) view = view_of (game, player);
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (index, <, view->tell->len);
  orderly_session_tick (
      game, (const char *[]){ ((OrderlyTellItem *)view->tell->pdata[index])->key, NULL }, is_told,
      &error);
  g_assert_no_error (error);
}

#define HAS "A Company has Order of turn 1 from 1st Battalion, in force from turn 3: Withdraw\n"
#define ACTS "A Company now acts on Order of turn 1: Withdraw\n"

static OrderlySession *
start_with_order (void)
{
  OrderlySession *game = start_game ("division");

  play (game, "hot a", "order bn1 a Withdraw", "next", NULL);
  return game;
}

static void
test_nothing_expires (void)
{
  g_autoptr (OrderlySession) game = start_with_order ();
  g_autoptr (OrderlySession) reopened = NULL;
  g_autoptr (OrderlyView) view = NULL;

  assert_items (game, "North", HAS);
  assert_items (game, "South", "");
  for (int i = 0; i < 10; i++)
    play (game, "next", NULL);
  tick (game, "North", 1, TRUE);

  reopened = open_game (orderly_session_get_path (game));
  assert_items (reopened, "North", HAS "✓ " ACTS);
  view = view_of (reopened, "North");
  g_assert_cmpint (((OrderlyTellItem *)view->tell->pdata[0])->ref, ==, 2);
  g_assert_cmpint (((OrderlyTellItem *)view->tell->pdata[1])->ref, ==, 0);

  tick (reopened, "North", 1, FALSE);
  g_assert_true (orderly_session_refresh (game, NULL));
  assert_items (game, "North", HAS ACTS);
}

static void
count (int *n_signals)
{
  ++*n_signals;
}

static void
test_ticks_are_no_steps (void)
{
  g_autoptr (OrderlySession) game = start_with_order ();
  int n_signals = 0;

  play (game, "hot b", "undo", NULL);
  g_signal_connect_swapped (game, "ticks-changed", G_CALLBACK (count), &n_signals);
  tick (game, "North", 0, TRUE);
  tick (game, "North", 0, TRUE);
  g_assert_true (orderly_session_tick (game, (const char *[]){ "nonsense", NULL }, TRUE, NULL));
  g_assert_cmpint (n_signals, ==, 1);
  g_assert_cmpint (orderly_session_count_steps (game), ==, 3);
  g_assert_true (orderly_session_can_redo (game));

  play (game, "undo", NULL);
  assert_items (game, "North", "");
  play (game, "redo", NULL);
  assert_items (game, "North", "✓ " HAS);
  g_assert_true (orderly_session_check (game, NULL));
}

static void
test_other_words_are_told_afresh (void)
{
  g_autoptr (OrderlySession) game = start_with_order ();

  tick (game, "North", 0, TRUE);
  play (game, "undo", "undo", "order bn1 a Hold", "next", NULL);
  assert_items (game, "North",
                "A Company has Order of turn 1 from 1st Battalion, in force from turn 3: Hold\n");
}

static void
test_twins_are_ticked_apart (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");

  play (game, "request bn1 a Tanks", "request bn1 a Tanks", "next", "next", "next", NULL);
  tick (game, "North", 0, TRUE);
  assert_items (game, "North",
                "✓ A Company has Request of turn 1 from 1st Battalion: Tanks\n"
                "A Company has Request of turn 1 from 1st Battalion: Tanks\n");
}

static void
test_forewarning_is_told_once (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");

  play (game, "order bn1 a Advance", NULL);
  assert_items (game, "North", "");
  tick (game, NULL, 0, TRUE);
  play (game, "next", NULL);
  assert_items (
      game, "North",
      "✓ A Company has Order of turn 1 from 1st Battalion, in force from turn 1: Advance\n");
}

static void
test_branch_keeps_only_its_own_ticks (void)
{
  g_autoptr (OrderlySession) game = start_with_order ();
  g_autoptr (OrderlySession) branch = NULL;
  g_autofree char *path = scratch_path ("branch.orderly");

  play (game, "next", "next", "next", NULL);
  tick (game, "North", 0, TRUE);
  tick (game, "North", 1, TRUE);
  g_assert_true (orderly_session_look_back (game, 3, NULL));
  g_assert_true (orderly_session_branch (game, path, NULL));

  branch = open_game (path);
  play (branch, "next", "next", "next", NULL);
  assert_items (branch, "North", "✓ " HAS ACTS);
}

static void
test_completed_task_lasts (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");

  play (game, "act a1 special name=Bridge", NULL);
  assert_items (game, "North", "A1 (Bridge) completes its special action (§51)\n");
  play (game, "unact a1", NULL);
  assert_items (game, "North", "");
  play (game, "act a1 special name=Ford", "next", "next", "next", "next", NULL);
  assert_items (game, "North", "A1 (Ford) completes its special action (§51)\n");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/news/nothing-expires", test_nothing_expires);
  g_test_add_func ("/news/ticks-are-no-steps", test_ticks_are_no_steps);
  g_test_add_func ("/news/other-words-are-told-afresh", test_other_words_are_told_afresh);
  g_test_add_func ("/news/twins-are-ticked-apart", test_twins_are_ticked_apart);
  g_test_add_func ("/news/a-forewarning-is-told-once", test_forewarning_is_told_once);
  g_test_add_func ("/news/a-branch-keeps-only-its-own-ticks", test_branch_keeps_only_its_own_ticks);
  g_test_add_func ("/news/a-completed-task-lasts", test_completed_task_lasts);
  return g_test_run ();
}
