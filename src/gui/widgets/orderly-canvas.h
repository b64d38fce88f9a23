/* Shows a diagram inside a scrolled window, drawing only what is in view. It emits “picked”, with
 * the OrderlyRecord and whether Ctrl was held, when a spot is clicked or reached with the arrow
 * keys. The OrderlyPage that holds it paints it. */

#pragma once

#include "orderly-page.h"

#include <gtk/gtk.h>

#define ORDERLY_TYPE_CANVAS (orderly_canvas_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyCanvas, orderly_canvas, ORDERLY, CANVAS, GtkWidget)

/* The new diagram. */
const OrderlyDiagram *orderly_canvas_repaint (OrderlyCanvas *self);
/* The middle of where @record is drawn, in the widget, if it is drawn at all. */
gboolean orderly_canvas_locate (OrderlyCanvas *self, const OrderlyRecord *record, double *x,
                                double *y);

OrderlyPoint orderly_canvas_to_diagram (OrderlyCanvas *self, double x, double y);
void orderly_canvas_scroll_by (OrderlyCanvas *self, double x, double y);
/* These two are in the diagram's coordinates. */
OrderlyPoint orderly_canvas_get_middle (OrderlyCanvas *self);
void orderly_canvas_centre_on (OrderlyCanvas *self, double x, double y);
/* Whether the latest drag began on the paper, which pans it. One that began on a spot is for the
 * page to deal with. */
gboolean orderly_canvas_is_panning (OrderlyCanvas *self);
