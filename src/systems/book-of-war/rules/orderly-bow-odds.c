#include "orderly-bow-odds.h"

#include <glib/gi18n.h>

#define DOUBLED_WILL 5
#define DOUBLED_WILL_DRILLED 6

const OrderlyChoice orderly_bow_risks[] = {
  [ORDERLY_BOW_SIMPLE] = { "simple", N_ ("simple") },
  [ORDERLY_BOW_RISK_NEAR] = { "within-12", N_ ("enemy within 12″") },
  [ORDERLY_BOW_RISK_CLOSE] = { "within-8", N_ ("enemy within 8″") },
  [ORDERLY_BOW_RISK_FLANK] = { "flank", N_ ("enemy not in front") },
  [ORDERLY_BOW_RISK_BROKEN] = { "broken", N_ ("broken troops") },
  [ORDERLY_BOW_RISK_STRESS] = { "stress", N_ ("under stress") },
  [ORDERLY_BOW_RISK_TURNING] = { "turning", N_ ("turning to shoot") },
  [ORDERLY_BOW_RISK_FEAR] = { "fear", N_ ("toward a feared enemy") },
  [ORDERLY_BOW_RISK_TERRAIN] = { "treacherous", N_ ("treacherous terrain") },
  { NULL },
};

const OrderlyChoice orderly_bow_modifiers[] = {
  [ORDERLY_BOW_FOR_QUARTER] = { "quarter", N_ ("A quarter lost this turn") },
  [ORDERLY_BOW_FOR_HALF] = { "half", N_ ("Half lost") },
  [ORDERLY_BOW_FOR_FAR] = { "over-12", N_ ("Every enemy over 12″ away") },
  [ORDERLY_BOW_FOR_NEAR] = { "over-8", N_ ("Enemy over 8″ away, within 12″") },
  [ORDERLY_BOW_FOR_LOST] = { "lost", N_ ("Lost its last combat") },
  [ORDERLY_BOW_FOR_WON] = { "won", N_ ("Won its last combat") },
  [ORDERLY_BOW_FOR_TOWARD] = { "toward", N_ ("Toward a feared enemy") },
  [ORDERLY_BOW_FOR_AWAY] = { "away", N_ ("Away from a feared enemy") },
  [ORDERLY_BOW_FOR_BROKEN_FRIENDS] = { "broken-friends", N_ ("Broken friends within 8″") },
  [ORDERLY_BOW_FOR_STRESS] = { "stress", N_ ("Stress spent") },
  [ORDERLY_BOW_FOR_ABILITIES] = { "modifier", N_ ("Abilities and magic") },
  { NULL },
};

/* For each time that the row applies. */
const int orderly_bow_modifier_values[ORDERLY_BOW_N_MODIFIERS] = {
  [ORDERLY_BOW_FOR_QUARTER] = -1,
  [ORDERLY_BOW_FOR_HALF] = -2,
  [ORDERLY_BOW_FOR_FAR] = +2,
  [ORDERLY_BOW_FOR_NEAR] = +1,
  [ORDERLY_BOW_FOR_LOST] = -1,
  [ORDERLY_BOW_FOR_WON] = +1,
  [ORDERLY_BOW_FOR_TOWARD] = -1,
  [ORDERLY_BOW_FOR_AWAY] = +1,
  [ORDERLY_BOW_FOR_BROKEN_FRIENDS] = -1,
  [ORDERLY_BOW_FOR_STRESS] = -1,
  [ORDERLY_BOW_FOR_ABILITIES] = +1,
};

