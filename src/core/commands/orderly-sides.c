#include "orderly-sides.h"

#include "orderly-attribute.h"
#include "orderly-error.h"
#include "orderly-rules.h"
#include "orderly-scenario.h"

#include <glib/gi18n.h>

guint
orderly_sides_get_place (const OrderlyGame *game, const OrderlySide *side)
{
  guint place = 0;

  ORDERLY_FOR_EACH (OrderlyRecord, other, game, &orderly_side_table)
    place += other->key < side->thing.record.key;
  return place;
}

const OrderlySide *
orderly_sides_get_at (const OrderlyGame *game, guint place)
{
  const OrderlyRecord *side = orderly_game_get_first (game, &orderly_side_table);

  for (guint i = 0; side != NULL && i < place; i++)
    side = side->next;
  return (const OrderlySide *)side;
}

/* Whether the field is neither an attribute nor part of the tree, so that only play sets it. */
static gboolean
is_of_play (const OrderlyField *field)
{
  return field->label == NULL && !(field->flags & (ORDERLY_FIELD_STRUCTURE | ORDERLY_FIELD_PASSIVE))
         && field != orderly_asset_table.fields;
}

static gboolean
holds_list_entries (const OrderlyGame *game, const OrderlyTable *entries)
{
  ORDERLY_FOR_EACH_TABLE (table, game, NULL)
    ORDERLY_FOR_EACH_FIELD (field, *table)
      if (field->type == ORDERLY_FIELD_LIST && field->label != NULL && field->target == entries)
        return TRUE;
  return FALSE;
}

/* One of @things that some record of play names, such as the sender of a message; or NULL. */
static const OrderlyThing *
find_named_in_play (const OrderlyGame *game, GHashTable *things)
{
  ORDERLY_FOR_EACH_TABLE (table, game, NULL)
    ORDERLY_FOR_EACH_FIELD (field, *table)
      {
        if (field->type != ORDERLY_FIELD_REFERENCE || !is_of_play (field)
            || holds_list_entries (game, *table))
          continue;
        ORDERLY_FOR_EACH (OrderlyRecord, record, game, *table)
          if (g_hash_table_contains (things, orderly_field_read (field, record).record))
            return (const OrderlyThing *)orderly_field_read (field, record).record;
      }
  return NULL;
}

static const OrderlyThing *
find_touched (const OrderlyExtract *extract)
{
  ORDERLY_FOR_EACH_IN (OrderlyThing, thing, extract->things)
    ORDERLY_FOR_EACH_FIELD (field, thing->record.table)
      if (is_of_play (field)
          && !orderly_attribute_is_initial (extract->game, &thing->record, field))
        return thing;
  return find_named_in_play (extract->game, extract->set);
}

static void
set_side (OrderlyGame *game, const OrderlyThing *thing, const OrderlySide *side)
{
  orderly_game_set (game, &thing->record, orderly_table_find_field (thing->record.table, "side"),
                    &(OrderlyValue){ .record = &side->thing.record });
}

/* Puts all of @extract on @side, with the nets that lie within it, and cuts its ties to the side
 * that it leaves. The caller gives its topmost things their new parents. */
gboolean
orderly_sides_change (OrderlyGame *game, OrderlyExtract *extract, const OrderlySide *side,
                      GError **error)
{
  const OrderlyRules *rules = orderly_game_get_rules (game);
  const OrderlyThing *touched = NULL;

  orderly_extract_add_assets (extract);
  for (guint i = 0; rules->leave_side != NULL && i < extract->things->len; i++)
    if (orderly_thing_as_unit (extract->things->pdata[i]) != NULL)
      rules->leave_side (game, extract->things->pdata[i]);
  touched = find_touched (extract);
  if (touched != NULL)
    return orderly_reject (error, _ ("%s has taken part in play, so it cannot change sides"),
                           touched->name);

  for (guint i = 0; i < extract->things->len; i++)
    set_side (game, extract->things->pdata[i], side);
  orderly_attribute_forget_removed (game);
  return TRUE;
}

/* Removed things keep their records, and each record needs a side. */
static gboolean
hand_over_removed (OrderlyGame *game, const OrderlySide *side, const OrderlySide *heir,
                   GError **error)
{
  g_autoptr (GHashTable) leaving = g_hash_table_new (NULL, NULL);

  g_hash_table_add (leaving, (OrderlySide *)side);
  ORDERLY_FOR_EACH_TABLE (table, game, &orderly_thing_table)
    ORDERLY_FOR_EACH (OrderlyThing, thing, game, *table)
      {
        if (orderly_thing_get_side (thing) != side || thing == &side->thing)
          continue;
        if (!thing->removed && orderly_thing_is_in_forces (thing))
          return orderly_reject (error, _ ("%s still has forces. Remove or transfer them first"),
                                 side->thing.name);
        g_hash_table_add (leaving, (OrderlyThing *)thing);
      }
  if (find_named_in_play (game, leaving) != NULL)
    return orderly_reject (error, _ ("%s has taken part in play, so it cannot be removed"),
                           side->thing.name);

  ORDERLY_FOR_EACH_TABLE (table, game, &orderly_thing_table)
    ORDERLY_FOR_EACH (OrderlyThing, thing, game, *table)
      if (thing != &side->thing && g_hash_table_contains (leaving, thing))
        {
          ORDERLY_SET (game, thing, removed, TRUE);
          set_side (game, thing, heir);
        }
  return TRUE;
}

static gboolean
check_unnamed (const OrderlyGame *game, const OrderlySide *side, GError **error)
{
  ORDERLY_FOR_EACH_TABLE (table, game, NULL)
    ORDERLY_FOR_EACH_FIELD (field, *table)
      if (field->type == ORDERLY_FIELD_REFERENCE)
        ORDERLY_FOR_EACH (OrderlyRecord, record, game, *table)
          if (orderly_field_read (field, record).record == &side->thing.record)
            return orderly_reject (error,
                                   _ ("%s cannot be removed while the attribute “%s” names it"),
                                   side->thing.name, field->name);
  return TRUE;
}

gboolean
orderly_sides_remove (OrderlyGame *game, const OrderlySide *side, GError **error)
{
  const OrderlyScenario *scenario = orderly_game_get_scenario (game);
  const OrderlyRecord *first = orderly_game_get_first (game, &orderly_side_table);
  const OrderlySide *heir =
      (const OrderlySide *)(first != &side->thing.record ? first : first->next);

  if (heir == NULL)
    return orderly_reject (error, _ ("A game needs at least one side"));
  if (scenario->turn > 1 || scenario->bound > 1)
    return orderly_reject (error, _ ("A side can only be removed before play moves on"));

  if (scenario->first_side == side)
    ORDERLY_SET (game, scenario, first_side, heir);
  if (scenario->side == side)
    orderly_clock_start (game);
  if (!hand_over_removed (game, side, heir, error))
    return FALSE;

  ORDERLY_SET (game, &side->thing, removed, TRUE);
  orderly_attribute_forget_removed (game);
  if (!check_unnamed (game, side, error))
    return FALSE;
  orderly_game_delete (game, &side->thing.record);
  return TRUE;
}
