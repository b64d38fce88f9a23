/* A button that chooses a unit or a side from a list, by a few letters of its name. It emits
 * “picked” when the umpire has chosen. It is constructed with what it may choose, “want”, and
 * with a “label” that says what the choice is for. */

#pragma once

#include "orderly-game-widget.h"
#include "orderly-names.h"

#include <adwaita.h>

GType orderly_want_get_type (void);

#define ORDERLY_TYPE_PICKER (orderly_picker_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyPicker, orderly_picker, ORDERLY, PICKER, OrderlyGameWidget)

/* Returns a floating widget. */
OrderlyPicker *orderly_picker_new (OrderlyController *controller, OrderlyWant want,
                                   const char *label);
void orderly_picker_keep_to_side (OrderlyPicker *self, const OrderlySide *side);
void orderly_picker_keep_from_side (OrderlyPicker *self, const OrderlySide *side);
/* Has it show @icon and not its choice, for a choice that is acted on at once. It takes @heading
 * and @detail, and shows them over the list. */
void orderly_picker_make_command (OrderlyPicker *self, const char *icon, GtkWidget *heading,
                                  GtkEntry *detail);
void orderly_picker_open (OrderlyPicker *self);
/* A handler of “picked”, for a picker that stands for the selection. */
void orderly_picker_select_choice (OrderlyPicker *self);

void orderly_picker_set_thing (OrderlyPicker *self, const OrderlyThing *thing);
const OrderlyThing *orderly_picker_get_thing (OrderlyPicker *self);
