#include "orderly-mc-act.h"

#include "orderly-mc-actions.h"
#include "orderly-mc-bound.h"
#include "orderly-mc-events.h"
#include "orderly-text.h"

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
  GArray *omissions; /* Omission */
} Plan;

/* Those who were left out of one action by one rule. */
typedef struct
{
  OrderlyMcAction action;
  int paragraph;
  GString *names;
  GError *refusal;      /* of the first of them */
  gboolean is_equipped; /* that one could take the action at another time */
} Omission;

static void
clear_omission (Omission *omission)
{
  g_string_free (omission->names, TRUE);
  g_clear_error (&omission->refusal);
}

static Omission *
find_omission (const Plan *plan, OrderlyMcAction action, int paragraph)
{
  for (guint i = 0; i < plan->omissions->len; i++)
    {
      Omission *omission = &g_array_index (plan->omissions, Omission, i);

      if (omission->action == action && omission->paragraph == paragraph)
        return omission;
    }
  return NULL;
}

static gboolean
try_action (const OrderlyCall *call, Plan *plan, const OrderlyElement *element,
            OrderlyMcAction action)
{
  g_autoptr (GError) refusal = NULL;
  OrderlyCall attempt = { .game = call->game, .command = call->command, .error = &refusal };
  Omission *known = NULL;
  int paragraph = 0;

  if (orderly_mc_take_action (&attempt, element, action, &plan->details))
    return TRUE;

  paragraph = orderly_error_get_paragraph (refusal);
  known = find_omission (plan, action, paragraph);
  if (known != NULL)
    orderly_text_append (known->names, ", ", element->thing.name);
  else
    {
      Omission omission = { action, paragraph, g_string_new (element->thing.name),
                            g_steal_pointer (&refusal),
                            orderly_mc_is_equipped_for (element, action) };

      g_array_append_val (plan->omissions, omission);
    }
  return FALSE;
}

/* For a plan that nobody could follow. That an HQ never shoots is seldom the point. */
static gboolean
refuse_plan (const OrderlyCall *call, const Plan *plan)
{
  Omission *best = &g_array_index (plan->omissions, Omission, 0);

  for (guint i = 1; !best->is_equipped && i < plan->omissions->len; i++)
    if (g_array_index (plan->omissions, Omission, i).is_equipped)
      best = &g_array_index (plan->omissions, Omission, i);
  g_propagate_error (call->error, g_steal_pointer (&best->refusal));
  return FALSE;
}

