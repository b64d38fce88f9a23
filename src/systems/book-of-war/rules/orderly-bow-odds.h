/* The source's two tables: whether a command is risky, and what its test needs. Nothing here
 * changes the game, so the window shows the very figures that the command will use. */

#pragma once

#include "orderly-bow-group.h"

#define ORDERLY_BOW_FACES 6
#define ORDERLY_BOW_THROWS (ORDERLY_BOW_FACES * ORDERLY_BOW_FACES) /* of two dice */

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

typedef struct
{
  int will;
  int modifiers[ORDERLY_BOW_N_MODIFIERS]; /* 0 for those that do not apply */
  int target;
} OrderlyBowOdds;

extern const OrderlyChoice orderly_bow_risks[];
extern const OrderlyChoice orderly_bow_modifiers[];
extern const int orderly_bow_modifier_values[ORDERLY_BOW_N_MODIFIERS];

OrderlyBowRisk orderly_bow_judge_risk (const GPtrArray *group, OrderlyBowKind kind,
                                       const OrderlyBowOptions *options);
gboolean orderly_bow_needs_test (const GPtrArray *group, OrderlyBowRisk risk);
OrderlyBowOdds orderly_bow_reckon_odds (const GPtrArray *group, const OrderlyBowOptions *options);

gboolean orderly_bow_target_is_hopeless (int target);
int orderly_bow_target_get_second_die (int target);
int orderly_bow_target_count_passes (int target);
int orderly_bow_target_get_percent (int target);
char *orderly_bow_target_describe (int target);
/* The Will and each modifier, in one line that the caller frees. */
char *orderly_bow_odds_describe (const OrderlyBowOdds *odds, gboolean is_double);
