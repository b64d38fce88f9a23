#include "orderly-document.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>

#define MARGIN 36.0
#define HEADER_HEIGHT 34.0
#define STAMP_HEIGHT 16.0
#define GROUP_SPACING 12.0

const OrderlyChoice orderly_papers[] = {
  [ORDERLY_PAPER_A4] = { "a4", N_ ("A4") },
  [ORDERLY_PAPER_LETTER] = { "letter", N_ ("US Letter") },
  { NULL },
};

typedef struct
{
  char *reader;
  OrderlyStamp stamp;
  GPtrArray *strips;
  double height; /* of those together */
} Page;

/* It keeps no pointer into the game, which may move on while the printer works. */
struct OrderlyDocument
{
  OrderlyPageSize size;
  PangoContext *context;
  char *title;
  char *kind;
  char *clock;
  GPtrArray *pages;
  OrderlyStamp stamp; /* for the pages to come */
};

OrderlyPageSize
orderly_paper_get_size (OrderlyPaper paper)
{
  return paper == ORDERLY_PAPER_LETTER ? (OrderlyPageSize){ 612, 792 }
                                       : (OrderlyPageSize){ 595.276, 841.89 };
}

static void
free_page (Page *page)
{
  g_free (page->reader);
  g_ptr_array_unref (page->strips);
  g_free (page);
}

PangoContext *
orderly_document_new_context (void)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  pango_cairo_context_set_font_options (context, options);
  pango_cairo_context_set_resolution (context, 72);
  pango_context_set_round_glyph_positions (context, FALSE);
  cairo_font_options_destroy (options);
  return context;
}

OrderlyDocument *
orderly_document_new (const OrderlyView *view, const char *kind, OrderlyPageSize size)
{
  OrderlyDocument *document = g_new (OrderlyDocument, 1);

  *document = (OrderlyDocument){
    size,
    orderly_document_new_context (),
    g_strdup (view->title),
    g_strdup (kind),
    g_strdup (view->clock),
    g_ptr_array_new_with_free_func ((GDestroyNotify)free_page),
  };
  return document;
}

void
orderly_document_free (OrderlyDocument *document)
{
  g_ptr_array_unref (document->pages);
  g_object_unref (document->context);
  g_free (document->title);
  g_free (document->kind);
  g_free (document->clock);
  g_free (document);
}

OrderlyStrip *
orderly_document_new_strip (const OrderlyDocument *document)
{
  return orderly_strip_new (document->context, document->size.width - 2 * MARGIN);
}

static Page *
get_last_page (const OrderlyDocument *document)
{
  return document->pages->pdata[document->pages->len - 1];
}

static double
get_header_height (OrderlyStamp stamp)
{
  return HEADER_HEIGHT + (stamp != ORDERLY_STAMP_NONE ? STAMP_HEIGHT : 0);
}

void
orderly_document_set_stamp (OrderlyDocument *document, OrderlyStamp stamp)
{
  document->stamp = stamp;
}

double
orderly_document_get_page_room (const OrderlyDocument *document)
{
  return document->size.height - 2 * MARGIN - get_header_height (document->stamp);
}

double
orderly_document_get_room (const OrderlyDocument *document)
{
  return orderly_document_get_page_room (document) - get_last_page (document)->height;
}

void
orderly_document_begin_section (OrderlyDocument *document, const char *reader)
{
  Page *page = g_new (Page, 1);

  *page = (Page){ g_strdup (reader), document->stamp,
                  g_ptr_array_new_with_free_func ((GDestroyNotify)orderly_strip_free), 0 };
  g_ptr_array_add (document->pages, page);
}

void
orderly_document_break_page (OrderlyDocument *document)
{
  if (get_last_page (document)->strips->len > 0)
    orderly_document_begin_section (document, get_last_page (document)->reader);
}

void
orderly_document_add (OrderlyDocument *document, OrderlyStrip *strip)
{
  if (strip->height > orderly_document_get_room (document) + 0.01)
    orderly_document_break_page (document);

  get_last_page (document)->height += strip->height;
  g_ptr_array_add (get_last_page (document)->strips, strip);
}

void
orderly_document_skip (OrderlyDocument *document, double height)
{
  OrderlyStrip *space = NULL;

  if (get_last_page (document)->strips->len == 0)
    return;

  space = orderly_document_new_strip (document);
  space->height = CLAMP (orderly_document_get_room (document), 0, height);
  orderly_document_add (document, space);
}

void
orderly_document_add_group (OrderlyDocument *document, const GPtrArray *strips,
                            OrderlyContinueGroup continue_group, gconstpointer data)
{
  double height = 0;

  for (guint i = 0; i < strips->len; i++)
    height += ((const OrderlyStrip *)strips->pdata[i])->height;

  orderly_document_skip (document, GROUP_SPACING);
  if (height > orderly_document_get_room (document))
    orderly_document_break_page (document);

  for (guint i = 0; i < strips->len; i++)
    {
      OrderlyStrip *strip = strips->pdata[i];

      if (i > 0 && strip->height > orderly_document_get_room (document))
        {
          orderly_document_break_page (document);
          continue_group (document, strips->len - i, data);
        }
      orderly_document_add (document, strip);
    }
}

