/* Links as a graph, and the search for a route over them (§67). It knows nothing of why a link is
 * there. Its stations are named by the units that own them. */

#pragma once

#include "orderly-mc-chain.h"
#include "orderly-mc-message.h"

/* Each link is listed at both ends. The ends are the units that own the stations. */
typedef struct
{
  const OrderlyUnit *to;
  const OrderlyUnit *on_behalf_of; /* the same unit, or one for which it stands in */
  OrderlyMcMeans means;
  int turns;
  double distance;
  const OrderlyAsset *net; /* for a named net */
} OrderlyMcLink;

typedef struct OrderlyMcNetwork OrderlyMcNetwork;

/* Appends the OrderlyMcLinks from the station of @from to its sisters. Every pair of sisters may
 * have one, so they are not added, but asked for when they are wanted. */
typedef void (*OrderlyMcSistersFunc) (const OrderlyGame *game, const OrderlyMcChain *chain,
                                      const OrderlyUnit *from, GArray *links);

/* @game and @chain must outlast it. */
OrderlyMcNetwork *orderly_mc_network_new (const OrderlyGame *game, const OrderlyMcChain *chain,
                                          OrderlyMcSistersFunc list_sisters);
void orderly_mc_network_free (OrderlyMcNetwork *network);

/* Add every other link, at both its ends. Then close the network, before asking anything of it. */
void orderly_mc_network_add (OrderlyMcNetwork *network, const OrderlyUnit *from,
                             const OrderlyMcLink *link);
void orderly_mc_network_close (OrderlyMcNetwork *network);

/* The network's own, in the order in which they were added. */
const OrderlyMcLink *orderly_mc_network_list (OrderlyMcNetwork *network, const OrderlyUnit *from,
                                              gboolean with_sisters, guint *n_links);
gboolean orderly_mc_network_joins (OrderlyMcNetwork *network, const OrderlyUnit *a,
                                   const OrderlyUnit *b, gboolean with_sisters);
const OrderlyMcLink *orderly_mc_network_find_next (OrderlyMcNetwork *network,
                                                   const OrderlyUnit *start, const OrderlyUnit *end,
                                                   gboolean with_sisters);
