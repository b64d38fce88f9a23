#include "orderly-csv-writer.h"

#include "orderly-attribute.h"
#include "orderly-extract.h"
#include "orderly-rules.h"

/* Without it, Excel takes the file to be in the system's own encoding. */
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* A spreadsheet would run a cell that begins with one of the first four. The apostrophe that
 * prevents it needs the same guard, or a reader could not tell which ones to take off. */
#define GUARDED "=+-@'"

static void
write_cell (GString *csv, const char *text, const char *ending)
{
  gboolean is_quoted = strpbrk (text, ",;\"\t\r\n") != NULL;

  if (is_quoted)
    g_string_append_c (csv, '"');
  if (*text != '\0' && strchr (GUARDED, *text) != NULL)
    g_string_append_c (csv, '\'');
  for (const char *p = text; *p != '\0'; p++)
    {
      if (*p == '"')
        g_string_append_c (csv, '"');
      g_string_append_c (csv, *p);
    }
  if (is_quoted)
    g_string_append_c (csv, '"');
  g_string_append (csv, ending);
}

static GPtrArray *
list_rows (const OrderlyGame *game)
{
  GPtrArray *rows = g_ptr_array_new ();

  ORDERLY_FOR_EACH (OrderlyThing, side, game, &orderly_side_table)
    {
      g_autoptr (OrderlyExtract) extract = orderly_extract_new (game);

      orderly_extract_add (extract, side);
      g_ptr_array_add (rows, (OrderlyThing *)side);
      g_ptr_array_extend (rows, extract->things, NULL, NULL);
    }
  return rows;
}

/* An everyday value, such as an element's type, is spelled out even where it is the default. */
static gboolean
is_shown (const OrderlyGame *game, const OrderlyRecord *record, const OrderlyField *field)
{
  return field != NULL && orderly_rules_has_attribute (orderly_game_get_rules (game), field)
         && (!orderly_attribute_is_initial (game, record, field)
             || (field->initial != NULL && !(field->flags & ORDERLY_FIELD_ADVANCED)));
}

static gboolean
is_used (const OrderlyGame *game, const GPtrArray *rows, const OrderlyTable *table,
         const OrderlyField *field)
{
  ORDERLY_FOR_EACH_IN (OrderlyRecord, record, rows)
    if (record->table == table && is_shown (game, record, field))
      return TRUE;
  return FALSE;
}

/* The names of the attributes that some row has a value for. */
static GPtrArray *
list_columns (const OrderlyGame *game, const GPtrArray *rows)
{
  GPtrArray *columns = g_ptr_array_new ();

  ORDERLY_FOR_EACH_TABLE (table, game, &orderly_thing_table)
    ORDERLY_FOR_EACH_FIELD (field, *table)
      if (!g_ptr_array_find_with_equal_func (columns, field->name, g_str_equal, NULL)
          && is_used (game, rows, *table, field))
        g_ptr_array_add (columns, (char *)field->name);
  return columns;
}

static void
write_row (GString *csv, const OrderlyGame *game, const OrderlyThing *thing,
           const GPtrArray *columns)
{
  const OrderlyUnit *parent = orderly_thing_as_unit (orderly_thing_get_parent (thing));

  write_cell (csv, thing->record.table->name, ",");
  write_cell (csv, orderly_thing_get_side (thing)->thing.name, ",");
  write_cell (csv, parent != NULL ? parent->thing.id : "", ",");
  for (guint i = 0; i < columns->len; i++)
    {
      const OrderlyField *field = orderly_table_find_field (thing->record.table, columns->pdata[i]);
      g_autofree char *text = is_shown (game, &thing->record, field)
                                  ? orderly_attribute_format (game, &thing->record, field)
                                  : NULL;

      write_cell (csv, text != NULL ? text : "", ",");
    }
  write_cell (csv, orderly_thing_as_side (thing) != NULL ? orderly_game_get_rules (game)->id : "",
              "\r\n");
}

GBytes *
orderly_csv_write (const OrderlyGame *game)
{
  g_autoptr (GPtrArray) rows = list_rows (game);
  g_autoptr (GPtrArray) columns = list_columns (game, rows);
  GString *csv = g_string_new (BYTE_ORDER_MARK "tag,side,parent,");

  for (guint i = 0; i < columns->len; i++)
    write_cell (csv, columns->pdata[i], ",");
  write_cell (csv, "rules", "\r\n");
  for (guint i = 0; i < rows->len; i++)
    write_row (csv, game, rows->pdata[i], columns);
  return g_string_free_to_bytes (csv);
}
