#include "orderly-papers.h"

#include "orderly-cutouts.h"
#include "orderly-text.h"

#include <glib/gi18n.h>
#include <math.h>

/* Seven across makes them about an inch square. */
#define ACROSS 7
#define CHIT_PAD 4.0
#define BAND_HEIGHT 12.0
#define SYMBOL_SIZE 20.0

/* Some eighty pages of one chit. */
#define MOST_COPIES 5000

/* The sides differ in black and white: a black band, an open one, a grey one, and none. */
static void
add_band (OrderlyStrip *piece, const OrderlyViewThing *side)
{
  static const OrderlyBoxStyle bands[] = { ORDERLY_BOX_BLACK, ORDERLY_BOX_THICK, ORDERLY_BOX_GREY,
                                           ORDERLY_BOX_BLANK };
  OrderlyBoxStyle band = bands[(guint)(side->key - 1) % G_N_ELEMENTS (bands)];
  OrderlyTextStyle style = { 7, .is_bold = TRUE, .is_white = band == ORDERLY_BOX_BLACK,
                             .align = PANGO_ALIGN_CENTER, .most_lines = 1 };

  if (orderly_strip_measure (piece, side->name, &style).width > piece->width - 2)
    style.size = 5;
  orderly_strip_add_box (piece, 0, 0, piece->width, BAND_HEIGHT, band);
  orderly_strip_add_text (piece, 1, (BAND_HEIGHT - 1.35 * style.size) / 2, piece->width - 2,
                          side->name, &style);
}

static OrderlyStrip *
lay_out_face (const OrderlyStrip *piece, const OrderlyCounter *counter, double width)
{
  static const OrderlyTextStyle title = { 9, .is_bold = TRUE, .align = PANGO_ALIGN_CENTER };
  static const OrderlyTextStyle caption = { 7, .align = PANGO_ALIGN_CENTER };
  OrderlyStrip *face = orderly_strip_new (piece->context, width);

  if (counter->unit != NULL)
    {
      orderly_strip_add_symbol (face, (width - 1.1 * SYMBOL_SIZE) / 2, 0, SYMBOL_SIZE,
                                &counter->unit->summary.symbol);
      face->height = SYMBOL_SIZE;
    }
  face->height += orderly_strip_add_text (face, 0, face->height, width, counter->title, &title);
  if (counter->caption != NULL)
    face->height +=
        orderly_strip_add_text (face, 0, face->height, width, counter->caption, &caption);
  return face;
}

/* A long name is set smaller, until it fits. */
static void
add_chit (OrderlyStrip *piece, const OrderlyCounter *counter)
{
  double top = BAND_HEIGHT + 1;
  double room = piece->height - top;
  double scale = 1;
  OrderlyStrip *face = lay_out_face (piece, counter, piece->width);

  while (scale * face->height > room)
    {
      scale *= 0.9;
      orderly_strip_free (face);
      face = lay_out_face (piece, counter, piece->width / scale);
    }
  add_band (piece, counter->side);
  orderly_strip_add_strip (piece, 0, top + (room - scale * face->height) / 2, scale, face);
}

void
orderly_chits_add (const OrderlyPrintContext *context)
{
  OrderlyCutouts cutouts = orderly_cutouts_begin (context, ACROSS, 0, CHIT_PAD);

  ORDERLY_FOR_EACH_IN (OrderlyCounter, counter, context->view->counters)
    for (int copy = 0; copy < MIN (counter->copies, MOST_COPIES); copy++)
      add_chit (orderly_cutouts_add (&cutouts), counter);
}

char *
orderly_chits_describe_shortfall (const OrderlyView *view)
{
  GString *text = g_string_new (NULL);

  ORDERLY_FOR_EACH_IN (OrderlyCounter, counter, view->counters)
    if (counter->copies > MOST_COPIES)
      orderly_text_append_printf (
          text, "\n",
          _ ("Only %d of the %d “%s” chits are here. Print their pages again for more."),
          MOST_COPIES, counter->copies, counter->title);
  return g_string_free (text, text->len == 0);
}
