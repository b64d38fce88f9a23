#include "orderly-bow-armies-view.h"

#include "orderly-bow-lines.h"

#include <glib/gi18n.h>

/* Each has a row of buttons, and a real army is far smaller. */
#define MOST_UNITS_A_SIDE 60

struct _OrderlyBowArmiesView
{
  OrderlyPage parent_instance;

  OrderlyController *controller;
  OrderlyPanel *panel;
};

ORDERLY_DEFINE_GAME_WIDGET (OrderlyBowArmiesView, orderly_bow_armies_view, ORDERLY_TYPE_PAGE)

static void
list_side (OrderlyBowArmiesView *self, const OrderlySide *side)
{
  int n_listed = 0;

  orderly_panel_add_heading (self->panel, side->thing.name);
  orderly_bow_list_pool (self->panel, self->controller, side, _ ("Tokens"));
  ORDERLY_FOR_EACH_UNIT_OF (unit, side)
    {
      g_autoptr (GPtrArray) one = NULL;

      if (++n_listed > MOST_UNITS_A_SIDE)
        {
          orderly_panel_add_text (self->panel, _ ("Select any of the rest in the Play view."),
                                  ORDERLY_TONE_PLAIN);
          return;
        }
      one = orderly_bow_group_new (unit);
      orderly_bow_list_unit (self->panel, self->controller, unit);
      orderly_bow_list_markers (self->panel, self->controller, one);
    }
}

static void
update (OrderlyPage *page)
{
  OrderlyBowArmiesView *self = ORDERLY_BOW_ARMIES_VIEW (page);

  orderly_panel_begin (self->panel);
  ORDERLY_FOR_EACH (OrderlySide, side, orderly_controller_get_game (self->controller),
                    &orderly_side_table)
    list_side (self, side);
  orderly_panel_end (self->panel);
}

static void
orderly_bow_armies_view_class_init (OrderlyBowArmiesViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ORDERLY_PAGE_CLASS (klass)->update = update;
  orderly_game_widget_class_set_template (widget_class, "bow-armies-view.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyBowArmiesView, panel);
}
