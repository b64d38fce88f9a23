/* From drafts to a game that can be played, under any rules. */

#pragma once

#include "orderly-draft.h"
#include "orderly-rules.h"

OrderlyGame *orderly_assemble (const GPtrArray *drafts, const OrderlyRules *rules,
                               const char *title, gboolean is_joining, OrderlyImportNotes *notes,
                               GError **error);
