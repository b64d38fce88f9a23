#include "orderly-rows.h"

#include "orderly-rules.h"
#include "orderly-scenario.h"
#include "orderly-verify.h"

#include <glib/gi18n.h>

#define MANY_ROWS 20

/* A list has a table of its own instead. */
static gboolean
has_column (const OrderlyField *field)
{
  return field->type != ORDERLY_FIELD_LIST;
}

static char *
name_column (const OrderlyField *field)
{
  return g_strdelimit (g_strdup (field->name), "-", '_');
}

static void
append_column (GString *text, const char *before, const OrderlyField *field)
{
  g_autofree char *name = name_column (field);

  g_string_append_printf (text, "%s\"%s\"", before, name);
}

static void
append_column_type (GString *text, const OrderlyField *field)
{
  gboolean is_required = (field->flags & ORDERLY_FIELD_REQUIRED) != 0;

  switch (field->type)
    {
    case ORDERLY_FIELD_DISTANCE:
      g_string_append (text, " REAL NOT NULL");
      break;
    case ORDERLY_FIELD_CHOICE:
    case ORDERLY_FIELD_SET:
      g_string_append (text, " TEXT NOT NULL");
      break;
    case ORDERLY_FIELD_POINT:
    case ORDERLY_FIELD_TEXT:
      g_string_append (text, is_required ? " TEXT NOT NULL" : " TEXT");
      break;
    case ORDERLY_FIELD_BYTES:
      g_string_append (text, is_required ? " BLOB NOT NULL" : " BLOB");
      break;
    case ORDERLY_FIELD_REFERENCE:
      g_string_append_printf (text, " INTEGER%s REFERENCES \"%s\" DEFERRABLE INITIALLY DEFERRED",
                              is_required ? " NOT NULL" : "", field->target->name);
      break;
    default:
      g_string_append (text, " INTEGER NOT NULL");
    }
}

gboolean
orderly_rows_create (OrderlySql *sql, const OrderlyGame *game, GError **error)
{
  g_autoptr (GString) script = g_string_new (NULL);

  for (const OrderlyTable *const *table = orderly_game_get_rules (game)->tables; *table != NULL;
       table++)
    {
      g_string_append_printf (script, "CREATE TABLE \"%s\" (\n  key INTEGER PRIMARY KEY",
                              (*table)->name);
      ORDERLY_FOR_EACH_FIELD (field, *table)
        if (has_column (field))
          {
            append_column (script, ",\n  ", field);
            append_column_type (script, field);
          }
      g_string_append (script, "\n) STRICT;\n");
    }
  return orderly_sql_execute (sql, script->str, error);
}

void
orderly_rows_bind_value (OrderlyStatement *statement, int index, const OrderlyField *field,
                         const OrderlyValue *value)
{
  switch (field->type)
    {
    case ORDERLY_FIELD_CHOICE:
      sqlite3_bind_text (statement, index, field->choices[value->number].id, -1, SQLITE_STATIC);
      break;
    case ORDERLY_FIELD_SET:
      sqlite3_bind_text (statement, index,
                         orderly_choice_format_set (field->choices, value->number), -1, g_free);
      break;
    case ORDERLY_FIELD_DISTANCE:
      sqlite3_bind_double (statement, index, value->distance);
      break;
    case ORDERLY_FIELD_POINT:
      if (value->point.is_set)
        sqlite3_bind_text (statement, index, orderly_point_format (&value->point), -1, g_free);
      break;
    case ORDERLY_FIELD_TEXT:
      sqlite3_bind_text (statement, index, value->text, -1, SQLITE_STATIC);
      break;
    case ORDERLY_FIELD_BYTES:
      if (value->bytes != NULL)
        sqlite3_bind_blob64 (statement, index, g_bytes_get_data (value->bytes, NULL),
                             g_bytes_get_size (value->bytes), SQLITE_STATIC);
      break;
    case ORDERLY_FIELD_REFERENCE:
      if (value->record != NULL)
        sqlite3_bind_int (statement, index, value->record->key);
      break;
    default:
      sqlite3_bind_int (statement, index, value->number);
    }
}

static gboolean
read_integer (sqlite3_value *cell, int least, int most, int *result)
{
  gboolean is_integer = sqlite3_value_type (cell) == SQLITE_INTEGER;
  sqlite3_int64 number = sqlite3_value_int64 (cell);

  *result = (int)number;
  return is_integer && number >= least && number <= most;
}

