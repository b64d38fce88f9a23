#include "orderly-bow-bag.h"

#include "orderly-bow-events.h"
#include "orderly-bow-options.h"
#include "orderly-dice.h"

#include <glib/gi18n.h>

/* One for each unit, heroes included, and the heroes' command ratings. */
static int
count_earned (const OrderlySide *side)
{
  int count = 0;

  ORDERLY_FOR_EACH_UNIT_OF (unit, side)
    if (!orderly_bow_is_destroyed (unit))
      count += 1 + orderly_bow_get_rating (unit);
  return count;
}

/* Its general's Will × Command. With no general, only the limit of the program. */
static int
get_cap (const OrderlySide *side)
{
  const OrderlyBowUnit *general = orderly_bow_unit (orderly_bow_get_general (side));

  return general != NULL ? general->will * general->command : ORDERLY_BOW_MOST_TOKENS;
}

/* What a refill would give it, before any melee. */
int
orderly_bow_count_tokens (const OrderlySide *side)
{
  if (orderly_bow_side (side)->orders > 0)
    return orderly_bow_side (side)->orders;
  return MIN (count_earned (side), get_cap (side));
}

/* Where that number comes from. */
char *
orderly_bow_explain_tokens (const OrderlySide *side)
{
  const OrderlyBowUnit *general = orderly_bow_unit (orderly_bow_get_general (side));
  int earned = count_earned (side);

  if (orderly_bow_side (side)->orders > 0)
    return g_strdup_printf (_ ("%d a turn, set by the scenario"), orderly_bow_side (side)->orders);
  if (general == NULL)
    return g_strdup_printf (_ ("%d a turn: one for each unit, with no general to cap them"),
                            earned);
  return g_strdup_printf (
      _ ("%d a turn: units and command ratings give %d, and the cap is Will %d × Command %d"),
      orderly_bow_count_tokens (side), earned, general->will, general->command);
}

int
orderly_bow_count_bag (const OrderlyGame *game)
{
  gint64 count = 0;

  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    count += orderly_bow_side (side)->bag;
  return (int)MIN (count, G_MAXINT);
}

/* What the umpire forces is free once the side has run out. */
static void
add_to_bag (OrderlyGame *game, const OrderlySide *side, int n_tokens)
{
  const OrderlyBowSide *own = orderly_bow_side (side);

  ORDERLY_SET (game, own, bag, CLAMP (own->bag + n_tokens, 0, ORDERLY_BOW_MOST_TOKENS));
}

/* It gives no count, which an ally may not know. */
static gboolean
check_bag_holds (OrderlyCall *call, const OrderlySide *side, int n_tokens)
{
  return orderly_bow_side (side)->bag >= n_tokens
         || orderly_call_refuse (
             call, ORDERLY_BOW_RULE_TOKENS,
             ngettext ("This takes %d token from the bag, and %s has none there",
                       "This takes %d tokens from the bag, and %s has too few there", n_tokens),
             n_tokens, side->thing.name);
}

/* A game of format 1 did not record it. */
const OrderlySide *
orderly_bow_get_payer (const OrderlyGame *game, const OrderlyUnit *active)
{
  const OrderlySide *payer = orderly_bow_scenario (game)->payer;

  return payer != NULL ? payer : active->side;
}

gboolean
orderly_bow_pay (OrderlyCall *call, const OrderlySide *side, const OrderlyUnit *unit, int n_tokens)
{
  int taken = MIN (n_tokens, orderly_bow_side (side)->bag);

  if (!check_bag_holds (call, side, n_tokens))
    return FALSE;
  add_to_bag (call->game, side, -taken);
  if (taken > 0)
    ORDERLY_BOW_LOG (call->game, PAID, unit, ORDERLY_NAME (side), ORDERLY_NUMBER (taken),
                     ORDERLY_NUMBER (orderly_bow_side (side)->bag));
  return TRUE;
}

static void
finish (OrderlyGame *game, const OrderlyBowUnit *unit)
{
  ORDERLY_SET (game, unit, activity, ORDERLY_BOW_ACTED);
  if (!unit->is_testing)
    orderly_bow_attempt_forget (game, &unit->base);
}

static void
forget_activation (OrderlyGame *game)
{
  const OrderlyBowScenario *scenario = orderly_bow_scenario (game);

  ORDERLY_SET (game, scenario, taunter, NULL);
  ORDERLY_SET (game, scenario, payer, NULL);
  ORDERLY_SET (game, scenario, n_attempts, 0);
}

