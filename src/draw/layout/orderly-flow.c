#include "orderly-flow.h"

#include <math.h>

/* In points. */
#define GUTTER 16.0
#define CELL_PAD 3.0
#define BALANCE_STEP 4.0

#define LINES_IN_A_STRIP 4
/* A table of no more rows than this is not split. */
#define SHORT_TABLE 16

const OrderlyTextStyle orderly_flow_plain = { 8.5 };
const OrderlyTextStyle orderly_flow_strong = { 8.5, .is_bold = TRUE };

OrderlyFlow *
orderly_flow_new (PangoContext *context, double width, int n_columns)
{
  OrderlyFlow *flow = g_new (OrderlyFlow, 1);

  *flow = (OrderlyFlow){ context, (width - (n_columns - 1) * GUTTER) / n_columns, n_columns,
                         g_ptr_array_new_with_free_func ((GDestroyNotify)orderly_strip_free) };
  return flow;
}

OrderlyFlow *
orderly_flow_new_for_columns (const OrderlyDocument *document, int n_columns)
{
  g_autoptr (OrderlyStrip) page = orderly_document_new_strip (document);

  return orderly_flow_new (page->context, page->width, n_columns);
}

void
orderly_flow_free (OrderlyFlow *flow)
{
  g_ptr_array_unref (flow->strips);
  g_free (flow);
}

static OrderlyStrip *
get_strip (const OrderlyFlow *flow, guint index)
{
  return flow->strips->pdata[index];
}

OrderlyStrip *
orderly_flow_add (OrderlyFlow *flow, double height)
{
  OrderlyStrip *strip = orderly_strip_new (flow->context, flow->width);

  strip->height = height;
  g_ptr_array_add (flow->strips, strip);
  return strip;
}

void
orderly_flow_keep (OrderlyFlow *flow, guint first)
{
  for (guint i = first; i + 1 < flow->strips->len; i++)
    get_strip (flow, i)->keeps_with_next = TRUE;
}

static OrderlyStrip *
add_head (OrderlyFlow *flow, const char *text, double size)
{
  OrderlyTextStyle style = { size, .is_bold = TRUE, .most_lines = 4 };
  OrderlyStrip *strip = NULL;

  if (flow->strips->len > 0)
    orderly_flow_add (flow, 0.7 * size);
  strip = orderly_flow_add (flow, 0);
  strip->height = orderly_strip_add_text (strip, 0, 0, flow->width, text, &style) + size / 3;
  strip->keeps_with_next = TRUE;
  return strip;
}

void
orderly_flow_add_title (OrderlyFlow *flow, const char *text)
{
  OrderlyStrip *strip = add_head (flow, text, 13);

  orderly_strip_add_box (strip, 0, strip->height - 3, flow->width, 0, ORDERLY_BOX_THICK);
  strip->height += 2;
}

void
orderly_document_begin_part (OrderlyDocument *document, const char *title, double spacing,
                             double least_room)
{
  g_autoptr (OrderlyFlow) flow = orderly_flow_new_for_columns (document, 1);

  orderly_document_skip (document, spacing);
  if (orderly_document_get_room (document) < least_room)
    orderly_document_break_page (document);
  orderly_flow_add_title (flow, title);
  orderly_flow_pour (flow, document);
}

void
orderly_flow_add_heading (OrderlyFlow *flow, const char *text)
{
  OrderlyStrip *strip = add_head (flow, text, 9.5);

  orderly_strip_add_box (strip, 0, strip->height - 2.5, flow->width, 0, ORDERLY_BOX_THIN);
}

