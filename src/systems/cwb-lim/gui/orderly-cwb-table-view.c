#include "orderly-cwb-table-view.h"

#include "orderly-canvas.h"
#include "orderly-cwb-odds-chart.h"

struct _OrderlyCwbTableView
{
  OrderlyPage parent_instance;

  OrderlyCanvas *canvas;

  OrderlyController *controller;
};

ORDERLY_DEFINE_GAME_WIDGET (OrderlyCwbTableView, orderly_cwb_table_view, ORDERLY_TYPE_PAGE)

static void
paint (OrderlyPage *owner, OrderlyDiagram *diagram)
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
orderly_cwb_table_view_class_init (OrderlyCwbTableViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ORDERLY_PAGE_CLASS (klass)->paint = paint;
  ORDERLY_PAGE_CLASS (klass)->update = update;

  orderly_game_widget_class_set_template (widget_class, "cwb-table-view.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyCwbTableView, canvas);
}