/* The row of the table for this kind of command. */
static OrderlyBowRisk
judge_kind (const GPtrArray *group, OrderlyBowKind kind, const OrderlyBowOptions *options)
{
  gboolean is_near = options->enemy >= ORDERLY_BOW_NEAR;
  gboolean is_close = options->enemy >= ORDERLY_BOW_CLOSE;

  OrderlyBowRisk from_stress =
      orderly_bow_unit (orderly_bow_group_get_most_stressed (group))->stress > 0
          ? ORDERLY_BOW_RISK_STRESS
          : ORDERLY_BOW_SIMPLE;

  switch (kind)
    {
    case ORDERLY_BOW_MOVE:
      return is_near ? ORDERLY_BOW_RISK_NEAR : ORDERLY_BOW_SIMPLE;
    case ORDERLY_BOW_OCCUPY:
      return is_close ? ORDERLY_BOW_RISK_CLOSE : ORDERLY_BOW_SIMPLE;
    case ORDERLY_BOW_CHARGE:
      return options->is_flank ? ORDERLY_BOW_RISK_FLANK : ORDERLY_BOW_SIMPLE;
    case ORDERLY_BOW_REFORM:
      return ORDERLY_BOW_RISK_BROKEN;
    case ORDERLY_BOW_FORMATION:
      return is_near ? ORDERLY_BOW_RISK_NEAR : from_stress;
    case ORDERLY_BOW_SHOOT:
      return options->is_turning ? ORDERLY_BOW_RISK_TURNING : from_stress;
    default:
      return ORDERLY_BOW_SIMPLE;
    }
}

/* Fear overrides the other rows. Flight is simple only from within 8″, so it is not if the nearest
 * enemy is known to be farther off. */
OrderlyBowRisk
orderly_bow_judge_risk (const GPtrArray *group, OrderlyBowKind kind,
                        const OrderlyBowOptions *options)
{
  OrderlyBowRisk risk = judge_kind (group, kind, options);
  gboolean may_be_close =
      options->enemy == ORDERLY_BOW_UNMEASURED || options->enemy == ORDERLY_BOW_CLOSE;

  if (options->fear == ORDERLY_BOW_TOWARD)
    return ORDERLY_BOW_RISK_FEAR;
  if (options->fear == ORDERLY_BOW_AWAY && may_be_close && kind != ORDERLY_BOW_REFORM)
    return ORDERLY_BOW_SIMPLE;
  return risk == ORDERLY_BOW_SIMPLE && options->is_treacherous ? ORDERLY_BOW_RISK_TERRAIN : risk;
}

gboolean
orderly_bow_needs_test (const GPtrArray *group, OrderlyBowRisk risk)
{
  return risk != ORDERLY_BOW_SIMPLE && !orderly_bow_group_has_trait (group, ORDERLY_BOW_IMPETUOUS);
}

static int
get_will (const GPtrArray *group, gboolean is_double)
{
  int lowest = G_MAXINT;

  if (is_double)
    return orderly_bow_group_has_trait (group, ORDERLY_BOW_DRILLED) ? DOUBLED_WILL_DRILLED
                                                                    : DOUBLED_WILL;
  for (guint i = 0; i < group->len; i++)
    lowest = MIN (lowest, orderly_bow_unit (group->pdata[i])->will);
  return lowest;
}

static OrderlyBowCasualties
recall_casualties (const OrderlyBowUnit *unit)
{
  int strength = orderly_bow_get_strength (&unit->base);

  if (strength > 0 && 2 * unit->n_lost >= strength)
    return ORDERLY_BOW_HALF;
  return strength > 0 && 4 * unit->n_newly_lost >= strength ? ORDERLY_BOW_QUARTER
                                                            : ORDERLY_BOW_FEW_CASUALTIES;
}

/* A group takes the worst of its units' records, as it does their Will. */
static OrderlyBowOptions
fill_from_records (const GPtrArray *group, const OrderlyBowOptions *given)
{
  static const OrderlyBowCombat combats[] = {
    [ORDERLY_BOW_UNFOUGHT] = ORDERLY_BOW_NO_COMBAT,
    [ORDERLY_BOW_VICTORY] = ORDERLY_BOW_WON,
    [ORDERLY_BOW_DEFEAT] = ORDERLY_BOW_LOST,
  };
  OrderlyBowOptions options = *given;

  ORDERLY_FOR_EACH_IN (OrderlyBowUnit, unit, group)
    {
      if (given->casualties == ORDERLY_BOW_RECORDED_CASUALTIES)
        options.casualties = MAX (options.casualties, recall_casualties (unit));
      if (given->combat == ORDERLY_BOW_RECORDED_COMBAT)
        options.combat = MAX (options.combat, combats[unit->last_combat]);
    }
  return options;
}

