#include "orderly-enlarger.h"

#include "orderly-widgets.h"

#include <math.h>

/* Dialogs grow no further than the smallest screen allows. */
#define WIDEST_DIALOG 1240

struct _OrderlyEnlarger
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (OrderlyEnlarger, orderly_enlarger, ADW_TYPE_BIN)

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (widget), orientation, -1, minimum, natural, NULL,
                      NULL);
  *minimum = (int)ceil (*minimum * orderly_get_text_scale ());
  *natural = (int)ceil (*natural * orderly_get_text_scale ());
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  double scale = orderly_get_text_scale ();

  gtk_widget_allocate (gtk_widget_get_first_child (widget), (int)(width / scale),
                       (int)(height / scale), -1,
                       gsk_transform_scale (NULL, (float)scale, (float)scale));
}

static void
orderly_enlarger_class_init (OrderlyEnlargerClass *klass)
{
}

static void
orderly_enlarger_init (OrderlyEnlarger *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (NULL, measure, allocate));
  g_signal_connect_object (gtk_settings_get_default (), "notify::gtk-xft-dpi",
                           G_CALLBACK (gtk_widget_queue_resize), self, G_CONNECT_SWAPPED);
}

void
orderly_dialog_set_size (GtkWindow *dialog, int width, int height)
{
  gtk_window_set_default_size (
      dialog, MIN (WIDEST_DIALOG, (int)(width * orderly_get_text_scale ())), height);
}
