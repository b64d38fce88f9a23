#include "orderly-papers.h"

#include "orderly-cutouts.h"
#include "orderly-sheet.h"

#include <glib/gi18n.h>
#include <math.h>

/* In points. */
#define CARD_PAD 12.0
#define SYMBOL_SIZE 34.0
#define NAME_LEFT 44.0
#define ROW_HEIGHT 18.0
#define TALLY_WIDTH 48.0

static const OrderlyTextStyle name_style = { 13, .is_bold = TRUE, .most_lines = 5 };
static const OrderlyTextStyle small_style = { 7.5, .most_lines = 4 };
static const OrderlyTextStyle label_style = { 7.5, .is_bold = TRUE, .most_lines = 2 };
static const OrderlyTextStyle fact_style = { 8 };
static const OrderlyTextStyle order_style = { 10 };

/* What a card is made from: a group's sheet, or the one row of a unit that has no sheet. */
typedef struct
{
  const OrderlySheet *sheet;
  const OrderlyViewThing *unit; /* NULL for a side's loose elements */
  const OrderlySheetRow *row;   /* if the unit is only that */
} Card;

static void
add_title (OrderlyFlow *flow, const Card *card, gboolean is_continued)
{
  const char *own = card->unit != NULL ? card->unit->label : card->sheet->side->name;
  g_autofree char *name =
      is_continued ? g_strdup_printf (_ ("%s (continued)"), own) : g_strdup (own);
  g_autofree char *chain = card->unit != NULL ? orderly_view_describe_chain (card->unit) : NULL;
  OrderlyStrip *strip = orderly_flow_add (flow, 0);
  double left = card->unit != NULL ? NAME_LEFT : 0;
  double height = orderly_strip_add_text (strip, left, 0, flow->width - left, name, &name_style);

  if (card->unit != NULL)
    {
      orderly_strip_add_symbol (strip, 0, 0, SYMBOL_SIZE, &card->unit->summary.symbol);
      height +=
          orderly_strip_add_text (strip, left, height, flow->width - left, chain, &small_style);
    }
  strip->height = fmax (height, SYMBOL_SIZE) + 7;
  orderly_strip_add_box (strip, 0, strip->height - 4, flow->width, 0, ORDERLY_BOX_THICK);
}

/* The facts of a side's sheet are not those of one unit on it. It may be NULL. */
static char *
describe_briefly (const Card *card)
{
  const char *player = card->unit != NULL ? card->unit->player : NULL;

  if (card->sheet->unit == card->unit)
    return orderly_sheet_join_short_facts (card->sheet);
  return player != NULL ? g_strdup_printf (_ ("Player: %s"), player) : NULL;
}

static void
add_state (OrderlyFlow *flow, const Card *card)
{
  const OrderlySheet *sheet = card->sheet;
  g_autofree char *state = sheet->state != NULL ? g_utf8_strup (sheet->state, -1) : NULL;
  g_autofree char *facts = describe_briefly (card);
  OrderlyStrip *strip = orderly_flow_add (flow, 0);
  double right = flow->width;

  if (sheet->unit == card->unit)
    {
      right = orderly_strip_add_tag (strip, right, 0, 9, state, sheet->state_is_urgent);
      right = orderly_strip_add_tag (strip, right, 0, 9, sheet->warning, TRUE);
    }
  if (card->unit != NULL && card->unit->is_hidden)
    right = orderly_strip_add_tag (strip, right, 0, 9, _ ("Hidden"), TRUE);
  strip->height = right < flow->width ? 19 : 0;

  /* The facts go beside the tags if there is room. */
  if (facts != NULL && right > 0.7 * flow->width && strip->height > 0)
    strip->height = fmax (
        strip->height, 2
                           + orderly_strip_add_text (strip, 0, 0, right, facts,
                                                     &(OrderlyTextStyle){ 8, .most_lines = 12 }));
  else if (facts != NULL && *facts != '\0')
    orderly_flow_add_text (flow, NULL, 0, facts, &fact_style);
}

