/* The forms that register, change and move things. They walk the field tables, so they serve every
 * rule system, and they do their work with `add`, `set` and `transfer`. */

#pragma once

#include "orderly-controller.h"

#include <adwaita.h>

/* @parent is NULL for what belongs to the scenario. */
void orderly_editor_add (GtkWidget *opener, OrderlyController *controller,
                         const OrderlyTable *table, const OrderlyThing *parent, const char *title);
/* Edits those of @things that are of the same kind as the first. */
void orderly_editor_edit (GtkWidget *opener, OrderlyController *controller,
                          const GPtrArray *things);

/* Actions of a game widget. The first needs a leader_form, and the second some selected forces. */
void orderly_editor_add_leader (GtkWidget *opener, const char *action, GVariant *unused);
void orderly_editor_move (GtkWidget *opener, const char *action, GVariant *unused);
void orderly_editor_edit_settings (GtkWidget *opener, const char *action, GVariant *unused);

/* The selection, or the nearest thing above it, that a thing of @table can come under; or NULL. */
const OrderlyThing *orderly_editor_find_parent (OrderlyController *controller,
                                                const OrderlyTable *table);
/* Those of @things that are of the same kind as the first. Unref the array. */
GPtrArray *orderly_editor_list_alike (const GPtrArray *things);
/* The OrderlyFields to offer. Several things cannot share an id or, usefully, a name. Unref the
 * array. */
GPtrArray *orderly_editor_list_attributes (const OrderlyRules *rules, const OrderlyTable *table,
                                           gboolean of_several);
/* NULL if they differ. Free the text. */
char *orderly_editor_find_common_value (const OrderlyGame *game, const GPtrArray *records,
                                        const OrderlyField *field);
