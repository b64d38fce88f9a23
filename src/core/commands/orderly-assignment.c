#include "orderly-assignment.h"

#include "orderly-attribute.h"
#include "orderly-edit.h"
#include "orderly-extract.h"
#include "orderly-rules.h"
#include "orderly-scenario.h"

#include <glib/gi18n.h>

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
set_own (const OrderlyCall *call, const OrderlyRecord *record, const OrderlyCallValue *value)
{
  const OrderlyThing *thing =
      orderly_record_is_thing (record) ? (const OrderlyThing *)record : NULL;
  g_autofree char *old_name =
      g_strdup (thing != NULL ? thing->name : orderly_game_get_scenario (call->game)->title);

  const OrderlyField *field = orderly_attribute_find (orderly_game_get_rules (call->game),
                                                      record->table, value->attribute, call->error);

  if (field == NULL || !assign (call, record, field, value->text))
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
  ORDERLY_FOR_EACH_IN (OrderlyThing, thing, extract->things)
    {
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

/* An attribute that a unit or side lacks and elements have goes to all the elements below it. */
static gboolean
set (const OrderlyCall *call, const OrderlyRecord *record, const OrderlyCallValue *value)
{
  const OrderlyRules *rules = orderly_game_get_rules (call->game);
  const OrderlyTable *elements = orderly_game_find_table (call->game, orderly_element_table.name);
  const OrderlyField *field = NULL;

  if ((orderly_names_get_kind (record->table) & (ORDERLY_WANT_UNIT | ORDERLY_WANT_SIDE))
      && orderly_attribute_find (rules, record->table, value->attribute, NULL) == NULL)
    field = orderly_attribute_find (rules, elements, value->attribute, NULL);
  return field != NULL ? set_below (call, (const OrderlyThing *)record, field, value->text)
                       : set_own (call, record, value);
}

gboolean
orderly_assignment_apply (const OrderlyCall *call, const OrderlyRecord *record)
{
  for (guint i = 0; i < orderly_call_count (call, "attributes"); i++)
    if (!set (call, record, orderly_call_get_nth (call, "attributes", i)))
      return FALSE;
  return TRUE;
}

gboolean
orderly_assignment_read_subject (const OrderlyCall *call, OrderlyCallValue *value)
{
  gboolean may_be_scenario = g_ascii_strcasecmp (value->text, "scenario") == 0;

  if (g_str_equal (value->text, "scenario:"))
    return TRUE;
  value->thing = orderly_names_find (call->game, ORDERLY_WANT_ANY, value->text,
                                     may_be_scenario ? NULL : call->error);
  return value->thing != NULL || may_be_scenario;
}

gboolean
orderly_assignment_run_set (OrderlyCall *call)
{
  g_autoptr (GPtrArray) things = orderly_call_get_things (call, "things");
  const OrderlyRecord *scenario = &orderly_game_get_scenario (call->game)->record;

  for (guint i = 0; i < things->len; i++)
    if (!orderly_assignment_apply (call, things->pdata[i] != NULL ? things->pdata[i] : scenario))
      return FALSE;
  return orderly_edit_check (call);
}
