#include "orderly-game-draft.h"

#include "orderly-attribute.h"
#include "orderly-rules.h"
#include "orderly-scenario.h"

static gboolean
is_initial (const OrderlyField *field, const char *text)
{
  static const char *const zeros[] = { "", "0", "0m", "no", NULL };

  if (field->initial != NULL)
    return g_str_equal (text, field->initial);
  if (field->type == ORDERLY_FIELD_CHOICE)
    return g_str_equal (text, field->choices[0].id);
  return field->type == ORDERLY_FIELD_TEXT || field->target != NULL ? *text == '\0'
                                                                    : g_strv_contains (zeros, text);
}

static void
add_details (OrderlyDraft *draft, const OrderlyGame *game, const OrderlyRecord *record,
             OrderlyEntry *entry)
{
  ORDERLY_FOR_EACH_ATTRIBUTE (field, orderly_game_get_rules (game), record->table)
    {
      g_autofree char *text = orderly_attribute_format (game, record, field);

      if (orderly_table_find_field (&orderly_thing_table, field->name) == field
          || field->choices == orderly_echelons)
        continue;
      if (entry->kind != ORDERLY_ENTRY_OTHER && g_str_equal (field->name, "type"))
        entry->type = g_string_chunk_insert_const (draft->strings, text);
      else if (!is_initial (field, text))
        orderly_entry_add_detail (
            entry, (OrderlyDetail){ field->name, g_string_chunk_insert (draft->strings, text) });
    }
}

static void
add_thing (OrderlyDraft *draft, const OrderlyGame *game, const OrderlyThing *thing,
           OrderlyEntryKind kind, GHashTable *entries)
{
  const OrderlyThing *parent = orderly_thing_get_parent (thing);
  OrderlyEntry *entry = orderly_draft_add (
      draft, parent != NULL ? g_hash_table_lookup (entries, parent) : &draft->root, kind,
      thing->name, 0);

  entry->id = orderly_draft_keep (draft, thing->id);
  if (kind == ORDERLY_ENTRY_UNIT)
    entry->echelon = orderly_thing_as_unit (thing)->echelon;
  if (kind == ORDERLY_ENTRY_OTHER)
    entry->type = thing->record.table->name;
  add_details (draft, game, &thing->record, entry);
  g_hash_table_insert (entries, (OrderlyThing *)thing, entry);
}

void
orderly_game_draft (const OrderlyGame *game, OrderlyDraft *draft)
{
  static const OrderlyWant wants[] = {
    [ORDERLY_ENTRY_SIDE] = ORDERLY_WANT_SIDE,
    [ORDERLY_ENTRY_UNIT] = ORDERLY_WANT_UNIT,
    [ORDERLY_ENTRY_ELEMENT] = ORDERLY_WANT_ELEMENT,
    [ORDERLY_ENTRY_OTHER] = ORDERLY_WANT_OTHER,
  };
  g_autoptr (GHashTable) entries = g_hash_table_new (NULL, NULL);
  const OrderlyScenario *scenario = orderly_game_get_scenario (game);
  OrderlyEntry *settings = orderly_draft_add (draft, &draft->root, ORDERLY_ENTRY_OTHER, NULL, 0);

  draft->rules = orderly_game_get_rules (game)->id;
  draft->title = orderly_draft_keep (draft, scenario->title);
  settings->type = orderly_scenario_table.name;
  add_details (draft, game, &scenario->record, settings);

  for (OrderlyEntryKind kind = 0; kind < G_N_ELEMENTS (wants); kind++)
    {
      g_autoptr (GPtrArray) things = orderly_names_list (game, wants[kind]);

      for (guint each = 0; each < things->len; each++)
        add_thing (draft, game, things->pdata[each], kind, entries);
    }
}
