/* Fields as people type them, in a scenario file, a command or the editor. */

#pragma once

#include "orderly-game.h"

const OrderlyField *orderly_attribute_find (const OrderlyRules *rules, const OrderlyTable *table,
                                            const char *name, GError **error);
/* An empty @text gives the field its initial value. */
gboolean orderly_attribute_assign (OrderlyGame *game, const OrderlyRecord *record,
                                   const OrderlyField *field, const char *text, GError **error);
/* Free the text. */
char *orderly_attribute_format (const OrderlyGame *game, const OrderlyRecord *record,
                                const OrderlyField *field);

gboolean orderly_attribute_is_initial (const OrderlyGame *game, const OrderlyRecord *record,
                                       const OrderlyField *field);
/* The standard spelling of @text, such as "yes" for " TRUE"; or NULL if it has none. Free the
 * text. */
char *orderly_attribute_tidy (const OrderlyField *field, const char *text);
/* A new record whose fields have their initial values. */
const OrderlyRecord *orderly_attribute_insert_record (OrderlyGame *game, const OrderlyTable *table);
/* Whether each thing has the attributes that cannot be empty. */
gboolean orderly_attribute_check_required (const OrderlyGame *game, GError **error);
/* Takes things that have been removed, or have gone over to another side, out of every attribute
 * that names them and can do without. */
void orderly_attribute_forget_removed (OrderlyGame *game);
