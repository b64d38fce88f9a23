#include "orderly-hindsight.h"

#include "orderly-scenario.h"
#include "orderly-view-parts.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef struct
{
  const char *state;
  OrderlyPoint at;
} Truth;

struct OrderlyHindsight
{
  GHashTable *spotted; /* the numbers of the things that anyone has */
  GHashTable *turns;   /* from a turn to a table of its Truths, by their things' numbers */
  GStringChunk *texts;
};

/* It is the same in every copy of a game. */
static gpointer
get_number (const OrderlyThing *thing)
{
  return GINT_TO_POINTER (orderly_thing_as_unit (thing) != NULL ? thing->record.key
                                                                : -thing->record.key);
}

static gboolean
has_reports (const OrderlyGame *game)
{
  return orderly_game_get_rules (game)->print_hooks->describe_report != NULL;
}

OrderlyHindsight *
orderly_hindsight_new (const OrderlyGame *game)
{
  OrderlyHindsight *hindsight = NULL;

  if (orderly_game_get_first (game, &orderly_contact_table) == NULL
      && !(has_reports (game) && orderly_game_get_first (game, &orderly_report_table) != NULL))
    return NULL;

  hindsight = g_new (OrderlyHindsight, 1);
  *hindsight = (OrderlyHindsight){
    g_hash_table_new (NULL, NULL),
    g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify)g_hash_table_unref),
    g_string_chunk_new (BUFSIZ),
  };
  ORDERLY_FOR_EACH (OrderlyContact, contact, game, &orderly_contact_table)
    if (orderly_contact_get_subject (contact) != NULL)
      g_hash_table_add (hindsight->spotted, get_number (orderly_contact_get_subject (contact)));
  return hindsight;
}

void
orderly_hindsight_free (OrderlyHindsight *hindsight)
{
  g_hash_table_unref (hindsight->spotted);
  g_hash_table_unref (hindsight->turns);
  g_string_chunk_free (hindsight->texts);
  g_free (hindsight);
}

static char *
describe_truth (const OrderlySurvey *survey, const OrderlyThing *thing)
{
  const OrderlyUnit *unit = orderly_thing_as_unit (thing);
  OrderlySummary summary;

  if (unit != NULL && has_reports (survey->game))
    return orderly_game_get_rules (survey->game)
        ->print_hooks->describe_condition (survey->game, unit);

  summary = orderly_survey_summarize (survey, thing);
  return summary.n_badges > 0 ? orderly_summary_join_badges (&summary) : g_strdup (_ ("in play"));
}

static void
note_thing (OrderlyHindsight *hindsight, const OrderlySurvey *past, const OrderlyThing *thing,
            GHashTable *truths)
{
  g_autofree char *state = describe_truth (past, thing);
  Truth truth = { g_string_chunk_insert_const (hindsight->texts, state),
                  orderly_rules_locate (past->game, thing) };

  g_hash_table_insert (truths, get_number (thing), g_memdup2 (&truth, sizeof truth));
}

void
orderly_hindsight_note (OrderlyHindsight *hindsight, const OrderlySurvey *past)
{
  GHashTable *truths = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  ORDERLY_FOR_EACH_UNIT (unit, past->game)
    note_thing (hindsight, past, &unit->thing, truths);
  ORDERLY_FOR_EACH (OrderlyThing, element, past->game, &orderly_element_table)
    if (!element->removed && g_hash_table_contains (hindsight->spotted, get_number (element)))
      note_thing (hindsight, past, element, truths);
  g_hash_table_insert (hindsight->turns, GINT_TO_POINTER (orderly_clock_get_turn (past->game)),
                       truths);
}

/* A friend or an enemy, as one commander follows it through the game. */
typedef struct
{
  const OrderlyThing *thing;
  const OrderlyReport *report;
  const OrderlyContact *contact;
  const OrderlyContact *untold; /* the first sighting by a subordinate, while they know of none */
  char *known;                  /* in its last row */
  char *truth;
} Topic;

