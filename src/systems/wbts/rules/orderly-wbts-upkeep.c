#include "orderly-wbts-upkeep.h"

#include "orderly-finding.h"
#include "orderly-names.h"
#include "orderly-wbts-battle.h"
#include "orderly-wbts-chance.h"
#include "orderly-wbts-events.h"
#include "orderly-wbts-hex.h"
#include "orderly-wbts-hq.h"
#include "orderly-wbts-leader.h"

#include <glib/gi18n.h>

/* For a leader who is given none. */
#define USUAL_STARS 3

/* @leaders maps each HQ to the leader who has been found for it. One with no hex will take his
 * HQ's. */
static gboolean
check_post (const OrderlyWbtsElement *leader, int turn, GHashTable *leaders, GError **error)
{
  const OrderlyThing *hq = &leader->commands->thing;
  const OrderlyThing *rival = g_hash_table_lookup (leaders, hq);
  const char *name = leader->base.thing.name;
  const char *hex = leader->counter.hex;

  if (leader->type != ORDERLY_WBTS_LEADER)
    return orderly_reject (error, _ ("%s is not a leader, so it cannot command %s"), name,
                           hq->name);
  if (leader->fate != ORDERLY_WBTS_UNHURT || hq->removed
      || leader->commands->side != leader->base.side)
    return orderly_reject (error, _ ("%s and %s are not both in play on one side"), name, hq->name);
  if (rival != NULL)
    return orderly_reject (error, _ ("%s and %s cannot both command %s"), rival->name, name,
                           hq->name);
  if (leader->counter.arrives > MAX (turn, orderly_wbts_counter (hq)->arrives))
    return orderly_reject (
        error, _ ("%s arrives in turn %d, so he cannot command %s, which is in play before him"),
        name, leader->counter.arrives, hq->name);
  if (hex != NULL && orderly_wbts_counter (hq)->hex != NULL
      && !g_str_equal (orderly_wbts_counter (hq)->hex, hex))
    return orderly_reject (error, _ ("%s is in %s, so he cannot command %s, which is not"), name,
                           hex, hq->name);

  g_hash_table_insert (leaders, (OrderlyThing *)hq, (OrderlyWbtsElement *)leader);
  return TRUE;
}

static gboolean
check_element (const OrderlyWbtsElement *element, int turn, GHashTable *leaders, GError **error)
{
  const char *name = element->base.thing.name;
  const OrderlyUnit *hq = element->base.unit;

  if (hq != NULL && !orderly_wbts_fits_roster (&element->base, hq))
    {
      g_autofree char *misfit = orderly_wbts_explain_misfit (&element->base, hq);

      return orderly_reject (error, "%s", misfit);
    }
  if (element->type != ORDERLY_WBTS_LEADER && element->fate != ORDERLY_WBTS_UNHURT)
    return orderly_reject (
        error, _ ("%s is not a leader, so it has no fate. Remove it if it is lost"), name);
  if (element->aboard != ORDERLY_WBTS_ASHORE
      && (element->type != ORDERLY_WBTS_SUPPLY || hq != NULL))
    return orderly_reject (
        error,
        _ ("%s cannot be embarked or entrained: only a supply train that is on no roster can"),
        name);
  return element->commands == NULL || check_post (element, turn, leaders, error);
}

static gboolean
check_barrier (const OrderlyGame *game, const OrderlyWbtsBarrier *barrier, GError **error)
{
  if (barrier->between == NULL)
    return orderly_reject (error, _ ("A barrier needs its two hexes, as in between=\"1010 1110\""));
  return orderly_wbts_check_hexside (game, barrier->between, error);
}

gboolean
orderly_wbts_check (const OrderlyGame *game, GError **error)
{
  g_autoptr (GHashTable) leaders = g_hash_table_new (NULL, NULL);

  ORDERLY_FOR_EACH (OrderlyWbtsBarrier, barrier, game, &orderly_wbts_barrier_table)
    if (!barrier->thing.removed && !check_barrier (game, barrier, error))
      return FALSE;
  ORDERLY_FOR_EACH (OrderlyWbtsElement, element, game, &orderly_element_table)
    if (!element->base.thing.removed
        && !check_element (element, orderly_clock_get_turn (game), leaders, error))
      return FALSE;
  return TRUE;
}

/* A slip only among others that have one. */
static void
review_hex (const OrderlyWbtsBoard *board, const OrderlyThing *thing, GArray *findings)
{
  if (orderly_wbts_board_has_hexes (board) && orderly_wbts_is_in_play (thing)
      && orderly_wbts_get_hex (thing) == NULL)
    orderly_findings_add (findings, thing,
                          _ ("%s has no hex, so the players judge its range. If it comes later, "
                             "give it a turn of arrival"),
                          thing->name);
}

