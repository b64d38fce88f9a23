#include "orderly-guess.h"

#include "orderly-attribute.h"
#include "orderly-edit.h"
#include "orderly-lexicon.h"
#include "orderly-scenario.h"

/* The rules are asked by making the element, alone in its unit, in a game of its own. */
static const OrderlyThing *
make_element (OrderlyGame *game, const char *name, const OrderlyMeaning *meaning)
{
  const OrderlyImportHooks *hooks = orderly_game_get_rules (game)->import_hooks;
  const OrderlyThing *side = orderly_edit_insert (game, &orderly_side_table, NULL, name);
  const OrderlyThing *unit = orderly_edit_insert (game, &orderly_unit_table, side, name);
  const OrderlyThing *element = orderly_edit_insert (game, &orderly_element_table, unit, name);
  g_autoptr (OrderlyImportNotes) notes = orderly_import_notes_new ();

  hooks->set_defaults (game, element,
                       &(OrderlyRecruit){ name, .arm = meaning->arm,
                                          .is_leader = meaning->is_leader, .is_leaf = TRUE,
                                          .equipment = meaning->equipment });
  orderly_edit_give_ids (game);
  if (hooks->equip != NULL && (meaning->is_leader || meaning->arm == ORDERLY_ARM_OBSERVER))
    hooks->equip (game, orderly_thing_as_side (side), notes);
  return element;
}

static void
guess_element (GHashTable *values, const OrderlyRules *rules, const char *name,
               const OrderlyMeaning *meaning)
{
  g_autoptr (OrderlyGame) game = orderly_game_new (rules);
  const OrderlyRecord *record = NULL;

  orderly_attribute_insert_record (game, &orderly_scenario_table);
  record = &make_element (game, name, meaning)->record;
  ORDERLY_FOR_EACH_ATTRIBUTE (field, rules, record->table)
    if ((field->choices != NULL || field->type == ORDERLY_FIELD_FLAG)
        && !orderly_attribute_is_initial (game, record, field))
      g_hash_table_insert (values, (char *)field->name,
                           orderly_attribute_format (game, record, field));
}

GHashTable *
orderly_guess_attributes (const OrderlyRules *rules, const OrderlyTable *table, const char *name)
{
  GHashTable *values = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  OrderlyMeaning meaning = orderly_lexicon_read (name);

  if (orderly_table_is_a (table, &orderly_unit_table) && meaning.echelon != ORDERLY_ECHELON_NONE
      && (rules->echelons & 1 << meaning.echelon))
    g_hash_table_insert (values, (char *)"echelon",
                         g_strdup (orderly_echelons[meaning.echelon].id));
  if (orderly_table_is_a (table, &orderly_element_table) && rules->import_hooks != NULL
      && rules->import_hooks->set_defaults != NULL)
    guess_element (values, rules, name, &meaning);
  return values;
}
