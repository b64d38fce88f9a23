#include "orderly-csv-reader.h"

#include "orderly-error.h"
#include "orderly-headers.h"

#include <glib/gi18n.h>

#define SAMPLE_SIZE 32768

/* The mark that closes the cell whose text begins at @start, or NULL. */
static const char *
find_closing_quote (const char *start)
{
  const char *quote = strchr (start, '"');

  while (quote != NULL && quote[1] == '"')
    quote = strchr (quote + 2, '"');
  return quote;
}

/* Gives what follows the cell, or NULL if its quotation is never closed. In a cell that goes on
 * after the closing mark, as “"A" Company” does, the marks are part of the text. Libraries take
 * such a cell to run on into the rows below. */
static const char *
read_cell (const char *text, const char *stops, GString *cell)
{
  const char *start = text + strspn (text, " ");
  const char *quote = *start == '"' ? find_closing_quote (start + 1) : NULL;
  const char *end = quote != NULL ? quote + 1 + strspn (quote + 1, " ") : NULL;

  g_string_truncate (cell, 0);
  if (end != NULL && strchr (stops, *end) != NULL)
    {
      for (const char *p = start + 1; p < quote; p += 1 + (*p == '"'))
        g_string_append_c (cell, *p);
      return end;
    }
  if (*start == '"' && (quote == NULL || memchr (start, '\n', (gsize)(quote - start)) != NULL))
    return NULL;
  end = text + strcspn (text, stops);
  g_string_append_len (cell, text, end - text);
  return end;
}

gboolean
orderly_csv_read (const char *text, char separator, OrderlyGrid *grid, GError **error)
{
  g_autoptr (GString) cell = g_string_new (NULL);
  const char stops[] = { separator, '\n', '\0' };
  OrderlyGridUse use = { 0 };

  for (int row = 1, column = 0; *text != '\0'; text += *text != '\0')
    {
      text = read_cell (text, stops, cell);
      if (text == NULL)
        return orderly_grid_finish (grid, &use, error)
               && orderly_reject (
                   error, _ ("In row %d, a quotation mark opens a cell and none closes it"), row);
      if (!orderly_grid_put (grid, &use, row, column, cell->str, error))
        return FALSE;
      row += *text == '\n';
      column = *text == '\n' ? 0 : column + 1;
    }
  return orderly_grid_finish (grid, &use, error);
}

/* With no header to go by, a table is told from a list by having several cells in nearly every
 * row, and no indents or bullets. A comma or semicolon with a space after it is punctuation, unless
 * every row has the same several cells and none is counted as a list counts. */
static int
rate_shape (const OrderlyGrid *grid, const char *text, char separator)
{
  gboolean is_punctuation =
      strchr (",;", separator) != NULL && strstr (text, (char[]){ separator, ' ', '\0' }) != NULL;
  guint n_full = 0;
  guint n_widest = 0;

  for (const OrderlyRow *row = grid->rows; row != NULL && row < grid->rows + grid->n_rows; row++)
    {
      n_full += row->n_cells > 1 && (row->cells->column == 0 || separator != '\t')
                && strchr ("-*+#", *row->cells->text) == NULL
                && g_utf8_get_char (row->cells->text) != 0x2022;
      n_widest += (guint)row->cells[row->n_cells - 1].column + 1 == grid->n_columns;
    }
  if (grid->n_rows < 2 || 3 * n_full < 2 * grid->n_rows
      || (separator != '\t' && (strstr (text, "\n  ") != NULL || strstr (text, "\n\t") != NULL))
      || g_regex_match_simple ("^[0-9a-z]{1,2}[.)]\t|^[0-9]+ ?(x|×) ", text,
                               G_REGEX_RAW | G_REGEX_MULTILINE, 0)
      || (is_punctuation
          && (grid->n_columns < 3 || n_widest < grid->n_rows
              || g_regex_match_simple ("[0-9] ?(x|×) |: ", text, G_REGEX_RAW, 0))))
    return 0;
  return (int)MIN (grid->cells->len / grid->n_rows, 8);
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
      g_autoptr (OrderlyGrid) grid = orderly_grid_new (NULL);
      int rating = 0;
      int shape = 0;

      /* The sample may end within quotation marks, and the rows before that are enough. One known
       * word, far down, is more likely a line of a list. */
      orderly_csv_read (sample, *separator, grid, NULL);
      shape = rate_shape (grid, sample, *separator);
      if (orderly_headers_find_row (grid, &rating) > 0 && rating == 1 && shape == 0)
        continue;
      rating = 10 * rating + shape;
      if (rating > best_rating)
        {
          best = *separator;
          best_rating = rating;
        }
    }
  return best;
}
