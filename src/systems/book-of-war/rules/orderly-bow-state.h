/* The records of a game of Book of War, and what can be read straight off them. */

#pragma once

#include "orderly-bow-choices.h"
#include "orderly-scenario.h"

#define ORDERLY_BOW_COMMANDS_A_TURN 3
#define ORDERLY_BOW_MOST_MODELS 99999
#define ORDERLY_BOW_MOST_STRESS 999
#define ORDERLY_BOW_MOST_TOKENS 999999

/* The source has no numbered paragraphs, so a refusal cites one of its topics. */
typedef enum
{
  ORDERLY_BOW_RULE_STRESS = 1,
  ORDERLY_BOW_RULE_TOKENS,
  ORDERLY_BOW_RULE_IMPETUOUS,
  ORDERLY_BOW_RULE_GROUPS,
  ORDERLY_BOW_RULE_ACTIVATION,
  ORDERLY_BOW_RULE_MELEE,
  ORDERLY_BOW_RULE_COMMANDS,
} OrderlyBowRule;

typedef enum
{
  ORDERLY_BOW_DRILLED,
  ORDERLY_BOW_IMPETUOUS,
  ORDERLY_BOW_SKIRMISHER,
  ORDERLY_BOW_FEAR,
  ORDERLY_BOW_HERO,
} OrderlyBowTrait;

/* Where a unit stands in the turn. */
typedef enum
{
  ORDERLY_BOW_WAITING,
  ORDERLY_BOW_ACTIVE,
  ORDERLY_BOW_ACTED,
  ORDERLY_BOW_HELD, /* a melee caught it before it could act */
} OrderlyBowActivity;

typedef struct
{
  OrderlyScenario base;
  const OrderlySide *drawn;   /* whose token is out of the bag and not yet given */
  const OrderlySide *taunter; /* whose token began this activation, if it is a taunt */
  const OrderlySide *payer;   /* whose tokens pay for its later attempts */
  const OrderlyUnit *tested;  /* a unit of the last attempt; NULL if it needed no test */
  int target;                 /* of that test */
  int first_die;              /* 0 if it was not rolled, like the second */
  int second_die;
  gboolean passed;
  gboolean has_real_bag; /* the last draw was the players' own */
  int n_draws;           /* this turn */
  int n_attempts;        /* in this activation */
} OrderlyBowScenario;

typedef struct
{
  OrderlySide base;
  const OrderlySide *ally_of;
  int orders; /* 0 to count them by the rules */
  int dealt;  /* the tokens that it began the turn with */
  int bag;    /* those still in the bag */
} OrderlyBowSide;

typedef struct
{
  OrderlyUnit base;
  const char *troop_class;
  const char *abilities;
  int speed; /* these four are only for its sheet, and 0 if not given */
  int might;
  int toughness;
  int wounds;
  int will;
  int traits; /* a bit for each OrderlyBowTrait */
  int command;
  int models;
  int stress;
  gboolean in_melee;
  gboolean is_broken;
  int n_lost;                   /* models, in all */
  OrderlyBowResult last_combat; /* the latest of last turn */
  int group;                    /* shared by those with which it was last activated; or 0 */

  /* The attempt in hand. Only the enemy's distance outlasts an activation or a test. */
  OrderlyBowKind kind;
  OrderlyBowOptions options;
  gboolean is_prepared; /* that command waits to be tried */
  gboolean is_testing;  /* a break or fear test waits for its roll */

  /* These last for the turn. */
  OrderlyBowActivity activity;
  int n_commands;         /* its successes */
  gboolean has_forfeited; /* a melee has taken its token out of the bag */
  gboolean has_reformed;
  gboolean is_slowed;
  int n_rallies; /* among its successes */
  int n_newly_lost;
  OrderlyBowResult combat;

  /* Through the whole game, for the debrief. */
  int n_obeyed;
  int n_tests;
  int n_passed;
  int chances; /* of passing those tests, added up, in 36ths */
} OrderlyBowUnit;

/* How a side's turn ended, for the debrief. */
typedef struct
{
  OrderlyRecord record;
  const OrderlySide *side;
  int turn;
  int dealt;
  int unused;
  int n_units;
  int n_acted;
  int stress;
} OrderlyBowTally;

/* A test that the whole table saw, for the table screen. */
typedef struct
{
  OrderlyRecord record;
  const OrderlyUnit *unit;
  int n_others; /* that tested with it */
  int turn;
  gboolean is_command;
  OrderlyBowKind kind;
  int target;
  int first_die;
  int second_die;
  gboolean passed;
} OrderlyBowRoll;

extern const OrderlyChoice orderly_bow_traits[];
extern const OrderlyChoice orderly_bow_activities[];

extern const OrderlyTable orderly_bow_scenario_table;
extern const OrderlyTable orderly_bow_side_table;
extern const OrderlyTable orderly_bow_unit_table;
extern const OrderlyTable orderly_bow_tally_table;
extern const OrderlyTable orderly_bow_roll_table;

static inline const OrderlyBowScenario *
orderly_bow_scenario (const OrderlyGame *game)
{
  return (const OrderlyBowScenario *)orderly_game_get_scenario (game);
}

static inline const OrderlyBowSide *
orderly_bow_side (const OrderlySide *side)
{
  return (const OrderlyBowSide *)side;
}

static inline const OrderlyBowUnit *
orderly_bow_unit (const OrderlyUnit *unit)
{
  return (const OrderlyBowUnit *)unit;
}

gboolean orderly_bow_has_trait (const OrderlyUnit *unit, OrderlyBowTrait trait);
int orderly_bow_get_rating (const OrderlyUnit *unit);
int orderly_bow_get_strength (const OrderlyUnit *unit);
gboolean orderly_bow_is_destroyed (const OrderlyUnit *unit);
gboolean orderly_bow_can_act (const OrderlyUnit *unit);
gboolean orderly_bow_share_class (const OrderlyUnit *a, const OrderlyUnit *b);
const OrderlyUnit *orderly_bow_get_general (const OrderlySide *side);
gboolean orderly_bow_are_enemies (const OrderlySide *a, const OrderlySide *b);
gboolean orderly_bow_token_serves (const OrderlySide *token, const OrderlySide *side);
OrderlyBowTally orderly_bow_take_tally (const OrderlyGame *game, const OrderlySide *side);
