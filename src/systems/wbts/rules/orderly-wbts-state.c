#include "orderly-wbts-state.h"

#include "orderly-wbts-chance.h"
#include "orderly-wbts-hex.h"

#include <glib/gi18n.h>

/* The source's own headings, which stay in its language. */
const char *const orderly_wbts_sections[] = {
  [ORDERLY_WBTS_UNCITED] = "",
  [ORDERLY_WBTS_ON_SEQUENCE] = "Sequence of Play",
  [ORDERLY_WBTS_ON_INITIATIVE] = "Initiative Rating",
  [ORDERLY_WBTS_ON_SPAN] = "Command Span Rating",
  [ORDERLY_WBTS_ON_RATING] = "Combat Rating",
  [ORDERLY_WBTS_ON_ROSTERS] = "Headquarters",
  [ORDERLY_WBTS_ON_POSTS] = "Leaders and HQs",
  [ORDERLY_WBTS_ON_MOVEMENT] = "Leaders and Movement",
  [ORDERLY_WBTS_ON_COMBAT] = "Leaders and Combat",
  [ORDERLY_WBTS_ON_CAVALRY] = "Cavalry Leaders",
  [ORDERLY_WBTS_ON_LONELY] = "Lonely Leaders",
  [ORDERLY_WBTS_ON_SUPPLY] = "Supply Trains",
  NULL,
};

const OrderlyChoice orderly_wbts_phases[] = {
  [ORDERLY_WBTS_STRATEGIC] = { "strategic", N_ ("Strategic phase") },
  [ORDERLY_WBTS_MOVEMENT] = { "movement", N_ ("Movement") },
  [ORDERLY_WBTS_COMBAT] = { "combat", N_ ("Combat") },
  { NULL },
};

static const OrderlyChoice parities[] = {
  [ORDERLY_WBTS_EVEN] = { "even", N_ ("Even") },
  [ORDERLY_WBTS_ODD] = { "odd", N_ ("Odd") },
  { NULL },
};

const OrderlyChoice orderly_wbts_types[] = {
  [ORDERLY_WBTS_INFANTRY] = { "infantry", N_ ("Infantry") },
  [ORDERLY_WBTS_CAVALRY] = { "cavalry", N_ ("Cavalry") },
  [ORDERLY_WBTS_SUPPLY] = { "supply", N_ ("Supply train") },
  [ORDERLY_WBTS_LEADER] = { "leader", N_ ("Leader") },
  { NULL },
};

static const OrderlyChoice traits[] = {
  [ORDERLY_WBTS_CAVALRY_LEADER] = { "cavalry", N_ ("Cavalry leader") },
  { NULL },
};

const OrderlyChoice orderly_wbts_activations[] = {
  [ORDERLY_WBTS_IDLE] = { "none", N_ ("Not activated") },
  [ORDERLY_WBTS_BY_CHIT] = { "chit", N_ ("Activated by a point") },
  [ORDERLY_WBTS_BY_ROLL] = { "roll", N_ ("Activated by a roll") },
  [ORDERLY_WBTS_BY_COMMAND] = { "command", N_ ("Commanded") },
  [ORDERLY_WBTS_BY_DEFENCE] = { "defence", N_ ("Defending") },
  { NULL },
};

const OrderlyChoice orderly_wbts_fates[] = {
  [ORDERLY_WBTS_UNHURT] = { "unhurt", N_ ("Unhurt") },
  [ORDERLY_WBTS_WOUNDED] = { "wounded", N_ ("Wounded") },
  [ORDERLY_WBTS_KILLED] = { "killed", N_ ("Killed") },
  [ORDERLY_WBTS_CAPTURED] = { "captured", N_ ("Captured") },
  { NULL },
};

const OrderlyChoice orderly_wbts_transports[] = {
  [ORDERLY_WBTS_ASHORE] = { "none", N_ ("Nothing") },
  [ORDERLY_WBTS_BY_WATER] = { "water", N_ ("Embarked") },
  [ORDERLY_WBTS_BY_RAIL] = { "rail", N_ ("Entrained") },
  { NULL },
};

