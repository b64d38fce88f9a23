#include "orderly-bow-state.h"

#include "orderly-text.h"

#include <glib/gi18n.h>

#define MOST_RATING 99
#define FARTHEST_TARGET 9999

#define UNIT(name, type, member) ORDERLY_FIELD (name, type, OrderlyBowUnit, member)
#define ROLL(name, type, member) ORDERLY_FIELD (name, type, OrderlyBowRoll, member)
#define PROFILE .most = MOST_RATING, .known_to = ORDERLY_KNOWN_TO_EVERYONE, .zero_is_null = TRUE

const OrderlyChoice orderly_bow_traits[] = {
  [ORDERLY_BOW_DRILLED] = { "drilled", N_ ("Drilled") },
  [ORDERLY_BOW_IMPETUOUS] = { "impetuous", N_ ("Impetuous") },
  [ORDERLY_BOW_SKIRMISHER] = { "skirmisher", N_ ("Skirmisher") },
  [ORDERLY_BOW_FEAR] = { "fear", N_ ("Causes fear") },
  [ORDERLY_BOW_HERO] = { "hero", N_ ("Hero") },
  { NULL },
};

const OrderlyChoice orderly_bow_activities[] = {
  [ORDERLY_BOW_WAITING] = { "waiting", N_ ("Yet to act") },
  [ORDERLY_BOW_ACTIVE] = { "active", N_ ("Active") },
  [ORDERLY_BOW_ACTED] = { "acted", N_ ("Has acted") },
  [ORDERLY_BOW_HELD] = { "held", N_ ("Held by melee") },
  { NULL },
};

static const OrderlyField scenario_fields[] = {
  { ORDERLY_FIELD ("drawn", REFERENCE, OrderlyBowScenario, drawn), .target = &orderly_side_table,
    .known_to = ORDERLY_KNOWN_TO_EVERYONE },
  { ORDERLY_FIELD ("taunter", REFERENCE, OrderlyBowScenario, taunter),
    .target = &orderly_side_table, .known_to = ORDERLY_KNOWN_TO_EVERYONE },
  { ORDERLY_FIELD ("payer", REFERENCE, OrderlyBowScenario, payer), .target = &orderly_side_table },
  { ORDERLY_FIELD ("tested", REFERENCE, OrderlyBowScenario, tested),
    .target = &orderly_unit_table },
  { ORDERLY_FIELD ("target", NUMBER, OrderlyBowScenario, target), .least = -FARTHEST_TARGET,
    .most = FARTHEST_TARGET },
  { ORDERLY_FIELD ("first-die", NUMBER, OrderlyBowScenario, first_die) },
  { ORDERLY_FIELD ("second-die", NUMBER, OrderlyBowScenario, second_die) },
  { ORDERLY_FIELD ("passed", FLAG, OrderlyBowScenario, passed) },
  { ORDERLY_FIELD ("real-bag", FLAG, OrderlyBowScenario, has_real_bag) },
  { ORDERLY_FIELD ("draws", NUMBER, OrderlyBowScenario, n_draws) },
  { ORDERLY_FIELD ("attempts", NUMBER, OrderlyBowScenario, n_attempts) },
};

static const OrderlyField side_fields[] = {
  { ORDERLY_FIELD ("ally-of", REFERENCE, OrderlyBowSide, ally_of), N_ ("Ally of"),
    .target = &orderly_side_table },
  { ORDERLY_FIELD ("orders", NUMBER, OrderlyBowSide, orders),
    N_ ("Tokens a turn (0 to count them by the rules)"), .most = ORDERLY_BOW_MOST_TOKENS },
  { ORDERLY_FIELD ("dealt", NUMBER, OrderlyBowSide, dealt), .most = ORDERLY_BOW_MOST_TOKENS },
  { ORDERLY_FIELD ("bag", NUMBER, OrderlyBowSide, bag), .most = ORDERLY_BOW_MOST_TOKENS },
};

