#pragma once

#include "orderly-controller.h"
#include "orderly-cwb-state.h"

#include <gtk/gtk.h>

void orderly_cwb_ask_order (GtkWidget *opener, OrderlyController *controller, const OrderlyUnit *to,
                            gboolean is_initiative);
void orderly_cwb_ask_amendment (GtkWidget *opener, OrderlyController *controller, int number);
