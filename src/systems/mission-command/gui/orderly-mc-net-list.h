/* A side's named nets, to add, edit, jam and remove. */

#pragma once

#include "orderly-desk.h"

#include <gtk/gtk.h>

void orderly_mc_net_list_fill (GtkListBox *list, OrderlyDesk *desk, const OrderlySide *side);