/* Ends any activation. A token that has not been given is lost. */
void
orderly_bow_close_activation (OrderlyGame *game)
{
  const OrderlyBowScenario *scenario = orderly_bow_scenario (game);
  g_autoptr (GPtrArray) group = orderly_bow_list_active (game);
  g_autofree char *name = orderly_bow_group_name (group);

  for (guint i = 0; i < group->len; i++)
    finish (game, group->pdata[i]);
  if (group->len > 0)
    ORDERLY_BOW_LOG (game, FINISHED, orderly_bow_group_get_subject (group), ORDERLY_TEXT (name));
  if (scenario->drawn != NULL)
    ORDERLY_BOW_LOG (game, LOST, NULL, ORDERLY_NAME (scenario->drawn));

  ORDERLY_SET (game, scenario, drawn, NULL);
  forget_activation (game);
}

/* Until the turn's first draw the bag is still being filled, so it follows the forces. */
static void
follow_forces (OrderlyGame *game)
{
  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    {
      int count = orderly_bow_count_tokens (side);

      add_to_bag (game, side, count - orderly_bow_side (side)->dealt);
      ORDERLY_SET (game, orderly_bow_side (side), dealt, count);
    }

  /* A unit that is removed must not cost its side the one token twice. */
  ORDERLY_FOR_EACH (OrderlyBowUnit, unit, game, &orderly_unit_table)
    if (unit->base.thing.removed && unit->has_forfeited)
      {
        ORDERLY_SET (game, unit, has_forfeited, FALSE);
        if (orderly_bow_side (unit->base.side)->bag < orderly_bow_side (unit->base.side)->dealt)
          add_to_bag (game, unit->base.side, 1);
      }
}

static void
hold_in_melee (OrderlyGame *game, const OrderlyUnit *unit)
{
  const OrderlyBowUnit *own = orderly_bow_unit (unit);

  ORDERLY_SET (game, own, activity, ORDERLY_BOW_HELD);
  if (own->has_forfeited || orderly_bow_side (unit->side)->bag == 0)
    return;
  ORDERLY_SET (game, own, has_forfeited, TRUE);
  add_to_bag (game, unit->side, -1);
  ORDERLY_BOW_LOG (game, FORFEITED, unit, ORDERLY_NAME (unit), ORDERLY_NAME (unit->side));
}

static void
retire (OrderlyGame *game, const OrderlyBowUnit *unit)
{
  ORDERLY_SET (game, unit, in_melee, FALSE);
  ORDERLY_SET (game, unit, is_broken, FALSE);
  ORDERLY_SET (game, unit, is_testing, FALSE);
  ORDERLY_SET (game, unit, stress, 0);
  if (unit->activity == ORDERLY_BOW_ACTIVE)
    finish (game, unit);
}

/* Melee is dealt with here, since a command, an edit, a scenario or a refill may bring it about. */
void
orderly_bow_settle (OrderlyGame *game)
{
  const OrderlyBowScenario *scenario = orderly_bow_scenario (game);

  if (scenario->n_draws == 0)
    follow_forces (game);
  ORDERLY_FOR_EACH_UNIT (unit, game)
    if (orderly_bow_is_destroyed (unit))
      retire (game, orderly_bow_unit (unit));
    else if (orderly_bow_unit (unit)->in_melee && orderly_bow_can_act (unit))
      hold_in_melee (game, unit);
    else if (!orderly_bow_unit (unit)->in_melee
             && orderly_bow_unit (unit)->activity == ORDERLY_BOW_HELD)
      ORDERLY_SET (game, orderly_bow_unit (unit), activity, ORDERLY_BOW_WAITING);

  if (orderly_bow_get_first_active (game) == NULL)
    forget_activation (game);
}

/* Each token is as likely as any other. From an empty bag, each side is. */
static const OrderlySide *
pull_token (OrderlyGame *game)
{
  int n_tokens = orderly_bow_count_bag (game);
  int n_sides = 0;
  int index = 0;

  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    n_sides++;
  index = orderly_dice_pick (game, n_tokens > 0 ? n_tokens : n_sides);

  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    {
      index -= n_tokens > 0 ? orderly_bow_side (side)->bag : 1;
      if (index < 0)
        return side;
    }
  g_assert_not_reached ();
}

