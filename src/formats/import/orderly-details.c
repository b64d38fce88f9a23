#include "orderly-details.h"

#include "orderly-attribute.h"
#include "orderly-error.h"
#include "orderly-headers.h"
#include "orderly-import-hooks.h"
#include "orderly-text.h"
#include "orderly-wording.h"

#include <glib/gi18n.h>

static const OrderlyField *
find_field (const OrderlyImportBuilder *builder, const OrderlyTable *table, const char *name)
{
  const OrderlyField *field = NULL;

  if (table != NULL && builder->draft->has_remarks)
    return orderly_headers_find_attribute (builder->rules, table, name);
  field = table != NULL ? orderly_table_find_field (table, name) : NULL;
  return field != NULL && orderly_rules_has_attribute (builder->rules, field)
                 && field != orderly_table_find_field (&orderly_thing_table, name)
             ? field
             : NULL;
}

static gboolean
has_attribute (const OrderlyImportBuilder *builder, const OrderlyTable *table, const char *name)
{
  return find_field (builder, orderly_game_find_table (builder->game, table->name), name) != NULL;
}

gboolean
orderly_details_speak_of_troops (const OrderlyImportBuilder *builder, const OrderlyEntry *entry)
{
  for (guint i = 0; entry->details != NULL && i < entry->details->len; i++)
    {
      const char *name = g_array_index (entry->details, OrderlyDetail, i).name;

      if (!has_attribute (builder, &orderly_unit_table, name)
          && has_attribute (builder, &orderly_element_table, name))
        return TRUE;
    }
  return FALSE;
}

