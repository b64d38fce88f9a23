/* From the words that people type to the things that they mean, and from names to ids. */

#pragma once

#include "orderly-forces.h"

/* What a name may stand for. */
typedef enum
{
  ORDERLY_WANT_UNIT = 1 << 0,
  ORDERLY_WANT_ELEMENT = 1 << 1,
  ORDERLY_WANT_SIDE = 1 << 2,
  ORDERLY_WANT_OTHER = 1 << 3, /* a rule system's own things */
  ORDERLY_WANT_FORCES = ORDERLY_WANT_UNIT | ORDERLY_WANT_ELEMENT,
  ORDERLY_WANT_ANY = ORDERLY_WANT_FORCES | ORDERLY_WANT_SIDE | ORDERLY_WANT_OTHER,
} OrderlyWant;

OrderlyWant orderly_names_get_kind (const OrderlyTable *table);

GPtrArray *orderly_names_search (const OrderlyGame *game, OrderlyWant want, const char *search);
GPtrArray *orderly_names_list (const OrderlyGame *game, OrderlyWant want);
const OrderlyThing *orderly_names_find (const OrderlyGame *game, OrderlyWant want, const char *word,
                                        GError **error);
const OrderlyThing *orderly_names_find_among (const OrderlyGame *game, const GPtrArray *things,
                                              OrderlyWant want, const char *word, GError **error);
const OrderlyThing *orderly_names_find_in (const OrderlyGame *game, const OrderlyTable *table,
                                           const char *word, GError **error);
/* The one of @things whose id is @word, or else all that it names. The caller frees the array. */
GPtrArray *orderly_names_filter (const GPtrArray *things, const char *word);
/* The only one of @found, which is not empty. With more, it gives NULL and asks which is meant. */
const OrderlyThing *orderly_names_choose (const GPtrArray *found, const char *word, GError **error);
/* A word that is sure to mean @thing, and the same quoted for a line. The caller frees them. */
char *orderly_names_identify (const OrderlyGame *game, const OrderlyThing *thing);
char *orderly_names_refer (const OrderlyGame *game, const OrderlyThing *thing);

const OrderlyThing *orderly_names_get_id_owner (const OrderlyGame *game, const OrderlyTable *table,
                                                const char *id);
gboolean orderly_names_check_id (const char *id, GError **error);
char *orderly_names_suggest_id (const char *name, const OrderlyTable *table);
