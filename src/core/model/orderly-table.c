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

/* For a walk over many records, since each step of ORDERLY_FOR_EACH_FIELD has to find its place. */
GPtrArray *
orderly_table_list_members (const OrderlyTable *table)
{
  GPtrArray *fields = g_ptr_array_new ();

  ORDERLY_FOR_EACH_FIELD (field, table)
    if (field->type != ORDERLY_FIELD_LIST)
      g_ptr_array_add (fields, (OrderlyField *)field);
  return fields;
}

const OrderlyField *
orderly_table_find_field (const OrderlyTable *table, const char *name)
{
  ORDERLY_FOR_EACH_FIELD (field, table)
    if (g_ascii_strcasecmp (field->name, name) == 0)
      return field;
  return NULL;
}

int
orderly_field_get_most (const OrderlyField *field)
{
  return field->most != 0 ? field->most : LARGEST_NUMBER;
}
