#include "orderly-details.h"

#include "orderly-attribute.h"
#include "orderly-error.h"
#include "orderly-headers.h"
#include "orderly-import-hooks.h"
#include "orderly-text.h"
#include "orderly-wording.h"

#include <glib/gi18n.h>

/* Attributes wait until everything has been made, so that one may name what follows it. */
typedef struct
{
  const OrderlyRecord *record;
  const OrderlyEntry *entry;
  OrderlyShare share;
  gboolean is_handed_down; /* the entry gives details, but no type or id */
} Promise;

struct OrderlyDetails
{
  OrderlyGame *game;
  const OrderlyRules *rules;
  OrderlyDraft *draft;
  OrderlyImportNotes *notes;
  gboolean is_exact;
  gboolean have_led;
  GArray *promises;
  GHashTable *remarks; /* from an entry to the OrderlyDetails that were in its name */
  GHashTable *targets; /* things by the source's id or name for them; NULL where it is shared */
  GStringChunk *strings;
};

OrderlyDetails *
orderly_details_new (OrderlyGame *game, OrderlyDraft *draft, OrderlyImportNotes *notes)
{
  OrderlyDetails *details = g_new (OrderlyDetails, 1);
  const OrderlyRules *rules = orderly_game_get_rules (game);

  *details = (OrderlyDetails){
    game,
    rules,
    draft,
    notes,
    orderly_draft_is_exact (draft, rules),
    .promises = g_array_new (FALSE, FALSE, sizeof (Promise)),
    .remarks = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify)g_array_unref),
    .strings = g_string_chunk_new (256),
  };
  return details;
}

void
orderly_details_free (OrderlyDetails *details)
{
  g_array_unref (details->promises);
  g_hash_table_unref (details->remarks);
  g_clear_pointer (&details->targets, g_hash_table_unref);
  g_string_chunk_free (details->strings);
  g_free (details);
}

/* The entry's name as a thing of @table has it. */
char *
orderly_details_cut_remarks (OrderlyDetails *details, const OrderlyTable *table,
                             const OrderlyEntry *entry)
{
  g_autoptr (GArray) remarks = g_array_new (FALSE, FALSE, sizeof (OrderlyDetail));
  char *name = details->draft->has_remarks ? orderly_wording_read_remarks (
                   details->game, orderly_game_find_table (details->game, table->name), entry->name,
                   remarks, details->strings)
                                           : NULL;

  if (name != NULL)
    g_hash_table_insert (details->remarks, (OrderlyEntry *)entry, g_steal_pointer (&remarks));
  return name != NULL ? name : g_utf8_normalize (entry->name, -1, G_NORMALIZE_DEFAULT_COMPOSE);
}

static const OrderlyField *
find_field (const OrderlyDetails *details, const OrderlyTable *table, const char *name)
{
  const OrderlyField *field = NULL;

  if (table != NULL && details->draft->has_remarks)
    return orderly_headers_find_attribute (details->rules, table, name);
  field = table != NULL ? orderly_table_find_field (table, name) : NULL;
  return field != NULL && orderly_rules_has_attribute (details->rules, field)
                 && field != orderly_table_find_field (&orderly_thing_table, name)
             ? field
             : NULL;
}

static gboolean
has_attribute (const OrderlyDetails *details, const OrderlyTable *table, const char *name)
{
  return find_field (details, orderly_game_find_table (details->game, table->name), name) != NULL;
}

static gboolean
list_speaks_of_troops (const OrderlyDetails *details, const GArray *list)
{
  for (guint i = 0; list != NULL && i < list->len; i++)
    {
      const char *name = g_array_index (list, OrderlyDetail, i).name;

      if (!has_attribute (details, &orderly_unit_table, name)
          && has_attribute (details, &orderly_element_table, name))
        return TRUE;
    }
  return FALSE;
}

/* Whether a unit's entry has a detail that only an element could take. */
gboolean
orderly_details_speak_of_troops (const OrderlyDetails *details, const OrderlyEntry *entry)
{
  return list_speaks_of_troops (details, entry->details)
         || list_speaks_of_troops (details, g_hash_table_lookup (details->remarks, entry));
}

