#include "orderly-csv-reader.h"

#include "orderly-error.h"
#include "orderly-headers.h"
#include "orderly-outline-pattern.h"

#include <csv.h>
#include <glib/gi18n.h>

#define SAMPLE_SIZE 32768
#define CHUNK_SIZE 65536

typedef struct
{
  OrderlyGrid *grid;
  OrderlyGridUse use;
  int row;
  int column;
  int indent; /* of the line, which libcsv drops */
  GError *error;
} Reader;

static void
on_cell (void *text, size_t length, void *data)
{
  Reader *reader = data;

  if (reader->error == NULL && length > 0)
    orderly_grid_put (reader->grid, &reader->use, reader->row, reader->column, text,
                      &reader->error);
  if (reader->column == 0)
    orderly_grid_indent (reader->grid, reader->row, 0, reader->indent);
  reader->column++;
}

static void
on_row (int terminator, void *data)
{
  Reader *reader = data;

  reader->row++;
  reader->column = 0;
}

/* Tabs may be the separator. */
static int
is_space (unsigned char c)
{
  return c == ' ';
}

/* libcsv does not tell, and would make one cell of all the rest of the file. */
static gboolean
check_last_quote (struct csv_parser *parser, Reader *reader)
{
  int row = reader->row;

  csv_parse (parser, "\n", 1, on_cell, on_row, reader);
  return reader->row > row
         || orderly_reject (reader->error == NULL ? &reader->error : NULL,
                            _ ("In row %d, a quotation mark opens a cell and none closes it"), row);
}

/* A sample may end anywhere, even within quotation marks. */
static OrderlyGrid *
parse (const char *text, char separator, gboolean is_sample, GError **error)
{
  g_autoptr (OrderlyGrid) grid = orderly_grid_new (NULL);
  Reader reader = { grid, .row = 1 };
  struct csv_parser parser;

  csv_init (&parser, CSV_APPEND_NULL | CSV_REPALL_NL);
  csv_set_delim (&parser, (unsigned char)separator);
  csv_set_space_func (&parser, is_space);
  csv_set_blk_size (&parser, CHUNK_SIZE);
  while (*text != '\0' && reader.error == NULL)
    {
      gsize length = strcspn (text, "\n");

      length += text[length] == '\n';
      reader.indent = (int)strspn (text, " ");
      csv_parse (&parser, text, length, on_cell, on_row, &reader);
      text += length;
    }
  if (!is_sample)
    check_last_quote (&parser, &reader);
  csv_fini (&parser, on_cell, on_row, &reader);
  csv_free (&parser);

  if (reader.error == NULL && orderly_grid_finish (grid, &reader.use, NULL, &reader.error))
    return g_steal_pointer (&grid);
  g_propagate_error (error, reader.error);
  return NULL;
}

OrderlyGrid *
orderly_csv_read (const char *text, char separator, GError **error)
{
  return parse (text, separator, FALSE, error);
}

/* As in “A Company: HQ, 3 x integrated, 1 x afv”. */
static gboolean
lists_counts (const OrderlyRow *row, char separator)
{
  const char *first = row->cells[0].text;

  return (separator == ',' || separator == ';')
         && (strstr (first, ": ") != NULL
             || orderly_pattern_is_in (ORDERLY_PATTERN_COUNT_BEFORE, first))
         && orderly_pattern_is_in (ORDERLY_PATTERN_COUNT_BEFORE, row->cells[1].text);
}

/* With no header to go by, a table is told from a list by having several cells in nearly every
 * row, and no indents or bullets. Two cells with a comma between may be one name. */
static int
rate_shape (const OrderlyGrid *grid, const char *text, char separator)
{
  guint n_full = 0;

  if (grid->n_rows < 2 || (separator == ',' && grid->n_columns < 3 && strstr (text, ", ") != NULL))
    return 0;
  for (guint i = 0; i < grid->n_rows; i++)
    {
      const OrderlyCell *first = grid->rows[i].cells;

      n_full += grid->rows[i].n_cells > 1 && (first->column == 0 || separator != '\t')
                && strchr ("-*+#", *first->text) == NULL
                && !lists_counts (&grid->rows[i], separator);
    }
  if (separator != '\t' && (strstr (text, "\n  ") != NULL || strstr (text, "\n\t") != NULL))
    return 0;
  return 3 * n_full >= 2 * grid->n_rows
                 || (grid->n_columns == 2 && separator != '\t' && n_full + 1 >= grid->n_rows)
             ? (int)MIN (grid->cells->len / grid->n_rows, 8)
             : 0;
}

/* The one that gives the best header, or else the most cells; or 0 if @text is no table. */
char
orderly_csv_find_separator (const char *text)
{
  g_autofree char *sample = g_strndup (text, SAMPLE_SIZE);
  char best = 0;
  int best_rating = 0;

  for (const char *separator = "\t;,|"; *separator != '\0'; separator++)
    {
      g_autoptr (OrderlyGrid) grid = parse (sample, *separator, TRUE, NULL);
      int rating = 0;

      if (grid == NULL)
        continue;
      orderly_headers_find_row (grid, &rating);
      rating = 10 * rating + rate_shape (grid, sample, *separator);
      if (rating > best_rating)
        {
          best = *separator;
          best_rating = rating;
        }
    }
  return best;
}
