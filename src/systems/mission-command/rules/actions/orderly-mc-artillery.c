#include "orderly-mc-artillery.h"

#include "orderly-mc-events.h"
#include "orderly-mc-slots.h"
#include "orderly-rules.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

static const OrderlyField target_fields[] = {
  { ORDERLY_FIELD ("name", TEXT, OrderlyMcTarget, name) },
  { ORDERLY_FIELD ("observer", REFERENCE, OrderlyMcTarget, observer),
    .flags = ORDERLY_FIELD_REQUIRED, .target = &orderly_element_table },
  { ORDERLY_FIELD ("asked", REFERENCE, OrderlyMcTarget, asked), .target = &orderly_unit_table },
  { ORDERLY_FIELD ("turn", NUMBER, OrderlyMcTarget, turn) },
  { ORDERLY_FIELD ("gun", REFERENCE, OrderlyMcTarget, gun), .target = &orderly_element_table },
  { ORDERLY_FIELD ("battery", REFERENCE, OrderlyMcTarget, battery), .target = &orderly_unit_table },
};

const OrderlyTable orderly_mc_target_table =
    ORDERLY_TABLE ("target", OrderlyMcTarget, NULL, target_fields);

/* A living element that can fire indirectly. */
static gboolean
is_gun (const OrderlyElement *element)
{
  return orderly_mc_is_alive (element)
         && (orderly_mc_has_trait (element, ORDERLY_MC_TRAIT_BATTERY)
             || orderly_mc_has_trait (element, ORDERLY_MC_TRAIT_INDIRECT_ONLY));
}

/* §52. Only the guns of a battery have to prepare; mortars do not. */
static gboolean
is_prepared (const OrderlyElement *gun)
{
  return orderly_mc_work (gun)->prepared || !orderly_mc_has_trait (gun, ORDERLY_MC_TRAIT_BATTERY);
}

gboolean
orderly_mc_has_gun (const OrderlyUnit *unit)
{
  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    if (is_gun (element))
      return TRUE;
  return FALSE;
}

gboolean
orderly_mc_has_prepared_gun (const OrderlyUnit *battery)
{
  ORDERLY_FOR_EACH_ELEMENT (element, battery)
    if (is_gun (element) && is_prepared (element))
      return TRUE;
  return FALSE;
}

/* The units that have a gun, in order of battle. */
GPtrArray *
orderly_mc_list_batteries (const OrderlyGame *game)
{
  GPtrArray *batteries = g_ptr_array_new ();

  ORDERLY_FOR_EACH_UNIT (unit, game)
    if (orderly_mc_has_gun (unit))
      g_ptr_array_add (batteries, (OrderlyUnit *)unit);
  return batteries;
}

/* The whole bounds that @gun must spend on something else before it fires indirectly. */
static int
count_bounds_to_spend (const OrderlyMcScenario *house, const OrderlyElement *gun)
{
  const OrderlyMcWork *work = orderly_mc_work (gun);
  int bounds = 0;

  if (work->task == ORDERLY_MC_PREPARE_BOMBARDMENT
      || (work->task == ORDERLY_MC_PREPARE_BATTERY && !work->prepared))
    bounds = work->steps_needed - work->steps_done;
  else if (!is_prepared (gun))
    bounds = house->battery_bounds;
  else if (work->bombardment == ORDERLY_MC_RECOVERING)
    bounds = MAX (1, house->recovery_bounds - work->bombardment_steps);
  return bounds;
}

static int
get_gun_ready_turn (const OrderlyGame *game, const OrderlyElement *gun)
{
  const OrderlyMcElement *own = orderly_mc_element (gun);
  int bounds = count_bounds_to_spend (orderly_mc_scenario (game), gun);
  int turn = orderly_clock_get_latest_turn (game, gun->unit->side);
  gboolean needs_both_slots = bounds > 0 && own->work.bombardment != ORDERLY_MC_RECOVERING;
  gboolean can_begin_now =
      gun->unit->side == orderly_game_get_scenario (game)->side
      && orderly_mc_unit (gun->unit)->activation != ORDERLY_MC_FINISHED
      && (needs_both_slots ? !orderly_mc_has_acted (gun)
                                 && !orderly_mc_is_marked (gun, ORDERLY_MC_MARK_SUPPRESSED)
                           : own->actions[ORDERLY_MC_FIRST_SLOT] == ORDERLY_MC_NO_ACTION);

  return MAX (turn + !can_begin_now, orderly_mc_get_awaited_turn (gun->unit)) + bounds
         + own->work.unloaded;
}

