#include "orderly-muster.h"

#include "orderly-assignment.h"
#include "orderly-edit.h"
#include "orderly-forces-copy.h"
#include "orderly-numbering.h"
#include "orderly-rules.h"
#include "orderly-sources.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

static OrderlyNumbering *
number_fellows (const OrderlyGame *game, const OrderlyTable *table, const OrderlyThing *parent)
{
  g_autoptr (GPtrArray) fellows = orderly_edit_list_fellows (game, table, parent);
  OrderlyNumbering *numbering =
      orderly_numbering_new (orderly_thing_as_unit (parent) != NULL ? parent->name : NULL);

  /* Copies have no ids until they have been named. */
  for (guint i = 0; i < fellows->len; i++)
    if (((const OrderlyThing *)fellows->pdata[i])->id != NULL)
      orderly_numbering_take (numbering, ((const OrderlyThing *)fellows->pdata[i])->name);
  return numbering;
}

/* Renames the copy of @top, and the copies of all in it that is named after it. */
static void
rename_copy (OrderlyGame *game, const OrderlyForcesCopy *copier, const OrderlyExtract *whole,
             const OrderlyThing *top, const char *name)
{
  g_autoptr (OrderlyExtract) part = orderly_extract_new (whole->game);

  orderly_extract_add (part, top);
  if (part->things->len > 1)
    orderly_extract_add_assets (part);
  for (guint i = 1; i < part->things->len; i++)
    {
      const OrderlyThing *original = part->things->pdata[i];
      g_autofree char *own_name = orderly_numbering_follow (
          original->name, orderly_thing_as_unit (original) != NULL, top->name, name);

      ORDERLY_SET (game, orderly_forces_copy_get_copy (copier, original), name, own_name);
    }
  ORDERLY_SET (game, orderly_forces_copy_get_copy (copier, top), name, name);
}

/* A net that came along with its members must not share a name with one that the side has. */
static void
name_assets (OrderlyGame *game, const OrderlyForcesCopy *copier, const OrderlyExtract *extract)
{
  g_autoptr (OrderlyNumbering) numbering = NULL;
  const OrderlyThing *previous = NULL;

  for (guint i = 0; i < extract->things->len; i++)
    {
      const OrderlyThing *copy = orderly_forces_copy_get_copy (copier, extract->things->pdata[i]);
      g_autofree char *name = NULL;

      if (orderly_thing_is_in_forces (copy))
        continue;
      if (previous == NULL || !orderly_edit_are_fellows (previous, copy))
        {
          g_clear_pointer (&numbering, orderly_numbering_free);
          numbering = number_fellows (game, copy->record.table, orderly_thing_get_parent (copy));
        }
      previous = copy;
      if (orderly_numbering_take (numbering, copy->name))
        continue;
      name = orderly_numbering_take_next (numbering, copy->name, FALSE);
      ORDERLY_SET (game, copy, name, name);
    }
}

/* Names the copies of those of @waiting that are fellows of @first, and puts each after its
 * original. */
static void
settle_copies (OrderlyGame *game, const OrderlyForcesCopy *copier, const OrderlyExtract *extract,
               const OrderlyThing *first, GHashTable *waiting)
{
  const OrderlyThing *parent = orderly_thing_get_parent (first);
  g_autoptr (GPtrArray) fellows = orderly_edit_list_fellows (game, first->record.table, parent);
  g_autoptr (OrderlyNumbering) numbering = number_fellows (game, first->record.table, parent);
  g_autoptr (GPtrArray) order = g_ptr_array_new ();

  ORDERLY_FOR_EACH_IN (OrderlyThing, fellow, fellows)
    {
      const OrderlyThing *copy = orderly_forces_copy_get_copy (copier, fellow);
      g_autofree char *name = NULL;

      if (fellow->id != NULL)
        g_ptr_array_add (order, (OrderlyThing *)fellow);
      if (!g_hash_table_remove (waiting, fellow))
        continue;

      name = orderly_numbering_take_next (numbering, fellow->name,
                                          orderly_thing_as_unit (fellow) != NULL);
      rename_copy (game, copier, extract, fellow, name);
      g_ptr_array_add (order, (OrderlyThing *)copy);
    }
  orderly_edit_put_in_order (game, order);
}

