#include "orderly-mc-state.h"

#include "orderly-mc-message.h"

#include <glib/gi18n.h>

const OrderlyChoice orderly_mc_weathers[] = {
  [ORDERLY_MC_FAIR] = { "fair", N_ ("Fair") },
  [ORDERLY_MC_POOR] = { "poor", N_ ("Poor") },
  [ORDERLY_MC_FOG] = { "fog", N_ ("Fog") },
  [ORDERLY_MC_SNOW] = { "snow", N_ ("Snow") },
  { NULL },
};

const OrderlyChoice orderly_mc_situations[] = {
  [ORDERLY_MC_COLD] = { "cold", N_ ("Cold") },
  [ORDERLY_MC_HOT] = { "hot", N_ ("Hot") },
  { NULL },
};

const OrderlyChoice orderly_mc_morales[] = {
  [ORDERLY_MC_OBEY] = { "obey", N_ ("Obeys orders") },
  [ORDERLY_MC_HALT] = { "halt", N_ ("Halted") },
  [ORDERLY_MC_RETREAT] = { "retreat", N_ ("Retreating") },
  { NULL },
};

const OrderlyChoice orderly_mc_activations[] = {
  [ORDERLY_MC_WAITING] = { "waiting", N_ ("Waiting") },
  [ORDERLY_MC_ACTIVE] = { "active", N_ ("Active") },
  [ORDERLY_MC_FINISHED] = { "done", N_ ("Done") },
  { NULL },
};

const OrderlyChoice orderly_mc_terrains[] = {
  [ORDERLY_MC_OPEN] = { "open", N_ ("Open ground") },
  [ORDERLY_MC_ROAD] = { "road", N_ ("Road") },
  [ORDERLY_MC_BRUSH] = { "brush", N_ ("Brush") },
  [ORDERLY_MC_OPEN_WOODS] = { "open-woods", N_ ("Open woods") },
  [ORDERLY_MC_DENSE_WOODS] = { "dense-woods", N_ ("Dense woods") },
  [ORDERLY_MC_ROCKY] = { "rocky", N_ ("Rocks or ruins") },
  [ORDERLY_MC_BUILDINGS] = { "buildings", N_ ("Buildings") },
  { NULL },
};

const OrderlyChoice orderly_mc_types[] = {
  [ORDERLY_MC_COHERENT] = { "coherent", N_ ("Coherent") },
  [ORDERLY_MC_INTEGRATED] = { "integrated", N_ ("Integrated") },
  [ORDERLY_MC_ASSAULT] = { "assault", N_ ("Assault") },
  [ORDERLY_MC_ASSAULT_MP44] = { "assault-mp44", N_ ("Assault (MP44)") },
  [ORDERLY_MC_BARE] = { "bare", N_ ("Bare") },
  [ORDERLY_MC_CAVALRY] = { "cavalry", N_ ("Cavalry") },
  [ORDERLY_MC_LIGHT_SUPPORT] = { "light-support", N_ ("Light support") },
  [ORDERLY_MC_HEAVY_SUPPORT] = { "heavy-support", N_ ("Heavy support") },
  [ORDERLY_MC_SPECIALIST] = { "specialist", N_ ("Specialist") },
  [ORDERLY_MC_COMMAND] = { "command", N_ ("Command") },
  [ORDERLY_MC_AFV] = { "afv", N_ ("AFV") },
  [ORDERLY_MC_SOFT_VEHICLE] = { "soft-vehicle", N_ ("Soft vehicle") },
  [ORDERLY_MC_ARTILLERY] = { "artillery", N_ ("Artillery") },
  [ORDERLY_MC_AIRCRAFT] = { "aircraft", N_ ("Aircraft") },
  { NULL },
};

const OrderlyChoice orderly_mc_radios[] = {
  [ORDERLY_MC_NO_RADIO] = { "none", N_ ("None") },
  [ORDERLY_MC_SHORT_RADIO] = { "short", N_ ("Short range") },
  [ORDERLY_MC_LONG_RADIO] = { "long", N_ ("Long range") },
  { NULL },
};

