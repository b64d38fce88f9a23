/* The forms for what a menu item cannot say by itself. Each applies to the selection. */

#pragma once

#include "orderly-controller.h"
#include "orderly-mc-message.h"
#include "orderly-mc-timetable.h"

#include <gtk/gtk.h>

gboolean orderly_mc_has_details (OrderlyMcAction action);
void orderly_mc_ask_for_details (GtkWidget *opener, OrderlyController *controller,
                                 OrderlyMcAction action);
void orderly_mc_ask_for_signal (GtkWidget *opener, OrderlyController *controller);
void orderly_mc_ask_for_event (GtkWidget *opener, OrderlyController *controller,
                               OrderlyMcTimedKind kind);

/* Whether @message, which may be NULL, has reached a unit that could send it on. */
gboolean orderly_mc_can_forward (const OrderlyMcMessage *message);
void orderly_mc_ask_to_forward (GtkWidget *opener, OrderlyController *controller,
                                const OrderlyMcMessage *message);
