/* The forms for what a menu item cannot say by itself. Each applies to the selection. */

#pragma once

#include "orderly-controller.h"
#include "orderly-mc-message.h"

#include <gtk/gtk.h>

gboolean orderly_mc_has_details (OrderlyMcAction action);
/* Three actions. An @id is that of an OrderlyMcAction, and of an OrderlyMcTimedKind. */
void orderly_mc_ask_for_details (GtkWidget *opener, const char *name, GVariant *id);
void orderly_mc_ask_for_signal (GtkWidget *opener, const char *name, GVariant *unused);
void orderly_mc_ask_for_event (GtkWidget *opener, const char *name, GVariant *id);

/* Whether @message, which may be NULL, has reached a unit that could send it on. */
gboolean orderly_mc_can_forward (const OrderlyMcMessage *message);
void orderly_mc_ask_to_forward (GtkWidget *opener, OrderlyController *controller,
                                const OrderlyMcMessage *message);
