#include "orderly-bow-state.h"

#include "orderly-text.h"

#include <glib/gi18n.h>

#define MOST_RATING 99
#define FARTHEST_TARGET 9999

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
  { ORDERLY_FIELD ("tested", REFERENCE, OrderlyBowScenario, tested),
    .target = &orderly_unit_table },
  { ORDERLY_FIELD ("target", NUMBER, OrderlyBowScenario, target), .least = -FARTHEST_TARGET,
    .most = FARTHEST_TARGET },
  { ORDERLY_FIELD ("first-die", NUMBER, OrderlyBowScenario, first_die) },
  { ORDERLY_FIELD ("second-die", NUMBER, OrderlyBowScenario, second_die) },
  { ORDERLY_FIELD ("passed", FLAG, OrderlyBowScenario, passed) },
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
  { ORDERLY_FIELD ("will", NUMBER, OrderlyBowUnit, will), N_ ("Will"), .most = MOST_RATING,
    .initial = "3", .known_to = ORDERLY_KNOWN_TO_EVERYONE },
  { ORDERLY_FIELD ("class", TEXT, OrderlyBowUnit, troop_class),
    N_ ("Class, such as close-infantry"), .known_to = ORDERLY_KNOWN_TO_EVERYONE },
  { ORDERLY_FIELD ("traits", SET, OrderlyBowUnit, traits), N_ ("Traits"),
    .choices = orderly_bow_traits, .known_to = ORDERLY_KNOWN_TO_EVERYONE },
  { ORDERLY_FIELD ("command", NUMBER, OrderlyBowUnit, command), N_ ("Command rating of a hero"),
    .most = MOST_RATING },
  { ORDERLY_FIELD ("models", NUMBER, OrderlyBowUnit, models),
    N_ ("Models at full strength (0 if not counted)"), .most = ORDERLY_BOW_MOST_MODELS },
  { ORDERLY_FIELD ("abilities", TEXT, OrderlyBowUnit, abilities), N_ ("Other abilities") },
  { ORDERLY_FIELD ("stress", NUMBER, OrderlyBowUnit, stress), N_ ("Stress"), ORDERLY_FIELD_ADVANCED,
    .most = ORDERLY_BOW_MOST_STRESS, .known_to = ORDERLY_KNOWN_TO_EVERYONE },
  { ORDERLY_FIELD ("melee", FLAG, OrderlyBowUnit, in_melee), N_ ("In melee"),
    ORDERLY_FIELD_ADVANCED, .known_to = ORDERLY_KNOWN_TO_EVERYONE },
  { ORDERLY_FIELD ("broken", FLAG, OrderlyBowUnit, is_broken), N_ ("Broken"),
    ORDERLY_FIELD_ADVANCED, .known_to = ORDERLY_KNOWN_TO_EVERYONE },
  { ORDERLY_FIELD ("activity", CHOICE, OrderlyBowUnit, activity), .choices = orderly_bow_activities,
    .known_to = ORDERLY_KNOWN_TO_EVERYONE },
  { ORDERLY_FIELD ("commands", NUMBER, OrderlyBowUnit, n_commands),
    .known_to = ORDERLY_KNOWN_TO_EVERYONE },
  { ORDERLY_FIELD ("forfeited", FLAG, OrderlyBowUnit, has_forfeited) },
  { ORDERLY_FIELD ("reformed", FLAG, OrderlyBowUnit, has_reformed) },
  { ORDERLY_FIELD ("commands-obeyed", NUMBER, OrderlyBowUnit, n_obeyed) },
  { ORDERLY_FIELD ("tests-taken", NUMBER, OrderlyBowUnit, n_tests) },
  { ORDERLY_FIELD ("tests-passed", NUMBER, OrderlyBowUnit, n_passed) },
  { ORDERLY_FIELD ("chances", NUMBER, OrderlyBowUnit, chances) },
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

const OrderlyTable orderly_bow_scenario_table =
    ORDERLY_TABLE ("scenario", OrderlyBowScenario, &orderly_scenario_table, scenario_fields);
const OrderlyTable orderly_bow_side_table =
    ORDERLY_TABLE ("side", OrderlyBowSide, &orderly_side_table, side_fields);
const OrderlyTable orderly_bow_unit_table =
    ORDERLY_TABLE ("unit", OrderlyBowUnit, &orderly_unit_table, unit_fields);
const OrderlyTable orderly_bow_tally_table =
    ORDERLY_TABLE ("tally", OrderlyBowTally, NULL, tally_fields);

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

/* Whether a token could still be given to it this turn. */
gboolean
orderly_bow_can_act (const OrderlyUnit *unit)
{
  return orderly_bow_unit (unit)->activity == ORDERLY_BOW_WAITING;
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
  ORDERLY_BOW_FOR_EACH_UNIT_OF (unit, side)
    if (orderly_bow_get_rating (unit) > 0)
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

/* How the side stands now. It is no record of the game's. */
OrderlyBowTally
orderly_bow_take_tally (const OrderlyGame *game, const OrderlySide *side)
{
  OrderlyBowTally tally = { .side = side,
                            .turn = orderly_clock_get_turn (game),
                            .dealt = orderly_bow_side (side)->dealt,
                            .unused = orderly_bow_side (side)->bag };

  ORDERLY_BOW_FOR_EACH_UNIT_OF (unit, side)
    {
      const OrderlyBowUnit *own = orderly_bow_unit (unit);

      tally.n_units++;
      tally.n_acted += own->activity == ORDERLY_BOW_ACTIVE || own->activity == ORDERLY_BOW_ACTED;
      tally.stress = MIN (tally.stress + own->stress, ORDERLY_BOW_MOST_TOKENS);
    }
  return tally;
}

/* In order of battle. It is empty between activations. */
GPtrArray *
orderly_bow_list_active (const OrderlyGame *game)
{
  GPtrArray *group = g_ptr_array_new ();

  ORDERLY_FOR_EACH_UNIT (unit, game)
    if (orderly_bow_unit (unit)->activity == ORDERLY_BOW_ACTIVE)
      g_ptr_array_add (group, (OrderlyUnit *)unit);
  return group;
}

const OrderlyUnit *
orderly_bow_get_first_active (const OrderlyGame *game)
{
  ORDERLY_FOR_EACH_UNIT (unit, game)
    if (orderly_bow_unit (unit)->activity == ORDERLY_BOW_ACTIVE)
      return unit;
  return NULL;
}

/* A group has a trait only if all its units do. */
gboolean
orderly_bow_group_has_trait (const GPtrArray *group, OrderlyBowTrait trait)
{
  for (guint i = 0; i < group->len; i++)
    if (!orderly_bow_has_trait (group->pdata[i], trait))
      return FALSE;
  return TRUE;
}

/* Of equals, the first. */
const OrderlyUnit *
orderly_bow_group_get_most_stressed (const GPtrArray *group)
{
  const OrderlyUnit *most = group->pdata[0];

  for (guint i = 1; i < group->len; i++)
    if (orderly_bow_unit (group->pdata[i])->stress > orderly_bow_unit (most)->stress)
      most = group->pdata[i];
  return most;
}

char *
orderly_bow_group_name (const GPtrArray *group)
{
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < group->len; i++)
    orderly_text_append (names, ", ", ((const OrderlyThing *)group->pdata[i])->name);
  return g_string_free (names, FALSE);
}
