#include "orderly-mc-artillery-view.h"

#include "orderly-canvas.h"
#include "orderly-mc-artillery.h"
#include "orderly-mc-batteries.h"
#include "orderly-mc-composer.h"
#include "orderly-mc-fire-board.h"
#include "orderly-mc-selection.h"
#include "orderly-picker.h"
#include "orderly-widgets.h"

struct _OrderlyMcArtilleryView
{
  OrderlyPage parent_instance;

  OrderlyPicker *group;
  GtkMenuButton *ask;
  GtkStack *stack;
  OrderlyCanvas *canvas;

  OrderlyController *controller;
  OrderlyMcComposer *composer;
  /* OrderlyMcFireOffer. They point into the game, and every update makes them afresh. */
  GArray *offers;
};

ORDERLY_DEFINE_GAME_WIDGET (OrderlyMcArtilleryView, orderly_mc_artillery_view, ORDERLY_TYPE_PAGE)

static void
paint (OrderlyPage *owner, OrderlyDiagram *diagram)
{
  const OrderlyMcArtilleryView *self = ORDERLY_MC_ARTILLERY_VIEW (owner);

  orderly_mc_fire_board_draw (diagram, orderly_controller_get_survey (self->controller),
                              self->offers);
}

static void
offer_batteries (OrderlyMcArtilleryView *self)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < self->offers->len; i++)
    {
      const OrderlyThing *battery =
          &g_array_index (self->offers, OrderlyMcFireOffer, i).battery->thing;

      orderly_menu_add_item (menu, orderly_thing_get_label (battery), "artillery.ask",
                             g_variant_new_int32 (battery->record.key));
    }
  orderly_menu_button_offer (self->ask, G_MENU_MODEL (menu));
}

static void
ask (GtkWidget *widget, const char *action, GVariant *key)
{
  const OrderlyMcArtilleryView *self = ORDERLY_MC_ARTILLERY_VIEW (widget);
  const OrderlyUnit *group = orderly_mc_selection_get_group (self->controller);
  const OrderlyRecord *battery =
      orderly_game_get_record (orderly_controller_get_game (self->controller), &orderly_unit_table,
                               g_variant_get_int32 (key));

  if (group != NULL)
    orderly_mc_composer_open (self->composer, ORDERLY_MC_REQUEST, group,
                              (const OrderlyUnit *)battery);
}

static void
update (OrderlyPage *page)
{
  OrderlyMcArtilleryView *self = ORDERLY_MC_ARTILLERY_VIEW (page);
  const OrderlyUnit *group = orderly_mc_selection_get_group (self->controller);
  g_autoptr (GPtrArray) batteries =
      orderly_mc_list_batteries (orderly_controller_get_game (self->controller));

  orderly_picker_set_thing (self->group, (const OrderlyThing *)group);
  g_array_unref (self->offers);
  self->offers = orderly_mc_list_fire_offers (self->controller, group);
  offer_batteries (self);
  orderly_canvas_repaint (self->canvas);
  if (self->offers->len > 0)
    gtk_stack_set_visible_child_name (self->stack, "board");
  else
    gtk_stack_set_visible_child_name (self->stack,
                                      group == NULL && batteries->len > 0 ? "unselected" : "empty");
}

static void
orderly_mc_artillery_view_finalize (GObject *object)
{
  g_array_unref (ORDERLY_MC_ARTILLERY_VIEW (object)->offers);
  G_OBJECT_CLASS (orderly_mc_artillery_view_parent_class)->finalize (object);
}

static void
orderly_mc_artillery_view_construct (OrderlyGameWidget *widget, OrderlyController *controller)
{
  OrderlyMcArtilleryView *self = ORDERLY_MC_ARTILLERY_VIEW (widget);

  self->offers = g_array_new (FALSE, FALSE, sizeof (OrderlyMcFireOffer));
  self->composer = orderly_mc_composer_new (controller);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->composer));
}

static void
orderly_mc_artillery_view_class_init (OrderlyMcArtilleryViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orderly_mc_artillery_view_finalize;
  ORDERLY_GAME_WIDGET_CLASS (klass)->construct = orderly_mc_artillery_view_construct;
  ORDERLY_PAGE_CLASS (klass)->paint = paint;
  ORDERLY_PAGE_CLASS (klass)->update = update;
  gtk_widget_class_install_action (widget_class, "artillery.ask", "i", ask);

  orderly_game_widget_class_set_template (widget_class, "mc-artillery-view.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcArtilleryView, group);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcArtilleryView, ask);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcArtilleryView, stack);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcArtilleryView, canvas);
  gtk_widget_class_bind_template_callback (widget_class, orderly_picker_select_choice);
}
