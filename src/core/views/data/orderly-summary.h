/* A unit or element at a glance: its symbol, and its state in a few words. */

#pragma once

#include "orderly-types.h"

typedef enum
{
  ORDERLY_TONE_PLAIN,
  ORDERLY_TONE_GOOD,
  ORDERLY_TONE_NEWS,
  ORDERLY_TONE_WARNING,
  ORDERLY_TONE_DANGER,
} OrderlyTone;

/* One word of a unit's or element's state. */
typedef struct
{
  const char *label; /* translated */
  OrderlyTone tone;
  const char *sign; /* one character that will do where room is short, or NULL */
} OrderlyBadge;

#define ORDERLY_MOST_BADGES 12

typedef enum
{
  ORDERLY_ARM_NONE,
  ORDERLY_ARM_INFANTRY,
  ORDERLY_ARM_CAVALRY,
  ORDERLY_ARM_ARMOUR,
  ORDERLY_ARM_ARTILLERY,
  ORDERLY_ARM_SUPPORT,
  ORDERLY_ARM_ENGINEER,
  ORDERLY_ARM_OBSERVER,
  ORDERLY_ARM_TRANSPORT,
  ORDERLY_ARM_AIR,
  ORDERLY_N_ARMS,
} OrderlyArm;

typedef struct
{
  OrderlyArm arm;
  OrderlyEchelon echelon;
  gboolean is_headquarters;
} OrderlySymbol;

typedef struct
{
  OrderlySymbol symbol;
  gboolean is_destroyed;
  int n_badges;
  OrderlyBadge badges[ORDERLY_MOST_BADGES];
} OrderlySummary;

void orderly_summary_add_badge (OrderlySummary *summary, const char *label, OrderlyTone tone);
void orderly_summary_add_sign (OrderlySummary *summary, const char *label, const char *sign,
                               OrderlyTone tone);
/* Free the text. */
char *orderly_summary_join_badges (const OrderlySummary *summary);
