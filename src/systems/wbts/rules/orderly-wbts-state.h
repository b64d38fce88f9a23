/* The state of a game of War Between the States. A unit is an HQ, and its elements are its roster.
 * Leaders, and troops that are on no roster, come directly under their side. */

#pragma once

#include "orderly-scenario.h"

#define ORDERLY_WBTS_HIGHEST_TALLY 999999
#define ORDERLY_WBTS_HIGHEST_STRENGTH 999
/* As a turn of arrival: whenever it is brought in. */
#define ORDERLY_WBTS_LAST_TURN 9999

/* The parts of the source, as refusals and events cite them. */
typedef enum
{
  ORDERLY_WBTS_UNCITED,
  ORDERLY_WBTS_ON_SEQUENCE,
  ORDERLY_WBTS_ON_INITIATIVE,
  ORDERLY_WBTS_ON_SPAN,
  ORDERLY_WBTS_ON_RATING,
  ORDERLY_WBTS_ON_ROSTERS,
  ORDERLY_WBTS_ON_POSTS,
  ORDERLY_WBTS_ON_MOVEMENT,
  ORDERLY_WBTS_ON_COMBAT,
  ORDERLY_WBTS_ON_CAVALRY,
  ORDERLY_WBTS_ON_LONELY,
  ORDERLY_WBTS_ON_SUPPLY,
} OrderlyWbtsSection;

typedef enum
{
  ORDERLY_WBTS_STRATEGIC,
  ORDERLY_WBTS_MOVEMENT,
  ORDERLY_WBTS_COMBAT,
} OrderlyWbtsPhase;

typedef enum
{
  ORDERLY_WBTS_EVEN,
  ORDERLY_WBTS_ODD,
} OrderlyWbtsParity;

typedef enum
{
  ORDERLY_WBTS_INFANTRY,
  ORDERLY_WBTS_CAVALRY,
  ORDERLY_WBTS_SUPPLY,
  ORDERLY_WBTS_LEADER,
} OrderlyWbtsType;

typedef enum
{
  ORDERLY_WBTS_CAVALRY_LEADER,
} OrderlyWbtsTrait;

typedef enum
{
  ORDERLY_WBTS_IDLE,
  ORDERLY_WBTS_BY_CHIT,
  ORDERLY_WBTS_BY_ROLL,
  ORDERLY_WBTS_BY_COMMAND,
  ORDERLY_WBTS_BY_DEFENCE,
} OrderlyWbtsActivation;

/* A leader who is not unhurt is off the map. */
typedef enum
{
  ORDERLY_WBTS_UNHURT,
  ORDERLY_WBTS_WOUNDED,
  ORDERLY_WBTS_KILLED,
  ORDERLY_WBTS_CAPTURED,
} OrderlyWbtsFate;

typedef enum
{
  ORDERLY_WBTS_ASHORE,
  ORDERLY_WBTS_BY_WATER,
  ORDERLY_WBTS_BY_RAIL,
} OrderlyWbtsTransport;

/* What a leader has done with his initiative to attack. */
typedef enum
{
  ORDERLY_WBTS_UNUSED,
  ORDERLY_WBTS_PASSED_ON,
  ORDERLY_WBTS_GATHERING, /* he has commanded troops, so the attack is his own */
  ORDERLY_WBTS_FOUGHT,
} OrderlyWbtsUse;

typedef enum
{
  ORDERLY_WBTS_SAFE,
  ORDERLY_WBTS_DECLARED, /* his rating counts in the battle in hand */
  ORDERLY_WBTS_AT_RISK,  /* it has counted, and he owes a risk roll */
} OrderlyWbtsRisk;

typedef struct
{
  int initiative;
  int span;
  int combat;
} OrderlyWbtsRatings;

/* One that was made in this phase, or all zeros. */
typedef struct
{
  int total;
  int place; /* among the phase's rolls, from 1 */
} OrderlyWbtsRoll;

typedef struct
{
  OrderlyScenario base;
  OrderlyWbtsParity low_columns;
  int risk_dice;
  const char *casualty_table;

  OrderlyWbtsPhase phase;
  gboolean has_chit;
  int chit;
  int points;

  int n_rolls; /* in this phase, to put them in order */

  /* The battle in hand, from its opening until its die is thrown. */
  gboolean has_battle;
  const char *battle_hex;         /* NULL if that is left to the board */
  const OrderlyElement *attacker; /* NULL if the umpire let it be fought without a leader */

  /* Of that battle, or else of the last in this phase. The whole table hears of these. */
  int attack_rating;
  int defence_rating;
  OrderlyWbtsRoll battle_roll;
  gboolean is_risk_due;
} OrderlyWbtsScenario;

typedef struct
{
  OrderlySide base;
  const char *chits;

  /* Over the whole game, for the debrief. */
  int points_drawn;
  int points_lost;
} OrderlyWbtsSide;

/* What HQs and elements have in common. */
typedef struct
{
  const char *hex;     /* NULL if it is left to the board; on a roster, that of the HQ */
  int arrives;         /* a turn, or 0 */
  gboolean is_awaited; /* it, or its HQ, has yet to arrive */

  /* These end with the phase. */
  const OrderlyElement *commanded_by;
  OrderlyWbtsActivation activation;
  const char *activated_in;
  gboolean has_moved;
} OrderlyWbtsCounter;

