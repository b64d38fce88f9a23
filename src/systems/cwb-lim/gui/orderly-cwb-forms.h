#pragma once

#include "orderly-controller.h"
#include "orderly-cwb-state.h"

#include <gtk/gtk.h>

void orderly_cwb_ask_order (GtkWidget *opener, OrderlyController *controller, const OrderlyUnit *to,
                            gboolean is_initiative);
/* The action cwb.amend, whose parameter is the order's number. */
void orderly_cwb_ask_amendment (GtkWidget *opener, const char *action, GVariant *parameter);
