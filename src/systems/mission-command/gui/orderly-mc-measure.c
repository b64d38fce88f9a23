#include "orderly-mc-measure.h"

#include "orderly-mc-selection.h"
#include "orderly-text.h"
#include "orderly-widgets.h"

struct _OrderlyMcMeasure
{
  GtkPopover parent_instance;

  OrderlyController *controller;
};

G_DEFINE_FINAL_TYPE (OrderlyMcMeasure, orderly_mc_measure, GTK_TYPE_POPOVER)

static void
record (OrderlyMcMeasure *self, GtkEditable *entry, const char *verb)
{
  g_autofree char *quoted = orderly_text_quote (gtk_editable_get_text (entry));

  orderly_mc_selection_run_on_each (self->controller, verb, quoted);
  if (orderly_controller_get_answer (self->controller)->is_failure)
    return;

  gtk_editable_set_text (entry, "");
  gtk_popover_popdown (GTK_POPOVER (self));
  gtk_widget_activate_action (GTK_WIDGET (self), "game.focus-forces", NULL);
}

static void
on_gap_entered (OrderlyMcMeasure *self, GtkEditable *entry)
{
  record (self, entry, "gap");
}

static void
on_position_entered (OrderlyMcMeasure *self, GtkEditable *entry)
{
  record (self, entry, "place");
}

static void
orderly_mc_measure_finalize (GObject *object)
{
  g_object_unref (ORDERLY_MC_MEASURE (object)->controller);
  G_OBJECT_CLASS (orderly_mc_measure_parent_class)->finalize (object);
}

static void
orderly_mc_measure_class_init (OrderlyMcMeasureClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orderly_mc_measure_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, ORDERLY_RESOURCES "/mc-measure.ui");
  gtk_widget_class_bind_template_callback (widget_class, on_gap_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_position_entered);
}

static void
orderly_mc_measure_init (OrderlyMcMeasure *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
orderly_mc_measure_new (OrderlyController *controller)
{
  OrderlyMcMeasure *self = g_object_new (ORDERLY_TYPE_MC_MEASURE, NULL);

  self->controller = g_object_ref (controller);
  return GTK_WIDGET (self);
}
