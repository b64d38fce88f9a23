#include "orderly-status-sheets.h"

#include "orderly-error.h"
#include "orderly-reference-sheets.h"
#include "orderly-sheet.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

/* In points. */
#define PAD 4.0
#define LABEL_WIDTH 78.0
#define STATE_WIDTH 54.0
#define WARNING_WIDTH 90.0
#define ROW_HEIGHT 19.0
#define TALLY_SIZE 6.4
#define GROUP_SPACING 12.0

#define MOST_TALLY_BOXES 18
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
  OrderlyTextStyle state_style = { 10, .is_bold = TRUE, .is_white = sheet->state_is_urgent,
                                   .align = PANGO_ALIGN_CENTER, .most_lines = 1 };
  g_autofree char *name = is_continued
                              ? g_strdup_printf (_ ("%s (continued)"), sheet->unit->thing.name)
                              : g_strdup (sheet->unit->thing.name);
  g_autofree char *chain = orderly_unit_describe_chain (sheet->unit);
  g_autofree char *state = g_utf8_strup (sheet->state, -1);
  double left = 38;
  double state_left = strip->width - STATE_WIDTH - 2 * PAD;
  double warning_left = state_left - (sheet->warning != NULL ? WARNING_WIDTH + PAD : 0);
  double height = 2;

  orderly_strip_add_symbol (strip, PAD + 1, 3, 24, &sheet->summary.symbol);
  height +=
      orderly_strip_add_text (strip, left, height, warning_left - left - PAD, name, &name_style);
  height +=
      orderly_strip_add_text (strip, left, height, warning_left - left - PAD, chain, &chain_style)
      + 3;

  orderly_strip_add_box (strip, state_left, 7, STATE_WIDTH, 18,
                         sheet->state_is_urgent ? ORDERLY_BOX_BLACK : ORDERLY_BOX_THICK);
  orderly_strip_add_text (strip, state_left, 9.5, STATE_WIDTH, state, &state_style);
  if (sheet->warning != NULL)
    {
      state_style.is_white = TRUE;
      orderly_strip_add_box (strip, warning_left, 7, WARNING_WIDTH, 18, ORDERLY_BOX_BLACK);
      orderly_strip_add_text (strip, warning_left + 2, 9.5, WARNING_WIDTH - 4, sheet->warning,
                              &state_style);
    }
  orderly_strip_add_box (strip, 0, 0, strip->width, MAX (height, 32), ORDERLY_BOX_GREY);
  orderly_strip_add_box (strip, 0, 0, strip->width, 0, ORDERLY_BOX_THICK);
  return close_strip (strip, MAX (height, 32));
}

static OrderlyStrip *
lay_out_short_facts (const OrderlyDocument *document, const OrderlySheet *sheet)
{
  OrderlyStrip *strip = orderly_document_new_strip (document);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < sheet->facts->len; i++)
    {
      const OrderlyFact *fact = &g_array_index (sheet->facts, OrderlyFact, i);
      /* Translators: a label and its value. */
      g_autofree char *pair = g_strdup_printf (_ ("%s: %s"), fact->label, fact->text);

      if (!fact->is_wide)
        orderly_text_append (text, "   ·   ", pair);
    }
  return close_strip (strip, orderly_strip_add_text (strip, PAD, 3, strip->width - 2 * PAD,
                                                     text->str, &short_fact_style)
                                 + 5);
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

/* Returns the height that the boxes take. */
static double
add_tally (OrderlyStrip *strip, double left, double width, int count, const OrderlyTextStyle *style)
{
  double pitch = TALLY_SIZE + 1.5;
  int across = MAX (1, (int)((width + 1.5) / pitch));
  int rows = (count + across - 1) / across;
  g_autofree char *limit = NULL;

  if (count > MOST_TALLY_BOXES)
    {
      limit = g_strdup_printf ("____ / %d", count);
      return orderly_strip_add_text (strip, left, PAD, width, limit, style);
    }

  for (int i = 0; i < count; i++)
    {
      int row = i / across;

      orderly_strip_add_box (strip, left + (i % across) * pitch, PAD + 2 + row * pitch, TALLY_SIZE,
                             TALLY_SIZE, ORDERLY_BOX_THIN);
    }
  return rows * pitch + 2;
}