typedef struct
{
  const OrderlyHindsight *hindsight;
  const OrderlyReader *reader;
  GPtrArray *topics; /* in the order in which they came up */
  GHashTable *by_thing;
  OrderlyKnowledge *knowledge;
  OrderlySection *table;
} Commander;

static void
free_topic (Topic *topic)
{
  g_free (topic->known);
  g_free (topic->truth);
  g_free (topic);
}

static Topic *
get_topic (const Commander *commander, const OrderlyThing *thing)
{
  Topic *topic = g_hash_table_lookup (commander->by_thing, thing);

  if (topic == NULL)
    {
      topic = g_new0 (Topic, 1);
      topic->thing = thing;
      g_ptr_array_add (commander->topics, topic);
      g_hash_table_insert (commander->by_thing, (OrderlyThing *)thing, topic);
    }
  return topic;
}

static gboolean
is_subordinate (const OrderlyReader *reader, const OrderlyUnit *unit)
{
  while (unit != NULL && !orderly_reader_has_unit (reader, unit))
    unit = unit->parent;
  return unit != NULL;
}

static void
learn_reports (const Commander *commander, int turn)
{
  const OrderlyReader *reader = commander->reader;

  ORDERLY_FOR_EACH_VALUE (OrderlyEnvelope, envelope, reader->mail)
    {
      const OrderlyReport *report = envelope->report;

      if (!envelope->is_received || envelope->received != turn
          || !orderly_envelope_has_report (envelope))
        continue;
      orderly_knowledge_add_report (commander->knowledge, report);
      if (!orderly_reader_has_unit (reader, report->author))
        get_topic (commander, &report->author->thing)->report =
            orderly_knowledge_get_report (commander->knowledge, report->author);
    }
}

static void
learn_contacts (const Commander *commander, int turn)
{
  const OrderlyReader *reader = commander->reader;

  ORDERLY_FOR_EACH (OrderlyContact, contact, reader->game, &orderly_contact_table)
    {
      const OrderlyThing *subject = orderly_contact_get_subject (contact);

      if (contact->turn > turn || subject == NULL)
        continue;
      if (orderly_reader_has_unit (reader, contact->observer)
          || orderly_knowledge_has_contact (commander->knowledge, contact))
        get_topic (commander, subject)->contact = contact;
      else if (is_subordinate (reader, contact->observer)
               && get_topic (commander, subject)->untold == NULL)
        get_topic (commander, subject)->untold = contact;
    }
}

static char *
describe_known (const Commander *commander, const Topic *topic)
{
  const OrderlyContact *contact = topic->contact;
  g_autofree char *state = NULL;

  if (contact != NULL && contact->is_identified)
    return g_strdup_printf (_ ("Seen by %s in turn %d"), orderly_unit_get_label (contact->observer),
                            contact->turn);
  if (contact != NULL)
    return g_strdup_printf (_ ("%s (seen by %s in turn %d)"), contact->text,
                            orderly_unit_get_label (contact->observer), contact->turn);
  if (topic->untold != NULL)
    return g_strdup_printf (_ ("Nothing, though %s saw it in turn %d"),
                            orderly_unit_get_label (topic->untold->observer), topic->untold->turn);
  if (topic->report == NULL)
    return g_strdup (_ ("No report"));

  state = orderly_reader_get_hooks (commander->reader)->describe_report (topic->report);
  return g_strdup_printf (_ ("As of turn %d: %s"), topic->report->turn, state);
}

