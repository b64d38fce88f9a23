#include "orderly-table-picture.h"

#include "orderly-chooser.h"
#include "orderly-image.h"
#include "orderly-page.h"
#include "orderly-picture.h"
#include "orderly-task.h"
#include "orderly-text.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

/* A camera's picture has more than a screen can show, and would make dragging slow. */
#define MOST_PIXELS_ACROSS 2048

struct _OrderlyTablePicture
{
  OrderlyGameWidget parent_instance;

  OrderlyController *controller;
  GBytes *source; /* what the image was decoded from */
  cairo_surface_t *image;
};

typedef struct
{
  GBytes *source;
  cairo_surface_t *image;
  GError *error;
} Decoding;

ORDERLY_DEFINE_GAME_WIDGET (OrderlyTablePicture, orderly_table_picture, ORDERLY_TYPE_GAME_WIDGET)

static void
run_decoding (gpointer data, GCancellable *cancellable)
{
  Decoding *decoding = data;

  decoding->image = orderly_image_decode (decoding->source, MOST_PIXELS_ACROSS, &decoding->error);
}

static void
show_error (OrderlyTablePicture *self, const GError *error)
{
  orderly_widget_set_tooltip (GTK_WIDGET (self), error != NULL ? error->message : NULL);
  gtk_menu_button_set_label (GTK_MENU_BUTTON (gtk_widget_get_first_child (GTK_WIDGET (self))),
                             error != NULL ? _ ("Unusable Picture") : _ ("Table"));
}

static void
finish_decoding (GtkWidget *widget, gpointer data)
{
  OrderlyTablePicture *self = ORDERLY_TABLE_PICTURE (widget);
  Decoding *decoding = data;

  /* Another program may have changed the picture meanwhile. */
  if (decoding->source != self->source || self->image != NULL)
    return;

  self->image = g_steal_pointer (&decoding->image);
  show_error (self, decoding->error);
  orderly_page_update (ORDERLY_PAGE (gtk_widget_get_ancestor (widget, ORDERLY_TYPE_PAGE)));
}

static void
free_decoding (gpointer data)
{
  Decoding *decoding = data;

  g_bytes_unref (decoding->source);
  g_clear_pointer (&decoding->image, cairo_surface_destroy);
  g_clear_error (&decoding->error);
  g_free (decoding);
}

static gboolean
are_same (GBytes *a, GBytes *b)
{
  return a == b || (a != NULL && b != NULL && g_bytes_equal (a, b));
}

void
orderly_table_picture_update (OrderlyTablePicture *self)
{
  static const OrderlyTaskFuncs task = { run_decoding, finish_decoding, NULL, free_decoding };
  GBytes *bytes = orderly_picture_get (orderly_controller_get_game (self->controller));
  Decoding *decoding = NULL;

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "picture.remove", bytes != NULL);
  if (are_same (bytes, self->source))
    return;

  g_clear_pointer (&self->source, g_bytes_unref);
  g_clear_pointer (&self->image, cairo_surface_destroy);
  show_error (self, NULL);
  if (bytes == NULL)
    return;

  self->source = g_bytes_ref (bytes);
  decoding = g_new0 (Decoding, 1);
  decoding->source = g_bytes_ref (bytes);
  orderly_task_start (GTK_WIDGET (self), _ ("Opening the Picture…"), &task, decoding);
}

cairo_surface_t *
orderly_table_picture_get_image (OrderlyTablePicture *self)
{
  return self->image;
}

static void
on_file_chosen (GtkWidget *widget, const char *path)
{
  g_autofree char *word = orderly_text_quote (path);

  orderly_controller_run_one (orderly_controller_of (widget), "picture %s", word);
}

static void
choose (GtkWidget *widget, const char *action, GVariant *unused)
{
  OrderlyFileQuestion question = { _ ("A Picture of the Whole Table, from Above"),
                                   .kind = _ ("PNG and JPEG pictures"),
                                   .patterns = (const char *[]){ ".png", ".jpg", ".jpeg", NULL } };

  orderly_choose_file (widget, &question, on_file_chosen);
}

static void
remove_picture (GtkWidget *widget, const char *action, GVariant *unused)
{
  orderly_controller_run_one (orderly_controller_of (widget), "picture none");
}

static void
orderly_table_picture_finalize (GObject *object)
{
  OrderlyTablePicture *self = ORDERLY_TABLE_PICTURE (object);

  g_clear_pointer (&self->source, g_bytes_unref);
  g_clear_pointer (&self->image, cairo_surface_destroy);
  G_OBJECT_CLASS (orderly_table_picture_parent_class)->finalize (object);
}

static void
orderly_table_picture_construct (OrderlyGameWidget *widget, OrderlyController *controller)
{
  OrderlyTablePicture *self = ORDERLY_TABLE_PICTURE (widget);
  g_autoptr (GMenu) menu = g_menu_new ();

  g_menu_append (menu, _ ("_Size and Scale…"), "game.settings");
  g_menu_append (menu, _ ("_Choose a Picture…"), "picture.choose");
  g_menu_append (menu, _ ("_Remove the Picture"), "picture.remove");
  gtk_box_append (GTK_BOX (self), g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Table"),
                                                "menu-model", menu, NULL));
  orderly_widget_set_label (gtk_widget_get_first_child (GTK_WIDGET (self)), _ ("Table"));
}

static void
orderly_table_picture_class_init (OrderlyTablePictureClass *klass)
{
  ORDERLY_GAME_WIDGET_CLASS (klass)->construct = orderly_table_picture_construct;
  G_OBJECT_CLASS (klass)->finalize = orderly_table_picture_finalize;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "picture.choose", NULL, choose);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "picture.remove", NULL,
                                   remove_picture);
}
