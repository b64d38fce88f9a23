#include "orderly-game.h"

#include "orderly-event.h"
#include "orderly-labels.h"
#include "orderly-rules.h"
#include "orderly-sources.h"

struct OrderlyShelf
{
  const OrderlyTable *table;
  GPtrArray *records;           /* by key */
  const OrderlyField **members; /* by the offset of their member, counted in ints */
  int reserved_key;
};

struct OrderlyGame
{
  const OrderlyRules *rules;
  OrderlyShelf *shelves; /* one for each of the rules' tables, then an empty one */
  /* Since the last commit. A forecast makes tens of thousands, which a GArray would slow. */
  OrderlyChange *changes;
  guint n_changes;
  guint room_for_changes;
  GPtrArray *events; /* OrderlyEvent, likewise */
  GHashTable *ids;   /* of units and elements */
  GHashTable *told;  /* the keys of news */
  gboolean index_is_stale;
  gboolean is_silent;
  const OrderlySources *sources;
  OrderlyRetractor retractor;
};

/* Text and bytes are reference-counted, so that a record and its changes can share them. */
static inline void
release_value (const OrderlyField *field, const OrderlyValue *value)
{
  if (field->type == ORDERLY_FIELD_TEXT && value->text != NULL)
    g_ref_string_release ((char *)value->text);
  else if (field->type == ORDERLY_FIELD_BYTES)
    g_bytes_unref (value->bytes);
}

static void
free_record (const OrderlyRecord *record)
{
  for (const OrderlyTable *part = record->table; part != NULL; part = part->base)
    for (guint i = 0; i < part->n_fields; i++)
      if (part->fields[i].type == ORDERLY_FIELD_TEXT || part->fields[i].type == ORDERLY_FIELD_BYTES)
        {
          OrderlyValue value = orderly_field_read (&part->fields[i], record);

          release_value (&part->fields[i], &value);
        }
  g_free ((OrderlyRecord *)record);
}

static OrderlyShelf
make_shelf (const OrderlyTable *table)
{
  OrderlyShelf shelf = { table, g_ptr_array_new (),
                         g_new0 (const OrderlyField *, table->size / sizeof (int)) };

  ORDERLY_FOR_EACH_FIELD (field, table)
    if (field->type != ORDERLY_FIELD_LIST)
      shelf.members[field->offset / sizeof (int)] = field;
  return shelf;
}

OrderlyGame *
orderly_game_new (const OrderlyRules *rules)
{
  OrderlyGame *game = g_new0 (OrderlyGame, 1);
  guint n_tables = 0;

  while (rules->tables[n_tables] != NULL)
    n_tables++;

  game->rules = rules;
  game->shelves = g_new0 (OrderlyShelf, n_tables + 1);
  for (guint i = 0; i < n_tables; i++)
    game->shelves[i] = make_shelf (rules->tables[i]);
  game->events = g_ptr_array_new_with_free_func ((GDestroyNotify)orderly_event_free);
  game->ids =
      g_hash_table_new_full (g_str_hash, g_str_equal, (GDestroyNotify)g_ref_string_release, NULL);
  game->told = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return game;
}

void
orderly_game_free (OrderlyGame *game)
{
  orderly_game_commit (game);
  for (OrderlyShelf *shelf = game->shelves; shelf->table != NULL; shelf++)
    {
      for (guint i = 0; i < shelf->records->len; i++)
        free_record (shelf->records->pdata[i]);
      g_ptr_array_unref (shelf->records);
      g_free (shelf->members);
    }
  g_free (game->shelves);
  g_free (game->changes);
  g_ptr_array_unref (game->events);
  g_hash_table_unref (game->ids);
  g_hash_table_unref (game->told);
  g_free (game);
}

const OrderlyRules *
orderly_game_get_rules (const OrderlyGame *game)
{
  return game->rules;
}

void
orderly_game_set_sources (OrderlyGame *game, const OrderlySources *sources)
{
  game->sources = sources;
}

/* NULL if it has been given none. */
const OrderlySources *
orderly_game_get_sources (const OrderlyGame *game)
{
  return game->sources;
}

void
orderly_game_set_retractor (OrderlyGame *game, OrderlyRetractor retractor)
{
  game->retractor = retractor;
}

OrderlyRetractor
orderly_game_get_retractor (const OrderlyGame *game)
{
  return game->retractor;
}

const OrderlyTable *
orderly_game_find_table (const OrderlyGame *game, const char *name)
{
  const OrderlyShelf *shelf = game->shelves;

  while (shelf->table != NULL && g_strcmp0 (shelf->table->name, name) != 0)
    shelf++;
  return shelf->table;
}

