#include "orderly-mc-actions.h"

#include "orderly-mc-artillery.h"
#include "orderly-mc-slots.h"

#include <glib/gi18n.h>

typedef enum
{
  FIRST_SLOT_ONLY = 1 << 0,
  BOTH_SLOTS = 1 << 1,
  THEN_COMMUNICATE = 1 << 2,
  NOT_SUPPRESSED = 1 << 3,
  EVEN_SUPPRESSED = 1 << 4,
  COLD_ONLY = 1 << 5,
  NEEDS_COVER = 1 << 6,
  NEEDS_WEAPON = 1 << 7,
  NEEDS_DIRECT_FIRE = 1 << 8,
  NEEDS_VEHICLE = 1 << 9,
  NEEDS_TRAIT = 1 << 10,
  KEEPS_OVERWATCH = 1 << 11, /* §41 */
} Conditions;

typedef struct
{
  int paragraph;
  Conditions conditions;
  OrderlyMcTrait trait;
} ActionRule;

static const ActionRule action_rules[ORDERLY_MC_N_ACTIONS] = {
  [ORDERLY_MC_MOVE] = { 34 },
  [ORDERLY_MC_SHOOT] = { 32, FIRST_SLOT_ONLY | NEEDS_WEAPON },
  [ORDERLY_MC_OVERWATCH] = { 38,
                             FIRST_SLOT_ONLY | NEEDS_WEAPON | NEEDS_DIRECT_FIRE | NOT_SUPPRESSED },
  [ORDERLY_MC_COMMUNICATE] = { 43, KEEPS_OVERWATCH },
  [ORDERLY_MC_PASS] = { 30, KEEPS_OVERWATCH },
  [ORDERLY_MC_SELF_PRESERVATION] = { 46, BOTH_SLOTS | EVEN_SUPPRESSED },
  [ORDERLY_MC_CONCEAL] = { 50, BOTH_SLOTS | COLD_ONLY | NEEDS_COVER | KEEPS_OVERWATCH },
  [ORDERLY_MC_ATTACH] = { 48, BOTH_SLOTS | KEEPS_OVERWATCH },
  [ORDERLY_MC_PREPARE_BATTERY] = { 53, BOTH_SLOTS | NEEDS_TRAIT, ORDERLY_MC_TRAIT_BATTERY },
  [ORDERLY_MC_PREPARE_BOMBARDMENT] = { 54, BOTH_SLOTS | NEEDS_TRAIT, ORDERLY_MC_TRAIT_BATTERY },
  [ORDERLY_MC_REGISTER_FIRE] = { 56,
                                 FIRST_SLOT_ONLY | THEN_COMMUNICATE | NOT_SUPPRESSED | NEEDS_TRAIT,
                                 ORDERLY_MC_TRAIT_FOO },
  [ORDERLY_MC_PREPARE_HMG] = { 57, NEEDS_TRAIT, ORDERLY_MC_TRAIT_HMG },
  [ORDERLY_MC_RELOAD] = { 58, FIRST_SLOT_ONLY | NEEDS_TRAIT, ORDERLY_MC_TRAIT_VERY_HEAVY },
  [ORDERLY_MC_ENTER_BUILDING] = { 59, BOTH_SLOTS | NEEDS_VEHICLE },
  [ORDERLY_MC_DEMOLISH] = { 61, NOT_SUPPRESSED | NEEDS_TRAIT, ORDERLY_MC_TRAIT_ENGINEER },
  [ORDERLY_MC_REFUEL] = { 62, BOTH_SLOTS | COLD_ONLY | NEEDS_TRAIT, ORDERLY_MC_TRAIT_HELICOPTER },
  [ORDERLY_MC_SPECIAL] = { 51 },
};

/* The conditions that this kind of element can never meet. */
static Conditions
find_lacks (const OrderlyElement *element, const ActionRule *rule)
{
  OrderlyMcType type = orderly_mc_element (element)->type;
  Conditions lacks = 0;

  if (type == ORDERLY_MC_COMMAND || orderly_mc_has_trait (element, ORDERLY_MC_TRAIT_UNARMED))
    lacks |= NEEDS_WEAPON;
  if (type == ORDERLY_MC_AIRCRAFT || orderly_mc_has_trait (element, ORDERLY_MC_TRAIT_INDIRECT_ONLY))
    lacks |= NEEDS_DIRECT_FIRE;
  if (type != ORDERLY_MC_AFV && !orderly_mc_has_trait (element, ORDERLY_MC_TRAIT_SCOUT_CAR))
    lacks |= NEEDS_VEHICLE;
  if (!orderly_mc_has_trait (element, rule->trait))
    lacks |= NEEDS_TRAIT;
  return lacks & rule->conditions;
}

