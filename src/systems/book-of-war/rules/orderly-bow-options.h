/* The words that follow `command KIND` and `test UNIT`. */

#pragma once

#include "orderly-bow-odds.h"

#define ORDERLY_BOW_MOST_MODIFIER 99

/* For completion: each option, with its = if it takes a value. */
extern const OrderlyChoice orderly_bow_option_words[];

extern const OrderlyChoice orderly_bow_fears[];
extern const OrderlyChoice orderly_bow_casualties[];
extern const OrderlyChoice orderly_bow_combats[];

gboolean orderly_bow_is_option (const char *word);
gboolean orderly_bow_options_parse (const char *const *words, OrderlyBowOptions *options,
                                    GError **error);
char *orderly_bow_options_format (const OrderlyBowOptions *options);
