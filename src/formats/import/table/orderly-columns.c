#include "orderly-columns.h"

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

void
orderly_columns_free (OrderlyColumns *table)
{
  for (guint i = 0; i < table->n_columns; i++)
    g_free (table->columns[i].header);
  g_free (table->columns);
  g_free (table->name);
  g_free (table);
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