const OrderlyTable *const *
orderly_game_next_table (const OrderlyGame *game, const OrderlyTable *const *after,
                         const OrderlyTable *base)
{
  const OrderlyTable *const *table = after != NULL ? after + 1 : game->rules->tables;

  while (*table != NULL && base != NULL && !orderly_table_is_a (*table, base))
    table++;
  return *table != NULL ? table : NULL;
}

static const OrderlyShelf *
get_shelf (const OrderlyGame *game, const OrderlyTable *table)
{
  const OrderlyShelf *shelf = game->shelves;

  while (shelf->table != NULL && shelf->table != table && shelf->table->base != table)
    shelf++;
  g_assert (shelf->table != NULL);
  return shelf;
}

static OrderlyRecord *
record_at (const GPtrArray *records, guint index)
{
  return index < records->len ? records->pdata[index] : NULL;
}

/* The index of the first record whose key is not less than @key. */
static guint
bisect (const GPtrArray *records, int key)
{
  guint low = 0;
  guint high = records->len;

  /* Keys seldom have gaps, and a new one is mostly the last. */
  if (high == 0 || record_at (records, high - 1)->key < key)
    return high;
  if (key > 0 && (guint)key <= high && record_at (records, key - 1)->key == key)
    return key - 1;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;
      const OrderlyRecord *record = records->pdata[middle];

      if (record->key < key)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

const OrderlyRecord *
orderly_game_get_first (const OrderlyGame *game, const OrderlyTable *table)
{
  return record_at (get_shelf (game, table)->records, 0);
}

const OrderlyRecord *
orderly_game_get_record (const OrderlyGame *game, const OrderlyTable *table, int key)
{
  const GPtrArray *records = get_shelf (game, table)->records;
  const OrderlyRecord *record = record_at (records, bisect (records, key));

  return record != NULL && record->key == key ? record : NULL;
}

int
orderly_game_get_last_key (const OrderlyGame *game, const OrderlyTable *table)
{
  const GPtrArray *records = get_shelf (game, table)->records;

  return records->len > 0 ? record_at (records, records->len - 1)->key : 0;
}

static void
shelve (OrderlyGame *game, OrderlyRecord *record)
{
  GPtrArray *records = record->shelf->records;
  guint index = bisect (records, record->key);

  record->next = record_at (records, index);
  if (index > 0)
    record_at (records, index - 1)->next = record;
  g_ptr_array_insert (records, (int)index, record);
  game->index_is_stale |= orderly_record_is_thing (record);
}

static void
unshelve (OrderlyGame *game, const OrderlyRecord *record)
{
  GPtrArray *records = record->shelf->records;
  guint index = bisect (records, record->key);

  if (index > 0)
    record_at (records, index - 1)->next = record->next;
  g_ptr_array_remove_index (records, index);
  game->index_is_stale |= orderly_record_is_thing (record);
}

static inline OrderlyChange *
add_change (OrderlyGame *game, OrderlyChangeKind kind, const OrderlyRecord *record)
{
  OrderlyChange *change = NULL;

  if (game->n_changes == game->room_for_changes)
    {
      game->room_for_changes = 2 * game->room_for_changes + 1;
      game->changes = g_renew (OrderlyChange, game->changes, game->room_for_changes);
    }
  change = &game->changes[game->n_changes++];
  change->kind = kind;
  change->record = record;
  change->field = NULL;
  return change;
}

const OrderlyRecord *
orderly_game_insert_with_key (OrderlyGame *game, const OrderlyTable *table, int key)
{
  const OrderlyShelf *shelf = get_shelf (game, table);
  OrderlyRecord *record = g_malloc0 (shelf->table->size);

  *record = (OrderlyRecord){ shelf->table, key, NULL, shelf };
  shelve (game, record);
  add_change (game, ORDERLY_CHANGE_INSERT, record);
  return record;
}

const OrderlyRecord *
orderly_game_insert (OrderlyGame *game, const OrderlyTable *table)
{
  int last = orderly_game_get_last_key (game, table);
  int reserved = get_shelf (game, table)->reserved_key;

  return orderly_game_insert_with_key (game, table, MAX (last, reserved) + 1);
}

void
orderly_game_reserve_key (OrderlyGame *game, const OrderlyTable *table, int key)
{
  OrderlyShelf *shelf = (OrderlyShelf *)get_shelf (game, table);

  shelf->reserved_key = MAX (shelf->reserved_key, key);
}

void
orderly_game_delete (OrderlyGame *game, const OrderlyRecord *record)
{
  static const OrderlyValue zero = { .point = { 0 } };

  ORDERLY_FOR_EACH_FIELD (field, record->table)
    orderly_game_set (game, record, field, &zero);
  unshelve (game, record);
  add_change (game, ORDERLY_CHANGE_DELETE, record);
}

static inline void
write_value (OrderlyGame *game, const OrderlyRecord *record, const OrderlyField *field,
             const OrderlyValue *value)
{
  orderly_value_copy ((char *)record + field->offset, value, orderly_field_get_size (field));
  game->index_is_stale |= (field->flags & ORDERLY_FIELD_STRUCTURE) != 0;
}

static inline void
update (OrderlyGame *game, const OrderlyRecord *record, const OrderlyField *field,
        const void *value)
{
  OrderlyChange *change = add_change (game, ORDERLY_CHANGE_UPDATE, record);
  gsize size = orderly_field_get_size (field);

  change->field = field;
  orderly_value_copy (&change->before, (const char *)record + field->offset, size);
  orderly_value_copy (&change->after, value, size);
  if (orderly_field_equal (field, &change->before, &change->after))
    {
      game->n_changes--;
      return;
    }

  /* The change takes over the record's reference to the old text. */
  if (field->type == ORDERLY_FIELD_TEXT && change->after.text != NULL)
    change->after.text = g_ref_string_acquire (g_ref_string_new (change->after.text));
  else if (field->type == ORDERLY_FIELD_BYTES && change->after.bytes != NULL)
    g_bytes_ref (g_bytes_ref (change->after.bytes));
  write_value (game, record, field, &change->after);
}

void
orderly_game_set (OrderlyGame *game, const OrderlyRecord *record, const OrderlyField *field,
                  const OrderlyValue *value)
{
  /* @value may be that of a change, and those can move. */
  OrderlyValue copy = *value;

  update (game, record, field, &copy);
}

void
orderly_game_set_members (OrderlyGame *game, const OrderlyRecord *record, const void *members,
                          const void *values, gsize size)
{
  gsize start = (gsize)((const char *)members - (const char *)record);

  for (gsize offset = 0; offset < size; offset += sizeof (int))
    {
      const OrderlyField *field = record->shelf->members[(start + offset) / sizeof (int)];

      if (field != NULL)
        update (game, record, field, (const char *)values + offset);
    }
}

const OrderlyRecord *
orderly_game_add (OrderlyGame *game, const OrderlyTable *table, const OrderlyRecord *values)
{
  const OrderlyRecord *record = orderly_game_insert (game, table);

  orderly_game_set_members (game, record, record + 1, values + 1, table->size - sizeof *record);
  return record;
}

void
orderly_game_fill (OrderlyGame *game, const OrderlyRecord *record, const OrderlyField *field,
                   const OrderlyValue *value)
{
  if (field->type == ORDERLY_FIELD_TEXT && value->text != NULL)
    write_value (game, record, field, &(OrderlyValue){ .text = g_ref_string_new (value->text) });
  else
    write_value (game, record, field, value);
  if (field->type == ORDERLY_FIELD_BYTES && value->bytes != NULL)
    g_bytes_ref (value->bytes);
}

void
orderly_game_change_member (OrderlyGame *game, const OrderlyRecord *record, const void *member,
                            const void *value, gsize size)
{
  gsize offset = (gsize)((const char *)member - (const char *)record);
  const OrderlyField *field = record->shelf->members[offset / sizeof (int)];
  OrderlyChange *change = NULL;

  if (field == NULL || orderly_field_get_size (field) != size)
    g_error ("No field of %s describes the member at %zu", record->table->name, offset);
  if (field->type > ORDERLY_FIELD_SET)
    {
      update (game, record, field, value);
      return;
    }

  /* Most of a forecast's time would go on the general case. */
  change = add_change (game, ORDERLY_CHANGE_UPDATE, record);
  change->field = field;
  change->before.number = *(const int *)member;
  change->after.number = *(int *)member = *(const int *)value;
  game->index_is_stale |= (field->flags & ORDERLY_FIELD_STRUCTURE) != 0;
}

void
orderly_game_set_silent (OrderlyGame *game, gboolean is_silent)
{
  game->is_silent = is_silent;
}

gboolean
orderly_game_is_silent (const OrderlyGame *game)
{
  return game->is_silent;
}

void
orderly_game_set_told (OrderlyGame *game, const char *key, gboolean is_told)
{
  if (is_told)
    g_hash_table_add (game->told, g_strdup (key));
  else
    g_hash_table_remove (game->told, key);
}

gboolean
orderly_game_is_told (const OrderlyGame *game, const char *key)
{
  return g_hash_table_contains (game->told, key);
}

void
orderly_game_add_event (OrderlyGame *game, OrderlyEvent *event)
{
  g_ptr_array_add (game->events, event);
}

OrderlyMark
orderly_game_get_mark (const OrderlyGame *game)
{
  return (OrderlyMark){ game->n_changes, game->events->len };
}

const OrderlyChange *
orderly_game_get_change (const OrderlyGame *game, guint index)
{
  return &game->changes[index];
}

const OrderlyEvent *
orderly_game_get_event (const OrderlyGame *game, guint index)
{
  return game->events->pdata[index];
}

static void
revert (OrderlyGame *game, const OrderlyChange *change)
{
  switch (change->kind)
    {
    case ORDERLY_CHANGE_INSERT:
      unshelve (game, change->record);
      free_record (change->record);
      break;
    case ORDERLY_CHANGE_UPDATE:
      /* Once for the record, and once for the change. */
      release_value (change->field, &change->after);
      release_value (change->field, &change->after);
      write_value (game, change->record, change->field, &change->before);
      break;
    case ORDERLY_CHANGE_DELETE:
      shelve (game, (OrderlyRecord *)change->record);
      break;
    }
}

void
orderly_game_roll_back (OrderlyGame *game, OrderlyMark mark)
{
  g_ptr_array_set_size (game->events, (int)mark.n_events);
  while (game->n_changes > mark.n_changes)
    revert (game, &game->changes[--game->n_changes]);
  orderly_game_reindex (game);
}

void
orderly_game_commit (OrderlyGame *game)
{
  for (guint i = 0; i < game->n_changes; i++)
    {
      const OrderlyChange *change = orderly_game_get_change (game, i);

      if (change->kind == ORDERLY_CHANGE_UPDATE)
        {
          release_value (change->field, &change->before);
          release_value (change->field, &change->after);
        }
      else if (change->kind == ORDERLY_CHANGE_DELETE)
        free_record (change->record);
    }
  game->n_changes = 0;
  g_ptr_array_set_size (game->events, 0);
}

static void
index_ids (OrderlyGame *game, const OrderlyTable *table)
{
  ORDERLY_FOR_EACH (OrderlyThing, thing, game, table)
    if (!thing->removed && thing->id != NULL)
      g_hash_table_insert (game->ids, g_ref_string_acquire ((char *)thing->id),
                           (OrderlyThing *)thing);
}

void
orderly_game_reindex (OrderlyGame *game)
{
  const GPtrArray *sides = NULL;

  if (!game->index_is_stale)
    return;

  game->index_is_stale = FALSE;
  g_hash_table_remove_all (game->ids);
  index_ids (game, &orderly_unit_table);
  index_ids (game, &orderly_element_table);

  sides = get_shelf (game, &orderly_side_table)->records;
  orderly_things_link (sides, get_shelf (game, &orderly_unit_table)->records,
                       get_shelf (game, &orderly_element_table)->records);
  orderly_labels_work_out (sides, game->rules->is_in_sight != NULL);
}

const OrderlyThing *
orderly_game_find_id (const OrderlyGame *game, const char *id)
{
  return g_hash_table_lookup (game->ids, id);
}

static void
copy_fields (OrderlyGame *copy, const OrderlyRecord *original)
{
  const OrderlyRecord *record = orderly_game_get_record (copy, original->table, original->key);

  ORDERLY_FOR_EACH_FIELD (field, original->table)
    {
      OrderlyValue value = orderly_field_read (field, original);

      if (field->type == ORDERLY_FIELD_REFERENCE && value.record != NULL)
        value.record = orderly_game_get_record (copy, value.record->table, value.record->key);
      orderly_game_fill (copy, record, field, &value);
    }
}

OrderlyGame *
orderly_game_copy (const OrderlyGame *game)
{
  OrderlyGame *copy = orderly_game_new (game->rules);
  g_autofree gpointer *told = g_hash_table_get_keys_as_array (game->told, NULL);

  for (int i = 0; told[i] != NULL; i++)
    orderly_game_set_told (copy, told[i], TRUE);
  for (const OrderlyShelf *shelf = game->shelves; shelf->table != NULL; shelf++)
    ORDERLY_FOR_EACH (OrderlyRecord, record, game, shelf->table)
      orderly_game_insert_with_key (copy, shelf->table, record->key);
  for (const OrderlyShelf *shelf = game->shelves; shelf->table != NULL; shelf++)
    ORDERLY_FOR_EACH (OrderlyRecord, record, game, shelf->table)
      copy_fields (copy, record);
  orderly_game_commit (copy);
  orderly_game_reindex (copy);
  return copy;
}

void
orderly_event_free (OrderlyEvent *event)
{
  for (int i = 0; i < ORDERLY_MOST_ARGUMENTS; i++)
    g_free ((char *)event->arguments[i].text);
  g_free (event);
}
