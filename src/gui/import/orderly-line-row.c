#include "orderly-line-row.h"

#include "orderly-counts.h"
#include "orderly-text.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

#define DEEPEST_INDENT 8

/* The columns of the grid. A finding goes in a second row. */
enum
{
  NUMBER,
  SOURCE,
  READING,
};

static void
add_label (GtkGrid *grid, int column, int n_characters, const char *style)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_INSCRIPTION, "nat-chars", n_characters, "hexpand", column != NUMBER,
                    "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, "wrap-mode",
                    PANGO_WRAP_CHAR, "xalign", column == NUMBER ? 1.0 : 0.0, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_grid_attach (grid, label, column, 0, 1, 1);
}

GtkWidget *
orderly_line_row_new (void)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 9, NULL);
  GtkWidget *finding = orderly_wrapping_label_new ();

  add_label (grid, NUMBER, 3, "dim-label");
  add_label (grid, SOURCE, 20, "source");
  add_label (grid, READING, 20, "reading");
  gtk_widget_add_css_class (finding, "caption");
  gtk_grid_attach (grid, finding, SOURCE, 1, 2, 1);
  gtk_grid_attach (grid,
                   g_object_new (GTK_TYPE_IMAGE, "icon-name", "dialog-warning-symbolic", "halign",
                                 GTK_ALIGN_END, "valign", GTK_ALIGN_START, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
                   NUMBER, 1, 1, 1);
  return GTK_WIDGET (grid);
}

static char *
describe (const OrderlyImportLine *line, const OrderlyChoice *types)
{
  const OrderlyCorrection *reading = &line->reading;
  int type =
      reading->type != NULL && types != NULL ? orderly_choice_find (types, reading->type) : -1;
  g_autofree char *things = orderly_counts_format (
      reading->kind == ORDERLY_LINE_UNIT ? ORDERLY_WANT_UNIT : ORDERLY_WANT_ELEMENT,
      (guint)reading->count);
  g_autofree char *elements =
      orderly_counts_format (ORDERLY_WANT_ELEMENT, (guint)reading->n_elements);
  GString *text = NULL;

  if (reading->kind == ORDERLY_LINE_LEFT_OUT)
    return g_strdup (line->finding != NULL && !line->is_doubt ? line->finding
                     : line->n_others > 0                     ? _ ("Part of a unit")
                                                              : _ ("Left out"));
  if (reading->kind == ORDERLY_LINE_SIDE)
    return g_strdup_printf (_ ("Side: %s"), line->name != NULL ? line->name : "");

  text = g_string_new (things);
  if (reading->n_elements > 0)
    g_string_append_printf (text, reading->count > 1 ? _ (", each of %s") : _ (" of %s"), elements);
  if (type >= 0)
    orderly_text_append (text, ", ", orderly_choice_get_label (types, type));
  if (line->n_others > 0)
    g_string_append_printf (
        text, ngettext (", and %d more entry", ", and %d more entries", (gulong)line->n_others),
        line->n_others);
  return g_string_free (text, FALSE);
}

/* A space of the window's font is too narrow to show an indent. */
static char *
widen_indent (const char *text)
{
  GString *wide = g_string_new (NULL);

  for (; *text == ' ' || *text == '\t'; text++)
    g_string_append (wide, *text == ' ' ? "\u2002" : "\u2003\u2003");
  return g_strdelimit (g_string_free (g_string_append (wide, text), FALSE), "\n", ' ');
}

void
orderly_line_row_show (GtkWidget *row, const OrderlyImportLine *line, const OrderlyChoice *types)
{
  GtkGrid *grid = GTK_GRID (row);
  GtkWidget *reading = gtk_grid_get_child_at (grid, READING, 0);
  GtkWidget *finding = gtk_grid_get_child_at (grid, SOURCE, 1);
  gboolean is_left_out = line->reading.kind == ORDERLY_LINE_LEFT_OUT;
  g_autofree char *number = g_strdup_printf ("%d", line->reading.place.number);
  g_autofree char *source = widen_indent (line->text);
  g_autofree char *words = describe (line, types);
  g_autofree char *indented = g_strdup_printf (
      "%*s%s", is_left_out ? 0 : 4 * MIN (line->reading.level, DEEPEST_INDENT), "", words);

  gtk_inscription_set_text (GTK_INSCRIPTION (gtk_grid_get_child_at (grid, NUMBER, 0)), number);
  gtk_inscription_set_text (GTK_INSCRIPTION (gtk_grid_get_child_at (grid, SOURCE, 0)), source);
  gtk_inscription_set_text (GTK_INSCRIPTION (reading), indented);
  orderly_widget_set_tooltip (row, source);
  orderly_widget_set_class (reading, "dim-label", is_left_out);
  orderly_label_show (GTK_LABEL (finding), line->is_doubt ? line->finding : NULL);
  gtk_widget_set_visible (gtk_grid_get_child_at (grid, NUMBER, 1), line->is_doubt);
  orderly_widget_set_class (row, "doubt", line->is_doubt);
}
