/* Save a Copy: the game goes to a new file, and play carries on in that. */

#pragma once

#include "orderly-chooser.h"
#include "orderly-controller.h"

void orderly_saving_choose_file (GtkWidget *asker, OrderlyController *controller,
                                 OrderlyFileChosen on_chosen);
gboolean orderly_saving_save_copy (OrderlyController *controller, const char *chosen);
