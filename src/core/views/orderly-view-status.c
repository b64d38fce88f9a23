/* The keys of the status that all rules share, and the fields that declare who may know them. */

#include "orderly-scenario.h"
#include "orderly-view-parts.h"

static void
write_set (OrderlyWriter *writer, const OrderlyField *field, int bits)
{
  orderly_writer_open_list (writer, field->name);
  for (int i = 0; field->choices[i].id != NULL; i++)
    if (bits & (1 << i))
      orderly_writer_text (writer, NULL, field->choices[i].id);
  orderly_writer_close_list (writer);
}

static void
write_point (OrderlyWriter *writer, const char *key, OrderlyPoint point)
{
  if (!point.is_set)
    {
      orderly_writer_text (writer, key, NULL);
      return;
    }
  orderly_writer_open_list (writer, key);
  orderly_writer_number (writer, NULL, point.x);
  orderly_writer_number (writer, NULL, point.y);
  orderly_writer_close_list (writer);
}

static void
write_field (const OrderlyReader *reader, OrderlyWriter *writer, const OrderlyField *field,
             OrderlyValue value)
{
  const char *key = field->name;

  if (field->zero_is_null && value.number == 0)
    orderly_writer_text (writer, key, NULL);
  else if (field->type == ORDERLY_FIELD_FLAG)
    orderly_writer_flag (writer, key, value.number);
  else if (field->type == ORDERLY_FIELD_CHOICE)
    orderly_writer_text (writer, key, field->choices[value.number].id);
  else if (field->type == ORDERLY_FIELD_SET)
    write_set (writer, field, value.number);
  else if (field->type == ORDERLY_FIELD_DISTANCE)
    orderly_writer_number (writer, key, value.distance);
  else if (field->type == ORDERLY_FIELD_POINT)
    write_point (writer, key, value.point);
  else if (field->type == ORDERLY_FIELD_TEXT)
    orderly_writer_text (writer, key, value.text);
  else if (field->type == ORDERLY_FIELD_REFERENCE)
    orderly_reader_write_id (reader, writer, key, (const OrderlyThing *)value.record);
  else
    orderly_writer_number (writer, key, value.number);
}

/* @subject is @record, or NULL for the scenario. */
static void
write_fields (const OrderlyReader *reader, OrderlyWriter *writer, const OrderlyRecord *record,
              const OrderlyThing *subject)
{
  for (const OrderlyTable *table = record->table; table != NULL; table = table->base)
    for (const OrderlyField *field = table->fields; field < table->fields + table->n_fields;
         field++)
      if (field->known_to != ORDERLY_KNOWN_TO_UMPIRE
          && orderly_reader_knows (reader, field->known_to, subject))
        write_field (reader, writer, field, orderly_field_read (field, record));
}

/* Null for the reader's own group, and for one of which no report has come. */
static void
write_reported (const OrderlyReader *reader, OrderlyWriter *writer, const OrderlyUnit *unit)
{
  const OrderlyReported *reported = &orderly_reader_find (reader, &unit->thing)->reported;

  if (reported->turn == 0)
    {
      orderly_writer_text (writer, "reported", NULL);
      return;
    }
  orderly_writer_open_object (writer, "reported");
  orderly_writer_number (writer, "turn", reported->turn);
  orderly_writer_text (writer, "text", reported->state);
  write_point (writer, "at", reported->at);
  orderly_reader_get_hooks (reader)->write_report (
      orderly_knowledge_get_report (reader->knowledge, unit), writer);
  orderly_writer_close_object (writer);
}

static void
write_thing (const OrderlyReader *reader, OrderlyWriter *writer, const OrderlyThing *thing)
{
  const OrderlyRules *rules = orderly_game_get_rules (reader->game);
  const OrderlyViewThing *own = orderly_reader_find (reader, thing);

  if (own == NULL)
    return;

  orderly_writer_open_object (writer, NULL);
  orderly_writer_text (writer, "id", own->id);
  orderly_writer_text (writer, "name", thing->name);
  if (!g_str_equal (own->label, thing->name))
    orderly_writer_text (writer, "label", own->label);
  orderly_writer_text (writer, "side", own->side->id);
  orderly_writer_text (writer, own->is_unit ? "parent" : "unit",
                       own->parent != NULL ? own->parent->id : NULL);
  if (own->is_unit)
    {
      orderly_writer_choice (writer, "echelon", orderly_echelons,
                             orderly_thing_as_unit (thing)->echelon);
      orderly_writer_text (writer, "player", own->player);
    }
  if (own->is_unit && rules->print_hooks->write_report != NULL)
    write_reported (reader, writer, orderly_thing_as_unit (thing));
  write_fields (reader, writer, &thing->record, thing);
  if (own->is_seen && rules->write_seen != NULL)
    rules->write_seen (reader, thing, writer);
  if (own->is_own && rules->write_thing != NULL)
    rules->write_thing (reader, thing, writer);
  orderly_writer_close_object (writer);
}

