/* Save a Copy: the game goes to a new file, and play carries on in that. */

#pragma once

#include "orderly-chooser.h"
#include "orderly-controller.h"

void orderly_saving_choose_file (GtkWidget *asker, OrderlyController *controller,
                                 OrderlyFileChosen on_chosen);
/* The controller's answer says what came of it. @on_saved may be NULL. */
void orderly_saving_save_copy (OrderlyController *controller, const char *chosen,
                               void (*on_saved) (GtkWindow *window));
