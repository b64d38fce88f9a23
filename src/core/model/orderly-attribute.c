#include "orderly-attribute.h"

#include "orderly-error.h"
#include "orderly-names.h"
#include "orderly-rules.h"
#include "orderly-scenario.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

const OrderlyField *
orderly_attribute_find (const OrderlyRules *rules, const OrderlyTable *table, const char *name,
                        GError **error)
{
  const OrderlyField *found = orderly_table_find_field (table, name);
  g_autoptr (GString) known = NULL;

  if (found != NULL && orderly_rules_has_attribute (rules, found))
    return found;

  known = g_string_new (NULL);
  ORDERLY_FOR_EACH_ATTRIBUTE (field, rules, table)
    orderly_text_append (known, ", ", field->name);
  g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT,
               _ ("“%s” is not one of its attributes, which are: %s"), name, known->str);
  return NULL;
}

static gboolean
parse_flag (const char *text, int *flag, GError **error)
{
  static const OrderlyChoice other_spellings[] = { { "false" }, { "true" }, { "0" }, { "1" },
                                                   { "n" },     { "y" },    { NULL } };
  int index = orderly_choice_find (other_spellings, text);

  if (index < 0)
    return orderly_choice_parse (orderly_yes_or_no, text, flag, error);
  *flag = index % 2;
  return TRUE;
}

/* The types that need no game to be understood. */
static gboolean
parse_plain (const OrderlyField *field, const char *text, int *number, GError **error)
{
  switch (field->type)
    {
    case ORDERLY_FIELD_FLAG:
      return parse_flag (text, number, error);
    case ORDERLY_FIELD_NUMBER:
      return orderly_text_parse_number (text, field->least, orderly_field_get_most (field), number,
                                        error);
    case ORDERLY_FIELD_TIME:
      return orderly_time_parse (text, number, error);
    case ORDERLY_FIELD_CHOICE:
      return orderly_choice_parse (field->choices, text, number, error);
    case ORDERLY_FIELD_SET:
      return orderly_choice_parse_set (field->choices, text, number, error);
    default:
      return FALSE;
    }
}

static char *
format_plain (const OrderlyField *field, int number)
{
  switch (field->type)
    {
    case ORDERLY_FIELD_FLAG:
      return g_strdup (orderly_yes_or_no[number].id);
    case ORDERLY_FIELD_TIME:
      return orderly_time_format (number);
    case ORDERLY_FIELD_CHOICE:
      return g_strdup (field->choices[number].id);
    case ORDERLY_FIELD_SET:
      return orderly_choice_format_set (field->choices, number);
    default:
      return g_strdup_printf ("%d", number);
    }
}

char *
orderly_attribute_tidy (const OrderlyField *field, const char *text)
{
  int number = 0;

  return parse_plain (field, text, &number, NULL) ? format_plain (field, number) : NULL;
}

static const OrderlySide *
side_of (const OrderlyRecord *record)
{
  return orderly_record_is_thing (record) ? orderly_thing_get_side ((const OrderlyThing *)record)
                                          : NULL;
}

static gboolean
are_enemies (const OrderlyRecord *record, const OrderlyThing *target)
{
  return orderly_thing_as_side (target) == NULL && side_of (record) != NULL
         && side_of (&target->record) != NULL && side_of (record) != side_of (&target->record);
}

static const OrderlyThing *
find_target (const OrderlyGame *game, const OrderlyRecord *record, const OrderlyTable *table,
             const char *word, GError **error)
{
  const OrderlyThing *target = orderly_names_find_in (game, table, word, error);

  if (target == NULL)
    return NULL;

  if (&target->record == record)
    g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT, _ ("%s cannot name itself here"),
                 target->name);
  else if (are_enemies (record, target))
    g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT, _ ("%s belongs to another side"),
                 target->name);
  else
    return target;
  return NULL;
}

