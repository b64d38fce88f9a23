#include "orderly-mc-fire-offer.h"

#include "orderly-mc-artillery.h"
#include "orderly-mc-explain.h"

#include <glib/gi18n.h>

/* For orderly_session_suppose(), with the group's request as its command. */
void
orderly_mc_fire_offer_measure (const OrderlySurvey *before, const OrderlySurvey *after,
                               gpointer offer)
{
  OrderlyMcFireOffer *own = offer;
  const OrderlyMcForecast *request = orderly_mc_survey_get_newest_forecast (after);
  g_autofree char *route = orderly_mc_explain (after->game, request);
  int ready = orderly_mc_get_ready_turn (after->game, own->battery);
  gboolean needs_hop = request->n_hops > 0;
  int asked = orderly_mc_forecast_get_answer_turn (request);
  const char *last =
      needs_hop ? _ ("Shooting is a first action, so the fire comes in the turn after (§32).") : "";

  own->turn = request->outcome.arrived > 0 && ready > 0 ? MAX (asked, ready) : 0;
  if (request->outcome.arrived == 0)
    last = "";
  else if (ready == 0)
    last = _ ("But the battery cannot fire as things stand.");
  else if (ready > asked)
    last = _ ("The guns are not ready until later (§52).");
  own->reasons = g_strchomp (g_strjoin (" ", route, last, NULL));
}

void
orderly_mc_fire_offer_clear (OrderlyMcFireOffer *offer)
{
  g_free (offer->reasons);
}
