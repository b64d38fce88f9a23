/* Orders to a formation (§66, §83): who gets a copy, and making and dropping the copies. Once made,
 * a copy travels as any order does. */

#pragma once

#include "orderly-mc-message.h"

/* The units below @addressee that follow it, in order of battle. Of the messages on their way, only
 * those numbered below @number count. The caller frees the array. */
GPtrArray *orderly_mc_list_followers (const OrderlyGame *game, const OrderlyUnit *addressee,
                                      int number);
/* Likewise, those that would get a copy of @message if it were sent now. */
GPtrArray *orderly_mc_list_copy_addressees (const OrderlyGame *game,
                                            const OrderlyMcMessage *message);

/* A copy of @order for @unit, at the sender's station. The caller links it after its order. */
const OrderlyMcMessage *orderly_mc_insert_copy (OrderlyGame *game, const OrderlyMcMessage *order,
                                                const OrderlyUnit *unit);
/* Gives a message that has just been written its copies, if any are due. */
void orderly_mc_send_copies (OrderlyGame *game, const OrderlyMcMessage *message);
/* Puts @message, which has made no hop, where @leader is, as if they had come together. */
void orderly_mc_accompany (OrderlyGame *game, const OrderlyMcMessage *message,
                           const OrderlyMcMessage *leader);
void orderly_mc_delete_hops (OrderlyGame *game, const OrderlyMcMessage *message);
/* Takes a copy out of the game, with all that it did. */
void orderly_mc_delete_copy (OrderlyGame *game, const OrderlyMcMessage *copy);