static gboolean
check_draw (OrderlyCall *call, const OrderlySide *side)
{
  if (orderly_bow_count_bag (call->game) == 0)
    return orderly_call_refuse (call, ORDERLY_BOW_RULE_TOKENS,
                                _ ("The bag is empty. A new turn refills it"));
  return side == NULL || orderly_bow_side (side)->bag > 0
         || orderly_call_refuse (call, ORDERLY_BOW_RULE_TOKENS,
                                 _ ("%s has no token left in the bag"), side->thing.name);
}

void
orderly_bow_draw (OrderlyGame *game, const OrderlySide *side)
{
  const OrderlyBowScenario *scenario = orderly_bow_scenario (game);

  orderly_bow_close_activation (game);
  ORDERLY_SET (game, scenario, has_real_bag, side != NULL);
  if (side == NULL)
    side = pull_token (game);
  add_to_bag (game, side, -1);
  ORDERLY_SET (game, scenario, drawn, side);
  ORDERLY_SET (game, scenario, n_draws, scenario->n_draws + 1);
  ORDERLY_BOW_LOG (game, DRAWN, NULL, ORDERLY_NAME (side));
}

gboolean
orderly_bow_run_draw (OrderlyCall *call)
{
  const OrderlySide *side = orderly_thing_as_side (orderly_call_get_thing (call, "side"));

  if (!check_draw (call, side))
    return FALSE;
  orderly_bow_draw (call->game, side);
  return TRUE;
}

/* For reinforcements in the middle of a turn, and for a real bag that has come to differ. */
gboolean
orderly_bow_run_tokens (OrderlyCall *call)
{
  const OrderlySide *side = orderly_thing_as_side (orderly_call_get_thing (call, "side"));
  int change = orderly_call_get (call, "change")->number;

  if (!check_bag_holds (call, side, -change))
    return FALSE;

  add_to_bag (call->game, side, change);
  ORDERLY_BOW_LOG (call->game, BAG_SET, NULL, ORDERLY_NAME (side),
                   ORDERLY_NUMBER (orderly_bow_side (side)->bag));
  return TRUE;
}

static void
refill (OrderlyGame *game)
{
  ORDERLY_FOR_EACH (OrderlyBowUnit, unit, game, &orderly_unit_table)
    {
      ORDERLY_SET (game, unit, activity, ORDERLY_BOW_WAITING);
      ORDERLY_SET (game, unit, n_commands, 0);
      ORDERLY_SET (game, unit, has_forfeited, FALSE);
      ORDERLY_SET (game, unit, has_reformed, FALSE);
      ORDERLY_SET (game, unit, is_slowed, FALSE);
      ORDERLY_SET (game, unit, n_rallies, 0);
      ORDERLY_SET (game, unit, n_newly_lost, 0);
      ORDERLY_SET (game, unit, last_combat, unit->combat);
      ORDERLY_SET (game, unit, combat, ORDERLY_BOW_UNFOUGHT);
      orderly_bow_attempt_forget (game, &unit->base);
    }

  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    {
      int count = orderly_bow_count_tokens (side);

      ORDERLY_SET (game, orderly_bow_side (side), dealt, count);
      ORDERLY_SET (game, orderly_bow_side (side), bag, count);
      ORDERLY_BOW_LOG (game, DEALT, NULL, ORDERLY_NAME (side), ORDERLY_NUMBER (count));
    }
}

/* The sides take no bounds of their own, so a bound is a whole turn. */
gboolean
orderly_bow_run_next (OrderlyCall *call)
{
  const OrderlyBowScenario *scenario = orderly_bow_scenario (call->game);
  int n_undrawn = orderly_bow_count_bag (call->game);

  orderly_bow_close_activation (call->game);
  if (n_undrawn > 0)
    ORDERLY_BOW_LOG (call->game, UNDRAWN, NULL, ORDERLY_NUMBER (n_undrawn));
  ORDERLY_FOR_EACH (OrderlySide, side, call->game, &orderly_side_table)
    {
      OrderlyBowTally tally = orderly_bow_take_tally (call->game, side);

      orderly_game_add (call->game, &orderly_bow_tally_table, &tally.record);
    }

  ORDERLY_SET (call->game, &scenario->base, turn, scenario->base.turn + 1);
  ORDERLY_SET (call->game, &scenario->base, bound, scenario->base.bound + 1);
  ORDERLY_SET (call->game, scenario, n_draws, 0);
  ORDERLY_BOW_LOG (call->game, TURN, NULL, ORDERLY_NUMBER (scenario->base.turn));
  refill (call->game);
  return TRUE;
}
