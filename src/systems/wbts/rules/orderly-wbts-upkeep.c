#include "orderly-wbts-upkeep.h"

#include "orderly-finding.h"
#include "orderly-wbts-chance.h"
#include "orderly-wbts-hex.h"
#include "orderly-wbts-hq.h"
#include "orderly-wbts-leader.h"

#include <glib/gi18n.h>

/* For a leader who is given none. */
#define USUAL_STARS 3

/* @leaders maps each HQ to the leader who has been found for it. One with no hex will take his
 * HQ's. */
static gboolean
check_post (const OrderlyWbtsElement *leader, GHashTable *leaders, GError **error)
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
  if (hex != NULL && !orderly_wbts_is_in (hq, hex))
    return orderly_reject (error, _ ("%s is in %s, so he cannot command %s, which is not"), name,
                           hex, hq->name);

  g_hash_table_insert (leaders, (OrderlyThing *)hq, (OrderlyWbtsElement *)leader);
  return TRUE;
}

static gboolean
check_element (const OrderlyWbtsElement *element, GHashTable *leaders, GError **error)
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
  return element->commands == NULL || check_post (element, leaders, error);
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
    if (!element->base.thing.removed && !check_element (element, leaders, error))
      return FALSE;
  return TRUE;
}

static void
review_hq (const OrderlyUnit *hq, GArray *findings)
{
  const OrderlyThing *thing = &hq->thing;

  if (hq->echelon == ORDERLY_ECHELON_NONE)
    orderly_findings_add (findings, thing, _ ("%s has no echelon, so it counts as a corps"),
                          thing->name);
  if (orderly_wbts_get_hex (thing) == NULL)
    orderly_findings_add (findings, thing, _ ("%s has no hex, so it waits off the map"),
                          thing->name);
  if (orderly_wbts_get_leader (hq) == NULL)
    orderly_findings_add (findings, thing, _ ("%s has no leader"), thing->name);
}

static void
review_element (const OrderlyWbtsElement *element, GArray *findings)
{
  const OrderlyThing *thing = &element->base.thing;

  if (element->counter.hex == NULL && element->commands == NULL)
    orderly_findings_add (findings, thing, _ ("%s has no hex, so it waits off the map"),
                          thing->name);
  if (element->type == ORDERLY_WBTS_LEADER && element->printed.initiative == 0)
    orderly_findings_add (findings, thing, _ ("%s has an initiative of 0, so he fails every roll"),
                          thing->name);
  if (element->type != ORDERLY_WBTS_LEADER
      && element->printed.initiative + element->printed.span + element->printed.combat > 0)
    orderly_findings_add (findings, thing, _ ("%s has ratings, but is not a leader"), thing->name);
}

void
orderly_wbts_review (const OrderlyGame *game, GArray *findings)
{
  OrderlyWbtsCasualties casualties = orderly_wbts_get_casualties (game);
  int n_dice = orderly_wbts_scenario (game)->risk_dice;

  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    {
      ORDERLY_WBTS_FOR_EACH_HQ (hq, side)
        review_hq (hq, findings);
      ORDERLY_FOR_EACH_ELEMENT (element, side)
        review_element (orderly_wbts_element (element), findings);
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
  const OrderlyUnit *hq = NULL;

  if (element == NULL)
    {
      orderly_wbts_set_hex (game, orderly_wbts_get_head (thing), hex);
      return;
    }

  hq = element->unit != NULL ? element->unit : orderly_wbts_element (element)->commands;
  if (hq == NULL || hex == NULL || orderly_wbts_is_in (&hq->thing, hex))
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
  orderly_wbts_set_hex (game, &leader->base.thing, orderly_wbts_get_hex (&leader->commands->thing));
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

/* Leaders and rosters are wherever their HQs are, and nobody who has left play leads a battle. */
void
orderly_wbts_settle (OrderlyGame *game)
{
  const OrderlyWbtsScenario *scenario = orderly_wbts_scenario (game);
  const OrderlyThing *attacker = (const OrderlyThing *)scenario->attacker;

  ORDERLY_FOR_EACH (OrderlyWbtsElement, element, game, &orderly_element_table)
    {
      const OrderlyThing *thing = &element->base.thing;
      const OrderlyUnit *hq = element->base.unit != NULL ? element->base.unit : element->commands;

      if (thing->removed)
        continue;
      if (hq != NULL)
        orderly_wbts_set_hex (game, thing, orderly_wbts_get_hex (&hq->thing));
      if (element->type == ORDERLY_WBTS_LEADER && element->stars == 0)
        ORDERLY_SET (game, element, stars, USUAL_STARS);
      if (element->counter.hex == NULL)
        orderly_wbts_meet_fate (game, &element->base, element->fate);
    }

  if (attacker != NULL
      && (attacker->removed || orderly_wbts_as_leader (attacker) == NULL
          || orderly_wbts_get_hex (attacker) == NULL))
    ORDERLY_SET (game, scenario, attacker, NULL);
}

/* The wounded stay on the strength, off the map. */
void
orderly_wbts_carry_over (OrderlyGame *game)
{
  ORDERLY_FOR_EACH (OrderlyWbtsElement, element, game, &orderly_element_table)
    if (element->fate == ORDERLY_WBTS_KILLED || element->fate == ORDERLY_WBTS_CAPTURED)
      ORDERLY_SET (game, &element->base.thing, removed, TRUE);
}