void
orderly_flow_add_text (OrderlyFlow *flow, const char *label, double indent, const char *text,
                       const OrderlyTextStyle *style)
{
  OrderlyTextStyle label_style = { MIN (style->size, 8.5), .is_bold = TRUE, .most_lines = 6 };
  OrderlyStrip *strip = orderly_flow_add (flow, 0);
  double width = flow->width - indent;
  g_autoptr (GPtrArray) parts =
      orderly_strip_split_text (strip, width, text, style, LINES_IN_A_STRIP);

  if (label != NULL)
    strip->height = orderly_strip_add_text (strip, 0, 0, indent - CELL_PAD, label, &label_style);
  for (guint i = 0; i < parts->len; i++)
    {
      if (i > 0)
        strip = orderly_flow_add (flow, 0);
      strip->height = fmax (
          strip->height, orderly_strip_add_text (strip, indent, 0, width, parts->pdata[i], style));
    }
  strip->height += 1.5;
}

/* Narrow columns have what they need, and the wide ones share the rest. */
static void
share_width (double *widths, guint n_columns, double room)
{
  double total = 0;
  double widest = 0;

  for (guint i = 0; i < n_columns; i++)
    total += widths[i];
  if (total <= room)
    {
      for (guint i = 0; i < n_columns; i++)
        widths[i] += (room - total) / n_columns;
      return;
    }

  widest = room / n_columns;
  for (guint round = 0; round < n_columns; round++)
    {
      double left = room;
      int n_wide = 0;

      for (guint i = 0; i < n_columns; i++)
        if (widths[i] <= widest)
          left -= widths[i];
        else
          n_wide++;
      widest = left / MAX (n_wide, 1);
    }
  for (guint i = 0; i < n_columns; i++)
    widths[i] = fmin (widths[i], widest);
}

static OrderlyTextStyle
get_cell_style (gboolean is_heading, guint column)
{
  return (OrderlyTextStyle){ 8.5, .is_bold = is_heading || column == 0, .most_lines = 30 };
}

static double *
measure_columns (const OrderlyFlow *flow, const OrderlySection *section)
{
  g_autoptr (OrderlyStrip) ruler = orderly_strip_new (flow->context, flow->width);
  g_autoptr (GArray) widths = g_array_new (FALSE, TRUE, sizeof (double));
  gboolean is_heading = section->has_headings;

  for (guint i = 0; i < section->rows->len; i++)
    {
      GStrv cells = section->rows->pdata[i];

      if (g_strv_length (cells) < 2)
        continue;
      g_array_set_size (widths, MAX (widths->len, g_strv_length (cells)));
      for (guint j = 0; cells[j] != NULL; j++)
        {
          OrderlyTextStyle style = get_cell_style (is_heading, j);
          double *width = &g_array_index (widths, double, j);

          *width =
              fmax (*width, orderly_strip_measure (ruler, cells[j], &style).width + 2 * CELL_PAD);
        }
      is_heading = FALSE;
    }
  share_width ((double *)widths->data, widths->len, flow->width);
  return g_array_steal (widths, NULL);
}

static void
add_cells (OrderlyFlow *flow, GStrv cells, const double *widths, gboolean is_heading)
{
  OrderlyStrip *strip = orderly_flow_add (flow, 0);
  double x = 0;

  for (guint i = 0; cells[i] != NULL; x += widths[i++])
    {
      OrderlyTextStyle style = get_cell_style (is_heading, i);

      strip->height = fmax (strip->height, 3
                                               + orderly_strip_add_text (strip, x + 1, 1.5,
                                                                         widths[i] - CELL_PAD - 1,
                                                                         cells[i], &style));
    }
  strip->keeps_with_next = is_heading;
  if (is_heading)
    orderly_strip_add_box (strip, 0, 0, flow->width, strip->height, ORDERLY_BOX_GREY);
  strip->ink = ORDERLY_INK_FAINT;
  orderly_strip_add_box (strip, 0, strip->height, flow->width, 0, ORDERLY_BOX_THIN);
}