/* Between two commas there may be several ids, or one name with spaces in it. */
static GStrv
split_list (const OrderlyGame *game, const OrderlyTable *table, const char *text)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", -1);
  g_autoptr (GStrvBuilder) items = g_strv_builder_new ();

  for (int i = 0; parts[i] != NULL; i++)
    {
      g_auto (GStrv) words = g_strsplit (g_strstrip (parts[i]), " ", -1);
      gboolean are_ids = TRUE;

      for (int j = 0; words[j] != NULL; j++)
        are_ids = are_ids && orderly_names_get_id_owner (game, table, words[j]) != NULL;
      if (!are_ids && orderly_names_find_in (game, table, parts[i], NULL) != NULL)
        g_strv_builder_add (items, parts[i]);
      else
        g_strv_builder_addv (items, (const char **)words);
    }
  return g_strv_builder_end (items);
}

static gboolean
assign_list (OrderlyGame *game, const OrderlyRecord *record, const OrderlyField *field,
             const char *text, GError **error)
{
  const OrderlyTable *items = field->target->fields[1].target;
  g_auto (GStrv) words = split_list (game, items, text);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  ORDERLY_FOR_EACH (OrderlyListItem, entry, game, field->target)
    if (entry->owner == record)
      orderly_game_delete (game, &entry->record);

  for (int i = 0; words[i] != NULL; i++)
    {
      OrderlyListItem entry = { .owner = record,
                                .item = find_target (game, record, items, words[i], error) };

      if (entry.item == NULL)
        return FALSE;
      if (g_hash_table_add (seen, (OrderlyThing *)entry.item))
        orderly_game_add (game, field->target, &entry.record);
    }
  return TRUE;
}

static gboolean
check_new_id (const OrderlyGame *game, const OrderlyRecord *record, const char *id, GError **error)
{
  const OrderlyThing *owner = orderly_names_get_id_owner (game, record->table, id);

  if (owner != NULL && &owner->record != record)
    return orderly_reject (error, _ ("The id “%s” already belongs to %s"), id, owner->name);
  return orderly_names_check_id (id, error);
}

static gboolean
parse_own_choice (const OrderlyRules *rules, const OrderlyField *field, const char *text,
                  int *choice, GError **error)
{
  g_autoptr (GString) allowed = NULL;

  *choice = orderly_choice_find (field->choices, text);
  if (*choice >= 0 && orderly_rules_has_choice (rules, field, *choice))
    return TRUE;

  allowed = g_string_new (NULL);
  for (int i = 0; field->choices[i].id != NULL; i++)
    if (orderly_rules_has_choice (rules, field, i))
      orderly_text_append (allowed, ", ", field->choices[i].id);
  return orderly_reject (error, _ ("“%s” is not one of: %s"), text, allowed->str);
}

static gboolean
parse_value (const OrderlyGame *game, const OrderlyRecord *record, const OrderlyField *field,
             const char *text, OrderlyValue *value, GError **error)
{
  double scale = field->flags & ORDERLY_FIELD_GROUND ? ORDERLY_NO_TAPE
                                                     : orderly_game_get_scenario (game)->scale;

  switch (field->type)
    {
    case ORDERLY_FIELD_DISTANCE:
      if (!orderly_distance_parse (text, scale, &value->distance, error))
        return FALSE;
      if (value->distance <= 0 && (field->flags & ORDERLY_FIELD_REQUIRED))
        return orderly_reject (error, _ ("It must be more than 0"));
      return TRUE;
    case ORDERLY_FIELD_POINT:
      return orderly_point_parse (text, scale, &value->point, error);
    case ORDERLY_FIELD_TEXT:
      value->text = text;
      return field != orderly_table_find_field (&orderly_thing_table, "id")
             || check_new_id (game, record, text, error);
    case ORDERLY_FIELD_REFERENCE:
      value->record = (const OrderlyRecord *)find_target (game, record, field->target, text, error);
      return value->record != NULL;
    case ORDERLY_FIELD_CHOICE:
      return parse_own_choice (orderly_game_get_rules (game), field, text, &value->number, error);
    default:
      return parse_plain (field, text, &value->number, error);
    }
}

