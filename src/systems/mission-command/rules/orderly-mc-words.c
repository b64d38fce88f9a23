/* The words for the enums of the state. */

#include "orderly-mc-state.h"

#include <glib/gi18n.h>

const OrderlyChoice orderly_mc_weathers[] = {
  [ORDERLY_MC_FAIR] = { "fair", N_ ("Fair") },
  [ORDERLY_MC_POOR] = { "poor", N_ ("Poor") },
  [ORDERLY_MC_FOG] = { "fog", N_ ("Fog") },
  [ORDERLY_MC_SNOW] = { "snow", N_ ("Snow") },
  { NULL },
};

const OrderlyChoice orderly_mc_weather_changes[] = {
  { "none", N_ ("No change") },
  [1 + ORDERLY_MC_FAIR] = { "fair", N_ ("Fair") },
  [1 + ORDERLY_MC_POOR] = { "poor", N_ ("Poor") },
  [1 + ORDERLY_MC_FOG] = { "fog", N_ ("Fog") },
  [1 + ORDERLY_MC_SNOW] = { "snow", N_ ("Snow") },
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

const OrderlyChoice orderly_mc_heights[] = {
  [ORDERLY_MC_NO_HEIGHT] = { "none", N_ ("Not given") },
  [ORDERLY_MC_LOW] = { "low", N_ ("Low") },
  [ORDERLY_MC_NORMAL_HEIGHT] = { "normal", N_ ("Normal height") },
  [ORDERLY_MC_TALL] = { "tall", N_ ("Tall") },
  { NULL },
};

const OrderlyChoice orderly_mc_grounds[] = {
  [ORDERLY_MC_FIRM] = { "firm", N_ ("Firm ground") },
  [ORDERLY_MC_SOFT] = { "soft", N_ ("Soft ground") },
  [ORDERLY_MC_SWAMP] = { "swamp", N_ ("Swamp") },
  { NULL },
};

const OrderlyChoice orderly_mc_obstacles[] = {
  [ORDERLY_MC_RIVER] = { "river", N_ ("River") },
  [ORDERLY_MC_LAKE] = { "lake", N_ ("Lake") },
  [ORDERLY_MC_CROSSING_ROAD] = { "road", N_ ("Road") },
  [ORDERLY_MC_LINEAR_OBSTACLE] = { "linear", N_ ("Linear obstacle") },
  [ORDERLY_MC_BARBED_WIRE] = { "wire", N_ ("Barbed wire") },
  { NULL },
};

const OrderlyChoice orderly_mc_high_grounds[] = {
  [ORDERLY_MC_LEVEL] = { "none", N_ ("Level") },
  [ORDERLY_MC_RIDGE] = { "ridge", N_ ("Ridge") },
  [ORDERLY_MC_GENTLE_SLOPE] = { "gentle-slope", N_ ("Gentle slope") },
  [ORDERLY_MC_STEEP_SLOPE] = { "steep-slope", N_ ("Steep slope") },
  [ORDERLY_MC_CLIFF] = { "cliff", N_ ("Cliffs") },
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

const OrderlyChoice orderly_mc_signal_kinds[] = {
  [ORDERLY_MC_FLARE] = { "flare", N_ ("Flare") },
  [ORDERLY_MC_SHELL] = { "shell", N_ ("Shell burst") },
  [ORDERLY_MC_AIRCRAFT_SIGNAL] = { "aircraft", N_ ("Aircraft's coloured munitions") },
  [ORDERLY_MC_SMOKE] = { "smoke", N_ ("Coloured smoke") },
  [ORDERLY_MC_OTHER_VISUAL] = { "visual", N_ ("Other sign on the ground") },
  [ORDERLY_MC_BUGLE] = { "bugle", N_ ("Bugle") },
  { NULL },
};
