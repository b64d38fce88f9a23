#include "orderly-assembly.h"

#include "orderly-attribute.h"
#include "orderly-edit.h"
#include "orderly-import-builder.h"
#include "orderly-import-hooks.h"
#include "orderly-scenario.h"
#include "orderly-tally.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

typedef struct
{
  OrderlyGame *game;
  OrderlyImportNotes *notes;
  GHashTable *sides;    /* by folded name */
  GHashTable *equipped; /* the sides whose sources have seen to their leaders */
  gboolean is_joining;  /* another game, whose sides are the ones that count */
} Assembly;

static const OrderlyThing *
find_side (const Assembly *assembly, const char *name)
{
  g_autofree char *key = orderly_text_fold (name);

  return g_hash_table_lookup (assembly->sides, key);
}

/* Its name is one that no side has: @wanted with a number if need be, or else a colour. */
static const OrderlyThing *
add_side (const Assembly *assembly, const char *wanted)
{
  gboolean is_blue =
      find_side (assembly, _ ("Blue")) == NULL
      && (g_hash_table_size (assembly->sides) == 0 || find_side (assembly, _ ("Red")) != NULL);
  const char *stem = wanted != NULL ? wanted : is_blue ? _ ("Blue") : _ ("Red");
  g_autofree char *name = g_utf8_normalize (stem, -1, G_NORMALIZE_DEFAULT_COMPOSE);
  const OrderlyThing *side = NULL;

  for (int number = 2; find_side (assembly, name) != NULL; number++)
    {
      g_free (name);
      name = g_strdup_printf ("%s %d", stem, number);
    }
  side = orderly_edit_insert (assembly->game, &orderly_side_table, NULL, name);
  g_hash_table_insert (assembly->sides, orderly_text_fold (name), (OrderlyThing *)side);
  return side;
}

/* Sides of one name are one side, even from two sources. */
static void
fill_side (const Assembly *assembly, const OrderlyImportBuilder *builder, OrderlyEntry *entry)
{
  const OrderlyThing *side =
      entry->name != NULL && !entry->stands_apart ? find_side (assembly, entry->name) : NULL;

  if (side == NULL)
    {
      side = add_side (assembly, entry->name);
      orderly_import_builder_give_id (builder, side, entry->id, entry->line);
    }
  if (entry->name == NULL && !assembly->is_joining)
    orderly_import_notes_add (assembly->notes, _ ("Forces with no side were put in"), side->name);
  orderly_details_promise (builder, &side->record, entry, ORDERLY_SHARE_ALL);
  ORDERLY_FOR_EACH_ENTRY (child, entry)
    orderly_import_builder_add (builder, child, side);
}

/* What Orderly wrote under the same rules is left just as it is. */
static gboolean
complete (const Assembly *assembly, const GPtrArray *builders, GError **error)
{
  const OrderlyImportHooks *hooks = orderly_game_get_rules (assembly->game)->import_hooks;
  gboolean is_needed = FALSE;

  orderly_edit_give_ids (assembly->game);
  for (guint i = 0; i < builders->len; i++)
    {
      OrderlyImportBuilder *builder = builders->pdata[i];

      if (!orderly_details_assign (builder, error))
        return FALSE;
      is_needed |= !builder->is_exact && builder->draft->root.first_child != NULL;
      ORDERLY_FOR_EACH_ENTRY (side, &builder->draft->root)
        if (builder->has_leaders || builder->is_exact)
          g_hash_table_add (assembly->equipped, (OrderlyRecord *)side->made);
    }
  if (hooks == NULL || !is_needed)
    return TRUE;

  orderly_game_reindex (assembly->game);
  if (hooks->complete != NULL)
    hooks->complete (assembly->game, assembly->notes);
  orderly_edit_give_ids (assembly->game);
  ORDERLY_FOR_EACH (OrderlySide, side, assembly->game, &orderly_side_table)
    if (hooks->equip != NULL && !g_hash_table_contains (assembly->equipped, side))
      hooks->equip (assembly->game, side, assembly->notes);

  /* The rules may have added more than the tally foresaw. */
  return orderly_game_get_last_key (assembly->game, &orderly_unit_table)
                 + orderly_game_get_last_key (assembly->game, &orderly_element_table)
                 + (int)g_hash_table_size (assembly->sides)
             < ORDERLY_MOST_THINGS
         || orderly_draft_reject_size (error);
}

/* @drafts are OrderlyDrafts. The game comes back started and uncommitted. */
OrderlyGame *
orderly_assemble (const GPtrArray *drafts, const OrderlyRules *rules, const char *title,
                  gboolean is_joining, OrderlyImportNotes *notes, GError **error)
{
  g_autoptr (OrderlyGame) game = orderly_game_new (rules);
  const OrderlyScenario *scenario =
      (const OrderlyScenario *)orderly_attribute_insert_record (game, &orderly_scenario_table);
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) sides = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) equipped = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) builders =
      g_ptr_array_new_with_free_func ((GDestroyNotify)orderly_import_builder_free);
  Assembly assembly = { game, notes, sides, equipped, is_joining };

  if (!orderly_tally_check (drafts, rules, error))
    return NULL;

  if (title != NULL)
    ORDERLY_SET (game, scenario, title, title);
  for (guint i = 0; i < drafts->len; i++)
    {
      OrderlyImportBuilder *builder = orderly_import_builder_new (game, drafts->pdata[i], ids);

      /* A side that no line is about may have lost all its forces to another. */
      g_ptr_array_add (builders, builder);
      ORDERLY_FOR_EACH_ENTRY (entry, &builder->draft->root)
        if (entry->kind != ORDERLY_ENTRY_SIDE)
          orderly_import_builder_add (builder, entry, NULL);
        else if (!entry->is_implied || entry->first_child != NULL)
          fill_side (&assembly, builder, entry);
    }
  while (g_hash_table_size (sides) < (is_joining ? 1 : 2))
    orderly_import_notes_add (notes, _ ("There was only one side, so an empty opponent was added"),
                              add_side (&assembly, NULL)->name);

  return complete (&assembly, builders, error) && orderly_forces_check (game, error)
                 && orderly_game_start (game, error)
             ? g_steal_pointer (&game)
             : NULL;
}
