/* The values of attributes as other people's files spell them. */

#pragma once

#include "orderly-draft.h"
#include "orderly-rules.h"

int orderly_wording_find_choice (const OrderlyChoice *choices, const char *text);
gboolean orderly_wording_read_echelon (const char *text, OrderlyEchelon *echelon);
gboolean orderly_wording_is_flag (const char *text);
char *orderly_wording_tidy_number (const char *text);
char *orderly_wording_tidy (const OrderlyField *field, const OrderlyDetail *detail);
void orderly_wording_read_remarks (const OrderlyGame *game, const OrderlyTable *table,
                                   OrderlyDraft *draft, OrderlyEntry *entry);
