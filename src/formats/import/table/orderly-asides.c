#include "orderly-asides.h"

#include <glib/gi18n.h>

static gboolean
repeats_header (const OrderlyColumns *table, const OrderlyRow *row)
{
  for (guint i = 0; i < row->n_cells; i++)
    if (g_ascii_strcasecmp (row->cells[i].text, table->columns[row->cells[i].column].header) != 0)
      return FALSE;
  return row->n_cells > 1;
}

static gboolean
is_footnote (const OrderlyRow *row)
{
  const char *text = row->cells[0].text;
  const char *colon = row->n_cells == 1 ? strchr (text, ':') : NULL;
  g_autofree char *label = colon != NULL ? g_ascii_strdown (text, colon - text) : NULL;

  return label != NULL
         && orderly_lexicon_is_among (
             "note notes nb source sources quelle quellen anmerkung remarque", g_strchomp (label));
}

/* Why a row is no part of the forces, or NULL. */
const char *
orderly_asides_find_reason (const OrderlyColumns *table, guint index, gboolean is_export)
{
  const OrderlyRow *row = &table->grid->rows[index];
  const char *first = row->cells[0].text;

  if ((int)index < table->header_row
      || (table->header_row < 0 && index == 0 && row->n_cells == 1 && table->n_columns > 2))
    return _ ("Left out, as titles above the table");
  if (repeats_header (table, row))
    return _ ("Left out, since they repeat the header");
  if (is_export)
    return NULL;
  if (g_str_has_prefix (first, "# ") || g_str_has_prefix (first, "//") || is_footnote (row))
    return _ ("Left out, as comments");
  if (orderly_lexicon_read (first).is_total
      || orderly_lexicon_read (
             orderly_row_get (row, orderly_columns_find (table, ORDERLY_ROLE_NAME)))
             .is_total)
    return _ ("Left out, as totals");
  return NULL;
}

/* Such as the rule under the header of a Markdown table. */
gboolean
orderly_asides_is_empty (const OrderlyRow *row)
{
  for (guint i = 0; i < row->n_cells; i++)
    if (!orderly_columns_is_null (row->cells[i].text))
      return FALSE;
  return TRUE;
}

/* “BRITISH” alone in a row, over the British units. */
gboolean
orderly_asides_is_side (const OrderlyColumns *table, const OrderlyRow *row)
{
  return row->n_cells == 1 && table->n_columns > (guint)row->cells[0].column + 1
         && orderly_lexicon_read (row->cells[0].text).is_side;
}

/* A row that runs past the header has most likely been split at a separator within a name. */
gboolean
orderly_asides_is_too_wide (const OrderlyColumns *table, const OrderlyRow *row)
{
  const OrderlyRow *header = table->header_row >= 0 ? &table->grid->rows[table->header_row] : NULL;
  int last = row->cells[row->n_cells - 1].column;

  return header != NULL && last > header->cells[header->n_cells - 1].column
         && table->columns[last].role == ORDERLY_ROLE_ATTRIBUTE;
}
