/* Mission Command's settings, units, elements, nets, signals and timed events. § numbers are
 * paragraphs of its reference book, draft 4.1. */

#pragma once

#include "orderly-scenario.h"

typedef enum
{
  ORDERLY_MC_FAIR,
  ORDERLY_MC_POOR,
  ORDERLY_MC_FOG,
  ORDERLY_MC_SNOW,
} OrderlyMcWeather;

typedef enum
{
  ORDERLY_MC_COLD,
  ORDERLY_MC_HOT,
} OrderlyMcSituation;

typedef enum
{
  ORDERLY_MC_OBEY,
  ORDERLY_MC_HALT,
  ORDERLY_MC_RETREAT,
} OrderlyMcMorale;

typedef enum
{
  ORDERLY_MC_WAITING,
  ORDERLY_MC_ACTIVE,
  ORDERLY_MC_FINISHED,
} OrderlyMcActivation;

typedef enum
{
  ORDERLY_MC_OPEN,
  ORDERLY_MC_ROAD,
  ORDERLY_MC_BRUSH,
  ORDERLY_MC_OPEN_WOODS,
  ORDERLY_MC_DENSE_WOODS,
  ORDERLY_MC_ROCKY,
  ORDERLY_MC_BUILDINGS,
} OrderlyMcTerrain;

typedef enum
{
  ORDERLY_MC_COHERENT,
  ORDERLY_MC_INTEGRATED,
  ORDERLY_MC_ASSAULT,
  ORDERLY_MC_ASSAULT_MP44,
  ORDERLY_MC_BARE,
  ORDERLY_MC_CAVALRY,
  ORDERLY_MC_LIGHT_SUPPORT,
  ORDERLY_MC_HEAVY_SUPPORT,
  ORDERLY_MC_SPECIALIST,
  ORDERLY_MC_COMMAND,
  ORDERLY_MC_AFV,
  ORDERLY_MC_SOFT_VEHICLE,
  ORDERLY_MC_ARTILLERY,
  ORDERLY_MC_AIRCRAFT,
} OrderlyMcType;

typedef enum
{
  ORDERLY_MC_NO_RADIO,
  ORDERLY_MC_SHORT_RADIO,
  ORDERLY_MC_LONG_RADIO,
} OrderlyMcRadio;

typedef enum
{
  ORDERLY_MC_TRAIT_HMG,
  ORDERLY_MC_TRAIT_FOO,
  ORDERLY_MC_TRAIT_BATTERY,
  ORDERLY_MC_TRAIT_INDIRECT_ONLY,
  ORDERLY_MC_TRAIT_VERY_HEAVY,
  ORDERLY_MC_TRAIT_ENGINEER,
  ORDERLY_MC_TRAIT_UNARMED,
  ORDERLY_MC_TRAIT_INDEPENDENT,
  ORDERLY_MC_TRAIT_PARATROOP,
  ORDERLY_MC_TRAIT_SCOUT_CAR,
  ORDERLY_MC_TRAIT_OPEN_TOPPED,
  ORDERLY_MC_TRAIT_WHEELED,
  ORDERLY_MC_TRAIT_HALF_TRACKED,
  ORDERLY_MC_TRAIT_HELICOPTER,
} OrderlyMcTrait;

typedef enum
{
  ORDERLY_MC_MARK_SUPPRESSED,
  ORDERLY_MC_MARK_DESTROYED,
  ORDERLY_MC_MARK_SEPARATED,
  ORDERLY_MC_MARK_CUT_OFF,
  ORDERLY_MC_MARK_RADIO_OUT,
  ORDERLY_MC_MARK_WIRE_CUT,
} OrderlyMcMarker;

typedef enum
{
  ORDERLY_MC_NO_ACTION,
  ORDERLY_MC_MOVE,
  ORDERLY_MC_SHOOT,
  ORDERLY_MC_OVERWATCH,
  ORDERLY_MC_COMMUNICATE,
  ORDERLY_MC_PASS,
  ORDERLY_MC_SELF_PRESERVATION,
  ORDERLY_MC_CONCEAL,
  ORDERLY_MC_ATTACH,
  ORDERLY_MC_PREPARE_BATTERY,
  ORDERLY_MC_PREPARE_BOMBARDMENT,
  ORDERLY_MC_REGISTER_FIRE,
  ORDERLY_MC_PREPARE_HMG,
  ORDERLY_MC_RELOAD,
  ORDERLY_MC_ENTER_BUILDING,
  ORDERLY_MC_DEMOLISH,
  ORDERLY_MC_REFUEL,
  ORDERLY_MC_SPECIAL,
  ORDERLY_MC_N_ACTIONS,
} OrderlyMcAction;

