/* Names, ids and completion. */

#include "orderly-completion.h"

#include "orderly-names.h"
#include "test-game.h"

static void
test_names_work_in_any_case (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");

  play (game, "HOT 'a  company'", "hot \"KAMPFGRUPPE MU\u0308LLER\"", "hot BN2", NULL);
  expect (game, "units.a.situation", "\"hot\"");
  expect (game, "units.kg.situation", "\"hot\"");
  expect (game, "units.bn2.situation", "\"hot\"");
}

static void
test_an_id_wins_over_a_name (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");

  play (game, "set b name=a", "hot a", NULL);
  expect (game, "units.a.situation", "\"hot\"");
  expect (game, "units.b.situation", "\"cold\"");
}

static void
test_a_wrong_name_says_what_would_do (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");

  play (game, "set d name='A Company'", NULL);
  refuse (game, "hot 'A Company'", ORDERLY_ERROR_INPUT, "a (1st Battalion), d (2nd Battalion)");
  refuse (game, "hot a1", ORDERLY_ERROR_INPUT, "A1 is an element");
  refuse (game, "appoint b", ORDERLY_ERROR_INPUT, "B Company is a unit");
  refuse (game, "hot z", ORDERLY_ERROR_INPUT, "No unit is called “z”");
}

static void
test_ids_are_made_from_names (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");

  play (game, "add unit '4/7 Dragoon Guards' to div", "add element A to a", "add unit ??? to div",
        "add unit 'Первая рота' to red", NULL);
  expect (game, "units.4-7-dragoon-guards.parent", "\"div\"");
  expect (game, "elements.a-2.name", "\"A\"");
  expect (game, "units.unit.name", "\"???\"");
  expect (game, "units.первая-рота.side", "\"red\"");
}

static void
test_ids_stay_unique (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");

  refuse (game, "set a id=b1", ORDERLY_ERROR_INPUT, "already belongs to B1");
  refuse (game, "set a b id=both", ORDERLY_ERROR_INPUT, "already belongs to A Company");
  refuse (game, "add unit X to a id=a", ORDERLY_ERROR_INPUT, "already belongs");
  refuse (game, "set a id='two words'", ORDERLY_ERROR_INPUT, "cannot be an id");
  play (game, "remove b", "set a id=b", NULL);
  expect (game, "units.b.name", "\"A Company\"");
}

static void
test_a_side_may_share_an_id_with_a_unit (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");

  play (game, "set a id=red", "add unit One to red", "add unit Two to side:red", NULL);
  expect (game, "units.one.side", "\"blue\"");
  expect (game, "units.two.side", "\"red\"");
}

static void
test_completion (void)
{
  static const char *const cases[][2] = {
    { "ord", "order " },
    { "force acti", "force activate " },
    { "hot b", "hot b " },
    { "hot mull", "hot kg " },
    { "order div \"tank s", "order div tanks " },
    { "act a1 ov", "act a1 overwatch " },
    { "mark a1 sup", "mark a1 suppressed " },
    { "hot a1", NULL },
    { "order bn1 a a", NULL },
    { "next ", NULL },
    { "nonsense a", NULL },
  };
  g_autoptr (OrderlySession) game = start_game ("division");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GPtrArray) list =
          orderly_completion_list (orderly_session_get_game (game), cases[i][0], 1);
      const OrderlyCompletion *best = list->len > 0 ? list->pdata[0] : NULL;

      g_assert_cmpuint (list->len, <=, 1);
      g_assert_cmpstr (best != NULL ? best->line : NULL, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/names/names-work-in-any-case", test_names_work_in_any_case);
  g_test_add_func ("/names/an-id-wins-over-a-name", test_an_id_wins_over_a_name);
  g_test_add_func ("/names/a-wrong-name-says-what-would-do", test_a_wrong_name_says_what_would_do);
  g_test_add_func ("/names/ids-are-made-from-names", test_ids_are_made_from_names);
  g_test_add_func ("/names/ids-stay-unique", test_ids_stay_unique);
  g_test_add_func ("/names/a-side-may-share-an-id-with-a-unit",
                   test_a_side_may_share_an_id_with_a_unit);
  g_test_add_func ("/names/completion", test_completion);
  return g_test_run ();
}
