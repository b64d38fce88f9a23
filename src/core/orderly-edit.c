#include "orderly-edit.h"

#include "orderly-attribute.h"
#include "orderly-event.h"
#include "orderly-rules.h"
#include "orderly-scenario.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

#define COUNT_PREFIX "count="

/* A position after every other in @table. */
static int
next_position (const OrderlyGame *game, const OrderlyTable *table)
{
  int last = 0;

  ORDERLY_FOR_EACH (OrderlyThing, thing, game, table)
    last = MAX (last, thing->position);
  return last + 1;
}

/* A new thing with initial values and no id yet. Its position is its key, which puts it last unless
 * something has been moved. @parent is a unit, a side, or NULL for what belongs to the scenario. */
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

/* The name or id of one of the @count elements that one entry stands for. @copy counts from 1. */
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

/* Makes an id from the name of each thing that has none, unlike any other in the game. */
void
orderly_edit_give_ids (OrderlyGame *game)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) things = NULL;

  orderly_game_reindex (game);
  things = orderly_names_list (game, ORDERLY_WANT_ANY);
  for (guint i = 0; i < things->len; i++)
    {
      const OrderlyThing *thing = things->pdata[i];

      if (thing->id != NULL)
        g_hash_table_insert (taken, g_strdup (thing->id), NULL);
    }
  for (guint i = 0; i < things->len; i++)
    {
      const OrderlyThing *thing = things->pdata[i];

      if (thing->id == NULL)
        give_id (game, thing, taken);
    }
  orderly_game_reindex (game);
}

/* Whether the forces will do as an edit has left them. */
gboolean
orderly_edit_check (const OrderlyCall *call)
{
  const OrderlyRules *rules = orderly_game_get_rules (call->game);

  if (!orderly_forces_check (call->game, call->error))
    return FALSE;
  orderly_game_reindex (call->game);
  return rules->check_forces == NULL || rules->check_forces (call->game, call->error);
}

static void
log_edit (OrderlyGame *game, OrderlyCoreEvent code, const OrderlyThing *thing,
          const OrderlyThing *other)
{
  ORDERLY_LOG (game, &orderly_core_events[code], orderly_thing_get_unit (thing),
               ORDERLY_NAME (thing),
               { other != NULL ? ORDERLY_ARGUMENT_TEXT : ORDERLY_ARGUMENT_NONE,
                 other != NULL ? other->name : NULL });
}

/* Splits ATTRIBUTE=VALUE. */
static const OrderlyField *
read_assignment (const OrderlyCall *call, const OrderlyTable *table, const char *word,
                 const char **value)
{
  const char *equals = strchr (word, '=');
  g_autofree char *name = NULL;

  if (equals == NULL)
    {
      g_set_error (call->error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT,
                   _ ("“%s” is not ATTRIBUTE=VALUE. Put quotes round a name or value with spaces"),
                   word);
      return NULL;
    }
  name = g_strndup (word, (gsize)(equals - word));
  *value = equals + 1;
  return orderly_attribute_find (orderly_game_get_rules (call->game), table, name, call->error);
}

/* What `add` has been asked for. */
typedef struct
{
  const OrderlyTable *table;
  const OrderlyThing *parent;
  int to; /* the index of that word */
  int count;
} Addition;

static gboolean
is_count (const Addition *addition, const char *word)
{
  return orderly_table_is_a (addition->table, &orderly_element_table)
         && g_ascii_strncasecmp (word, COUNT_PREFIX, strlen (COUNT_PREFIX)) == 0;
}

/* What a thing of @table can come under; nothing if it cannot be added. */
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

static gboolean
read_addition (const OrderlyCall *call, Addition *addition)
{
  g_autofree char *kind = g_ascii_strdown (call->words[0], -1);

  addition->table = orderly_game_find_table (call->game, kind);
  if (orderly_edit_get_parents (orderly_game_get_rules (call->game), addition->table) == 0)
    return orderly_reject (call->error,
                           _ ("“%s” cannot be added. Begin with “add unit” or “add element”"),
                           call->words[0]);

  addition->to = call->n_words - 2;
  while (addition->to >= 2 && g_ascii_strcasecmp (call->words[addition->to], "to") != 0)
    addition->to--;
  if (addition->to < 2)
    return orderly_reject (call->error, _ ("After the name, write “to” and the parent"));

  addition->count = 1;
  for (int i = addition->to + 2; i < call->n_words; i++)
    if (is_count (addition, call->words[i])
        && !orderly_text_parse_number (call->words[i] + strlen (COUNT_PREFIX), 1,
                                       ORDERLY_MOST_COPIES, &addition->count, call->error))
      return FALSE;

  addition->parent = orderly_call_get_thing (
      call, addition->to + 1,
      orderly_edit_get_parents (orderly_game_get_rules (call->game), addition->table));
  return addition->parent != NULL;
}

