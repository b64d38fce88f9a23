/* The big button that gives the umpire's obvious offer: it draws, rolls or goes on. */

#pragma once

#include "orderly-controller.h"

#include <adwaita.h>

#define ORDERLY_TYPE_OBVIOUS_BUTTON (orderly_obvious_button_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyObviousButton, orderly_obvious_button, ORDERLY, OBVIOUS_BUTTON,
                      GtkButton)

/* The widget is floating. */
GtkWidget *orderly_obvious_button_new (OrderlyController *controller);
/* When nothing is obvious, it says so and changes nothing. */
void orderly_obvious_button_press (OrderlyObviousButton *self);
