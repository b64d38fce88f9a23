#include "test-knowledge.h"

#include "orderly-cwb-chain.h"
#include "orderly-cwb-cup.h"
#include "orderly-mc-bound.h"
#include "orderly-mc-orders.h"
#include "orderly-mc-plans.h"
#include "orderly-mc-situation-report.h"
#include "orderly-mc-timetable.h"
#include "orderly-objective.h"
#include "orderly-rules.h"
#include "orderly-scenario.h"

#define IS_ONE_OF(field, ...)                                                                      \
  g_strv_contains ((const char *const[]){ __VA_ARGS__, NULL }, (field)->name)

static gboolean
has_rules (const OrderlyGame *game, const char *id)
{
  return g_str_equal (orderly_game_get_rules (game)->id, id);
}

/* All zeros if the record has no such field. */
static OrderlyValue
get (const OrderlyRecord *record, const char *name)
{
  const OrderlyField *field = orderly_table_find_field (record->table, name);

  return field != NULL ? orderly_field_read (field, record) : (OrderlyValue){ .point = { 0 } };
}

static gboolean
is_hidden (const OrderlyUnit *unit)
{
  return unit != NULL && (unit->hidden || is_hidden (unit->parent));
}

static gboolean
is_friend (const TestReader *reader, const OrderlyThing *thing)
{
  const OrderlySide *side = orderly_thing_get_side (thing);

  return side != NULL && side->thing.record.key == reader->side;
}

/* A leader is his HQ's player's. Any other loose element is its own player's, or everyone's. */
static gboolean
has_loose (const TestReader *reader, const OrderlyThing *thing)
{
  const OrderlyUnit *hq = NULL;
  const char *player = NULL;

  if (orderly_thing_as_element (thing) == NULL || orderly_thing_get_unit (thing) != NULL)
    return FALSE;
  hq = (const OrderlyUnit *)get (&thing->record, "commands").record;
  player = hq != NULL ? hq->player : get (&thing->record, "player").text;
  return player == NULL || g_str_equal (player, reader->player);
}

gboolean
test_reader_has (const TestReader *reader, const OrderlyThing *thing)
{
  return thing != NULL && is_friend (reader, thing)
         && (reader->player == NULL || has_loose (reader, thing)
             || g_strcmp0 (orderly_unit_get_player (orderly_thing_get_unit (thing)), reader->player)
                    == 0);
}

static gboolean
has (const TestReader *reader, const OrderlyRecord *record, const char *name)
{
  return test_reader_has (reader, (const OrderlyThing *)get (record, name).record);
}

static gboolean
is_in_sight (const OrderlyGame *game, const OrderlyThing *thing)
{
  if (thing->removed || is_hidden (orderly_thing_get_unit (thing)))
    return FALSE;
  return has_rules (game, "book-of-war")
         || (has_rules (game, "wbts") && !get (&thing->record, "awaited").number
             && get (&thing->record, "unit").record == NULL
             && !is_hidden ((const OrderlyUnit *)get (&thing->record, "commands").record));
}

/* The chit that is drawn, and who acts on it. */
static gboolean
is_announced (const OrderlyGame *game, const OrderlyThing *thing)
{
  const OrderlyRecord *scenario = &orderly_game_get_scenario (game)->record;

  return has_rules (game, "cwb-lim")
         && (get (scenario, "pulled").record == &thing->record
             || get (scenario, "active").record == &thing->record)
         && !is_hidden (orderly_thing_as_unit (thing));
}

static gboolean
knows_of_forces (const TestReader *reader, const OrderlyGame *game, const OrderlyThing *thing,
                 const OrderlyField *field)
{
  if (IS_ONE_OF (field, "briefing"))
    return is_friend (reader, thing)
           && g_strcmp0 (orderly_unit_get_player (orderly_thing_as_unit (thing)), reader->player)
                  == 0;
  if (test_reader_has (reader, thing) || (IS_ONE_OF (field, "name") && is_announced (game, thing)))
    return TRUE;
  if (is_friend (reader, thing)
      && IS_ONE_OF (field, "id", "name", "position", "removed", "side", "parent", "unit", "echelon",
                    "player", "type", "traits", "artillery", "cavalry"))
    return TRUE;
  return is_in_sight (game, thing) && !IS_ONE_OF (field, "player", "position");
}

