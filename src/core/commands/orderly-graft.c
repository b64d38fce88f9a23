#include "orderly-graft.h"

#include "orderly-edit.h"
#include "orderly-patience.h"
#include "orderly-rules.h"

/* Copying and naming as many takes about a tenth of a second. */
#define MANY_THINGS 5000

struct OrderlyGraft
{
  OrderlyGame *game;
  const OrderlyGame *source;
  GPtrArray *originals;
  GHashTable *copies;    /* by original */
  GHashTable *positions; /* the next one, by table */
};

const OrderlyThing *
orderly_graft_get_copy (const OrderlyGraft *graft, const OrderlyThing *original)
{
  return g_hash_table_lookup (graft->copies, original);
}

static const OrderlyThing *
make_copy (OrderlyGraft *graft, const OrderlyThing *original, const OrderlyThing *parent)
{
  const OrderlyTable *table = original->record.table;
  int position = GPOINTER_TO_INT (g_hash_table_lookup (graft->positions, table));
  const OrderlyThing *copy = NULL;

  if (position == 0)
    position = orderly_edit_get_next_position (graft->game, table);
  copy = orderly_edit_insert (graft->game, table, parent, original->name);
  ORDERLY_SET (graft->game, copy, position, position);

  g_hash_table_insert (graft->positions, (OrderlyTable *)table, GINT_TO_POINTER (position + 1));
  g_hash_table_insert (graft->copies, (OrderlyThing *)original, (OrderlyThing *)copy);
  g_ptr_array_add (graft->originals, (OrderlyThing *)original);
  return copy;
}

/* What @copy names where its original names @named. From another game, something that belongs to
 * the scenario is found by its id or else brought along, and the rest are left behind. */
static const OrderlyThing *
redirect (OrderlyGraft *graft, const OrderlyThing *copy, const OrderlyThing *named)
{
  const OrderlyThing *found = orderly_graft_get_copy (graft, named);

  if (found != NULL || named == NULL)
    return found;
  if (graft->source == graft->game)
    return named;
  if (orderly_thing_as_side (named) != NULL)
    return (const OrderlyThing *)orderly_thing_get_side (copy);
  if (orderly_thing_get_side (named) != NULL)
    return NULL;

  found = orderly_names_get_id_owner (graft->game, named->record.table, named->id);
  return found != NULL ? found : make_copy (graft, named, NULL);
}

static void
copy_attributes (OrderlyGraft *graft, const OrderlyThing *original)
{
  const OrderlyThing *copy = orderly_graft_get_copy (graft, original);

  ORDERLY_FOR_EACH_ATTRIBUTE (field, orderly_game_get_rules (graft->game), original->record.table)
    {
      OrderlyValue value = orderly_field_read (field, &original->record);

      if (field->type == ORDERLY_FIELD_REFERENCE)
        value.record =
            (const OrderlyRecord *)redirect (graft, copy, (const OrderlyThing *)value.record);
      if ((field->flags & ORDERLY_FIELD_EXCLUSIVE)
          && value.record == orderly_field_read (field, &original->record).record)
        value.record = NULL;
      if (field->offset != offsetof (OrderlyThing, id))
        orderly_game_set (graft->game, &copy->record, field, &value);
    }
}

/* Within one game the loop comes to the new entries too, but their owners have no copies. */
static void
copy_list (OrderlyGraft *graft, const OrderlyField *field)
{
  ORDERLY_FOR_EACH (OrderlyListItem, entry, graft->source, field->target)
    {
      const OrderlyThing *owner =
          orderly_graft_get_copy (graft, (const OrderlyThing *)entry->owner);
      const OrderlyThing *item = owner != NULL ? redirect (graft, owner, entry->item) : NULL;
      const OrderlyListItem *copy = NULL;

      if (item == NULL)
        continue;
      copy = (const OrderlyListItem *)orderly_game_insert (graft->game, field->target);
      ORDERLY_SET (graft->game, copy, owner, &owner->record);
      ORDERLY_SET (graft->game, copy, item, item);
    }
}

static void
fill_copies (OrderlyGraft *graft)
{
  guint n_filled = 0;

  while (n_filled < graft->originals->len)
    copy_attributes (graft, graft->originals->pdata[n_filled++]);
  ORDERLY_FOR_EACH_TABLE (table, graft->game, &orderly_thing_table)
    ORDERLY_FOR_EACH_ATTRIBUTE (field, orderly_game_get_rules (graft->game), *table)
      if (field->type == ORDERLY_FIELD_LIST)
        copy_list (graft, field);

  /* Those that a list has brought along. */
  while (n_filled < graft->originals->len)
    copy_attributes (graft, graft->originals->pdata[n_filled++]);
}

/* Copies all of @extract. Its topmost things go last under @parent, or under their own parents if
 * that is NULL. The copies have no ids yet, and the forces need checking afterwards. */
OrderlyGraft *
orderly_graft_new (OrderlyGame *game, const OrderlyExtract *extract, const OrderlyThing *parent,
                   GError **error)
{
  OrderlyGraft *graft = NULL;

  if (!orderly_edit_check_room (game, extract->things->len, error)
      || (extract->things->len > MANY_THINGS && !orderly_patience_check_ahead (error)))
    return NULL;

  graft = g_new (OrderlyGraft, 1);
  *graft = (OrderlyGraft){ game, extract->game, g_ptr_array_new (), g_hash_table_new (NULL, NULL),
                           g_hash_table_new (NULL, NULL) };
  for (guint i = 0; i < extract->things->len; i++)
    {
      const OrderlyThing *original = extract->things->pdata[i];
      const OrderlyThing *above = orderly_thing_get_parent (original);
      const OrderlyThing *new_above = orderly_graft_get_copy (graft, above);

      if (new_above == NULL)
        new_above = parent != NULL ? parent : above;
      make_copy (graft, original, new_above);
    }
  fill_copies (graft);
  return graft;
}

void
orderly_graft_free (OrderlyGraft *graft)
{
  g_ptr_array_unref (graft->originals);
  g_hash_table_unref (graft->copies);
  g_hash_table_unref (graft->positions);
  g_free (graft);
}

/* Gives each copy the id of its original, where that is free. */
void
orderly_graft_keep_ids (const OrderlyGraft *graft)
{
  orderly_game_reindex (graft->game);
  for (guint i = 0; i < graft->originals->len; i++)
    {
      const OrderlyThing *original = graft->originals->pdata[i];

      if (orderly_names_get_id_owner (graft->game, original->record.table, original->id) == NULL)
        ORDERLY_SET (graft->game, orderly_graft_get_copy (graft, original), id, original->id);
    }
}