static OrderlyStrip *
lay_out_row (const OrderlyDocument *document, const OrderlySheet *sheet, const OrderlySheetRow *row)
{
  OrderlyStrip *strip = orderly_document_new_strip (document);
  gboolean is_gone = row->summary.is_destroyed;
  double height = ROW_HEIGHT;

  orderly_strip_add_symbol (strip, PAD - 1, 1, 14, &row->summary.symbol);
  for (int i = 0; i < sheet->n_columns; i++)
    {
      OrderlyTextStyle style = { i == 0 ? 8.5 : 7.5, .is_bold = i == 0 && !is_gone,
                                 .is_struck = i == 0 && is_gone, .most_lines = 24 };
      double left = get_column_left (sheet, strip, i) + PAD + (i == 0 ? 17 : 0);
      double width = get_column_left (sheet, strip, i + 1) - left
                     - (sheet->columns[i].kind == ORDERLY_COLUMN_BOX ? PAD : 1);
      double own = 0;

      if (sheet->columns[i].kind == ORDERLY_COLUMN_TALLY && !is_gone)
        own = add_tally (strip, left, width, row->tally, &style);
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

/* Everything down to the first row of the table comes before @first_row. */
static GPtrArray *
lay_out_group (const OrderlyDocument *document, const OrderlySheet *sheet, guint *first_row)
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
  *first_row = strips->len;
  for (guint i = 0; i < sheet->rows->len; i++)
    g_ptr_array_add (
        strips, lay_out_row (document, sheet, &g_array_index (sheet->rows, OrderlySheetRow, i)));

  last = strips->pdata[strips->len - 1];
  orderly_strip_add_box (last, 0, last->height, last->width, 0, ORDERLY_BOX_THICK);
  return strips;
}

/* A group is split only if it is longer than a page, and then says so and repeats its headings. */
static void
add_group (OrderlyDocument *document, const OrderlySheet *sheet)
{
  guint first_row = 0;
  g_autoptr (GPtrArray) strips = lay_out_group (document, sheet, &first_row);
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
          orderly_document_add (document, lay_out_title (document, sheet, TRUE));
          if (i >= first_row)
            orderly_document_add (document, lay_out_headings (document, sheet));
        }
      orderly_document_add (document, strip);
    }
}

static gboolean
have_same_reader (const OrderlyUnit *a, const OrderlyUnit *b)
{
  return a->side == b->side
         && g_strcmp0 (orderly_unit_get_player (a), orderly_unit_get_player (b)) == 0;
}

/* The groups of @first's player, which come no earlier than it. */
static void
add_section (OrderlyDocument *document, const OrderlySurvey *survey, const OrderlyUnit *first,
             GHashTable *wanted)
{
  const char *player = orderly_unit_get_player (first);
  g_autofree char *reader = player != NULL
                                ? g_strdup_printf ("%s · %s", first->side->thing.name, player)
                                : g_strdup (first->side->thing.name);

  orderly_document_begin_section (document, reader);
  for (const OrderlyUnit *unit = first; unit != NULL; unit = unit->next_in_battle)
    if (have_same_reader (unit, first) && g_hash_table_remove (wanted, unit))
      {
        g_autoptr (OrderlySheet) sheet = orderly_sheet_new (survey, unit);

        add_group (document, sheet);
      }
}

/* Each player's groups start a new page, so that the pile can be handed straight out. */
OrderlyDocument *
orderly_status_sheets_new (const OrderlySurvey *survey, const OrderlyAudience *audience,
                           OrderlyPageSize size, GError **error)
{
  g_autoptr (GHashTable) wanted = g_hash_table_new (NULL, NULL);
  OrderlyDocument *document = NULL;

  ORDERLY_FOR_EACH_UNIT (unit, survey->game)
    if (orderly_audience_has_unit (audience, unit))
      g_hash_table_add (wanted, (OrderlyUnit *)unit);

  if (g_hash_table_size (wanted) == 0)
    {
      g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT,
                   _ ("There is no group to print for that choice"));
      return NULL;
    }

  document = orderly_document_new (survey->game, _ ("Group status sheets"), size);
  ORDERLY_FOR_EACH_UNIT (unit, survey->game)
    if (g_hash_table_contains (wanted, unit))
      add_section (document, survey, unit, wanted);
  if (audience->unit == NULL)
    orderly_reference_sheets_add (document, survey->game);
  return document;
}
