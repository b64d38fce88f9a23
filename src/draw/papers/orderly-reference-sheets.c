#include "orderly-papers.h"

/* In points. */
#define PAD 3.0

/* The limits on lines keep any one strip shorter than a page. */
static const OrderlyTextStyle title_style = { 12, .is_bold = TRUE, .most_lines = 4 };
static const OrderlyTextStyle heading_style = { 9, .is_bold = TRUE, .most_lines = 8 };
static const OrderlyTextStyle cell_style = { 9, .most_lines = 30 };

typedef struct
{
  const OrderlySection *reference; /* whose first row has the headings */
  guint n_columns;
} Table;

/* A row of one cell is a note, and goes right across. */
static OrderlyStrip *
lay_out_row (const OrderlyDocument *document, GStrv cells, guint n_columns,
             const OrderlyTextStyle *style)
{
  OrderlyStrip *strip = orderly_document_new_strip (document);
  guint across = g_strv_length (cells) > 1 ? n_columns : 1;
  double width = strip->width / across;

  for (guint i = 0; cells[i] != NULL; i++)
    {
      double height =
          orderly_strip_add_text (strip, i * width + PAD, PAD, width - 2 * PAD, cells[i], style);

      strip->height = MAX (strip->height, height + 2 * PAD);
    }
  for (guint i = 0; i < across; i++)
    orderly_strip_add_box (strip, i * width, 0, width, strip->height, ORDERLY_BOX_THIN);
  return strip;
}

static OrderlyStrip *
lay_out_title (const OrderlyDocument *document, const OrderlySection *reference)
{
  OrderlyStrip *strip = orderly_document_new_strip (document);

  strip->height =
      orderly_strip_add_text (strip, 0, 0, strip->width, reference->heading, &title_style) + PAD;
  return strip;
}

static void
continue_table (OrderlyDocument *document, guint n_left, gconstpointer data)
{
  const Table *table = data;
  const GPtrArray *rows = table->reference->rows;

  orderly_document_add (document, lay_out_title (document, table->reference));
  if (n_left < rows->len)
    orderly_document_add (document,
                          lay_out_row (document, rows->pdata[0], table->n_columns, &heading_style));
}

static void
add_table (OrderlyDocument *document, const OrderlySection *reference)
{
  guint n_columns = 0;
  GPtrArray *rows = reference->rows;
  g_autoptr (GPtrArray) strips = g_ptr_array_new ();

  for (guint i = 0; i < rows->len; i++)
    n_columns = MAX (n_columns, g_strv_length (rows->pdata[i]));
  g_ptr_array_add (strips, lay_out_title (document, reference));
  for (guint i = 0; i < rows->len; i++)
    g_ptr_array_add (strips, lay_out_row (document, rows->pdata[i], n_columns,
                                          i == 0 ? &heading_style : &cell_style));
  orderly_document_add_group (document, strips, continue_table, &(Table){ reference, n_columns });
}

void
orderly_reference_sheets_add (OrderlyDocument *document, const OrderlyView *view,
                              const char *heading)
{
  if (view->tables->len > 0)
    orderly_document_begin_section (document, heading);
  for (guint i = 0; i < view->tables->len; i++)
    add_table (document, view->tables->pdata[i]);
}
