#include "orderly-reference.h"

#include <glib/gi18n.h>

/* Any further cells stay in the last, since they would not fit across a page. */
#define MOST_COLUMNS 16

static const OrderlyField reference_fields[] = {
  { ORDERLY_FIELD ("rows", TEXT, OrderlyReference, rows), N_ ("Rows"),
    ORDERLY_FIELD_PROSE | ORDERLY_FIELD_LINES },
};

const OrderlyTable orderly_reference_table =
    ORDERLY_LISTED_TABLE ("reference", OrderlyReference, &orderly_thing_table, reference_fields,
                          N_ ("Reference tables"), N_ ("Add Reference Table"));

GPtrArray *
orderly_reference_list (const OrderlyGame *game)
{
  GPtrArray *references = g_ptr_array_new ();

  if (orderly_game_find_table (game, orderly_reference_table.name) != NULL)
    ORDERLY_FOR_EACH (OrderlyReference, reference, game, &orderly_reference_table)
      if (!reference->thing.removed)
        g_ptr_array_add (references, (OrderlyReference *)reference);
  return references;
}

GPtrArray *
orderly_reference_split (const OrderlyReference *reference, guint *n_columns)
{
  g_auto (GStrv) lines = g_strsplit (reference->rows != NULL ? reference->rows : "", "\n", -1);
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify)g_strfreev);

  *n_columns = 0;
  for (int i = 0; lines[i] != NULL; i++)
    {
      GStrv cells = g_strsplit (lines[i], "|", MOST_COLUMNS);

      for (int j = 0; cells[j] != NULL; j++)
        g_strstrip (cells[j]);
      *n_columns = MAX (*n_columns, g_strv_length (cells));
      g_ptr_array_add (rows, cells);
    }
  return rows;
}
