#include "orderly-mc-act.h"

#include "orderly-mc-actions.h"
#include "orderly-mc-bound.h"
#include "orderly-mc-events.h"

#include <glib/gi18n.h>

#define WHERE_ABLE "where-able"

/* What one `act` asks of each element. */
typedef struct
{
  OrderlyMcAction actions[ORDERLY_MC_N_SLOTS];
  int n_actions;
  OrderlyMcDetails details;
  gboolean where_able; /* an element that cannot take an action is left out of it */
  gboolean has_succeeded;
  GError *first_refusal;
} Plan;

static gboolean
try_action (const OrderlyCall *call, Plan *plan, const OrderlyElement *element,
            OrderlyMcAction action)
{
  g_autoptr (GError) refusal = NULL;
  OrderlyCall attempt = { .game = call->game, .line = call->line, .error = &refusal };

  if (orderly_mc_take_action (&attempt, element, action, &plan->details))
    return TRUE;

  ORDERLY_MC_LOG (call->game, ORDERLY_MC_EVENT_UNABLE, element->unit, ORDERLY_NAME (element),
                  ORDERLY_CHOICE (action), ORDERLY_NUMBER (attempt.paragraph));
  if (plan->first_refusal == NULL)
    plan->first_refusal = g_steal_pointer (&refusal);
  return FALSE;
}

static gboolean
follow_plan (OrderlyCall *call, Plan *plan, const OrderlyElement *element)
{
  const OrderlyMcElement *own = orderly_mc_element (element);
  int n_booked = own->booked[ORDERLY_MC_FIRST_SLOT] + own->booked[ORDERLY_MC_SECOND_SLOT];

  for (int i = 0; i < plan->n_actions; i++)
    {
      /* Naming a Communicate that is already booked changes nothing. */
      gboolean is_booked = plan->actions[i] == ORDERLY_MC_COMMUNICATE && n_booked-- > 0;

      if (!is_booked && plan->where_able && !call->is_forced)
        plan->has_succeeded |= try_action (call, plan, element, plan->actions[i]);
      else if (is_booked
               || orderly_mc_take_action (call, element, plan->actions[i], &plan->details))
        plan->has_succeeded = TRUE;
      else
        return FALSE;
    }
  return TRUE;
}

/* Whether the second action says no more than the first, which fills both slots by itself. */
static gboolean
is_implied (const Plan *plan)
{
  const OrderlyMcAction *actions = plan->actions;

  if (actions[0] == ORDERLY_MC_REGISTER_FIRE)
    return actions[1] == ORDERLY_MC_COMMUNICATE;
  return actions[1] == actions[0]
         && (orderly_mc_fills_both_slots (actions[0])
             || (actions[0] == ORDERLY_MC_SPECIAL && plan->details.bounds > 0));
}

static gboolean
is_option (const char *word)
{
  return strchr (word, '=') != NULL || g_ascii_strcasecmp (word, WHERE_ABLE) == 0;
}

static gboolean
read_plan (const OrderlyCall *call, Plan *plan)
{
  int named = 0;

  while (1 + plan->n_actions < call->n_words && !is_option (call->words[1 + plan->n_actions]))
    plan->n_actions++;
  if (plan->n_actions < 1 || plan->n_actions > ORDERLY_MC_N_SLOTS)
    return orderly_reject (call->error, _ ("Name one action or two"));

  for (int i = 0; i < plan->n_actions; i++)
    {
      int index = 0;

      if (!orderly_call_get_choice (call, 1 + i, &orderly_mc_actions[ORDERLY_MC_MOVE], &index))
        return FALSE;
      plan->actions[i] = ORDERLY_MC_MOVE + index;
      named |= 1 << plan->actions[i];
      if (plan->actions[i] == ORDERLY_MC_ATTACH)
        return orderly_reject (call->error, _ ("Write it as: %s"), _ ("attach ELEMENT… to UNIT"));
    }
  for (int i = 1 + plan->n_actions; i < call->n_words; i++)
    if (g_ascii_strcasecmp (call->words[i], WHERE_ABLE) == 0)
      plan->where_able = TRUE;
    else if (!orderly_mc_read_detail (call, call->words[i], named, &plan->details))
      return FALSE;

  if (plan->n_actions == 2 && is_implied (plan))
    plan->n_actions = 1;
  return TRUE;
}

/* §11. The aircraft of a group all do the same, so naming one names them all. */
static gboolean
is_named (const OrderlyElement *element, const OrderlyThing *thing)
{
  const OrderlyElement *named = orderly_thing_as_element (thing);

  if (named == element)
    return TRUE;
  return orderly_mc_is_alive (element)
         && (named == NULL
             || (orderly_mc_element (named)->type == ORDERLY_MC_AIRCRAFT
                 && orderly_mc_element (element)->type == ORDERLY_MC_AIRCRAFT));
}

gboolean
orderly_mc_run_act (OrderlyCall *call)
{
  const OrderlyThing *thing = orderly_call_get_thing (call, 0, ORDERLY_WANT_FORCES);
  const OrderlyUnit *unit = orderly_thing_get_unit (thing);
  Plan plan = { 0 };

  if (thing == NULL || !read_plan (call, &plan) || !orderly_mc_open_group (call, unit))
    return FALSE;

  if (plan.n_actions == 1)
    ORDERLY_MC_LOG (call->game, ORDERLY_MC_EVENT_ACTED, unit, ORDERLY_NAME (thing),
                    ORDERLY_CHOICE (plan.actions[0]));
  else
    ORDERLY_MC_LOG (call->game, ORDERLY_MC_EVENT_ACTED_TWICE, unit, ORDERLY_NAME (thing),
                    ORDERLY_CHOICE (plan.actions[0]), ORDERLY_CHOICE (plan.actions[1]));

  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    if (is_named (element, thing) && !follow_plan (call, &plan, element))
      {
        if (thing == &unit->thing)
          g_prefix_error (call->error, _ ("Add “%s” to leave out those who cannot. "), WHERE_ABLE);
        return FALSE;
      }

  if (!plan.has_succeeded && plan.first_refusal != NULL)
    {
      g_propagate_error (call->error, plan.first_refusal);
      return FALSE;
    }
  g_clear_error (&plan.first_refusal);
  return TRUE;
}

/* Frees the slots that the umpire filled by mistake, and undoes what those actions began. */
gboolean
orderly_mc_run_unact (OrderlyCall *call)
{
  const OrderlyThing *thing = orderly_call_get_thing (call, 0, ORDERLY_WANT_FORCES);
  const OrderlyUnit *unit = orderly_thing_get_unit (thing);

  if (thing == NULL)
    return FALSE;
  if (unit->side != orderly_game_get_scenario (call->game)->side
      && orderly_call_refuse (call, 21, _ ("The bound of %s is over"), unit->thing.name))
    return FALSE;

  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    if (is_named (element, thing))
      orderly_mc_take_back_actions (call, element);
  ORDERLY_MC_LOG (call->game, ORDERLY_MC_EVENT_UNACTED, unit, ORDERLY_NAME (thing));
  return TRUE;
}