static gboolean
assign_to_copy (const OrderlyCall *call, const Addition *addition, const OrderlyThing *thing,
                int copy)
{
  for (int i = addition->to + 2; i < call->n_words; i++)
    {
      const char *value = NULL;
      const OrderlyField *field = NULL;
      g_autofree char *own_value = NULL;

      if (is_count (addition, call->words[i]))
        continue;
      field = read_assignment (call, addition->table, call->words[i], &value);
      if (field == NULL)
        return FALSE;

      own_value = orderly_edit_number_copy (value, "-", copy,
                                            g_str_equal (field->name, "id") ? addition->count : 1);
      if (!orderly_attribute_assign (call->game, &thing->record, field, own_value, call->error))
        return FALSE;
    }
  return TRUE;
}

gboolean
orderly_edit_run_add (OrderlyCall *call)
{
  Addition addition = { 0 };
  g_autofree char *words = NULL;
  g_autofree char *name = NULL;
  int position = 0;

  if (!read_addition (call, &addition))
    return FALSE;

  words = orderly_call_join (call, 1, addition.to);
  name = orderly_text_squeeze (words);
  if (*name == '\0')
    return orderly_reject (call->error, _ ("It needs a name"));

  position = next_position (call->game, addition.table);
  for (int copy = 1; copy <= addition.count; copy++)
    {
      g_autofree char *own_name = orderly_edit_number_copy (name, " ", copy, addition.count);
      const OrderlyThing *thing =
          orderly_edit_insert (call->game, addition.table, addition.parent, own_name);

      ORDERLY_SET (call->game, thing, position, position++);
      if (!assign_to_copy (call, &addition, thing, copy))
        return FALSE;
      log_edit (call->game, ORDERLY_EVENT_ADDED, thing, addition.parent);
    }

  orderly_edit_give_ids (call->game);
  return orderly_edit_check (call);
}

/* The first side decides where turns begin, so it is settled once a bound has closed. */
static gboolean
follow_first_side (const OrderlyCall *call, const OrderlySide *before)
{
  const OrderlyScenario *scenario = orderly_game_get_scenario (call->game);

  if (scenario->first_side == before)
    return TRUE;
  if (scenario->bound > 1)
    return orderly_reject (call->error,
                           _ ("The first side can only be changed in the first bound"));
  orderly_clock_start (call->game);
  return TRUE;
}

static gboolean
set_one (OrderlyCall *call, const OrderlyRecord *record, const char *assignment)
{
  const OrderlyScenario *scenario = orderly_game_get_scenario (call->game);
  const OrderlySide *first_side = scenario->first_side;
  gboolean is_thing = orderly_record_is_thing (record);
  const OrderlyThing *thing = is_thing ? (const OrderlyThing *)record : NULL;
  g_autofree char *old_name = g_strdup (is_thing ? thing->name : scenario->title);
  g_autofree char *stored = NULL;
  const char *value = NULL;
  const OrderlyField *field = read_assignment (call, record->table, assignment, &value);

  if (field == NULL || !orderly_attribute_assign (call->game, record, field, value, call->error)
      || !follow_first_side (call, first_side))
    return FALSE;

  orderly_game_reindex (call->game);
  stored = orderly_attribute_format (call->game, record, field);
  ORDERLY_LOG (call->game,
               &orderly_core_events[*stored != '\0' ? ORDERLY_EVENT_SET : ORDERLY_EVENT_CLEARED],
               orderly_thing_get_unit (thing), ORDERLY_TEXT (old_name), ORDERLY_TEXT (field->name),
               ORDERLY_TEXT (stored));
  orderly_game_get_rules (call->game)->follow_edit (call->game, record, field);
  return TRUE;
}

/* “scenario” names the game's own settings, and so does “scenario:” if some thing has that id. */
static gboolean
names_scenario (const OrderlyCall *call)
{
  const char *word = call->words[0];

  return g_str_equal (word, "scenario:")
         || (g_ascii_strcasecmp (word, "scenario") == 0
             && orderly_names_find (call->game, ORDERLY_WANT_ANY, word, NULL) == NULL);
}

