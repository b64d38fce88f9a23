#include "orderly-columns.h"

#include "orderly-guess.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

#define MOST_STEPS 8

/* The ways in which programs and people write that a cell is empty. */
gboolean
orderly_columns_is_null (const char *text)
{
  g_autofree char *lower =
      text != NULL && strchr ("nN#(\\", *text) != NULL ? g_ascii_strdown (text, -1) : NULL;

  if (text != NULL && lower == NULL && g_ascii_isalnum (*text))
    return FALSE;
  return text == NULL || text[strspn (text, "-:")] == '\0'
         || orderly_lexicon_is_among ("null n/a #n/a na nan \\n (null) – —",
                                      lower != NULL ? lower : text);
}

/* The first column with that role, or -1. */
int
orderly_columns_find (const OrderlyColumns *table, OrderlyRole role)
{
  for (guint i = 0; i < table->n_columns; i++)
    if (table->columns[i].role == role)
      return (int)i;
  return -1;
}

/* NULL if it is empty. Names may step to the right, into columns that have no header. */
const OrderlyCell *
orderly_columns_get_cell (const OrderlyColumns *table, const OrderlyRow *row, OrderlyRole role)
{
  for (const OrderlyCell *cell = row->cells; cell < row->cells + row->n_cells; cell++)
    {
      int column = cell->column;

      while (column > 0 && cell->column - column < MOST_STEPS && table->columns[column].is_unheaded
             && table->columns[column].role == ORDERLY_ROLE_ATTRIBUTE)
        column--;
      if (table->columns[column].role == role
          && (column == cell->column || role == ORDERLY_ROLE_NAME))
        return cell;
    }
  return NULL;
}

void
orderly_columns_set_role (OrderlyColumns *table, guint column, OrderlyRole role)
{
  int holder = orderly_columns_find (table, role);

  if (holder >= 0 && role != ORDERLY_ROLE_ATTRIBUTE && role != ORDERLY_ROLE_LEVEL)
    table->columns[holder].role = role == ORDERLY_ROLE_IGNORED ? role : ORDERLY_ROLE_ATTRIBUTE;
  table->columns[column].role = role;
  table->columns[column].attribute = NULL;
}

static char *
spell_column (guint column)
{
  GString *letters = g_string_new (NULL);

  for (guint rest = column + 1; rest > 0; rest = (rest - 1) / 26)
    g_string_prepend_c (letters, (char)('A' + (rest - 1) % 26));
  return g_string_free (letters, FALSE);
}

static int
find_spelt (const OrderlyColumns *table, const char *header)
{
  g_autofree char *folded = orderly_text_fold (header);

  for (guint i = 0; i < table->n_columns; i++)
    {
      g_autofree char *own = orderly_text_fold (table->columns[i].header);

      if (g_str_equal (own, folded))
        return (int)i;
    }
  return -1;
}

static void
read_header (OrderlyColumns *table, int header_row)
{
  const OrderlyGrid *grid = table->grid;

  table->header_row = header_row;
  for (guint i = 0; i < table->n_columns; i++)
    {
      const char *text = header_row >= 0 ? orderly_row_get (&grid->rows[header_row], (int)i) : NULL;
      g_autofree char *plain =
          text != NULL ? g_utf8_normalize (text, -1, G_NORMALIZE_ALL_COMPOSE) : NULL;
      g_autofree char *letters = text == NULL ? spell_column (i) : NULL;

      g_free (table->columns[i].header);
      table->columns[i] = (OrderlyTableColumn){
        text != NULL ? orderly_text_squeeze (plain) : g_strdup_printf (_ ("Column %s"), letters),
        .is_unheaded = text == NULL && header_row >= 0,
        .role = ORDERLY_ROLE_ATTRIBUTE,
        .guess =
            text != NULL ? orderly_headers_read (text) : (OrderlyHeader){ ORDERLY_ROLE_ATTRIBUTE },
      };
    }
  for (guint i = (guint)(header_row + 1); i < grid->n_rows; i++)
    for (const OrderlyCell *cell = grid->rows[i].cells;
         cell < grid->rows[i].cells + grid->rows[i].n_cells; cell++)
      if (table->columns[cell->column].example == NULL)
        table->columns[cell->column].example = cell->text;
  if (find_spelt (table, "tag") >= 0 && find_spelt (table, "rules") >= 0)
    table->rules = table->columns[find_spelt (table, "rules")].example;
  orderly_guess_roles (table);
}

