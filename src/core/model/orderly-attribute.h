/* Fields as people type them, in a scenario file, a command or the editor. */

#pragma once

#include "orderly-game.h"

const OrderlyField *orderly_attribute_find (const OrderlyRules *rules, const OrderlyTable *table,
                                            const char *name, GError **error);
gboolean orderly_attribute_assign (OrderlyGame *game, const OrderlyRecord *record,
                                   const OrderlyField *field, const char *text, GError **error);
char *orderly_attribute_format (const OrderlyGame *game, const OrderlyRecord *record,
                                const OrderlyField *field);
gboolean orderly_attribute_is_initial (const OrderlyGame *game, const OrderlyRecord *record,
                                       const OrderlyField *field);
char *orderly_attribute_tidy (const OrderlyField *field, const char *text);
const OrderlyRecord *orderly_attribute_insert_record (OrderlyGame *game, const OrderlyTable *table);
gboolean orderly_attribute_check_required (const OrderlyGame *game, GError **error);
void orderly_attribute_forget_removed (OrderlyGame *game);