static void
review_hq (const OrderlyWbtsBoard *board, const OrderlyUnit *hq, GArray *findings)
{
  const OrderlyThing *thing = &hq->thing;

  if (hq->echelon == ORDERLY_ECHELON_NONE)
    orderly_findings_add (findings, thing, _ ("%s has no echelon, so it counts as a corps"),
                          thing->name);
  review_hex (board, thing, findings);
  if (orderly_wbts_board_get_leader (board, hq) == NULL)
    orderly_findings_add (findings, thing, _ ("%s has no leader"), thing->name);
}

static void
review_type (const OrderlyWbtsElement *element, GArray *findings)
{
  const OrderlyThing *thing = &element->base.thing;
  int ratings = element->printed.initiative + element->printed.span + element->printed.combat;

  if (element->type == ORDERLY_WBTS_LEADER && element->printed.initiative == 0)
    orderly_findings_add (findings, thing, _ ("%s has an initiative of 0, so he fails every roll"),
                          thing->name);
  if (element->type != ORDERLY_WBTS_LEADER && element->stars + ratings > 0)
    orderly_findings_add (findings, thing,
                          _ ("%s has stars or ratings, but is not a leader. Change its type"),
                          thing->name);
  else if (element->type != ORDERLY_WBTS_LEADER && element->strength == 0)
    orderly_findings_check_title (findings, thing);
}

void
orderly_wbts_review (const OrderlyGame *game, GArray *findings)
{
  g_autoptr (OrderlyWbtsBoard) board = orderly_wbts_board_new (game);
  OrderlyWbtsCasualties casualties = orderly_wbts_get_casualties (game);
  int n_dice = orderly_wbts_scenario (game)->risk_dice;

  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    {
      ORDERLY_FOR_EACH_UNIT_OF (hq, side)
        {
          review_hq (board, hq, findings);
          ORDERLY_FOR_EACH_ELEMENT (element, hq)
            review_type (orderly_wbts_element (element), findings);
        }
      ORDERLY_FOR_EACH_ELEMENT (element, side)
        {
          if (orderly_wbts_element (element)->commands == NULL)
            review_hex (board, &element->thing, findings);
          review_type (orderly_wbts_element (element), findings);
        }
    }

  for (int roll = 1; roll <= ORDERLY_WBTS_HIGHEST_ROLL; roll++)
    if ((roll < n_dice || roll > n_dice * ORDERLY_WBTS_FACES)
        && casualties.fates[roll] != ORDERLY_WBTS_UNHURT)
      {
        orderly_findings_add (
            findings, &orderly_game_get_scenario (game)->first_side->thing,
            _ ("The casualty table lists a roll of %d, which the scenario's risk dice cannot make"),
            roll);
        break;
      }
}

static void
follow_hex (OrderlyGame *game, const OrderlyThing *thing)
{
  const OrderlyElement *element = orderly_thing_as_element (thing);
  const char *hex = orderly_wbts_counter (thing)->hex;
  const OrderlyUnit *hq = orderly_wbts_get_own_hq (thing);

  if (element == NULL)
    {
      ORDERLY_WBTS_SET (game, orderly_wbts_get_head (thing), hex, hex);
      return;
    }

  if (hq == NULL || hex == NULL || g_strcmp0 (orderly_wbts_counter (&hq->thing)->hex, hex) == 0)
    return;
  if (orderly_wbts_counter (&hq->thing)->hex == NULL && element->unit == NULL)
    return;
  orderly_wbts_release (game, element);
  orderly_wbts_vacate (game, element);
}

/* He takes the place of whoever had the HQ. */
static void
follow_post (OrderlyGame *game, const OrderlyWbtsElement *leader)
{
  if (leader->commands == NULL)
    return;
  ORDERLY_WBTS_FOR_EACH_LEADER (other, leader->base.side)
    if (other != &leader->base && orderly_wbts_element (other)->commands == leader->commands)
      orderly_wbts_vacate (game, other);
  if (orderly_wbts_counter (&leader->commands->thing)->hex != NULL)
    ORDERLY_WBTS_SET (game, &leader->base.thing, hex,
                      orderly_wbts_counter (&leader->commands->thing)->hex);
}

void
orderly_wbts_follow_edit (OrderlyGame *game, const OrderlyRecord *record, const OrderlyField *field)
{
  const OrderlyWbtsElement *element = (const OrderlyWbtsElement *)record;

  if (g_str_equal (field->name, "hex"))
    follow_hex (game, (const OrderlyThing *)record);
  else if (g_str_equal (field->name, "commands"))
    follow_post (game, element);
  else if (g_str_equal (field->name, "fate") && element->fate != ORDERLY_WBTS_UNHURT)
    orderly_wbts_meet_fate (game, &element->base, element->fate);
  else if (g_str_equal (field->name, "type") && element->type != ORDERLY_WBTS_LEADER)
    {
      orderly_wbts_vacate (game, &element->base);
      orderly_wbts_meet_fate (game, &element->base, ORDERLY_WBTS_UNHURT);
    }
}

