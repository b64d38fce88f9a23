#include "orderly-import-columns.h"

#include "orderly-widgets.h"

#include <glib/gi18n.h>

/* Nobody corrects more by hand. The rest keep their guesses, which the notes tell. */
#define MOST_TABLES 8
#define MOST_COLUMNS 60

static void
on_selected (AdwComboRow *row, GParamSpec *spec, gpointer table)
{
  gtk_widget_activate_action (
      GTK_WIDGET (row), "import.set-role", "(uuu)", GPOINTER_TO_UINT (table),
      (guint)gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row)), adw_combo_row_get_selected (row));
}

static AdwComboRow *
add_row (GtkListBox *list, guint table)
{
  AdwComboRow *row = g_object_new (ADW_TYPE_COMBO_ROW, "use-markup", FALSE, "title-lines", 1,
                                   "subtitle-lines", 1, NULL);

  orderly_widget_offer_choices (GTK_WIDGET (row), orderly_roles);
  g_signal_connect (row, "notify::selected", G_CALLBACK (on_selected), GUINT_TO_POINTER (table));
  gtk_list_box_append (list, GTK_WIDGET (row));
  return row;
}

static GtkListBox *
get_list (GtkBox *box, const OrderlyImport *import, guint table)
{
  g_autofree char *name = g_path_get_basename (orderly_import_get_table_name (import, table));
  g_autofree char *title = g_strdup_printf (_ ("Columns of %s"), name);
  GtkWidget *list = gtk_widget_get_first_child (GTK_WIDGET (box));

  /* Each table has a heading and then a list. */
  for (guint i = 0; list != NULL && i < 2 * table + 1; i++)
    list = gtk_widget_get_next_sibling (list);
  if (list != NULL)
    return GTK_LIST_BOX (list);

  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "margin-top", 8,
                                     "ellipsize", PANGO_ELLIPSIZE_END, "css-classes",
                                     (const char *[]){ "heading", NULL }, NULL));
  list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_add_css_class (list, "boxed-list");
  orderly_widget_set_label (list, title);
  gtk_box_append (box, list);
  return GTK_LIST_BOX (list);
}

void
orderly_import_columns_show (GtkBox *box, const OrderlyImport *import, const OrderlyRules *rules)
{
  for (guint table = 0; table < MIN (orderly_import_count_tables (import), MOST_TABLES); table++)
    {
      GtkListBox *list = get_list (box, import, table);

      for (guint column = 0;
           column < MIN (orderly_import_count_columns (import, table), MOST_COLUMNS); column++)
        {
          AdwComboRow *row = ADW_COMBO_ROW (gtk_list_box_get_row_at_index (list, (int)column));
          const char *example = orderly_import_get_example (import, table, column);
          g_autofree char *subtitle =
              *example != '\0' ? g_strdup_printf (_ ("Such as “%s”"), example) : g_strdup ("");

          if (row == NULL)
            row = add_row (list, table);
          adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row),
                                         orderly_import_get_header (import, table, column));
          adw_action_row_set_subtitle (ADW_ACTION_ROW (row), subtitle);
          adw_combo_row_set_selected (row, orderly_import_get_role (import, table, column, rules));
        }
    }
}