typedef struct
{
  OrderlyUnit base;
  OrderlyWbtsCounter counter;
} OrderlyWbtsHq;

/* What a leader has done in the whole game, for the debrief. */
typedef struct
{
  int points; /* spent on him */
  int rolls;
  int successes;
  int chances; /* of success, in sixths, summed over his rolls */
  int commands;
  int attacks;
  int risks;
} OrderlyWbtsCareer;

typedef struct
{
  OrderlyElement base;
  OrderlyWbtsCounter counter;
  OrderlyWbtsType type;
  OrderlyWbtsTransport aboard;
  gboolean joins_any_roster;
  const char *player; /* while it is on no roster and commands no HQ */
  int strength;       /* as on the counter, or 0 */
  int mp;

  /* The rest is a leader's. */
  int stars;
  OrderlyWbtsRatings printed;
  int traits;
  const OrderlyUnit *commands;
  OrderlyWbtsFate fate;

  OrderlyWbtsRoll roll; /* for initiative */
  int span_used;
  OrderlyWbtsUse use;
  OrderlyWbtsRisk risk;
  int risk_roll; /* thrown, and waiting for the umpire to say what it means; or 0 */
  OrderlyWbtsRoll last_risk;
  OrderlyWbtsCareer career;
} OrderlyWbtsElement;

/* A hexside that command does not cross. */
typedef struct
{
  OrderlyThing thing;
  const char *between;
} OrderlyWbtsBarrier;

extern const char *const orderly_wbts_sections[];

extern const OrderlyChoice orderly_wbts_phases[];
extern const OrderlyChoice orderly_wbts_types[];
extern const OrderlyChoice orderly_wbts_activations[];
extern const OrderlyChoice orderly_wbts_fates[];
extern const OrderlyChoice orderly_wbts_transports[];
extern const OrderlyChoice orderly_wbts_risks[];

extern const OrderlyTable orderly_wbts_scenario_table;
extern const OrderlyTable orderly_wbts_side_table;
extern const OrderlyTable orderly_wbts_hq_table;
extern const OrderlyTable orderly_wbts_element_table;
extern const OrderlyTable orderly_wbts_barrier_table;

static inline const OrderlyWbtsScenario *
orderly_wbts_scenario (const OrderlyGame *game)
{
  return (const OrderlyWbtsScenario *)orderly_game_get_scenario (game);
}

static inline const OrderlyWbtsSide *
orderly_wbts_side (const OrderlySide *side)
{
  return (const OrderlyWbtsSide *)side;
}

static inline const OrderlyWbtsElement *
orderly_wbts_element (const OrderlyElement *element)
{
  return (const OrderlyWbtsElement *)element;
}

const OrderlyWbtsCounter *orderly_wbts_counter (const OrderlyThing *thing);

/* ORDERLY_SET for a member of the counter of @thing. */
#define ORDERLY_WBTS_SET(game, thing, member, value)                                               \
  orderly_game_set_member (game, &(thing)->record, &orderly_wbts_counter (thing)->member,          \
                           &((OrderlyWbtsCounter){ .member = (value) }).member,                    \
                           sizeof (__typeof__ (orderly_wbts_counter (thing)->member)))

void orderly_wbts_set_arrival (OrderlyGame *game, const OrderlyThing *thing, int turn);
void orderly_wbts_rest (OrderlyGame *game, const OrderlyThing *thing);

/* Counts another roll in this phase, and gives its place. */
int orderly_wbts_count_roll (OrderlyGame *game);

/* It has arrived, and has not fallen. It need have no hex. */
gboolean orderly_wbts_is_in_play (const OrderlyThing *thing);
/* Whether it stands on the board for all to see. */
gboolean orderly_wbts_is_in_sight (const OrderlyThing *thing);
const char *orderly_wbts_get_loose_player (const OrderlyElement *element);
const char *orderly_wbts_get_hex (const OrderlyThing *thing);
gboolean orderly_wbts_is_in (const OrderlyThing *thing, const char *hex);
gboolean orderly_wbts_is_activated (const OrderlyThing *thing);
gboolean orderly_wbts_is_a (const OrderlyThing *thing, OrderlyWbtsType type);
gboolean orderly_wbts_is_combat_unit (const OrderlyThing *thing);
const OrderlyElement *orderly_wbts_as_leader (const OrderlyThing *thing);
const OrderlyUnit *orderly_wbts_get_roster (const OrderlyThing *thing);
/* The HQ that it goes with: the one that it is, or commands, or is on the roster of; or NULL. */
const OrderlyUnit *orderly_wbts_get_own_hq (const OrderlyThing *thing);

/* A tally stops at the highest number that a game file holds. */
#define ORDERLY_WBTS_TALLY(game, record, member, more)                                             \
  ORDERLY_SET (game, record, member,                                                               \
               CLAMP ((record)->member + (more), 0, ORDERLY_WBTS_HIGHEST_TALLY))

/* Those who are off the map as well. */
#define ORDERLY_WBTS_FOR_EACH_LEADER(leader, side)                                                 \
  ORDERLY_FOR_EACH_ELEMENT (leader, side)                                                          \
    if (orderly_wbts_element (leader)->type == ORDERLY_WBTS_LEADER)
