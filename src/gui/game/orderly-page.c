#include "orderly-page.h"

#include "orderly-focus.h"

typedef struct
{
  gboolean is_updating; /* so that a view can set its own controls without hearing from them */
} OrderlyPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (OrderlyPage, orderly_page, ORDERLY_TYPE_GAME_WIDGET)

static void
relist (GtkWidget *page)
{
  ORDERLY_PAGE_GET_CLASS (page)->update (ORDERLY_PAGE (page));
}

void
orderly_page_update (OrderlyPage *self)
{
  OrderlyPagePrivate *own = orderly_page_get_instance_private (self);

  if (own->is_updating || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  own->is_updating = TRUE;
  orderly_focus_follow_purpose (GTK_WIDGET (self), relist);
  own->is_updating = FALSE;
}

static void
orderly_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (orderly_page_parent_class)->map (widget);
  orderly_page_update (ORDERLY_PAGE (widget));
}

static void
orderly_page_constructed (GObject *object)
{
  OrderlyController *controller = orderly_controller_of (GTK_WIDGET (object));

  G_OBJECT_CLASS (orderly_page_parent_class)->constructed (object);
  g_signal_connect_object (controller, "changed", G_CALLBACK (orderly_page_update), object,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "selected", G_CALLBACK (orderly_page_update), object,
                           G_CONNECT_SWAPPED);
}

static void
orderly_page_class_init (OrderlyPageClass *klass)
{
  G_OBJECT_CLASS (klass)->constructed = orderly_page_constructed;
  GTK_WIDGET_CLASS (klass)->map = orderly_page_map;
}

static void
orderly_page_init (OrderlyPage *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
}

void
orderly_page_fill_sides (OrderlyPage *self, GtkDropDown *sides, const char *first)
{
  OrderlyController *controller = orderly_controller_of (GTK_WIDGET (self));
  GtkStringList *names = GTK_STRING_LIST (gtk_drop_down_get_model (sides));
  guint selected = gtk_drop_down_get_selected (sides);
  guint position = first != NULL;

  if (first != NULL && gtk_string_list_get_string (names, 0) == NULL)
    gtk_string_list_append (names, first);

  ORDERLY_FOR_EACH (OrderlyThing, side, orderly_controller_get_game (controller),
                    &orderly_side_table)
    {
      const char *old = gtk_string_list_get_string (names, position);

      if (g_strcmp0 (old, side->name) != 0)
        gtk_string_list_splice (names, position, old != NULL, (const char *[]){ side->name, NULL });
      position++;
    }
  while (gtk_string_list_get_string (names, position) != NULL)
    gtk_string_list_remove (names, position);
  gtk_drop_down_set_selected (sides, selected < position ? selected : 0);
}
