#include "orderly-players-display.h"

#include "orderly-clock-face.h"
#include "orderly-widgets.h"

struct _OrderlyPlayersDisplay
{
  AdwWindow parent_instance;

  GtkBox *box;
  GtkWidget *header;
};

G_DEFINE_FINAL_TYPE (OrderlyPlayersDisplay, orderly_players_display, ADW_TYPE_WINDOW)

static void
orderly_players_display_class_init (OrderlyPlayersDisplayClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_property_action (widget_class, "display.fullscreen", "fullscreened");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               ORDERLY_RESOURCES "/players-display.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyPlayersDisplay, box);
  gtk_widget_class_bind_template_child (widget_class, OrderlyPlayersDisplay, header);
}

static void
orderly_players_display_init (OrderlyPlayersDisplay *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_bind_property (self, "fullscreened", self->header, "visible", G_BINDING_INVERT_BOOLEAN);
}

/* NULL if the umpire's is the only one. */
static GdkMonitor *
find_other_monitor (GtkWindow *umpire)
{
  GdkDisplay *display = gtk_widget_get_display (GTK_WIDGET (umpire));
  const GdkMonitor *own =
      gdk_display_get_monitor_at_surface (display, gtk_native_get_surface (GTK_NATIVE (umpire)));
  GListModel *monitors = gdk_display_get_monitors (display);

  for (guint i = 0; own != NULL && i < g_list_model_get_n_items (monitors); i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, i);

      if (monitor != own)
        return g_steal_pointer (&monitor);
    }
  return NULL;
}

GtkWindow *
orderly_players_display_new (OrderlyTimekeeper *timekeeper, GtkWindow *umpire)
{
  OrderlyPlayersDisplay *self = g_object_new (ORDERLY_TYPE_PLAYERS_DISPLAY, NULL);
  g_autoptr (GdkMonitor) monitor = find_other_monitor (umpire);

  gtk_box_append (self->box, orderly_clock_face_new (timekeeper));
  if (monitor != NULL)
    gtk_window_fullscreen_on_monitor (GTK_WINDOW (self), monitor);
  return GTK_WINDOW (self);
}