typedef enum
{
  ORDERLY_MC_FIRST_SLOT,
  ORDERLY_MC_SECOND_SLOT,
  ORDERLY_MC_NO_SLOT,
} OrderlyMcSlot;

#define ORDERLY_MC_N_SLOTS 2

/* The latest turn for which something can be planned. */
#define ORDERLY_MC_LAST_TURN 1000

/* The most actions or bounds that a task can take. */
#define ORDERLY_MC_LONGEST_TASK 100

#define ORDERLY_MC_MOST_CASUALTIES 10000

/* Whether an element was out of command as its side's latest bound began, and the one before. */
typedef enum
{
  ORDERLY_MC_TOGETHER,
  ORDERLY_MC_NEWLY_APART,
  ORDERLY_MC_STILL_APART,
} OrderlyMcSeparation;

/* §117, §119. */
typedef enum
{
  ORDERLY_MC_NO_STRUCTURE,
  ORDERLY_MC_LIGHT_STRUCTURE,
  ORDERLY_MC_MEDIUM_STRUCTURE,
  ORDERLY_MC_STRONG_STRUCTURE,
  ORDERLY_MC_VERY_STRONG_STRUCTURE,
} OrderlyMcStructure;

/* §118. */
typedef enum
{
  ORDERLY_MC_NO_HEIGHT,
  ORDERLY_MC_LOW,
  ORDERLY_MC_NORMAL_HEIGHT,
  ORDERLY_MC_TALL,
} OrderlyMcHeight;

/* §102. */
typedef enum
{
  ORDERLY_MC_FIRM,
  ORDERLY_MC_SOFT,
  ORDERLY_MC_SWAMP,
} OrderlyMcGround;

/* §103. */
typedef enum
{
  ORDERLY_MC_RIVER,
  ORDERLY_MC_LAKE,
  ORDERLY_MC_CROSSING_ROAD,
  ORDERLY_MC_LINEAR_OBSTACLE,
  ORDERLY_MC_BARBED_WIRE,
} OrderlyMcObstacle;

/* §104, §122. */
typedef enum
{
  ORDERLY_MC_LEVEL,
  ORDERLY_MC_RIDGE,
  ORDERLY_MC_GENTLE_SLOPE,
  ORDERLY_MC_STEEP_SLOPE,
  ORDERLY_MC_CLIFF,
} OrderlyMcHighGround;

/* §50. */
typedef enum
{
  ORDERLY_MC_UNCONCEALED,
  ORDERLY_MC_POSITION_PREPARED,
  ORDERLY_MC_CONCEALED,
} OrderlyMcConcealment;

/* §54. */
typedef enum
{
  ORDERLY_MC_NO_BOMBARDMENT,
  ORDERLY_MC_BOMBARDMENT_READY,
  ORDERLY_MC_BOMBARDING,
  ORDERLY_MC_RECOVERING,
} OrderlyMcBombardment;

/* What an element's actions leave behind them for later bounds (§45, §50–62). */
typedef struct
{
  OrderlyMcAction task;  /* under way */
  const char *subject;   /* of the task, or of the one just completed; or NULL */
  gboolean is_in_bounds; /* the task's steps are whole bounds, and not actions */
  int steps_done;
  int steps_needed;          /* 0 for a retreat, which lasts until it is stopped */
  OrderlyMcAction completed; /* in its side's latest bound */

  OrderlyMcConcealment concealment;
  gboolean prepared; /* for indirect fire, if it is a battery */
  OrderlyMcBombardment bombardment;
  int bombardment_steps; /* the rounds fired, and then the bounds of recovery */
  gboolean unloaded;
  const char *zone;
  double zone_range; /* 0 if it has no zone of fire */
  int zone_arc;
  gboolean is_indoors;
  OrderlyMcStructure structure; /* that it has driven into */
} OrderlyMcWork;

typedef struct OrderlyMcMessage OrderlyMcMessage;

/* The book's figures are only the initial values, since editions and clubs differ. */
typedef struct
{
  OrderlyScenario base;
  OrderlyMcWeather weather;
  gboolean sister_requests;
  gboolean one_group_at_a_time;
  gboolean is_tutorial;
  double long_radio_range;
  double short_radio_range;
  double voice_range;
  double courier_rate_cold;
  double courier_rate_hot;
  double hot_range;
  double full_frontage;
  double reduced_frontage;
  int battery_bounds;
  int bombardment_bounds;
  int bombardment_rounds;
  int recovery_bounds;
  int demolition_actions;
  double demolition_distance;
  int refuel_bounds;
  double hmg_range;
  int hmg_arc;
  double sight_depth;
} OrderlyMcScenario;