const OrderlyChoice orderly_mc_traits[] = {
  [ORDERLY_MC_TRAIT_HMG] = { "hmg", N_ ("HMG") },
  [ORDERLY_MC_TRAIT_FOO] = { "foo", N_ ("Forward observer") },
  [ORDERLY_MC_TRAIT_BATTERY] = { "battery", N_ ("Battery") },
  [ORDERLY_MC_TRAIT_INDIRECT_ONLY] = { "indirect-only", N_ ("Indirect fire only") },
  [ORDERLY_MC_TRAIT_VERY_HEAVY] = { "very-heavy", N_ ("Very heavy weapon") },
  [ORDERLY_MC_TRAIT_ENGINEER] = { "engineer", N_ ("Engineer") },
  [ORDERLY_MC_TRAIT_UNARMED] = { "unarmed", N_ ("Unarmed") },
  [ORDERLY_MC_TRAIT_INDEPENDENT] = { "independent", N_ ("Independent") },
  [ORDERLY_MC_TRAIT_PARATROOP] = { "paratroop", N_ ("Paratroop") },
  [ORDERLY_MC_TRAIT_SCOUT_CAR] = { "scout-car", N_ ("Scout car") },
  [ORDERLY_MC_TRAIT_OPEN_TOPPED] = { "open-topped", N_ ("Open-topped") },
  [ORDERLY_MC_TRAIT_WHEELED] = { "wheeled", N_ ("Wheeled") },
  [ORDERLY_MC_TRAIT_HALF_TRACKED] = { "half-tracked", N_ ("Half-tracked") },
  [ORDERLY_MC_TRAIT_HELICOPTER] = { "helicopter", N_ ("Helicopter") },
  { NULL },
};

const OrderlyChoice orderly_mc_markers[] = {
  [ORDERLY_MC_MARK_SUPPRESSED] = { "suppressed", N_ ("Suppressed") },
  [ORDERLY_MC_MARK_DESTROYED] = { "destroyed", N_ ("Destroyed") },
  [ORDERLY_MC_MARK_SEPARATED] = { "separated", N_ ("Separated") },
  [ORDERLY_MC_MARK_CUT_OFF] = { "cut-off", N_ ("Cut off") },
  [ORDERLY_MC_MARK_RADIO_OUT] = { "radio-out", N_ ("Radio out") },
  [ORDERLY_MC_MARK_WIRE_CUT] = { "wire-cut", N_ ("Wire cut") },
  { NULL },
};

const OrderlyChoice orderly_mc_actions[] = {
  [ORDERLY_MC_NO_ACTION] = { "none", N_ ("Nothing") },
  [ORDERLY_MC_MOVE] = { "move", N_ ("Move") },
  [ORDERLY_MC_SHOOT] = { "shoot", N_ ("Shoot") },
  [ORDERLY_MC_OVERWATCH] = { "overwatch", N_ ("Overwatch") },
  [ORDERLY_MC_COMMUNICATE] = { "communicate", N_ ("Communicate") },
  [ORDERLY_MC_PASS] = { "pass", N_ ("Pass") },
  [ORDERLY_MC_SELF_PRESERVATION] = { "self-preservation", N_ ("Self-preservation") },
  [ORDERLY_MC_CONCEAL] = { "conceal", N_ ("Conceal") },
  [ORDERLY_MC_ATTACH] = { "attach", N_ ("Attach") },
  [ORDERLY_MC_PREPARE_BATTERY] = { "prepare-battery", N_ ("Prepare battery") },
  [ORDERLY_MC_PREPARE_BOMBARDMENT] = { "prepare-bombardment", N_ ("Prepare bombardment") },
  [ORDERLY_MC_REGISTER_FIRE] = { "register-fire", N_ ("Register fire") },
  [ORDERLY_MC_PREPARE_HMG] = { "prepare-hmg", N_ ("Prepare HMG") },
  [ORDERLY_MC_RELOAD] = { "reload", N_ ("Reload") },
  [ORDERLY_MC_ENTER_BUILDING] = { "enter-building", N_ ("Enter building") },
  [ORDERLY_MC_DEMOLISH] = { "demolish", N_ ("Demolish") },
  [ORDERLY_MC_REFUEL] = { "refuel", N_ ("Refuel") },
  [ORDERLY_MC_SPECIAL] = { "special", N_ ("Special") },
  { NULL },
};

const OrderlyChoice orderly_mc_structures[] = {
  [ORDERLY_MC_NO_STRUCTURE] = { "none", N_ ("Not given") },
  [ORDERLY_MC_LIGHT_STRUCTURE] = { "light", N_ ("Light structure") },
  [ORDERLY_MC_MEDIUM_STRUCTURE] = { "medium", N_ ("Medium structure") },
  [ORDERLY_MC_STRONG_STRUCTURE] = { "strong", N_ ("Strong structure") },
  [ORDERLY_MC_VERY_STRONG_STRUCTURE] = { "very-strong", N_ ("Very strong structure") },
  { NULL },
};

