#include "orderly-cwb-state.h"

#include <glib/gi18n.h>

#define SIGNED .least = -ORDERLY_CWB_LARGEST_NUMBER, .most = ORDERLY_CWB_LARGEST_NUMBER

const OrderlyChoice orderly_cwb_phases[] = {
  [ORDERLY_CWB_COMMAND] = { "command", N_ ("Command phase") },
  [ORDERLY_CWB_ACTIVATION] = { "activation", N_ ("Activation phase") },
  [ORDERLY_CWB_ADMINISTRATION] = { "administration", N_ ("Administration phase") },
  { NULL },
};

const OrderlyChoice orderly_cwb_states[] = {
  [ORDERLY_CWB_TRAVELLING] = { "travelling", N_ ("On its way") },
  [ORDERLY_CWB_ARRIVED] = { "arrived", N_ ("Arrived") },
  [ORDERLY_CWB_DT] = { "Dt", N_ ("Distorted (Dt)") },
  [ORDERLY_CWB_D6] = { "D6", N_ ("Long delay (D6)") },
  [ORDERLY_CWB_D5] = { "D5", N_ ("Short delay (D5)") },
  [ORDERLY_CWB_LA] = { "LA", N_ ("Limited acceptance (LA)") },
  [ORDERLY_CWB_PA] = { "PA", N_ ("Partial acceptance (PA)") },
  [ORDERLY_CWB_FA] = { "FA", N_ ("Full acceptance (FA)") },
  [ORDERLY_CWB_ENDED] = { "ended", N_ ("Ended") },
  { NULL },
};

const OrderlyChoice orderly_cwb_levels[] = {
  [ORDERLY_CWB_UNCOMMITTED] = { "none", N_ ("Not yet rolled for") },
  [ORDERLY_CWB_LIMITED] = { "LA", N_ ("LA, by brigade") },
  [ORDERLY_CWB_PARTIAL] = { "PA", N_ ("PA, by division") },
  [ORDERLY_CWB_FULL] = { "FA", N_ ("FA, all together") },
  { NULL },
};

const OrderlyChoice orderly_cwb_order_types[] = {
  [ORDERLY_CWB_COMPLEX] = { "complex", N_ ("Complex") },
  [ORDERLY_CWB_SIMPLE] = { "simple", N_ ("Simple") },
  { NULL },
};

const OrderlyChoice orderly_cwb_artilleries[] = {
  [ORDERLY_CWB_NO_ARTILLERY] = { "none", N_ ("Not artillery") },
  [ORDERLY_CWB_CORPS_ARTILLERY] = { "corps", N_ ("Corps artillery") },
  [ORDERLY_CWB_RESERVE_ARTILLERY] = { "reserve", N_ ("Reserve artillery") },
  [ORDERLY_CWB_DIVISIONAL_ARTILLERY] = { "divisional", N_ ("Divisional artillery") },
  { NULL },
};

const OrderlyChoice orderly_cwb_halts[] = {
  [ORDERLY_CWB_NOT_HALTED] = { "none", N_ ("Not halted") },
  [ORDERLY_CWB_STOPPED] = { "stopped", N_ ("Stopped") },
  [ORDERLY_CWB_OUT_OF_RANGE] = { "out-of-range", N_ ("Out of range") },
  { NULL },
};

const OrderlyChoice orderly_cwb_roles[] = {
  [ORDERLY_CWB_TROOPS] = { "troops", N_ ("Regiment or battery") },
  [ORDERLY_CWB_LEADER] = { "leader", N_ ("Leader") },
  [ORDERLY_CWB_WAGON] = { "wagon", N_ ("Supply wagon") },
  { NULL },
};

const OrderlyChoice orderly_cwb_outcomes[] = {
  [ORDERLY_CWB_UNCHECKED] = { "none", N_ ("Not checked") },
  [ORDERLY_CWB_PASSED] = { "passed", N_ ("Passed") },
  [ORDERLY_CWB_FAILED] = { "failed", N_ ("Failed") },
  { NULL },
};

static const OrderlyField scenario_fields[] = {
  { ORDERLY_FIELD ("recovery-minutes", NUMBER, OrderlyCwbScenario, recovery_minutes),
    N_ ("Minutes between straggler recoveries"), .least = 1, .most = 24 * 60, .initial = "30" },
  { ORDERLY_FIELD ("phase", CHOICE, OrderlyCwbScenario, phase), .choices = orderly_cwb_phases,
    .known_to = ORDERLY_KNOWN_TO_EVERYONE },
  { ORDERLY_FIELD ("pulled", REFERENCE, OrderlyCwbScenario, pulled),
    .target = &orderly_unit_table },
  { ORDERLY_FIELD ("drawn", REFERENCE, OrderlyCwbScenario, drawn), .target = &orderly_unit_table },
  { ORDERLY_FIELD ("active", REFERENCE, OrderlyCwbScenario, active),
    .target = &orderly_unit_table },
  { ORDERLY_FIELD ("has-battery", FLAG, OrderlyCwbScenario, has_battery) },
};

