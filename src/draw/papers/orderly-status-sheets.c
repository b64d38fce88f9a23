#include "orderly-papers.h"

#include "orderly-sheet.h"

#include <glib/gi18n.h>

/* In points. */
#define PAD 4.0
#define LABEL_WIDTH 78.0
#define ROW_HEIGHT 19.0

#define LINES_IN_A_STRIP 10

/* The limits on lines keep any one strip shorter than a page. */
static const OrderlyTextStyle name_style = { 12, .is_bold = TRUE, .most_lines = 8 };
static const OrderlyTextStyle chain_style = { 8, .most_lines = 8 };
static const OrderlyTextStyle label_style = { 7.5, .is_bold = TRUE };
static const OrderlyTextStyle fact_style = { 9 };
static const OrderlyTextStyle short_fact_style = { 9, .most_lines = 12 };

/* Sets the height, and draws the sides of the group's frame. */
static OrderlyStrip *
close_strip (OrderlyStrip *strip, double height)
{
  strip->height = height;
  orderly_strip_add_box (strip, 0, 0, 0, height, ORDERLY_BOX_THICK);
  orderly_strip_add_box (strip, strip->width, 0, 0, height, ORDERLY_BOX_THICK);
  return strip;
}

static OrderlyStrip *
lay_out_title (const OrderlyDocument *document, const OrderlySheet *sheet, gboolean is_continued)
{
  OrderlyStrip *strip = orderly_document_new_strip (document);
  const char *own = sheet->unit != NULL ? sheet->unit->label : sheet->side->name;
  g_autofree char *name =
      is_continued ? g_strdup_printf (_ ("%s (continued)"), own) : g_strdup (own);
  g_autofree char *chain = sheet->unit != NULL ? orderly_view_describe_chain (sheet->unit) : NULL;
  g_autofree char *state = sheet->state != NULL ? g_utf8_strup (sheet->state, -1) : NULL;
  double left = sheet->unit != NULL ? 38 : PAD + 2;
  double right = strip->width - 2 * PAD;
  double height = chain != NULL ? 2 : 8;

  right = orderly_strip_add_tag (strip, right, 7, 10, state, sheet->state_is_urgent);
  right = orderly_strip_add_tag (strip, right, 7, 10, sheet->warning, TRUE);
  if (sheet->unit != NULL && sheet->unit->is_hidden)
    right = orderly_strip_add_tag (strip, right, 7, 10, _ ("Hidden"), TRUE);

  height += orderly_strip_add_text (strip, left, height, right - left, name, &name_style);
  if (chain != NULL)
    {
      orderly_strip_add_symbol (strip, PAD + 1, 3, 24, &sheet->unit->summary.symbol);
      height += orderly_strip_add_text (strip, left, height, right - left, chain, &chain_style);
    }
  height += 3;
  orderly_strip_add_box (strip, 0, 0, strip->width, MAX (height, 32), ORDERLY_BOX_GREY);
  orderly_strip_add_box (strip, 0, 0, strip->width, 0, ORDERLY_BOX_THICK);
  return close_strip (strip, MAX (height, 32));
}

static OrderlyStrip *
lay_out_short_facts (const OrderlyDocument *document, const OrderlySheet *sheet)
{
  OrderlyStrip *strip = orderly_document_new_strip (document);
  g_autofree char *text = orderly_sheet_join_short_facts (sheet);

  if (*text == '\0')
    return close_strip (strip, 2);
  return close_strip (
      strip,
      orderly_strip_add_text (strip, PAD, 3, strip->width - 2 * PAD, text, &short_fact_style) + 5);
}

static void
lay_out_wide_fact (const OrderlyDocument *document, const OrderlyFact *fact, GPtrArray *strips)
{
  g_autoptr (OrderlyStrip) measure = orderly_document_new_strip (document);
  double width = measure->width - LABEL_WIDTH - 2 * PAD;
  g_autoptr (GPtrArray) parts =
      orderly_strip_split_text (measure, width, fact->text, &fact_style, LINES_IN_A_STRIP);

  for (guint i = 0; i < parts->len; i++)
    {
      OrderlyStrip *strip = orderly_document_new_strip (document);
      double label = i == 0 ? 1.5
                                  + orderly_strip_add_text (strip, PAD, 1.5, LABEL_WIDTH - PAD,
                                                            fact->label, &label_style)
                            : 0;
      double text =
          orderly_strip_add_text (strip, PAD + LABEL_WIDTH, 0, width, parts->pdata[i], &fact_style);

      g_ptr_array_add (strips,
                       close_strip (strip, MAX (label, text) + (i + 1 == parts->len ? 2 : 0)));
    }
}

/* Where a column begins; with @column past the last, the right edge. */
static double
get_column_left (const OrderlySheet *sheet, const OrderlyStrip *strip, int column)
{
  int before = 0;
  int total = 0;

  for (int i = 0; i < sheet->n_columns; i++)
    {
      total += sheet->columns[i].weight;
      if (i < column)
        before = total;
    }
  return total > 0 ? strip->width * before / total : 0;
}

