/* The forms for what a menu item cannot say by itself. Each applies to the selection. */

#pragma once

#include "orderly-desk.h"
#include "orderly-mc-timetable.h"

#include <gtk/gtk.h>

gboolean orderly_mc_has_details (OrderlyMcAction action);
void orderly_mc_ask_for_details (GtkWidget *opener, OrderlyDesk *desk, OrderlyMcAction action);
void orderly_mc_ask_for_signal (GtkWidget *opener, OrderlyDesk *desk);
void orderly_mc_ask_for_event (GtkWidget *opener, OrderlyDesk *desk, OrderlyMcTimedKind kind);
