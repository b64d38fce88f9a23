/* A side's named nets, to add, edit, jam and remove. */

#pragma once

#include "orderly-controller.h"

#include <gtk/gtk.h>

void orderly_mc_net_list_fill (GtkListBox *list, OrderlyController *controller,
                               const OrderlySide *side);
