#include "sight.h"

#include "driver.h"

static void
add_shown (GtkWidget *widget, GPtrArray *widgets)
{
  if (!gtk_widget_get_mapped (widget))
    return;

  g_ptr_array_add (widgets, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    add_shown (child, widgets);
}

GPtrArray *
list_shown_widgets (GtkWidget *top)
{
  GPtrArray *widgets = g_ptr_array_new ();

  add_shown (top, widgets);
  return widgets;
}

GtkWidget *
find_widget (GType type)
{
  g_autoptr (GPtrArray) widgets = list_shown_widgets (GTK_WIDGET (get_front_window ()));

  for (guint i = 0; i < widgets->len; i++)
    if (G_TYPE_CHECK_INSTANCE_TYPE (widgets->pdata[i], type))
      return widgets->pdata[i];
  g_error ("The window shows no %s", g_type_name (type));
}

/* Whether any of it is within its window and every scrolled window round it. */
gboolean
is_in_view (GtkWidget *widget)
{
  graphene_rect_t place = { 0 };

  for (GtkWidget *frame = widget; frame != NULL; frame = gtk_widget_get_parent (frame))
    if ((GTK_IS_SCROLLED_WINDOW (frame) || GTK_IS_WINDOW (frame))
        && gtk_widget_compute_bounds (widget, frame, &place)
        && !graphene_rect_intersection (&place,
                                        &GRAPHENE_RECT_INIT (0, 0,
                                                             (float)gtk_widget_get_width (frame),
                                                             (float)gtk_widget_get_height (frame)),
                                        NULL))
      return FALSE;
  return TRUE;
}

/* Empty for a widget that is neither a label nor a line. */
const char *
get_shown_text (GtkWidget *widget)
{
  const char *text = GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget)) : NULL;

  if (GTK_IS_INSCRIPTION (widget))
    text = gtk_inscription_get_text (GTK_INSCRIPTION (widget));
  return text != NULL ? text : "";
}

/* A label in an open menu wins over one behind it. */
GtkWidget *
find_label (const char *text, gboolean is_whole)
{
  g_autoptr (GPtrArray) widgets = list_shown_widgets (GTK_WIDGET (get_front_window ()));
  GtkWidget *found = NULL;

  for (guint i = 0; i < widgets->len; i++)
    {
      GtkWidget *widget = widgets->pdata[i];
      const char *shown = get_shown_text (widget);

      if ((is_whole ? g_str_equal (shown, text) : strstr (shown, text) != NULL)
          && (found == NULL || GTK_IS_POPOVER (gtk_widget_get_native (widget))))
        found = widget;
    }
  return found;
}

gboolean
shows (const char *part)
{
  return find_label (part, FALSE) != NULL;
}

gboolean
shows_in_view (const char *part)
{
  return shows (part) && is_in_view (find_label (part, FALSE));
}

void
assert_shows (const char *part)
{
  gint64 start = g_get_monotonic_time ();

  while (!shows (part))
    {
      if (g_get_monotonic_time () - start > PATIENCE)
        g_error ("The window does not show “%s”", part);
      await_change ();
    }
}

/* Whether the focus is on something that has a label that begins with @start. */
gboolean
has_focus (const char *start)
{
  GtkWidget *focus = gtk_window_get_focus (get_front_window ());
  g_autoptr (GPtrArray) parts = focus != NULL ? list_shown_widgets (focus) : g_ptr_array_new ();

  for (guint i = 0; i < parts->len; i++)
    if (g_str_has_prefix (get_shown_text (parts->pdata[i]), start))
      return TRUE;
  return FALSE;
}
