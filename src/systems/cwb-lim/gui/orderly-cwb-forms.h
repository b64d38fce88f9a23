#pragma once

#include "orderly-cwb-state.h"
#include "orderly-desk.h"

#include <gtk/gtk.h>

void orderly_cwb_ask_order (GtkWidget *opener, OrderlyDesk *desk, const OrderlyUnit *to,
                            gboolean is_initiative);
void orderly_cwb_ask_amendment (GtkWidget *opener, OrderlyDesk *desk, int number);
