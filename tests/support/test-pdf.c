#include "test-pdf.h"

#include <math.h>

/* Cairo 1.16 leaks as it embeds a CJK font. A suppression of the library would hide our leaks too.
 */
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#define IGNORING_LEAKS(statement) (__lsan_disable (), (statement), __lsan_enable ())
#else
#define IGNORING_LEAKS(statement) (statement)
#endif

/* In points. No printer reaches the very edge, and no letter has a stroke as long as a rule. */
#define LEAST_MARGIN 28
#define SHORTEST_RULE 40

#define PIXELS_A_POINT 3
/* Of 255. The faintest rule is darker than its ground by this much, and a grey ground is not. */
#define CONTRAST 25

PopplerDocument *
pdf_from_document (const OrderlyDocument *document)
{
  g_autoptr (GBytes) bytes = NULL;
  PopplerDocument *pdf = NULL;

  IGNORING_LEAKS (bytes = orderly_document_write_pdf (document));
  pdf = poppler_document_new_from_bytes (bytes, NULL, NULL);
  g_assert_nonnull (pdf);
  return pdf;
}

/* On A4, unless the request has a size. It is recorded as printed. */
PopplerDocument *
pdf_print (OrderlySession *session, OrderlyPrintRequest request)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (OrderlyPrintout) printout = NULL;

  if (request.size.width <= 0)
    request.size = orderly_paper_get_size (ORDERLY_PAPER_A4);
  printout = orderly_printout_new (session, &request, &error);
  g_assert_no_error (error);
  orderly_session_record_digests (session, printout->digests, &error);
  g_assert_no_error (error);
  return pdf_from_document (printout->document);
}

/* As one line. */
char *
pdf_read_page (PopplerDocument *pdf, int index)
{
  g_autoptr (PopplerPage) page = poppler_document_get_page (pdf, index);

  return g_strdelimit (poppler_page_get_text (page), "\n", ' ');
}

/* Every page, and then the metadata. */
char *
pdf_read (PopplerDocument *pdf)
{
  static const char *const keys[] = { "title",   "author",   "subject", "keywords",
                                      "creator", "producer", "metadata" };
  GString *text = g_string_new (NULL);

  for (int i = 0; i < poppler_document_get_n_pages (pdf); i++)
    {
      g_autofree char *page = pdf_read_page (pdf, i);

      g_string_append_printf (text, "%s ", page);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_autofree char *value = NULL;

      g_object_get (pdf, keys[i], &value, NULL);
      g_string_append_printf (text, "%s ", value != NULL ? value : "");
    }
  return g_string_free (text, FALSE);
}

/* A page as the eye sees it. */
typedef struct
{
  guint32 *pixels;
  int width;
  int height;
} Image;

static Image
render (PopplerPage *page, OrderlyPageSize size)
{
  Image image = { NULL, (int)(size.width * PIXELS_A_POINT), (int)(size.height * PIXELS_A_POINT) };
  cairo_surface_t *surface = NULL;
  cairo_t *cr = NULL;

  image.pixels = g_new (guint32, (gsize)image.width * (gsize)image.height);
  surface = cairo_image_surface_create_for_data ((guchar *)image.pixels, CAIRO_FORMAT_RGB24,
                                                 image.width, image.height, 4 * image.width);
  cr = cairo_create (surface);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, PIXELS_A_POINT, PIXELS_A_POINT);
  IGNORING_LEAKS (poppler_page_render_for_printing (page, cr));
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return image;
}

static int
get_grey (const Image *image, int x, int y)
{
  return (int)(image->pixels[CLAMP (y, 0, image->height - 1) * image->width
                             + CLAMP (x, 0, image->width - 1)]
               & 0xff);
}

/* How many pixels from there on, going by @dx and @dy, are darker than @limit. */
static int
measure_run (const Image *image, int x, int y, int dx, int dy, int limit)
{
  int length = 0;

  while (length < SHORTEST_RULE * PIXELS_A_POINT
         && get_grey (image, x + length * dx, y + length * dy) < limit)
    length++;
  return length;
}