/* Prose keeps its paragraphs, but not the indentation and line breaks of the file it came from. */
static char *
tidy_prose (const char *text, gboolean keeps_lines)
{
  g_auto (GStrv) paragraphs = g_regex_split_simple (keeps_lines ? "\\n" : "\\n\\s*\\n", text, 0, 0);
  GString *prose = g_string_new (NULL);

  for (int i = 0; paragraphs[i] != NULL; i++)
    {
      g_autofree char *paragraph = orderly_text_squeeze (paragraphs[i]);

      if (*paragraph != '\0')
        orderly_text_append (prose, keeps_lines ? "\n" : "\n\n", paragraph);
    }
  return g_string_free (prose, FALSE);
}

static gboolean
assign (OrderlyGame *game, const OrderlyRecord *record, const OrderlyField *field, const char *text,
        GError **error)
{
  OrderlyValue value = { .point = { 0 } };
  g_autofree char *standard = NULL;

  if (field->type == ORDERLY_FIELD_LIST)
    return assign_list (game, record, field, text, error);

  if (*text == '\0' && field->initial != NULL)
    text = field->initial;
  if (*text == '\0' && (field->flags & ORDERLY_FIELD_REQUIRED))
    return orderly_reject (error, _ ("It cannot be empty"));
  if (*text != '\0' && field->tidy != NULL)
    text = standard = field->tidy (text, error);
  if (text == NULL)
    return FALSE;
  if (*text != '\0' && !parse_value (game, record, field, text, &value, error))
    return FALSE;

  orderly_game_set (game, record, field, &value);
  return TRUE;
}

gboolean
orderly_attribute_assign (OrderlyGame *game, const OrderlyRecord *record, const OrderlyField *field,
                          const char *text, GError **error)
{
  g_autofree char *tidy = field->flags & ORDERLY_FIELD_PROSE
                              ? tidy_prose (text, (field->flags & ORDERLY_FIELD_LINES) != 0)
                              : orderly_text_squeeze (text);

  if (orderly_text_check (tidy, error) && assign (game, record, field, tidy, error))
    return TRUE;

  return orderly_error_blame_by_name (error, field->name);
}

static char *
format_list (const OrderlyGame *game, const OrderlyRecord *record, const OrderlyField *field)
{
  GString *ids = g_string_new (NULL);

  ORDERLY_FOR_EACH (OrderlyListItem, entry, game, field->target)
    if (entry->owner == record)
      orderly_text_append (ids, " ", entry->item->id);
  return g_string_free (ids, FALSE);
}

/* The text that would assign the field its present value. */
char *
orderly_attribute_format (const OrderlyGame *game, const OrderlyRecord *record,
                          const OrderlyField *field)
{
  OrderlyValue value = orderly_field_read (field, record);

  switch (field->type)
    {
    case ORDERLY_FIELD_DISTANCE:
      return orderly_distance_format (value.distance);
    case ORDERLY_FIELD_POINT:
      return orderly_point_format (&value.point);
    case ORDERLY_FIELD_TEXT:
      return g_strdup (value.text != NULL ? value.text : "");
    case ORDERLY_FIELD_REFERENCE:
      return g_strdup (value.record != NULL ? ((const OrderlyThing *)value.record)->id : "");
    case ORDERLY_FIELD_LIST:
      return format_list (game, record, field);
    default:
      return format_plain (field, value.number);
    }
}

/* Whether the field is as it would be in a new record. It need not be an attribute. */
gboolean
orderly_attribute_is_initial (const OrderlyGame *game, const OrderlyRecord *record,
                              const OrderlyField *field)
{
  OrderlyValue value = orderly_field_read (field, record);
  g_autofree char *text = NULL;

  if (field->initial == NULL && field->type != ORDERLY_FIELD_LIST)
    return orderly_field_equal (field, &value, &(OrderlyValue){ .point = { 0 } });

  text = orderly_attribute_format (game, record, field);
  return g_str_equal (text, field->initial != NULL ? field->initial : "");
}

