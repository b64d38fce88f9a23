/* Giving a new thing the attributes that its source has for it, in whatever words. */

#pragma once

#include "orderly-draft.h"
#include "orderly-rules.h"

typedef struct OrderlyDetails OrderlyDetails;

/* Which of an entry's details a thing takes. */
typedef enum
{
  ORDERLY_SHARE_ALL,
  ORDERLY_SHARE_UNIT,  /* those that it has; its troops take the rest */
  ORDERLY_SHARE_FIRST, /* of its unit's troops */
  ORDERLY_SHARE_OTHERS,
} OrderlyShare;

OrderlyDetails *orderly_details_new (OrderlyGame *game, OrderlyDraft *draft,
                                     OrderlyImportNotes *notes);
void orderly_details_free (OrderlyDetails *details);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyDetails, orderly_details_free)

/* The attribute of @table that takes a type, or NULL. */
const OrderlyField *orderly_details_find_type_field (const OrderlyRules *rules,
                                                     const OrderlyTable *table);
char *orderly_details_cut_remarks (OrderlyDetails *details, const OrderlyTable *table,
                                   const OrderlyEntry *entry);
gboolean orderly_details_speak_of_troops (const OrderlyDetails *details, const OrderlyEntry *entry);
void orderly_details_promise (OrderlyDetails *details, const OrderlyRecord *record,
                              const OrderlyEntry *entry, OrderlyShare share);
void orderly_details_hand_down (OrderlyDetails *details, const OrderlyRecord *element,
                                const OrderlyEntry *unit, OrderlyShare share);
gboolean orderly_details_assign (OrderlyDetails *details, GError **error);
gboolean orderly_details_have_led (const OrderlyDetails *details);
