/* The one record that holds a game's settings and its clock. */

#pragma once

#include "orderly-forces.h"

#define ORDERLY_N_SEEDS 100000000

struct OrderlyScenario
{
  OrderlyRecord record;
  const char *title;
  const char *description; /* the umpire's */
  const char *briefing;    /* everyone's */
  double scale;
  const OrderlySide *first_side;
  int start; /* minutes after midnight */
  int turn_minutes;
  int last_turn;      /* or 0 */
  double table_width; /* on the ground; 0 if it is not given */
  double table_depth;

  /* The state of the dice. */
  int seed;
  int fresh_seed; /* chosen as the game began, and used if it is given no other */
  int n_throws;

  int turn;                /* from 1 */
  int bound;               /* from 1, through the whole game */
  const OrderlySide *side; /* whose bound it is */

  gboolean is_finished;
  const char *verdict; /* or NULL */
};

extern const OrderlyTable orderly_scenario_table;

const OrderlyScenario *orderly_game_get_scenario (const OrderlyGame *game);
/* The last step in making a game from a scenario or an import, once all its things have ids. */
gboolean orderly_game_start (OrderlyGame *game, GError **error);
/* Free the text. */
char *orderly_game_describe_distance (const OrderlyGame *game, double metres);
/* The width and depth of the table, on the ground. */
OrderlyPoint orderly_game_get_table_size (const OrderlyGame *game);
/* The metres of ground to one of whatever the user measures the table in. */
double orderly_game_get_measure (const OrderlyGame *game);

/* Gives the bound to the first side, which is the first listed unless the scenario names one. */
void orderly_clock_start (OrderlyGame *game);

void orderly_clock_advance (OrderlyGame *game);
int orderly_clock_get_turn (const OrderlyGame *game);
/* The turn of the latest bound that @side has begun; 0 before its first. */
int orderly_clock_get_latest_turn (const OrderlyGame *game, const OrderlySide *side);
/* The time of day at which @turn begins. Free the text. */
char *orderly_clock_format_turn (const OrderlyGame *game, int turn);

/* Free the text. */
char *orderly_clock_describe (const OrderlyGame *game);

/* Takes 06:30, 6.30, 6h30 and 0630. */
gboolean orderly_time_parse (const char *text, int *minutes, GError **error);
/* Free the text. */
char *orderly_time_format (int minutes);