/* A further state of morale that a scenario names. */
typedef struct
{
  OrderlyThing thing;
  gboolean activates;
} OrderlyMcHouseMorale;

/* What a group goes on with when nothing else is in force there. See orderly-mc-orders.h. */
typedef struct
{
  const OrderlyMcMessage *message; /* if set, it replaces the text */
  const char *text;                /* NULL to hold its ground */
  const OrderlyUnit *addressee;    /* whose order the text is; NULL until play begins */
} OrderlyMcStandingOrder;

typedef struct
{
  OrderlyUnit base;
  double gap; /* from its station to its superior's */
  OrderlyMcTerrain terrain;
  OrderlyMcStructure structure;
  OrderlyMcHeight height;
  OrderlyMcGround ground;
  int obstacles; /* a bit for each OrderlyMcObstacle */
  OrderlyMcHighGround high_ground;
  gboolean jammed;
  int arrives; /* the turn in which it comes on; 0 or 1 if it starts on the table */
  gboolean has_arrived;
  OrderlyMcSituation situation;
  const OrderlyUnit *supports;
  gboolean support_link;
  const char *opening_order;     /* or what a signal or a timed order has put in its place */
  const OrderlyMcMessage *order; /* or copy, in force; it replaces the opening order */
  OrderlyMcStandingOrder standing;
  OrderlyMcMorale morale;
  const OrderlyMcHouseMorale *house_morale; /* if set, it replaces the morale */
  int casualties;                           /* not yet taken off as a base */
  int tested_in;                            /* the bound in which it last took a reaction test */
  OrderlyMcActivation activation;
  const OrderlyElement *appointed;
} OrderlyMcUnit;

typedef struct
{
  OrderlyElement base;
  OrderlyMcType type;
  gboolean commander;
  OrderlyMcRadio radio;
  gboolean phone;
  int traits;   /* a bit for each OrderlyMcTrait */
  int strength; /* 0 for its type's usual figures */
  double gap;   /* to the nearest element that would keep it in command */
  OrderlyPoint at;
  int markers;       /* a bit for each OrderlyMcMarker */
  int suppressed_in; /* the bound in which that marker was last placed */
  int moved_in;      /* the bound in which it was last moved on the map, if it had a wire then */
  OrderlyMcSeparation separation;
  gboolean overwatch;
  gboolean had_overwatch; /* as its side's bound began, for taking its actions back */
  OrderlyMcAction actions[ORDERLY_MC_N_SLOTS];
  gboolean booked[ORDERLY_MC_N_SLOTS]; /* a hop or a briefing needs the Communicate in that slot */
  OrderlyMcWork work;
  gboolean has_worked;    /* in its side's latest bound */
  OrderlyMcWork had_work; /* before that, for taking its actions back */
} OrderlyMcElement;

typedef struct
{
  OrderlyAsset base;
  gboolean jammed;
} OrderlyMcNet;

/* §73. */
typedef enum
{
  ORDERLY_MC_FLARE,
  ORDERLY_MC_SHELL,
  ORDERLY_MC_AIRCRAFT_SIGNAL,
  ORDERLY_MC_SMOKE,
  ORDERLY_MC_OTHER_VISUAL,
  ORDERLY_MC_BUGLE,
} OrderlyMcSignalKind;

typedef struct
{
  OrderlyAsset base;
  OrderlyMcSignalKind kind;
  const char *meaning; /* NULL if its name says it */
  int made;            /* the latest turn, or 0 */
} OrderlyMcSignal;

/* §81. With neither weather nor a unit, it is a reminder. Its name is its text. */
typedef struct
{
  OrderlyThing thing;
  int turn;
  int weather;             /* one more than an OrderlyMcWeather, or 0 for no change */
  const OrderlyUnit *unit; /* whose order it becomes */
  int happened;            /* the turn, or 0 */
} OrderlyMcTimed;

