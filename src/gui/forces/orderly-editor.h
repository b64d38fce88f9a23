/* The forms that register, change and move things. They walk the field tables, so they serve every
 * rule system, and they do their work with `add`, `set` and `transfer`. */

#pragma once

#include "orderly-controller.h"

#include <adwaita.h>

/* @parent is NULL for what belongs to the scenario. */
void orderly_editor_add (GtkWidget *opener, OrderlyController *controller,
                         const OrderlyTable *table, const OrderlyThing *parent, const char *title);
/* Only under rules that have a leader_form. */
void orderly_editor_add_leader (GtkWidget *opener, OrderlyController *controller);
/* Edits those of @things that are of the same kind as the first. */
void orderly_editor_edit (GtkWidget *opener, OrderlyController *controller,
                          const GPtrArray *things);
/* @things are units and elements. */
void orderly_editor_move (GtkWidget *opener, OrderlyController *controller,
                          const GPtrArray *things);

void orderly_editor_edit_settings (GtkWidget *opener, OrderlyController *controller);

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
