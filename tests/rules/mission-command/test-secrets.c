/* Nobody in a random game of Mission Command is told what they should not know. */

#include "test-secrets.h"
#include "orderly-contact.h"
#include "orderly-mc-message.h"
#include "random-game.h"

static void
try_command (OrderlySession *session, const char *command)
{
  g_autoptr (OrderlyOutcome) outcome =
      orderly_session_run (session, (const char *[]){ command, NULL }, NULL);
}

static const char *
find_enemy (const OrderlyUnit *unit, const OrderlyGame *game)
{
  ORDERLY_FOR_EACH_UNIT (other, game)
    if (other->side != unit->side)
      return other->thing.id;
  return "nobody";
}

/* Random commands alone deliver few messages, so every link is given some in each direction. */
static void
send_everywhere (OrderlySession *session)
{
  const OrderlyGame *game = orderly_session_get_game (session);
  g_autoptr (GPtrArray) commands = g_ptr_array_new_with_free_func (g_free);

  ORDERLY_FOR_EACH_UNIT (unit, game)
    if (unit->parent != NULL)
      {
        g_ptr_array_add (commands,
                         g_strdup_printf ("spot %s by %s%s", find_enemy (unit, game),
                                          unit->thing.id, unit->rank % 2 == 0 ? " as Dust" : ""));
        g_ptr_array_add (
            commands, g_strdup_printf ("report %s %s Up", unit->thing.id, unit->parent->thing.id));
        g_ptr_array_add (
            commands, g_strdup_printf ("order %s %s Down", unit->parent->thing.id, unit->thing.id));
      }
  for (guint i = 0; i < commands->len; i++)
    try_command (session, commands->pdata[i]);
}

static void
check_with_busy_nets (Table *table)
{
  send_everywhere (table->session);
  play (table->session, "next", "next", NULL);
  for (int i = 0; i < N_COMMANDS / 4; i++)
    try_random_command (table);
  send_everywhere (table->session);
  test_assert_secrets_kept (table);
}

static char *
leak_count (const TestReader *reader, const OrderlyGame *game)
{
  return g_strdup_printf ("planted %d", orderly_mc_get_last_number (game));
}

static char *
leak_serial_number (const TestReader *reader, const OrderlyGame *game)
{
  int number = 0;

  ORDERLY_MC_FOR_EACH_MESSAGE (message, game)
    if (test_reader_has (reader, &message->from->thing))
      number = message->number;
  return g_strdup_printf ("planted %d", number);
}

static char *
leak_name (const TestReader *reader, const OrderlyGame *game)
{
  return g_strconcat ("planted ", orderly_forces_get_first_unit (game)->thing.name, NULL);
}

/* The contacts of the reader's whole side, and not only of their groups. */
static char *
leak_contacts (const TestReader *reader, const OrderlyGame *game)
{
  GString *text = g_string_new ("planted");

  ORDERLY_FOR_EACH (OrderlyContact, contact, game, &orderly_contact_table)
    if (contact->observer->side->thing.record.key == reader->side)
      g_string_append (text, contact->text);
  return g_string_free (text, FALSE);
}

/* What a report carries, before it has arrived. */
static char *
leak_report (const TestReader *reader, const OrderlyGame *game)
{
  int turns = 0;

  ORDERLY_MC_FOR_EACH_MESSAGE (message, game)
    if (message->report != NULL && test_reader_has (reader, &message->to->thing))
      turns += message->report->turn;
  return g_strdup_printf ("planted %d", turns);
}

/* The property can fail. Not every game can show each leak, so this one is fixed. */
static void
test_planted_leaks_are_found (void)
{
  static const TestLeak leaks[] = { leak_count, leak_serial_number, leak_name, leak_contacts,
                                    leak_report };
  g_autoptr (GRand) dice = g_rand_new_with_seed (456000);
  g_autoptr (OrderlySession) session = start_random_game (dice);
  Table table = { &(RandomGames){ start_random_game, make_random_command }, dice, session };

  for (gsize i = 0; i < G_N_ELEMENTS (leaks); i++)
    {
      g_autofree char *difference = NULL;

      for (int tries = 0; tries < 8 && difference == NULL; tries++)
        difference = test_find_leak (&table, leaks[i]);
      g_assert_nonnull (difference);
      assert_contains (difference, "reads <planted");
    }
}

int
main (int argc, char **argv)
{
  static const RandomGames games = { start_random_game, make_random_command, 2 };

  init_tests (&argc, &argv);
  add_property (&games, "secrets-are-kept", check_secrets_are_kept);
  add_property (&games, "secrets-are-kept-with-busy-nets", check_with_busy_nets);
  g_test_add_func ("/random-games/planted-leaks-are-found", test_planted_leaks_are_found);
  return g_test_run ();
}
