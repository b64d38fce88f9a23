#include "orderly-scrolling.h"

#include "orderly-widgets.h"

/* With text of the usual size. */
#define LEAST_LIST_HEIGHT 110

static gboolean
scroll_now (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds = { 0 };

  if (gtk_widget_get_height (widget) == 0)
    return G_SOURCE_CONTINUE;
  if (gtk_widget_compute_bounds (widget, gtk_viewport_get_child (GTK_VIEWPORT (viewport)), &bounds))
    gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                              bounds.origin.y);
  return G_SOURCE_REMOVE;
}

/* A frame's tick comes before its layout, so it takes two. */
static gboolean
await_layout (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  gtk_widget_add_tick_callback (widget, scroll_now, NULL, NULL);
  return G_SOURCE_REMOVE;
}

void
orderly_scroll_to (GtkWidget *widget)
{
  gtk_widget_add_tick_callback (widget, await_layout, NULL, NULL);
}

static void
on_expanded (GtkExpander *expander)
{
  if (gtk_expander_get_expanded (expander))
    orderly_scroll_to (GTK_WIDGET (expander));
}

/* Or one at the foot of the view would seem to do nothing. */
void
orderly_scroll_on_expanding (GtkExpander *expander)
{
  g_signal_connect (expander, "notify::expanded", G_CALLBACK (on_expanded), NULL);
}

/* Large text would let what is pinned above and below a pane's @list squeeze it out. The whole pane
 * scrolls instead. */
void
orderly_scroll_keep_room (GtkScrolledWindow *list)
{
  gtk_scrolled_window_set_min_content_height (list,
                                              (int)(LEAST_LIST_HEIGHT * orderly_get_text_scale ()));
}