gboolean
orderly_mc_is_equipped_for (const OrderlyElement *element, OrderlyMcAction action)
{
  return find_lacks (element, &action_rules[action]) == 0;
}

gboolean
orderly_mc_fills_both_slots (OrderlyMcAction action)
{
  return (action_rules[action].conditions & (BOTH_SLOTS | THEN_COMMUNICATE)) != 0;
}

gboolean
orderly_mc_must_come_first (OrderlyMcAction action)
{
  return (action_rules[action].conditions & (FIRST_SLOT_ONLY | BOTH_SLOTS)) != 0;
}

static gboolean
check_equipment (OrderlyCall *call, const OrderlyElement *element, OrderlyMcAction action)
{
  const ActionRule *rule = &action_rules[action];
  const char *name = element->thing.name;
  Conditions lacks = find_lacks (element, rule);

  if (!orderly_mc_is_alive (element))
    return orderly_call_refuse (call, 25, C_ ("a unit", "%s is destroyed"), name);
  if (lacks & NEEDS_WEAPON)
    return orderly_call_refuse (call, 18, _ ("%s is not a combat element, and has nothing to fire"),
                                name);
  if (lacks & NEEDS_DIRECT_FIRE)
    return orderly_call_refuse (call, rule->paragraph,
                                _ ("%s has no direct fire on the ground, which overwatch needs"),
                                name);
  if (lacks & NEEDS_VEHICLE)
    return orderly_call_refuse (
        call, rule->paragraph,
        _ ("%s is neither an AFV nor a scout car. Foot elements enter with a move"), name);
  if (lacks & NEEDS_TRAIT)
    return orderly_call_refuse (
        call, rule->paragraph, _ ("%s lacks the trait “%s”, which %s needs"), name,
        orderly_mc_traits[rule->trait].id, orderly_choice_get_label (orderly_mc_actions, action));
  return TRUE;
}

static gboolean
check_circumstances (OrderlyCall *call, const OrderlyElement *element, OrderlyMcAction action,
                     const ActionRule *rule)
{
  const char *label = orderly_choice_get_label (orderly_mc_actions, action);
  gboolean is_barred =
      (rule->conditions & (NOT_SUPPRESSED | BOTH_SLOTS)) && !(rule->conditions & EVEN_SUPPRESSED);

  if (is_barred && orderly_mc_is_marked (element, ORDERLY_MC_MARK_SUPPRESSED)
      && !orderly_call_refuse (call, action == ORDERLY_MC_OVERWATCH ? 40 : rule->paragraph,
                               _ ("%s is suppressed, which rules out %s"), element->thing.name,
                               label))
    return FALSE;
  if ((rule->conditions & COLD_ONLY) && orderly_mc_is_hot (element->unit)
      && !orderly_call_refuse (call, rule->paragraph,
                               _ ("%s is hot, and %s needs a cold situation"),
                               orderly_unit_get_label (element->unit), label))
    return FALSE;
  if ((rule->conditions & NEEDS_COVER) && orderly_mc_is_in_the_open (element->unit)
      && !orderly_call_refuse (call, rule->paragraph,
                               _ ("%s is in the open, where there is nowhere to hide"),
                               orderly_unit_get_label (element->unit)))
    return FALSE;
  return TRUE;
}

static gboolean
refuse_for_lack_of_slots (OrderlyCall *call, const OrderlyElement *element)
{
  const OrderlyMcElement *own = orderly_mc_element (element);

  if (own->booked[ORDERLY_MC_FIRST_SLOT] || own->booked[ORDERLY_MC_SECOND_SLOT])
    return orderly_call_refuse (
        call, 78, _ ("%s has no action left, since a message takes one for Communicate"),
        element->thing.name);
  return orderly_call_refuse (call, 26, _ ("%s has used both its actions"), element->thing.name);
}