static void
log_omissions (OrderlyGame *game, const Plan *plan, const OrderlyUnit *unit)
{
  ORDERLY_FOR_EACH_VALUE (Omission, omission, plan->omissions)
    ORDERLY_MC_LOG (game, ORDERLY_MC_EVENT_UNABLE, unit, ORDERLY_TEXT (omission->names->str),
                    ORDERLY_CHOICE (omission->action), ORDERLY_NUMBER (omission->paragraph));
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

gboolean
orderly_mc_read_action (const OrderlyCall *call, OrderlyCallValue *value)
{
  if (!orderly_choice_parse (&orderly_mc_actions[ORDERLY_MC_MOVE], value->text, &value->number,
                             call->error))
    return FALSE;

  value->number += ORDERLY_MC_MOVE;
  value->cases = 1 << value->number;
  return value->number != ORDERLY_MC_ATTACH
         || orderly_reject (call->error, _ ("Write it as: %s"), _ ("attach ELEMENT… to UNIT"));
}

/* An empty one is as good as none. */
static const char *
get_text (const OrderlyCall *call, const char *name)
{
  const char *text = orderly_call_get (call, name)->text;

  return text != NULL && *text != '\0' ? text : NULL;
}

static gboolean
read_details (const OrderlyCall *call, OrderlyMcDetails *details)
{
  *details = (OrderlyMcDetails){
    .response = orderly_call_get (call, "response")->number,
    .name = get_text (call, "name"),
    .actions = orderly_call_get (call, "actions")->number,
    .bounds = orderly_call_get (call, "bounds")->number,
    .target = get_text (call, "target"),
    .battery = orderly_call_get_unit (call, "battery"),
    .zone = get_text (call, "zone"),
    .range = orderly_call_get (call, "range")->distance,
    .arc = orderly_call_get (call, "arc")->number,
    .structure = orderly_call_get (call, "structure")->number,
  };

  if (details->actions > 0 && details->bounds > 0)
    return orderly_reject (call->error, _ ("Give one length, in actions or in bounds"))
           || orderly_error_blame_by_name (call->error, "bounds");
  if (orderly_call_has (call, "range") && details->range <= 0)
    return orderly_reject (call->error, _ ("It must be more than 0"))
           || orderly_error_blame_by_name (call->error, "range");
  return TRUE;
}

static gboolean
read_plan (const OrderlyCall *call, Plan *plan)
{
  plan->n_actions = (int)orderly_call_count (call, "action");
  plan->where_able = orderly_call_has (call, WHERE_ABLE);
  if (plan->n_actions > ORDERLY_MC_N_SLOTS)
    return orderly_reject (call->error, _ ("Name one action or two"));
  if (!read_details (call, &plan->details))
    return FALSE;

  for (int i = 0; i < plan->n_actions; i++)
    plan->actions[i] = orderly_call_get_nth (call, "action", i)->number;

  if (plan->n_actions == 2 && is_implied (plan))
    plan->n_actions = 1;
  return TRUE;
}

/* §11. The aircraft of a group all do the same, so naming one names the rest. */
static gboolean
is_wingman (const OrderlyElement *element, const OrderlyThing *thing)
{
  const OrderlyElement *named = orderly_thing_as_element (thing);

  return named != NULL && named != element && orderly_mc_is_alive (element)
         && orderly_mc_element (named)->type == ORDERLY_MC_AIRCRAFT
         && orderly_mc_element (element)->type == ORDERLY_MC_AIRCRAFT;
}

static gboolean
is_named (const OrderlyElement *element, const OrderlyThing *thing)
{
  if (thing == &element->unit->thing)
    return orderly_mc_is_alive (element);
  return thing == &element->thing || is_wingman (element, thing);
}

static void
log_plan (OrderlyGame *game, const Plan *plan, const OrderlyThing *thing)
{
  const OrderlyUnit *unit = orderly_thing_get_unit (thing);

  if (plan->n_actions == 1)
    ORDERLY_MC_LOG (game, ORDERLY_MC_EVENT_ACTED, unit, ORDERLY_NAME (thing),
                    ORDERLY_CHOICE (plan->actions[0]));
  else
    ORDERLY_MC_LOG (game, ORDERLY_MC_EVENT_ACTED_TWICE, unit, ORDERLY_NAME (thing),
                    ORDERLY_CHOICE (plan->actions[0]), ORDERLY_CHOICE (plan->actions[1]));
}

gboolean
orderly_mc_run_act (OrderlyCall *call)
{
  const OrderlyThing *thing = orderly_call_get_thing (call, "thing");
  const OrderlyUnit *unit = orderly_thing_get_unit (thing);
  g_autoptr (GArray) omissions = g_array_new (FALSE, FALSE, sizeof (Omission));
  Plan plan = { .omissions = omissions };

  g_array_set_clear_func (omissions, (GDestroyNotify)clear_omission);
  if (!read_plan (call, &plan) || !orderly_mc_open_group (call, unit))
    return FALSE;

  log_plan (call->game, &plan, thing);
  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    if (is_wingman (element, thing))
      log_plan (call->game, &plan, &element->thing);

  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    if (is_named (element, thing) && !follow_plan (call, &plan, element))
      {
        if (thing == &unit->thing)
          g_prefix_error (call->error, _ ("Add “%s” to leave out those who cannot. "), WHERE_ABLE);
        return FALSE;
      }

  if (!plan.has_succeeded && omissions->len > 0)
    return refuse_plan (call, &plan);
  log_omissions (call->game, &plan, unit);
  return TRUE;
}

/* Frees the slots that the umpire filled by mistake, and undoes what those actions began. */
gboolean
orderly_mc_run_unact (OrderlyCall *call)
{
  const OrderlyThing *thing = orderly_call_get_thing (call, "thing");
  const OrderlyUnit *unit = orderly_thing_get_unit (thing);

  if (unit->side != orderly_game_get_scenario (call->game)->side
      && !orderly_call_refuse (call, 21, _ ("The bound of %s is over"),
                               orderly_unit_get_label (unit)))
    return FALSE;

  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    if (is_named (element, thing))
      orderly_mc_take_back_actions (call, element);
  ORDERLY_MC_LOG (call->game, ORDERLY_MC_EVENT_UNACTED, unit, ORDERLY_NAME (thing));
  return TRUE;
}
