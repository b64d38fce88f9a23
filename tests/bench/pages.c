/* A page of status sheets beside a page of a plain table, both laid out and written as PDF. */

#include "bench.h"

#include "orderly-printout.h"

#include <cairo-pdf.h>
#include <pango/pangocairo.h>

#define N_ROUNDS 9
#define N_ROWS 50
#define N_COLUMNS 6
#define MARGIN 36.0

static Timing
share_out (Timing whole, int n_pages)
{
  return (Timing){ whole.wall / n_pages, whole.processor / n_pages };
}

static Timing
time_status_sheets (OrderlySession *session, int *n_pages)
{
  OrderlyPrintRequest request = { ORDERLY_PRINT_STATUS, orderly_paper_get_size (ORDERLY_PAPER_A4) };
  Timing start = timing_now ();
  g_autoptr (GError) error = NULL;
  OrderlyPrintout *printout = orderly_printout_new (session, &request, &error);

  check (error);
  g_bytes_unref (orderly_document_write_pdf (printout->document));
  *n_pages = orderly_document_count_pages (printout->document);
  orderly_printout_free (printout);
  return share_out (timing_since (start), *n_pages);
}

static void
draw_table (cairo_t *cr, PangoLayout *layout, OrderlyPageSize size, int page)
{
  for (int row = 0; row < N_ROWS; row++)
    for (int column = 0; column < N_COLUMNS; column++)
      {
        g_autofree char *text = g_strdup_printf ("Section %d of %d", column, page * N_ROWS + row);

        pango_layout_set_text (layout, text, -1);
        cairo_move_to (cr, MARGIN + column * (size.width - 2 * MARGIN) / N_COLUMNS,
                       MARGIN + row * (size.height - 2 * MARGIN) / N_ROWS);
        pango_cairo_show_layout (cr, layout);
      }
  cairo_show_page (cr);
}

static cairo_status_t
append (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static Timing
time_plain_table (int n_pages)
{
  OrderlyPageSize size = orderly_paper_get_size (ORDERLY_PAPER_A4);
  Timing start = timing_now ();
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream (append, bytes, size.width, size.height);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans 8px");

  pango_layout_set_font_description (layout, font);
  for (int page = 0; page < n_pages; page++)
    draw_table (cr, layout, size, page);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return share_out (timing_since (start), n_pages);
}

void
measure_pages (void)
{
  g_autoptr (OrderlySession) session = army_open (ARMY_UNPLACED, SIZE_USUAL);
  Timings times = { 0 };
  Timings baseline = { 0 };

  for (int round = 0; round < N_ROUNDS; round++)
    {
      int n_pages = 0;

      timings_add (&times, time_status_sheets (session, &n_pages));
      timings_add (&baseline, time_plain_table (n_pages));
    }
  report_times ("A page of status sheets", &times, &baseline, 2);
}