/* For an element that has an entry of its own, whose promise must follow. */
void
orderly_details_hand_down (OrderlyDetails *details, const OrderlyRecord *element,
                           const OrderlyEntry *unit, OrderlyShare share)
{
  Promise promise = { element, unit, share, .is_handed_down = TRUE };

  g_array_append_val (details->promises, promise);
}

void
orderly_details_promise (OrderlyDetails *details, const OrderlyRecord *record,
                         const OrderlyEntry *entry, OrderlyShare share)
{
  Promise promise = { record, entry, share };

  if (details->draft->made != NULL)
    g_hash_table_insert (details->draft->made, (OrderlyEntry *)entry, (OrderlyRecord *)record);

  g_array_append_val (details->promises, promise);
}

static void
add_target (GHashTable *targets, const OrderlyThing *thing, const char *mark, const char *word)
{
  char *key = g_strconcat (thing->record.table->name, mark, word, NULL);

  g_hash_table_insert (targets, key,
                       g_hash_table_contains (targets, key) ? NULL : (OrderlyThing *)thing);
}

/* An id may have changed, to keep clear of those of another source. */
static const OrderlyThing *
find_target (OrderlyDetails *details, const OrderlyTable *table, const char *word)
{
  g_autofree char *folded = orderly_text_fold (word);
  g_autofree char *by_id = g_strconcat (table->name, "#", word, NULL);
  g_autofree char *by_name = g_strconcat (table->name, " ", folded, NULL);

  if (details->targets == NULL)
    {
      details->targets = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      for (guint i = 0; i < details->promises->len; i++)
        {
          const Promise *promise = &g_array_index (details->promises, Promise, i);
          const OrderlyThing *thing = (const OrderlyThing *)promise->record;
          g_autofree char *name = NULL;

          if (!orderly_record_is_thing (promise->record) || promise->is_handed_down)
            continue;
          name = orderly_text_fold (thing->name);
          add_target (details->targets, thing, " ", name);
          add_target (details->targets, thing, "#",
                      promise->entry->id != NULL ? promise->entry->id : thing->id);
        }
    }
  return g_hash_table_lookup (details->targets,
                              g_hash_table_contains (details->targets, by_id) ? by_id : by_name);
}

static char *
translate_targets (OrderlyDetails *details, const OrderlyField *field, const char *text,
                   GError **error)
{
  gboolean is_list = field->type == ORDERLY_FIELD_LIST;
  g_auto (GStrv) words = g_strsplit_set (text, is_list ? " ,\n" : "\n", -1);
  g_autoptr (GString) ids = g_string_new (NULL);

  for (int i = 0; words[i] != NULL; i++)
    {
      const OrderlyThing *target = NULL;

      if (*words[i] == '\0')
        continue;
      target = find_target (details, is_list ? field->target->fields[1].target : field->target,
                            words[i]);
      if (target == NULL)
        {
          g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT,
                       _ ("%s: “%s” is not the name or id of just one thing here"), field->name,
                       words[i]);
          return NULL;
        }
      orderly_text_append (ids, " ", target->id);
    }
  return g_string_free (g_steal_pointer (&ids), FALSE);
}

static gboolean
is_for_leader (const OrderlyDetails *details, const OrderlyField *field)
{
  return orderly_import_hooks_is_for_leader (details->rules->import_hooks, field->name);
}

/* A value that will not do stops a source that Orderly wrote. In any other it is noted. */
static gboolean
assign (OrderlyDetails *details, const Promise *promise, const OrderlyField *field,
        const OrderlyDetail *detail, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autofree char *text = field->target != NULL
                              ? translate_targets (details, field, detail->value, &cause)
                              : orderly_wording_tidy (field, detail);
  g_autofree char *heading = NULL;

  if (text != NULL && field->type == ORDERLY_FIELD_SET)
    {
      g_autofree char *before = orderly_attribute_format (details->game, promise->record, field);
      g_autofree char *added = g_steal_pointer (&text);

      text = g_strjoin (" ", before, added, NULL);
    }
  if (text != NULL
      && orderly_attribute_assign (details->game, promise->record, field, text, &cause))
    {
      details->have_led |= is_for_leader (details, field);
      return TRUE;
    }
  if (details->is_exact)
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return orderly_draft_locate (details->draft, promise->entry->line, error);
    }
  heading =
      g_strdup_printf (_ ("These values will not do for “%s”, and were left out"), field->name);
  orderly_draft_doubt (details->draft, heading, promise->entry->line, detail->value);
  return TRUE;
}