static char *
describe_against (const OrderlyGame *game, const Topic *topic, const Truth *truth)
{
  OrderlyPoint believed = topic->report != NULL ? topic->report->at : (OrderlyPoint){ 0 };
  g_autofree char *distance = NULL;

  if (topic->contact != NULL)
    believed = topic->contact->at;
  if (truth == NULL)
    return g_strdup (_ ("not in the game"));
  if (!believed.is_set || !truth->at.is_set || orderly_point_distance (&believed, &truth->at) == 0)
    return g_strdup (truth->state);

  distance = orderly_game_describe_distance (game, orderly_point_distance (&believed, &truth->at));
  return g_strdup_printf (_ ("%s; %s from where it was"), truth->state, distance);
}

static void
add_row_if_changed (const Commander *commander, Topic *topic, int turn, const Truth *truth)
{
  const OrderlyUnit *unit = orderly_thing_as_unit (topic->thing);
  g_autofree char *known = describe_known (commander, topic);
  g_autofree char *real = describe_against (commander->reader->game, topic, truth);
  g_autofree char *number = NULL;
  g_autofree char *name = NULL;

  if (topic->known == NULL ? truth == NULL
                           : g_str_equal (known, topic->known) && g_str_equal (real, topic->truth))
    return;

  number = g_strdup_printf ("%d", turn);
  name = unit != NULL ? g_strdup (orderly_unit_get_label (unit)) : g_strdup (topic->thing->name);
  orderly_section_add_row (commander->table, number, name, known, real, NULL);
  g_free (topic->known);
  g_free (topic->truth);
  topic->known = g_steal_pointer (&known);
  topic->truth = g_steal_pointer (&real);
}

static void
fill_table (const Commander *commander)
{
  const OrderlyReader *reader = commander->reader;

  ORDERLY_FOR_EACH_UNIT (unit, reader->game)
    if (has_reports (reader->game) && orderly_reader_has_unit (reader, unit->parent)
        && !orderly_reader_has_unit (reader, unit))
      get_topic (commander, &unit->thing);

  for (int turn = 1; turn <= orderly_clock_get_turn (reader->game); turn++)
    {
      GHashTable *truths =
          g_hash_table_lookup (commander->hindsight->turns, GINT_TO_POINTER (turn));

      learn_reports (commander, turn);
      if (truths == NULL)
        continue;
      learn_contacts (commander, turn);
      for (guint i = 0; i < commander->topics->len; i++)
        {
          Topic *topic = commander->topics->pdata[i];

          add_row_if_changed (commander, topic, turn,
                              g_hash_table_lookup (truths, get_number (topic->thing)));
        }
    }
}

static void
write_commander (const OrderlyHindsight *hindsight, const OrderlySurvey *present,
                 const OrderlyAudience *hands, GPtrArray *sections)
{
  g_auto (OrderlyReader) reader = { 0 };
  g_autofree char *heading = orderly_audience_describe (hands);
  g_autoptr (GPtrArray) topics = g_ptr_array_new_with_free_func ((GDestroyNotify)free_topic);
  g_autoptr (GHashTable) by_thing = g_hash_table_new (NULL, NULL);
  g_autoptr (OrderlyKnowledge) knowledge = orderly_knowledge_new ();
  OrderlySection *table = orderly_sections_add (sections, heading);

  orderly_reader_init (&reader, present, hands);
  reader.mail = orderly_view_sort_mail (&reader);
  table->has_headings = TRUE;
  orderly_section_add_row (table, _ ("Turn"), C_ ("a unit", "About"), _ ("They knew"),
                           _ ("The truth"), NULL);
  fill_table (&(Commander){ hindsight, &reader, topics, by_thing, knowledge, table });
  if (table->rows->len == 1)
    g_ptr_array_remove (sections, table);
}

void
orderly_hindsight_write (const OrderlyHindsight *hindsight, const OrderlySurvey *present,
                         GPtrArray *sections)
{
  g_autoptr (GArray) hands = orderly_audience_list_hands (&(OrderlyAudience){ 0 }, present->game);

  for (guint i = 0; i < hands->len; i++)
    write_commander (hindsight, present, &g_array_index (hands, OrderlyAudience, i), sections);
}
