#include "orderly-verify.h"

#include "orderly-error.h"
#include "orderly-rules.h"
#include "orderly-scenario.h"

#include <glib/gi18n.h>

gboolean
orderly_verify_turn (int turn)
{
  return turn >= 1
         && turn <= orderly_field_get_most (
                orderly_table_find_field (&orderly_scenario_table, "turn"));
}

gboolean
orderly_verify_reject_value (const OrderlyRecord *record, const OrderlyField *field,
                             const char *text, GError **error)
{
  /* Translators: a table, a row's number, a value and a column. */
  return orderly_reject (error, _ ("%s %d cannot have “%s” as its %s"), record->table->name,
                         record->key, text != NULL ? text : "", field->name);
}

static gboolean
is_in_game (const OrderlyGame *game, const OrderlyRecord *record)
{
  return orderly_game_get_record (game, record->table, record->key) == record;
}

static gboolean
is_good_text (const OrderlyField *field, const char *text)
{
  g_autofree char *tidied = NULL;

  if (!g_utf8_validate (text, -1, NULL))
    return FALSE;
  if (field->tidy != NULL)
    tidied = field->tidy (text, NULL);
  return field->tidy == NULL || tidied != NULL;
}

static gboolean
is_good_point (const OrderlyPoint *point)
{
  g_autofree char *text = orderly_point_format (point);
  OrderlyPoint read = { 0 };

  return orderly_point_parse (text, ORDERLY_NO_TAPE, &read, NULL);
}

static inline gboolean
is_possible (const OrderlyGame *game, const OrderlyField *field, const OrderlyValue *value)
{
  gboolean may_be_empty = (field->flags & ORDERLY_FIELD_REQUIRED) == 0;

  switch (field->type)
    {
    case ORDERLY_FIELD_FLAG:
      return value->number == FALSE || value->number == TRUE;
    case ORDERLY_FIELD_NUMBER:
    case ORDERLY_FIELD_TIME:
      return value->number >= field->least && value->number <= orderly_field_get_most (field)
             && (value->number != 0 || may_be_empty);
    case ORDERLY_FIELD_DISTANCE:
      /* Two placed elements can be further apart than any distance that is typed. */
      return value->distance == 0
                 ? may_be_empty && field->least == 0
                 : value->distance > 0 && value->distance <= 4.0 * ORDERLY_LONGEST_DISTANCE;
    case ORDERLY_FIELD_POINT:
      return value->point.is_set ? is_good_point (&value->point) : may_be_empty;
    case ORDERLY_FIELD_TEXT:
      return value->text != NULL ? is_good_text (field, value->text) : may_be_empty;
    case ORDERLY_FIELD_BYTES:
      return value->bytes != NULL || may_be_empty;
    case ORDERLY_FIELD_REFERENCE:
      return value->record != NULL ? is_in_game (game, value->record) : may_be_empty;
    case ORDERLY_FIELD_LIST:
      return TRUE;
    default:
      return value->number != 0 || may_be_empty;
    }
}

static char *
quote_value (const OrderlyField *field, const OrderlyValue *value)
{
  switch (field->type)
    {
    case ORDERLY_FIELD_DISTANCE:
      return g_strdup_printf ("%g", value->distance);
    case ORDERLY_FIELD_POINT:
      return value->point.is_set ? orderly_point_format (&value->point) : NULL;
    case ORDERLY_FIELD_TEXT:
      return value->text != NULL ? g_utf8_make_valid (value->text, -1) : NULL;
    case ORDERLY_FIELD_BYTES:
      return NULL;
    case ORDERLY_FIELD_REFERENCE:
      return value->record != NULL ? g_strdup_printf ("%d", value->record->key) : NULL;
    default:
      return g_strdup_printf ("%d", value->number);
    }
}

static gboolean
reject_field (const OrderlyRecord *record, const OrderlyField *field, GError **error)
{
  OrderlyValue value = orderly_field_read (field, record);
  g_autofree char *text = quote_value (field, &value);

  return orderly_verify_reject_value (record, field, text, error);
}

static inline gboolean
verify_field (const OrderlyGame *game, const OrderlyRecord *record, const OrderlyField *field,
              GError **error)
{
  OrderlyValue value = orderly_field_read (field, record);

  return is_possible (game, field, &value) || reject_field (record, field, error);
}

static GPtrArray *
list_fields (const OrderlyTable *table, GHashTable *absent)
{
  GPtrArray *fields = orderly_table_list_members (table);

  for (guint i = fields->len; absent != NULL && i-- > 0;)
    if (g_hash_table_contains (absent, fields->pdata[i]))
      g_ptr_array_remove_index (fields, i);
  return fields;
}

