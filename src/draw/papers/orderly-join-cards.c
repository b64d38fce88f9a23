#include "orderly-papers.h"

#include "orderly-cutouts.h"
#include "orderly-qr.h"
#include "orderly-seat.h"

#include <glib/gi18n.h>
#include <math.h>

/* In points. */
#define CARD_PAD 12.0
#define FOOT_HEIGHT 44.0

static void
add_card (OrderlyStrip *card, const OrderlySeat *seat, const char *url)
{
  static const OrderlyTextStyle name = { 15, .is_bold = TRUE, .align = PANGO_ALIGN_CENTER,
                                         .most_lines = 1 };
  static const OrderlyTextStyle plain = { 8, .align = PANGO_ALIGN_CENTER, .most_lines = 2 };
  static const OrderlyTextStyle small = { 6.5, .align = PANGO_ALIGN_CENTER, .most_lines = 2 };
  g_autofree char *role = orderly_seat_describe (seat);
  g_autofree char *link = orderly_seat_make_link (seat, url);
  cairo_surface_t *code = orderly_qr_draw (link);
  double y = orderly_strip_add_text (card, 0, 0, card->width, seat->name, &name);
  double size = 0;
  cairo_rectangle_t area;

  y += orderly_strip_add_text (card, 0, y, card->width, role, &plain);
  size = fmin (card->width, card->height - y - FOOT_HEIGHT);
  area = (cairo_rectangle_t){ (card->width - size) / 2, y, size, size };
  if (code != NULL)
    orderly_strip_add_picture (card, &area, code, ORDERLY_INK_TEXT);
  g_clear_pointer (&code, cairo_surface_destroy);

  y += size;
  y += orderly_strip_add_text (
      card, 0, y, card->width,
      _ ("Join the umpire’s Wi-Fi, then scan this. Whoever has this card can take your seat."),
      &plain);
  orderly_strip_add_text (card, 0, y + 2, card->width, link, &small);
}

OrderlyDocument *
orderly_join_cards_new (const OrderlyView *view, const GPtrArray *seats, const char *url,
                        OrderlyPageSize size)
{
  const OrderlyPrintContext context = { orderly_document_new (view, _ ("Join cards"), size), view,
                                        _ ("Cut them apart, and hand each to its owner") };
  OrderlyCutouts cutouts = orderly_cutouts_begin (&context, 2, 3, CARD_PAD);

  ORDERLY_FOR_EACH_IN (OrderlySeat, seat, seats)
    add_card (orderly_cutouts_add (&cutouts), seat, url);
  return context.document;
}
