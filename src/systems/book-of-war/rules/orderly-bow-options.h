/* The options that follow `command KIND` and `test UNIT`. */

#pragma once

#include "orderly-bow-odds.h"
#include "orderly-call.h"

#define ORDERLY_BOW_MOST_MODIFIER 99

extern const OrderlyChoice orderly_bow_fears[];
extern const OrderlyChoice orderly_bow_casualties[];
extern const OrderlyChoice orderly_bow_combats[];

gboolean orderly_bow_read_inches (const OrderlyCall *call, OrderlyCallValue *value);
gboolean orderly_bow_read_dice (const OrderlyCall *call, OrderlyCallValue *value);

OrderlyBowOptions orderly_bow_options_get (const OrderlyCall *call);
/* Gives @command the values that would come to @options. */
void orderly_bow_options_put (const OrderlyBowOptions *options, OrderlyCommand *command);