int
orderly_rows_find_word (const OrderlyChoice *choices, const char *text)
{
  for (int i = 0; choices[i].id != NULL; i++)
    if (*choices[i].id == *text && strcmp (choices[i].id, text) == 0)
      return i;
  return -1;
}

static gboolean
read_words (const char *text, const OrderlyField *field, OrderlyValue *value)
{
  if (text == NULL)
    return FALSE;
  if (field->type == ORDERLY_FIELD_CHOICE)
    {
      value->number = orderly_rows_find_word (field->choices, text);
      return value->number >= 0;
    }
  if (!g_utf8_validate (text, -1, NULL))
    return FALSE;

  switch (field->type)
    {
    case ORDERLY_FIELD_SET:
      return *text == '\0' || orderly_choice_parse_set (field->choices, text, &value->number, NULL);
    case ORDERLY_FIELD_POINT:
      return orderly_point_parse (text, ORDERLY_NO_TAPE, &value->point, NULL);
    default:
      value->text = text;
      return TRUE;
    }
}

/* A field may pass through any value in the course of a step, so its range is verified later. The
 * connection has no mutex, so a column's value can be read as it is. */
static gboolean
read_value (sqlite3_value *cell, const OrderlyGame *game, const OrderlyField *field,
            OrderlyValue *value)
{
  int type = sqlite3_value_type (cell);
  int key = 0;

  if (type == SQLITE_NULL)
    return TRUE;

  switch (field->type)
    {
    case ORDERLY_FIELD_FLAG:
    case ORDERLY_FIELD_NUMBER:
    case ORDERLY_FIELD_TIME:
      return read_integer (cell, G_MININT, G_MAXINT, &value->number);
    case ORDERLY_FIELD_DISTANCE:
      value->distance = sqlite3_value_double (cell);
      return type == SQLITE_FLOAT || type == SQLITE_INTEGER;
    case ORDERLY_FIELD_BYTES:
      if (type == SQLITE_BLOB)
        value->bytes = g_bytes_new (sqlite3_value_blob (cell), (gsize)sqlite3_value_bytes (cell));
      return value->bytes != NULL;
    case ORDERLY_FIELD_REFERENCE:
      if (read_integer (cell, 1, ORDERLY_LARGEST_KEY, &key))
        value->record = orderly_game_get_record (game, field->target, key);
      return value->record != NULL;
    default:
      return read_words ((const char *)sqlite3_value_text (cell), field, value);
    }
}

/* orderly_game_set() or orderly_game_fill(). */
typedef void (*Setter) (OrderlyGame *game, const OrderlyRecord *record, const OrderlyField *field,
                        const OrderlyValue *value);

static inline gboolean
take_value (OrderlyStatement *statement, int column, OrderlyGame *game, const OrderlyRecord *record,
            const OrderlyField *field, Setter set, GError **error)
{
  OrderlyValue value = { .point = { 0 } };
  GError *fault = NULL;

  if (!read_value (sqlite3_column_value (statement, column), game, field, &value))
    {
      orderly_verify_reject_value (record, field, orderly_statement_get_text (statement, column),
                                   &fault);
      return orderly_sql_blame_file (fault, error);
    }
  set (game, record, field, &value);
  if (field->type == ORDERLY_FIELD_BYTES)
    g_bytes_unref (value.bytes);
  return TRUE;
}

gboolean
orderly_rows_apply_value (OrderlyStatement *statement, int column, OrderlyGame *game,
                          const OrderlyRecord *record, const OrderlyField *field, GError **error)
{
  return take_value (statement, column, game, record, field, orderly_game_set, error);
}

const OrderlySide *
orderly_rows_read_side (OrderlyStatement *statement, int column, const OrderlyGame *game)
{
  const OrderlyRecord *side = orderly_game_get_record (
      game, &orderly_side_table, orderly_statement_get_int (statement, column));

  return (const OrderlySide *)(side != NULL ? side
                                            : orderly_game_get_first (game, &orderly_side_table));
}

