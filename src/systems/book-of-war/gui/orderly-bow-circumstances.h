/* A control for each option of a command or a test. It emits “changed” when one is altered. */

#pragma once

#include "orderly-bow-options.h"

#include <adwaita.h>

#define ORDERLY_TYPE_BOW_CIRCUMSTANCES (orderly_bow_circumstances_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyBowCircumstances, orderly_bow_circumstances, ORDERLY,
                      BOW_CIRCUMSTANCES, GtkBox)

OrderlyBowOptions orderly_bow_circumstances_get (OrderlyBowCircumstances *self);
/* It does not emit “changed”. */
void orderly_bow_circumstances_set (OrderlyBowCircumstances *self, const OrderlyBowAttempt *attempt,
                                    int most_stress);
