/* bare-window ROWS: the baseline, a libadwaita window with nothing but a column view. */

#include "probe.h"

#define N_COLUMNS 4

static void
set_up_cell (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, NULL));
}

static void
bind_cell (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

static GtkWidget *
new_view (gint64 n_rows)
{
  GtkStringList *rows = gtk_string_list_new (NULL);
  GtkWidget *view = NULL;

  for (int i = 0; i < n_rows; i++)
    gtk_string_list_take (rows, g_strdup_printf ("Section %d", i + 1));
  view = gtk_column_view_new (GTK_SELECTION_MODEL (gtk_single_selection_new (G_LIST_MODEL (rows))));
  for (int i = 0; i < N_COLUMNS; i++)
    {
      GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
      g_autoptr (GtkColumnViewColumn) column = gtk_column_view_column_new ("Name", factory);

      g_signal_connect (factory, "setup", G_CALLBACK (set_up_cell), NULL);
      g_signal_connect (factory, "bind", G_CALLBACK (bind_cell), NULL);
      gtk_column_view_column_set_expand (column, TRUE);
      gtk_column_view_append_column (GTK_COLUMN_VIEW (view), column);
    }
  return view;
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application = adw_application_new (NULL, G_APPLICATION_NON_UNIQUE);
  GtkWidget *window = NULL;
  GtkWidget *box = NULL;
  GtkWidget *view = NULL;

  if (argc != 2 || !g_application_register (G_APPLICATION (application), NULL, NULL))
    return EXIT_FAILURE;

  window = adw_application_window_new (GTK_APPLICATION (application));
  box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  view = new_view (g_ascii_strtoll (argv[1], NULL, 10));
  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "vexpand", TRUE, NULL));
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (window), box);
  gtk_widget_child_focus (view, GTK_DIR_TAB_FORWARD);
  probe_serve (GTK_WINDOW (window), NULL);
  return EXIT_SUCCESS;
}
