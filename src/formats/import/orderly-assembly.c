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
  GHashTable *ids;
  GHashTable *sides;    /* by folded name */
  GHashTable *equipped; /* the sides whose sources have seen to their leaders */
  GPtrArray *details;   /* one for each draft */
  GPtrArray *members;   /* likewise: its sides */
  gboolean is_joining;  /* another game, whose sides are the ones that count */
} Assembly;

static void
clear_assembly (Assembly *assembly)
{
  g_hash_table_unref (assembly->ids);
  g_hash_table_unref (assembly->sides);
  g_hash_table_unref (assembly->equipped);
  g_ptr_array_unref (assembly->details);
  g_ptr_array_unref (assembly->members);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Assembly, clear_assembly)

static const OrderlyThing *
find_side (const Assembly *assembly, const char *name)
{
  g_autofree char *key = orderly_text_fold (name);

  return g_hash_table_lookup (assembly->sides, key);
}

/* A name that no side has: @wanted with a number if need be, or else a colour. */
static char *
name_side (const Assembly *assembly, const char *wanted)
{
  char *name = NULL;

  if (wanted == NULL)
    wanted = find_side (assembly, _ ("Blue")) == NULL
                     && (g_hash_table_size (assembly->sides) == 0
                         || find_side (assembly, _ ("Red")) != NULL)
                 ? _ ("Blue")
                 : _ ("Red");
  name = g_utf8_normalize (wanted, -1, G_NORMALIZE_DEFAULT_COMPOSE);
  for (int number = 2; find_side (assembly, name) != NULL; number++)
    {
      g_free (name);
      name = g_strdup_printf ("%s %d", wanted, number);
    }
  return name;
}

static const OrderlyThing *
add_side (const Assembly *assembly, const char *wanted)
{
  g_autofree char *name = name_side (assembly, wanted);
  const OrderlyThing *side = orderly_edit_insert (assembly->game, &orderly_side_table, NULL, name);

  g_hash_table_insert (assembly->sides, orderly_text_fold (name), (OrderlyThing *)side);
  return side;
}

/* Sides of one name are one side, even from two sources. */
static const OrderlyThing *
get_side (const Assembly *assembly, const OrderlyImportBuilder *builder, const OrderlyEntry *entry)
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
  orderly_details_promise (builder->details, &side->record, entry, ORDERLY_SHARE_ALL);
  return side;
}

static void
add_draft (const Assembly *assembly, OrderlyDraft *draft)
{
  g_autoptr (GHashTable) namesakes = orderly_import_builder_find_namesakes (draft);
  OrderlyImportBuilder builder = {
    assembly->game,  draft,         orderly_details_new (assembly->game, draft, assembly->notes),
    assembly->notes, assembly->ids, namesakes
  };
  GPtrArray *sides = g_ptr_array_new ();

  g_ptr_array_add (assembly->details, builder.details);
  g_ptr_array_add (assembly->members, sides);
  ORDERLY_FOR_EACH_ENTRY (entry, &draft->root)
    {
      const OrderlyThing *side =
          entry->kind == ORDERLY_ENTRY_SIDE ? get_side (assembly, &builder, entry) : NULL;

      if (side == NULL)
        orderly_import_builder_add (&builder, entry, NULL);
      else
        g_ptr_array_add (sides, (OrderlyThing *)side);
      ORDERLY_FOR_EACH_ENTRY (child, entry)
        orderly_import_builder_add (&builder, child, side);
    }
}

static gboolean
assign_details (const Assembly *assembly, const GPtrArray *drafts, GError **error)
{
  for (guint i = 0; i < drafts->len; i++)
    {
      const GPtrArray *sides = assembly->members->pdata[i];

      if (!orderly_draft_may_go_on (error)
          || !orderly_details_assign (assembly->details->pdata[i], error))
        return FALSE;
      if (orderly_details_have_led (assembly->details->pdata[i])
          || orderly_draft_is_exact (drafts->pdata[i], orderly_game_get_rules (assembly->game)))
        for (guint side = 0; side < sides->len; side++)
          g_hash_table_add (assembly->equipped, sides->pdata[side]);
    }
  return TRUE;
}

/* What Orderly wrote under the same rules is left just as it is. */
static void
complete (const Assembly *assembly, const GPtrArray *drafts)
{
  const OrderlyRules *rules = orderly_game_get_rules (assembly->game);
  gboolean is_needed = FALSE;

  for (guint i = 0; i < drafts->len; i++)
    is_needed |= !orderly_draft_is_exact (drafts->pdata[i], rules)
                 && ((const OrderlyDraft *)drafts->pdata[i])->root.first_child != NULL;
  if (rules->import_hooks == NULL || !is_needed)
    return;

  orderly_game_reindex (assembly->game);
  if (rules->import_hooks->complete != NULL)
    rules->import_hooks->complete (assembly->game, assembly->notes);
  orderly_edit_give_ids (assembly->game);
  ORDERLY_FOR_EACH (OrderlySide, side, assembly->game, &orderly_side_table)
    if (rules->import_hooks->equip != NULL && !g_hash_table_contains (assembly->equipped, side))
      rules->import_hooks->equip (assembly->game, side, assembly->notes);
}

/* The rules may have added more than the tally foresaw. */
static gboolean
check_count (const OrderlyGame *game, GError **error)
{
  int count = orderly_game_get_last_key (game, &orderly_side_table)
              + orderly_game_get_last_key (game, &orderly_unit_table)
              + orderly_game_get_last_key (game, &orderly_element_table);

  return count < ORDERLY_MOST_THINGS || orderly_draft_reject_size (error);
}

/* @drafts are OrderlyDrafts. The game comes back started and uncommitted. */
OrderlyGame *
orderly_assemble (const GPtrArray *drafts, const OrderlyRules *rules, const char *title,
                  gboolean is_joining, OrderlyImportNotes *notes, GError **error)
{
  g_autoptr (OrderlyGame) game = orderly_game_new (rules);
  const OrderlyScenario *scenario =
      (const OrderlyScenario *)orderly_attribute_insert_record (game, &orderly_scenario_table);
  g_auto (Assembly) assembly = {
    game,
    notes,
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
    g_hash_table_new (NULL, NULL),
    g_ptr_array_new_with_free_func ((GDestroyNotify)orderly_details_free),
    g_ptr_array_new_with_free_func ((GDestroyNotify)g_ptr_array_unref),
    is_joining,
  };

  if (!orderly_tally_check (drafts, rules, error))
    return NULL;

  if (title != NULL)
    ORDERLY_SET (game, scenario, title, title);
  for (guint i = 0; i < drafts->len; i++)
    add_draft (&assembly, drafts->pdata[i]);
  while (g_hash_table_size (assembly.sides) < (is_joining ? 1 : 2))
    orderly_import_notes_add (notes, _ ("There was only one side, so an empty opponent was added"),
                              add_side (&assembly, NULL)->name);

  orderly_edit_give_ids (game);
  if (!assign_details (&assembly, drafts, error))
    return NULL;
  complete (&assembly, drafts);
  return check_count (game, error) && orderly_forces_check (game, error)
                 && orderly_game_start (game, error)
             ? g_steal_pointer (&game)
             : NULL;
}
