#include "orderly-levels.h"

#include "orderly-text.h"

#include <glib/gi18n.h>

typedef struct
{
  int column;
  int order; /* the highest level has the lowest */
  OrderlyEchelon echelon;
  gboolean repeats; /* it spells a unit out on every row, so a blank means that there is none */
  gboolean is_mostly_filled;
  const char *last; /* its value in the row above */
} Level;

static int
compare_levels (const void *a, const void *b)
{
  return ((const Level *)a)->order - ((const Level *)b)->order;
}

static void
add_level (GArray *levels, const OrderlyColumns *table, Level level)
{
  const char *above = NULL;
  guint n_filled = 0;

  for (guint i = (guint)(table->header_row + 1); i < table->grid->n_rows; i++)
    {
      const char *text = orderly_row_get (&table->grid->rows[i], level.column);

      level.repeats |= !orderly_columns_is_null (text) && g_strcmp0 (text, above) == 0;
      n_filled += !orderly_columns_is_null (text);
      above = text;
    }
  level.is_mostly_filled = 2 * n_filled > table->grid->n_rows - (guint)(table->header_row + 1);
  g_array_append_val (levels, level);
}

/* A level of unknown size is placed by its number, or else by having more units than the rest. */
static GArray *
list_levels (const OrderlyColumns *table)
{
  GArray *levels = g_array_new (FALSE, FALSE, sizeof (Level));
  guint most_distinct = 0;

  for (guint i = 0; i < table->n_columns && levels->len <= ORDERLY_MOST_LEVELS; i++)
    {
      const OrderlyTableColumn *column = &table->columns[i];
      OrderlySize size = column->guess.size;
      int order = column->guess.role == ORDERLY_ROLE_LEVEL ? column->guess.fit : 0;

      if (column->role < ORDERLY_ROLE_LEVEL)
        continue;
      if (column->role > ORDERLY_ROLE_LEVEL)
        size = orderly_lexicon_read (orderly_roles[column->role].id).size;
      if (size != ORDERLY_SIZE_UNKNOWN)
        order = 100 * (int)size;
      else if (order == 0 && levels->len > 0 && column->n_distinct >= most_distinct)
        order = g_array_index (levels, Level, levels->len - 1).order;
      most_distinct = MAX (most_distinct, column->n_distinct);
      add_level (levels, table, (Level){ (int)i, order, column->role - ORDERLY_ROLE_LEVEL });
    }
  g_array_sort (levels, compare_levels);
  return levels;
}

OrderlyLevels *
orderly_levels_new (const OrderlyColumns *table, OrderlyDraft *draft, int *names)
{
  GArray *levels = list_levels (table);
  gboolean has_elements = orderly_columns_find (table, ORDERLY_ROLE_ELEMENT) >= 0;
  gboolean has_parents = orderly_columns_find (table, ORDERLY_ROLE_PARENT) >= 0;
  OrderlyLevels all = { draft, levels,
                        g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };

  if (has_elements && !has_parents && *names >= 0)
    add_level (levels, table, (Level){ *names });

  /* To the right of the levels below it, a column with few blanks is not leaving out repeats. */
  for (guint i = 1; i < levels->len; i++)
    {
      Level *level = &g_array_index (levels, Level, i);

      level[-1].repeats |= level[-1].is_mostly_filled && level[-1].column > level->column;
    }
  if (has_parents && !has_elements && *names < 0 && levels->len > 0)
    {
      *names = g_array_index (levels, Level, levels->len - 1).column;
      g_array_set_size (levels, levels->len - 1);
    }
  return g_memdup2 (&all, sizeof all);
}

void
orderly_levels_free (OrderlyLevels *levels)
{
  g_array_unref (levels->columns);
  g_hash_table_unref (levels->units);
  g_free (levels);
}

/* Autocorrection curls only some apostrophes. */
static OrderlyEntry *
get_unit (OrderlyLevels *levels, const Level *level, OrderlyEntry *parent, int row)
{
  g_autofree char *folded = orderly_text_fold (level->last);
  g_autoptr (GString) word =
      g_string_append_unichar (g_string_new (folded), (gunichar)level->column + 1);
  g_autofree char *key = NULL;
  OrderlyEntry *unit = NULL;

  g_string_replace (word, "’", "'", 0);
  key = orderly_entry_make_key (parent, word->str);
  unit = g_hash_table_lookup (levels->units, key);
  if (unit != NULL)
    return unit;
  unit = orderly_draft_add (levels->draft, parent, ORDERLY_ENTRY_UNIT, level->last, row);
  unit->echelon = level->echelon;
  unit->is_implied = TRUE;
  g_hash_table_insert (levels->units, g_steal_pointer (&key), unit);
  return unit;
}

/* The lowest unit that @row names, made if need be with those above it; or else @side.
 *
 * Blank cells above the first that is filled mean “as in the row before”, in a column that names
 * each unit just once. Any other blank is a level that the unit skips. */
OrderlyEntry *
orderly_levels_follow (OrderlyLevels *levels, const OrderlyRow *row, OrderlyEntry *side)
{
  OrderlyEntry *unit = side;
  gboolean is_leading = levels->side == side;

  levels->side = side;
  for (guint i = 0; i < levels->columns->len; i++)
    {
      Level *level = &g_array_index (levels->columns, Level, i);
      const char *text = orderly_row_get (row, level->column);

      if (text == NULL && is_leading && !level->repeats && level->last != NULL)
        orderly_draft_note (
            levels->draft,
            _ ("A blank cell for a higher echelon was taken to be the same as the one above it"), 0,
            NULL);
      else if (text == NULL
               || !orderly_lexicon_is_among ("\" '' ” 〃 ditto Ditto do. dito idem", text))
        {
          is_leading &= text == NULL;
          level->last = orderly_columns_is_null (text) ? NULL : text;
        }
      if (level->last != NULL)
        unit = get_unit (levels, level, unit, row->number);
    }
  return unit;
}
