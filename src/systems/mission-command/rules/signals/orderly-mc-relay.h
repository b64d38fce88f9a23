/* Carrying messages from station to station (§43, §66, §76). */

#pragma once

#include "orderly-mc-links.h"

typedef enum
{
  ORDERLY_MC_NOT_STALLED,
  ORDERLY_MC_STALL_NO_COMMAND, /* of an order's addressee */
  ORDERLY_MC_STALL_NO_STATION,
  ORDERLY_MC_STALL_RETREATING,
  ORDERLY_MC_STALL_MORALE, /* it keeps the addressee from being briefed */
  ORDERLY_MC_STALL_CUT_OFF,
  ORDERLY_MC_STALL_NO_ROUTE,
} OrderlyMcStallCause;

typedef struct
{
  OrderlyMcStallCause cause;
  const OrderlyUnit *unit; /* in which the cause lies */
} OrderlyMcStall;

OrderlyMcStall orderly_mc_find_stall (const OrderlyMcLinks *links, const OrderlyMcMessage *message);
/* For the side whose bound it is. A hop needs an active end, unless the bound @is_closing. */
void orderly_mc_relay_messages (OrderlyGame *game, const OrderlyMcLinks *links,
                                gboolean is_closing);
void orderly_mc_move_couriers (OrderlyGame *game, const OrderlyMcLinks *links);
void orderly_mc_recall_courier (OrderlyGame *game, const OrderlyMcMessage *message);
void orderly_mc_cancel_message (OrderlyGame *game, const OrderlyMcMessage *message);
void orderly_mc_lose_message (OrderlyGame *game, const OrderlyMcMessage *message);
void orderly_mc_lose_messages_held_by (OrderlyGame *game, const OrderlyMcChain *chain,
                                       const OrderlyElement *station);