static OrderlyStrip *
lay_out_headings (const OrderlyDocument *document, const OrderlySheet *sheet)
{
  OrderlyStrip *strip = orderly_document_new_strip (document);
  double height = 0;

  for (int i = 0; i < sheet->n_columns; i++)
    {
      double left = get_column_left (sheet, strip, i) + PAD;
      double own =
          orderly_strip_add_text (strip, left, 3, get_column_left (sheet, strip, i + 1) - left,
                                  _ (sheet->columns[i].heading), &label_style);

      height = MAX (height, own);
    }
  orderly_strip_add_box (strip, 0, 1, strip->width, 0, ORDERLY_BOX_THIN);
  return close_strip (strip, height + 5);
}

static OrderlyStrip *
lay_out_row (const OrderlyDocument *document, const OrderlySheet *sheet, const OrderlySheetRow *row)
{
  OrderlyStrip *strip = orderly_document_new_strip (document);
  gboolean is_gone = row->thing->summary.is_destroyed;
  double height = ROW_HEIGHT;

  orderly_strip_add_symbol (strip, PAD - 1, 1, 14, &row->thing->summary.symbol);
  for (int i = 0; i < sheet->n_columns; i++)
    {
      OrderlyTextStyle style = { i == 0 ? 8.5 : 7.5, .is_bold = i == 0 && !is_gone,
                                 .is_struck = i == 0 && is_gone, .most_lines = 24 };
      double left = get_column_left (sheet, strip, i) + PAD + (i == 0 ? 17 : 0);
      double width = get_column_left (sheet, strip, i + 1) - left
                     - (sheet->columns[i].kind == ORDERLY_COLUMN_BOX ? PAD : 1);
      double own = 0;

      if (sheet->columns[i].kind == ORDERLY_COLUMN_TALLY && !is_gone)
        own = orderly_strip_add_tally (strip, left, PAD, width, row->tally);
      else if (row->cells[i] != NULL)
        own = orderly_strip_add_text (strip, left, i == 0 ? PAD - 0.5 : PAD + 0.5, width,
                                      row->cells[i], &style);
      height = MAX (height, own + 2 * PAD - 1);
    }

  for (int i = 0; i < sheet->n_columns && !is_gone; i++)
    {
      double left = get_column_left (sheet, strip, i);

      if (sheet->columns[i].kind == ORDERLY_COLUMN_BOX)
        orderly_strip_add_box (strip, left, 0, get_column_left (sheet, strip, i + 1) - left, height,
                               ORDERLY_BOX_THICK);
    }
  orderly_strip_add_box (strip, 0, 0, strip->width, 0, ORDERLY_BOX_THIN);
  return close_strip (strip, height);
}

/* The rows of its table come last. */
static GPtrArray *
lay_out_group (const OrderlyDocument *document, const OrderlySheet *sheet)
{
  GPtrArray *strips = g_ptr_array_new ();
  OrderlyStrip *last = NULL;

  g_ptr_array_add (strips, lay_out_title (document, sheet, FALSE));
  g_ptr_array_add (strips, lay_out_short_facts (document, sheet));
  for (guint i = 0; i < sheet->facts->len; i++)
    if (g_array_index (sheet->facts, OrderlyFact, i).is_wide)
      lay_out_wide_fact (document, &g_array_index (sheet->facts, OrderlyFact, i), strips);

  if (sheet->rows->len > 0)
    g_ptr_array_add (strips, lay_out_headings (document, sheet));
  for (guint i = 0; i < sheet->rows->len; i++)
    g_ptr_array_add (
        strips, lay_out_row (document, sheet, &g_array_index (sheet->rows, OrderlySheetRow, i)));

  last = strips->pdata[strips->len - 1];
  orderly_strip_add_box (last, 0, last->height, last->width, 0, ORDERLY_BOX_THICK);
  return strips;
}

static void
continue_group (OrderlyDocument *document, guint n_left, gconstpointer data)
{
  const OrderlySheet *sheet = data;

  orderly_document_add (document, lay_out_title (document, sheet, TRUE));
  if (n_left <= sheet->rows->len)
    orderly_document_add (document, lay_out_headings (document, sheet));
}

static void
add_group (OrderlyDocument *document, const OrderlySheet *sheet)
{
  g_autoptr (GPtrArray) strips = lay_out_group (document, sheet);

  orderly_document_add_group (document, strips, continue_group, sheet);
}

/* Each player's groups start a new page. */
void
orderly_status_sheets_add (const OrderlyPrintContext *context)
{
  const char *hands = NULL;

  ORDERLY_FOR_EACH_IN (OrderlySheet, sheet, context->view->sheets)
    {
      g_autofree char *digest = orderly_sheet_digest (sheet);

      if (!orderly_print_context_wants (context, sheet->key, digest))
        continue;
      if (g_strcmp0 (sheet->hands, hands) != 0)
        orderly_document_begin_section (context->document, sheet->hands);
      hands = sheet->hands;
      add_group (context->document, sheet);
    }
}
