/* The kinds of command, and the circumstances in which one is tried. */

#pragma once

#include "orderly-choice.h"

#define ORDERLY_BOW_MOST_MODIFIER 99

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

/* How near the nearest enemy is. The rules ask no more of a distance than this. */
typedef enum
{
  ORDERLY_BOW_UNMEASURED, /* which counts as far */
  ORDERLY_BOW_FAR,
  ORDERLY_BOW_NEAR,  /* within 12″ */
  ORDERLY_BOW_CLOSE, /* within 8″ */
} OrderlyBowRange;

typedef enum
{
  ORDERLY_BOW_NO_FEAR,
  ORDERLY_BOW_TOWARD,
  ORDERLY_BOW_AWAY,
  ORDERLY_BOW_STAND, /* only for a test */
} OrderlyBowFear;

/* The later is the worse. */
typedef enum
{
  ORDERLY_BOW_RECORDED_CASUALTIES,
  ORDERLY_BOW_FEW_CASUALTIES,
  ORDERLY_BOW_QUARTER,
  ORDERLY_BOW_HALF,
} OrderlyBowCasualties;

/* Likewise. */
typedef enum
{
  ORDERLY_BOW_RECORDED_COMBAT,
  ORDERLY_BOW_WON,
  ORDERLY_BOW_NO_COMBAT,
  ORDERLY_BOW_LOST,
} OrderlyBowCombat;

/* A combat as it is recorded. */
typedef enum
{
  ORDERLY_BOW_UNFOUGHT,
  ORDERLY_BOW_VICTORY,
  ORDERLY_BOW_DEFEAT,
} OrderlyBowResult;

/* What the players see on the table. All zeros is a quiet field. */
typedef struct
{
  OrderlyBowRange enemy;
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
} OrderlyBowOptions;

extern const OrderlyChoice orderly_bow_kinds[];
extern const OrderlyChoice orderly_bow_ranges[];
extern const OrderlyChoice orderly_bow_fears[];
extern const OrderlyChoice orderly_bow_casualties[];
extern const OrderlyChoice orderly_bow_combats[];
extern const OrderlyChoice orderly_bow_results[];