static const OrderlyField unit_fields[] = {
  { UNIT ("will", NUMBER, will), N_ ("Will"), .most = MOST_RATING, .initial = "3",
    .known_to = ORDERLY_KNOWN_TO_EVERYONE },
  { UNIT ("class", TEXT, troop_class), N_ ("Class, such as close-infantry"),
    .known_to = ORDERLY_KNOWN_TO_EVERYONE },
  { UNIT ("traits", SET, traits), N_ ("Traits"), .choices = orderly_bow_traits,
    .known_to = ORDERLY_KNOWN_TO_EVERYONE },
  { UNIT ("command", NUMBER, command), N_ ("Command rating of a hero"), .most = MOST_RATING },
  { UNIT ("models", NUMBER, models), N_ ("Models at full strength (0 if not counted)"),
    .most = ORDERLY_BOW_MOST_MODELS },
  { UNIT ("speed", NUMBER, speed), N_ ("Speed"), PROFILE },
  { UNIT ("might", NUMBER, might), N_ ("Might"), PROFILE },
  { UNIT ("toughness", NUMBER, toughness), N_ ("Toughness"), PROFILE },
  { UNIT ("wounds", NUMBER, wounds), N_ ("Wounds"), PROFILE },
  { UNIT ("abilities", TEXT, abilities), N_ ("Other abilities") },
  { UNIT ("stress", NUMBER, stress), N_ ("Stress"), ORDERLY_FIELD_ADVANCED,
    .most = ORDERLY_BOW_MOST_STRESS, .known_to = ORDERLY_KNOWN_TO_EVERYONE },
  { UNIT ("melee", FLAG, in_melee), N_ ("In melee"), ORDERLY_FIELD_ADVANCED,
    .known_to = ORDERLY_KNOWN_TO_EVERYONE },
  { UNIT ("broken", FLAG, is_broken), N_ ("Broken"), ORDERLY_FIELD_ADVANCED,
    .known_to = ORDERLY_KNOWN_TO_EVERYONE },
  { UNIT ("casualties", NUMBER, n_lost), N_ ("Models lost"),
    ORDERLY_FIELD_ADVANCED | ORDERLY_FIELD_CASUALTIES, .most = ORDERLY_BOW_MOST_MODELS,
    .known_to = ORDERLY_KNOWN_TO_EVERYONE },
  { UNIT ("activity", CHOICE, activity), .choices = orderly_bow_activities,
    .known_to = ORDERLY_KNOWN_TO_EVERYONE },
  { UNIT ("commands", NUMBER, n_commands), .known_to = ORDERLY_KNOWN_TO_EVERYONE },
  { UNIT ("forfeited", FLAG, has_forfeited) },
  { UNIT ("reformed", FLAG, has_reformed) },
  { UNIT ("commands-obeyed", NUMBER, n_obeyed) },
  { UNIT ("tests-taken", NUMBER, n_tests) },
  { UNIT ("tests-passed", NUMBER, n_passed) },
  { UNIT ("chances", NUMBER, chances) },
  { UNIT ("slowed", FLAG, is_slowed), .known_to = ORDERLY_KNOWN_TO_EVERYONE },
  { UNIT ("rallies", NUMBER, n_rallies) },
  { UNIT ("new-casualties", NUMBER, n_newly_lost), .most = ORDERLY_BOW_MOST_MODELS },
  { UNIT ("combat", CHOICE, combat), .choices = orderly_bow_results,
    .known_to = ORDERLY_KNOWN_TO_EVERYONE, .zero_is_null = TRUE },
  { UNIT ("last-combat", CHOICE, last_combat), .choices = orderly_bow_results,
    .known_to = ORDERLY_KNOWN_TO_EVERYONE, .zero_is_null = TRUE },
  { UNIT ("last-group", NUMBER, group) },
  { UNIT ("enemy", CHOICE, options.enemy), .choices = orderly_bow_ranges,
    .known_to = ORDERLY_KNOWN_TO_EVERYONE, .zero_is_null = TRUE },
  { UNIT ("prepared", FLAG, is_prepared) },
  { UNIT ("testing", FLAG, is_testing) },
  { UNIT ("try-kind", CHOICE, kind), .choices = orderly_bow_kinds },
  { UNIT ("try-double", FLAG, options.is_double) },
  { UNIT ("try-flank", FLAG, options.is_flank) },
  { UNIT ("try-turning", FLAG, options.is_turning) },
  { UNIT ("try-treacherous", FLAG, options.is_treacherous) },
  { UNIT ("try-fear", CHOICE, options.fear), .choices = orderly_bow_fears },
  { UNIT ("try-casualties", CHOICE, options.casualties), .choices = orderly_bow_casualties },
  { UNIT ("try-combat", CHOICE, options.combat), .choices = orderly_bow_combats },
  { UNIT ("try-broken-friends", NUMBER, options.broken_friends),
    .most = ORDERLY_BOW_MOST_MODIFIER },
  { UNIT ("try-stress", NUMBER, options.stress), .most = ORDERLY_BOW_MOST_STRESS },
  { UNIT ("try-modifier", NUMBER, options.modifier), .least = -ORDERLY_BOW_MOST_MODIFIER,
    .most = ORDERLY_BOW_MOST_MODIFIER },
};

static const OrderlyField tally_fields[] = {
  { ORDERLY_FIELD ("side", REFERENCE, OrderlyBowTally, side), .flags = ORDERLY_FIELD_REQUIRED,
    .target = &orderly_side_table },
  { ORDERLY_FIELD ("turn", NUMBER, OrderlyBowTally, turn) },
  { ORDERLY_FIELD ("dealt", NUMBER, OrderlyBowTally, dealt) },
  { ORDERLY_FIELD ("unused", NUMBER, OrderlyBowTally, unused) },
  { ORDERLY_FIELD ("units", NUMBER, OrderlyBowTally, n_units) },
  { ORDERLY_FIELD ("acted", NUMBER, OrderlyBowTally, n_acted) },
  { ORDERLY_FIELD ("stress", NUMBER, OrderlyBowTally, stress) },
};

