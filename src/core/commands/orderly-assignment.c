#include "orderly-assignment.h"

#include "orderly-attribute.h"
#include "orderly-edit.h"
#include "orderly-extract.h"
#include "orderly-rules.h"
#include "orderly-scenario.h"

#include <glib/gi18n.h>

/* Splits ATTRIBUTE=VALUE. */
const OrderlyField *
orderly_assignment_read (const OrderlyCall *call, const OrderlyTable *table, const char *word,
                         const char **value)
{
  const char *equals = strchr (word, '=');
  g_autofree char *name = NULL;

  if (equals == NULL)
    {
      g_set_error (call->error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT,
                   _ ("“%s” is not ATTRIBUTE=VALUE. Put quotes round a name or value with spaces"),
                   word);
      return NULL;
    }
  name = g_strndup (word, (gsize)(equals - word));
  *value = equals + 1;
  return orderly_attribute_find (orderly_game_get_rules (call->game), table, name, call->error);
}

/* The first side decides where turns begin, so it is settled once a bound has closed. */
static gboolean
follow_first_side (const OrderlyCall *call, const OrderlySide *before)
{
  const OrderlyScenario *scenario = orderly_game_get_scenario (call->game);

  if (scenario->first_side == before)
    return TRUE;
  if (scenario->bound > 1)
    return orderly_reject (call->error,
                           _ ("The first side can only be changed in the first bound"));
  orderly_clock_start (call->game);
  return TRUE;
}

static gboolean
assign (const OrderlyCall *call, const OrderlyRecord *record, const OrderlyField *field,
        const char *value)
{
  const OrderlySide *first_side = orderly_game_get_scenario (call->game)->first_side;

  if (!orderly_attribute_assign (call->game, record, field, value, call->error)
      || !follow_first_side (call, first_side))
    return FALSE;
  orderly_game_reindex (call->game);
  return TRUE;
}

static void
follow_edit (OrderlyGame *game, const OrderlyRecord *record, const OrderlyField *field)
{
  const OrderlyRules *rules = orderly_game_get_rules (game);

  if (rules->follow_edit != NULL)
    rules->follow_edit (game, record, field);
}

static void
log_own (OrderlyGame *game, const OrderlyRecord *record, const OrderlyField *field,
         const char *name)
{
  const OrderlyUnit *unit = orderly_record_is_thing (record)
                                ? orderly_thing_get_unit ((const OrderlyThing *)record)
                                : NULL;
  g_autofree char *stored = orderly_attribute_format (game, record, field);

  if (unit != NULL && field == orderly_table_find_field (&orderly_unit_table, "hidden"))
    ORDERLY_LOG (game,
                 &orderly_core_events[unit->hidden ? ORDERLY_EVENT_HIDDEN : ORDERLY_EVENT_REVEALED],
                 unit, ORDERLY_TEXT (name));
  else
    ORDERLY_LOG (game,
                 &orderly_core_events[*stored != '\0' ? ORDERLY_EVENT_SET : ORDERLY_EVENT_CLEARED],
                 unit, ORDERLY_TEXT (name), ORDERLY_TEXT (field->name), ORDERLY_TEXT (stored));
}

static gboolean
set_own (const OrderlyCall *call, const OrderlyRecord *record, const char *word)
{
  const OrderlyThing *thing =
      orderly_record_is_thing (record) ? (const OrderlyThing *)record : NULL;
  g_autofree char *old_name =
      g_strdup (thing != NULL ? thing->name : orderly_game_get_scenario (call->game)->title);
  const char *value = NULL;
  const OrderlyField *field = orderly_assignment_read (call, record->table, word, &value);

  if (field == NULL || !assign (call, record, field, value))
    return FALSE;

  log_own (call->game, record, field, old_name);
  follow_edit (call->game, record, field);
  return TRUE;
}

static gboolean
set_below (const OrderlyCall *call, const OrderlyThing *top, const OrderlyField *field,
           const char *value)
{
  g_autoptr (OrderlyExtract) extract = orderly_extract_new (call->game);
  g_autofree char *stored = NULL;

  orderly_extract_add (extract, top);
  for (guint i = 0; i < extract->things->len; i++)
    {
      const OrderlyThing *thing = extract->things->pdata[i];

      if (orderly_thing_as_element (thing) == NULL)
        continue;
      if (!assign (call, &thing->record, field, value))
        return FALSE;
      if (stored == NULL)
        stored = orderly_attribute_format (call->game, &thing->record, field);
      follow_edit (call->game, &thing->record, field);
    }
  if (stored == NULL)
    return orderly_reject (call->error, _ ("“%s” is an attribute of elements, and %s has none"),
                           field->name, top->name);

  ORDERLY_LOG (
      call->game,
      &orderly_core_events[*stored != '\0' ? ORDERLY_EVENT_SET_BELOW : ORDERLY_EVENT_CLEARED_BELOW],
      orderly_thing_get_unit (top), ORDERLY_NAME (top), ORDERLY_TEXT (field->name),
      ORDERLY_TEXT (stored));
  return TRUE;
}

/* Sets one attribute, on the record. One that a unit or side lacks and elements have goes to all
 * the elements below it. */
gboolean
orderly_assignment_apply (const OrderlyCall *call, const OrderlyRecord *record, const char *word)
{
  const OrderlyCall quiet = { call->game };
  const OrderlyTable *elements = orderly_game_find_table (call->game, orderly_element_table.name);
  const OrderlyField *field = NULL;
  const char *value = NULL;

  if ((orderly_names_get_kind (record->table) & (ORDERLY_WANT_UNIT | ORDERLY_WANT_SIDE))
      && orderly_assignment_read (&quiet, record->table, word, &value) == NULL)
    field = orderly_assignment_read (&quiet, elements, word, &value);
  return field != NULL ? set_below (call, (const OrderlyThing *)record, field, value)
                       : set_own (call, record, word);
}

/* “scenario” names the game's own settings, and so does “scenario:” if some thing has that id. */
static gboolean
names_scenario (const OrderlyCall *call)
{
  const char *word = call->words[0];

  return g_str_equal (word, "scenario:")
         || (g_ascii_strcasecmp (word, "scenario") == 0
             && orderly_names_find (call->game, ORDERLY_WANT_ANY, word, NULL) == NULL);
}

gboolean
orderly_assignment_run_set (OrderlyCall *call)
{
  g_autoptr (GPtrArray) records = NULL;
  int n_things = 1;

  if (names_scenario (call))
    {
      records = g_ptr_array_new ();
      g_ptr_array_add (records, (OrderlyScenario *)orderly_game_get_scenario (call->game));
    }
  else
    {
      while (n_things < call->n_words - 1 && strchr (call->words[n_things], '=') == NULL)
        n_things++;
      records = orderly_call_get_things (call, n_things, ORDERLY_WANT_ANY);
      if (records == NULL)
        return FALSE;
    }

  for (guint i = 0; i < records->len; i++)
    for (int word = n_things; word < call->n_words; word++)
      if (!orderly_assignment_apply (call, records->pdata[i], call->words[word]))
        return FALSE;
  return orderly_edit_check (call);
}