const OrderlyChoice orderly_mc_concealments[] = {
  [ORDERLY_MC_UNCONCEALED] = { "none", N_ ("Not concealed") },
  [ORDERLY_MC_POSITION_PREPARED] = { "prepared", N_ ("Hide ready") },
  [ORDERLY_MC_CONCEALED] = { "concealed", N_ ("Concealed") },
  { NULL },
};

const OrderlyChoice orderly_mc_bombardments[] = {
  [ORDERLY_MC_NO_BOMBARDMENT] = { "none", N_ ("No bombardment") },
  [ORDERLY_MC_BOMBARDMENT_READY] = { "ready", N_ ("Ready to bombard") },
  [ORDERLY_MC_BOMBARDING] = { "firing", N_ ("Bombarding") },
  [ORDERLY_MC_RECOVERING] = { "recovering", N_ ("Recovering") },
  { NULL },
};

#define HOUSE_LENGTH ORDERLY_FIELD_ADVANCED, .least = 1, .most = ORDERLY_MC_LONGEST_TASK
#define HOUSE_RANGE (ORDERLY_FIELD_REQUIRED | ORDERLY_FIELD_ADVANCED)

static const OrderlyField scenario_fields[] = {
  { ORDERLY_FIELD ("weather", CHOICE, OrderlyMcScenario, weather), N_ ("Weather"),
    .choices = orderly_mc_weathers },
  { ORDERLY_FIELD ("sister-requests", FLAG, OrderlyMcScenario, sister_requests),
    N_ ("Requests may go between sister companies") },
  { ORDERLY_FIELD ("one-group-at-a-time", FLAG, OrderlyMcScenario, one_group_at_a_time),
    N_ ("One group is active at a time") },
  { ORDERLY_FIELD ("long-radio-range", DISTANCE, OrderlyMcScenario, long_radio_range),
    N_ ("Reach of a long-range radio"), HOUSE_RANGE, .initial = "3000" },
  { ORDERLY_FIELD ("short-radio-range", DISTANCE, OrderlyMcScenario, short_radio_range),
    N_ ("Reach of a short-range radio"), HOUSE_RANGE, .initial = "300" },
  { ORDERLY_FIELD ("voice-range", DISTANCE, OrderlyMcScenario, voice_range),
    N_ ("Reach of the voice"), HOUSE_RANGE, .initial = "100" },
  { ORDERLY_FIELD ("courier-rate-cold", DISTANCE, OrderlyMcScenario, courier_rate_cold),
    N_ ("A courier's distance in a turn, when cold"), HOUSE_RANGE, .initial = "1000" },
  { ORDERLY_FIELD ("courier-rate-hot", DISTANCE, OrderlyMcScenario, courier_rate_hot),
    N_ ("A courier's distance in a turn, when hot"), HOUSE_RANGE, .initial = "500" },
  { ORDERLY_FIELD ("hot-range", DISTANCE, OrderlyMcScenario, hot_range),
    N_ ("An enemy this near calls for the hot test"), HOUSE_RANGE, .initial = "500" },
  { ORDERLY_FIELD ("full-frontage", DISTANCE, OrderlyMcScenario, full_frontage),
    N_ ("Frontage of a small-arms element"), ORDERLY_FIELD_ADVANCED, .initial = "100" },
  { ORDERLY_FIELD ("reduced-frontage", DISTANCE, OrderlyMcScenario, reduced_frontage),
    N_ ("Frontage of any other element"), ORDERLY_FIELD_ADVANCED, .initial = "50" },
  { ORDERLY_FIELD ("battery-bounds", NUMBER, OrderlyMcScenario, battery_bounds),
    N_ ("Bounds to prepare a battery"), HOUSE_LENGTH, .initial = "1" },
  { ORDERLY_FIELD ("bombardment-bounds", NUMBER, OrderlyMcScenario, bombardment_bounds),
    N_ ("Bounds to prepare a bombardment"), HOUSE_LENGTH, .initial = "2" },
  { ORDERLY_FIELD ("bombardment-rounds", NUMBER, OrderlyMcScenario, bombardment_rounds),
    N_ ("Most rounds in a bombardment"), HOUSE_LENGTH, .initial = "2" },
  { ORDERLY_FIELD ("recovery-bounds", NUMBER, OrderlyMcScenario, recovery_bounds),
    N_ ("Bounds to recover from a bombardment"), HOUSE_LENGTH, .initial = "1" },
  { ORDERLY_FIELD ("demolition-actions", NUMBER, OrderlyMcScenario, demolition_actions),
    N_ ("Actions for a demolition"), HOUSE_LENGTH, .initial = "2" },
  { ORDERLY_FIELD ("demolition-distance", DISTANCE, OrderlyMcScenario, demolition_distance),
    N_ ("How far engineers stand back"), HOUSE_RANGE, .initial = "50" },
  { ORDERLY_FIELD ("refuel-bounds", NUMBER, OrderlyMcScenario, refuel_bounds),
    N_ ("Bounds to refuel a helicopter"), HOUSE_LENGTH, .initial = "1" },
  { ORDERLY_FIELD ("hmg-range", DISTANCE, OrderlyMcScenario, hmg_range),
    N_ ("Longest zone of an HMG"), HOUSE_RANGE, .initial = "1000" },
  { ORDERLY_FIELD ("hmg-arc", NUMBER, OrderlyMcScenario, hmg_arc),
    N_ ("Widest zone of an HMG, in degrees"), ORDERLY_FIELD_ADVANCED, .least = 1, .most = 360,
    .initial = "45" },
  { ORDERLY_FIELD ("sight-depth", DISTANCE, OrderlyMcScenario, sight_depth),
    N_ ("How far sight goes into brush or open woods"), HOUSE_RANGE, .initial = "100" },
};