/* @grid must outlive it. */
OrderlyColumns *
orderly_columns_new (const OrderlyGrid *grid, const char *name)
{
  OrderlyColumns *table = g_new (OrderlyColumns, 1);

  *table = (OrderlyColumns){ grid, g_strdup (name), -1, grid->n_columns,
                             g_new0 (OrderlyTableColumn, grid->n_columns) };
  read_header (table, orderly_headers_find_row (grid, NULL));
  return table;
}

void
orderly_columns_free (OrderlyColumns *table)
{
  for (guint i = 0; i < table->n_columns; i++)
    g_free (table->columns[i].header);
  g_free (table->columns);
  g_free (table->name);
  g_free (table);
}

/* By its header, its letter or its number; or -1. Finding @header above what was taken for the
 * header, or in a table that seemed to have none, makes that row the header. */
int
orderly_columns_find_header (OrderlyColumns *table, const char *header)
{
  const OrderlyGrid *grid = table->grid;
  int number = 0;

  if (find_spelt (table, header) >= 0)
    return find_spelt (table, header);
  if (orderly_text_parse_number (header, 1, (int)table->n_columns, &number, NULL))
    return number - 1;
  if (g_ascii_isupper (*header) && header[1] == '\0' && *header - 'A' < (int)table->n_columns)
    return *header - 'A';

  for (guint row = 0;
       (int)row != table->header_row && row < MIN (grid->n_rows, ORDERLY_MOST_TITLE_ROWS); row++)
    for (guint i = 0; i < grid->rows[row].n_cells; i++)
      if (g_ascii_strcasecmp (grid->rows[row].cells[i].text, header) == 0)
        {
          read_header (table, (int)row);
          return grid->rows[row].cells[i].column;
        }
  return -1;
}

/* The name of the attribute that a column sets under @rules, or NULL. */
const char *
orderly_columns_get_attribute (const OrderlyColumns *table, guint index, const OrderlyRules *rules)
{
  const OrderlyTableColumn *column = &table->columns[index];
  const OrderlyField *field = NULL;

  if (column->role != ORDERLY_ROLE_ATTRIBUTE || column->attribute != NULL)
    return column->attribute;

  /* Where rows say what they are, they may be sides, nets and the like. */
  for (const OrderlyTable *const *each = rules->tables;
       *each != NULL && orderly_columns_find (table, ORDERLY_ROLE_KIND) >= 0; each++)
    {
      field = orderly_table_find_field (*each, column->header);
      if (field != NULL && orderly_rules_has_attribute (rules, field))
        return field->name;
    }
  field =
      column->example != NULL ? orderly_headers_find_any_attribute (rules, column->header) : NULL;
  return field != NULL && (field->type != ORDERLY_FIELD_FLAG || !column->holds_words) ? field->name
                                                                                      : NULL;
}

/* For a column that sets no attribute: notes if it is not used, or is used as its header does not
 * say. */
void
orderly_columns_note_use (const OrderlyColumns *table, guint index, OrderlyDraft *draft)
{
  const OrderlyTableColumn *column = &table->columns[index];

  if (column->example == NULL || column->example == draft->rules)
    return;
  if (column->role == ORDERLY_ROLE_ATTRIBUTE || column->role == ORDERLY_ROLE_IGNORED)
    orderly_draft_note (draft, _ ("These columns were not used"), 0, column->header);
  else if (!column->is_corrected
           && (column->guess.role == ORDERLY_ROLE_ATTRIBUTE
               || (column->role == ORDERLY_ROLE_SIDE && column->guess.role != column->role)))
    {
      g_autofree char *item =
          g_strdup_printf ("%s → %s", column->header, orderly_roles[column->role].id);

      orderly_draft_doubt (draft,
                           table->header_row < 0
                               ? _ ("No header was found, so the columns were taken as")
                               : _ ("These columns were taken as"),
                           0, item);
    }
}