static gboolean
check_slot (OrderlyCall *call, const OrderlyElement *element, OrderlyMcAction action,
            const ActionRule *rule, OrderlyMcSlot slot)
{
  const OrderlyMcAction *taken = orderly_mc_element (element)->actions;
  const char *name = element->thing.name;
  const char *label = orderly_choice_get_label (orderly_mc_actions, action);
  gboolean is_booked = slot != ORDERLY_MC_NO_SLOT && orderly_mc_element (element)->booked[1 - slot];
  gboolean follows_talk = slot == ORDERLY_MC_SECOND_SLOT
                              ? taken[ORDERLY_MC_FIRST_SLOT] == ORDERLY_MC_COMMUNICATE
                              : action == ORDERLY_MC_COMMUNICATE && orderly_mc_has_acted (element);

  if (slot == ORDERLY_MC_NO_SLOT)
    return refuse_for_lack_of_slots (call, element);
  if (is_booked
      && ((rule->conditions & BOTH_SLOTS)
          || (slot == ORDERLY_MC_SECOND_SLOT && (rule->conditions & FIRST_SLOT_ONLY))))
    return orderly_call_refuse (call, action == ORDERLY_MC_OVERWATCH ? 39 : rule->paragraph,
                                _ ("%s must communicate for a message, and %s needs that action"),
                                name, label);
  if (orderly_mc_has_acted (element) && orderly_mc_is_marked (element, ORDERLY_MC_MARK_SUPPRESSED))
    return orderly_call_refuse (call, 26, _ ("%s is suppressed and has used its one action"), name);
  if (orderly_mc_has_acted (element) && (rule->conditions & BOTH_SLOTS))
    return orderly_call_refuse (call, rule->paragraph,
                                _ ("%s has used an action, and %s takes both"), name, label);
  if (slot == ORDERLY_MC_SECOND_SLOT && (rule->conditions & FIRST_SLOT_ONLY))
    return orderly_call_refuse (call, action == ORDERLY_MC_OVERWATCH ? 39 : rule->paragraph,
                                _ ("%s has used its first action, and %s can only be the first"),
                                name, label);
  if (follows_talk && orderly_mc_is_hot (element->unit))
    return orderly_call_refuse (call, 43, _ ("%s is hot, so nothing can follow its Communicate"),
                                name);
  return TRUE;
}

/* §45, §54, §58. What its earlier actions have bound it to. */
static gboolean
check_commitments (OrderlyCall *call, const OrderlyElement *element, OrderlyMcAction action)
{
  const OrderlyMcWork *work = orderly_mc_work (element);
  const char *name = element->thing.name;

  if (action == ORDERLY_MC_SELF_PRESERVATION)
    return TRUE;
  if (work->task == ORDERLY_MC_SELF_PRESERVATION)
    return orderly_call_refuse (
        call, 45, _ ("%s is still retreating. Stop it once it has lost track of the enemy"), name);
  if (work->bombardment >= ORDERLY_MC_BOMBARDING && action != ORDERLY_MC_COMMUNICATE
      && action != ORDERLY_MC_PASS
      && !(work->bombardment == ORDERLY_MC_BOMBARDING && action == ORDERLY_MC_SHOOT))
    return orderly_call_refuse (call, 54, _ ("%s must recover from its bombardment first"), name);
  if (work->unloaded && action == ORDERLY_MC_SHOOT)
    return orderly_call_refuse (call, 58, _ ("%s must reload before it shoots again"), name);
  return TRUE;
}

/* §59. */
static OrderlyMcStructure
get_strongest_to_enter (const OrderlyElement *element)
{
  gboolean is_light = orderly_mc_has_trait (element, ORDERLY_MC_TRAIT_SCOUT_CAR)
                      || orderly_mc_has_trait (element, ORDERLY_MC_TRAIT_OPEN_TOPPED)
                      || orderly_mc_has_trait (element, ORDERLY_MC_TRAIT_WHEELED)
                      || orderly_mc_has_trait (element, ORDERLY_MC_TRAIT_HALF_TRACKED);

  return is_light ? ORDERLY_MC_LIGHT_STRUCTURE : ORDERLY_MC_MEDIUM_STRUCTURE;
}