static gboolean
knows_of_message (const TestReader *reader, const OrderlyRecord *message, const OrderlyField *field)
{
  gboolean has_come = get (message, "arrived").number > 0 || get (message, "state").number > 0;
  gboolean is_sent = has (reader, message, "sender");

  if (IS_ONE_OF (field, "number", "report", "forwards"))
    return FALSE;
  if (is_sent && has (reader, message, "addressee") && reader->player == NULL)
    return TRUE;
  if (is_sent && get (message, "copy-of").record == NULL
      && IS_ONE_OF (field, "kind", "sender", "addressee", "text", "stance", "intensity", "sent",
                    "not-before", "scope", "written", "type", "acceptance", "cost"))
    return TRUE;
  return has_come && has (reader, message, "addressee")
         && !IS_ONE_OF (field, "next-copy", "holder", "delay")
         && !(IS_ONE_OF (field, "text") && get (message, "state").number == ORDERLY_CWB_DT);
}

/* A hop, a runner, a target or the like is known through what it refers to. */
static gboolean
knows_of_other (const TestReader *reader, const OrderlyRecord *record)
{
  gboolean refers = FALSE;

  if (reader->player != NULL && orderly_table_find_field (record->table, "means") != NULL)
    return FALSE;
  ORDERLY_FOR_EACH_FIELD (field, record->table)
    {
      const OrderlyRecord *other =
          field->type == ORDERLY_FIELD_REFERENCE ? orderly_field_read (field, record).record : NULL;

      if (other == NULL)
        continue;
      refers = TRUE;
      if (!orderly_record_is_thing (other) ? has (reader, other, "addressee")
          : orderly_thing_is_in_forces ((const OrderlyThing *)other)
              ? test_reader_has (reader, (const OrderlyThing *)other)
              : is_friend (reader, (const OrderlyThing *)other))
        return TRUE;
    }
  return !refers;
}

/* Whether a message has brought @report to the reader, or one of theirs has written it. */
static gboolean
has_report (const TestReader *reader, const OrderlyGame *game, const OrderlyReport *report)
{
  ORDERLY_FOR_EACH (OrderlyMcMessage, message, game, &orderly_mc_message_table)
    if (message->report == report && message->stage == ORDERLY_MC_ARRIVED
        && test_reader_has (reader, &message->to->thing)
        && is_friend (reader, &report->author->thing))
      return TRUE;
  return test_reader_has (reader, &report->author->thing);
}

static gboolean
carries (const OrderlyReport *report, const OrderlyContact *contact)
{
  g_autoptr (GPtrArray) contacts = orderly_report_list_contacts (report);

  return g_ptr_array_find (contacts, contact, NULL);
}

static gboolean
has_contact (const TestReader *reader, const OrderlyGame *game, const OrderlyContact *contact)
{
  if (has_rules (game, "mission-command"))
    ORDERLY_FOR_EACH (OrderlyReport, report, game, &orderly_report_table)
      if (carries (report, contact) && has_report (reader, game, report))
        return TRUE;
  return test_reader_has (reader, &contact->observer->thing);
}

/* A group that followed its addressee when it was agreed knows it too. */
static gboolean
knows_timed_order (const TestReader *reader, const OrderlyGame *game, const OrderlyRecord *timed)
{
  ORDERLY_FOR_EACH (OrderlyRecord, entry, game, &orderly_mc_plan_entry_table)
    if (get (entry, "event").record == timed && has (reader, entry, "unit"))
      return TRUE;
  return has (reader, timed, "order-for");
}

static gboolean
knows_objective (const TestReader *reader, const OrderlyGame *game, const OrderlyThing *objective,
                 const OrderlyField *field)
{
  if (!is_friend (reader, objective) || IS_ONE_OF (field, "id", "position"))
    return FALSE;
  return !IS_ONE_OF (field, "achieved") || reader->player == NULL
         || orderly_game_get_scenario (game)->is_finished;
}

