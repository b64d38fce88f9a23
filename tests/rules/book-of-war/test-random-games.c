/* What must hold of any game of Book of War. */

#include "orderly-bow-odds.h"
#include "orderly-bow-survey.h"
#include "orderly-names.h"
#include "test-offers.h"
#include "test-secrets.h"

#define PICK(dice, words) ((words)[g_rand_int_range (dice, 0, G_N_ELEMENTS (words))])

static OrderlySession *
start (GRand *dice)
{
  return start_game ("four-hosts");
}

static gboolean
one_in (GRand *dice, int n)
{
  return g_rand_int_range (dice, 0, n) == 0;
}

static const char *
pick_id (GRand *dice, const OrderlyGame *game, OrderlyWant want)
{
  g_autoptr (GPtrArray) things = orderly_names_list (game, want);

  return things->len > 0
             ? ((const OrderlyThing *)things->pdata[g_rand_int_range (dice, 0, (int)things->len)])
                   ->id
             : "nobody";
}

static char *
add_options (GRand *dice, const char *verb, const char *word)
{
  static const char *const options[] = {
    "enemy=7.5",  "double",           "stress=1",    "modifier=-3", "roll=1,2",
    "flank",      "turning",          "treacherous", "fear=toward", "casualties=half",
    "combat=won", "broken-friends=1", "wait",        "fear=stand"
  };
  GString *line = g_string_new (NULL);

  g_string_printf (line, "%s %s", verb, word);
  for (gsize i = 0; i < G_N_ELEMENTS (options); i++)
    if (one_in (dice, 6))
      g_string_append_printf (line, " %s", options[i]);
  return g_string_free (line, FALSE);
}

/* Any command at all, whether or not its time has come. */
static char *
make_any_command (GRand *dice, const OrderlyGame *game)
{
  static const char *const patterns[] = {
    "next",
    "done",
    "draw",
    "draw SIDE",
    "activate UNIT",
    "taunt UNIT",
    "taunt mob",
    "activate guard levy",
    "stress UNIT +2",
    "stress UNIT -1",
    "obey 2",
    "obey 3 UNIT",
    "done draw",
    "spend UNIT 1",
    "slow UNIT",
    "casualties UNIT 1",
    "casualties guard 3",
    "casualties UNIT -1",
    "combat UNIT won",
    "combat UNIT lost",
    "test UNIT wait",
    "test UNIT off",
    "activate king guard",
    "melee UNIT",
    "melee UNIT off",
    "broken UNIT",
    "broken UNIT off",
    "command reform",
    "tokens SIDE -2",
    "tokens SIDE +1",
    "note Rain",
    "spot UNIT by UNIT",
    "spot UNIT by UNIT as Dust",
    "remove UNIT",
    "add unit Recruits to SIDE traits=impetuous",
    "set UNIT traits=hero command=1",
    "set UNIT hidden=yes",
    "set SIDE ally-of=orcs",
    "set SIDE orders=2",
    "transfer UNIT to SIDE",
  };
  GString *line = NULL;

  if (one_in (dice, 12))
    return add_options (dice, "test", pick_id (dice, game, ORDERLY_WANT_UNIT));
  line = g_string_new (PICK (dice, patterns));
  while (strstr (line->str, "UNIT") != NULL)
    g_string_replace (line, "UNIT", pick_id (dice, game, ORDERLY_WANT_UNIT), 1);
  g_string_replace (line, "SIDE", pick_id (dice, game, ORDERLY_WANT_SIDE), 1);
  return g_string_free (line, FALSE);
}

static char *
make_timely_command (GRand *dice, const OrderlyGame *game)
{
  switch (orderly_bow_get_phase (game))
    {
    case ORDERLY_BOW_GIVING:
      ORDERLY_FOR_EACH_UNIT_OF (unit, orderly_bow_scenario (game)->drawn)
        if (orderly_bow_can_act (unit))
          return g_strconcat ("activate ", unit->thing.id, NULL);
      return g_strdup ("done");
    case ORDERLY_BOW_COMMANDING:
      if (one_in (dice, 4))
        return g_strdup ("draw");
      return add_options (dice, "command",
                          orderly_bow_kinds[g_rand_int_range (dice, 0, ORDERLY_BOW_N_KINDS)].id);
    case ORDERLY_BOW_ENDING:
      return g_strdup ("next");
    default:
      return g_strdup ("draw");
    }
}

static char *
make_command (GRand *dice, const OrderlyGame *game)
{
  g_autofree char *command =
      one_in (dice, 2) ? make_any_command (dice, game) : make_timely_command (dice, game);

  return g_strconcat (one_in (dice, 6) ? "force " : "", command, NULL);
}

static void
assert_sound (const OrderlyGame *game)
{
  const OrderlyUnit *active = orderly_bow_get_first_active (game);

  g_assert_true (active == NULL || orderly_bow_scenario (game)->drawn == NULL);
  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    g_assert_cmpint (orderly_bow_side (side)->bag, >=, 0);
  ORDERLY_FOR_EACH_UNIT (unit, game)
    {
      const OrderlyBowUnit *own = orderly_bow_unit (unit);

      g_assert_cmpint (own->stress, >=, 0);
      g_assert_false (own->in_melee && orderly_bow_can_act (unit));
      g_assert_true (own->n_commands == 0 || !orderly_bow_can_act (unit));
      g_assert_true (own->activity != ORDERLY_BOW_ACTIVE || unit->side == active->side);
    }
}

static void
check_staying_sound (Table *table)
{
  for (int i = 0; i < N_COMMANDS; i++)
    if (try_random_command (table))
      assert_sound (orderly_session_get_game (table->session));
}

int
main (int argc, char **argv)
{
  static const RandomGames games = { start, make_command, 4 };

  init_tests (&argc, &argv);
  add_common_properties (&games);
  add_property (&games, "even-force-leaves-a-sound-game", check_staying_sound);
  add_property (&games, "secrets-are-kept", check_secrets_are_kept);
  add_property (&games, "offers-can-be-taken", check_offers_can_be_taken);
  return g_test_run ();
}
