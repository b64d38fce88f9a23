/* Units that share a name. */

#include "orderly-labels.h"
#include "orderly-names.h"
#include "test-game.h"

static OrderlySession *
start_brigades (void)
{
  return start_game_from_xml (
      "<scenario version='1' rules='mission-command' title='Twins'><side id='br' name='British'>"
      "<unit id='north' name='129 Brigade'>"
      "<unit id='som' name='4th Battalion Somersets'><unit id='som-b' name='B Company'/></unit>"
      "<unit id='wil' name='5th Battalion Wiltshires'><unit id='wil-a' name='A Company'/>"
      "<unit id='wil-b' name='B Company'/></unit>"
      "<unit id='guns' name='Guns'><unit id='troop' name='Troop'/></unit></unit>"
      "<unit id='south' name='130 Brigade'>"
      "<unit id='guns-2' name='Guns'><unit id='troop-2' name='Troop'/>"
      "<unit id='troop-3' name='Troop'/></unit></unit></side>"
      "<side id='ge' name='German'><unit id='foe' name='A Company'/></side></scenario>");
}

static void
assert_label (OrderlySession *game, const char *id, const char *label)
{
  g_assert_cmpstr (
      orderly_thing_get_label (orderly_game_find_id (orderly_session_get_game (game), id)), ==,
      label);
}

static void
test_as_much_as_is_needed (void)
{
  g_autoptr (OrderlySession) game = start_brigades ();

  assert_label (game, "wil-a", "A Company");
  assert_label (game, "wil-b", "B Company (5th Battalion Wiltshires)");
  assert_label (game, "troop", "Troop (Guns, 129 Brigade)");
  assert_label (game, "troop-2", "Troop #1 (Guns, 130 Brigade)");
  assert_label (game, "troop-3", "Troop #2 (Guns, 130 Brigade)");
  expect (game, "units.troop-3.name", "\"Troop\"");
  expect (game, "units.troop-3.label", "\"Troop #2 (Guns, 130 Brigade)\"");

  play (game, "set som-b name=C", "remove troop", NULL);
  assert_label (game, "wil-b", "B Company");
  assert_label (game, "troop-3", "Troop #2");
  play (game, "undo", "undo", NULL);
  assert_label (game, "som-b", "B Company (4th Battalion Somersets)");
}

static void
test_the_umpire_is_told_the_side (void)
{
  static const char *const cases[][2] = { { "foe", "German · Hot" },
                                          { "wil-a", "British · Hot" },
                                          { "wil-b", "Hot" } };
  g_autoptr (OrderlySession) game = start_brigades ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const OrderlyThing *unit =
          orderly_game_find_id (orderly_session_get_game (game), cases[i][0]);
      g_autofree char *text =
          orderly_labels_name_side (orderly_thing_as_unit (unit), g_strdup ("Hot"));

      g_assert_cmpstr (text, ==, cases[i][1]);
    }
}

static void
test_a_hidden_twin_does_not_show (void)
{
  g_autoptr (OrderlySession) game = start_game_from_xml (
      "<scenario version='1' rules='book-of-war' title='Twins'><side id='a' name='Elves'>"
      "<unit id='one' name='Archers' will='12' hidden='yes'/>"
      "<unit id='two' name='Archers' will='12'/></side>"
      "<side id='b' name='Orcs'><unit id='orcs' name='Mob' will='10'/></side></scenario>");

  assert_label (game, "two", "Archers");
  assert_label (game, "one", "Archers #2");
  play (game, "set one hidden=no", NULL);
  assert_label (game, "two", "Archers #2");
}

static void
test_a_search_names_the_superior (void)
{
  static const char *const cases[][2] = {
    { "wilt b", "wil-b" },      { "b wilt", "wil-b" },
    { "som b", "som-b" },       { "5th wilt", "wil" },
    { "wilt", "wil" },          { "wilt a", "wil-a" },
    { "130 troop", "troop-2" }, { "130 troop 2", "troop-3" },
    { "german a", "foe" },      { "129 wilt b", "wil-b" },
  };
  g_autoptr (OrderlySession) game = start_brigades ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GPtrArray) found =
          orderly_names_search (orderly_session_get_game (game), ORDERLY_WANT_FORCES, cases[i][0]);

      g_assert_cmpuint (found->len, >, 0);
      g_assert_cmpstr (((const OrderlyThing *)found->pdata[0])->id, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/labels/as-much-as-is-needed", test_as_much_as_is_needed);
  g_test_add_func ("/labels/the-umpire-is-told-the-side", test_the_umpire_is_told_the_side);
  g_test_add_func ("/labels/a-hidden-twin-does-not-show", test_a_hidden_twin_does_not_show);
  g_test_add_func ("/labels/a-search-names-the-superior", test_a_search_names_the_superior);
  return g_test_run ();
}
