#include "orderly-edit.h"

#include "orderly-attribute.h"
#include "orderly-event.h"
#include "orderly-rules.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

int
orderly_edit_get_next_position (const OrderlyGame *game, const OrderlyTable *table)
{
  int last = 0;

  ORDERLY_FOR_EACH (OrderlyThing, thing, game, table)
    last = MAX (last, thing->position);
  return last + 1;
}

const OrderlyThing *
orderly_edit_insert (OrderlyGame *game, const OrderlyTable *table, const OrderlyThing *parent,
                     const char *name)
{
  const OrderlyThing *thing = (const OrderlyThing *)orderly_attribute_insert_record (game, table);
  const OrderlyUnit *unit = orderly_thing_as_unit (thing);
  const OrderlyElement *element = orderly_thing_as_element (thing);

  ORDERLY_SET (game, thing, name, name);
  ORDERLY_SET (game, thing, position, thing->record.key);
  if (element != NULL)
    {
      ORDERLY_SET (game, element, unit, orderly_thing_as_unit (parent));
      ORDERLY_SET (game, element, side, orderly_thing_get_side (parent));
    }
  else if (unit != NULL)
    {
      ORDERLY_SET (game, unit, parent, orderly_thing_as_unit (parent));
      ORDERLY_SET (game, unit, side, orderly_thing_get_side (parent));
    }
  else if (orderly_table_is_a (table, &orderly_asset_table))
    ORDERLY_SET (game, (const OrderlyAsset *)thing, side, orderly_thing_get_side (parent));
  return thing;
}

char *
orderly_edit_number_copy (const char *text, const char *separator, int copy, int count)
{
  return count > 1 ? g_strdup_printf ("%s%s%d", text, separator, copy) : g_strdup (text);
}

/* @taken maps each id to the last number that was tried after it. */
static void
give_id (OrderlyGame *game, const OrderlyThing *thing, GHashTable *taken)
{
  g_autofree char *stem = orderly_names_suggest_id (thing->name, thing->record.table);
  char *id = g_strdup (stem);
  int number = MAX (1, GPOINTER_TO_INT (g_hash_table_lookup (taken, stem)));

  while (g_hash_table_contains (taken, id))
    {
      g_free (id);
      id = g_strdup_printf ("%s-%d", stem, ++number);
    }
  ORDERLY_SET (game, thing, id, id);
  g_hash_table_insert (taken, id, NULL);
  g_hash_table_insert (taken, g_steal_pointer (&stem), GINT_TO_POINTER (number));
}

void
orderly_edit_give_ids (OrderlyGame *game)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) things = NULL;

  orderly_game_reindex (game);
  things = orderly_names_list (game, ORDERLY_WANT_ANY);
  ORDERLY_FOR_EACH_IN (OrderlyThing, thing, things)
    if (thing->id != NULL)
      g_hash_table_insert (taken, g_strdup (thing->id), NULL);
  ORDERLY_FOR_EACH_IN (OrderlyThing, thing, things)
    if (thing->id == NULL)
      give_id (game, thing, taken);
  orderly_game_reindex (game);
}

gboolean
orderly_edit_check_room (const OrderlyGame *game, guint n_more, GError **error)
{
  guint n_things = n_more;

  ORDERLY_FOR_EACH_TABLE (table, game, &orderly_thing_table)
    n_things += orderly_game_get_last_key (game, *table);
  return n_things <= ORDERLY_MOST_THINGS
         || orderly_reject (error,
                            _ ("The game would have more than the limit of %d units and elements"),
                            ORDERLY_MOST_THINGS);
}

gboolean
orderly_edit_check (const OrderlyCall *call)
{
  const OrderlyRules *rules = orderly_game_get_rules (call->game);

  if (!orderly_forces_check (call->game, call->error)
      || !orderly_attribute_check_required (call->game, call->error))
    return FALSE;
  orderly_game_reindex (call->game);
  return rules->check_forces == NULL || rules->check_forces (call->game, call->error);
}

void
orderly_edit_log (OrderlyGame *game, OrderlyCoreEvent code, const OrderlyThing *thing,
                  const OrderlyThing *other)
{
  ORDERLY_LOG (game, &orderly_core_events[code], orderly_thing_get_unit (thing),
               ORDERLY_NAME (thing),
               { other != NULL ? ORDERLY_ARGUMENT_TEXT : ORDERLY_ARGUMENT_NONE,
                 other != NULL ? other->name : NULL });
}

