#include "orderly-json.h"

#include "orderly-knowledge.h"
#include "orderly-rules.h"
#include "orderly-scenario.h"
#include "orderly-step.h"

#include <json-glib/json-glib.h>
#include <math.h>

/* Beyond this a double is not sure to be a whole number. */
#define LARGEST_WHOLE 1e15

typedef struct
{
  OrderlyWriter base;
  JsonBuilder *builder;
} JsonWriter;

static JsonBuilder *
begin_value (OrderlyWriter *writer, const char *key)
{
  JsonBuilder *builder = ((JsonWriter *)writer)->builder;

  return key != NULL ? json_builder_set_member_name (builder, key) : builder;
}

static void
open_object (OrderlyWriter *writer, const char *key)
{
  json_builder_begin_object (begin_value (writer, key));
}

static void
close_object (OrderlyWriter *writer)
{
  json_builder_end_object (begin_value (writer, NULL));
}

static void
open_list (OrderlyWriter *writer, const char *key)
{
  json_builder_begin_array (begin_value (writer, key));
}

static void
close_list (OrderlyWriter *writer)
{
  json_builder_end_array (begin_value (writer, NULL));
}

static void
write_text (OrderlyWriter *writer, const char *key, const char *text)
{
  if (text != NULL)
    json_builder_add_string_value (begin_value (writer, key), text);
  else
    json_builder_add_null_value (begin_value (writer, key));
}

static void
write_number (OrderlyWriter *writer, const char *key, double number)
{
  if (number == floor (number) && fabs (number) < LARGEST_WHOLE)
    json_builder_add_int_value (begin_value (writer, key), (gint64)number);
  else
    json_builder_add_double_value (begin_value (writer, key), number);
}

static void
write_flag (OrderlyWriter *writer, const char *key, gboolean flag)
{
  json_builder_add_boolean_value (begin_value (writer, key), flag);
}

static JsonWriter
begin_document (void)
{
  JsonWriter json = { { open_object, close_object, open_list, close_list, write_text, write_number,
                        write_flag },
                      json_builder_new () };

  open_object (&json.base, NULL);
  return json;
}

static char *
end_document (JsonWriter *json)
{
  g_autoptr (JsonNode) root = NULL;
  g_autofree char *text = NULL;

  close_object (&json->base);
  root = json_builder_get_root (json->builder);
  text = json_to_string (root, TRUE);
  g_object_unref (json->builder);
  return g_strconcat (text, "\n", NULL);
}

static void
open_thing (OrderlyWriter *writer, const OrderlyThing *thing)
{
  open_object (writer, NULL);
  write_text (writer, "id", thing->id);
  write_text (writer, "name", thing->name);
}

static void
write_unit (OrderlyWriter *writer, const OrderlySurvey *survey, const OrderlyUnit *unit)
{
  open_thing (writer, &unit->thing);
  write_text (writer, "side", unit->side->thing.id);
  write_text (writer, "parent", unit->parent != NULL ? unit->parent->thing.id : NULL);
  write_text (writer, "echelon",
              unit->echelon != ORDERLY_ECHELON_NONE ? orderly_echelons[unit->echelon].id : NULL);
  write_text (writer, "player", orderly_unit_get_player (unit));
  write_flag (writer, "hidden", unit->hidden);
  orderly_game_get_rules (survey->game)->write_thing (survey, &unit->thing, writer);
  close_object (writer);
}

static void
write_elements (OrderlyWriter *writer, const OrderlySurvey *survey, const OrderlyElement *first)
{
  for (const OrderlyElement *element = first; element != NULL; element = element->next_sibling)
    {
      open_thing (writer, &element->thing);
      write_text (writer, "side", element->side->thing.id);
      write_text (writer, "unit", element->unit != NULL ? element->unit->thing.id : NULL);
      orderly_game_get_rules (survey->game)->write_thing (survey, &element->thing, writer);
      close_object (writer);
    }
}

char *
orderly_json_write_status (const OrderlySurvey *whole, const OrderlyAudience *audience)
{
  g_autoptr (OrderlySurvey) survey = orderly_knowledge_narrow (whole, audience);
  const OrderlyGame *game = survey->game;
  const OrderlyScenario *scenario = orderly_game_get_scenario (game);
  g_autofree char *time = orderly_clock_format_turn (game, scenario->turn);
  JsonWriter json = begin_document ();
  OrderlyWriter *writer = &json.base;

  write_text (writer, "rules", orderly_game_get_rules (game)->id);
  write_text (writer, "title", scenario->title);
  write_number (writer, "turn", scenario->turn);
  write_text (writer, "time",
              orderly_rules_has (orderly_game_get_rules (game), ORDERLY_HAS_CLOCK) ? time : NULL);
  write_text (writer, "side", scenario->side->thing.id);

  open_list (writer, "units");
  ORDERLY_FOR_EACH_UNIT (unit, game)
    if (orderly_knowledge_has_unit (survey, unit))
      write_unit (writer, survey, unit);
  close_list (writer);

  open_list (writer, "elements");
  ORDERLY_FOR_EACH_UNIT (unit, game)
    if (orderly_knowledge_has_unit (survey, unit))
      write_elements (writer, survey, unit->first_element);
  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    if (orderly_knowledge_has (survey, (const OrderlyThing *)side->first_element))
      write_elements (writer, survey, side->first_element);
  close_list (writer);

  orderly_game_get_rules (game)->write_game (survey, writer);
  return end_document (&json);
}

static void
write_event (OrderlyWriter *writer, const OrderlyEvent *event)
{
  open_object (writer, NULL);
  write_text (writer, "code", event->type->code);
  write_number (writer, "turn", event->turn);
  write_text (writer, "side", event->side->thing.id);
  write_text (writer, "unit", event->unit != NULL ? event->unit->thing.id : NULL);

  open_list (writer, "arguments");
  for (int i = 0; i < ORDERLY_MOST_ARGUMENTS && event->arguments[i].type != ORDERLY_ARGUMENT_NONE;
       i++)
    {
      const OrderlyArgument *argument = &event->arguments[i];

      if (argument->type == ORDERLY_ARGUMENT_TEXT)
        write_text (writer, NULL, argument->text);
      else if (argument->type == ORDERLY_ARGUMENT_CHOICE)
        write_text (writer, NULL, event->type->choices[i][(int)argument->number].id);
      else
        write_number (writer, NULL, argument->number);
    }
  close_list (writer);
  close_object (writer);
}

/* @steps is of OrderlyStep. */
char *
orderly_json_write_log (const GPtrArray *steps)
{
  JsonWriter json = begin_document ();
  OrderlyWriter *writer = &json.base;

  open_list (writer, "steps");
  for (guint i = 0; i < steps->len; i++)
    {
      const OrderlyStep *step = steps->pdata[i];

      open_object (writer, NULL);
      write_number (writer, "id", step->number);
      open_list (writer, "commands");
      for (guint j = 0; j < step->commands->len; j++)
        write_text (writer, NULL, step->commands->pdata[j]);
      close_list (writer);
      open_list (writer, "events");
      for (guint j = 0; j < step->events->len; j++)
        write_event (writer, step->events->pdata[j]);
      close_list (writer);
      close_object (writer);
    }
  close_list (writer);
  return end_document (&json);
}
