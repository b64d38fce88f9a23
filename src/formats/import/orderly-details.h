/* Giving a new thing the attributes that its source has for it, in whatever words. */

#pragma once

#include "orderly-draft.h"
#include "orderly-rules.h"

/* Which of an entry's details a thing takes. */
typedef enum
{
  ORDERLY_SHARE_ALL,
  ORDERLY_SHARE_UNIT,  /* those that it has; its troops take the rest */
  ORDERLY_SHARE_FIRST, /* of its unit's troops */
  ORDERLY_SHARE_OTHERS,
} OrderlyShare;

/* Attributes wait until everything has been made, so that one may name what follows it. */
typedef struct
{
  const OrderlyRecord *record;
  const OrderlyEntry *entry;
  OrderlyShare share;
  gboolean is_handed_down; /* the entry gives details, but no type or id */
} OrderlyPromise;

/* The making of one draft's things. */
typedef struct
{
  OrderlyGame *game;
  const OrderlyRules *rules;
  OrderlyDraft *draft;
  gboolean is_exact; /* Orderly wrote it under these rules, so nothing is guessed or added */
  GHashTable *ids;   /* those taken, by any draft */
  GArray *promises;
  GHashTable *namesakes; /* the names that are used under more than one parent */
  GHashTable *targets;   /* things by the source's id or name for them; NULL where it is shared */
  gboolean has_leaders;  /* one of the rules' attributes for leaders has been given */
} OrderlyImportBuilder;

/* The attribute of @table that takes a type, or NULL. */
const OrderlyField *orderly_details_find_type_field (const OrderlyRules *rules,
                                                     const OrderlyTable *table);
/* Whether a unit's entry has a detail that only an element could take. */
gboolean orderly_details_speak_of_troops (const OrderlyImportBuilder *builder,
                                          const OrderlyEntry *entry);
void orderly_details_promise (const OrderlyImportBuilder *builder, const OrderlyRecord *record,
                              OrderlyEntry *entry, OrderlyShare share);
/* Keeps the promises. Everything must have its id. */
gboolean orderly_details_assign (OrderlyImportBuilder *builder, GError **error);
