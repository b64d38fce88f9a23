#include "orderly-wbts-hq-view.h"

#include "orderly-wbts-rows.h"

struct _OrderlyWbtsHqView
{
  OrderlyPage parent_instance;

  OrderlyPanel *panel;
  OrderlyController *controller;
};

ORDERLY_DEFINE_GAME_WIDGET (OrderlyWbtsHqView, orderly_wbts_hq_view, ORDERLY_TYPE_PAGE)

static void
update (OrderlyPage *page)
{
  const OrderlyWbtsHqView *self = ORDERLY_WBTS_HQ_VIEW (page);

  orderly_panel_begin (self->panel);
  orderly_wbts_rows_add_hqs (self->panel);
  orderly_panel_end (self->panel);
}

static void
orderly_wbts_hq_view_class_init (OrderlyWbtsHqViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ORDERLY_PAGE_CLASS (klass)->update = update;

  orderly_game_widget_class_set_template (widget_class, "wbts-hq-view.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyWbtsHqView, panel);
}
