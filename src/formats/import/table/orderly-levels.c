#include "orderly-levels.h"

#include "orderly-directory.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

/* Enough to tell which of two columns has more units. */
#define MOST_DISTINCT 10000

typedef struct
{
  int column;
  int order; /* the highest level has the lowest */
  OrderlyEchelon echelon;
  gboolean repeats; /* it spells a unit out on every row, so a blank means that there is none */
  gboolean is_mostly_filled;
  const char *last;   /* its value in the row above */
  OrderlyEntry *unit; /* that it named last, or NULL once its value has changed */
} Level;

struct OrderlyLevels
{
  OrderlyDraft *draft;
  GArray *levels;
  OrderlyDirectory *units; /* indexes of the draft's entries, by their parent, column and name */
  const OrderlyEntry *side;
};

static int
compare_levels (const void *a, const void *b)
{
  return ((const Level *)a)->order - ((const Level *)b)->order;
}

static void
measure (const OrderlyColumns *table, Level *level, guint *n_distinct)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  const char *above = NULL;
  guint n_filled = 0;

  for (guint i = (guint)(table->header_row + 1); i < table->grid->n_rows; i++)
    {
      const char *text = orderly_row_get (&table->grid->rows[i], level->column);

      if (orderly_columns_is_null (text))
        text = NULL;
      if (text != NULL && g_strcmp0 (text, above) == 0)
        level->repeats = TRUE;
      else if (text != NULL && g_hash_table_size (seen) < MOST_DISTINCT)
        g_hash_table_add (seen, (char *)text);
      n_filled += text != NULL;
      above = text;
    }
  *n_distinct = g_hash_table_size (seen);
  level->is_mostly_filled = 2 * n_filled > table->grid->n_rows - (guint)(table->header_row + 1);
}

static void
add_level (OrderlyLevels *levels, const OrderlyColumns *table, guint index, guint *most_distinct)
{
  const OrderlyTableColumn *column = &table->columns[index];
  Level level = { (int)index };
  guint n_distinct = 0;
  OrderlySize size = column->guess.size;

  if (column->role > ORDERLY_ROLE_LEVEL)
    {
      level.echelon = (OrderlyEchelon)(column->role - ORDERLY_ROLE_LEVEL);
      size = orderly_lexicon_read (orderly_roles[column->role].id).size;
    }
  measure (table, &level, &n_distinct);

  /* A level of unknown size is placed by its number, or else by having more units than the rest. */
  level.order = size != ORDERLY_SIZE_UNKNOWN               ? 100 * (int)size
                : column->guess.role == ORDERLY_ROLE_LEVEL ? column->guess.fit
                                                           : 0;
  if (level.order == 0 && levels->levels->len > 0 && n_distinct >= *most_distinct)
    level.order = g_array_index (levels->levels, Level, levels->levels->len - 1).order;
  *most_distinct = MAX (*most_distinct, n_distinct);
  g_array_append_val (levels->levels, level);
}

/* If @with_names, the column of names is the lowest level. */
OrderlyLevels *
orderly_levels_new (const OrderlyColumns *table, OrderlyDraft *draft, gboolean with_names)
{
  OrderlyLevels *levels = g_new (OrderlyLevels, 1);
  Level names = { orderly_columns_find (table, ORDERLY_ROLE_NAME), G_MAXINT / 2 };
  guint most_distinct = 0;

  *levels = (OrderlyLevels){ draft, g_array_new (FALSE, FALSE, sizeof (Level)),
                             orderly_directory_new () };
  for (guint i = 0; i < table->n_columns && levels->levels->len <= ORDERLY_MOST_LEVELS; i++)
    if (table->columns[i].role >= ORDERLY_ROLE_LEVEL)
      add_level (levels, table, i, &most_distinct);
  if (with_names && names.column >= 0)
    {
      measure (table, &names, &most_distinct);
      g_array_append_val (levels->levels, names);
    }
  g_array_sort (levels->levels, compare_levels);

  /* To the right of the levels below it, a column with few blanks is not leaving out repeats. */
  for (guint i = 1; i < levels->levels->len; i++)
    {
      Level *level = &g_array_index (levels->levels, Level, i);

      level[-1].repeats |= level[-1].is_mostly_filled && level[-1].column > level->column;
    }
  return levels;
}

void
orderly_levels_free (OrderlyLevels *levels)
{
  g_array_unref (levels->levels);
  orderly_directory_free (levels->units);
  g_free (levels);
}

guint
orderly_levels_count (const OrderlyLevels *levels)
{
  return levels->levels->len;
}

/* Gives up the lowest level, so that its column may hold the rows' own names; or gives -1. */
int
orderly_levels_take_lowest (OrderlyLevels *levels)
{
  guint length = levels->levels->len;
  int column = length > 0 ? g_array_index (levels->levels, Level, length - 1).column : -1;

  g_array_set_size (levels->levels, length - (length > 0));
  return column;
}

/* The name, and then one character for the column. Autocorrection curls only some apostrophes. */
static char *
make_key (const Level *level)
{
  g_autofree char *folded = orderly_text_fold (level->last);
  GString *key = g_string_new (folded);

  g_string_replace (key, "’", "'", 0);
  g_string_append_unichar (key, (gunichar)level->column + 1);
  return g_string_free (key, FALSE);
}

static OrderlyEntry *
get_unit (OrderlyLevels *levels, const Level *level, OrderlyEntry *parent, int row)
{
  g_autofree char *key = make_key (level);
  OrderlyRows found = orderly_directory_find (levels->units, parent, key);
  OrderlyEntry *unit = NULL;

  if (found.n_rows > 0)
    return levels->draft->entries->pdata[found.rows[0]];
  orderly_directory_add (levels->units, parent, key, levels->draft->entries->len);
  unit = orderly_draft_add (levels->draft, parent, ORDERLY_ENTRY_UNIT, level->last, row);
  unit->echelon = level->echelon;
  unit->is_implied = TRUE;
  return unit;
}

static gboolean
is_ditto (const char *text)
{
  return text != NULL && strlen (text) <= strlen ("ditto")
         && orderly_lexicon_is_among ("\" '' ” 〃 ditto Ditto do. dito idem", text);
}

static void
set_value (Level *level, const char *text)
{
  if (g_strcmp0 (text, level->last) != 0)
    level->unit = NULL;
  level->last = text;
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
  gboolean has_repeated = FALSE;

  levels->side = side;
  for (guint i = 0; i < levels->levels->len; i++)
    {
      Level *level = &g_array_index (levels->levels, Level, i);
      const char *text = orderly_row_get (row, level->column);

      if (text == NULL && is_leading && !level->repeats && level->last != NULL)
        has_repeated = TRUE;
      else if (!is_ditto (text))
        {
          is_leading &= text == NULL;
          set_value (level, orderly_columns_is_null (text) ? NULL : text);
        }
      if (level->last == NULL)
        continue;
      if (level->unit == NULL || level->unit->parent != unit)
        level->unit = get_unit (levels, level, unit, row->number);
      unit = level->unit;
    }
  if (has_repeated)
    orderly_draft_note (
        levels->draft,
        _ ("A blank cell for a higher echelon was taken to be the same as the one above it"), 0,
        NULL);
  return unit;
}
