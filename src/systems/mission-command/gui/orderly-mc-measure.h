/* A popover that records the gap or the position of whatever is selected. */

#pragma once

#include <gtk/gtk.h>

/* @box is in a game widget, and owns the result. */
GtkPopover *orderly_mc_measure_add (GtkBox *box);