/* @fields are the members of its table. */
static gboolean
verify_record (const OrderlyGame *game, const OrderlyRecord *record, const GPtrArray *fields,
               GError **error)
{
  if (record->key > ORDERLY_LARGEST_KEY)
    return orderly_reject (error, _ ("the table %s has an impossible key"), record->table->name);

  ORDERLY_FOR_EACH_IN (OrderlyField, field, fields)
    if ((!orderly_field_is_zero (field, record) || field->least > 0
         || (field->flags & ORDERLY_FIELD_REQUIRED))
        && !verify_field (game, record, field, error))
      return FALSE;
  return TRUE;
}

static gboolean
verify_ids (const OrderlyGame *game, const OrderlyTable *table, GError **error)
{
  ORDERLY_FOR_EACH (OrderlyThing, thing, game, table)
    if (!thing->removed && orderly_game_find_id (game, thing->id) != thing)
      return orderly_reject (error, _ ("the id “%s” is used twice"), thing->id);
  return TRUE;
}

/* Each value is possible by now. The forces must be a tree before they can be indexed. */
static gboolean
verify_forces (OrderlyGame *game, GError **error)
{
  if (orderly_game_get_last_key (game, &orderly_scenario_table) != 1)
    return orderly_reject (error, _ ("a row is missing"));
  if (!orderly_forces_check (game, error))
    return FALSE;

  orderly_game_reindex (game);
  return verify_ids (game, &orderly_unit_table, error)
         && verify_ids (game, &orderly_element_table, error);
}

gboolean
orderly_verify_game (OrderlyGame *game, GHashTable *absent, GError **error)
{
  ORDERLY_FOR_EACH_TABLE (table, game, NULL)
    {
      g_autoptr (GPtrArray) fields = list_fields (*table, absent);

      ORDERLY_FOR_EACH (OrderlyRecord, record, game, *table)
        if (!verify_record (game, record, fields, error))
          return FALSE;
    }
  return verify_forces (game, error)
         && (absent != NULL || orderly_game_get_rules (game)->check (game, error));
}

static gboolean
verify_change (const OrderlyGame *game, const OrderlyChange *change, GHashTable *absent,
               GError **error)
{
  g_autoptr (GPtrArray) fields = NULL;

  if (change->kind == ORDERLY_CHANGE_UPDATE)
    return verify_field (game, change->record, change->field, error);

  fields = list_fields (change->record->table, absent);
  return verify_record (game, change->record, fields, error);
}

static gboolean
may_upset_forces (const OrderlyChange *change)
{
  if (change->kind == ORDERLY_CHANGE_UPDATE)
    return (change->field->flags & ORDERLY_FIELD_STRUCTURE) != 0;
  return orderly_record_is_thing (change->record)
         || orderly_table_is_a (change->record->table, &orderly_scenario_table);
}

static gboolean
may_refer_to_any (const OrderlyField *field, const GPtrArray *tables)
{
  for (guint i = 0; field->type == ORDERLY_FIELD_REFERENCE && i < tables->len; i++)
    if (orderly_table_is_a (tables->pdata[i], field->target))
      return TRUE;
  return FALSE;
}

/* Nothing may still refer to the records that have gone from the @thinned tables. */
static gboolean
verify_references (const OrderlyGame *game, const GPtrArray *thinned, GHashTable *absent,
                   GError **error)
{
  ORDERLY_FOR_EACH_TABLE (table, game, NULL)
    {
      g_autoptr (GPtrArray) fields = list_fields (*table, absent);

      for (guint i = 0; i < fields->len; i++)
        if (may_refer_to_any (fields->pdata[i], thinned))
          ORDERLY_FOR_EACH (OrderlyRecord, record, game, *table)
            if (!verify_field (game, record, fields->pdata[i], error))
              return FALSE;
    }
  return TRUE;
}

gboolean
orderly_verify_changes (OrderlyGame *game, GHashTable *absent, GError **error)
{
  g_autoptr (GPtrArray) thinned = g_ptr_array_new ();
  gboolean has_new_forces = FALSE;

  for (guint i = 0; i < orderly_game_get_mark (game).n_changes; i++)
    {
      const OrderlyChange *change = orderly_game_get_change (game, i);
      const OrderlyTable *table = change->record->table;

      if (change->kind == ORDERLY_CHANGE_DELETE && !g_ptr_array_find (thinned, table, NULL))
        g_ptr_array_add (thinned, (OrderlyTable *)table);
      if (is_in_game (game, change->record) && !verify_change (game, change, absent, error))
        return FALSE;
      has_new_forces |= may_upset_forces (change);
    }
  if (thinned->len > 0 && !verify_references (game, thinned, absent, error))
    return FALSE;
  return (!has_new_forces || verify_forces (game, error))
         && (absent != NULL || orderly_game_get_rules (game)->check (game, error));
}