OrderlyWant
orderly_edit_get_parents (const OrderlyRules *rules, const OrderlyTable *table)
{
  if (orderly_table_is_a (table, &orderly_element_table))
    return (orderly_rules_has (rules, ORDERLY_HAS_ELEMENTS) ? ORDERLY_WANT_UNIT : 0)
           | (orderly_rules_has (rules, ORDERLY_HAS_LOOSE_ELEMENTS) ? ORDERLY_WANT_SIDE : 0);
  if (orderly_table_is_a (table, &orderly_unit_table))
    return (orderly_rules_has (rules, ORDERLY_HAS_SUBUNITS) ? ORDERLY_WANT_UNIT : 0)
           | ORDERLY_WANT_SIDE;
  return orderly_table_is_a (table, &orderly_asset_table) ? ORDERLY_WANT_SIDE : 0;
}

/* Whether only play can make a record of @table whole. */
static gboolean
is_made_in_play (const OrderlyTable *table)
{
  for (guint i = 0;
       i < table->n_fields && table != &orderly_unit_table && table != &orderly_element_table; i++)
    if ((table->fields[i].flags & ORDERLY_FIELD_REQUIRED) && table->fields[i].label == NULL
        && table->fields[i].initial == NULL)
      return TRUE;
  return FALSE;
}

gboolean
orderly_edit_can_add (const OrderlyRules *rules, const OrderlyTable *table, OrderlyWant *parents)
{
  OrderlyWant want = orderly_edit_get_parents (rules, table);

  if (parents != NULL)
    *parents = want;
  return orderly_table_is_a (table, &orderly_thing_table) && !is_made_in_play (table)
         && (want != 0 || !orderly_table_is_a (table, &orderly_element_table));
}

GStrv
orderly_edit_suggest_kinds (const OrderlyGame *game)
{
  g_autoptr (GStrvBuilder) kinds = g_strv_builder_new ();

  ORDERLY_FOR_EACH_TABLE (table, game, &orderly_thing_table)
    if (orderly_edit_can_add (orderly_game_get_rules (game), *table, NULL))
      g_strv_builder_add_many (kinds, (*table)->name, "", NULL);
  return g_strv_builder_end (kinds);
}

static gboolean
reject_kind (const OrderlyCall *call, const char *kind)
{
  g_auto (GStrv) kinds = orderly_edit_suggest_kinds (call->game);
  g_autoptr (GString) list = g_string_new (NULL);

  for (int i = 0; kinds[i] != NULL; i += 2)
    orderly_text_append (list, ", ", kinds[i]);
  return orderly_reject (call->error, _ ("“%s” cannot be added. After “add”, write one of: %s"),
                         kind, list->str);
}

gboolean
orderly_edit_read_kind (const OrderlyCall *call, OrderlyCallValue *value)
{
  g_autofree char *kind = g_ascii_strdown (value->text, -1);
  OrderlyWant parents = 0;

  value->table = orderly_game_find_table (call->game, kind);
  if (!orderly_edit_can_add (orderly_game_get_rules (call->game), value->table, &parents))
    return reject_kind (call, value->text);

  value->cases = parents != 0 ? ORDERLY_ADD_TO_PARENT : ORDERLY_ADD_TO_SCENARIO;
  if (orderly_table_is_a (value->table, &orderly_element_table))
    value->cases |= ORDERLY_ADD_SEVERAL;
  return TRUE;
}

gboolean
orderly_edit_read_parent (const OrderlyCall *call, OrderlyCallValue *value)
{
  OrderlyWant want = orderly_edit_get_parents (orderly_game_get_rules (call->game),
                                               orderly_call_get (call, "kind")->table);

  value->thing = orderly_names_find (call->game, want, value->text, call->error);
  return value->thing != NULL;
}

/* As in a scenario file, some things are named by the value of an attribute. */
static gboolean
assign_name (const OrderlyCall *call, const OrderlyThing *thing)
{
  ORDERLY_FOR_EACH_FIELD (field, thing->record.table)
    if ((field->flags & ORDERLY_FIELD_NAMES)
        && orderly_attribute_is_initial (call->game, &thing->record, field))
      return orderly_attribute_assign (call->game, &thing->record, field, thing->name, call->error);
  return TRUE;
}

static gboolean
assign_to_copy (const OrderlyCall *call, const OrderlyThing *thing, int copy, int count)
{
  for (guint i = 0; i < orderly_call_count (call, "attributes"); i++)
    {
      const OrderlyCallValue *value = orderly_call_get_nth (call, "attributes", i);
      const OrderlyField *field = orderly_attribute_find (
          orderly_game_get_rules (call->game), thing->record.table, value->attribute, call->error);
      g_autofree char *own_value = NULL;

      if (field == NULL)
        return FALSE;

      own_value = orderly_edit_number_copy (value->text, "-", copy,
                                            g_str_equal (field->name, "id") ? count : 1);
      if (!orderly_attribute_assign (call->game, &thing->record, field, own_value, call->error))
        return FALSE;
    }
  return TRUE;
}