static void
add_labelled (OrderlyFlow *flow, const char *label, const char *text)
{
  OrderlyStrip *strip = orderly_flow_add (flow, 0);

  strip->height = 3 + orderly_strip_add_text (strip, 0, 3, flow->width, label, &label_style);
  strip->keeps_with_next = TRUE;
  if (text != NULL)
    orderly_flow_add_text (flow, NULL, 0, text, &order_style);
}

static const char *
get_tally_heading (const OrderlySheet *sheet)
{
  for (int i = 0; i < sheet->n_columns; i++)
    if (sheet->columns[i].kind == ORDERLY_COLUMN_TALLY)
      return _ (sheet->columns[i].heading);
  return NULL;
}

static void
add_row (OrderlyFlow *flow, const OrderlySheetRow *row, double tally_left)
{
  gboolean is_gone = row->thing->summary.is_destroyed;
  OrderlyTextStyle style = { 8.5, .is_bold = !is_gone, .is_struck = is_gone, .most_lines = 10 };
  g_autofree char *badges = orderly_summary_join_badges (&row->thing->summary);
  OrderlyStrip *strip = orderly_flow_add (flow, 0);
  double middle = 0.6 * tally_left;
  double height = orderly_strip_add_text (strip, 19, 3, middle - 22,
                                          row->cells[0] != NULL ? row->cells[0] : "", &style);

  orderly_strip_add_symbol (strip, 0, 1.5, 14, &row->thing->summary.symbol);
  height = fmax (height, orderly_strip_add_text (strip, middle, 4, tally_left - middle - 2, badges,
                                                 &(OrderlyTextStyle){ 7.5 }));
  if (tally_left < flow->width && !is_gone)
    height =
        fmax (height, orderly_strip_add_tally (strip, tally_left, 3.5, TALLY_WIDTH, row->tally));
  strip->height = fmax (ROW_HEIGHT, height + 6);
  orderly_strip_add_box (strip, 0, 0, flow->width, 0, ORDERLY_BOX_THIN);
}

/* A unit that is only a row on its side's sheet still has miniatures of its own. */
static gboolean
has_own_card (const OrderlySheet *sheet, guint row)
{
  return sheet->unit == NULL && g_array_index (sheet->rows, OrderlySheetRow, row).thing->is_unit;
}

static void
add_rows (OrderlyFlow *flow, const OrderlySheet *sheet)
{
  static const OrderlyTextStyle style = { 7.5, .is_bold = TRUE, .most_lines = 1 };
  const char *tally = get_tally_heading (sheet);
  double tally_left = flow->width - (tally != NULL ? TALLY_WIDTH : 0);
  OrderlyStrip *strip = NULL;

  if (sheet->rows->len == 0)
    return;

  strip = orderly_flow_add (flow, 17);
  strip->keeps_with_next = TRUE;
  orderly_strip_add_text (strip, 0, 5, 0.6 * tally_left - 2, _ (sheet->columns[0].heading), &style);
  orderly_strip_add_text (strip, 0.6 * tally_left, 5, 0.4 * tally_left - 2, _ ("Markers"), &style);
  if (tally != NULL)
    orderly_strip_add_text (strip, tally_left, 5, TALLY_WIDTH, tally, &style);
  for (guint i = 0; i < sheet->rows->len; i++)
    if (!has_own_card (sheet, i))
      add_row (flow, &g_array_index (sheet->rows, OrderlySheetRow, i), tally_left);
}

/* The card has room for every cell of the row. */
static void
add_cells (OrderlyFlow *flow, const OrderlySheet *sheet, const OrderlySheetRow *row)
{
  for (int i = 1; i < sheet->n_columns; i++)
    {
      OrderlyColumnKind kind = sheet->columns[i].kind;
      const char *heading = _ (sheet->columns[i].heading);
      OrderlyStrip *strip = NULL;

      if (kind != ORDERLY_COLUMN_TALLY && row->cells[i] != NULL && *row->cells[i] != '\0')
        add_labelled (flow, heading, row->cells[i]);
      else if (kind == ORDERLY_COLUMN_BOX)
        {
          add_labelled (flow, heading, NULL);
          orderly_strip_add_box (orderly_flow_add (flow, 20), 0, 1, flow->width / 2, 17,
                                 ORDERLY_BOX_THIN);
        }
      else if (kind == ORDERLY_COLUMN_TALLY && row->tally > 0)
        {
          add_labelled (flow, heading, NULL);
          strip = orderly_flow_add (flow, 0);
          strip->height = orderly_strip_add_tally (strip, 0, 0, flow->width, row->tally);
        }
    }
}

