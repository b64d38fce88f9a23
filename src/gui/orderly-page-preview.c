#include "orderly-page-preview.h"

#include "orderly-widgets.h"

#include <glib/gi18n.h>

/* In pixels. */
#define PAGE_WIDTH 600
#define PAGE_MARGIN 8

struct _OrderlyPagePreview
{
  AdwBin parent_instance;

  const OrderlyDocument *document;
  GtkStringList *pages; /* their accessible names; the list view owns it */
};

G_DEFINE_FINAL_TYPE (OrderlyPagePreview, orderly_page_preview, ADW_TYPE_BIN)

/* Paper is white under a dark theme too. */
static void
draw_page (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  GtkListItem *item = data;
  const OrderlyPagePreview *self =
      ORDERLY_PAGE_PREVIEW (gtk_widget_get_ancestor (GTK_WIDGET (area), ORDERLY_TYPE_PAGE_PREVIEW));
  guint index = gtk_list_item_get_position (item);
  double scale = 0;

  if (self->document == NULL || index >= (guint)orderly_document_count_pages (self->document))
    return;

  cairo_rectangle (cr, 0, 0, width, height);
  orderly_palette_use (ORDERLY_PALETTE_PRINT, ORDERLY_INK_PAPER, cr);
  cairo_fill_preserve (cr);
  orderly_palette_use (ORDERLY_PALETTE_PRINT, ORDERLY_INK_FAINT, cr);
  cairo_stroke (cr);

  scale = width / orderly_document_get_size (self->document).width;
  cairo_scale (cr, scale, scale);
  orderly_document_draw_page (self->document, (int)index, cr);
}

static void
set_up_page (OrderlyPagePreview *self, GtkListItem *item)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                                  "halign", GTK_ALIGN_CENTER, "margin-top", PAGE_MARGIN,
                                  "margin-bottom", PAGE_MARGIN, "content-width", PAGE_WIDTH, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_page, item, NULL);
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, area);
}

static void
bind_page (OrderlyPagePreview *self, GtkListItem *item)
{
  GtkWidget *area = gtk_list_item_get_child (item);
  OrderlyPageSize size = orderly_document_get_size (self->document);

  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (area),
                                       (int)(PAGE_WIDTH * size.height / size.width));
  orderly_widget_set_label (area, gtk_string_object_get_string (gtk_list_item_get_item (item)));
  gtk_widget_queue_draw (area);
}

/* @document, which may be NULL, must last until another is shown. */
void
orderly_page_preview_show (OrderlyPagePreview *self, const OrderlyDocument *document)
{
  int n_pages = document != NULL ? orderly_document_count_pages (document) : 0;
  g_auto (GStrv) names = g_new0 (char *, n_pages + 1);

  gtk_string_list_splice (self->pages, 0, g_list_model_get_n_items (G_LIST_MODEL (self->pages)),
                          NULL);
  self->document = document;
  for (int i = 0; i < n_pages; i++)
    names[i] = g_strdup_printf (_ ("Page %d of %d"), i + 1, n_pages);
  gtk_string_list_splice (self->pages, 0, 0, (const char *const *)names);
}

static void
orderly_page_preview_class_init (OrderlyPagePreviewClass *klass)
{
}

static void
orderly_page_preview_init (OrderlyPagePreview *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkWidget *list = NULL;

  self->pages = gtk_string_list_new (NULL);
  g_signal_connect_swapped (factory, "setup", G_CALLBACK (set_up_page), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (bind_page), self);
  list = gtk_list_view_new (GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (self->pages))),
                            factory);
  gtk_widget_add_css_class (list, "background");
  orderly_widget_set_label (list, _ ("Preview"));
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, NULL));
}