static const OrderlyField morale_fields[] = {
  { ORDERLY_FIELD ("activates", FLAG, OrderlyMcHouseMorale, activates), N_ ("Can be activated"),
    .initial = "yes" },
};

static const OrderlyField unit_fields[] = {
  { ORDERLY_FIELD ("gap", DISTANCE, OrderlyMcUnit, gap), N_ ("Distance to its superior") },
  { ORDERLY_FIELD ("terrain", CHOICE, OrderlyMcUnit, terrain), N_ ("Terrain"),
    .choices = orderly_mc_terrains },
  { ORDERLY_FIELD ("structure", CHOICE, OrderlyMcUnit, structure), N_ ("Strength of the buildings"),
    ORDERLY_FIELD_ADVANCED, .choices = orderly_mc_structures },
  { ORDERLY_FIELD ("situation", CHOICE, OrderlyMcUnit, situation), N_ ("Situation"),
    ORDERLY_FIELD_ADVANCED, .choices = orderly_mc_situations },
  { ORDERLY_FIELD ("supports", REFERENCE, OrderlyMcUnit, supports), N_ ("Supports"),
    ORDERLY_FIELD_ADVANCED, .target = &orderly_unit_table },
  { ORDERLY_FIELD ("support-link", FLAG, OrderlyMcUnit, support_link),
    N_ ("Has a radio link to the unit it supports"), ORDERLY_FIELD_ADVANCED, .initial = "yes" },
  { ORDERLY_FIELD ("order", TEXT, OrderlyMcUnit, opening_order), N_ ("Opening order"),
    ORDERLY_FIELD_PROSE },
  { ORDERLY_FIELD ("order-in-force", REFERENCE, OrderlyMcUnit, order),
    .target = &orderly_mc_message_table },
  { ORDERLY_FIELD ("morale", CHOICE, OrderlyMcUnit, morale), .choices = orderly_mc_morales },
  { ORDERLY_FIELD ("house-morale", REFERENCE, OrderlyMcUnit, house_morale),
    .target = &orderly_mc_morale_table },
  { ORDERLY_FIELD ("casualties", NUMBER, OrderlyMcUnit, casualties) },
  { ORDERLY_FIELD ("activation", CHOICE, OrderlyMcUnit, activation),
    .choices = orderly_mc_activations },
  { ORDERLY_FIELD ("appointed", REFERENCE, OrderlyMcUnit, appointed),
    .target = &orderly_element_table },
};

