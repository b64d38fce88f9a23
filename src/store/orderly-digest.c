#include "orderly-digest.h"

#include <xxhash.h>

static guint64
hash_text (guint64 seed, const char *text)
{
  return XXH3_64bits_withSeed (text, strlen (text), seed);
}

static guint64
hash_integer (guint64 seed, gint64 number)
{
  gint64 portable = GINT64_TO_LE (number);

  return XXH3_64bits_withSeed (&portable, sizeof portable, seed);
}

static guint64
hash_real (guint64 seed, double number)
{
  gint64 bits = 0;

  memcpy (&bits, &number, sizeof bits);
  return hash_integer (seed, bits);
}

static guint64
hash_set (guint64 seed, const OrderlyChoice *choices, int set)
{
  guint64 sum = 0;

  for (int i = 0; choices[i].id != NULL; i++)
    if (set & (1 << i))
      sum += hash_text (seed, choices[i].id);
  return sum;
}

static guint64
hash_record (const OrderlyRecord *record)
{
  return hash_text (record->key, record->table->name);
}

/* Values count as they are stored: choices by their words, and points rounded. An empty one counts
 * for nothing, since a record begins and ends with all of them empty. */
static guint64
hash_value (guint64 record, const OrderlyField *field, const OrderlyValue *value)
{
  static const OrderlyValue empty = { .point = { 0 } };
  g_autofree char *point = NULL;
  guint64 seed = 0;

  if (orderly_field_equal (field, value, &empty))
    return 0;

  seed = hash_text (record, field->name);
  switch (field->type)
    {
    case ORDERLY_FIELD_CHOICE:
      return hash_text (seed, field->choices[value->number].id);
    case ORDERLY_FIELD_SET:
      return hash_set (seed, field->choices, value->number);
    case ORDERLY_FIELD_DISTANCE:
      return hash_real (seed, value->distance);
    case ORDERLY_FIELD_POINT:
      point = orderly_point_format (&value->point);
      return value->point.is_set ? hash_text (seed, point) : 0;
    case ORDERLY_FIELD_TEXT:
      return hash_text (seed, value->text);
    case ORDERLY_FIELD_BYTES:
      return XXH3_64bits_withSeed (g_bytes_get_data (value->bytes, NULL),
                                   g_bytes_get_size (value->bytes), seed);
    case ORDERLY_FIELD_REFERENCE:
      return hash_integer (seed, value->record->key);
    default:
      return hash_integer (seed, value->number);
    }
}

static guint64
hash_row (const OrderlyRecord *record, const GPtrArray *fields)
{
  guint64 seed = hash_record (record);
  guint64 sum = seed;

  ORDERLY_FOR_EACH_IN (OrderlyField, field, fields)
    if (!orderly_field_is_zero (field, record))
      {
        OrderlyValue value = orderly_field_read (field, record);

        sum += hash_value (seed, field, &value);
      }
  return sum;
}

guint64
orderly_digest_game (const OrderlyGame *game)
{
  guint64 sum = 0;

  ORDERLY_FOR_EACH_TABLE (table, game, NULL)
    {
      g_autoptr (GPtrArray) fields = orderly_table_list_members (*table);

      ORDERLY_FOR_EACH (OrderlyRecord, record, game, *table)
        sum += hash_row (record, fields);
    }
  return sum;
}

guint64
orderly_digest_changes (const OrderlyGame *game, OrderlyMark since)
{
  guint n_changes = orderly_game_get_mark (game).n_changes;
  guint64 sum = 0;

  for (guint i = since.n_changes; i < n_changes; i++)
    {
      const OrderlyChange *change = orderly_game_get_change (game, i);
      guint64 record = hash_record (change->record);

      if (change->kind == ORDERLY_CHANGE_UPDATE)
        sum += hash_value (record, change->field, &change->after)
               - hash_value (record, change->field, &change->before);
      else
        sum += change->kind == ORDERLY_CHANGE_INSERT ? record : -record;
    }
  return sum;
}

void
orderly_digest_arguments (sqlite3_context *context, int n_values, sqlite3_value **values)
{
  guint64 hash = 0;

  for (int i = 0; i < n_values; i++)
    {
      int type = sqlite3_value_type (values[i]);

      if (type == SQLITE_TEXT || type == SQLITE_BLOB)
        {
          const void *bytes = sqlite3_value_blob (values[i]);

          hash = XXH3_64bits_withSeed (bytes, (gsize)sqlite3_value_bytes (values[i]), hash + type);
        }
      else if (type == SQLITE_FLOAT)
        hash = hash_real (hash + type, sqlite3_value_double (values[i]));
      else
        hash = hash_integer (hash + type, sqlite3_value_int64 (values[i]));
    }
  sqlite3_result_int64 (context, (guint32)hash);
}
