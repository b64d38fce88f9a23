#include "orderly-obvious-button.h"

#include "orderly-scenario.h"
#include "orderly-view-builder.h"
#include "orderly-view-offers.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

struct _OrderlyObviousButton
{
  GtkButton parent_instance;

  OrderlyController *controller;
  GtkLabel *label;
  char *command; /* NULL when nothing is obvious */
};

G_DEFINE_FINAL_TYPE (OrderlyObviousButton, orderly_obvious_button, GTK_TYPE_BUTTON)

static void
update (OrderlyObviousButton *self)
{
  const OrderlySurvey *survey = orderly_controller_get_survey (self->controller);
  g_autoptr (OrderlyView) view = orderly_view_new (
      survey, &(OrderlyAudience){ 0 }, ORDERLY_VIEW_OFFERS | ORDERLY_VIEW_TABLE_SCREEN, NULL);
  const OrderlyOffer *offer = orderly_view_get_obvious_offer (view);
  g_autoptr (OrderlyCommand) command =
      offer != NULL ? orderly_offer_to_command (offer, survey->game) : NULL;
  const char *awaited =
      view->table_screen->acting != NULL ? view->table_screen->acting : view->phase;

  g_free (self->command);
  self->command = command != NULL ? orderly_command_format (command) : NULL;
  gtk_label_set_label (self->label, offer != NULL ? offer->label : awaited);
  gtk_widget_set_sensitive (GTK_WIDGET (self), offer != NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  gtk_label_get_label (self->label), -1);
}

void
orderly_obvious_button_press (OrderlyObviousButton *self)
{
  orderly_widget_finish_typing (GTK_WIDGET (self));
  if (self->command != NULL)
    orderly_controller_run_one (self->controller, "%s", self->command);
  else if (orderly_game_get_scenario (orderly_controller_get_game (self->controller))->is_finished)
    orderly_controller_say (self->controller, _ ("The game is over"), TRUE);
  else
    orderly_controller_say (
        self->controller, _ ("There is a choice to make first. Shift+N goes on without it"), TRUE);
}

static void
orderly_obvious_button_clicked (GtkButton *button)
{
  orderly_obvious_button_press (ORDERLY_OBVIOUS_BUTTON (button));
}

static void
orderly_obvious_button_finalize (GObject *object)
{
  OrderlyObviousButton *self = ORDERLY_OBVIOUS_BUTTON (object);

  g_object_unref (self->controller);
  g_free (self->command);
  G_OBJECT_CLASS (orderly_obvious_button_parent_class)->finalize (object);
}

static void
orderly_obvious_button_class_init (OrderlyObviousButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = orderly_obvious_button_finalize;
  GTK_BUTTON_CLASS (klass)->clicked = orderly_obvious_button_clicked;
}

static void
orderly_obvious_button_init (OrderlyObviousButton *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *key = gtk_label_new ("N");

  self->label =
      g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "hexpand", TRUE, NULL);
  gtk_widget_add_css_class (key, "badge");
  gtk_widget_set_valign (key, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->label));
  gtk_box_append (GTK_BOX (box), key);
  g_object_set (self, "child", box, "focus-on-click", FALSE, "tooltip-text",
                _ ("Do the obvious next thing (N or F12)"), NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "suggested-action");
  gtk_widget_add_css_class (GTK_WIDGET (self), "obvious");
}

GtkWidget *
orderly_obvious_button_new (OrderlyController *controller)
{
  OrderlyObviousButton *self = g_object_new (ORDERLY_TYPE_OBVIOUS_BUTTON, NULL);

  self->controller = g_object_ref (controller);
  g_signal_connect_object (controller, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