static const OrderlyField roll_fields[] = {
  { ROLL ("unit", REFERENCE, unit), .flags = ORDERLY_FIELD_REQUIRED,
    .target = &orderly_unit_table },
  { ROLL ("others", NUMBER, n_others) },
  { ROLL ("turn", NUMBER, turn) },
  { ROLL ("command", FLAG, is_command) },
  { ROLL ("kind", CHOICE, kind), .choices = orderly_bow_kinds },
  { ROLL ("target", NUMBER, target), .least = -FARTHEST_TARGET, .most = FARTHEST_TARGET },
  { ROLL ("first-die", NUMBER, first_die) },
  { ROLL ("second-die", NUMBER, second_die) },
  { ROLL ("passed", FLAG, passed) },
};

const OrderlyTable orderly_bow_scenario_table =
    ORDERLY_TABLE ("scenario", OrderlyBowScenario, &orderly_scenario_table, scenario_fields);
const OrderlyTable orderly_bow_side_table =
    ORDERLY_TABLE ("side", OrderlyBowSide, &orderly_side_table, side_fields);
const OrderlyTable orderly_bow_unit_table =
    ORDERLY_TABLE ("unit", OrderlyBowUnit, &orderly_unit_table, unit_fields);
const OrderlyTable orderly_bow_tally_table =
    ORDERLY_TABLE ("tally", OrderlyBowTally, NULL, tally_fields);
const OrderlyTable orderly_bow_roll_table =
    ORDERLY_TABLE ("roll", OrderlyBowRoll, NULL, roll_fields);

gboolean
orderly_bow_has_trait (const OrderlyUnit *unit, OrderlyBowTrait trait)
{
  return (orderly_bow_unit (unit)->traits & 1 << trait) != 0;
}

/* Its command rating, which counts only for a hero. */
int
orderly_bow_get_rating (const OrderlyUnit *unit)
{
  return orderly_bow_has_trait (unit, ORDERLY_BOW_HERO) ? orderly_bow_unit (unit)->command : 0;
}

/* Its models at the start, or 0 if they are not counted. */
int
orderly_bow_get_strength (const OrderlyUnit *unit)
{
  return MAX (orderly_bow_unit (unit)->models, orderly_bow_has_trait (unit, ORDERLY_BOW_HERO));
}

gboolean
orderly_bow_is_destroyed (const OrderlyUnit *unit)
{
  int strength = orderly_bow_get_strength (unit);

  return strength > 0 && orderly_bow_unit (unit)->n_lost >= strength;
}

/* Whether a token could still be given to it this turn. */
gboolean
orderly_bow_can_act (const OrderlyUnit *unit)
{
  return orderly_bow_unit (unit)->activity == ORDERLY_BOW_WAITING
         && !orderly_bow_is_destroyed (unit);
}

static char *
fold_class (const OrderlyUnit *unit)
{
  const char *troop_class = orderly_bow_unit (unit)->troop_class;

  return g_strdelimit (orderly_text_fold (troop_class != NULL ? troop_class : ""), " _", '-');
}

/* A class is free text, so “Close Infantry” and “close-infantry” are one. */
gboolean
orderly_bow_share_class (const OrderlyUnit *a, const OrderlyUnit *b)
{
  g_autofree char *first = fold_class (a);
  g_autofree char *second = fold_class (b);

  return g_str_equal (first, second);
}

/* Its first hero with a command rating, or NULL. */
const OrderlyUnit *
orderly_bow_get_general (const OrderlySide *side)
{
  ORDERLY_FOR_EACH_UNIT_OF (unit, side)
    if (orderly_bow_get_rating (unit) > 0 && !orderly_bow_is_destroyed (unit))
      return unit;
  return NULL;
}

/* The side at the head of its alliance, which is itself if it is nobody's ally. */
static const OrderlySide *
get_army (const OrderlySide *side)
{
  while (orderly_bow_side (side)->ally_of != NULL)
    side = orderly_bow_side (side)->ally_of;
  return side;
}

gboolean
orderly_bow_are_enemies (const OrderlySide *a, const OrderlySide *b)
{
  return get_army (a) != get_army (b);
}

/* The commander-in-chief's tokens serve his allies too, but an ally's only its own. */
gboolean
orderly_bow_token_serves (const OrderlySide *token, const OrderlySide *side)
{
  return token == side || token == get_army (side);
}

/* How the side stands now. It is no record of the game's. */
OrderlyBowTally
orderly_bow_take_tally (const OrderlyGame *game, const OrderlySide *side)
{
  OrderlyBowTally tally = { .side = side,
                            .turn = orderly_clock_get_turn (game),
                            .dealt = orderly_bow_side (side)->dealt,
                            .unused = orderly_bow_side (side)->bag };

  ORDERLY_FOR_EACH_UNIT_OF (unit, side)
    {
      const OrderlyBowUnit *own = orderly_bow_unit (unit);

      tally.n_units++;
      tally.n_acted += own->activity == ORDERLY_BOW_ACTIVE || own->activity == ORDERLY_BOW_ACTED;
      tally.stress = MIN (tally.stress + own->stress, ORDERLY_BOW_MOST_TOKENS);
    }
  return tally;
}
