#include "orderly-cwb-orders-view.h"

#include "orderly-canvas.h"
#include "orderly-cwb-forms.h"
#include "orderly-cwb-rows.h"
#include "orderly-cwb-track.h"
#include "orderly-cwb-words.h"
#include "orderly-sides.h"

#include <glib/gi18n.h>

struct _OrderlyCwbOrdersView
{
  OrderlyPage parent_instance;

  GtkDropDown *sides;
  OrderlyCanvas *canvas;
  OrderlyPanel *details;

  OrderlyController *controller;
  int chosen; /* an order's number, or 0 */
};

ORDERLY_DEFINE_GAME_WIDGET (OrderlyCwbOrdersView, orderly_cwb_orders_view, ORDERLY_TYPE_PAGE)

/* NULL for all of them. */
static const OrderlySide *
get_side (const OrderlyCwbOrdersView *self)
{
  guint row = gtk_drop_down_get_selected (self->sides);

  return row > 0 ? orderly_sides_get_at (orderly_controller_get_game (self->controller), row - 1)
                 : NULL;
}

static const OrderlyCwbOrder *
get_chosen (const OrderlyCwbOrdersView *self)
{
  const OrderlyCwbOrder *order = (const OrderlyCwbOrder *)orderly_game_get_record (
      orderly_controller_get_game (self->controller), &orderly_cwb_order_table, self->chosen);

  return order != NULL && (get_side (self) == NULL || get_side (self) == order->to->side) ? order
                                                                                          : NULL;
}

static void
paint (OrderlyPage *owner, OrderlyDiagram *diagram)
{
  const OrderlyCwbOrdersView *self = ORDERLY_CWB_ORDERS_VIEW (owner);

  orderly_cwb_track_draw (diagram, orderly_controller_get_game (self->controller), get_side (self),
                          get_chosen (self));
}

static void
update (OrderlyPage *page)
{
  OrderlyCwbOrdersView *self = ORDERLY_CWB_ORDERS_VIEW (page);
  const OrderlyCwbOrder *order = NULL;
  g_autofree char *numbers = NULL;

  orderly_page_fill_sides (page, self->sides, _ ("All sides"));
  orderly_canvas_repaint (self->canvas);
  order = get_chosen (self);
  gtk_widget_set_visible (GTK_WIDGET (self->details), order != NULL);
  if (order == NULL)
    return;

  numbers = orderly_cwb_order_describe_numbers (order);
  orderly_panel_begin (self->details);
  orderly_cwb_add_order_row (self->details, orderly_controller_get_game (self->controller), order);
  orderly_panel_add_text (self->details, numbers, ORDERLY_TONE_PLAIN);
  orderly_panel_end (self->details);
}

static void
on_picked (OrderlyCwbOrdersView *self, const OrderlyRecord *order)
{
  self->chosen = order->key;
  orderly_page_update (ORDERLY_PAGE (self));
}

static void
orderly_cwb_orders_view_class_init (OrderlyCwbOrdersViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ORDERLY_PAGE_CLASS (klass)->paint = paint;
  ORDERLY_PAGE_CLASS (klass)->update = update;
  gtk_widget_class_install_action (widget_class, "cwb.amend", "i", orderly_cwb_ask_amendment);

  orderly_game_widget_class_set_template (widget_class, "cwb-orders-view.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyCwbOrdersView, sides);
  gtk_widget_class_bind_template_child (widget_class, OrderlyCwbOrdersView, canvas);
  gtk_widget_class_bind_template_child (widget_class, OrderlyCwbOrdersView, details);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
  gtk_widget_class_bind_template_callback (widget_class, orderly_page_update);
}