gboolean
orderly_muster_run_duplicate (OrderlyCall *call)
{
  g_autoptr (GPtrArray) tops = orderly_edit_get_tops (call);
  g_autoptr (OrderlyExtract) extract = orderly_extract_new (call->game);
  g_autoptr (GHashTable) waiting = g_hash_table_new (NULL, NULL);
  g_autoptr (OrderlyForcesCopy) copier = NULL;

  for (guint i = 0; i < tops->len; i++)
    {
      const OrderlyThing *top = tops->pdata[i];

      if (!orderly_edit_can_add (orderly_game_get_rules (call->game), top->record.table, NULL))
        return orderly_reject (call->error, _ ("%s cannot be duplicated"), top->name);
      orderly_extract_add (extract, top);
      g_hash_table_add (waiting, tops->pdata[i]);
    }
  orderly_extract_add_assets (extract);

  copier = orderly_forces_copy_new (call->game, extract, NULL, call->error);
  if (copier == NULL)
    return FALSE;
  for (guint i = 0; i < tops->len; i++)
    if (g_hash_table_contains (waiting, tops->pdata[i]))
      settle_copies (call->game, copier, extract, tops->pdata[i], waiting);
  name_assets (call->game, copier, extract);

  for (guint i = 0; i < tops->len; i++)
    orderly_edit_log (call->game, ORDERLY_EVENT_DUPLICATED,
                      orderly_forces_copy_get_copy (copier, tops->pdata[i]), tops->pdata[i]);
  orderly_edit_give_ids (call->game);
  return orderly_edit_check (call);
}

static const OrderlySources *
get_sources (const OrderlyCall *call)
{
  const OrderlySources *sources = orderly_game_get_sources (call->game);

  if (sources == NULL)
    g_set_error (call->error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT,
                 _ ("Templates and files cannot be read here"));
  return sources;
}

GStrv
orderly_muster_suggest_templates (const OrderlyGame *game)
{
  const OrderlySources *sources = orderly_game_get_sources (game);

  return sources != NULL ? sources->list_templates (orderly_game_get_rules (game)) : NULL;
}

gboolean
orderly_muster_read_parent (const OrderlyCall *call, OrderlyCallValue *value)
{
  OrderlyWant want =
      orderly_edit_get_parents (orderly_game_get_rules (call->game), &orderly_unit_table);

  value->thing = orderly_names_find (call->game, want, value->text, call->error);
  return value->thing != NULL;
}

static char *
choose_name (const OrderlyCall *call, const OrderlyUnit *unit, const OrderlyThing *parent)
{
  g_autoptr (OrderlyNumbering) numbering = NULL;

  if (orderly_call_has (call, "name"))
    return orderly_text_squeeze (orderly_call_get (call, "name")->text);

  numbering = number_fellows (call->game, unit->thing.record.table, parent);
  return orderly_numbering_take (numbering, unit->thing.name)
             ? g_strdup (unit->thing.name)
             : orderly_numbering_take_next (numbering, unit->thing.name, TRUE);
}

static gboolean
muster (const OrderlyCall *call, const OrderlyGame *source, const OrderlyUnit *unit)
{
  const OrderlyThing *parent = orderly_call_get_thing (call, "parent");
  g_autofree char *name = choose_name (call, unit, parent);
  g_autoptr (OrderlyExtract) extract = orderly_extract_new (source);
  g_autoptr (OrderlyForcesCopy) copier = NULL;
  const OrderlyThing *copy = NULL;

  if (*name == '\0')
    return orderly_reject (call->error, _ ("It needs a name"));

  orderly_extract_add (extract, &unit->thing);
  orderly_extract_add_assets (extract);
  copier = orderly_forces_copy_new (call->game, extract, parent, call->error);
  if (copier == NULL)
    return FALSE;

  copy = orderly_forces_copy_get_copy (copier, &unit->thing);
  if (!g_str_equal (name, unit->thing.name))
    rename_copy (call->game, copier, extract, &unit->thing, name);
  name_assets (call->game, copier, extract);
  orderly_edit_give_ids (call->game);
  orderly_edit_log (call->game, ORDERLY_EVENT_ADDED, copy, parent);

  return orderly_assignment_apply (call, &copy->record) && orderly_edit_check (call);
}

static gboolean
import_side (const OrderlyCall *call, const OrderlyGame *source, const OrderlySide *side,
             const OrderlyThing *parent)
{
  g_autoptr (OrderlyExtract) extract = orderly_extract_new (source);
  g_autoptr (OrderlyForcesCopy) copier = NULL;

  orderly_extract_add (extract, &side->thing);
  copier = orderly_forces_copy_new (call->game, extract, parent, call->error);
  if (copier == NULL)
    return FALSE;

  orderly_forces_copy_keep_ids (copier);
  name_assets (call->game, copier, extract);
  orderly_edit_give_ids (call->game);
  for (guint i = 0; i < extract->things->len; i++)
    {
      const OrderlyThing *copy = orderly_forces_copy_get_copy (copier, extract->things->pdata[i]);

      if (orderly_thing_get_parent (extract->things->pdata[i]) == &side->thing)
        orderly_edit_log (call->game, ORDERLY_EVENT_ADDED, copy, orderly_thing_get_parent (copy));
    }
  return TRUE;
}

