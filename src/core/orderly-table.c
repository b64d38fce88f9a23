#include "orderly-table.h"

/* Far more than any game needs, and small enough that sums of such numbers cannot overflow. */
#define LARGEST_NUMBER 100000000

gboolean
orderly_table_is_a (const OrderlyTable *table, const OrderlyTable *base)
{
  while (table != NULL && table != base)
    table = table->base;
  return table != NULL;
}

/* The field after @field, or the first if that is NULL. */
const OrderlyField *
orderly_table_next_field (const OrderlyTable *table, const OrderlyField *field)
{
  const OrderlyField *following = NULL;

  for (; table != NULL; table = table->base)
    {
      if (table->n_fields == 0)
        continue;
      if (field == &table->fields[table->n_fields - 1])
        return following;
      following = table->fields;
    }
  return field == NULL ? following : field + 1;
}

const OrderlyField *
orderly_table_find_field (const OrderlyTable *table, const char *name)
{
  ORDERLY_FOR_EACH_FIELD (field, table)
    if (g_ascii_strcasecmp (field->name, name) == 0)
      return field;
  return NULL;
}

/* The size of the struct member. */
gsize
orderly_field_get_size (const OrderlyField *field)
{
  switch (field->type)
    {
    case ORDERLY_FIELD_DISTANCE:
      return sizeof (double);
    case ORDERLY_FIELD_POINT:
      return sizeof (OrderlyPoint);
    case ORDERLY_FIELD_TEXT:
    case ORDERLY_FIELD_BYTES:
    case ORDERLY_FIELD_REFERENCE:
      return sizeof (void *);
    case ORDERLY_FIELD_LIST:
      return 0;
    default:
      return sizeof (int);
    }
}

int
orderly_field_get_most (const OrderlyField *field)
{
  return field->most != 0 ? field->most : LARGEST_NUMBER;
}

/* Text in the result is borrowed from the record. */
OrderlyValue
orderly_field_read (const OrderlyField *field, const OrderlyRecord *record)
{
  OrderlyValue value = { .point = { 0 } };

  memcpy (&value, (const char *)record + field->offset, orderly_field_get_size (field));
  return value;
}

gboolean
orderly_field_equal (const OrderlyField *field, const OrderlyValue *a, const OrderlyValue *b)
{
  switch (field->type)
    {
    case ORDERLY_FIELD_DISTANCE:
      return a->distance == b->distance;
    case ORDERLY_FIELD_POINT:
      return a->point.is_set == b->point.is_set && a->point.x == b->point.x
             && a->point.y == b->point.y;
    case ORDERLY_FIELD_TEXT:
      return g_strcmp0 (a->text, b->text) == 0;
    case ORDERLY_FIELD_BYTES:
      return a->bytes == b->bytes;
    case ORDERLY_FIELD_REFERENCE:
      return a->record == b->record;
    case ORDERLY_FIELD_LIST:
      return TRUE;
    default:
      return a->number == b->number;
    }
}