gboolean
test_reader_knows (const TestReader *reader, const OrderlyGame *game, const OrderlyRecord *record,
                   const OrderlyField *field)
{
  const OrderlyThing *thing =
      orderly_record_is_thing (record) ? (const OrderlyThing *)record : NULL;

  if (orderly_table_is_a (record->table, &orderly_scenario_table))
    return !IS_ONE_OF (field, "description", "seed", "fresh-seed", "throws", "attempts");
  if (orderly_thing_as_side (thing) != NULL)
    return is_friend (reader, thing) || IS_ONE_OF (field, "id", "name", "removed", "ally-of");
  if (thing != NULL && orderly_thing_is_in_forces (thing))
    return knows_of_forces (reader, game, thing, field);
  if (orderly_table_find_field (record->table, "sender") != NULL)
    return knows_of_message (reader, record, field);
  if (record->table == &orderly_objective_table)
    return knows_objective (reader, game, thing, field);
  /* What was really seen is never known. See add_identities() and add_enclosures() for the rest. */
  if (record->table == &orderly_contact_table)
    return !IS_ONE_OF (field, "unit", "element")
           && has_contact (reader, game, (const OrderlyContact *)record);
  if (record->table == &orderly_mention_table || record->table == &orderly_mc_report_table)
    return FALSE;
  if (record->table == &orderly_mc_timed_table)
    return knows_timed_order (reader, game, record)
           && !IS_ONE_OF (field, "id", "position", "weather");
  return knows_of_other (reader, record);
}

static void
add_text (GString *known, const char *text)
{
  g_string_append_c (g_string_append (known, text != NULL ? text : "-"), '\n');
}

static void
add_value (GString *known, const OrderlyField *field, OrderlyValue value)
{
  if (field->type == ORDERLY_FIELD_TEXT)
    add_text (known, value.text);
  else if (field->type == ORDERLY_FIELD_REFERENCE && value.record != NULL)
    add_text (known,
              get (value.record, orderly_record_is_thing (value.record) ? "id" : "text").text);
  else if (field->type == ORDERLY_FIELD_POINT)
    g_string_append_printf (known, "%d %g %g", value.point.is_set, value.point.x, value.point.y);
  else if (field->type != ORDERLY_FIELD_BYTES)
    g_string_append_len (known, (const char *)&value, (gssize)orderly_field_get_size (field));
}

static void
add_table (GString *known, const TestReader *reader, const OrderlyGame *game,
           const OrderlyTable *table)
{
  g_autoptr (GPtrArray) fields = orderly_table_list_members (table);

  ORDERLY_FOR_EACH (OrderlyRecord, record, game, table)
    for (guint i = 0; i < fields->len; i++)
      if (test_reader_knows (reader, game, record, fields->pdata[i]))
        add_value (known, fields->pdata[i], orderly_field_read (fields->pdata[i], record));
}

/* Whether each link of the reader's works and by what means, and who has each group's station. */
static void
add_links (GString *known, const TestReader *reader, const OrderlyMcLinks *links,
           const OrderlyUnit *unit)
{
  const OrderlyMcChain *chain = orderly_mc_links_get_chain (links);
  const OrderlyElement *station = orderly_mc_chain_get_station (chain, unit);
  OrderlyMcLink up = { 0 };
  guint n_links = 0;
  const OrderlyMcLink *list = orderly_mc_links_list (links, unit, TRUE, &n_links);

  if (test_reader_has (reader, &unit->thing)
      || test_reader_has (reader, (const OrderlyThing *)unit->parent))
    {
      g_string_append_printf (
          known, "%d %d", orderly_mc_links_get_superior (links, unit, &up) ? (int)up.means : -1,
          station != NULL && station == orderly_mc_chain_get_station (chain, unit->parent));
    }
  if (!test_reader_has (reader, &unit->thing))
    return;

  add_text (known, station != NULL ? station->thing.id : NULL);
  add_text (known, orderly_mc_get_acting_on (unit).text);
  for (guint i = 0; i < n_links; i++)
    g_string_append_printf (known, "%s %d", list[i].on_behalf_of->thing.id, list[i].means);
}

