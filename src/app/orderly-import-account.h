/* Accounts for each line of a draft's source, and lets the umpire overrule the reader. Both work
 * on drafts, and so in the same way for every format. */

#pragma once

#include "orderly-draft.h"
#include "orderly-import-line.h"
#include "orderly-rules.h"

/* A copy of @draft, which must outlive it, with those OrderlyCorrections that are for the sheet of
 * @place. Free the result with orderly_draft_free(). */
OrderlyDraft *orderly_account_correct (const OrderlyDraft *draft, const GArray *corrections,
                                       OrderlyLinePlace place);

/* Adds an OrderlyImportLine to @lines for each that is not blank. They free with
 * orderly_account_free_line(). @rules are those of the game that was made, or NULL if none was. */
void orderly_account_list (const OrderlyDraft *draft, const OrderlyRules *rules,
                           OrderlyLinePlace place, GPtrArray *lines);
void orderly_account_free_line (OrderlyImportLine *line);
