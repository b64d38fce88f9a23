/* Getting an order from its addressee's station to the group, and into force (§78, §90). */

#pragma once

#include "orderly-mc-links.h"
#include "orderly-mc-message.h"

void orderly_mc_brief_groups (OrderlyGame *game, const OrderlyMcLinks *links, gboolean is_closing);
void orderly_mc_enforce_orders (OrderlyGame *game, const OrderlyMcLinks *links);
void orderly_mc_review_runners (OrderlyGame *game, const OrderlyMcChain *chain);
void orderly_mc_withdraw_order (OrderlyGame *game, const OrderlyMcMessage *order);
char *orderly_mc_describe_old_order (const OrderlyGame *game, const OrderlyElement *element);
