#include "orderly-wbts-hq.h"

#include "orderly-edit.h"
#include "orderly-wbts-events.h"
#include "orderly-wbts-leader.h"

#include <glib/gi18n.h>

/* It does nothing for a leader without an HQ, or for NULL. */
void
orderly_wbts_vacate (OrderlyGame *game, const OrderlyElement *leader)
{
  const OrderlyWbtsElement *own = orderly_wbts_element (leader);

  if (own == NULL || own->commands == NULL)
    return;
  ORDERLY_WBTS_LOG (game, VACATED, leader, ORDERLY_NAME (leader), ORDERLY_NAME (own->commands));
  ORDERLY_SET (game, own, commands, NULL);
}

/* It stays in its hex. Nothing happens to an element that is on no roster. */
void
orderly_wbts_release (OrderlyGame *game, const OrderlyElement *element)
{
  if (element->unit == NULL)
    return;
  ORDERLY_WBTS_LOG (game, RELEASED, element, ORDERLY_NAME (element), ORDERLY_NAME (element->unit));
  orderly_edit_move_element (game, element, NULL);
  orderly_game_reindex (game);
}

void
orderly_wbts_meet_fate (OrderlyGame *game, const OrderlyElement *leader, OrderlyWbtsFate fate)
{
  const OrderlyWbtsElement *own = orderly_wbts_element (leader);

  ORDERLY_SET (game, own, fate, fate);
  ORDERLY_SET (game, own, risk, ORDERLY_WBTS_SAFE);
  ORDERLY_SET (game, own, risk_roll, 0);
  if (fate == ORDERLY_WBTS_UNHURT)
    return;
  orderly_wbts_vacate (game, leader);
  orderly_wbts_rest (game, &leader->thing);
}

/* Whether they share a hex, or the players must judge that. */
gboolean
orderly_wbts_may_be_with (const OrderlyThing *thing, const OrderlyUnit *hq)
{
  const char *hex = orderly_wbts_get_hex (&hq->thing);

  return orderly_wbts_is_in_play (thing) && orderly_wbts_is_in_play (&hq->thing)
         && (hex == NULL || orderly_wbts_get_hex (thing) == NULL
             || orderly_wbts_is_in (thing, hex));
}

/* Whether he is at hand for @hq, and has no HQ of his own. */
gboolean
orderly_wbts_could_take_over (const OrderlyElement *leader, const OrderlyUnit *hq)
{
  return leader->side == hq->side && orderly_wbts_get_post (leader) == ORDERLY_WBTS_NO_HQ
         && orderly_wbts_may_be_with (&leader->thing, hq);
}

/* Why @element does not fit the roster of @hq. */
char *
orderly_wbts_explain_misfit (const OrderlyElement *element, const OrderlyUnit *hq)
{
  const char *name = element->thing.name;

  if (orderly_wbts_is_a (&element->thing, ORDERLY_WBTS_LEADER))
    return g_strdup_printf (_ ("%s is a leader, so he comes directly under his side. He can "
                               "command %s, but cannot be on its roster"),
                            name, hq->thing.name);
  if (orderly_wbts_is_a (&element->thing, ORDERLY_WBTS_CAVALRY))
    return g_strdup_printf (
        _ ("%s is cavalry, which joins only a cavalry corps or an army, and %s is neither"), name,
        hq->thing.name);
  return g_strdup_printf (_ ("%s is infantry, which cannot join a cavalry corps such as %s"), name,
                          hq->thing.name);
}

/* Under `force`, @thing is brought to the HQ. */
static gboolean
need_same_hex (OrderlyCall *call, const OrderlyThing *thing, const OrderlyUnit *hq,
               OrderlyWbtsSection section)
{
  const char *hex = orderly_wbts_get_hex (&hq->thing);

  if (!orderly_wbts_need_allies (call, thing, &hq->thing) || !orderly_wbts_need_on_map (call, thing)
      || !orderly_wbts_need_on_map (call, &hq->thing))
    return FALSE;
  if (!orderly_wbts_may_be_with (thing, hq)
      && !orderly_call_refuse (call, section, _ ("%s is in %s, and must be with %s in %s"),
                               thing->name, orderly_wbts_get_hex (thing), hq->thing.name, hex))
    return FALSE;
  if (hex != NULL)
    ORDERLY_WBTS_SET (call->game, thing, hex, hex);
  return TRUE;
}

gboolean
orderly_wbts_run_appoint (OrderlyCall *call)
{
  const OrderlyElement *leader = orderly_wbts_get_named_leader (call);
  const OrderlyUnit *hq = orderly_call_get_unit (call, "hq");
  const OrderlyElement *holder = orderly_wbts_get_leader (hq);
  OrderlyWbtsRatings ratings = { 0 };

  if (leader == NULL)
    return FALSE;
  if (holder == leader)
    return orderly_reject (call->error, _ ("%s commands %s already"), leader->thing.name,
                           hq->thing.name);
  if (!orderly_wbts_need_phase (call, ORDERLY_WBTS_STRATEGIC)
      || !need_same_hex (call, &leader->thing, hq, ORDERLY_WBTS_ON_POSTS))
    return FALSE;
  if (holder != NULL
      && !orderly_call_refuse (call, ORDERLY_WBTS_ON_POSTS,
                               _ ("%s commands %s, and must relinquish it first"),
                               holder->thing.name, hq->thing.name))
    return FALSE;

  orderly_wbts_vacate (call->game, holder);
  orderly_wbts_vacate (call->game, leader);
  ORDERLY_SET (call->game, orderly_wbts_element (leader), commands, hq);
  ratings = orderly_wbts_get_ratings (leader);
  ORDERLY_WBTS_LOG (call->game, APPOINTED, leader, ORDERLY_NAME (leader), ORDERLY_NAME (hq),
                    ORDERLY_NUMBER (ratings.initiative), ORDERLY_NUMBER (ratings.span),
                    ORDERLY_NUMBER (ratings.combat));
  return TRUE;
}

