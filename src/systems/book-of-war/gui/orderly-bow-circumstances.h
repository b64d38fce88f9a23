/* A control for each option of a command or a test. It emits “changed” when one is altered. */

#pragma once

#include "orderly-bow-odds.h"

#include <adwaita.h>

#define ORDERLY_TYPE_BOW_CIRCUMSTANCES (orderly_bow_circumstances_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyBowCircumstances, orderly_bow_circumstances, ORDERLY,
                      BOW_CIRCUMSTANCES, GtkBox)

OrderlyBowOptions orderly_bow_circumstances_get (OrderlyBowCircumstances *self);
void orderly_bow_circumstances_set (OrderlyBowCircumstances *self,
                                    const OrderlyBowOptions *options);
void orderly_bow_circumstances_limit_stress (OrderlyBowCircumstances *self, int most);
void orderly_bow_circumstances_hide_risks (OrderlyBowCircumstances *self);