static void
settle_arrival (OrderlyGame *game, const OrderlyThing *thing)
{
  const OrderlyWbtsCounter *counter = orderly_wbts_counter (thing);
  gboolean was_awaited = counter->is_awaited;

  orderly_wbts_set_arrival (game, thing, counter->arrives);
  if (counter->is_awaited)
    orderly_wbts_rest (game, thing);
  else if (was_awaited && counter->arrives > 0)
    ORDERLY_WBTS_LOG (game, ENTERED, thing, ORDERLY_NAME (thing));
}

/* Leaders and rosters are wherever their HQs are. An HQ with no hex takes its leader's. */
static void
settle_element (OrderlyGame *game, const OrderlyWbtsElement *element)
{
  const OrderlyThing *thing = &element->base.thing;
  const OrderlyUnit *hq = orderly_wbts_get_own_hq (thing);

  if (hq != NULL)
    ORDERLY_WBTS_SET (game, thing, hex, orderly_wbts_counter (&hq->thing)->hex);
  if (element->type == ORDERLY_WBTS_LEADER && element->stars == 0)
    ORDERLY_SET (game, element, stars, USUAL_STARS);
  settle_arrival (game, thing);
  if (element->counter.is_awaited)
    orderly_wbts_meet_fate (game, &element->base, element->fate);
}

void
orderly_wbts_settle (OrderlyGame *game)
{
  ORDERLY_FOR_EACH (OrderlyWbtsElement, element, game, &orderly_element_table)
    if (element->commands != NULL && !element->base.thing.removed
        && orderly_wbts_counter (&element->commands->thing)->hex == NULL)
      ORDERLY_WBTS_SET (game, &element->commands->thing, hex, element->counter.hex);
  ORDERLY_FOR_EACH_UNIT (hq, game)
    settle_arrival (game, &hq->thing);
  ORDERLY_FOR_EACH (OrderlyWbtsElement, element, game, &orderly_element_table)
    if (!element->base.thing.removed)
      settle_element (game, element);
  orderly_wbts_settle_battle (game);
}

/* In format 1, whatever had no hex was waiting to be placed. */
static void
upgrade_counters (OrderlyGame *game, const OrderlyTable *table)
{
  ORDERLY_FOR_EACH (OrderlyThing, thing, game, table)
    {
      const OrderlyWbtsCounter *counter = orderly_wbts_counter (thing);

      ORDERLY_WBTS_SET (game, thing, arrives, counter->hex == NULL ? ORDERLY_WBTS_LAST_TURN : 0);
      ORDERLY_WBTS_SET (game, thing, is_awaited, counter->hex == NULL);
      if (counter->activation == ORDERLY_WBTS_IDLE)
        ORDERLY_WBTS_SET (game, thing, activated_in, NULL);
      else if (counter->activated_in == NULL)
        ORDERLY_WBTS_SET (game, thing, activated_in, counter->hex);
    }
}

void
orderly_wbts_upgrade (OrderlyGame *game)
{
  const OrderlyWbtsScenario *scenario = orderly_wbts_scenario (game);

  upgrade_counters (game, &orderly_unit_table);
  upgrade_counters (game, &orderly_element_table);
  ORDERLY_SET (game, scenario, has_battle, scenario->battle_hex != NULL);
  orderly_wbts_settle_battle (game);
}

/* The wounded stay on the strength, off the map. Reinforcements keep their remaining wait. */
void
orderly_wbts_carry_over (OrderlyGame *game)
{
  g_autoptr (GPtrArray) things = orderly_names_list (game, ORDERLY_WANT_FORCES);
  int turns_played = orderly_clock_get_turn (game) - 1;

  ORDERLY_FOR_EACH_IN (OrderlyThing, thing, things)
    {
      int turn = orderly_wbts_counter (thing)->arrives;

      if (turns_played > 0 && turn < ORDERLY_WBTS_LAST_TURN)
        ORDERLY_WBTS_SET (game, thing, arrives, turn > turns_played + 1 ? turn - turns_played : 0);
    }
  ORDERLY_FOR_EACH (OrderlyWbtsElement, element, game, &orderly_element_table)
    if (element->fate == ORDERLY_WBTS_KILLED || element->fate == ORDERLY_WBTS_CAPTURED)
      ORDERLY_SET (game, &element->base.thing, removed, TRUE);
}
