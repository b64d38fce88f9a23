#include "orderly-slip-view.h"

#include "orderly-print-hooks.h"
#include "orderly-slips.h"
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

static const OrderlyDispatch *
find_slip (const GPtrArray *slips, int number)
{
  for (guint i = 0; i < slips->len; i++)
    if (((const OrderlyDispatch *)slips->pdata[i])->number == number)
      return slips->pdata[i];
  return NULL;
}

static GtkWidget *
new_view (const OrderlyGame *game, const OrderlyDispatch *slip)
{
  GtkWidget *area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  PangoContext *context = orderly_document_new_context ();

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw,
                                  orderly_slip_lay_out (context, game, slip, SLIP_WIDTH),
                                  (GDestroyNotify)orderly_strip_free);
  orderly_widget_set_label (area, slip->text != NULL ? slip->text : slip->kind);
  g_object_unref (context);
  return area;
}

/* @survey is the umpire's. It gives NULL if that message has no slip. */
GtkWidget *
orderly_slip_view_new (const OrderlySurvey *survey, int number)
{
  g_autoptr (GPtrArray) all = orderly_print_hooks_list_slips (survey);
  const OrderlyDispatch *slip = find_slip (all, number);
  g_autoptr (OrderlySurvey) known =
      slip != NULL ? orderly_knowledge_narrow (survey, &(OrderlyAudience){ .unit = slip->to })
                   : NULL;
  g_autoptr (GPtrArray) own = known != NULL ? orderly_print_hooks_list_slips (known) : NULL;

  slip = own != NULL ? find_slip (own, number) : NULL;
  return slip != NULL ? new_view (survey->game, slip) : NULL;
}
