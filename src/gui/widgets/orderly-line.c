#include "orderly-line.h"

#include "orderly-widgets.h"

gboolean
orderly_line_is_cut_short (GtkInscription *line)
{
  g_autoptr (PangoLayout) layout =
      gtk_widget_create_pango_layout (GTK_WIDGET (line), gtk_inscription_get_text (line));
  int width = 0;

  pango_layout_get_pixel_size (layout, &width, NULL);
  return width > gtk_widget_get_width (GTK_WIDGET (line));
}

static gboolean
on_query_tooltip (GtkInscription *line, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, gtk_inscription_get_text (line));
  return orderly_line_is_cut_short (line)
         && gtk_window_is_active (orderly_widget_get_window (GTK_WIDGET (line)));
}

void
orderly_line_show_whole_on_hover (GtkInscription *line)
{
  gtk_inscription_set_text_overflow (line, GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END);
  gtk_widget_set_hexpand (GTK_WIDGET (line), TRUE);
  gtk_widget_set_has_tooltip (GTK_WIDGET (line), TRUE);
  g_signal_connect (line, "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
}

GtkInscription *
orderly_line_new (void)
{
  GtkInscription *line = GTK_INSCRIPTION (gtk_inscription_new (NULL));

  orderly_line_show_whole_on_hover (line);
  return line;
}
