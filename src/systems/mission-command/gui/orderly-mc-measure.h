/* A popover that records the gap or the position of whatever is selected. */

#pragma once

#include "orderly-controller.h"

#include <gtk/gtk.h>

#define ORDERLY_TYPE_MC_MEASURE (orderly_mc_measure_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyMcMeasure, orderly_mc_measure, ORDERLY, MC_MEASURE, GtkPopover)

GtkWidget *orderly_mc_measure_new (OrderlyController *controller);
