/* From the rows of a table to a draft. */

#pragma once

#include "orderly-columns.h"
#include "orderly-draft.h"

OrderlyDraft *orderly_table_read (const OrderlyColumns *table, const OrderlyRules *rules,
                                  GError **error);
