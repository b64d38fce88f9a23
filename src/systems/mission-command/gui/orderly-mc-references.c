#include "orderly-mc-references.h"

#include "orderly-enlarger.h"
#include "orderly-game-widget.h"
#include "orderly-reference.h"
#include "orderly-widgets.h"

/* A row of one cell is a note, and goes right across. */
static GtkWidget *
new_grid (const OrderlyReference *reference)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 18, "row-spacing", 6, NULL);
  guint n_columns = 0;
  g_autoptr (GPtrArray) rows = orderly_reference_split (reference, &n_columns);

  for (int row = 0; row < (int)rows->len; row++)
    {
      GStrv cells = rows->pdata[row];

      for (int column = 0; cells[column] != NULL; column++)
        {
          GtkWidget *label = orderly_wrapping_label_new ();

          gtk_label_set_label (GTK_LABEL (label), cells[column]);
          orderly_widget_set_class (label, "heading", row == 0);
          gtk_grid_attach (grid, label, column, row, cells[1] == NULL ? (int)n_columns : 1, 1);
        }
    }
  return GTK_WIDGET (grid);
}

void
orderly_mc_show_references (GtkWidget *opener, const char *action, GVariant *unused)
{
  const OrderlyGame *game = orderly_controller_get_game (orderly_controller_of (opener));
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (ORDERLY_RESOURCES "/mc-references.ui");
  g_autoptr (GPtrArray) references = orderly_reference_list (game);
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));
  GtkBox *tables = GTK_BOX (gtk_builder_get_object (builder, "tables"));

  ORDERLY_FOR_EACH_IN (OrderlyReference, reference, references)
    {
      GtkWidget *title = orderly_wrapping_label_new ();

      gtk_label_set_label (GTK_LABEL (title), reference->thing.name);
      gtk_widget_add_css_class (title, "title-3");
      gtk_box_append (tables, title);
      gtk_box_append (tables, new_grid (reference));
    }
  orderly_dialog_set_size (window, 560, 420);
  gtk_window_set_transient_for (window, orderly_widget_get_window (opener));
  gtk_window_present (window);
}