OrderlyBowOdds
orderly_bow_reckon_odds (const GPtrArray *group, const OrderlyBowOptions *options)
{
  OrderlyBowOptions recalled = fill_from_records (group, options);
  const int times[ORDERLY_BOW_N_MODIFIERS] = {
    [ORDERLY_BOW_FOR_QUARTER] = recalled.casualties == ORDERLY_BOW_QUARTER,
    [ORDERLY_BOW_FOR_HALF] = recalled.casualties == ORDERLY_BOW_HALF,
    [ORDERLY_BOW_FOR_FAR] = options->enemy < ORDERLY_BOW_NEAR,
    [ORDERLY_BOW_FOR_NEAR] = options->enemy == ORDERLY_BOW_NEAR,
    [ORDERLY_BOW_FOR_LOST] = recalled.combat == ORDERLY_BOW_LOST,
    [ORDERLY_BOW_FOR_WON] = recalled.combat == ORDERLY_BOW_WON,
    [ORDERLY_BOW_FOR_TOWARD] = options->fear == ORDERLY_BOW_TOWARD,
    [ORDERLY_BOW_FOR_AWAY] = options->fear == ORDERLY_BOW_AWAY,
    [ORDERLY_BOW_FOR_BROKEN_FRIENDS] = options->broken_friends,
    [ORDERLY_BOW_FOR_STRESS] = options->stress,
    [ORDERLY_BOW_FOR_ABILITIES] = options->modifier,
  };
  OrderlyBowOdds odds = { .will = get_will (group, options->is_double) };

  odds.target = odds.will;
  for (int i = 0; i < ORDERLY_BOW_N_MODIFIERS; i++)
    {
      odds.modifiers[i] = times[i] * orderly_bow_modifier_values[i];
      odds.target += odds.modifiers[i];
    }
  return odds;
}

gboolean
orderly_bow_target_is_hopeless (int target)
{
  return target < -1;
}

/* The most that a second die may show after a 1; or 0 if the target calls for none. */
int
orderly_bow_target_get_second_die (int target)
{
  if (target == 0)
    return 3;
  return target == -1 ? 1 : 0;
}

/* Out of ORDERLY_BOW_THROWS. */
int
orderly_bow_target_count_passes (int target)
{
  return CLAMP (target, 0, ORDERLY_BOW_FACES) * ORDERLY_BOW_FACES
         + orderly_bow_target_get_second_die (target);
}

/* The chance of passing, to the nearest whole number. */
int
orderly_bow_target_get_percent (int target)
{
  return (100 * orderly_bow_target_count_passes (target) + ORDERLY_BOW_THROWS / 2)
         / ORDERLY_BOW_THROWS;
}

/* What must be rolled, and the chance of it. */
char *
orderly_bow_target_describe (int target)
{
  int percent = orderly_bow_target_get_percent (target);

  if (orderly_bow_target_is_hopeless (target))
    return g_strdup (_ ("cannot pass"));
  if (target == -1)
    return g_strdup_printf (_ ("1 and then 1, %d%%"), percent);
  if (target == 0)
    return g_strdup_printf (_ ("1 and then 1–3, %d%%"), percent);
  return g_strdup_printf (_ ("%d or less, %d%%"), target, percent);
}

char *
orderly_bow_odds_describe (const OrderlyBowOdds *odds, gboolean is_double)
{
  GString *sum = g_string_new (NULL);

  g_string_printf (sum, is_double ? _ ("Will %d for a double order") : _ ("Will %d"), odds->will);
  for (int i = 0; i < ORDERLY_BOW_N_MODIFIERS; i++)
    if (odds->modifiers[i] != 0)
      g_string_append_printf (sum, " · %s %s%d",
                              orderly_choice_get_label (orderly_bow_modifiers, i),
                              odds->modifiers[i] > 0 ? "+" : "−", ABS (odds->modifiers[i]));
  return g_string_free (sum, FALSE);
}