/* Whether a line runs through the letter, as the edge of its box would if the word ran over. */
static gboolean
is_crossed (const Image *image, const PopplerRectangle *box)
{
  int left = (int)(box->x1 * PIXELS_A_POINT);
  int right = (int)(box->x2 * PIXELS_A_POINT);
  int top = (int)(box->y1 * PIXELS_A_POINT);
  int height = (int)((box->y2 - box->y1) * PIXELS_A_POINT);
  int middle = (left + right) / 2;
  int ground = 0;

  for (int x = left; x <= right; x++)
    ground = MAX (ground, get_grey (image, x, top + 2));
  /* White letters on black. */
  if (ground < 128 || measure_run (image, left - 2, top + 4, 1, 0, 64) > right - left + 3)
    return FALSE;

  for (int x = left + 1; x < right; x++)
    if (measure_run (image, x, top, 0, 1, ground - CONTRAST) > height)
      return TRUE;
  for (int y = top + height * 3 / 10; y < top + height * 3 / 4; y++)
    if (measure_run (image, middle, y, 1, 0, ground - CONTRAST)
            + measure_run (image, middle, y, -1, 0, ground - CONTRAST)
        >= SHORTEST_RULE * PIXELS_A_POINT)
      return TRUE;
  return FALSE;
}

/* The boxes of neighbouring letters and lines may touch, so this tries the middle of each. */
static gboolean
covers_middle (const PopplerRectangle *box, const PopplerRectangle *other)
{
  double x = (other->x1 + other->x2) / 2;
  double y = (other->y1 + other->y2) / 2;

  return y > box->y1 && y < box->y2 && x > box->x1 && x < box->x2;
}

static const char *
find_fault (const Image *image, const gunichar *letters, const PopplerRectangle *boxes, guint i)
{
  double width = (double)image->width / PIXELS_A_POINT;
  double height = (double)image->height / PIXELS_A_POINT;

  if (fmin (fmin (boxes[i].x1, boxes[i].y1), fmin (width - boxes[i].x2, height - boxes[i].y2))
      < LEAST_MARGIN)
    return "is in the margin";
  for (guint j = 0; j < i; j++)
    if (covers_middle (&boxes[i], &boxes[j]) && !g_unichar_isspace (letters[j]))
      return "overlaps another";
  return g_unichar_isalnum (letters[i]) && is_crossed (image, &boxes[i]) ? "crosses a line" : NULL;
}

/* NULL if every letter is clear of the margins, of the others and of the lines. A name that is
 * struck out counts as a fault. */
char *
pdf_find_layout_fault (PopplerDocument *pdf, int index)
{
  g_autoptr (PopplerPage) page = poppler_document_get_page (pdf, index);
  g_autofree char *text = poppler_page_get_text (page);
  g_autofree gunichar *letters = g_utf8_to_ucs4_fast (text, -1, NULL);
  g_autofree PopplerRectangle *boxes = NULL;
  OrderlyPageSize size = { 0 };
  char *report = NULL;
  guint n_boxes = 0;
  Image image;

  poppler_page_get_size (page, &size.width, &size.height);
  g_assert_true (poppler_page_get_text_layout (page, &boxes, &n_boxes));
  image = render (page, size);
  for (guint i = 0; i < n_boxes && report == NULL; i++)
    {
      const char *fault =
          g_unichar_isspace (letters[i]) ? NULL : find_fault (&image, letters, boxes, i);
      g_autofree char *words =
          fault != NULL ? g_ucs4_to_utf8 (letters + i, MIN (40, n_boxes - i), NULL, NULL, NULL)
                        : NULL;

      if (fault != NULL)
        report = g_strdup_printf ("On page %d, the letter at %.0f,%.0f %s: %s", index + 1,
                                  boxes[i].x1, boxes[i].y1, fault, words);
    }
  g_free (image.pixels);
  return report;
}

void
pdf_assert_layout (PopplerDocument *pdf, int index, OrderlyPaper paper)
{
  g_autoptr (PopplerPage) page = poppler_document_get_page (pdf, index);
  g_autofree char *fault = pdf_find_layout_fault (pdf, index);
  OrderlyPageSize size = { 0 };

  poppler_page_get_size (page, &size.width, &size.height);
  g_assert_cmpfloat_with_epsilon (size.width, paper == ORDERLY_PAPER_A4 ? 595 : 612, 1);
  g_assert_cmpfloat_with_epsilon (size.height, paper == ORDERLY_PAPER_A4 ? 842 : 792, 1);
  g_assert_cmpstr (fault, ==, NULL);
}