void
orderly_flow_add_rows (OrderlyFlow *flow, const OrderlySection *section)
{
  g_autofree double *widths = measure_columns (flow, section);
  gboolean is_heading = section->has_headings;
  guint first = flow->strips->len;

  for (guint i = 0; i < section->rows->len; i++)
    {
      GStrv cells = section->rows->pdata[i];

      if (g_strv_length (cells) > 1)
        {
          add_cells (flow, cells, widths, is_heading);
          is_heading = FALSE;
        }
      else if (cells[0] != NULL)
        {
          orderly_flow_add (flow, 2.5)->keeps_with_next = TRUE;
          orderly_flow_add_text (flow, NULL, 0, cells[0], &orderly_flow_plain);
        }
    }
  if (section->rows->len <= SHORT_TABLE)
    orderly_flow_keep (flow, first);
}

void
orderly_flow_add_section (OrderlyFlow *flow, const OrderlySection *section)
{
  orderly_flow_add_heading (flow, section->heading);
  orderly_flow_add_rows (flow, section);
}

double
orderly_flow_get_height (const OrderlyFlow *flow)
{
  double height = 0;

  for (guint i = 0; i < flow->strips->len; i++)
    height += get_strip (flow, i)->height;
  return height;
}

/* Where a column that starts at @first ends. Unless @is_forced, it may be empty. */
static guint
find_break (const OrderlyFlow *flow, guint first, double room, gboolean is_forced)
{
  guint end = first;
  guint i = first;

  for (; i < flow->strips->len && get_strip (flow, i)->height <= room; i++)
    {
      const OrderlyStrip *strip = get_strip (flow, i);

      room -= strip->height;
      if ((!strip->keeps_with_next && strip->items->len > 0) || i + 1 == flow->strips->len)
        end = i + 1;
    }
  return end == first && is_forced ? MIN (MAX (i, first + 1), flow->strips->len) : end;
}

OrderlyStrip *
orderly_flow_take (OrderlyFlow *flow, double room)
{
  OrderlyStrip *column = orderly_strip_new (flow->context, flow->width);

  for (guint n = find_break (flow, 0, room, TRUE); n > 0; n--)
    {
      g_autoptr (OrderlyStrip) strip = g_ptr_array_steal_index (flow->strips, 0);
      double top = column->height;

      if (strip->items->len == 0 && top == 0)
        continue;
      column->height += strip->height;
      orderly_strip_add_strip (column, 0, top, 1, g_steal_pointer (&strip));
    }
  return column;
}

static gboolean
fits (const OrderlyFlow *flow, double room)
{
  guint end = 0;

  for (int i = 0; i < flow->n_columns; i++)
    end = find_break (flow, end, room, FALSE);
  return end == flow->strips->len;
}

OrderlyStrip *
orderly_flow_take_columns (OrderlyFlow *flow, double room)
{
  double pitch = flow->width + GUTTER;
  OrderlyStrip *band = orderly_strip_new (flow->context, flow->n_columns * pitch - GUTTER);

  while (flow->strips->len > 0 && fits (flow, room - BALANCE_STEP) && room > 0)
    room -= BALANCE_STEP;
  for (int i = 0; i < flow->n_columns && flow->strips->len > 0; i++)
    {
      OrderlyStrip *column = orderly_flow_take (flow, room);

      band->height = fmax (band->height, column->height);
      orderly_strip_add_strip (band, i * pitch, 0, 1, column);
    }
  return band;
}

/* Whether each column of this page would get something that may end it. */
static gboolean
can_start (const OrderlyFlow *flow, double room)
{
  guint first = 0;

  for (int i = 0; i < flow->n_columns && first < flow->strips->len; i++)
    {
      guint end = find_break (flow, first, room, FALSE);

      if (end == first)
        return FALSE;
      first = end;
    }
  return TRUE;
}

void
orderly_flow_pour (OrderlyFlow *flow, OrderlyDocument *document)
{
  if (!can_start (flow, orderly_document_get_room (document))
      && orderly_document_get_room (document) < orderly_document_get_page_room (document) / 2)
    orderly_document_break_page (document);

  while (flow->strips->len > 0)
    {
      orderly_document_add (document,
                            orderly_flow_take_columns (flow, orderly_document_get_room (document)));
      if (flow->strips->len > 0)
        orderly_document_break_page (document);
    }
}
