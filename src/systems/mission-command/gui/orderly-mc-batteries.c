#include "orderly-mc-batteries.h"

#include "orderly-mc-artillery.h"

static OrderlyMcFireOffer
make_offer (OrderlyController *controller, const OrderlyUnit *group, const OrderlyUnit *battery)
{
  const OrderlyGame *game = orderly_controller_get_game (controller);
  OrderlyMcFireOffer offer = { group, battery };
  g_autofree char *from = orderly_names_refer (game, &group->thing);
  g_autofree char *to = orderly_names_refer (game, &battery->thing);
  g_autofree char *command = g_strjoin (" ", "request", from, to, NULL);
  g_autoptr (GError) error = NULL;

  if (!orderly_session_suppose (orderly_controller_get_session (controller),
                                (const char *[]){ command, NULL }, orderly_mc_fire_offer_measure,
                                &offer, &error))
    offer.reasons = g_strdup (error->message);
  return offer;
}

/* Those that cannot fire come last. */
static int
compare_offers (gconstpointer a, gconstpointer b)
{
  const OrderlyMcFireOffer *first = a;
  const OrderlyMcFireOffer *second = b;

  return first->turn == 0 || second->turn == 0 ? (first->turn == 0) - (second->turn == 0)
                                               : first->turn - second->turn;
}

GArray *
orderly_mc_list_fire_offers (OrderlyController *controller, const OrderlyUnit *group)
{
  g_autoptr (GPtrArray) batteries =
      orderly_mc_list_batteries (orderly_controller_get_game (controller));
  GArray *offers = g_array_new (FALSE, FALSE, sizeof (OrderlyMcFireOffer));

  g_array_set_clear_func (offers, (GDestroyNotify)orderly_mc_fire_offer_clear);
  ORDERLY_FOR_EACH_IN (OrderlyUnit, battery, batteries)
    if (group != NULL && battery->side == group->side)
      {
        OrderlyMcFireOffer offer = make_offer (controller, group, battery);

        g_array_append_val (offers, offer);
      }
  g_array_sort (offers, compare_offers);
  return offers;
}