static void
add_body (OrderlyFlow *flow, const Card *card)
{
  const OrderlySheet *sheet = card->sheet;

  add_state (flow, card);
  if (card->row != NULL)
    {
      add_cells (flow, sheet, card->row);
      return;
    }
  ORDERLY_FOR_EACH_VALUE (OrderlyFact, fact, sheet->facts)
    if (fact->is_order)
      add_labelled (flow, fact->label, fact->text);
  add_rows (flow, sheet);
}

static gboolean
is_wanted (const OrderlyCutouts *cutouts, const Card *card, const OrderlyFlow *body)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  g_autoptr (OrderlyFlow) title = orderly_cutouts_new_flow (cutouts);
  g_autofree char *key = card->unit != NULL ? g_strdup_printf ("unit %d", card->unit->key)
                                            : g_strdup (card->sheet->key);

  add_title (title, card, FALSE);
  orderly_strip_digest (title->strips->pdata[0], checksum);
  for (guint i = 0; i < body->strips->len; i++)
    orderly_strip_digest (body->strips->pdata[i], checksum);
  return orderly_print_context_wants (cutouts->context, key, g_checksum_get_string (checksum));
}

/* What room is left is ruled, for a pencil. */
static void
add_notes (OrderlyStrip *piece, double top, double foot)
{
  if (foot - top < 2 * ROW_HEIGHT)
    return;

  orderly_strip_add_text (piece, 0, top + 8, piece->width, _ ("Notes"), &label_style);
  piece->ink = ORDERLY_INK_FAINT;
  for (int line = 2; top + line * ROW_HEIGHT < foot; line++)
    orderly_strip_add_box (piece, 0, top + line * ROW_HEIGHT, piece->width, 0, ORDERLY_BOX_THIN);
}

/* A group that is too large for one card runs on to the next. */
static void
add_card (OrderlyCutouts *cutouts, const Card *card)
{
  g_autoptr (OrderlyFlow) body = orderly_cutouts_new_flow (cutouts);
  gboolean is_hidden = card->unit != NULL && card->unit->is_hidden;

  add_body (body, card);
  if (!is_wanted (cutouts, card, body))
    return;

  for (gboolean is_continued = FALSE; body->strips->len > 0; is_continued = TRUE)
    {
      g_autoptr (OrderlyFlow) title = orderly_cutouts_new_flow (cutouts);
      OrderlyStrip *piece = NULL;

      add_title (title, card, is_continued);
      piece = orderly_cutouts_fill (cutouts, title, body, cutouts->context->view->clock, is_hidden);
      if (body->strips->len == 0)
        add_notes (piece, piece->height, cutouts->height - ROW_HEIGHT);
    }
}

static void
add_sheet (OrderlyCutouts *cutouts, const OrderlySheet *sheet)
{
  gboolean has_card = sheet->unit != NULL;

  for (guint i = 0; i < sheet->rows->len; i++)
    {
      const OrderlySheetRow *row = &g_array_index (sheet->rows, OrderlySheetRow, i);

      if (has_own_card (sheet, i))
        add_card (cutouts, &(Card){ sheet, row->thing, row });
      else
        has_card = TRUE;
    }
  if (has_card)
    add_card (cutouts, &(Card){ sheet, sheet->unit });
}

void
orderly_cards_add (const OrderlyPrintContext *context)
{
  OrderlyCutouts cutouts = orderly_cutouts_begin (context, 2, 2, CARD_PAD);

  ORDERLY_FOR_EACH_IN (OrderlySheet, sheet, context->view->sheets)
    add_sheet (&cutouts, sheet);
}