static const OrderlyField unit_fields[] = {
  { ORDERLY_FIELD ("artillery", CHOICE, OrderlyCwbUnit, artillery), N_ ("Artillery"),
    .choices = orderly_cwb_artilleries },
  { ORDERLY_FIELD ("cavalry", FLAG, OrderlyCwbUnit, is_cavalry), N_ ("Cavalry") },
  { ORDERLY_FIELD ("arrives", NUMBER, OrderlyCwbUnit, arrives),
    N_ ("Turn of arrival (0 if it is on the map)"), .most = ORDERLY_CWB_LAST_TURN },
  { ORDERLY_FIELD ("halt", CHOICE, OrderlyCwbUnit, halt), .choices = orderly_cwb_halts,
    .known_to = ORDERLY_KNOWN_TO_PLAYER, .zero_is_null = TRUE },
  { ORDERLY_FIELD ("order", TEXT, OrderlyCwbUnit, opening_text), N_ ("Opening order"),
    ORDERLY_FIELD_PROSE },
  { ORDERLY_FIELD ("order-type", CHOICE, OrderlyCwbUnit, opening_type),
    N_ ("Type of the opening order"), ORDERLY_FIELD_ADVANCED, .choices = orderly_cwb_order_types },
  { ORDERLY_FIELD ("order-level", CHOICE, OrderlyCwbUnit, opening_level),
    N_ ("Acceptance of the opening order"), ORDERLY_FIELD_ADVANCED, .choices = orderly_cwb_levels,
    .initial = "FA" },
  { ORDERLY_FIELD ("opening-order", REFERENCE, OrderlyCwbUnit, opening),
    .target = &orderly_cwb_order_table },
  { ORDERLY_FIELD ("order-in-force", REFERENCE, OrderlyCwbUnit, order),
    .target = &orderly_cwb_order_table },
  { ORDERLY_FIELD ("attached-to", REFERENCE, OrderlyCwbUnit, attached_to),
    .target = &orderly_unit_table },
  { ORDERLY_FIELD ("in-cup", FLAG, OrderlyCwbUnit, is_in_cup) },
  { ORDERLY_FIELD ("activated", FLAG, OrderlyCwbUnit, activated),
    .known_to = ORDERLY_KNOWN_TO_PLAYER },
  { ORDERLY_FIELD ("declined", FLAG, OrderlyCwbUnit, declined),
    .known_to = ORDERLY_KNOWN_TO_PLAYER },
  { ORDERLY_FIELD ("moved", FLAG, OrderlyCwbUnit, moved), .known_to = ORDERLY_KNOWN_TO_PLAYER },
  { ORDERLY_FIELD ("initiative-check", CHOICE, OrderlyCwbUnit, initiative),
    .choices = orderly_cwb_outcomes, .known_to = ORDERLY_KNOWN_TO_PLAYER, .zero_is_null = TRUE },
  { ORDERLY_FIELD ("stoppage-check", CHOICE, OrderlyCwbUnit, stoppage),
    .choices = orderly_cwb_outcomes, .known_to = ORDERLY_KNOWN_TO_PLAYER, .zero_is_null = TRUE },
};

static const OrderlyField element_fields[] = {
  { ORDERLY_FIELD ("role", CHOICE, OrderlyCwbElement, role), N_ ("Role"),
    .choices = orderly_cwb_roles, .known_to = ORDERLY_KNOWN_TO_PLAYER },
  { ORDERLY_FIELD ("type", TEXT, OrderlyCwbElement, type), N_ ("Type, such as 12-pounders") },
  { ORDERLY_FIELD ("captured", FLAG, OrderlyCwbElement, captured), N_ ("Captured and destroyed"),
    ORDERLY_FIELD_ADVANCED, .known_to = ORDERLY_KNOWN_TO_PLAYER },
  { ORDERLY_FIELD ("acted", FLAG, OrderlyCwbElement, acted), .known_to = ORDERLY_KNOWN_TO_PLAYER },
};

