/* The source's two tables: whether a command is risky, and what its test needs. Nothing here
 * changes the game, so the window shows the very figures that the command will use. */

#pragma once

#include "orderly-bow-state.h"

/* In inches. Exactly so far is within. */
#define ORDERLY_BOW_CLOSE 8
#define ORDERLY_BOW_NEAR 12

#define ORDERLY_BOW_FACES 6
#define ORDERLY_BOW_THROWS (ORDERLY_BOW_FACES * ORDERLY_BOW_FACES) /* of two dice */

typedef enum
{
  ORDERLY_BOW_MOVE,
  ORDERLY_BOW_OCCUPY,
  ORDERLY_BOW_CHARGE,
  ORDERLY_BOW_RALLY,
  ORDERLY_BOW_REFORM,
  ORDERLY_BOW_FORMATION,
  ORDERLY_BOW_SHOOT,
  ORDERLY_BOW_N_KINDS,
} OrderlyBowKind;

/* Why a command is risky. */
typedef enum
{
  ORDERLY_BOW_SIMPLE,
  ORDERLY_BOW_RISK_NEAR,
  ORDERLY_BOW_RISK_CLOSE,
  ORDERLY_BOW_RISK_FLANK,
  ORDERLY_BOW_RISK_BROKEN,
  ORDERLY_BOW_RISK_STRESS,
  ORDERLY_BOW_RISK_TURNING,
  ORDERLY_BOW_RISK_FEAR,
  ORDERLY_BOW_RISK_TERRAIN,
} OrderlyBowRisk;

typedef enum
{
  ORDERLY_BOW_FOR_QUARTER,
  ORDERLY_BOW_FOR_HALF,
  ORDERLY_BOW_FOR_FAR,
  ORDERLY_BOW_FOR_NEAR,
  ORDERLY_BOW_FOR_LOST,
  ORDERLY_BOW_FOR_WON,
  ORDERLY_BOW_FOR_TOWARD,
  ORDERLY_BOW_FOR_AWAY,
  ORDERLY_BOW_FOR_BROKEN_FRIENDS,
  ORDERLY_BOW_FOR_STRESS,
  ORDERLY_BOW_FOR_ABILITIES,
  ORDERLY_BOW_N_MODIFIERS,
} OrderlyBowModifier;

typedef enum
{
  ORDERLY_BOW_NO_FEAR,
  ORDERLY_BOW_TOWARD,
  ORDERLY_BOW_AWAY,
} OrderlyBowFear;

typedef enum
{
  ORDERLY_BOW_FEW_CASUALTIES,
  ORDERLY_BOW_QUARTER,
  ORDERLY_BOW_HALF,
} OrderlyBowCasualties;

typedef enum
{
  ORDERLY_BOW_NO_COMBAT,
  ORDERLY_BOW_WON,
  ORDERLY_BOW_LOST,
} OrderlyBowCombat;

/* What the umpire sees on the table. All zeros is a quiet field, with every enemy over 12″ away. */
typedef struct
{
  gboolean has_enemy;
  double enemy; /* inches to the nearest */
  gboolean is_double;
  gboolean is_flank;
  gboolean is_turning;
  gboolean is_treacherous;
  OrderlyBowFear fear;
  OrderlyBowCasualties casualties;
  OrderlyBowCombat combat;
  int broken_friends;
  int stress; /* that the opponent spends */
  int modifier;
  int dice[2]; /* as they really fell; 0 where none was given */
} OrderlyBowOptions;

typedef struct
{
  int will;
  int modifiers[ORDERLY_BOW_N_MODIFIERS]; /* 0 for those that do not apply */
  int target;
} OrderlyBowOdds;

extern const OrderlyChoice orderly_bow_kinds[];
extern const OrderlyChoice orderly_bow_risks[];
extern const OrderlyChoice orderly_bow_modifiers[];
extern const int orderly_bow_modifier_values[ORDERLY_BOW_N_MODIFIERS];

gboolean orderly_bow_is_enemy_within (const OrderlyBowOptions *options, int inches);
OrderlyBowRisk orderly_bow_judge_risk (const GPtrArray *group, OrderlyBowKind kind,
                                       const OrderlyBowOptions *options);
gboolean orderly_bow_needs_test (const GPtrArray *group, OrderlyBowRisk risk);
OrderlyBowOdds orderly_bow_reckon_odds (const GPtrArray *group, const OrderlyBowOptions *options);

gboolean orderly_bow_target_is_hopeless (int target);
int orderly_bow_target_get_second_die (int target);
int orderly_bow_target_count_passes (int target);
int orderly_bow_target_get_percent (int target);
char *orderly_bow_target_describe (int target);
