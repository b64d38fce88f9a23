/* The dialog that registers, renames, changes and moves things. It walks the field tables, so it
 * serves every rule system, and it does its work with `add`, `set` and `transfer`. */

#pragma once

#include "orderly-desk.h"

#include <adwaita.h>

#define ORDERLY_TYPE_EDITOR (orderly_editor_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyEditor, orderly_editor, ORDERLY, EDITOR, AdwWindow)

void orderly_editor_add (GtkWidget *opener, OrderlyDesk *desk, const OrderlyTable *table,
                         const OrderlyThing *parent, const char *title);
void orderly_editor_edit (GtkWidget *opener, OrderlyDesk *desk, const GPtrArray *things);
void orderly_editor_move (GtkWidget *opener, OrderlyDesk *desk, const GPtrArray *things);
void orderly_editor_edit_settings (GtkWidget *opener, OrderlyDesk *desk);
