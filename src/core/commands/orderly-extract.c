#include "orderly-extract.h"

#include "orderly-rules.h"

/* Where the things lie that an asset's attributes name. */
typedef enum
{
  NAMES_INSIDE = 1 << 0,
  NAMES_OUTSIDE = 1 << 1,
} Reach;

OrderlyExtract *
orderly_extract_new (const OrderlyGame *game)
{
  OrderlyExtract *extract = g_new (OrderlyExtract, 1);

  *extract = (OrderlyExtract){ game, g_ptr_array_new (), g_hash_table_new (NULL, NULL) };
  return extract;
}

void
orderly_extract_free (OrderlyExtract *extract)
{
  g_ptr_array_unref (extract->things);
  g_hash_table_unref (extract->set);
  g_free (extract);
}

gboolean
orderly_extract_has (const OrderlyExtract *extract, const OrderlyRecord *record)
{
  return g_hash_table_contains (extract->set, record);
}

static void
add_one (OrderlyExtract *extract, const OrderlyThing *thing)
{
  if (!thing->removed && g_hash_table_add (extract->set, (OrderlyThing *)thing))
    g_ptr_array_add (extract->things, (OrderlyThing *)thing);
}

static void
add_unit (OrderlyExtract *extract, const OrderlyUnit *top)
{
  ORDERLY_FOR_EACH_UNIT_WITHIN (unit, top)
    {
      add_one (extract, &unit->thing);
      ORDERLY_FOR_EACH_ELEMENT (element, unit)
        add_one (extract, &element->thing);
    }
}

static void
add_side (OrderlyExtract *extract, const OrderlySide *side)
{
  ORDERLY_FOR_EACH_ELEMENT (element, side)
    add_one (extract, &element->thing);
  for (const OrderlyUnit *unit = side->first_unit; unit != NULL; unit = unit->next_sibling)
    add_unit (extract, unit);

  ORDERLY_FOR_EACH_TABLE (table, extract->game, &orderly_asset_table)
    ORDERLY_FOR_EACH (OrderlyAsset, asset, extract->game, *table)
      if (asset->side == side)
        add_one (extract, &asset->thing);
}

void
orderly_extract_add (OrderlyExtract *extract, const OrderlyThing *top)
{
  if (orderly_thing_as_side (top) != NULL)
    add_side (extract, orderly_thing_as_side (top));
  else if (orderly_thing_as_unit (top) != NULL)
    add_unit (extract, orderly_thing_as_unit (top));
  else
    add_one (extract, top);
}

static Reach
reach_of (const OrderlyExtract *extract, const OrderlyRecord *named)
{
  if (named == NULL || !orderly_thing_is_in_forces ((const OrderlyThing *)named))
    return 0;
  return orderly_extract_has (extract, named) ? NAMES_INSIDE : NAMES_OUTSIDE;
}

static void
add_assets_of (OrderlyExtract *extract, const OrderlyTable *table)
{
  const OrderlyGame *game = extract->game;
  g_autofree Reach *reaches = g_new0 (Reach, orderly_game_get_last_key (game, table) + 1);

  ORDERLY_FOR_EACH_ATTRIBUTE (field, orderly_game_get_rules (game), table)
    {
      if (field->type == ORDERLY_FIELD_LIST)
        ORDERLY_FOR_EACH (OrderlyListItem, entry, game, field->target)
          reaches[entry->owner->key] |= reach_of (extract, &entry->item->record);
      else if (field->type == ORDERLY_FIELD_REFERENCE)
        ORDERLY_FOR_EACH (OrderlyRecord, asset, game, table)
          reaches[asset->key] |= reach_of (extract, orderly_field_read (field, asset).record);
    }

  ORDERLY_FOR_EACH (OrderlyThing, asset, game, table)
    if (reaches[asset->record.key] == NAMES_INSIDE)
      add_one (extract, asset);
}

void
orderly_extract_add_assets (OrderlyExtract *extract)
{
  ORDERLY_FOR_EACH_TABLE (table, extract->game, &orderly_asset_table)
    add_assets_of (extract, *table);
}
