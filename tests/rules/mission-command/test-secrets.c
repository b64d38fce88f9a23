/* Nobody in a random game of Mission Command is told what they should not know. */

#include "test-secrets.h"
#include "random-game.h"

int
main (int argc, char **argv)
{
  static const RandomGames games = { start_random_game, make_random_command, 6 };

  init_tests (&argc, &argv);
  add_property (&games, "secrets-are-kept", check_secrets_are_kept);
  return g_test_run ();
}
