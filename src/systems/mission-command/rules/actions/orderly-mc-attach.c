#include "orderly-mc-attach.h"

#include "orderly-edit.h"
#include "orderly-mc-actions.h"
#include "orderly-mc-bound.h"
#include "orderly-mc-events.h"
#include "orderly-mc-reach.h"

#include <glib/gi18n.h>

/* §47, §49. */
gboolean
orderly_mc_may_attach (const OrderlyElement *commander, const OrderlyElement *element)
{
  const OrderlyUnit *unit = commander->unit;

  return orderly_unit_is_within (element->unit, unit)
         || (unit->parent != NULL && unit->parent == element->unit->parent)
         || (unit->side == element->unit->side
             && orderly_mc_has_trait (commander, ORDERLY_MC_TRAIT_PARATROOP)
             && orderly_mc_has_trait (element, ORDERLY_MC_TRAIT_PARATROOP));
}

static gboolean
check_element (OrderlyCall *call, const OrderlyMcChain *chain, const OrderlyElement *commander,
               const OrderlyElement *element)
{
  const char *name = element->thing.name;
  double distance = orderly_mc_get_distance (call->game, commander, element, 0);
  g_autofree char *how_far = orderly_game_describe_distance (call->game, distance);

  if (element->unit->side != commander->unit->side)
    return orderly_reject (call->error, _ ("%s and %s are on different sides"), name,
                           orderly_unit_get_label (commander->unit));
  if (element == commander)
    return orderly_reject (call->error, _ ("%s cannot be attached to itself"), name);

  if (orderly_mc_is_absent (element->unit)
      && !orderly_call_refuse (call, 22, _ ("%s does not arrive until turn %d"),
                               orderly_unit_get_label (element->unit),
                               orderly_mc_get_awaited_turn (element->unit)))
    return FALSE;
  if (orderly_mc_chain_get_standing (chain, element) == ORDERLY_MC_IN_COMMAND
      && !orderly_call_refuse (
          call, 47, _ ("%s is in command, and only separated or leaderless elements are attached"),
          name))
    return FALSE;
  if (!orderly_mc_may_attach (commander, element)
      && !orderly_call_refuse (call, 47, _ ("%s is neither a superior nor a sister of %s"),
                               orderly_unit_get_label (commander->unit),
                               orderly_unit_get_label (element->unit)))
    return FALSE;
  if (!orderly_mc_is_in_reach (call->game, commander, element, 0)
      && !orderly_call_refuse (call, 47, _ ("%s is out of reach of %s, at %s"), name,
                               commander->thing.name, how_far))
    return FALSE;
  if (orderly_mc_unit (element->unit)->activation == ORDERLY_MC_FINISHED
      && !orderly_call_refuse (call, 26, _ ("%s has finished its activation for this bound"),
                               orderly_unit_get_label (element->unit)))
    return FALSE;
  return orderly_mc_take_action (call, element, ORDERLY_MC_ATTACH, NULL);
}

/* §48. */
static void
join (OrderlyGame *game, const OrderlyElement *element, const OrderlyUnit *unit)
{
  orderly_edit_move_element (game, element, unit);
  orderly_mc_set_marker (game, element, ORDERLY_MC_MARK_SEPARATED, FALSE);
  orderly_mc_set_marker (game, element, ORDERLY_MC_MARK_CUT_OFF, FALSE);
  ORDERLY_SET (game, orderly_mc_element (element), gap, 0);
  ORDERLY_MC_LOG (game, ORDERLY_MC_EVENT_ATTACHED, unit, ORDERLY_NAME (element),
                  ORDERLY_NAME (unit));
}

static gboolean
check_command (OrderlyCall *call, const OrderlyMcChain *chain, const OrderlyUnit *unit)
{
  g_autofree char *why = NULL;

  if (orderly_mc_chain_is_commanded (chain, unit))
    return TRUE;
  why = orderly_mc_describe_lack_of_command (unit);
  return orderly_call_refuse (call, 92, "%s", why);
}