/* The attributes go to each of its topmost units. */
static gboolean
muster_army (const OrderlyCall *call, const OrderlyGame *source, const OrderlySide *side)
{
  const OrderlyThing *parent = orderly_call_get_thing (call, "parent");
  int last_key = orderly_game_get_last_key (call->game, &orderly_unit_table);

  if (orderly_call_has (call, "name"))
    return orderly_reject (call->error, _ ("A whole army takes the name of its side"));
  if (!import_side (call, source, side, parent))
    return FALSE;
  ORDERLY_FOR_EACH (OrderlyThing, unit, call->game, &orderly_unit_table)
    if (unit->record.key > last_key && orderly_thing_get_parent (unit) == parent
        && !orderly_assignment_apply (call, &unit->record))
      return FALSE;
  return orderly_edit_check (call);
}

gboolean
orderly_muster_run (OrderlyCall *call)
{
  const OrderlyRules *rules = orderly_game_get_rules (call->game);
  const OrderlySources *sources = get_sources (call);
  const char *id = orderly_call_get (call, "template")->text;
  g_autoptr (OrderlyGame) source = NULL;
  g_autoptr (GError) error = NULL;
  const OrderlyThing *top = NULL;

  if (sources == NULL)
    return FALSE;
  source = sources->read_template (rules, id, &top, &error);
  /* Whatever is wrong with a source, it is the command that is at fault and not the game's file. */
  if (source == NULL)
    return orderly_reject (call->error, "%s", error->message);
  return orderly_thing_as_side (top) != NULL
             ? muster_army (call, source, orderly_thing_as_side (top))
             : muster (call, source, orderly_thing_as_unit (top));
}

static const OrderlyThing *
find_namesake (const OrderlyGame *game, const OrderlyThing *side)
{
  const OrderlyThing *found = orderly_names_find (game, ORDERLY_WANT_SIDE, side->name, NULL);

  return found != NULL ? found : orderly_names_get_id_owner (game, &orderly_side_table, side->id);
}

/* Pairs each side of @source with its namesake, or else with the first side that is left. */
static GHashTable *
match_sides (const OrderlyGame *game, const OrderlyGame *source)
{
  g_autoptr (GPtrArray) left = orderly_names_list (game, ORDERLY_WANT_SIDE);
  GHashTable *matches = g_hash_table_new (NULL, NULL);

  ORDERLY_FOR_EACH (OrderlyThing, side, source, &orderly_side_table)
    {
      OrderlyThing *namesake = (OrderlyThing *)find_namesake (game, side);

      if (g_ptr_array_remove (left, namesake))
        g_hash_table_insert (matches, (OrderlyThing *)side, namesake);
    }
  ORDERLY_FOR_EACH (OrderlyThing, side, source, &orderly_side_table)
    if (!g_hash_table_contains (matches, side) && left->len > 0)
      g_hash_table_insert (matches, (OrderlyThing *)side, g_ptr_array_steal_index (left, 0));
  return matches;
}

static const OrderlyThing *
add_side (OrderlyGame *game, const char *name)
{
  const OrderlyThing *side = orderly_edit_insert (game, &orderly_side_table, NULL, name);

  orderly_edit_log (game, ORDERLY_EVENT_ADDED_TO_SCENARIO, side, NULL);
  return side;
}

static gboolean
import (const OrderlyCall *call, const OrderlyGame *source, const OrderlyThing *parent)
{
  g_autoptr (GHashTable) matches = match_sides (call->game, source);
  gboolean has_forces = FALSE;

  ORDERLY_FOR_EACH (OrderlySide, side, source, &orderly_side_table)
    {
      const OrderlyThing *place = parent != NULL ? parent : g_hash_table_lookup (matches, side);

      if (side->first_unit == NULL && side->first_element == NULL)
        continue;
      has_forces = TRUE;
      if (!import_side (call, source, side,
                        place != NULL ? place : add_side (call->game, side->thing.name)))
        return FALSE;
    }
  return has_forces ? orderly_edit_check (call)
                    : orderly_reject (call->error, _ ("“%s” holds no forces"),
                                      orderly_call_get (call, "file")->text);
}

gboolean
orderly_muster_run_import (OrderlyCall *call)
{
  const OrderlySources *sources = get_sources (call);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (OrderlyGame) source = NULL;
  g_autoptr (GError) error = NULL;
  const OrderlyThing *parent = orderly_call_get_thing (call, "parent");

  if (sources == NULL)
    return FALSE;

  source = sources->read_file (orderly_game_get_rules (call->game),
                               orderly_call_get (call, "file")->text, notes, &error);
  if (source == NULL)
    return orderly_reject (call->error, "%s", error->message);
  for (guint i = 0; i < notes->len; i++)
    ORDERLY_LOG (call->game, &orderly_core_events[ORDERLY_EVENT_IMPORT_NOTE],
                 orderly_thing_get_unit (parent), ORDERLY_TEXT (notes->pdata[i]));
  return import (call, source, parent);
}
