#include "orderly-slip-view.h"

#include "orderly-papers.h"
#include "orderly-widgets.h"

/* In points, as it would be printed. */
#define SLIP_WIDTH 260.0
#define MARGIN 12.0

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer slip)
{
  const OrderlyStrip *strip = slip;
  double scale = MIN (width / (strip->width + 2 * MARGIN), height / (strip->height + 2 * MARGIN));

  cairo_translate (cr, (width - scale * strip->width) / 2, (height - scale * strip->height) / 2);
  cairo_scale (cr, scale, scale);
  orderly_strip_draw (strip, cr, orderly_get_palette ());
}

GtkWidget *
orderly_slip_view_new (const OrderlyView *view, const OrderlyDispatch *slip)
{
  GtkWidget *area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  PangoContext *context = orderly_document_new_context ();

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw,
                                  orderly_slip_lay_out (context, view, slip, SLIP_WIDTH),
                                  (GDestroyNotify)orderly_strip_free);
  orderly_widget_set_label (area, slip->text);
  g_object_unref (context);
  return area;
}
