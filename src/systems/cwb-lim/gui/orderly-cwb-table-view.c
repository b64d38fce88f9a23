#include "orderly-cwb-table-view.h"

#include "orderly-canvas.h"
#include "orderly-cwb-odds-chart.h"
#include "orderly-widgets.h"

struct _OrderlyCwbTableView
{
  OrderlyPage parent_instance;

  OrderlyCanvas *canvas;

  OrderlyController *controller;
};

G_DEFINE_FINAL_TYPE (OrderlyCwbTableView, orderly_cwb_table_view, ORDERLY_TYPE_PAGE)

static void
paint (GtkWidget *owner, OrderlyDiagram *diagram)
{
  orderly_cwb_odds_chart_draw (
      diagram, orderly_controller_get_game (ORDERLY_CWB_TABLE_VIEW (owner)->controller));
}

static void
update (OrderlyPage *page)
{
  orderly_canvas_repaint (ORDERLY_CWB_TABLE_VIEW (page)->canvas);
}

static void
set_up (OrderlyPage *page, OrderlyController *controller)
{
  OrderlyCwbTableView *self = ORDERLY_CWB_TABLE_VIEW (page);

  self->controller = controller;
  orderly_canvas_set_up (self->canvas, controller, paint, GTK_WIDGET (self));
}

static void
orderly_cwb_table_view_class_init (OrderlyCwbTableViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ORDERLY_PAGE_CLASS (klass)->set_up = set_up;
  ORDERLY_PAGE_CLASS (klass)->update = update;

  g_type_ensure (ORDERLY_TYPE_CANVAS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               ORDERLY_RESOURCES "/cwb-table-view.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyCwbTableView, canvas);
}

static void
orderly_cwb_table_view_init (OrderlyCwbTableView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