static const OrderlyChoice uses[] = {
  [ORDERLY_WBTS_UNUSED] = { "unused" },
  [ORDERLY_WBTS_PASSED_ON] = { "passed-on" },
  [ORDERLY_WBTS_GATHERING] = { "gathering" },
  [ORDERLY_WBTS_FOUGHT] = { "fought" },
  { NULL },
};

const OrderlyChoice orderly_wbts_risks[] = {
  [ORDERLY_WBTS_SAFE] = { "none", N_ ("Not at risk") },
  [ORDERLY_WBTS_DECLARED] = { "declared", N_ ("Rating declared") },
  [ORDERLY_WBTS_AT_RISK] = { "due", N_ ("Risk roll due") },
  { NULL },
};

#define SCENARIO(name, type, member) ORDERLY_FIELD (name, type, OrderlyWbtsScenario, member)
#define HQ(name, type, member) ORDERLY_FIELD (name, type, OrderlyWbtsHq, member)
#define ELEMENT(name, type, member) ORDERLY_FIELD (name, type, OrderlyWbtsElement, member)

static const OrderlyField scenario_fields[] = {
  { SCENARIO ("low-columns", CHOICE, low_columns), N_ ("Columns of hexes that sit low"),
    .choices = parities },
  { SCENARIO ("risk-dice", NUMBER, risk_dice), N_ ("Dice in a risk roll"), .least = 1,
    .most = ORDERLY_WBTS_MOST_DICE, .initial = "1" },
  { SCENARIO ("casualty-table", TEXT, casualty_table), N_ ("Leader casualty table"),
    .tidy = orderly_wbts_tidy_casualties },
  { SCENARIO ("phase", CHOICE, phase), .choices = orderly_wbts_phases,
    .known_to = ORDERLY_KNOWN_TO_EVERYONE },
  { SCENARIO ("has-chit", FLAG, has_chit) },
  { SCENARIO ("chit", NUMBER, chit), .most = ORDERLY_WBTS_HIGHEST_CHIT },
  { SCENARIO ("points", NUMBER, points), .most = ORDERLY_WBTS_HIGHEST_CHIT },
  { SCENARIO ("rolls", NUMBER, n_rolls) },
  { SCENARIO ("in-battle", FLAG, has_battle), .known_to = ORDERLY_KNOWN_TO_EVERYONE },
  { SCENARIO ("attack-rating", NUMBER, attack_rating), .known_to = ORDERLY_KNOWN_TO_EVERYONE },
  { SCENARIO ("defence-rating", NUMBER, defence_rating), .known_to = ORDERLY_KNOWN_TO_EVERYONE },
  { SCENARIO ("battle-roll", NUMBER, battle_roll.total), .most = ORDERLY_WBTS_FACES,
    .known_to = ORDERLY_KNOWN_TO_EVERYONE, .zero_is_null = TRUE },
  { SCENARIO ("battle-roll-place", NUMBER, battle_roll.place) },
  { SCENARIO ("risk-due", FLAG, is_risk_due) },
  { SCENARIO ("battle-hex", TEXT, battle_hex), .tidy = orderly_wbts_tidy_hex },
  { SCENARIO ("attacker", REFERENCE, attacker), .target = &orderly_element_table,
    .known_to = ORDERLY_KNOWN_TO_EVERYONE },
};

static const OrderlyField side_fields[] = {
  { ORDERLY_FIELD ("chits", TEXT, OrderlyWbtsSide, chits),
    N_ ("Initiative chits, such as “0 1 2 2 3”"), .tidy = orderly_wbts_tidy_chits },
  { ORDERLY_FIELD ("points-drawn", NUMBER, OrderlyWbtsSide, points_drawn) },
  { ORDERLY_FIELD ("points-lost", NUMBER, OrderlyWbtsSide, points_lost) },
};