const OrderlyRecord *
orderly_attribute_insert_record (OrderlyGame *game, const OrderlyTable *table)
{
  const OrderlyRecord *record = orderly_game_insert (game, table);

  ORDERLY_FOR_EACH_FIELD (field, record->table)
    if (field->initial != NULL && !assign (game, record, field, field->initial, NULL))
      g_error ("The initial value of %s does not parse", field->name);
  return record;
}

static void
remove_dependant (OrderlyGame *game, const OrderlyThing *thing)
{
  if (thing->removed)
    return;

  ORDERLY_SET (game, thing, removed, TRUE);
  ORDERLY_LOG (game, &orderly_core_events[ORDERLY_EVENT_REMOVED], NULL, ORDERLY_NAME (thing));
}

static void
forget_removed_in (OrderlyGame *game, const OrderlyTable *table, const OrderlyField *field)
{
  if (field->type == ORDERLY_FIELD_LIST)
    {
      ORDERLY_FOR_EACH (OrderlyListItem, entry, game, field->target)
        if (entry->item->removed || are_enemies (entry->owner, entry->item)
            || (orderly_record_is_thing (entry->owner)
                && ((const OrderlyThing *)entry->owner)->removed))
          orderly_game_delete (game, &entry->record);
      return;
    }

  ORDERLY_FOR_EACH (OrderlyRecord, record, game, table)
    {
      const OrderlyThing *target = (const OrderlyThing *)orderly_field_read (field, record).record;

      if (target == NULL || !(target->removed || are_enemies (record, target))
          || (field->flags & ORDERLY_FIELD_REQUIRED))
        continue;

      orderly_game_set (game, record, field, &(OrderlyValue){ .record = NULL });
      if (field->flags & ORDERLY_FIELD_DEPENDENT)
        remove_dependant (game, (const OrderlyThing *)record);
    }
}

void
orderly_attribute_forget_removed (OrderlyGame *game)
{
  ORDERLY_FOR_EACH_TABLE (table, game, NULL)
    ORDERLY_FOR_EACH_FIELD (field, *table)
      if (field->label != NULL && field->target != NULL)
        forget_removed_in (game, *table, field);
}

static gboolean
check_required_in (const OrderlyGame *game, const OrderlyTable *table, const OrderlyField *field,
                   GError **error)
{
  ORDERLY_FOR_EACH (OrderlyThing, thing, game, table)
    {
      OrderlyValue value = orderly_field_read (field, &thing->record);

      if (thing->removed)
        continue;
      if (field->type == ORDERLY_FIELD_REFERENCE && value.record != NULL
          && ((const OrderlyThing *)value.record)->removed)
        return orderly_reject (error, _ ("%s cannot do without %s"), thing->name,
                               ((const OrderlyThing *)value.record)->name);
      if ((field->type == ORDERLY_FIELD_REFERENCE || field->type == ORDERLY_FIELD_TEXT
           || field->type == ORDERLY_FIELD_DISTANCE)
          && orderly_field_equal (field, &value, &(OrderlyValue){ .point = { 0 } }))
        return orderly_reject (error, _ ("%s needs the attribute “%s”"), thing->name, field->name);
    }
  return TRUE;
}

gboolean
orderly_attribute_check_required (const OrderlyGame *game, GError **error)
{
  ORDERLY_FOR_EACH_TABLE (table, game, &orderly_thing_table)
    ORDERLY_FOR_EACH_ATTRIBUTE (field, orderly_game_get_rules (game), *table)
      if ((field->flags & ORDERLY_FIELD_REQUIRED)
          && !check_required_in (game, *table, field, error))
        return FALSE;
  return TRUE;
}
