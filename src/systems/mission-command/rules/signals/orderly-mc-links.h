/* The links between stations, and the best routes over them (§66–77). Like the chain of command
 * that they hold, they are good until the forces, their markers, their distances or the weather
 * change. */

#pragma once

#include "orderly-mc-chain.h"
#include "orderly-mc-network.h"

typedef struct OrderlyMcLinks OrderlyMcLinks;

OrderlyMcLinks *orderly_mc_links_new (const OrderlyGame *game);
void orderly_mc_links_free (OrderlyMcLinks *links);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyMcLinks, orderly_mc_links_free)

const OrderlyMcChain *orderly_mc_links_get_chain (const OrderlyMcLinks *links);
const OrderlyMcLink *orderly_mc_links_list (const OrderlyMcLinks *links, const OrderlyUnit *speaker,
                                            gboolean with_sisters, guint *n_links);
gboolean orderly_mc_links_get_superior (const OrderlyMcLinks *links, const OrderlyUnit *unit,
                                        OrderlyMcLink *link);
const OrderlyMcLink *orderly_mc_links_find_next (const OrderlyMcLinks *links,
                                                 const OrderlyUnit *from, const OrderlyUnit *to,
                                                 OrderlyMcKind kind);
gboolean orderly_mc_links_have_route (const OrderlyMcLinks *links, const OrderlyUnit *from,
                                      const OrderlyUnit *to, OrderlyMcKind kind);

/* As ORDERLY_MC_FOR_EACH_MESSAGE, less the oldest that were finished when the links were found. A
 * forecast goes through the messages several times a bound, and those are most of a long game's. */
#define ORDERLY_MC_FOR_EACH_RECENT(message, links)                                                 \
  for (const OrderlyMcMessage *message = orderly_mc_links_get_first_recent (links);                \
       message != NULL; message = orderly_mc_next_message (message))

const OrderlyMcMessage *orderly_mc_links_get_first_recent (const OrderlyMcLinks *links);
