/* One slip, as large as there is room for, with only what its addressee may know. */

#pragma once

#include "orderly-dispatch.h"

#include <adwaita.h>

/* @view is its addressee's. The widget is floating. */
GtkWidget *orderly_slip_view_new (const OrderlyView *view, const OrderlyDispatch *slip);