gboolean
orderly_wbts_run_relinquish (OrderlyCall *call)
{
  const OrderlyElement *leader = orderly_wbts_get_named_leader (call);

  if (leader == NULL)
    return FALSE;
  if (orderly_wbts_get_post (leader) == ORDERLY_WBTS_NO_HQ)
    return orderly_reject (call->error, _ ("%s commands no HQ"), leader->thing.name);
  orderly_wbts_vacate (call->game, leader);
  return TRUE;
}

static gboolean
need_fit (OrderlyCall *call, const OrderlyElement *element, const OrderlyUnit *hq)
{
  g_autofree char *misfit = NULL;

  if (orderly_wbts_fits_roster (element, hq))
    return TRUE;

  misfit = orderly_wbts_explain_misfit (element, hq);
  if (orderly_wbts_as_leader (&element->thing) != NULL)
    return orderly_reject (call->error, "%s", misfit);
  if (!orderly_call_refuse (call, ORDERLY_WBTS_ON_CAVALRY, "%s", misfit))
    return FALSE;

  /* So that the game still passes its checks, and so does its export. */
  ORDERLY_SET (call->game, orderly_wbts_element (element), joins_any_roster, TRUE);
  return TRUE;
}

static gboolean
assign (OrderlyCall *call, const OrderlyElement *element, const OrderlyUnit *hq)
{
  const OrderlyWbtsElement *own = orderly_wbts_element (element);

  if (element->unit == hq)
    return orderly_reject (call->error, _ ("%s is on the roster of %s already"),
                           element->thing.name, hq->thing.name);
  if (!need_fit (call, element, hq)
      || !need_same_hex (call, &element->thing, hq, ORDERLY_WBTS_ON_ROSTERS))
    return FALSE;
  if (own->aboard != ORDERLY_WBTS_ASHORE
      && !orderly_call_refuse (call, ORDERLY_WBTS_ON_SUPPLY, _ ("%s must be unloaded first"),
                               element->thing.name))
    return FALSE;

  ORDERLY_SET (call->game, own, aboard, ORDERLY_WBTS_ASHORE);
  orderly_edit_move_element (call->game, element, hq);
  ORDERLY_WBTS_LOG (call->game, ASSIGNED, element, ORDERLY_NAME (element), ORDERLY_NAME (hq));
  return TRUE;
}

gboolean
orderly_wbts_run_assign (OrderlyCall *call)
{
  g_autoptr (GPtrArray) elements = orderly_call_get_things (call, "elements");
  const OrderlyUnit *hq = orderly_call_get_unit (call, "hq");

  for (guint i = 0; i < elements->len; i++)
    if (!assign (call, elements->pdata[i], hq))
      return FALSE;
  return TRUE;
}

gboolean
orderly_wbts_run_release (OrderlyCall *call)
{
  g_autoptr (GPtrArray) elements = orderly_call_get_things (call, "elements");

  ORDERLY_FOR_EACH_IN (OrderlyElement, element, elements)
    {
      if (element->unit == NULL)
        return orderly_reject (call->error, _ ("%s is on no roster"), element->thing.name);
      orderly_wbts_release (call->game, element);
    }
  return TRUE;
}

/* With no points, or none left, the counter is eliminated. */
gboolean
orderly_wbts_run_losses (OrderlyCall *call)
{
  const OrderlyWbtsElement *troops =
      orderly_wbts_element (orderly_call_get_element (call, "troops"));
  const OrderlyThing *thing = &troops->base.thing;
  int points = orderly_call_get_number (call, "points", troops->strength);

  if (troops->type == ORDERLY_WBTS_LEADER)
    return orderly_reject (call->error, _ ("%s is a leader, who is lost by a risk roll or capture"),
                           thing->name);
  if (!orderly_wbts_need_on_map (call, thing))
    return FALSE;
  if (points > 0 && troops->strength == 0
      && !orderly_call_refuse (call, ORDERLY_WBTS_ON_COMBAT,
                               _ ("%s has no strength on record. Give no number to eliminate it"),
                               thing->name))
    return FALSE;

  if (points >= troops->strength)
    {
      ORDERLY_WBTS_LOG (call->game, ELIMINATED, thing, ORDERLY_NAME (thing));
      ORDERLY_SET (call->game, thing, removed, TRUE);
      return TRUE;
    }
  ORDERLY_SET (call->game, troops, strength, troops->strength - points);
  ORDERLY_WBTS_LOG (call->game, LOSSES, thing, ORDERLY_NAME (thing), ORDERLY_NUMBER (points),
                    ORDERLY_NUMBER (troops->strength));
  return TRUE;
}
