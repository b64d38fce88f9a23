/* The records of a game of Civil War Brigade orders with chit pull. */

#pragma once

#include "orderly-scenario.h"

#define ORDERLY_CWB_LARGEST_NUMBER 999
#define ORDERLY_CWB_LAST_TURN 9999

/* The parts of the source that refusals and events cite. */
typedef enum
{
  ORDERLY_CWB_RULE_ORDERS = 1,
  ORDERLY_CWB_RULE_SEQUENCE,
  ORDERLY_CWB_RULE_SIMPLE,
  ORDERLY_CWB_RULE_CUP,
  ORDERLY_CWB_RULE_ARTILLERY,
  ORDERLY_CWB_RULE_MOVEMENT,
  ORDERLY_CWB_RULE_TABLE,
} OrderlyCwbRule;

typedef enum
{
  ORDERLY_CWB_COMMAND,
  ORDERLY_CWB_ACTIVATION,
  ORDERLY_CWB_ADMINISTRATION,
} OrderlyCwbPhase;

/* Those from Dt to FA are the table's results, worst first. */
typedef enum
{
  ORDERLY_CWB_TRAVELLING,
  ORDERLY_CWB_ARRIVED,
  ORDERLY_CWB_DT,
  ORDERLY_CWB_D6,
  ORDERLY_CWB_D5,
  ORDERLY_CWB_LA,
  ORDERLY_CWB_PA,
  ORDERLY_CWB_FA,
  ORDERLY_CWB_ENDED,
} OrderlyCwbState;

/* What a committed order plays at. */
typedef enum
{
  ORDERLY_CWB_UNCOMMITTED,
  ORDERLY_CWB_LIMITED,
  ORDERLY_CWB_PARTIAL,
  ORDERLY_CWB_FULL,
} OrderlyCwbLevel;

typedef enum
{
  ORDERLY_CWB_COMPLEX,
  ORDERLY_CWB_SIMPLE,
} OrderlyCwbOrderType;

typedef enum
{
  ORDERLY_CWB_NO_ARTILLERY,
  ORDERLY_CWB_CORPS_ARTILLERY,
  ORDERLY_CWB_RESERVE_ARTILLERY,
  ORDERLY_CWB_DIVISIONAL_ARTILLERY,
} OrderlyCwbArtillery;

/* §1.2. Why a unit has no orders, whatever its superior has. */
typedef enum
{
  ORDERLY_CWB_NOT_HALTED,
  ORDERLY_CWB_STOPPED,
  ORDERLY_CWB_OUT_OF_RANGE,
} OrderlyCwbHalt;

/* §1.1. Of a check that is made by the base game's own table. */
typedef enum
{
  ORDERLY_CWB_UNCHECKED,
  ORDERLY_CWB_PASSED,
  ORDERLY_CWB_FAILED,
} OrderlyCwbOutcome;

typedef enum
{
  ORDERLY_CWB_TROOPS, /* a battery, in an artillery unit */
  ORDERLY_CWB_LEADER,
  ORDERLY_CWB_WAGON,
} OrderlyCwbRole;

typedef struct
{
  OrderlyRecord record; /* its key is its number */
  const OrderlyUnit *from;
  const OrderlyUnit *to;
  const char *text;
  const char *modifiers; /* those that went into the next two numbers and its travel, in words */
  int acceptance;
  int cost;
  OrderlyCwbOrderType type;
  OrderlyCwbState state;
  OrderlyCwbLevel level; /* kept once it has ended, for the record */

  /* Turns, or 0. An opening order was written before the first. */
  int written;
  int arrives;
  int rolled; /* the latest roll */
  int failed; /* the latest delay roll that failed */
  int committed;
  int ended;
} OrderlyCwbOrder;

typedef struct
{
  OrderlyRecord record;
  const OrderlyCwbOrder *order;
  int turn;
  int dice; /* 11 to 66, or 1 to 6 for a delay */
  OrderlyCwbState result;
  gboolean is_real; /* a player threw it */
} OrderlyCwbRoll;

/* It applies by itself if it names a sender or an addressee, and otherwise when it is asked for. */
typedef struct
{
  OrderlyThing thing;
  const OrderlyUnit *from;
  const OrderlyUnit *to;
  int acceptance;
  int travel;
  int cost;
} OrderlyCwbModifier;

typedef struct
{
  OrderlyScenario base;
  int recovery_minutes;
  OrderlyCwbPhase phase;
  const OrderlyUnit *pulled; /* the latest chit, whatever came of it */
  const OrderlyUnit *drawn;  /* the chit that waits for its brigade to be named */
  const OrderlyUnit *active; /* the formation, division or brigade that is acting */
  gboolean has_battery;      /* one has joined the active brigade */
} OrderlyCwbScenario;

typedef struct
{
  OrderlyUnit base;
  OrderlyCwbArtillery artillery;
  gboolean is_cavalry;
  int arrives;
  OrderlyCwbHalt halt;
  const char *opening_text;
  OrderlyCwbOrderType opening_type;
  OrderlyCwbLevel opening_level;
  const OrderlyCwbOrder *opening; /* what those three have become */
  const OrderlyCwbOrder *order;   /* its own, committed */

  /* For this turn only. */
  const OrderlyUnit *attached_to;
  gboolean is_in_cup;
  gboolean activated; /* it has had its chance, even if it declined */
  gboolean declined;
  gboolean moved; /* under a simple order */
  OrderlyCwbOutcome initiative;
  OrderlyCwbOutcome stoppage;
} OrderlyCwbUnit;

typedef struct
{
  OrderlyElement base;
  OrderlyCwbRole role;
  const char *type; /* any words, for the sheets */
  gboolean captured;
  gboolean acted; /* this turn; a leader or a wagon has moved */
} OrderlyCwbElement;

extern const OrderlyChoice orderly_cwb_phases[];
extern const OrderlyChoice orderly_cwb_states[];
extern const OrderlyChoice orderly_cwb_levels[];
extern const OrderlyChoice orderly_cwb_order_types[];
extern const OrderlyChoice orderly_cwb_artilleries[];
extern const OrderlyChoice orderly_cwb_halts[];
extern const OrderlyChoice orderly_cwb_roles[];
extern const OrderlyChoice orderly_cwb_outcomes[];
/* For commands, which have no word for ORDERLY_CWB_UNCHECKED. */
#define ORDERLY_CWB_GIVEN_OUTCOMES (orderly_cwb_outcomes + ORDERLY_CWB_PASSED)

extern const OrderlyTable orderly_cwb_scenario_table;
extern const OrderlyTable orderly_cwb_unit_table;
extern const OrderlyTable orderly_cwb_element_table;
extern const OrderlyTable orderly_cwb_modifier_table;
extern const OrderlyTable orderly_cwb_order_table;
extern const OrderlyTable orderly_cwb_roll_table;

#define ORDERLY_CWB_FOR_EACH_ORDER(order, game)                                                    \
  ORDERLY_FOR_EACH (OrderlyCwbOrder, order, game, &orderly_cwb_order_table)

static inline const OrderlyCwbScenario *
orderly_cwb_scenario (const OrderlyGame *game)
{
  return (const OrderlyCwbScenario *)orderly_game_get_scenario (game);
}

static inline const OrderlyCwbUnit *
orderly_cwb_unit (const OrderlyUnit *unit)
{
  return (const OrderlyCwbUnit *)unit;
}

static inline const OrderlyCwbElement *
orderly_cwb_element (const OrderlyElement *element)
{
  return (const OrderlyCwbElement *)element;
}