gboolean
orderly_edit_run_set (OrderlyCall *call)
{
  g_autoptr (GPtrArray) records = NULL;
  int n_things = 1;

  if (names_scenario (call))
    {
      records = g_ptr_array_new ();
      g_ptr_array_add (records, (OrderlyScenario *)orderly_game_get_scenario (call->game));
    }
  else
    {
      while (n_things < call->n_words - 1 && strchr (call->words[n_things], '=') == NULL)
        n_things++;
      records = orderly_call_get_things (call, n_things, ORDERLY_WANT_ANY);
      if (records == NULL)
        return FALSE;
    }

  for (guint i = 0; i < records->len; i++)
    for (int word = n_things; word < call->n_words; word++)
      if (!set_one (call, records->pdata[i], call->words[word]))
        return FALSE;
  return orderly_edit_check (call);
}

/* To the end of @unit's elements, unless it is among them already. */
void
orderly_edit_move_element (OrderlyGame *game, const OrderlyElement *element,
                           const OrderlyUnit *unit)
{
  if (element->unit == unit)
    return;

  ORDERLY_SET (game, element, unit, unit);
  ORDERLY_SET (game, &element->thing, position, next_position (game, &orderly_element_table));
}

static gboolean
transfer (const OrderlyCall *call, const OrderlyThing *thing, const OrderlyThing *parent)
{
  const OrderlyUnit *unit = orderly_thing_as_unit (thing);
  const OrderlyUnit *new_parent = orderly_thing_as_unit (parent);

  if (orderly_thing_get_side (thing) != orderly_thing_get_side (parent))
    return orderly_reject (call->error, _ ("%s and %s are on different sides"), thing->name,
                           parent->name);
  if (unit != NULL && orderly_unit_is_within (new_parent, unit))
    return orderly_reject (call->error, _ ("%s cannot come under itself or a unit below it"),
                           thing->name);

  if (unit == NULL)
    orderly_edit_move_element (call->game, orderly_thing_as_element (thing), new_parent);
  else if (unit->parent != new_parent)
    {
      ORDERLY_SET (call->game, unit, parent, new_parent);
      ORDERLY_SET (call->game, thing, position, next_position (call->game, &orderly_unit_table));
    }
  log_edit (call->game, ORDERLY_EVENT_TRANSFERRED, thing, parent);
  return TRUE;
}

gboolean
orderly_edit_run_transfer (OrderlyCall *call)
{
  const OrderlyThing *parent =
      orderly_call_get_destination (call, ORDERLY_WANT_UNIT | ORDERLY_WANT_SIDE);
  g_autoptr (GPtrArray) things = NULL;

  if (parent == NULL)
    return FALSE;
  things = orderly_call_get_things (call, call->n_words - 2, ORDERLY_WANT_FORCES);
  if (things == NULL)
    return FALSE;

  for (guint i = 0; i < things->len; i++)
    if (!transfer (call, things->pdata[i], parent))
      return FALSE;
  return orderly_edit_check (call);
}

static void
remove_group (OrderlyGame *game, const OrderlyUnit *unit)
{
  ORDERLY_SET (game, &unit->thing, removed, TRUE);
  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    ORDERLY_SET (game, &element->thing, removed, TRUE);
}

gboolean
orderly_edit_run_remove (OrderlyCall *call)
{
  g_autoptr (GPtrArray) things =
      orderly_call_get_things (call, call->n_words, ORDERLY_WANT_FORCES | ORDERLY_WANT_OTHER);

  if (things == NULL)
    return FALSE;

  for (guint i = 0; i < things->len; i++)
    {
      const OrderlyThing *thing = things->pdata[i];
      const OrderlyUnit *unit = orderly_thing_as_unit (thing);

      if (thing->removed)
        continue;
      ORDERLY_SET (call->game, thing, removed, TRUE);
      log_edit (call->game, ORDERLY_EVENT_REMOVED, thing, NULL);
      if (unit == NULL)
        continue;

      remove_group (call->game, unit);
      ORDERLY_FOR_EACH_UNIT_BELOW (below, unit)
        remove_group (call->game, below);
    }
  orderly_attribute_forget_removed (call->game);
  return orderly_edit_check (call);
}
