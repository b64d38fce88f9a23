#include "orderly-widgets.h"

#include <glib/gi18n.h>

void
orderly_widget_class_install_actions (GtkWidgetClass *widget_class, const OrderlyAction *actions)
{
  for (; actions->name != NULL; actions++)
    gtk_widget_class_install_action (widget_class, actions->name, actions->parameter_type,
                                     actions->activate);
}

/* GTK would announce a change even if there were none. */
void
orderly_widget_set_class (GtkWidget *widget, const char *name, gboolean is_set)
{
  if (is_set && !gtk_widget_has_css_class (widget, name))
    gtk_widget_add_css_class (widget, name);
  else if (!is_set && gtk_widget_has_css_class (widget, name))
    gtk_widget_remove_css_class (widget, name);
}

void
orderly_widget_set_tone (GtkWidget *widget, OrderlyTone tone)
{
  static const char *const classes[] = {
    [ORDERLY_TONE_GOOD] = "success",
    [ORDERLY_TONE_NEWS] = "accent",
    [ORDERLY_TONE_WARNING] = "warning",
    [ORDERLY_TONE_DANGER] = "error",
  };

  for (OrderlyTone each = ORDERLY_TONE_GOOD; each < G_N_ELEMENTS (classes); each++)
    orderly_widget_set_class (widget, classes[each], each == tone);
}

void
orderly_widget_set_label (GtkWidget *widget, const char *label)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

/* GTK asks the display where the pointer is each time that a tooltip is set, changed or not. */
void
orderly_widget_set_tooltip (GtkWidget *widget, const char *text)
{
  if (g_strcmp0 (gtk_widget_get_tooltip_text (widget), text) != 0)
    gtk_widget_set_tooltip_text (widget, text);
}

static gboolean
on_query_tooltip (GtkLabel *label, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, gtk_label_get_text (label));
  return pango_layout_is_ellipsized (gtk_label_get_layout (label))
         && gtk_window_is_active (orderly_widget_get_window (GTK_WIDGET (label)));
}

void
orderly_label_show_whole_on_hover (GtkLabel *label)
{
  gtk_widget_set_has_tooltip (GTK_WIDGET (label), TRUE);
  g_signal_connect (label, "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
}

GtkWidget *
orderly_wrapping_label_new (void)
{
  return g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign",
                       0.0, "hexpand", TRUE, NULL);
}

void
orderly_list_box_truncate (GtkListBox *list, int n_rows)
{
  while (gtk_list_box_get_row_at_index (list, n_rows) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (gtk_list_box_get_row_at_index (list, n_rows)));
}

static gboolean
holds_at (GListStore *store, guint position, const GObject *wanted, GEqualFunc is_same)
{
  g_autoptr (GObject) item = g_list_model_get_item (G_LIST_MODEL (store), position);

  return is_same (item, wanted);
}

void
orderly_list_store_fill (GListStore *store, const GPtrArray *items, GEqualFunc is_same)
{
  guint old_end = g_list_model_get_n_items (G_LIST_MODEL (store));
  guint new_end = items->len;
  guint start = 0;

  while (start < MIN (old_end, new_end) && holds_at (store, start, items->pdata[start], is_same))
    start++;
  while (start < MIN (old_end, new_end)
         && holds_at (store, old_end - 1, items->pdata[new_end - 1], is_same))
    {
      old_end--;
      new_end--;
    }
  if (start < MAX (old_end, new_end))
    g_list_store_splice (store, start, old_end - start,
                         new_end > start ? &items->pdata[start] : NULL, new_end - start);
}

void
orderly_widget_offer_choices (GtkWidget *widget, const OrderlyChoice *choices)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  for (int i = 0; choices[i].id != NULL; i++)
    gtk_string_list_append (labels, orderly_choice_get_label (choices, i));
  g_object_set (widget, "model", labels, NULL);
}

GtkWindow *
orderly_widget_get_window (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  return GTK_IS_WINDOW (root) ? GTK_WINDOW (root) : NULL;
}

static void
forget_parent (GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, NULL);
}

/* For one that a reference may keep after its parent has gone. When GTK 4.8 destroys it with its
 * parent, it leaves it pointing there. */
void
orderly_dialog_let_outlive_parent (GtkWindow *dialog)
{
  if (gtk_window_get_transient_for (dialog) != NULL)
    g_signal_connect_object (gtk_window_get_transient_for (dialog), "destroy",
                             G_CALLBACK (forget_parent), dialog, G_CONNECT_SWAPPED);
}

char *
orderly_path_abbreviate (const char *path)
{
  g_autofree char *home = g_strconcat (g_get_home_dir (), "/", NULL);
  g_autofree char *short_path = g_str_has_prefix (path, home)
                                    ? g_strconcat ("~/", path + strlen (home), NULL)
                                    : g_strdup (path);

  return g_filename_display_name (short_path);
}

void
orderly_widget_remove_from (GtkWidget *child)
{
  while (child != NULL)
    {
      GtkWidget *next = gtk_widget_get_next_sibling (child);

      gtk_widget_unparent (child);
      child = next;
    }
}

void
orderly_label_show (GtkLabel *label, const char *text)
{
  gtk_label_set_label (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

static void
fill_offered_menu (GtkMenuButton *button, gpointer menu)
{
  gtk_menu_button_set_menu_model (button, menu);
}

void
orderly_menu_button_offer (GtkMenuButton *button, GMenuModel *menu)
{
  gtk_menu_button_set_create_popup_func (button, fill_offered_menu, g_object_ref (menu),
                                         g_object_unref);
  gtk_widget_set_sensitive (GTK_WIDGET (button), g_menu_model_get_n_items (menu) > 0);
}

double
orderly_get_text_scale (void)
{
  int dpi = 0;

  g_object_get (gtk_settings_get_default (), "gtk-xft-dpi", &dpi, NULL);
  return MAX (1, (double)dpi / ORDERLY_USUAL_DPI);
}

OrderlyPalette
orderly_get_palette (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  if (adw_style_manager_get_high_contrast (style))
    return adw_style_manager_get_dark (style) ? ORDERLY_PALETTE_STARK_DARK
                                              : ORDERLY_PALETTE_STARK_LIGHT;
  return adw_style_manager_get_dark (style) ? ORDERLY_PALETTE_DARK : ORDERLY_PALETTE_LIGHT;
}

GtkWidget *
orderly_scroller_new (GtkWidget *view)
{
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "focusable", FALSE,
                       "overlay-scrolling", FALSE, NULL);
}

char *
orderly_things_make_title (const GPtrArray *things)
{
  const OrderlyThing *first = things->pdata[0];
  guint n_more = things->len - 1;

  if (n_more == 0)
    return g_strdup (orderly_thing_get_label (first));
  return g_strdup_printf (ngettext ("%s and %u More", "%s and %u More", n_more),
                          orderly_thing_get_label (first), n_more);
}

void
orderly_widget_finish_typing (GtkWidget *widget)
{
  GtkWidget *focus = gtk_window_get_focus (orderly_widget_get_window (widget));
  GtkWidget *field = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_SPIN_BUTTON) : NULL;

  if (field != NULL)
    gtk_spin_button_update (GTK_SPIN_BUTTON (field));
}
