/* The chain of command as it stands: who commands, who speaks for each unit, and who is in command
 * (§71, §87–93). It is good until the forces, their markers or their distances change. */

#pragma once

#include "orderly-mc-state.h"

typedef enum
{
  ORDERLY_MC_IN_COMMAND,
  ORDERLY_MC_SEPARATED,
  ORDERLY_MC_NO_COMMAND,
  ORDERLY_MC_DESTROYED,
} OrderlyMcStanding;

extern const OrderlyChoice orderly_mc_standings[];

typedef struct OrderlyMcChain OrderlyMcChain;

OrderlyMcChain *orderly_mc_chain_new (const OrderlyGame *game);
void orderly_mc_chain_free (OrderlyMcChain *chain);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyMcChain, orderly_mc_chain_free)

/* These are of one unit, and need no chain. */
const OrderlyElement *orderly_mc_get_commander (const OrderlyUnit *unit);
const OrderlyElement *orderly_mc_find_station (const OrderlyUnit *unit);
gboolean orderly_mc_is_commanded (const OrderlyGame *game, const OrderlyUnit *unit);

const OrderlyElement *orderly_mc_chain_get_station (const OrderlyMcChain *chain,
                                                    const OrderlyUnit *unit);
const OrderlyUnit *orderly_mc_chain_get_speaker (const OrderlyMcChain *chain,
                                                 const OrderlyUnit *unit);
gboolean orderly_mc_chain_is_commanded (const OrderlyMcChain *chain, const OrderlyUnit *unit);
OrderlyMcStanding orderly_mc_chain_get_standing (const OrderlyMcChain *chain,
                                                 const OrderlyElement *element);
const OrderlyElement *orderly_mc_chain_get_anchor (const OrderlyMcChain *chain,
                                                   const OrderlyElement *element);
char *orderly_mc_describe_lack_of_command (const OrderlyUnit *unit);
