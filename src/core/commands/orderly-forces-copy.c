#include "orderly-forces-copy.h"

#include "orderly-edit.h"
#include "orderly-rules.h"

struct OrderlyForcesCopy
{
  OrderlyGame *game;
  const OrderlyGame *source;
  GPtrArray *originals;
  GHashTable *copies;    /* by original */
  GHashTable *positions; /* the next one, by table */
};

const OrderlyThing *
orderly_forces_copy_get_copy (const OrderlyForcesCopy *copier, const OrderlyThing *original)
{
  return g_hash_table_lookup (copier->copies, original);
}

static const OrderlyThing *
make_copy (OrderlyForcesCopy *copier, const OrderlyThing *original, const OrderlyThing *parent)
{
  const OrderlyTable *table = original->record.table;
  int position = GPOINTER_TO_INT (g_hash_table_lookup (copier->positions, table));
  const OrderlyThing *copy = NULL;

  if (position == 0)
    position = orderly_edit_get_next_position (copier->game, table);
  copy = orderly_edit_insert (copier->game, table, parent, original->name);
  ORDERLY_SET (copier->game, copy, position, position);

  g_hash_table_insert (copier->positions, (OrderlyTable *)table, GINT_TO_POINTER (position + 1));
  g_hash_table_insert (copier->copies, (OrderlyThing *)original, (OrderlyThing *)copy);
  g_ptr_array_add (copier->originals, (OrderlyThing *)original);
  return copy;
}

/* What @copy names where its original names @named. From another game, something that belongs to
 * the scenario is found by its id or else brought along, and the rest are left behind. */
static const OrderlyThing *
redirect (OrderlyForcesCopy *copier, const OrderlyThing *copy, const OrderlyThing *named)
{
  const OrderlyThing *found = orderly_forces_copy_get_copy (copier, named);

  if (found != NULL || named == NULL)
    return found;
  if (copier->source == copier->game)
    return named;
  if (orderly_thing_as_side (named) != NULL)
    return (const OrderlyThing *)orderly_thing_get_side (copy);
  if (orderly_thing_get_side (named) != NULL)
    return NULL;

  found = orderly_names_get_id_owner (copier->game, named->record.table, named->id);
  return found != NULL ? found : make_copy (copier, named, NULL);
}

static void
copy_attributes (OrderlyForcesCopy *copier, const OrderlyThing *original)
{
  const OrderlyThing *copy = orderly_forces_copy_get_copy (copier, original);

  ORDERLY_FOR_EACH_ATTRIBUTE (field, orderly_game_get_rules (copier->game), original->record.table)
    {
      OrderlyValue value = orderly_field_read (field, &original->record);

      if (field->type == ORDERLY_FIELD_REFERENCE)
        value.record =
            (const OrderlyRecord *)redirect (copier, copy, (const OrderlyThing *)value.record);
      if ((field->flags & ORDERLY_FIELD_EXCLUSIVE)
          && value.record == orderly_field_read (field, &original->record).record)
        value.record = NULL;
      if (field->offset != offsetof (OrderlyThing, id))
        orderly_game_set (copier->game, &copy->record, field, &value);
    }
}

/* Within one game the loop comes to the new entries too, but their owners have no copies. */
static void
copy_list (OrderlyForcesCopy *copier, const OrderlyField *field)
{
  ORDERLY_FOR_EACH (OrderlyListItem, entry, copier->source, field->target)
    {
      const OrderlyThing *owner =
          orderly_forces_copy_get_copy (copier, (const OrderlyThing *)entry->owner);
      const OrderlyThing *item = owner != NULL ? redirect (copier, owner, entry->item) : NULL;
      OrderlyListItem copy = { .owner = (const OrderlyRecord *)owner, .item = item };

      if (item != NULL)
        orderly_game_add (copier->game, field->target, &copy.record);
    }
}

static void
fill_copies (OrderlyForcesCopy *copier)
{
  guint n_filled = 0;

  while (n_filled < copier->originals->len)
    copy_attributes (copier, copier->originals->pdata[n_filled++]);
  ORDERLY_FOR_EACH_TABLE (table, copier->game, &orderly_thing_table)
    ORDERLY_FOR_EACH_ATTRIBUTE (field, orderly_game_get_rules (copier->game), *table)
      if (field->type == ORDERLY_FIELD_LIST)
        copy_list (copier, field);

  /* Those that a list has brought along. */
  while (n_filled < copier->originals->len)
    copy_attributes (copier, copier->originals->pdata[n_filled++]);
}

OrderlyForcesCopy *
orderly_forces_copy_new (OrderlyGame *game, const OrderlyExtract *extract,
                         const OrderlyThing *parent, GError **error)
{
  OrderlyForcesCopy *copier = NULL;

  if (!orderly_edit_check_room (game, extract->things->len, error))
    return NULL;

  copier = g_new (OrderlyForcesCopy, 1);
  *copier = (OrderlyForcesCopy){ game, extract->game, g_ptr_array_new (),
                                 g_hash_table_new (NULL, NULL), g_hash_table_new (NULL, NULL) };
  ORDERLY_FOR_EACH_IN (OrderlyThing, original, extract->things)
    {
      const OrderlyThing *above = orderly_thing_get_parent (original);
      const OrderlyThing *new_above = orderly_forces_copy_get_copy (copier, above);

      if (new_above == NULL)
        new_above = parent != NULL ? parent : above;
      make_copy (copier, original, new_above);
    }
  fill_copies (copier);
  return copier;
}

void
orderly_forces_copy_free (OrderlyForcesCopy *copier)
{
  g_ptr_array_unref (copier->originals);
  g_hash_table_unref (copier->copies);
  g_hash_table_unref (copier->positions);
  g_free (copier);
}

void
orderly_forces_copy_keep_ids (const OrderlyForcesCopy *copier)
{
  orderly_game_reindex (copier->game);
  ORDERLY_FOR_EACH_IN (OrderlyThing, original, copier->originals)
    if (orderly_names_get_id_owner (copier->game, original->record.table, original->id) == NULL)
      ORDERLY_SET (copier->game, orderly_forces_copy_get_copy (copier, original), id, original->id);
}
