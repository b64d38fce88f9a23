#include "orderly-mc-state.h"

#include "orderly-mc-message.h"

#include <glib/gi18n.h>

#define HOUSE_LENGTH ORDERLY_FIELD_ADVANCED, .least = 1, .most = ORDERLY_MC_LONGEST_TASK
#define HOUSE_RANGE (ORDERLY_FIELD_REQUIRED | ORDERLY_FIELD_ADVANCED)

static const OrderlyField scenario_fields[] = {
  { ORDERLY_FIELD ("weather", CHOICE, OrderlyMcScenario, weather), N_ ("Weather"),
    .choices = orderly_mc_weathers, .known_to = ORDERLY_KNOWN_TO_EVERYONE },
  { ORDERLY_FIELD ("sister-requests", FLAG, OrderlyMcScenario, sister_requests),
    N_ ("Requests may go between sister companies") },
  { ORDERLY_FIELD ("one-group-at-a-time", FLAG, OrderlyMcScenario, one_group_at_a_time),
    N_ ("One group is active at a time") },
  { ORDERLY_FIELD ("tutorial", FLAG, OrderlyMcScenario, is_tutorial),
    N_ ("The window leads you through the tutorial"), ORDERLY_FIELD_ADVANCED },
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
  { ORDERLY_FIELD ("gap", DISTANCE, OrderlyMcUnit, gap), N_ ("Distance to its superior"),
    .known_to = ORDERLY_KNOWN_TO_PLAYER },
  { ORDERLY_FIELD ("terrain", CHOICE, OrderlyMcUnit, terrain), N_ ("Terrain"),
    .choices = orderly_mc_terrains, .known_to = ORDERLY_KNOWN_TO_PLAYER },
  { ORDERLY_FIELD ("structure", CHOICE, OrderlyMcUnit, structure), N_ ("Strength of the buildings"),
    ORDERLY_FIELD_ADVANCED, .choices = orderly_mc_structures, .known_to = ORDERLY_KNOWN_TO_PLAYER,
    .zero_is_null = TRUE },
  { ORDERLY_FIELD ("height", CHOICE, OrderlyMcUnit, height), N_ ("Height of the buildings"),
    ORDERLY_FIELD_ADVANCED, .choices = orderly_mc_heights, .known_to = ORDERLY_KNOWN_TO_PLAYER,
    .zero_is_null = TRUE },
  { ORDERLY_FIELD ("ground", CHOICE, OrderlyMcUnit, ground), N_ ("State of the ground"),
    ORDERLY_FIELD_ADVANCED, .choices = orderly_mc_grounds, .known_to = ORDERLY_KNOWN_TO_PLAYER },
  { ORDERLY_FIELD ("obstacles", SET, OrderlyMcUnit, obstacles), N_ ("Obstacles"),
    ORDERLY_FIELD_ADVANCED, .choices = orderly_mc_obstacles, .known_to = ORDERLY_KNOWN_TO_PLAYER },
  { ORDERLY_FIELD ("high-ground", CHOICE, OrderlyMcUnit, high_ground), N_ ("High ground"),
    ORDERLY_FIELD_ADVANCED, .choices = orderly_mc_high_grounds, .known_to = ORDERLY_KNOWN_TO_PLAYER,
    .zero_is_null = TRUE },
  { ORDERLY_FIELD ("jammed", FLAG, OrderlyMcUnit, jammed), N_ ("Its radios are jammed"),
    ORDERLY_FIELD_ADVANCED, .known_to = ORDERLY_KNOWN_TO_PLAYER },
  { ORDERLY_FIELD ("arrives", NUMBER, OrderlyMcUnit, arrives),
    N_ ("Turn of arrival (0 if it is on the table)"), ORDERLY_FIELD_ADVANCED,
    .most = ORDERLY_MC_LAST_TURN },
  { ORDERLY_FIELD ("has-arrived", FLAG, OrderlyMcUnit, has_arrived) },
  { ORDERLY_FIELD ("situation", CHOICE, OrderlyMcUnit, situation), N_ ("Situation"),
    ORDERLY_FIELD_ADVANCED, .choices = orderly_mc_situations, .known_to = ORDERLY_KNOWN_TO_PLAYER },
  { ORDERLY_FIELD ("supports", REFERENCE, OrderlyMcUnit, supports), N_ ("Supports"),
    ORDERLY_FIELD_ADVANCED, .target = &orderly_unit_table, .known_to = ORDERLY_KNOWN_TO_PLAYER },
  { ORDERLY_FIELD ("support-link", FLAG, OrderlyMcUnit, support_link),
    N_ ("Has a radio link to the unit it supports"), ORDERLY_FIELD_ADVANCED, .initial = "yes" },
  { ORDERLY_FIELD ("order", TEXT, OrderlyMcUnit, opening_order), N_ ("Opening order"),
    ORDERLY_FIELD_PROSE },
  { ORDERLY_FIELD ("order-in-force", REFERENCE, OrderlyMcUnit, order),
    .target = &orderly_mc_message_table },
  { ORDERLY_FIELD ("morale", CHOICE, OrderlyMcUnit, morale), .choices = orderly_mc_morales },
  { ORDERLY_FIELD ("house-morale", REFERENCE, OrderlyMcUnit, house_morale),
    .target = &orderly_mc_morale_table },
  { ORDERLY_FIELD ("casualties", NUMBER, OrderlyMcUnit, casualties),
    .flags = ORDERLY_FIELD_CASUALTIES, .known_to = ORDERLY_KNOWN_TO_PLAYER },
  { ORDERLY_FIELD ("activation", CHOICE, OrderlyMcUnit, activation),
    .choices = orderly_mc_activations, .known_to = ORDERLY_KNOWN_TO_PLAYER },
  { ORDERLY_FIELD ("appointed", REFERENCE, OrderlyMcUnit, appointed),
    .target = &orderly_element_table },
  { ORDERLY_FIELD ("standing-message", REFERENCE, OrderlyMcUnit, standing.message),
    .target = &orderly_mc_message_table },
  { ORDERLY_FIELD ("standing-order", TEXT, OrderlyMcUnit, standing.text),
    .flags = ORDERLY_FIELD_PASSIVE },
  { ORDERLY_FIELD ("standing-addressee", REFERENCE, OrderlyMcUnit, standing.addressee),
    .flags = ORDERLY_FIELD_PASSIVE, .target = &orderly_unit_table },
  { ORDERLY_FIELD ("tested-in", NUMBER, OrderlyMcUnit, tested_in), .flags = ORDERLY_FIELD_PASSIVE },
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

/* These are only stored, and need no labels. */
static const OrderlyChoice separations[] = {
  [ORDERLY_MC_TOGETHER] = { "together" },
  [ORDERLY_MC_NEWLY_APART] = { "newly-apart" },
  [ORDERLY_MC_STILL_APART] = { "still-apart" },
  { NULL },
};

static const OrderlyField element_fields[] = {
  { ORDERLY_FIELD ("type", CHOICE, OrderlyMcElement, type), N_ ("Type"),
    .choices = orderly_mc_types, .initial = "integrated", .known_to = ORDERLY_KNOWN_TO_PLAYER },
  { ORDERLY_FIELD ("commander", FLAG, OrderlyMcElement, commander), N_ ("Holds the commander") },
  { ORDERLY_FIELD ("radio", CHOICE, OrderlyMcElement, radio), N_ ("Radio"), ORDERLY_FIELD_EQUIPMENT,
    .choices = orderly_mc_radios, .known_to = ORDERLY_KNOWN_TO_PLAYER },
  { ORDERLY_FIELD ("phone", FLAG, OrderlyMcElement, phone), N_ ("Field telephone"),
    ORDERLY_FIELD_EQUIPMENT, .known_to = ORDERLY_KNOWN_TO_PLAYER },
  { ORDERLY_FIELD ("traits", SET, OrderlyMcElement, traits), N_ ("Traits"),
    .choices = orderly_mc_traits, .known_to = ORDERLY_KNOWN_TO_PLAYER },
  { ORDERLY_FIELD ("strength", NUMBER, OrderlyMcElement, strength),
    N_ ("Strength (0 for its type's usual figures)"), ORDERLY_FIELD_ADVANCED, .most = 1000 },
  { ORDERLY_FIELD ("gap", DISTANCE, OrderlyMcElement, gap),
    N_ ("Distance to the rest of its group"), .known_to = ORDERLY_KNOWN_TO_PLAYER },
  { ORDERLY_FIELD ("at", POINT, OrderlyMcElement, at), N_ ("Position (X,Y in metres)"),
    ORDERLY_FIELD_ADVANCED, .known_to = ORDERLY_KNOWN_TO_PLAYER },
  { ORDERLY_FIELD ("markers", SET, OrderlyMcElement, markers), .choices = orderly_mc_markers,
    .known_to = ORDERLY_KNOWN_TO_PLAYER },
  { ORDERLY_FIELD ("suppressed-in", NUMBER, OrderlyMcElement, suppressed_in) },
  { ORDERLY_FIELD ("overwatch", FLAG, OrderlyMcElement, overwatch),
    .known_to = ORDERLY_KNOWN_TO_PLAYER },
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
  { ORDERLY_FIELD ("moved-in", NUMBER, OrderlyMcElement, moved_in),
    .flags = ORDERLY_FIELD_PASSIVE },
  { ORDERLY_FIELD ("separation", CHOICE, OrderlyMcElement, separation),
    .flags = ORDERLY_FIELD_PASSIVE, .choices = separations },
};

static const OrderlyField net_fields[] = {
  { "members", ORDERLY_FIELD_LIST, 0, N_ ("Members"), .target = &orderly_mc_net_member_table },
  { ORDERLY_FIELD ("jammed", FLAG, OrderlyMcNet, jammed), N_ ("Jammed") },
};

static const OrderlyField net_member_fields[] = {
  { ORDERLY_FIELD ("net", REFERENCE, OrderlyListItem, owner), .flags = ORDERLY_FIELD_REQUIRED,
    .target = &orderly_mc_net_table },
  { ORDERLY_FIELD ("element", REFERENCE, OrderlyListItem, item), .flags = ORDERLY_FIELD_REQUIRED,
    .target = &orderly_element_table },
};

static const OrderlyField signal_fields[] = {
  { ORDERLY_FIELD ("kind", CHOICE, OrderlyMcSignal, kind), N_ ("Kind"),
    .choices = orderly_mc_signal_kinds },
  { ORDERLY_FIELD ("meaning", TEXT, OrderlyMcSignal, meaning), N_ ("Meaning") },
  { "for", ORDERLY_FIELD_LIST, 0, N_ ("Units that know it"),
    .target = &orderly_mc_signal_unit_table },
  { ORDERLY_FIELD ("made", NUMBER, OrderlyMcSignal, made) },
};

static const OrderlyField signal_unit_fields[] = {
  { ORDERLY_FIELD ("signal", REFERENCE, OrderlyListItem, owner), .flags = ORDERLY_FIELD_REQUIRED,
    .target = &orderly_mc_signal_table },
  { ORDERLY_FIELD ("unit", REFERENCE, OrderlyListItem, item), .flags = ORDERLY_FIELD_REQUIRED,
    .target = &orderly_unit_table },
};

static const OrderlyField timed_fields[] = {
  { ORDERLY_FIELD ("turn", NUMBER, OrderlyMcTimed, turn), N_ ("Turn"), .least = 2,
    .most = ORDERLY_MC_LAST_TURN, .initial = "2" },
  { ORDERLY_FIELD ("weather", CHOICE, OrderlyMcTimed, weather), N_ ("Weather"),
    .choices = orderly_mc_weather_changes },
  { ORDERLY_FIELD ("order-for", REFERENCE, OrderlyMcTimed, unit), N_ ("It is an order for"),
    .target = &orderly_unit_table },
  { ORDERLY_FIELD ("happened", NUMBER, OrderlyMcTimed, happened) },
};

const OrderlyTable orderly_mc_scenario_table =
    ORDERLY_TABLE ("scenario", OrderlyMcScenario, &orderly_scenario_table, scenario_fields);
const OrderlyTable orderly_mc_morale_table =
    ORDERLY_LISTED_TABLE ("morale", OrderlyMcHouseMorale, &orderly_thing_table, morale_fields,
                          N_ ("States of Morale"), N_ ("Add State of Morale"));
const OrderlyTable orderly_mc_unit_table =
    ORDERLY_TABLE ("unit", OrderlyMcUnit, &orderly_unit_table, unit_fields);
const OrderlyTable orderly_mc_element_table =
    ORDERLY_TABLE ("element", OrderlyMcElement, &orderly_element_table, element_fields);
const OrderlyTable orderly_mc_net_table = ORDERLY_LISTED_TABLE (
    "net", OrderlyMcNet, &orderly_asset_table, net_fields, N_ ("Nets"), N_ ("Add Net"));
const OrderlyTable orderly_mc_net_member_table =
    ORDERLY_TABLE ("net_member", OrderlyListItem, NULL, net_member_fields);
const OrderlyTable orderly_mc_signal_table =
    ORDERLY_LISTED_TABLE ("signal", OrderlyMcSignal, &orderly_asset_table, signal_fields,
                          N_ ("Signals"), N_ ("Add Signal"));
const OrderlyTable orderly_mc_signal_unit_table =
    ORDERLY_TABLE ("signal_unit", OrderlyListItem, NULL, signal_unit_fields);
const OrderlyTable orderly_mc_timed_table =
    ORDERLY_LISTED_TABLE ("event", OrderlyMcTimed, &orderly_thing_table, timed_fields,
                          N_ ("Timed Events"), N_ ("Add Timed Event"));

/* The turn in which a reinforcement comes on, no sooner than its superiors; 0 once it is here. */
int
orderly_mc_get_awaited_turn (const OrderlyUnit *unit)
{
  int turn = 0;

  for (; unit != NULL; unit = unit->parent)
    if (orderly_mc_unit (unit)->arrives > 1 && !orderly_mc_unit (unit)->has_arrived)
      turn = MAX (turn, orderly_mc_unit (unit)->arrives);
  return turn;
}

gboolean
orderly_mc_is_absent (const OrderlyUnit *unit)
{
  return orderly_mc_get_awaited_turn (unit) > 0;
}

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

/* With all below it. A unit that never had an element is a heading, and has not been destroyed. */
gboolean
orderly_mc_is_wiped_out (const OrderlyUnit *top)
{
  gboolean had_elements = FALSE;

  ORDERLY_FOR_EACH_UNIT_WITHIN (unit, top)
    {
      if (orderly_mc_count_living (unit) > 0)
        return FALSE;
      had_elements |= unit->first_element != NULL;
    }
  return had_elements;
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

gboolean
orderly_mc_can_be_activated (const OrderlyUnit *unit)
{
  return !orderly_mc_morale_bars_activation (unit) && orderly_mc_count_living (unit) > 0
         && !orderly_mc_is_absent (unit);
}