/* clang-format off */
#define WORK_FIELD(name, type, member) ORDERLY_FIELD (name, type, OrderlyMcElement, member)
/* NOLINTBEGIN(bugprone-macro-parentheses): a string to join, and a member's name. */
#define WORK_FIELDS(prefix, work) \
  { WORK_FIELD (prefix "task", CHOICE, work.task), .choices = orderly_mc_actions }, \
  { WORK_FIELD (prefix "subject", TEXT, work.subject) }, \
  { WORK_FIELD (prefix "in-bounds", FLAG, work.is_in_bounds) }, \
  { WORK_FIELD (prefix "steps-done", NUMBER, work.steps_done) }, \
  { WORK_FIELD (prefix "steps-needed", NUMBER, work.steps_needed) }, \
  { WORK_FIELD (prefix "completed", CHOICE, work.completed), .choices = orderly_mc_actions }, \
  { WORK_FIELD (prefix "concealment", CHOICE, work.concealment), \
    .choices = orderly_mc_concealments }, \
  { WORK_FIELD (prefix "bombardment", CHOICE, work.bombardment), \
    .choices = orderly_mc_bombardments }, \
  { WORK_FIELD (prefix "bombardment-steps", NUMBER, work.bombardment_steps) }, \
  { WORK_FIELD (prefix "unloaded", FLAG, work.unloaded) }, \
  { WORK_FIELD (prefix "zone", TEXT, work.zone) }, \
  { WORK_FIELD (prefix "zone-range", DISTANCE, work.zone_range) }, \
  { WORK_FIELD (prefix "zone-arc", NUMBER, work.zone_arc) }, \
  { WORK_FIELD (prefix "indoors", FLAG, work.is_indoors) }, \
  { WORK_FIELD (prefix "structure", CHOICE, work.structure), .choices = orderly_mc_structures }
/* NOLINTEND(bugprone-macro-parentheses) */
/* clang-format on */

static const OrderlyField element_fields[] = {
  { ORDERLY_FIELD ("type", CHOICE, OrderlyMcElement, type), N_ ("Type"),
    .choices = orderly_mc_types, .initial = "integrated" },
  { ORDERLY_FIELD ("commander", FLAG, OrderlyMcElement, commander), N_ ("Holds the commander") },
  { ORDERLY_FIELD ("radio", CHOICE, OrderlyMcElement, radio), N_ ("Radio"),
    .choices = orderly_mc_radios },
  { ORDERLY_FIELD ("phone", FLAG, OrderlyMcElement, phone), N_ ("Field telephone") },
  { ORDERLY_FIELD ("traits", SET, OrderlyMcElement, traits), N_ ("Traits"),
    .choices = orderly_mc_traits },
  { ORDERLY_FIELD ("strength", NUMBER, OrderlyMcElement, strength),
    N_ ("Strength (0 for its type's usual figures)"), ORDERLY_FIELD_ADVANCED, .most = 1000 },
  { ORDERLY_FIELD ("gap", DISTANCE, OrderlyMcElement, gap),
    N_ ("Distance to the rest of its group") },
  { ORDERLY_FIELD ("at", POINT, OrderlyMcElement, at), N_ ("Position (X,Y in metres)"),
    ORDERLY_FIELD_ADVANCED },
  { ORDERLY_FIELD ("markers", SET, OrderlyMcElement, markers), .choices = orderly_mc_markers },
  { ORDERLY_FIELD ("suppressed-in", NUMBER, OrderlyMcElement, suppressed_in) },
  { ORDERLY_FIELD ("overwatch", FLAG, OrderlyMcElement, overwatch) },
  { ORDERLY_FIELD ("had-overwatch", FLAG, OrderlyMcElement, had_overwatch) },
  { ORDERLY_FIELD ("first-action", CHOICE, OrderlyMcElement, actions[0]),
    .choices = orderly_mc_actions },
  { ORDERLY_FIELD ("second-action", CHOICE, OrderlyMcElement, actions[1]),
    .choices = orderly_mc_actions },
  { ORDERLY_FIELD ("first-booked", FLAG, OrderlyMcElement, booked[0]) },
  { ORDERLY_FIELD ("second-booked", FLAG, OrderlyMcElement, booked[1]) },
  { WORK_FIELD ("prepared", FLAG, work.prepared), N_ ("Prepared for indirect fire, if a battery"),
    ORDERLY_FIELD_ADVANCED, .initial = "yes" },
  WORK_FIELDS ("", work),
  { ORDERLY_FIELD ("has-worked", FLAG, OrderlyMcElement, has_worked) },
  { WORK_FIELD ("had-prepared", FLAG, had_work.prepared) },
  WORK_FIELDS ("had-", had_work),
};

static const OrderlyField net_fields[] = {
  { "members", ORDERLY_FIELD_LIST, 0, N_ ("Members"), .target = &orderly_mc_net_member_table },
};