static gboolean
load_keys (OrderlySql *sql, OrderlyGame *game, const OrderlyTable *table, GError **error)
{
  g_autofree char *query = g_strdup_printf ("SELECT key FROM \"%s\" ORDER BY key", table->name);
  g_autoptr (OrderlyStatement) statement = orderly_sql_prepare (sql, query, NULL, error);
  int key = 0;

  while (statement != NULL && orderly_statement_next (statement, error))
    {
      if (!read_integer (sqlite3_column_value (statement, 0), key + 1, ORDERLY_LARGEST_KEY, &key))
        return orderly_sql_damaged (error, _ ("the table %s has an impossible key"), table->name);
      orderly_game_insert_with_key (game, table, key);
      orderly_game_commit (game);
    }
  return *error == NULL;
}

/* Takes those that have no column out of @fields. A column that has no field may be a damaged name,
 * and would be lost. */
static gboolean
find_absent (OrderlySql *sql, const OrderlyTable *table, GPtrArray *fields, GHashTable *absent,
             GError **error)
{
  g_autofree char *query = g_strdup_printf ("SELECT * FROM \"%s\"", table->name);
  g_autoptr (OrderlyStatement) columns = orderly_sql_prepare (sql, query, NULL, error);

  for (guint i = fields->len; i-- > 0;)
    {
      g_autofree char *name = name_column (fields->pdata[i]);

      if (!orderly_sql_has_column (sql, table->name, name))
        g_hash_table_add (absent, g_ptr_array_steal_index (fields, i));
    }
  return columns != NULL
         && (sqlite3_column_count (columns) == (int)fields->len + 1
             || orderly_sql_damaged (error, _ ("the table %s has an unknown column"), table->name));
}

static gboolean
load_fields (OrderlySql *sql, OrderlyGame *game, const OrderlyTable *table, GHashTable *absent,
             GError **error)
{
  g_autoptr (GPtrArray) fields = orderly_table_list_members (table);
  g_autoptr (GString) query = g_string_new ("SELECT");
  g_autoptr (OrderlyStatement) statement = NULL;

  if (absent != NULL && !find_absent (sql, table, fields, absent, error))
    return FALSE;
  /* Most tables are empty, and to prepare their queries would take a tenth of the opening. */
  if (orderly_game_get_first (game, table) == NULL)
    return TRUE;

  for (guint i = 0; i < fields->len; i++)
    append_column (query, i > 0 ? ", " : " ", fields->pdata[i]);
  g_string_append_printf (query, " FROM \"%s\" ORDER BY key", table->name);

  statement = orderly_sql_prepare (sql, query->str, NULL, error);
  for (const OrderlyRecord *record = orderly_game_get_first (game, table);
       record != NULL && statement != NULL && orderly_statement_next (statement, error);
       record = record->next)
    for (guint i = 0; i < fields->len; i++)
      if (!take_value (statement, (int)i, game, record, fields->pdata[i], orderly_game_fill, error))
        return FALSE;
  return *error == NULL;
}

gboolean
orderly_rows_load (OrderlySql *sql, OrderlyGame *game, GHashTable *absent, GError **error)
{
  g_autoptr (GPtrArray) tables = g_ptr_array_new ();
  GError *failure = NULL;

  ORDERLY_FOR_EACH_TABLE (table, game, NULL)
    if (absent == NULL || orderly_sql_has_column (sql, (*table)->name, NULL))
      g_ptr_array_add (tables, (OrderlyTable *)*table);
    else
      for (guint i = 0; i < (*table)->n_fields; i++)
        g_hash_table_add (absent, (OrderlyField *)&(*table)->fields[i]);

  /* Every record is made before any is filled in, since references go both ways. */
  for (guint i = 0; i < tables->len && failure == NULL; i++)
    load_keys (sql, game, tables->pdata[i], &failure);
  for (guint i = 0; i < tables->len && failure == NULL; i++)
    load_fields (sql, game, tables->pdata[i], absent, &failure);

  if (failure != NULL)
    return orderly_sql_pass_on (failure, error);

  orderly_verify_game (game, absent, &failure);
  return orderly_sql_blame_file (failure, error);
}

static OrderlyStatement *
prepare_upsert (OrderlySql *sql, const OrderlyTable *table, GError **error)
{
  g_autoptr (GString) columns = g_string_new (NULL);
  g_autoptr (GString) values = g_string_new (NULL);
  g_autofree char *text = NULL;
  int index = 1;

  ORDERLY_FOR_EACH_FIELD (field, table)
    if (has_column (field))
      {
        append_column (columns, index > 1 ? ", " : "", field);
        g_string_append_printf (values, "%s?%d", index > 1 ? ", " : "", index + 1);
        index++;
      }
  text = g_strdup_printf (
      "INSERT INTO \"%s\" (key, %s) VALUES (?1, %s) ON CONFLICT (key) DO UPDATE SET (%s) = (%s)",
      table->name, columns->str, values->str, columns->str, values->str);
  return orderly_sql_prepare_as (sql, table->name, text, error);
}