static void
write_forces (const OrderlyReader *reader, OrderlyWriter *writer)
{
  orderly_writer_open_list (writer, "units");
  ORDERLY_FOR_EACH_UNIT (unit, reader->game)
    write_thing (reader, writer, &unit->thing);
  orderly_writer_close_list (writer);

  orderly_writer_open_list (writer, "elements");
  ORDERLY_FOR_EACH_UNIT (unit, reader->game)
    ORDERLY_FOR_EACH_ELEMENT (element, unit)
      write_thing (reader, writer, &element->thing);
  ORDERLY_FOR_EACH (OrderlySide, side, reader->game, &orderly_side_table)
    ORDERLY_FOR_EACH_ELEMENT (element, side)
      write_thing (reader, writer, &element->thing);
  orderly_writer_close_list (writer);
}

/* A copy that is followed is told of with its order. What is only arriving has not yet come. */
static gboolean
is_listed (const OrderlyEnvelope *envelope)
{
  if (envelope->is_copy)
    return envelope->is_received && !envelope->is_followed;
  return envelope->is_sent || envelope->is_received;
}

static void
write_messages (const OrderlyReader *reader, OrderlyWriter *writer)
{
  orderly_writer_open_list (writer, "messages");
  ORDERLY_FOR_EACH_VALUE (OrderlyEnvelope, envelope, reader->mail)
    {
      if (!is_listed (envelope))
        continue;
      orderly_writer_open_object (writer, NULL);
      orderly_writer_number_if (writer, "id", reader->view->is_umpires, envelope->number);
      orderly_writer_number (writer, "ref", envelope->ref);
      orderly_reader_write_id (reader, writer, "from", &envelope->from->thing);
      orderly_reader_write_id (reader, writer, "to", &envelope->to->thing);
      orderly_reader_write_id (reader, writer, "author", (const OrderlyThing *)envelope->author);
      orderly_writer_positive (writer, "written", envelope->written);
      orderly_game_get_rules (reader->game)->write_message (reader, envelope, writer);
      orderly_writer_close_object (writer);
    }
  orderly_writer_close_list (writer);
}

static void
write_briefings (const OrderlyView *view, OrderlyWriter *writer)
{
  orderly_writer_open_list (writer, "briefings");
  ORDERLY_FOR_EACH_IN (OrderlyBriefing, briefing, view->briefings)
    {
      const OrderlyViewThing *owner = briefing->owner;
      const OrderlyViewThing *unit = owner != NULL && owner->is_unit ? owner : NULL;
      const OrderlyViewThing *side = unit != NULL ? unit->side : owner;

      orderly_writer_open_object (writer, NULL);
      orderly_writer_text (writer, "side", side != NULL ? side->id : NULL);
      orderly_writer_text (writer, "unit", unit != NULL ? unit->id : NULL);
      orderly_writer_text (writer, "text", briefing->text);
      orderly_writer_close_object (writer);
    }
  orderly_writer_close_list (writer);
}

static void
write_aims (const OrderlyView *view, OrderlyWriter *writer)
{
  orderly_writer_open_list (writer, "objectives");
  ORDERLY_FOR_EACH_IN (OrderlyAim, aim, view->aims)
    {
      orderly_writer_open_object (writer, NULL);
      orderly_writer_text (writer, "id", aim->id);
      orderly_writer_text (writer, "name", aim->name);
      orderly_writer_text (writer, "side", aim->side->id);
      orderly_writer_number (writer, "points", aim->points);
      if (aim->is_judged)
        orderly_writer_flag (writer, "achieved", aim->is_achieved);
      else
        orderly_writer_text (writer, "achieved", NULL);
      orderly_writer_close_object (writer);
    }
  orderly_writer_close_list (writer);
}

static void
write_contacts (const OrderlyView *view, OrderlyWriter *writer)
{
  orderly_writer_open_list (writer, "contacts");
  ORDERLY_FOR_EACH_IN (OrderlySighting, sighting, view->contacts)
    {
      orderly_writer_open_object (writer, NULL);
      orderly_writer_text (writer, "text", sighting->text);
      orderly_writer_text (writer, "by", sighting->observer->id);
      orderly_writer_number (writer, "turn", sighting->turn);
      write_point (writer, "at", sighting->at);
      orderly_writer_flag (writer, "outdated", sighting->is_outdated);
      orderly_writer_text (writer, "subject",
                           sighting->subject != NULL ? sighting->subject->id : NULL);
      orderly_writer_close_object (writer);
    }
  orderly_writer_close_list (writer);
}

void
orderly_view_add_status (const OrderlyReader *reader)
{
  const OrderlyRules *rules = orderly_game_get_rules (reader->game);
  const OrderlyScenario *scenario = orderly_game_get_scenario (reader->game);
  OrderlyView *view = reader->view;
  g_autofree char *time = orderly_view_format_time (view, view->turn);
  OrderlyWriter *writer = orderly_writer_new ();

  orderly_writer_text (writer, "rules", rules->id);
  orderly_writer_text (writer, "title", view->title);
  orderly_writer_number (writer, "turn", view->turn);
  orderly_writer_text (writer, "time", time);
  orderly_writer_text (writer, "side", scenario->side->thing.id);
  write_fields (reader, writer, &scenario->record, NULL);
  write_briefings (view, writer);
  write_aims (view, writer);
  write_forces (reader, writer);
  write_contacts (view, writer);
  if (rules->write_message != NULL)
    write_messages (reader, writer);
  if (rules->write_game != NULL)
    rules->write_game (reader, writer);
  view->status = orderly_writer_finish (writer);
}