static const OrderlyField hq_fields[] = {
  { HQ ("hex", TEXT, counter.hex), N_ ("Hex"), .tidy = orderly_wbts_tidy_hex,
    .known_to = ORDERLY_KNOWN_TO_EVERYONE },
  { HQ ("arrives", NUMBER, counter.arrives), N_ ("Turn of arrival (0 if it is in play)"),
    .most = ORDERLY_WBTS_LAST_TURN, .known_to = ORDERLY_KNOWN_TO_PLAYER, .zero_is_null = TRUE },
  { HQ ("awaited", FLAG, counter.is_awaited), .flags = ORDERLY_FIELD_PASSIVE,
    .known_to = ORDERLY_KNOWN_TO_PLAYER },
  { HQ ("activated-in", TEXT, counter.activated_in), .tidy = orderly_wbts_tidy_hex },
  { HQ ("commanded-by", REFERENCE, counter.commanded_by), .target = &orderly_element_table,
    .known_to = ORDERLY_KNOWN_TO_EVERYONE },
  { HQ ("activation", CHOICE, counter.activation), .choices = orderly_wbts_activations,
    .known_to = ORDERLY_KNOWN_TO_EVERYONE, .zero_is_null = TRUE },
  { HQ ("moved", FLAG, counter.has_moved), .known_to = ORDERLY_KNOWN_TO_EVERYONE },
};

static const OrderlyField element_fields[] = {
  { ELEMENT ("type", CHOICE, type), N_ ("Type"), .choices = orderly_wbts_types,
    .initial = "infantry", .known_to = ORDERLY_KNOWN_TO_EVERYONE },
  { ELEMENT ("hex", TEXT, counter.hex), N_ ("Hex"), .tidy = orderly_wbts_tidy_hex,
    .known_to = ORDERLY_KNOWN_TO_EVERYONE },
  { ELEMENT ("strength", NUMBER, strength), N_ ("Troops' strength"),
    .most = ORDERLY_WBTS_HIGHEST_STRENGTH, .known_to = ORDERLY_KNOWN_TO_EVERYONE,
    .zero_is_null = TRUE },
  { ELEMENT ("mp", NUMBER, mp), N_ ("Troops' movement points"), .most = 99,
    .known_to = ORDERLY_KNOWN_TO_EVERYONE, .zero_is_null = TRUE },
  { ELEMENT ("stars", NUMBER, stars), N_ ("A leader's stars"), .most = 5 },
  { ELEMENT ("initiative", NUMBER, printed.initiative), N_ ("A leader's initiative"),
    .most = ORDERLY_WBTS_FACES },
  { ELEMENT ("span", NUMBER, printed.span), N_ ("A leader's command span"), .most = 99 },
  { ELEMENT ("combat", NUMBER, printed.combat), N_ ("A leader's combat rating"), .most = 9 },
  { ELEMENT ("traits", SET, traits), N_ ("Traits"), .choices = traits },
  { ELEMENT ("commands", REFERENCE, commands), N_ ("The HQ that a leader commands"),
    ORDERLY_FIELD_EXCLUSIVE, .target = &orderly_unit_table, .known_to = ORDERLY_KNOWN_TO_EVERYONE },
  { ELEMENT ("player", TEXT, player), N_ ("Player, while it has no HQ") },
  { ELEMENT ("fate", CHOICE, fate), N_ ("A leader's fate"), ORDERLY_FIELD_ADVANCED,
    .choices = orderly_wbts_fates, .known_to = ORDERLY_KNOWN_TO_EVERYONE, .zero_is_null = TRUE },
  { ELEMENT ("aboard", CHOICE, aboard), N_ ("A supply train's transport"), ORDERLY_FIELD_ADVANCED,
    .choices = orderly_wbts_transports, .known_to = ORDERLY_KNOWN_TO_EVERYONE,
    .zero_is_null = TRUE },
  { ELEMENT ("any-roster", FLAG, joins_any_roster), N_ ("May be on any HQ's roster"),
    ORDERLY_FIELD_ADVANCED },
  { ELEMENT ("arrives", NUMBER, counter.arrives), N_ ("Turn of arrival (0 if it is in play)"),
    .most = ORDERLY_WBTS_LAST_TURN, .known_to = ORDERLY_KNOWN_TO_PLAYER, .zero_is_null = TRUE },
  { ELEMENT ("awaited", FLAG, counter.is_awaited), .flags = ORDERLY_FIELD_PASSIVE,
    .known_to = ORDERLY_KNOWN_TO_PLAYER },
  { ELEMENT ("activated-in", TEXT, counter.activated_in), .tidy = orderly_wbts_tidy_hex },
  { ELEMENT ("commanded-by", REFERENCE, counter.commanded_by), .target = &orderly_element_table,
    .known_to = ORDERLY_KNOWN_TO_EVERYONE },
  { ELEMENT ("activation", CHOICE, counter.activation), .choices = orderly_wbts_activations,
    .known_to = ORDERLY_KNOWN_TO_EVERYONE, .zero_is_null = TRUE },
  { ELEMENT ("moved", FLAG, counter.has_moved), .known_to = ORDERLY_KNOWN_TO_EVERYONE },
  { ELEMENT ("roll", NUMBER, roll.total), .most = ORDERLY_WBTS_FACES,
    .known_to = ORDERLY_KNOWN_TO_EVERYONE, .zero_is_null = TRUE },
  { ELEMENT ("roll-place", NUMBER, roll.place) },
  { ELEMENT ("span-used", NUMBER, span_used) },
  { ELEMENT ("attack", CHOICE, use), .choices = uses },
  { ELEMENT ("risk", CHOICE, risk), .choices = orderly_wbts_risks,
    .known_to = ORDERLY_KNOWN_TO_EVERYONE, .zero_is_null = TRUE },
  { ELEMENT ("risk-roll", NUMBER, risk_roll), .most = ORDERLY_WBTS_HIGHEST_ROLL },
  { ELEMENT ("last-risk", NUMBER, last_risk.total), .most = ORDERLY_WBTS_HIGHEST_ROLL },
  { ELEMENT ("last-risk-place", NUMBER, last_risk.place) },
  { ELEMENT ("total-points", NUMBER, career.points) },
  { ELEMENT ("total-rolls", NUMBER, career.rolls) },
  { ELEMENT ("total-successes", NUMBER, career.successes) },
  { ELEMENT ("total-chances", NUMBER, career.chances) },
  { ELEMENT ("total-commands", NUMBER, career.commands) },
  { ELEMENT ("total-attacks", NUMBER, career.attacks) },
  { ELEMENT ("total-risks", NUMBER, career.risks) },
};

