#include "orderly-mc-fire-offer.h"
#include "orderly-mc-impact.h"
#include "orderly-names.h"
#include "test-game.h"

static OrderlySession *
start_club_night (void)
{
  g_autofree char *path = source_path ("scenarios/club.xml");
  g_autofree char *xml = read_text (path);

  return start_game_from_xml (xml);
}

static GArray *
suppose_lost (OrderlySession *session, const char *id)
{
  g_autofree char *command = g_strdup_printf ("mark %s destroyed", id);
  GArray *impact = orderly_mc_impact_new ();

  g_assert_true (orderly_session_suppose (session, (const char *[]){ command, NULL },
                                          orderly_mc_impact_measure, impact, NULL));
  return impact;
}

static gboolean
has_effect (const GArray *impact, OrderlyMcEffectKind kind, const OrderlyRecord *subject)
{
  for (guint i = 0; i < impact->len; i++)
    if (g_array_index (impact, OrderlyMcEffect, i).kind == kind
        && g_array_index (impact, OrderlyMcEffect, i).subject == subject)
      return TRUE;
  return FALSE;
}

/* The status before an element is really destroyed, and after. */
typedef struct
{
  JsonNode *before;
  JsonNode *after;
} Statuses;

static gboolean
differs (const Statuses *statuses, const char *list, const char *id, const char *key)
{
  g_autofree char *path = g_strjoin (".", list, id, key, NULL);
  g_autofree char *before = look_up (statuses->before, path);
  g_autofree char *after = look_up (statuses->after, path);

  g_assert_nonnull (before);
  return !g_str_equal (before, after);
}

static void
compare_with_fact (const OrderlyGame *game, const GArray *impact, const Statuses *statuses)
{
  ORDERLY_FOR_EACH_UNIT (unit, game)
    {
      g_assert_cmpint (has_effect (impact, ORDERLY_MC_LOSES_COMMAND, &unit->thing.record), ==,
                       differs (statuses, "units", unit->thing.id, "commanded"));
      g_assert_cmpint (has_effect (impact, ORDERLY_MC_STATION_MOVES, &unit->thing.record), ==,
                       differs (statuses, "units", unit->thing.id, "station"));

      ORDERLY_FOR_EACH_ELEMENT (element, unit)
        {
          g_autofree char *path = g_strdup_printf ("elements.%s.standing", element->thing.id);
          g_autofree char *standing = look_up (statuses->after, path);

          g_assert_cmpint (has_effect (impact, ORDERLY_MC_IS_SEPARATED, &element->thing.record), ==,
                           g_str_equal (standing, "\"separated\"")
                               && differs (statuses, "elements", element->thing.id, "standing"));
        }
    }

  ORDERLY_FOR_EACH (OrderlyRecord, message, game, &orderly_mc_message_table)
    {
      g_autofree char *id = g_strdup_printf ("%d", message->key);

      g_assert_cmpint (has_effect (impact, ORDERLY_MC_MESSAGE_SUFFERS, message), ==,
                       differs (statuses, "messages", id, "arrives")
                           || differs (statuses, "messages", id, "acts")
                           || differs (statuses, "messages", id, "problem"));
    }
}

static void
test_agrees_with_destroying (void)
{
  g_autoptr (OrderlySession) session = start_club_night ();
  const OrderlyGame *game = orderly_session_get_game (session);
  g_autoptr (GPtrArray) elements = orderly_names_list (game, ORDERLY_WANT_ELEMENT);
  g_autofree char *first = NULL;
  guint kinds_seen = 0;

  /* A Company is strung out, so that losing one element parts it from the next. */
  play (session, "hot b", "order bn c Attack", "request d bty Smoke", "order kg k2 Withdraw",
        "next", "next", "order bn b Halt", "request a bty Fire", "report k1 stug Tanks",
        "place a-hq 0,0", "place a1 150,0", "place a2 330,0", NULL);
  first = dump_session (session);

  for (guint i = 0; i < elements->len; i++)
    {
      g_autofree char *id = g_strdup (((const OrderlyThing *)elements->pdata[i])->id);
      g_autofree char *command = g_strdup_printf ("mark %s destroyed", id);
      g_autoptr (JsonNode) before = read_status (session);
      g_autoptr (GArray) impact = suppose_lost (session, id);
      g_autofree char *supposed = dump_session (session);
      g_autoptr (JsonNode) after = NULL;

      assert_same_lines (supposed, first);
      play (session, command, NULL);
      after = read_status (session);
      compare_with_fact (game, impact, &(Statuses){ before, after });
      play (session, "undo", NULL);

      for (guint j = 0; j < impact->len; j++)
        kinds_seen |= 1U << g_array_index (impact, OrderlyMcEffect, j).kind;
    }
  g_assert_cmpuint (elements->len, ==, 60);
  g_assert_cmphex (kinds_seen, ==, (1U << (ORDERLY_MC_MESSAGE_SUFFERS + 1)) - 1);
}

static void
assert_says (OrderlySession *session, const char *id, const char *sentence)
{
  g_autoptr (GArray) impact = suppose_lost (session, id);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < impact->len; i++)
    g_string_append_printf (text, "%s\n", g_array_index (impact, OrderlyMcEffect, i).text);
  assert_contains (text->str, sentence);
}

static void
test_names_the_links_that_move (void)
{
  g_autoptr (OrderlySession) session = start_game ("division");

  play (session, "request d guns Fire", NULL);
  assert_says (session, "bn1-hq", "A Company HQ takes over the frequencies of 1st Battalion (§71)");
  assert_says (session, "bn1-hq", "B Company then links up to A Company by radio: 1 turn");
  assert_says (session, "t-hq", "Tank Squadron then links up to 2nd Battalion by courier: 2 turns");
  assert_says (session, "foo", "D Company and Field Battery lose their link: Fire net (§70)");
  assert_says (session, "foo", "Request 1 to Field Battery: arrives turn 4 (now: arrives turn 1)");
}

static int
find_fire_turn (OrderlySession *session, const char *group)
{
  const OrderlyGame *game = orderly_session_get_game (session);
  OrderlyMcFireOffer offer = { orderly_thing_as_unit (orderly_game_find_id (game, group)),
                               orderly_thing_as_unit (orderly_game_find_id (game, "guns")) };
  g_autofree char *command = g_strdup_printf ("request %s guns", group);

  g_assert_true (orderly_session_suppose (session, (const char *[]){ command, NULL },
                                          orderly_mc_fire_offer_measure, &offer, NULL));
  orderly_mc_fire_offer_clear (&offer);
  return offer.turn;
}

static void
test_earliest_fire (void)
{
  g_autoptr (OrderlySession) session = start_game ("division");

  /* One hop over the fire net, or four through division, and then the turn after. */
  g_assert_cmpint (find_fire_turn (session, "d"), ==, 2);
  g_assert_cmpint (find_fire_turn (session, "a"), ==, 5);

  /* Guns that move in turn 1 prepare in turn 2. */
  play (session, "act g1 move", NULL);
  g_assert_cmpint (find_fire_turn (session, "d"), ==, 3);
  g_assert_cmpint (find_fire_turn (session, "a"), ==, 5);

  play (session, "morale guns retreat", NULL);
  g_assert_cmpint (find_fire_turn (session, "d"), ==, 0);
  expect (session, "messages", "[]");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/what-if/agrees-with-destroying", test_agrees_with_destroying);
  g_test_add_func ("/what-if/names-the-links-that-move", test_names_the_links_that_move);
  g_test_add_func ("/what-if/earliest-fire", test_earliest_fire);
  return g_test_run ();
}