static gboolean
write_row (OrderlyStatement *upsert, const OrderlyRecord *record, GError **error)
{
  int index = 1;

  sqlite3_bind_int (upsert, index++, record->key);
  ORDERLY_FOR_EACH_FIELD (field, record->table)
    {
      OrderlyValue value = orderly_field_read (field, record);

      if (has_column (field))
        orderly_rows_bind_value (upsert, index++, field, &value);
    }
  return orderly_statement_run (upsert, error);
}

gboolean
orderly_rows_save_all (OrderlySql *sql, const OrderlyGame *game, GError **error)
{
  for (const OrderlyTable *const *table = orderly_game_get_rules (game)->tables; *table != NULL;
       table++)
    {
      OrderlyStatement *upsert = prepare_upsert (sql, *table, error);

      if (upsert == NULL)
        return FALSE;
      ORDERLY_FOR_EACH (OrderlyRecord, record, game, *table)
        if (!write_row (upsert, record, error))
          return FALSE;
    }
  return TRUE;
}

static gboolean
delete_row (OrderlySql *sql, const OrderlyRecord *record, GError **error)
{
  g_autofree char *text = g_strdup_printf ("DELETE FROM \"%s\" WHERE key = ?", record->table->name);

  return orderly_sql_run (sql, text, SQL_VALUES (SQL_INTEGER (record->key)), error);
}

static gboolean
save_table (OrderlySql *sql, const OrderlyGame *game, const OrderlyTable *table, GError **error)
{
  g_autoptr (GHashTable) saved = g_hash_table_new (NULL, NULL);
  OrderlyStatement *upsert = orderly_sql_recall (sql, table->name);

  for (guint i = 0; i < orderly_game_get_mark (game).n_changes; i++)
    {
      const OrderlyRecord *changed = orderly_game_get_change (game, i)->record;
      const OrderlyRecord *present = NULL;

      if (changed->table != table || !g_hash_table_add (saved, GINT_TO_POINTER (changed->key)))
        continue;

      /* A key may have been freed and taken again. */
      present = orderly_game_get_record (game, table, changed->key);
      if (present != NULL && upsert == NULL)
        upsert = prepare_upsert (sql, table, error);
      if (present != NULL ? upsert == NULL || !write_row (upsert, present, error)
                          : !delete_row (sql, changed, error))
        return FALSE;
    }
  return TRUE;
}

/* Whether rows that are saved before it may refer to it. */
static gboolean
may_be_awaited (const OrderlyRecord *record)
{
  ORDERLY_FOR_EACH_FIELD (field, record->table)
    if (field->type == ORDERLY_FIELD_REFERENCE && field->target == record->table)
      return TRUE;
  return orderly_record_is_thing (record);
}

/* References have no index, so for each row that goes, and for some that come, SQLite would read
 * every table that could refer to it. The game has been verified already, and with many rows that
 * check is left out. */
static gboolean
adds_or_deletes_many (const OrderlyGame *game)
{
  guint n_rows = 0;

  for (guint i = 0; i < orderly_game_get_mark (game).n_changes; i++)
    {
      const OrderlyChange *change = orderly_game_get_change (game, i);

      n_rows += change->kind == ORDERLY_CHANGE_DELETE
                || (change->kind == ORDERLY_CHANGE_INSERT && may_be_awaited (change->record));
    }
  return n_rows > MANY_ROWS;
}

gboolean
orderly_rows_save_changes (OrderlySql *sql, const OrderlyGame *game, GError **error)
{
  gboolean is_suspended = adds_or_deletes_many (game) && orderly_sql_enforce_keys (sql, FALSE);
  gboolean is_saved = TRUE;

  ORDERLY_FOR_EACH_TABLE (table, game, NULL)
    is_saved = is_saved && save_table (sql, game, *table, error);
  if (is_suspended)
    orderly_sql_enforce_keys (sql, TRUE);
  return is_saved;
}