/* The gun that could fire soonest, or NULL. */
static const OrderlyElement *
find_readiest (const OrderlyGame *game, const OrderlyUnit *battery)
{
  const OrderlyElement *best = NULL;

  ORDERLY_FOR_EACH_ELEMENT (gun, battery)
    if (is_gun (gun) && orderly_mc_work (gun)->task != ORDERLY_MC_SELF_PRESERVATION
        && (best == NULL || get_gun_ready_turn (game, gun) < get_gun_ready_turn (game, best)))
      best = gun;
  return best;
}

/* The first turn in which one of its guns could fire indirectly, if it does what is needed and sees
 * a bombardment through. It is 0 if none can as things stand. */
int
orderly_mc_get_ready_turn (const OrderlyGame *game, const OrderlyUnit *battery)
{
  const OrderlyElement *gun = find_readiest (game, battery);

  if (gun == NULL || orderly_mc_morale_bars_activation (battery))
    return 0;
  return get_gun_ready_turn (game, gun);
}

/* That of the gun that could fire soonest. */
char *
orderly_mc_describe_readiness (const OrderlyGame *game, const OrderlyUnit *battery)
{
  const OrderlyElement *gun = find_readiest (game, battery);
  const OrderlyMcWork *work = NULL;
  int left = 0;

  if (gun == NULL)
    return g_strdup (_ ("No gun in action (§52)"));
  if (orderly_mc_is_absent (battery))
    return g_strdup_printf (_ ("Arrives in turn %d (§22)"), orderly_mc_get_awaited_turn (battery));
  if (orderly_mc_morale_bars_activation (battery))
    return g_strdup_printf (_ ("Cannot fire: %s (§24)"), orderly_mc_get_morale_label (battery));

  work = orderly_mc_work (gun);
  left = count_bounds_to_spend (orderly_mc_scenario (game), gun);
  if (work->task == ORDERLY_MC_PREPARE_BOMBARDMENT)
    return g_strdup_printf (ngettext ("Preparing to bombard, %d bound to go (§54)",
                                      "Preparing to bombard, %d bounds to go (§54)", left),
                            left);
  if (work->task == ORDERLY_MC_PREPARE_BATTERY && left > 0)
    return g_strdup_printf (
        ngettext ("Preparing, %d bound to go (§53)", "Preparing, %d bounds to go (§53)", left),
        left);
  if (!is_prepared (gun))
    return g_strdup (_ ("Not prepared: direct fire only (§52)"));
  if (work->unloaded)
    return g_strdup (_ ("Must reload (§58)"));
  if (work->bombardment != ORDERLY_MC_NO_BOMBARDMENT)
    return orderly_rules_cite (
        orderly_game_get_rules (game),
        orderly_choice_get_label (orderly_mc_bombardments, work->bombardment), 54);
  return g_strdup (_ ("Ready to fire (§52)"));
}

char *
orderly_mc_target_get_name (const OrderlyMcTarget *target, gboolean is_for_umpire)
{
  if (target->name != NULL)
    return g_strdup (target->name);
  return is_for_umpire ? g_strdup_printf (_ ("Target %d"), target->record.key)
                       : g_strdup_printf (_ ("the target of turn %d"), target->turn);
}

/* Empty if it has none. */
char *
orderly_mc_describe_targets (const OrderlyGame *game, const OrderlyUnit *battery,
                             gboolean is_for_umpire)
{
  GString *text = g_string_new (NULL);

  ORDERLY_FOR_EACH (OrderlyMcTarget, target, game, &orderly_mc_target_table)
    if (target->battery == battery)
      {
        g_autofree char *name = orderly_mc_target_get_name (target, is_for_umpire);

        orderly_text_append (text, ", ", name);
      }
  return g_string_free (text, FALSE);
}