static gboolean
check_details (OrderlyCall *call, const OrderlyElement *element, OrderlyMcAction action,
               const OrderlyMcDetails *details)
{
  const OrderlyMcScenario *house = orderly_mc_scenario (call->game);
  g_autofree char *longest = NULL;

  if (action == ORDERLY_MC_ENTER_BUILDING && details->structure > get_strongest_to_enter (element))
    return orderly_call_refuse (call, 59, _ ("%s cannot drive into a structure stronger than “%s”"),
                                element->thing.name,
                                orderly_mc_structures[get_strongest_to_enter (element)].id);
  if (action != ORDERLY_MC_PREPARE_HMG
      || (details->range <= house->hmg_range && details->arc <= house->hmg_arc))
    return TRUE;

  longest = orderly_game_describe_distance (call->game, house->hmg_range);
  return orderly_call_refuse (call, 57,
                              _ ("A zone of fire can be no more than %s long and %d° wide"),
                              longest, house->hmg_arc);
}

static OrderlyMcSlot
find_free_slot (const OrderlyElement *element)
{
  OrderlyMcSlot slot = ORDERLY_MC_FIRST_SLOT;

  while (slot < ORDERLY_MC_NO_SLOT
         && orderly_mc_element (element)->actions[slot] != ORDERLY_MC_NO_ACTION)
    slot++;
  return slot;
}

static void
fill_slot (OrderlyGame *game, const OrderlyElement *element, OrderlyMcSlot slot,
           OrderlyMcAction action)
{
  const OrderlyMcElement *own = orderly_mc_element (element);

  ORDERLY_SET (game, own, booked[slot], own->booked[slot] && action == ORDERLY_MC_COMMUNICATE);
  ORDERLY_SET (game, own, actions[slot], action);
}

/* Puts @action in the element's next free slot. Overruled with none free, it takes the second. */
gboolean
orderly_mc_take_action (OrderlyCall *call, const OrderlyElement *element, OrderlyMcAction action,
                        const OrderlyMcDetails *given)
{
  const OrderlyMcUnit *unit = orderly_mc_unit (element->unit);
  OrderlyMcDetails details = given != NULL ? *given : (OrderlyMcDetails){ 0 };
  ActionRule rule = action_rules[action];
  OrderlyMcSlot slot = find_free_slot (element);

  if (action == ORDERLY_MC_SPECIAL && orderly_mc_is_special_in_bounds (element, &details))
    rule.conditions |= BOTH_SLOTS;
  if (details.structure == ORDERLY_MC_NO_STRUCTURE && unit->terrain == ORDERLY_MC_BUILDINGS)
    details.structure = unit->structure;

  if (!check_equipment (call, element, action)
      || !check_circumstances (call, element, action, &rule)
      || !check_slot (call, element, action, &rule, slot)
      || !check_commitments (call, element, action)
      || !check_details (call, element, action, &details)
      || (action == ORDERLY_MC_REGISTER_FIRE
          && !orderly_mc_begin_ranging (call, element, &details)))
    return FALSE;

  if (rule.conditions & (BOTH_SLOTS | THEN_COMMUNICATE))
    {
      fill_slot (call->game, element, ORDERLY_MC_FIRST_SLOT, action);
      fill_slot (call->game, element, ORDERLY_MC_SECOND_SLOT,
                 rule.conditions & BOTH_SLOTS ? action : ORDERLY_MC_COMMUNICATE);
    }
  else
    fill_slot (call->game, element, MIN (slot, ORDERLY_MC_SECOND_SLOT), action);

  if (!(rule.conditions & KEEPS_OVERWATCH))
    ORDERLY_SET (call->game, orderly_mc_element (element), overwatch,
                 action == ORDERLY_MC_OVERWATCH);
  orderly_mc_do_work (call->game, element, action, &details);
  return TRUE;
}

/* The slots that messages need stay, unless the call is forced. */
void
orderly_mc_take_back_actions (const OrderlyCall *call, const OrderlyElement *element)
{
  const OrderlyMcElement *own = orderly_mc_element (element);

  for (OrderlyMcSlot slot = 0; slot < ORDERLY_MC_N_SLOTS; slot++)
    if (!own->booked[slot] || call->is_forced)
      fill_slot (call->game, element, slot, ORDERLY_MC_NO_ACTION);
  ORDERLY_SET (call->game, own, overwatch, own->had_overwatch);
  orderly_mc_take_back_work (call->game, element);
  orderly_mc_take_back_ranging (call->game, element);
}