static gboolean
assign_all (OrderlyDetails *details, const Promise *promise, const GArray *list, GError **error)
{
  gboolean is_troops =
      promise->share == ORDERLY_SHARE_FIRST || promise->share == ORDERLY_SHARE_OTHERS;

  for (guint i = 0; list != NULL && i < list->len; i++)
    {
      const OrderlyDetail *detail = &g_array_index (list, OrderlyDetail, i);
      const OrderlyField *field = find_field (details, promise->record->table, detail->name);

      if (is_troops
          && (has_attribute (details, &orderly_unit_table, detail->name)
              || (field != NULL && promise->share == ORDERLY_SHARE_OTHERS
                  && is_for_leader (details, field))))
        continue;
      if (field == NULL && promise->share != ORDERLY_SHARE_UNIT)
        orderly_import_notes_add (details->notes,
                                  _ ("These attributes were left out where they do not apply"),
                                  detail->name);
      else if (field != NULL && !assign (details, promise, field, detail, error))
        return FALSE;
    }
  return TRUE;
}

const OrderlyField *
orderly_details_find_type_field (const OrderlyRules *rules, const OrderlyTable *table)
{
  const char *own = rules->import_hooks != NULL ? rules->import_hooks->type_attribute : NULL;
  const OrderlyField *field = own != NULL ? orderly_table_find_field (table, own) : NULL;

  return field != NULL ? field : orderly_table_find_field (table, "type");
}

/* The source's type, or else a name as in “3 x integrated”, if the rules know it. */
static gboolean
assign_type (OrderlyDetails *details, const Promise *promise, GError **error)
{
  const OrderlyEntry *entry = promise->entry;
  const OrderlyField *field =
      details->is_exact ? orderly_table_find_field (promise->record->table, "type")
                        : orderly_details_find_type_field (details->rules, promise->record->table);
  const char *word =
      entry->type != NULL || !details->draft->has_remarks ? entry->type : entry->name;
  g_autofree char *start = word != NULL ? g_strndup (word, strcspn (word, "([")) : NULL;
  g_autofree char *taken = NULL;
  g_autofree char *item = NULL;
  int index = -1;

  if (word == NULL || entry->kind == ORDERLY_ENTRY_OTHER || promise->is_handed_down)
    return TRUE;

  if (field == NULL || field->label == NULL)
    return TRUE;
  if (details->is_exact || (field->choices == NULL && entry->type != NULL))
    return assign (details, promise, field, &(OrderlyDetail){ field->name, word }, error);
  if (field->choices == NULL)
    return TRUE;

  index = orderly_wording_find_choice (field->choices, word);
  if (index < 0)
    index = orderly_wording_find_choice (field->choices, start);
  if (index >= 0)
    return assign (details, promise, field,
                   &(OrderlyDetail){ field->name, field->choices[index].id }, error);
  if (entry->type == NULL && entry->kind != ORDERLY_ENTRY_ELEMENT)
    return TRUE;

  taken = orderly_attribute_format (details->game, promise->record, field);
  item = g_strdup_printf ("%s → %s", word, taken);
  orderly_import_notes_add (details->notes,
                            _ ("These are not types of the rules, and were taken as"), item);
  return TRUE;
}

/* Everything must have its id. */
gboolean
orderly_details_assign (OrderlyDetails *details, GError **error)
{
  for (guint i = 0; i < details->promises->len; i++)
    {
      const Promise *promise = &g_array_index (details->promises, Promise, i);

      if (!orderly_draft_may_go_on (error) || !assign_type (details, promise, error)
          || !assign_all (details, promise, promise->entry->details, error)
          || !assign_all (details, promise, g_hash_table_lookup (details->remarks, promise->entry),
                          error))
        return FALSE;
    }
  return TRUE;
}

/* Whether any of the rules' attributes for leaders has been given. */
gboolean
orderly_details_have_led (const OrderlyDetails *details)
{
  return details->have_led;
}