/* Of contacts that are identified, a reader can tell which are of the same thing. */
static void
add_identities (GString *known, const TestReader *reader, const OrderlyGame *game)
{
  ORDERLY_FOR_EACH (OrderlyContact, contact, game, &orderly_contact_table)
    if (contact->is_identified && has_contact (reader, game, contact))
      g_string_append_printf (known, "%d %d", contact->element != NULL,
                              orderly_contact_get_subject (contact)->record.key);
}

/* Who first sent a message, and what a report from the reader's own side carries. */
static void
add_enclosures (GString *known, const OrderlyMcMessage *message, gboolean is_received)
{
  const OrderlyMcMessage *first = orderly_mc_message_get_original (message)->forwards;
  const OrderlyReport *report = message->report;
  g_autoptr (GPtrArray) contacts = NULL;

  if (first != NULL)
    g_string_append_printf (known, "%s %d", first->from->thing.id, first->sent);
  if (!is_received || report == NULL || report->author->side != message->to->side)
    return;

  contacts = orderly_report_list_contacts (report);
  ORDERLY_FOR_EACH_FIELD (field, report->record.table)
    add_value (known, field, orderly_field_read (field, &report->record));
  ORDERLY_FOR_EACH_IN (OrderlyContact, each, contacts)
    g_string_append_printf (known, "%s %s %d", each->text, each->observer->thing.id, each->turn);
}

/* A slip is due for what arrives as the bound closes. */
static void
add_mission_command (GString *known, const TestReader *reader, OrderlyGame *game)
{
  g_autoptr (OrderlyMcLinks) links = orderly_mc_links_new (game);
  OrderlyMark now = orderly_game_get_mark (game);

  ORDERLY_FOR_EACH_UNIT (unit, game)
    add_links (known, reader, links, unit);
  orderly_mc_close_bound (game, links);
  ORDERLY_MC_FOR_EACH_MESSAGE (message, game)
    if (message->arrived > 0 && test_reader_has (reader, &message->to->thing))
      {
        g_autofree char *wording = orderly_mc_message_get_wording (message);

        g_string_append_printf (known, "%s %s %s %d %d %d", message->from->thing.id,
                                message->to->thing.id, wording, message->sent, message->briefed,
                                message->arrived_in);
        add_enclosures (known, message, TRUE);
      }
    else if (test_reader_has (reader, &message->from->thing) && message->forwards != NULL)
      add_enclosures (known, message, FALSE);
  orderly_game_roll_back (game, now);
}

/* A unit knows the order that it follows, whoever it was sent to. All can tell an empty cup. */
static void
add_civil_war (GString *known, const TestReader *reader, const OrderlyGame *game)
{
  add_text (known, orderly_cwb_cup_is_empty (game) ? "empty" : NULL);
  ORDERLY_FOR_EACH_UNIT (unit, game)
    {
      const OrderlyCwbOrder *order = orderly_cwb_get_order (unit);

      if (order != NULL && test_reader_has (reader, &unit->thing))
        g_string_append_printf (known, "%s %s %d %d", unit->thing.id, order->text, order->level,
                                order->written);
    }
}

GBytes *
test_reader_gather (const TestReader *reader, OrderlyGame *game)
{
  GString *known = g_string_new (NULL);
  g_autofree char *clock = orderly_clock_describe (game);

  add_text (known, clock);
  ORDERLY_FOR_EACH_TABLE (table, game, NULL)
    add_table (known, reader, game, *table);
  add_identities (known, reader, game);
  if (has_rules (game, "mission-command"))
    add_mission_command (known, reader, game);
  else if (has_rules (game, "cwb-lim"))
    add_civil_war (known, reader, game);
  return g_string_free_to_bytes (known);
}