extern const OrderlyChoice orderly_mc_weathers[];
extern const OrderlyChoice orderly_mc_weather_changes[];
extern const OrderlyChoice orderly_mc_situations[];
extern const OrderlyChoice orderly_mc_morales[];
extern const OrderlyChoice orderly_mc_activations[];
extern const OrderlyChoice orderly_mc_terrains[];
extern const OrderlyChoice orderly_mc_types[];
extern const OrderlyChoice orderly_mc_radios[];
extern const OrderlyChoice orderly_mc_traits[];
extern const OrderlyChoice orderly_mc_markers[];
extern const OrderlyChoice orderly_mc_actions[];
extern const OrderlyChoice orderly_mc_structures[];
extern const OrderlyChoice orderly_mc_heights[];
extern const OrderlyChoice orderly_mc_grounds[];
extern const OrderlyChoice orderly_mc_obstacles[];
extern const OrderlyChoice orderly_mc_high_grounds[];
extern const OrderlyChoice orderly_mc_concealments[];
extern const OrderlyChoice orderly_mc_bombardments[];
extern const OrderlyChoice orderly_mc_signal_kinds[];

extern const OrderlyTable orderly_mc_scenario_table;
extern const OrderlyTable orderly_mc_morale_table;
extern const OrderlyTable orderly_mc_unit_table;
extern const OrderlyTable orderly_mc_element_table;
extern const OrderlyTable orderly_mc_net_table;        /* of OrderlyMcNets */
extern const OrderlyTable orderly_mc_net_member_table; /* of OrderlyListItems */
extern const OrderlyTable orderly_mc_signal_table;
extern const OrderlyTable orderly_mc_signal_unit_table; /* of OrderlyListItems */
extern const OrderlyTable orderly_mc_timed_table;

static inline const OrderlyMcScenario *
orderly_mc_scenario (const OrderlyGame *game)
{
  return (const OrderlyMcScenario *)orderly_game_get_scenario (game);
}

static inline const OrderlyMcUnit *
orderly_mc_unit (const OrderlyUnit *unit)
{
  return (const OrderlyMcUnit *)unit;
}

static inline const OrderlyMcElement *
orderly_mc_element (const OrderlyElement *element)
{
  return (const OrderlyMcElement *)element;
}

static inline const OrderlyMcWork *
orderly_mc_work (const OrderlyElement *element)
{
  return &orderly_mc_element (element)->work;
}

static inline gboolean
orderly_mc_has_trait (const OrderlyElement *element, OrderlyMcTrait trait)
{
  return (orderly_mc_element (element)->traits & (1 << trait)) != 0;
}

static inline gboolean
orderly_mc_is_marked (const OrderlyElement *element, OrderlyMcMarker marker)
{
  return (orderly_mc_element (element)->markers & (1 << marker)) != 0;
}

/* §79. Whether the order of battle lists it as a commander. */
static inline gboolean
orderly_mc_is_listed_commander (const OrderlyElement *element)
{
  return orderly_mc_element (element)->type == ORDERLY_MC_COMMAND
         || orderly_mc_element (element)->commander;
}

static inline gboolean
orderly_mc_is_alive (const OrderlyElement *element)
{
  return !orderly_mc_is_marked (element, ORDERLY_MC_MARK_DESTROYED);
}

static inline gboolean
orderly_mc_is_placed (const OrderlyElement *element)
{
  return orderly_mc_element (element)->at.is_set;
}

static inline gboolean
orderly_mc_is_hot (const OrderlyUnit *unit)
{
  return orderly_mc_unit (unit)->situation == ORDERLY_MC_HOT;
}

static inline gboolean
orderly_mc_is_active (const OrderlyUnit *unit)
{
  return orderly_mc_unit (unit)->activation == ORDERLY_MC_ACTIVE;
}

static inline gboolean
orderly_mc_is_retreating (const OrderlyUnit *unit)
{
  return orderly_mc_unit (unit)->morale == ORDERLY_MC_RETREAT;
}

static inline gboolean
orderly_mc_net_is_jammed (const OrderlyAsset *net)
{
  return ((const OrderlyMcNet *)net)->jammed;
}

int orderly_mc_get_awaited_turn (const OrderlyUnit *unit);
gboolean orderly_mc_is_absent (const OrderlyUnit *unit);
void orderly_mc_set_marker (OrderlyGame *game, const OrderlyElement *element,
                            OrderlyMcMarker marker, gboolean is_on);
int orderly_mc_count_living (const OrderlyUnit *unit);
gboolean orderly_mc_is_wiped_out (const OrderlyUnit *top);
int orderly_mc_get_strength (const OrderlyElement *element);
gboolean orderly_mc_is_small_arms (const OrderlyElement *element);
gboolean orderly_mc_is_in_the_open (const OrderlyUnit *unit);
gboolean orderly_mc_morale_bars_activation (const OrderlyUnit *unit);
const char *orderly_mc_get_morale_id (const OrderlyUnit *unit);
const char *orderly_mc_get_morale_label (const OrderlyUnit *unit);

gboolean orderly_mc_can_be_activated (const OrderlyUnit *unit);
