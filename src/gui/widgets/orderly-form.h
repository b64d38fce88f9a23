/* A dialog that asks for some of a verb's parameters, as its row describes them, and shows what the
 * command would do as they are filled in. Each @name is that of a parameter. */

#pragma once

#include "orderly-controller.h"
#include "orderly-names.h"

#include <adwaita.h>

#define ORDERLY_TYPE_FORM (orderly_form_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyForm, orderly_form, ORDERLY, FORM, AdwWindow)

/* Put what is known, ask for the rest, and then present it. It is freed when it closes. */
OrderlyForm *orderly_form_new (GtkWidget *opener, OrderlyController *controller, const char *title,
                               const char *verb);
/* Has it finish each of @lines instead, which are whole commands of its verb, as one step. */
void orderly_form_begin_with (OrderlyForm *self, const char *const *lines);
/* Names @things under the title, since the form may cover the selection. */
void orderly_form_set_subjects (OrderlyForm *self, const GPtrArray *things);
/* The button says “Record” unless it is given another @label, with its mnemonic. */
void orderly_form_set_button (OrderlyForm *self, const char *label);

void orderly_form_put (OrderlyForm *self, const char *name, const char *text);
void orderly_form_put_things (OrderlyForm *self, const char *name, const GPtrArray *things);

/* An option that is left empty is not given. */
void orderly_form_ask (OrderlyForm *self, const char *name, const char *value);
/* It is given only if the umpire changes it from @value. */
void orderly_form_ask_change (OrderlyForm *self, const char *name, const char *value);
/* @value is NULL for several that differ. */
void orderly_form_ask_attribute (OrderlyForm *self, const OrderlyField *field,
                                 const OrderlySide *side, const char *value,
                                 gboolean only_if_changed);
/* A switch that gives @text. With no @label, it has the parameter's. */
void orderly_form_offer (OrderlyForm *self, const char *name, const char *text, const char *label);
/* A choice among the things of @side, or of any if it is NULL, which starts at @thing or at none.
 * Unless it is 0, @want narrows what the parameter takes. */
void orderly_form_ask_thing (OrderlyForm *self, const char *name, OrderlyWant want,
                             const OrderlySide *side, const OrderlyThing *thing);
/* As the name is typed, gives each attribute of a new thing of @table the value that fits it, until
 * the umpire has chosen another. It comes after the name and those attributes are asked for. */
void orderly_form_follow_name (OrderlyForm *self, const OrderlyTable *table);
/* Folds away whatever is asked for after this. */
void orderly_form_fold (OrderlyForm *self);
