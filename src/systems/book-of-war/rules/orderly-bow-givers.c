#include "orderly-bow-givers.h"

#include "orderly-bow-group.h"

#include <glib/gi18n.h>

static gboolean
forbid (const OrderlyCall *call, const char *reason)
{
  g_set_error_literal (call->error, ORDERLY_ERROR, ORDERLY_ERROR_FORBIDDEN, reason);
  return FALSE;
}

static const OrderlySide *
get_side (const OrderlyCall *call)
{
  return orderly_thing_as_side (
      orderly_names_get_id_owner (call->game, &orderly_side_table, call->command->giver.side));
}

static gboolean
is_enemy_in_sight (const OrderlyCall *call, const OrderlyUnit *unit)
{
  return get_side (call) != NULL && orderly_bow_are_enemies (get_side (call), unit->side)
         && !orderly_unit_is_concealed (unit);
}

static gboolean
is_ally_in_sight (const OrderlyCall *call, const OrderlyUnit *unit)
{
  return get_side (call) != unit->side && orderly_bow_token_serves (get_side (call), unit->side)
         && !orderly_unit_is_concealed (unit);
}

/* A group that the umpire has formed is for any of its players to command. */
gboolean
orderly_bow_check_turn_is_own (const OrderlyCall *call)
{
  g_autoptr (GPtrArray) active = orderly_bow_list_active (call->game);

  ORDERLY_FOR_EACH_IN (OrderlyUnit, unit, active)
    if (orderly_call_owns (call, &unit->thing))
      return TRUE;
  return orderly_call_check_own (
      call, active->len > 0 ? active->pdata[0]
                            : (const OrderlyThing *)orderly_bow_scenario (call->game)->drawn);
}

/* A draw ends the activation, and would lose a token that is out. */
gboolean
orderly_bow_check_may_draw (const OrderlyCall *call)
{
  if (!orderly_bow_check_turn_is_own (call))
    return FALSE;
  return orderly_bow_scenario (call->game)->drawn == NULL
         || forbid (call, _ ("A token is already out. Give it to a unit, or give it up"));
}

/* The commander-in-chief's players may also give a token to one unit of an ally. */
gboolean
orderly_bow_check_may_activate (const OrderlyCall *call)
{
  g_autoptr (GPtrArray) units = orderly_call_get_things (call, "units");

  ORDERLY_FOR_EACH_IN (OrderlyUnit, unit, units)
    if (!(units->len == 1 && is_ally_in_sight (call, unit))
        && !orderly_call_check_own (call, &unit->thing))
      return FALSE;
  return orderly_bow_check_turn_is_own (call);
}

gboolean
orderly_bow_check_may_test (const OrderlyCall *call)
{
  return call->command->giver.role != ORDERLY_GIVER_PLAYER || !orderly_call_has (call, "stress")
         || forbid (call, _ ("Your stress is for the enemy to spend"));
}

gboolean
orderly_bow_check_may_command (const OrderlyCall *call)
{
  return orderly_bow_check_turn_is_own (call) && orderly_bow_check_may_test (call);
}

gboolean
orderly_bow_check_may_taunt (const OrderlyCall *call)
{
  const OrderlyUnit *unit = orderly_call_get_unit (call, "unit");

  return (is_enemy_in_sight (call, unit) || orderly_call_check_own (call, &unit->thing))
         && orderly_bow_check_turn_is_own (call);
}

gboolean
orderly_bow_check_may_spend (const OrderlyCall *call)
{
  g_autoptr (GPtrArray) units = orderly_call_get_things (call, "units");

  ORDERLY_FOR_EACH_IN (OrderlyUnit, unit, units)
    if (!is_enemy_in_sight (call, unit))
      return orderly_call_check_own (call, &unit->thing)
             && forbid (call, _ ("Your stress is for the enemy to spend"));
  return TRUE;
}

/* Anyone may spend an enemy's stress, but adds only to their own. */
gboolean
orderly_bow_check_may_change_stress (const OrderlyCall *call)
{
  g_autoptr (GPtrArray) units = orderly_call_get_things (call, "units");
  gboolean spends = orderly_call_get (call, "change")->number < 0;

  ORDERLY_FOR_EACH_IN (OrderlyUnit, unit, units)
    if (!(spends && is_enemy_in_sight (call, unit)) && !orderly_call_check_own (call, &unit->thing))
      return FALSE;
  return TRUE;
}
