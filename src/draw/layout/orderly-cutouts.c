#include "orderly-cutouts.h"

#include <glib/gi18n.h>

/* In points. */
#define MARK 5.0
#define FOOT_HEIGHT 10.0

OrderlyCutouts
orderly_cutouts_begin (const OrderlyPrintContext *context, int across, int down, double pad)
{
  g_autoptr (OrderlyStrip) page = orderly_document_new_strip (context->document);
  double width = page->width / across;
  double height = down > 0 ? orderly_document_get_page_room (context->document) / down : width;

  return (OrderlyCutouts){ context, across, pad, width - 2 * pad, height - 2 * pad };
}

static void
add_marks (OrderlyStrip *row, double left, double width)
{
  row->ink = ORDERLY_INK_FAINT;
  orderly_strip_add_box (row, left, 0, width, row->height, ORDERLY_BOX_THIN);
  row->ink = ORDERLY_INK_TEXT;
  for (int corner = 0; corner < 4; corner++)
    {
      double x = corner % 2 == 0 ? left : left + width;
      double y = corner < 2 ? 0 : row->height;

      orderly_strip_add_box (row, x - MARK, y, 2 * MARK, 0, ORDERLY_BOX_THIN);
      orderly_strip_add_box (row, x, y - MARK, 0, 2 * MARK, ORDERLY_BOX_THIN);
    }
}

OrderlyStrip *
orderly_cutouts_add (OrderlyCutouts *cutouts)
{
  OrderlyDocument *document = cutouts->context->document;
  OrderlyStrip *piece = orderly_document_new_strip (document);
  int place = cutouts->n_pieces++ % cutouts->across;
  double pitch = cutouts->width + 2 * cutouts->pad;

  if (cutouts->row == NULL)
    orderly_document_begin_section (document, cutouts->context->reader);
  if (cutouts->row == NULL || place == 0)
    {
      cutouts->row = orderly_document_new_strip (document);
      cutouts->row->height = cutouts->height + 2 * cutouts->pad;
      orderly_document_add (document, cutouts->row);
    }

  piece->width = cutouts->width;
  piece->height = cutouts->height;
  orderly_strip_add_strip (cutouts->row, place * pitch + cutouts->pad, cutouts->pad, 1, piece);
  add_marks (cutouts->row, place * pitch, pitch);
  return piece;
}

OrderlyFlow *
orderly_cutouts_new_flow (const OrderlyCutouts *cutouts)
{
  OrderlyFlow *flow = orderly_flow_new_for_columns (cutouts->context->document, 1);

  flow->width = cutouts->width;
  return flow;
}

/* A piece leaves the head of its page behind, so its foot repeats the warning. Returns the height
 * that is left above. */
static double
add_foot (const OrderlyCutouts *cutouts, OrderlyStrip *piece, const char *text, gboolean is_hidden)
{
  static const OrderlyTextStyle plain = { 7, .most_lines = 1 };
  static const OrderlyTextStyle strong = { 7, .is_bold = TRUE, .align = PANGO_ALIGN_RIGHT,
                                           .most_lines = 1 };
  const char *warning = is_hidden ? _ ("Keep off the table") : "";
  double top = piece->height - FOOT_HEIGHT;

  if (cutouts->context->view->is_umpires)
    warning = _ ("Umpire’s copy");
  orderly_strip_add_text (piece, 0, top, 0.7 * piece->width, text, &plain);
  orderly_strip_add_text (piece, 0.7 * piece->width, top, 0.3 * piece->width, warning, &strong);
  return top - 2;
}

OrderlyStrip *
orderly_cutouts_fill (OrderlyCutouts *cutouts, OrderlyFlow *title, OrderlyFlow *body,
                      const char *foot, gboolean is_hidden)
{
  OrderlyStrip *piece = orderly_cutouts_add (cutouts);
  double room = add_foot (cutouts, piece, foot, is_hidden);
  OrderlyStrip *head = orderly_flow_take (title, room);
  OrderlyStrip *rest = orderly_flow_take (body, room - head->height);

  piece->height = head->height + rest->height;
  orderly_strip_add_strip (piece, 0, head->height, 1, rest);
  orderly_strip_add_strip (piece, 0, 0, 1, head);
  return piece;
}