static const OrderlyField barrier_fields[] = {
  { ORDERLY_FIELD ("between", TEXT, OrderlyWbtsBarrier, between), N_ ("The two hexes"),
    ORDERLY_FIELD_REQUIRED | ORDERLY_FIELD_NAMES, .tidy = orderly_wbts_tidy_hexside },
};

const OrderlyTable orderly_wbts_scenario_table =
    ORDERLY_TABLE ("scenario", OrderlyWbtsScenario, &orderly_scenario_table, scenario_fields);
const OrderlyTable orderly_wbts_side_table =
    ORDERLY_TABLE ("side", OrderlyWbtsSide, &orderly_side_table, side_fields);
const OrderlyTable orderly_wbts_hq_table =
    ORDERLY_TABLE ("unit", OrderlyWbtsHq, &orderly_unit_table, hq_fields);
const OrderlyTable orderly_wbts_element_table =
    ORDERLY_TABLE ("element", OrderlyWbtsElement, &orderly_element_table, element_fields);
const OrderlyTable orderly_wbts_barrier_table =
    ORDERLY_LISTED_TABLE ("barrier", OrderlyWbtsBarrier, &orderly_thing_table, barrier_fields,
                          N_ ("Barriers"), N_ ("Add Barrier"));

static const OrderlyWbtsElement *
as_element (const OrderlyThing *thing)
{
  return thing != NULL && thing->record.table == &orderly_wbts_element_table
             ? (const OrderlyWbtsElement *)thing
             : NULL;
}

/* @thing is an HQ or an element, here and below. */
const OrderlyWbtsCounter *
orderly_wbts_counter (const OrderlyThing *thing)
{
  const OrderlyWbtsElement *element = as_element (thing);

  return element != NULL ? &element->counter : &((const OrderlyWbtsHq *)thing)->counter;
}

/* It is awaited until then, and until its HQ has come. */
void
orderly_wbts_set_arrival (OrderlyGame *game, const OrderlyThing *thing, int turn)
{
  const OrderlyUnit *hq = as_element (thing) != NULL ? orderly_wbts_get_own_hq (thing) : NULL;

  ORDERLY_WBTS_SET (game, thing, arrives, turn);
  ORDERLY_WBTS_SET (game, thing, is_awaited,
                    turn > orderly_clock_get_turn (game)
                        || (hq != NULL && orderly_wbts_counter (&hq->thing)->is_awaited));
}