gboolean
orderly_mc_run_attach (OrderlyCall *call)
{
  const OrderlyUnit *unit = orderly_call_get_unit (call, "unit");
  g_autoptr (GPtrArray) elements = orderly_call_get_things (call, "elements");
  g_autoptr (OrderlyMcChain) chain = orderly_mc_chain_new (call->game);
  const OrderlyElement *commander = orderly_mc_get_commander (unit);

  if (commander == NULL)
    return orderly_reject (call->error,
                           _ ("%s has no element to take command. Use “transfer” instead"),
                           orderly_unit_get_label (unit));
  if (!check_command (call, chain, unit) || !orderly_mc_open_group (call, unit))
    return FALSE;

  for (guint i = 0; i < elements->len; i++)
    if (!check_element (call, chain, commander, elements->pdata[i]))
      return FALSE;
  if (!orderly_mc_take_action (call, commander, ORDERLY_MC_ATTACH, NULL))
    return FALSE;

  for (guint i = 0; i < elements->len; i++)
    join (call->game, elements->pdata[i], unit);

  /* An HQ that has been taken under command does not take the command. */
  orderly_game_reindex (call->game);
  if (orderly_mc_get_commander (unit) != commander)
    ORDERLY_SET (call->game, orderly_mc_unit (unit), appointed, commander);
  return TRUE;
}

gboolean
orderly_mc_needs_successor (const OrderlyUnit *unit)
{
  const OrderlyElement *commander = orderly_mc_get_commander (unit);

  return commander != NULL && !orderly_mc_is_alive (commander) && !orderly_mc_is_wiped_out (unit);
}

static void
add_commanders (GPtrArray *successors, const OrderlyUnit *top)
{
  ORDERLY_FOR_EACH_CHILD (child, top)
    {
      const OrderlyElement *commander = orderly_mc_get_commander (child);

      if (commander != NULL && orderly_mc_is_alive (commander))
        g_ptr_array_add (successors, (OrderlyElement *)commander);
      else
        add_commanders (successors, child);
    }
}

GPtrArray *
orderly_mc_list_successors (const OrderlyUnit *unit)
{
  GPtrArray *successors = g_ptr_array_new ();

  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    if (orderly_mc_is_alive (element))
      g_ptr_array_add (successors, (OrderlyElement *)element);
  add_commanders (successors, unit);
  return successors;
}

/* §92–93. It leaves its own group, which is then led by its next element. */
static gboolean
take_over (OrderlyCall *call, const OrderlyElement *element, const OrderlyUnit *unit)
{
  if (element->side != unit->side)
    return orderly_reject (call->error, _ ("%s and %s are on different sides"), element->thing.name,
                           orderly_unit_get_label (unit));
  if (!orderly_unit_is_within (element->unit, unit)
      && !orderly_call_refuse (call, 92, _ ("%s is not under %s"), element->thing.name,
                               orderly_unit_get_label (unit)))
    return FALSE;

  join (call->game, element, unit);
  return TRUE;
}

gboolean
orderly_mc_run_appoint (OrderlyCall *call)
{
  const OrderlyElement *element = orderly_call_get_element (call, "element");
  const OrderlyUnit *unit =
      orderly_call_has (call, "unit") ? orderly_call_get_unit (call, "unit") : element->unit;

  if (!orderly_mc_is_alive (element)
      && !orderly_call_refuse (call, 92, C_ ("a unit", "%s is destroyed"), element->thing.name))
    return FALSE;
  if (unit != element->unit && !take_over (call, element, unit))
    return FALSE;

  ORDERLY_SET (call->game, orderly_mc_unit (unit), appointed, element);
  ORDERLY_MC_LOG (call->game, ORDERLY_MC_EVENT_APPOINTED, unit, ORDERLY_NAME (element),
                  ORDERLY_NAME (unit));
  return TRUE;
}
