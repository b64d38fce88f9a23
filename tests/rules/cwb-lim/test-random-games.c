/* What must hold of any game of Civil War Brigade orders with chit pull. */

#include "orderly-cwb-activation.h"
#include "orderly-cwb-chain.h"
#include "orderly-cwb-cup.h"
#include "orderly-rules.h"
#include "test-offers.h"
#include "test-secrets.h"

/* In a pattern, @u is any unit, @f a formation, @c a chit in the cup, @b a brigade that may be
 * named, @h a unit that has halted, @e an element, @o a recent order, @n an acceptance number and
 * @t a few turns. */
static const char *const command_patterns[] = {
  "order @f @f Attack acceptance=@n travel=@t",
  "order army corps Attack acceptance=@n",
  "order army @f March simple acceptance=@n modifiers=oral",
  "order rebel-army rebel-corps Hold acceptance=@n",
  "accept @o",
  "accept @o roll=55",
  "accept @o roll=66",
  "delay @o",
  "delay @o roll=6",
  "roll",
  "commit @o",
  "commit @o",
  "amend @o Advance travel=@t",
  "attach reserve to corps",
  "detach reserve",
  "order army @f Charge acceptance=@n roll=now",
  "initiative @f passed",
  "initiative @f failed",
  "stoppage @f passed",
  "stoppage @f failed",
  "next draw",
  "next commit",
  "next",
  "next",
};

static const char *const activation_patterns[] = {
  "draw",        "draw",
  "draw @c",     "activate @b",
  "activate @b", "activate @b with @e",
  "decline @b",  "join @e",
  "join @u",     "next",
  "next",        "draw after=@b",
  "next turn",   "next turn after=@b",
};

static const char *const other_patterns[] = {
  "next",
  "next",
  "next",
  "end @o",
  "move @u",
  "move @e",
  "stop @u",
  "stop @f in-range",
  "stop @f out-of-range",
  "rejoin @f",
  "rejoin @h",
  "rejoin @h",
  "capture @e",
  "note Rain",
  "spot @u by @u",
  "spot @e by @u as Dust",
  "order @u @u Ride",
  "attach @u to @u",
  "draw @f",
  "activate @u",
  "transfer @u to @u",
  "transfer @e to @u",
  "add unit Extra to @u echelon=division",
  "add unit Spare to @u echelon=brigade",
  "add element Gun to @u",
  "remove extra",
  "remove spare",
  "set @f order=Hold order-level=LA",
  "set @f order=March order-type=simple",
  "set @u artillery=corps",
  "set @u arrives=@t",
};

static const char *
pick_id (GRand *dice, const OrderlyGame *game, char kind)
{
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();

  ORDERLY_FOR_EACH_UNIT (unit, game)
    {
      if (kind == 'u' || (kind == 'f' && orderly_cwb_takes_orders (unit))
          || (kind == 'c' && orderly_cwb_unit (unit)->is_in_cup)
          || (kind == 'h' && orderly_cwb_unit (unit)->halt != ORDERLY_CWB_NOT_HALTED)
          || (kind == 'b' && orderly_cwb_can_be_named (game, unit)))
        g_ptr_array_add (ids, (char *)unit->thing.id);
      ORDERLY_FOR_EACH_ELEMENT (element, unit)
        if (kind == 'e')
          g_ptr_array_add (ids, (char *)element->thing.id);
    }
  return ids->len > 0 ? ids->pdata[g_rand_int_range (dice, 0, (int)ids->len)] : "d1";
}

static void
append_word (GString *command, GRand *dice, const OrderlyGame *game, char kind)
{
  if (kind == 'o')
    g_string_append_printf (command, "%d",
                            orderly_game_get_last_key (game, &orderly_cwb_order_table)
                                - g_rand_int_range (dice, 0, 3));
  else if (kind == 'n' || kind == 't')
    g_string_append_printf (command, "%d",
                            kind == 'n' ? g_rand_int_range (dice, -4, 10)
                                        : g_rand_int_range (dice, 0, 2));
  else
    g_string_append (command, pick_id (dice, game, kind));
}

#define PICK(dice, list) ((list)[g_rand_int_range (dice, 0, G_N_ELEMENTS (list))])

/* Mostly what suits the phase. One in eight is forced, whether it suits or not. */
static char *
make_command (GRand *dice, const OrderlyGame *game)
{
  gboolean is_forced = g_rand_int_range (dice, 0, 8) == 0;
  int phase = is_forced || g_rand_int_range (dice, 0, 5) == 0
                  ? g_rand_int_range (dice, 0, 3)
                  : (int)orderly_cwb_scenario (game)->phase;
  GString *command = g_string_new (is_forced ? "force " : "");
  const char *pattern = PICK (dice, other_patterns);

  if (phase != ORDERLY_CWB_ADMINISTRATION)
    pattern = phase == ORDERLY_CWB_COMMAND ? PICK (dice, command_patterns)
                                           : PICK (dice, activation_patterns);
  for (const char *p = pattern; *p != '\0'; p++)
    if (*p == '@')
      append_word (command, dice, game, *++p);
    else
      g_string_append_c (command, *p);
  return g_string_free (command, FALSE);
}

/* With opening orders, so that the cup is in use from the first turn. */
static OrderlySession *
start (GRand *dice)
{
  g_autofree char *path = source_path ("tests/scenarios/guns-and-wagons.xml");
  g_autofree char *text = read_text (path);
  g_autoptr (GString) xml = g_string_new (text);

  g_string_replace (xml, "echelon=\"corps\">",
                    g_rand_boolean (dice)
                        ? "echelon='corps' order-level='LA'><order>Advance</order>"
                        : "echelon='corps' order-level='PA'><order>Advance</order>",
                    0);
  return start_game_from_xml (xml->str);
}

static const OrderlyUnit *
find_brigade (const OrderlyGame *game)
{
  ORDERLY_FOR_EACH_UNIT (unit, game)
    if (orderly_cwb_can_be_named (game, unit))
      return unit;
  return NULL;
}

/* Whatever has been forced or edited, the turn can be played out by the rules. */
static void
check_the_cup_can_be_emptied (Table *table)
{
  for (int round = 0; round < 12; round++)
    {
      for (int i = 0; i < N_COMMANDS / 12; i++)
        try_random_command (table);

      for (int n_pulls = 0;; n_pulls++)
        {
          const OrderlyGame *game = orderly_session_get_game (table->session);
          const OrderlyUnit *brigade = find_brigade (game);
          g_autoptr (GPtrArray) cup = orderly_cwb_cup_list (game);
          g_autofree char *command = brigade != NULL
                                         ? g_strconcat ("activate ", brigade->thing.id, NULL)
                                         : g_strdup ("draw");

          g_assert_cmpint (n_pulls, <, 100);
          g_assert_cmpint (brigade != NULL, ==, orderly_cwb_scenario (game)->drawn != NULL);
          if (brigade == NULL && cup->len == 0)
            break;
          play (table->session, command, NULL);
        }
      play (table->session, "next", NULL);
    }
}

int
main (int argc, char **argv)
{
  static const RandomGames games = { start, make_command, 4 };
  static const RandomGames few_games = { start, make_command, 3 };

  init_tests (&argc, &argv);
  add_common_properties (&games);
  add_property (&games, "the-cup-can-be-emptied", check_the_cup_can_be_emptied);
  add_property (&few_games, "secrets-are-kept", check_secrets_are_kept);
  add_property (&games, "offers-can-be-taken", check_offers_can_be_taken);
  return g_test_run ();
}
