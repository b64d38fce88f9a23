#include "orderly-mc-measure.h"

#include "orderly-game-widget.h"
#include "orderly-mc-selection.h"
#include "orderly-text.h"
#include "orderly-widgets.h"

static void
on_entered (GtkWidget *entry, const char *verb)
{
  OrderlyController *controller = orderly_controller_of (entry);
  g_autofree char *quoted = orderly_text_quote (gtk_editable_get_text (GTK_EDITABLE (entry)));

  orderly_mc_selection_run_on_each (controller, verb, quoted);
  if (orderly_controller_get_answer (controller)->is_failure)
    return;
  gtk_editable_set_text (GTK_EDITABLE (entry), "");
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_native (entry)));
  gtk_widget_activate_action (entry, "game.focus-forces", NULL);
}

GtkPopover *
orderly_mc_measure_add (GtkBox *box)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (ORDERLY_RESOURCES "/mc-measure.ui");
  GtkWidget *popover = GTK_WIDGET (gtk_builder_get_object (builder, "popover"));

  g_signal_connect (gtk_builder_get_object (builder, "gap"), "activate", G_CALLBACK (on_entered),
                    (char *)"gap");
  g_signal_connect (gtk_builder_get_object (builder, "place"), "activate", G_CALLBACK (on_entered),
                    (char *)"place");
  gtk_box_append (box, popover);
  return GTK_POPOVER (popover);
}