/* §56. A courier is too slow to correct a shot, and sisters' links carry no calls for fire. */
static gboolean
is_directly_linked (const OrderlyGame *game, const OrderlyMcLinks *links, const OrderlyUnit *from,
                    const OrderlyUnit *to)
{
  guint n_links = 0;
  const OrderlyMcLink *list =
      orderly_mc_links_list (links, from, orderly_mc_scenario (game)->sister_requests, &n_links);

  for (guint i = 0; i < n_links; i++)
    if (list[i].to == to && list[i].means != ORDERLY_MC_BY_COURIER)
      return TRUE;
  return from == to;
}

/* How far a gun has got with the Shoot and Communicate of a ranging shot. */
typedef enum
{
  CANNOT_RANGE,
  COULD_SHOOT,
  COULD_COMMUNICATE,
  HAS_RANGED,
} Progress;

static Progress
find_progress (const OrderlyElement *gun)
{
  const OrderlyMcAction *taken = orderly_mc_element (gun)->actions;
  const OrderlyMcWork *work = orderly_mc_work (gun);
  gboolean has_shot = taken[ORDERLY_MC_FIRST_SLOT] == ORDERLY_MC_SHOOT;
  gboolean communicates = taken[ORDERLY_MC_SECOND_SLOT] == ORDERLY_MC_COMMUNICATE;

  if (!is_gun (gun) || !is_prepared (gun))
    return CANNOT_RANGE;
  if (has_shot && communicates)
    return HAS_RANGED;
  if ((!communicates && taken[ORDERLY_MC_SECOND_SLOT] != ORDERLY_MC_NO_ACTION)
      || orderly_mc_unit (gun->unit)->activation == ORDERLY_MC_FINISHED
      || !orderly_mc_can_be_activated (gun->unit)
      || orderly_mc_is_marked (gun, ORDERLY_MC_MARK_SUPPRESSED))
    return CANNOT_RANGE;
  if (has_shot)
    return COULD_COMMUNICATE;
  return taken[ORDERLY_MC_FIRST_SLOT] == ORDERLY_MC_NO_ACTION && work->task == ORDERLY_MC_NO_ACTION
                 && work->bombardment == ORDERLY_MC_NO_BOMBARDMENT && !work->unloaded
             ? COULD_SHOOT
             : CANNOT_RANGE;
}

/* One shot ranges on one target. */
static gboolean
is_taken (const OrderlyGame *game, const OrderlyElement *gun, int turn)
{
  ORDERLY_FOR_EACH (OrderlyMcTarget, target, game, &orderly_mc_target_table)
    if (target->gun == gun && target->turn == turn)
      return TRUE;
  return FALSE;
}

/* The gun that is furthest on with ranging for @target, or NULL. */
static const OrderlyElement *
find_gun (const OrderlyGame *game, const OrderlyMcLinks *links, const OrderlyMcTarget *target)
{
  const OrderlyElement *best = NULL;

  ORDERLY_FOR_EACH_UNIT (unit, game)
    {
      if ((target->asked != NULL && unit != target->asked)
          || !is_directly_linked (game, links, target->observer->unit, unit))
        continue;
      ORDERLY_FOR_EACH_ELEMENT (gun, unit)
        if (find_progress (gun) > (best != NULL ? find_progress (best) : CANNOT_RANGE)
            && !is_taken (game, gun, target->turn))
          best = gun;
    }
  return best;
}

/* The observer's half of §56. The gun's may be entered before it or after. */
gboolean
orderly_mc_begin_ranging (OrderlyCall *call, const OrderlyElement *observer,
                          const OrderlyMcDetails *details)
{
  OrderlyGame *game = call->game;
  g_autoptr (OrderlyMcLinks) links = orderly_mc_links_new (game);
  OrderlyMcTarget wanted = { .name = details->target,
                             .observer = observer,
                             .asked = details->battery,
                             .turn = orderly_clock_get_latest_turn (game, observer->unit->side) };

  if (find_gun (game, links, &wanted) == NULL
      && !orderly_call_refuse (
          call, 56,
          _ ("%s has no direct link to a prepared gun that is free to shoot and then communicate"),
          observer->thing.name))
    return FALSE;

  orderly_game_add (game, &orderly_mc_target_table, &wanted.record);
  return TRUE;
}

