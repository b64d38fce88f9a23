/* A small dialog that asks for the words of a command. */

#pragma once

#include "orderly-desk.h"

#include <adwaita.h>

#define ORDERLY_TYPE_MC_FORM (orderly_mc_form_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyMcForm, orderly_mc_form, ORDERLY, MC_FORM, AdwWindow)

OrderlyMcForm *orderly_mc_form_new (GtkWidget *opener, OrderlyDesk *desk, const char *title,
                                    const char *const *beginnings);
void orderly_mc_form_ask (OrderlyMcForm *self, const OrderlyField *field, const char *value);
void orderly_mc_form_add_words (OrderlyMcForm *self, const char *words);
