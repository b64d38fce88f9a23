/* A small dialog that asks for the words of a command. */

#pragma once

#include "orderly-desk.h"

#include <adwaita.h>

#define ORDERLY_TYPE_FORM (orderly_form_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyForm, orderly_form, ORDERLY, FORM, AdwWindow)

OrderlyForm *orderly_form_new (GtkWidget *opener, OrderlyDesk *desk, const char *title,
                               const char *const *beginnings);
void orderly_form_ask (OrderlyForm *self, const OrderlyField *field, const char *value);
void orderly_form_add_words (OrderlyForm *self, const char *words);