/* Ends whatever it has done in the phase. */
void
orderly_wbts_rest (OrderlyGame *game, const OrderlyThing *thing)
{
  ORDERLY_WBTS_SET (game, thing, commanded_by, NULL);
  ORDERLY_WBTS_SET (game, thing, activated_in, NULL);
  ORDERLY_WBTS_SET (game, thing, activation, ORDERLY_WBTS_IDLE);
  ORDERLY_WBTS_SET (game, thing, has_moved, FALSE);
}

int
orderly_wbts_count_roll (OrderlyGame *game)
{
  ORDERLY_WBTS_TALLY (game, orderly_wbts_scenario (game), n_rolls, 1);
  return orderly_wbts_scenario (game)->n_rolls;
}

gboolean
orderly_wbts_is_in_play (const OrderlyThing *thing)
{
  const OrderlyWbtsElement *element = as_element (thing);

  return !orderly_wbts_counter (thing)->is_awaited
         && (element == NULL || element->fate == ORDERLY_WBTS_UNHURT);
}

/* A roster is not, and a hidden HQ's leader is hidden with it. */
gboolean
orderly_wbts_is_in_sight (const OrderlyThing *thing)
{
  const OrderlyWbtsElement *element = as_element (thing);

  if (orderly_wbts_counter (thing)->is_awaited)
    return FALSE;
  return element != NULL
             ? element->base.unit == NULL && !orderly_unit_is_concealed (element->commands)
             : !orderly_unit_is_concealed ((const OrderlyUnit *)thing);
}

/* A leader goes with his HQ. */
const char *
orderly_wbts_get_loose_player (const OrderlyElement *element)
{
  const OrderlyWbtsElement *own = orderly_wbts_element (element);

  return own->commands != NULL ? orderly_unit_get_player (own->commands) : own->player;
}

/* NULL if it is out of play, or left to the board. A fallen leader's counter keeps the hex in which
 * he fell, and a reinforcement's that in which it will arrive. */
const char *
orderly_wbts_get_hex (const OrderlyThing *thing)
{
  return orderly_wbts_is_in_play (thing) ? orderly_wbts_counter (thing)->hex : NULL;
}

gboolean
orderly_wbts_is_in (const OrderlyThing *thing, const char *hex)
{
  return hex != NULL && g_strcmp0 (orderly_wbts_get_hex (thing), hex) == 0;
}

gboolean
orderly_wbts_is_activated (const OrderlyThing *thing)
{
  return orderly_wbts_counter (thing)->activation != ORDERLY_WBTS_IDLE;
}

gboolean
orderly_wbts_is_a (const OrderlyThing *thing, OrderlyWbtsType type)
{
  const OrderlyWbtsElement *element = as_element (thing);

  return element != NULL && element->type == type;
}

gboolean
orderly_wbts_is_combat_unit (const OrderlyThing *thing)
{
  return orderly_wbts_is_a (thing, ORDERLY_WBTS_INFANTRY)
         || orderly_wbts_is_a (thing, ORDERLY_WBTS_CAVALRY);
}

/* NULL for anything else. */
const OrderlyElement *
orderly_wbts_as_leader (const OrderlyThing *thing)
{
  return orderly_wbts_is_a (thing, ORDERLY_WBTS_LEADER) ? (const OrderlyElement *)thing : NULL;
}

/* The HQ on whose roster it is, or NULL. */
const OrderlyUnit *
orderly_wbts_get_roster (const OrderlyThing *thing)
{
  const OrderlyWbtsElement *element = as_element (thing);

  return element != NULL ? element->base.unit : NULL;
}

const OrderlyUnit *
orderly_wbts_get_own_hq (const OrderlyThing *thing)
{
  const OrderlyWbtsElement *element = as_element (thing);

  if (element == NULL)
    return (const OrderlyUnit *)thing;
  return element->base.unit != NULL ? element->base.unit : element->commands;
}
