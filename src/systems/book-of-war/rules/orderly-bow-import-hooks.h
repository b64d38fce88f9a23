/* The forces before play: whether they will do, and what an import lacks. */

#pragma once

#include "orderly-import-hooks.h"

extern const OrderlyImportHooks orderly_bow_import_hooks;

gboolean orderly_bow_check_alliances (const OrderlyGame *game, GError **error);
void orderly_bow_review (const OrderlyGame *game, GArray *findings);
void orderly_bow_carry_over (OrderlyGame *game);
void orderly_bow_rest (OrderlyGame *game);