gboolean
orderly_edit_run_add (OrderlyCall *call)
{
  const OrderlyTable *table = orderly_call_get (call, "kind")->table;
  const OrderlyThing *parent = orderly_call_get_thing (call, "parent");
  g_autofree char *name = orderly_text_squeeze (orderly_call_get (call, "name")->text);
  int count = orderly_call_get_number (call, "count", 1);
  int position = orderly_edit_get_next_position (call->game, table);

  if (!orderly_edit_check_room (call->game, count, call->error))
    return FALSE;
  if (*name == '\0')
    return orderly_reject (call->error, _ ("It needs a name"))
           || orderly_error_blame (call->error, "name");

  for (int copy = 1; copy <= count; copy++)
    {
      g_autofree char *own_name = orderly_edit_number_copy (name, " ", copy, count);
      const OrderlyThing *thing = orderly_edit_insert (call->game, table, parent, own_name);

      ORDERLY_SET (call->game, thing, position, position++);
      if (!assign_to_copy (call, thing, copy, count) || !assign_name (call, thing))
        return FALSE;
      orderly_edit_log (call->game,
                        parent != NULL ? ORDERLY_EVENT_ADDED : ORDERLY_EVENT_ADDED_TO_SCENARIO,
                        thing, parent);
    }

  orderly_edit_give_ids (call->game);
  return orderly_edit_check (call);
}

void
orderly_edit_move_element (OrderlyGame *game, const OrderlyElement *element,
                           const OrderlyUnit *unit)
{
  if (element->unit == unit)
    return;

  ORDERLY_SET (game, element, unit, unit);
  ORDERLY_SET (game, &element->thing, position,
               orderly_edit_get_next_position (game, &orderly_element_table));
}

gboolean
orderly_edit_are_fellows (const OrderlyThing *a, const OrderlyThing *b)
{
  return a->record.table == b->record.table
         && orderly_thing_get_parent (a) == orderly_thing_get_parent (b);
}

GPtrArray *
orderly_edit_list_fellows (const OrderlyGame *game, const OrderlyTable *table,
                           const OrderlyThing *parent)
{
  const OrderlyUnit *unit = orderly_thing_as_unit (parent);
  const OrderlySide *side = orderly_thing_get_side (parent);
  GPtrArray *fellows = g_ptr_array_new ();

  if (orderly_table_is_a (table, &orderly_unit_table))
    for (const OrderlyUnit *each = unit != NULL ? unit->first_child : side->first_unit;
         each != NULL; each = each->next_sibling)
      g_ptr_array_add (fellows, (OrderlyUnit *)each);
  else if (orderly_table_is_a (table, &orderly_element_table))
    for (const OrderlyElement *each = unit != NULL ? unit->first_element : side->first_element;
         each != NULL; each = each->next_sibling)
      g_ptr_array_add (fellows, (OrderlyElement *)each);
  else
    ORDERLY_FOR_EACH (OrderlyThing, each, game, table)
      if (!each->removed && orderly_thing_get_parent (each) == parent)
        g_ptr_array_add (fellows, (OrderlyThing *)each);
  return fellows;
}

void
orderly_edit_put_in_order (OrderlyGame *game, const GPtrArray *fellows)
{
  int last = 0;

  ORDERLY_FOR_EACH_IN (OrderlyThing, thing, fellows)
    {
      last = MAX (thing->position, last + 1);
      ORDERLY_SET (game, thing, position, last);
    }
}

static gboolean
has_superior_in (const OrderlyThing *thing, GHashTable *things)
{
  do
    thing = orderly_thing_get_parent (thing);
  while (thing != NULL && !g_hash_table_contains (things, thing));
  return thing != NULL;
}

/* The things that the call names, less those that are below another of them. */
GPtrArray *
orderly_edit_get_tops (const OrderlyCall *call)
{
  g_autoptr (GPtrArray) things = orderly_call_get_things (call, "things");
  g_autoptr (GHashTable) named = g_hash_table_new (NULL, NULL);
  GPtrArray *tops = g_ptr_array_new ();

  for (guint i = 0; i < things->len; i++)
    g_hash_table_add (named, things->pdata[i]);
  for (guint i = 0; i < things->len; i++)
    if (!has_superior_in (things->pdata[i], named))
      g_ptr_array_add (tops, things->pdata[i]);
  return tops;
}