void
orderly_details_promise (const OrderlyImportBuilder *builder, const OrderlyRecord *record,
                         OrderlyEntry *entry, OrderlyShare share)
{
  entry->made = record;
  g_array_append_vals (builder->promises, &(OrderlyPromise){ record, entry, share }, 1);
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
find_target (OrderlyImportBuilder *builder, const OrderlyTable *table, const char *word)
{
  g_autofree char *folded = orderly_text_fold (word);
  g_autofree char *by_id = g_strconcat (table->name, "#", word, NULL);
  g_autofree char *by_name = g_strconcat (table->name, " ", folded, NULL);
  gboolean is_first = g_hash_table_size (builder->targets) == 0;

  for (guint i = 0; is_first && i < builder->promises->len; i++)
    {
      const OrderlyPromise *promise = &g_array_index (builder->promises, OrderlyPromise, i);
      const OrderlyThing *thing = (const OrderlyThing *)promise->record;
      g_autofree char *name = NULL;

      if (!orderly_record_is_thing (promise->record) || promise->is_handed_down)
        continue;
      name = orderly_text_fold (thing->name);
      add_target (builder->targets, thing, " ", name);
      add_target (builder->targets, thing, "#",
                  promise->entry->id != NULL ? promise->entry->id : thing->id);
    }
  return g_hash_table_lookup (builder->targets,
                              g_hash_table_contains (builder->targets, by_id) ? by_id : by_name);
}

static char *
translate_targets (OrderlyImportBuilder *builder, const OrderlyField *field, const char *text,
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
      target = find_target (builder, is_list ? field->target->fields[1].target : field->target,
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

/* A value that will not do stops a source that Orderly wrote. In any other it is noted. */
static gboolean
assign (OrderlyImportBuilder *builder, const OrderlyPromise *promise, const OrderlyField *field,
        const OrderlyDetail *detail, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autofree char *text = field->target != NULL
                              ? translate_targets (builder, field, detail->value, &cause)
                              : orderly_wording_tidy (field, detail);
  g_autofree char *heading = NULL;

  if (text != NULL && field->type == ORDERLY_FIELD_SET)
    {
      g_autofree char *before = orderly_attribute_format (builder->game, promise->record, field);
      g_autofree char *added = g_steal_pointer (&text);

      text = g_strjoin (" ", before, added, NULL);
    }
  if (text != NULL
      && orderly_attribute_assign (builder->game, promise->record, field, text, &cause))
    {
      builder->has_leaders |=
          orderly_import_hooks_is_for_leader (builder->rules->import_hooks, field->name);
      return TRUE;
    }
  if (builder->is_exact)
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return orderly_draft_locate (builder->draft, promise->entry->line, error);
    }
  heading =
      g_strdup_printf (_ ("These values will not do for “%s”, and were left out"), field->name);
  orderly_draft_doubt (builder->draft, heading, promise->entry->line, detail->value);
  return TRUE;
}

static gboolean
assign_all (OrderlyImportBuilder *builder, const OrderlyPromise *promise, GError **error)
{
  const GArray *list = promise->entry->details;
  gboolean is_troops =
      promise->share == ORDERLY_SHARE_FIRST || promise->share == ORDERLY_SHARE_OTHERS;

  for (guint i = 0; list != NULL && i < list->len; i++)
    {
      const OrderlyDetail *detail = &g_array_index (list, OrderlyDetail, i);
      const OrderlyField *field = find_field (builder, promise->record->table, detail->name);

      if (is_troops
          && (has_attribute (builder, &orderly_unit_table, detail->name)
              || (field != NULL && promise->share == ORDERLY_SHARE_OTHERS
                  && orderly_import_hooks_is_for_leader (builder->rules->import_hooks,
                                                         field->name))))
        continue;
      if (field == NULL && promise->share != ORDERLY_SHARE_UNIT)
        orderly_draft_note (builder->draft,
                            _ ("These attributes were left out where they do not apply"), 0,
                            detail->name);
      else if (field != NULL && !assign (builder, promise, field, detail, error))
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
assign_type (OrderlyImportBuilder *builder, const OrderlyPromise *promise, GError **error)
{
  const OrderlyEntry *entry = promise->entry;
  const OrderlyField *field =
      builder->is_exact ? orderly_table_find_field (promise->record->table, "type")
                        : orderly_details_find_type_field (builder->rules, promise->record->table);
  const char *word =
      entry->type != NULL || !builder->draft->has_remarks ? entry->type : entry->name;
  g_autofree char *start = word != NULL ? g_strndup (word, strcspn (word, "([")) : NULL;
  g_autofree char *taken = NULL;
  g_autofree char *item = NULL;
  int index = -1;

  if (word == NULL || entry->kind == ORDERLY_ENTRY_OTHER || promise->is_handed_down || field == NULL
      || field->label == NULL)
    return TRUE;
  if (builder->is_exact || (field->choices == NULL && entry->type != NULL))
    return assign (builder, promise, field, &(OrderlyDetail){ field->name, word }, error);
  if (field->choices == NULL)
    return TRUE;

  index = orderly_wording_find_choice (field->choices, word);
  if (index < 0)
    index = orderly_wording_find_choice (field->choices, start);
  if (index >= 0)
    return assign (builder, promise, field,
                   &(OrderlyDetail){ field->name, field->choices[index].id }, error);
  if (entry->type == NULL && entry->kind != ORDERLY_ENTRY_ELEMENT)
    return TRUE;

  taken = orderly_attribute_format (builder->game, promise->record, field);
  item = g_strdup_printf ("%s → %s", word, taken);
  orderly_draft_note (builder->draft, _ ("These are not types of the rules, and were taken as"), 0,
                      item);
  return TRUE;
}

gboolean
orderly_details_assign (OrderlyImportBuilder *builder, GError **error)
{
  for (guint i = 0; i < builder->promises->len; i++)
    {
      const OrderlyPromise *promise = &g_array_index (builder->promises, OrderlyPromise, i);

      if (!orderly_draft_may_go_on (error) || !assign_type (builder, promise, error)
          || !assign_all (builder, promise, error))
        return FALSE;
    }
  return TRUE;
}