static const OrderlyField modifier_fields[] = {
  { ORDERLY_FIELD ("acceptance", NUMBER, OrderlyCwbModifier, acceptance),
    N_ ("Added to the acceptance number"), SIGNED },
  { ORDERLY_FIELD ("travel", NUMBER, OrderlyCwbModifier, travel),
    N_ ("Added to the turns of travel"), SIGNED },
  { ORDERLY_FIELD ("cost", NUMBER, OrderlyCwbModifier, cost), N_ ("Added to the cost"), SIGNED },
  { ORDERLY_FIELD ("from", REFERENCE, OrderlyCwbModifier, from),
    N_ ("Always applies to orders from"), ORDERLY_FIELD_DEPENDENT, .target = &orderly_unit_table },
  { ORDERLY_FIELD ("to", REFERENCE, OrderlyCwbModifier, to), N_ ("Always applies to orders to"),
    ORDERLY_FIELD_DEPENDENT, .target = &orderly_unit_table },
};

static const OrderlyField order_fields[] = {
  { ORDERLY_FIELD ("sender", REFERENCE, OrderlyCwbOrder, from), .flags = ORDERLY_FIELD_REQUIRED,
    .target = &orderly_unit_table },
  { ORDERLY_FIELD ("addressee", REFERENCE, OrderlyCwbOrder, to), .flags = ORDERLY_FIELD_REQUIRED,
    .target = &orderly_unit_table },
  { ORDERLY_FIELD ("text", TEXT, OrderlyCwbOrder, text), .flags = ORDERLY_FIELD_REQUIRED },
  { ORDERLY_FIELD ("modifiers", TEXT, OrderlyCwbOrder, modifiers) },
  { ORDERLY_FIELD ("acceptance", NUMBER, OrderlyCwbOrder, acceptance), SIGNED },
  { ORDERLY_FIELD ("cost", NUMBER, OrderlyCwbOrder, cost) },
  { ORDERLY_FIELD ("type", CHOICE, OrderlyCwbOrder, type), .choices = orderly_cwb_order_types },
  { ORDERLY_FIELD ("state", CHOICE, OrderlyCwbOrder, state), .choices = orderly_cwb_states },
  { ORDERLY_FIELD ("level", CHOICE, OrderlyCwbOrder, level), .choices = orderly_cwb_levels },
  { ORDERLY_FIELD ("written", NUMBER, OrderlyCwbOrder, written) },
  { ORDERLY_FIELD ("arrives", NUMBER, OrderlyCwbOrder, arrives) },
  { ORDERLY_FIELD ("rolled", NUMBER, OrderlyCwbOrder, rolled) },
  { ORDERLY_FIELD ("failed", NUMBER, OrderlyCwbOrder, failed) },
  { ORDERLY_FIELD ("committed", NUMBER, OrderlyCwbOrder, committed) },
  { ORDERLY_FIELD ("ended", NUMBER, OrderlyCwbOrder, ended) },
};

static const OrderlyField roll_fields[] = {
  { ORDERLY_FIELD ("message", REFERENCE, OrderlyCwbRoll, order), .flags = ORDERLY_FIELD_REQUIRED,
    .target = &orderly_cwb_order_table },
  { ORDERLY_FIELD ("turn", NUMBER, OrderlyCwbRoll, turn) },
  { ORDERLY_FIELD ("dice", NUMBER, OrderlyCwbRoll, dice) },
  { ORDERLY_FIELD ("result", CHOICE, OrderlyCwbRoll, result), .choices = orderly_cwb_states },
  { ORDERLY_FIELD ("by-hand", FLAG, OrderlyCwbRoll, is_real) },
};

const OrderlyTable orderly_cwb_scenario_table =
    ORDERLY_TABLE ("scenario", OrderlyCwbScenario, &orderly_scenario_table, scenario_fields);
const OrderlyTable orderly_cwb_unit_table =
    ORDERLY_TABLE ("unit", OrderlyCwbUnit, &orderly_unit_table, unit_fields);
const OrderlyTable orderly_cwb_element_table =
    ORDERLY_TABLE ("element", OrderlyCwbElement, &orderly_element_table, element_fields);
const OrderlyTable orderly_cwb_modifier_table =
    ORDERLY_LISTED_TABLE ("modifier", OrderlyCwbModifier, &orderly_thing_table, modifier_fields,
                          N_ ("Modifiers"), N_ ("Add Modifier"));
const OrderlyTable orderly_cwb_order_table =
    ORDERLY_TABLE ("message", OrderlyCwbOrder, NULL, order_fields);
const OrderlyTable orderly_cwb_roll_table =
    ORDERLY_TABLE ("roll", OrderlyCwbRoll, NULL, roll_fields);
