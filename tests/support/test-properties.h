/* What must hold of any game, under any rules. Set ORDERLY_GAMES to play more of them, and give
 * --verbose to see the commands. */

#pragma once

#include "test-game.h"

#define N_COMMANDS 120

/* A rule system's random games. The same seed always gives the same one. */
typedef struct
{
  OrderlySession *(*start) (GRand *dice);
  char *(*make_command) (GRand *dice, const OrderlyGame *game);
  guint n_games;
} RandomGames;

typedef struct
{
  const RandomGames *games;
  GRand *dice;
  OrderlySession *session;
  gboolean edits_forces; /* with commands that every game has, among those of make_command */
} Table;

typedef void (*Property) (Table *table);

extern const char *const test_players[2];

/* Hides some units, and shares each side's between players of those names. */
void test_deal_roles (OrderlyGame *game, GRand *dice);

/* One of the rule system's, or now and then one about objectives. The caller frees it. */
char *pick_command (const Table *table, const OrderlyGame *game);
gboolean try_random_command (const Table *table);
void add_property (const RandomGames *games, const char *name, Property check);
void add_common_properties (const RandomGames *games);