char *
orderly_document_digest (const OrderlyDocument *document, int first_page)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);

  for (guint i = (guint)first_page; i < document->pages->len; i++)
    {
      const Page *page = document->pages->pdata[i];

      for (guint j = 0; j < page->strips->len; j++)
        orderly_strip_digest (page->strips->pdata[j], checksum);
    }
  return g_strdup (g_checksum_get_string (checksum));
}

void
orderly_document_truncate (OrderlyDocument *document, int n_pages)
{
  g_ptr_array_set_size (document->pages, n_pages);
}

OrderlyPageSize
orderly_document_get_size (const OrderlyDocument *document)
{
  return document->size;
}

int
orderly_document_count_pages (const OrderlyDocument *document)
{
  return (int)document->pages->len;
}

static void
add_stamp (OrderlyStrip *strip, OrderlyStamp stamp)
{
  static const OrderlyTextStyle style = { 8, .is_bold = TRUE, .align = PANGO_ALIGN_CENTER,
                                          .most_lines = 1 };
  const char *text =
      stamp == ORDERLY_STAMP_UMPIRE
          ? _ ("Umpire’s copy. It holds every secret, so keep it from the players "
               "until the game is over.")
          : _ ("Secret. These pages may name a hidden unit, so keep them off the table.");

  orderly_strip_add_box (strip, 0, 28, strip->width, 14, ORDERLY_BOX_THICK);
  orderly_strip_add_box (strip, 0, 28, 14, 14, ORDERLY_BOX_BLACK);
  orderly_strip_add_box (strip, strip->width - 14, 28, 14, 14, ORDERLY_BOX_BLACK);
  orderly_strip_add_text (strip, 16, 29.5, strip->width - 32, text, &style);
}

static void
draw_header (const OrderlyDocument *document, int index, cairo_t *cr)
{
  static const OrderlyTextStyle strong = { 10, .is_bold = TRUE, .most_lines = 1 };
  static const OrderlyTextStyle plain = { 8, .most_lines = 1 };
  static const OrderlyTextStyle strong_right = { 10, .is_bold = TRUE, .align = PANGO_ALIGN_RIGHT,
                                                 .most_lines = 1 };
  static const OrderlyTextStyle plain_right = { 8, .align = PANGO_ALIGN_RIGHT, .most_lines = 1 };
  const Page *page = document->pages->pdata[index];
  g_autoptr (OrderlyStrip) strip = orderly_document_new_strip (document);
  g_autofree char *subtitle = g_strdup_printf ("%s · %s", document->kind, document->title);
  g_autofree char *number =
      g_strdup_printf (_ ("Page %d of %d"), index + 1, orderly_document_count_pages (document));
  double half = strip->width / 2;
  double clock =
      MIN (orderly_strip_measure (strip, document->clock, &strong).width + 2, 1.3 * half);

  orderly_strip_add_text (strip, 0, 0, strip->width - clock - 8, page->reader, &strong);
  orderly_strip_add_text (strip, strip->width - clock, 0, clock, document->clock, &strong_right);
  if (page->stamp != ORDERLY_STAMP_NONE)
    add_stamp (strip, page->stamp);
  orderly_strip_add_text (strip, 0, 14, 1.5 * half - 4, subtitle, &plain);
  orderly_strip_add_text (strip, 1.5 * half, 14, half / 2, number, &plain_right);
  orderly_strip_draw (strip, cr, ORDERLY_PALETTE_PRINT);
}

void
orderly_document_draw_page (const OrderlyDocument *document, int index, cairo_t *cr)
{
  const Page *page = document->pages->pdata[index];

  cairo_save (cr);
  cairo_translate (cr, MARGIN, MARGIN);
  draw_header (document, index, cr);
  cairo_translate (cr, 0, get_header_height (page->stamp));
  ORDERLY_FOR_EACH_IN (OrderlyStrip, strip, page->strips)
    {
      orderly_strip_draw (strip, cr, ORDERLY_PALETTE_PRINT);
      cairo_translate (cr, 0, strip->height);
    }
  cairo_restore (cr);
}

static cairo_status_t
append_bytes (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

GBytes *
orderly_document_write_pdf (const OrderlyDocument *document)
{
  GByteArray *bytes = g_byte_array_new ();
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (
      append_bytes, bytes, document->size.width, document->size.height);
  cairo_t *cr = cairo_create (surface);

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, document->title);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Orderly");
  for (int i = 0; i < orderly_document_count_pages (document); i++)
    {
      orderly_document_draw_page (document, i, cr);
      cairo_show_page (cr);
    }
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return g_byte_array_free_to_bytes (bytes);
}