/* Whether an observer is waiting for a ranging shot. */
gboolean
orderly_mc_is_ranging (const OrderlyGame *game)
{
  ORDERLY_FOR_EACH (OrderlyMcTarget, target, game, &orderly_mc_target_table)
    if (target->gun == NULL)
      return TRUE;
  return FALSE;
}

static void
fire_ranging_shot (OrderlyGame *game, const OrderlyElement *gun)
{
  const OrderlyMcElement *own = orderly_mc_element (gun);
  gboolean has_shot = own->actions[ORDERLY_MC_FIRST_SLOT] == ORDERLY_MC_SHOOT;

  ORDERLY_SET (game, own, actions[ORDERLY_MC_FIRST_SLOT], ORDERLY_MC_SHOOT);
  ORDERLY_SET (game, own, actions[ORDERLY_MC_SECOND_SLOT], ORDERLY_MC_COMMUNICATE);
  ORDERLY_SET (game, own, overwatch, FALSE);
  ORDERLY_MC_LOG (game, ORDERLY_MC_EVENT_ACTED_TWICE, gun->unit, ORDERLY_NAME (gun),
                  ORDERLY_CHOICE (ORDERLY_MC_SHOOT), ORDERLY_CHOICE (ORDERLY_MC_COMMUNICATE));
  if (!has_shot)
    orderly_mc_do_work (game, gun, ORDERLY_MC_SHOOT, &(OrderlyMcDetails){ 0 });
}

static void
finish_target (OrderlyGame *game, const OrderlyMcLinks *links, const OrderlyMcTarget *target,
               gboolean is_closing)
{
  const OrderlyElement *observer = target->observer;
  const OrderlyElement *gun = orderly_mc_is_alive (observer) && !observer->thing.removed
                                  ? find_gun (game, links, target)
                                  : NULL;
  g_autofree char *name = orderly_mc_target_get_name (target, TRUE);

  if (gun != NULL && is_closing && find_progress (gun) != HAS_RANGED)
    fire_ranging_shot (game, gun);

  if (gun != NULL && find_progress (gun) == HAS_RANGED)
    {
      ORDERLY_SET (game, target, gun, gun);
      ORDERLY_SET (game, target, battery, gun->unit);
      ORDERLY_MC_LOG (game, ORDERLY_MC_EVENT_REGISTERED, observer->unit, ORDERLY_NAME (observer),
                      ORDERLY_TEXT (name), ORDERLY_NAME (gun->unit));
    }
  else if (is_closing)
    {
      ORDERLY_MC_LOG (game, ORDERLY_MC_EVENT_NOT_REGISTERED, observer->unit,
                      ORDERLY_NAME (observer), ORDERLY_TEXT (name));
      orderly_game_delete (game, &target->record);
    }
}

/* Registers each target whose ranging shot is on record. As the bound closes, a gun with the
 * actions free fires it unprompted. */
void
orderly_mc_finish_ranging (OrderlyGame *game, const OrderlyMcLinks *links, gboolean is_closing)
{
  ORDERLY_FOR_EACH (OrderlyMcTarget, target, game, &orderly_mc_target_table)
    if (target->gun == NULL)
      finish_target (game, links, target, is_closing);
}

/* For an observer or a gun whose actions are taken back. */
void
orderly_mc_take_back_ranging (OrderlyGame *game, const OrderlyElement *element)
{
  ORDERLY_FOR_EACH (OrderlyMcTarget, target, game, &orderly_mc_target_table)
    {
      if (target->turn != orderly_clock_get_latest_turn (game, element->unit->side))
        continue;
      if (target->observer == element)
        orderly_game_delete (game, &target->record);
      else if (target->gun == element)
        {
          ORDERLY_SET (game, target, gun, NULL);
          ORDERLY_SET (game, target, battery, NULL);
        }
    }
}
