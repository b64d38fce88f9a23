/* A dialog that asks for the words of a command, and shows what the command would do as they are
 * filled in. The parts go into the command in the order in which they are added. */

#pragma once

#include "orderly-controller.h"
#include "orderly-names.h"

#include <adwaita.h>

#define ORDERLY_TYPE_FORM (orderly_form_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyForm, orderly_form, ORDERLY, FORM, AdwWindow)

OrderlyForm *orderly_form_new (GtkWidget *opener, OrderlyController *controller, const char *title,
                               const char *const *beginnings);
void orderly_form_set_subjects (OrderlyForm *self, const GPtrArray *things);
void orderly_form_set_verb (OrderlyForm *self, const char *label);

void orderly_form_ask (OrderlyForm *self, const OrderlyField *field, const char *value);
void orderly_form_ask_change (OrderlyForm *self, const OrderlyField *field, const OrderlySide *side,
                              const char *value);
void orderly_form_ask_word (OrderlyForm *self, const char *label, const char *word, gboolean is_on);
void orderly_form_ask_thing (OrderlyForm *self, const char *label, OrderlyWant want,
                             const OrderlySide *side, const OrderlyThing *thing);
void orderly_form_add_words (OrderlyForm *self, const char *words);
