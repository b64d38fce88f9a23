#include "orderly-page-preview.h"

#include "orderly-focus.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

/* In pixels. */
#define PAGE_WIDTH 600
#define LEAST_PAGE_WIDTH 120
#define PAGE_MARGIN 8

struct _OrderlyPagePreview
{
  AdwBin parent_instance;

  const OrderlyDocument *document;
  GtkStringList *pages; /* their accessible names; the list view owns it */
};

G_DEFINE_FINAL_TYPE (OrderlyPagePreview, orderly_page_preview, ADW_TYPE_BIN)

/* NULL if there is none. */
static const OrderlyDocument *
get_document (GtkWidget *page)
{
  GtkWidget *preview = gtk_widget_get_ancestor (page, ORDERLY_TYPE_PAGE_PREVIEW);

  return preview != NULL ? ORDERLY_PAGE_PREVIEW (preview)->document : NULL;
}

/* Paper is white under a dark theme too. */
static void
draw_page (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  GtkListItem *item = data;
  const OrderlyDocument *document = get_document (GTK_WIDGET (area));
  guint index = gtk_list_item_get_position (item);
  double scale = 0;

  if (document == NULL || index >= (guint)orderly_document_count_pages (document))
    return;

  cairo_rectangle (cr, 0, 0, width, height);
  orderly_palette_use (ORDERLY_PALETTE_PRINT, ORDERLY_INK_PAPER, cr);
  cairo_fill_preserve (cr);
  orderly_palette_use (ORDERLY_PALETTE_PRINT, ORDERLY_INK_FAINT, cr);
  cairo_stroke (cr);

  scale = width / orderly_document_get_size (document).width;
  cairo_scale (cr, scale, scale);
  orderly_document_draw_page (document, (int)index, cr);
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *page)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* A page keeps its shape as it shrinks to fit. */
static void
measure_page (GtkWidget *page, GtkOrientation orientation, int width, int *minimum, int *natural,
              int *minimum_baseline, int *natural_baseline)
{
  const OrderlyDocument *document = get_document (page);
  OrderlyPageSize size = document != NULL ? orderly_document_get_size (document)
                                          : orderly_paper_get_size (ORDERLY_PAPER_A4);

  *minimum = LEAST_PAGE_WIDTH;
  *natural = PAGE_WIDTH;
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = *natural =
        (int)((width < 0 ? LEAST_PAGE_WIDTH : MIN (width, PAGE_WIDTH)) * size.height / size.width);
}

static void
allocate_page (GtkWidget *page, int width, int height, int baseline)
{
}

static void
set_up_page (OrderlyPagePreview *self, GtkListItem *item)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                                  "halign", GTK_ALIGN_CENTER, "margin-top", PAGE_MARGIN,
                                  "margin-bottom", PAGE_MARGIN, NULL);

  gtk_widget_set_layout_manager (
      area, gtk_custom_layout_new (get_request_mode, measure_page, allocate_page));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_page, item, NULL);
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, area);
}

static void
bind_page (OrderlyPagePreview *self, GtkListItem *item)
{
  GtkWidget *area = gtk_list_item_get_child (item);

  orderly_widget_set_label (area, gtk_string_object_get_string (gtk_list_item_get_item (item)));
  gtk_widget_queue_resize (area);
}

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
  orderly_focus_make_one_stop (list);
  orderly_widget_set_label (list, _ ("Preview"));
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                   GTK_POLICY_NEVER, "child", list, NULL));
}