static const OrderlyField net_member_fields[] = {
  { ORDERLY_FIELD ("net", REFERENCE, OrderlyListItem, owner), .flags = ORDERLY_FIELD_REQUIRED,
    .target = &orderly_mc_net_table },
  { ORDERLY_FIELD ("element", REFERENCE, OrderlyListItem, item), .flags = ORDERLY_FIELD_REQUIRED,
    .target = &orderly_element_table },
};

const OrderlyTable orderly_mc_scenario_table =
    ORDERLY_TABLE ("scenario", OrderlyMcScenario, &orderly_scenario_table, scenario_fields);
const OrderlyTable orderly_mc_morale_table =
    ORDERLY_TABLE ("morale", OrderlyMcHouseMorale, &orderly_thing_table, morale_fields);
const OrderlyTable orderly_mc_unit_table =
    ORDERLY_TABLE ("unit", OrderlyMcUnit, &orderly_unit_table, unit_fields);
const OrderlyTable orderly_mc_element_table =
    ORDERLY_TABLE ("element", OrderlyMcElement, &orderly_element_table, element_fields);
const OrderlyTable orderly_mc_net_table =
    ORDERLY_TABLE ("net", OrderlyAsset, &orderly_asset_table, net_fields);
const OrderlyTable orderly_mc_net_member_table =
    ORDERLY_TABLE ("net_member", OrderlyListItem, NULL, net_member_fields);

void
orderly_mc_set_marker (OrderlyGame *game, const OrderlyElement *element, OrderlyMcMarker marker,
                       gboolean is_on)
{
  const OrderlyMcElement *own = orderly_mc_element (element);

  ORDERLY_SET (game, own, markers,
               is_on ? own->markers | 1 << marker : own->markers & ~(1 << marker));
}

int
orderly_mc_count_living (const OrderlyUnit *unit)
{
  int count = 0;

  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    count += orderly_mc_is_alive (element);
  return count;
}

/* §18, taking the larger where it gives two or three figures. It gives none for vehicles, guns or
 * aircraft, whose strength is 0 unless the scenario says. */
int
orderly_mc_get_strength (const OrderlyElement *element)
{
  static const int figures[] = {
    [ORDERLY_MC_COHERENT] = 6,      [ORDERLY_MC_INTEGRATED] = 5,    [ORDERLY_MC_ASSAULT] = 4,
    [ORDERLY_MC_ASSAULT_MP44] = 4,  [ORDERLY_MC_BARE] = 4,          [ORDERLY_MC_CAVALRY] = 3,
    [ORDERLY_MC_LIGHT_SUPPORT] = 3, [ORDERLY_MC_HEAVY_SUPPORT] = 3, [ORDERLY_MC_SPECIALIST] = 3,
    [ORDERLY_MC_COMMAND] = 3,       [ORDERLY_MC_AIRCRAFT] = 0,
  };
  const OrderlyMcElement *own = orderly_mc_element (element);

  return own->strength > 0 ? own->strength : figures[own->type];
}

gboolean
orderly_mc_is_small_arms (const OrderlyElement *element)
{
  return orderly_mc_element (element)->type <= ORDERLY_MC_CAVALRY;
}

gboolean
orderly_mc_is_in_the_open (const OrderlyUnit *unit)
{
  OrderlyMcTerrain terrain = orderly_mc_unit (unit)->terrain;

  return terrain == ORDERLY_MC_OPEN || terrain == ORDERLY_MC_ROAD;
}

/* §24.2b. */
gboolean
orderly_mc_morale_bars_activation (const OrderlyUnit *unit)
{
  const OrderlyMcHouseMorale *house = orderly_mc_unit (unit)->house_morale;

  return house != NULL ? !house->activates : orderly_mc_is_retreating (unit);
}

const char *
orderly_mc_get_morale_id (const OrderlyUnit *unit)
{
  const OrderlyMcUnit *own = orderly_mc_unit (unit);

  return own->house_morale != NULL ? own->house_morale->thing.id
                                   : orderly_mc_morales[own->morale].id;
}

const char *
orderly_mc_get_morale_label (const OrderlyUnit *unit)
{
  const OrderlyMcUnit *own = orderly_mc_unit (unit);

  return own->house_morale != NULL ? own->house_morale->thing.name
                                   : orderly_choice_get_label (orderly_mc_morales, own->morale);
}
