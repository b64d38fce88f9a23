/* What a reader's groups have seen of the enemy, and what reports have told them. */

#include "orderly-text.h"
#include "orderly-view-parts.h"

#include <glib/gi18n.h>

/* A slip has this many of the latest contacts, and any other that is news to its addressee. */
#define CONTACTS_TO_A_SLIP 4

static OrderlyKnowledge *
get_knowledge (const OrderlyReader *reader, const OrderlyUnit *unit)
{
  OrderlyKnowledge *knowledge = g_hash_table_lookup (reader->knowledge_by_unit, unit);

  if (knowledge == NULL)
    {
      knowledge = orderly_knowledge_new ();
      g_hash_table_insert (reader->knowledge_by_unit, (OrderlyUnit *)unit, knowledge);
    }
  return knowledge;
}

/* The reports that have come to the reader's groups, in the order that they did. */
static GPtrArray *
list_arrivals (const OrderlyReader *reader)
{
  GPtrArray *arrivals = g_ptr_array_new ();

  for (guint i = 0; i < reader->mail->len; i++)
    {
      OrderlyEnvelope *envelope = &g_array_index (reader->mail, OrderlyEnvelope, i);

      if (orderly_envelope_has_report (envelope) && envelope->has_arrived
          && orderly_reader_has_unit (reader, envelope->to))
        g_ptr_array_add (arrivals, envelope);
    }
  g_ptr_array_sort (arrivals, orderly_envelope_compare_arrivals);
  return arrivals;
}

void
orderly_view_gather_knowledge (OrderlyReader *reader)
{
  g_autoptr (GPtrArray) arrivals = list_arrivals (reader);

  reader->knowledge = orderly_knowledge_new ();
  reader->knowledge_by_unit =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify)orderly_knowledge_free);
  ORDERLY_FOR_EACH (OrderlyContact, contact, reader->game, &orderly_contact_table)
    if (orderly_reader_has_unit (reader, contact->observer))
      {
        orderly_knowledge_add_contact (reader->knowledge, contact);
        orderly_knowledge_add_contact (get_knowledge (reader, contact->observer), contact);
      }

  ORDERLY_FOR_EACH_IN (OrderlyEnvelope, envelope, arrivals)
    {
      orderly_knowledge_add_report (get_knowledge (reader, envelope->to), envelope->report);
      orderly_knowledge_add_report (reader->knowledge, envelope->report);
    }
}

static OrderlySighting *
add_sighting (const OrderlyReader *reader, GPtrArray *sightings, const OrderlyContact *contact)
{
  OrderlySighting sighting = { orderly_view_copy_text (reader->view, contact->text),
                               orderly_reader_find (reader, &contact->observer->thing),
                               contact->turn, contact->at };

  if (reader->role == ORDERLY_READER_UMPIRE)
    sighting.subject = orderly_reader_find (reader, orderly_contact_get_subject (contact));
  g_ptr_array_add (sightings, g_memdup2 (&sighting, sizeof sighting));
  return sightings->pdata[sightings->len - 1];
}

/* What is not identified is the same only if one group has seen it in the same words. Whether it
 * really is the same is no more known than its name. */
static guint
hash_sighting (gconstpointer key)
{
  const OrderlyContact *contact = key;

  return contact->is_identified ? g_direct_hash (orderly_contact_get_subject (contact))
                                : g_str_hash (contact->text);
}

static gboolean
is_same_sighting (gconstpointer a, gconstpointer b)
{
  const OrderlyContact *first = a;
  const OrderlyContact *second = b;

  if (first->is_identified != second->is_identified)
    return FALSE;
  if (!first->is_identified)
    return first->observer == second->observer && g_str_equal (first->text, second->text);
  return first->observer->side == second->observer->side
         && orderly_contact_get_subject (first) == orderly_contact_get_subject (second);
}

static void
add_sightings (const OrderlyReader *reader, GPtrArray *sightings, const OrderlyKnowledge *knowledge)
{
  g_autoptr (GPtrArray) contacts = orderly_knowledge_list_contacts (knowledge);
  g_autoptr (GHashTable) latest = g_hash_table_new (hash_sighting, is_same_sighting);

  ORDERLY_FOR_EACH_IN (OrderlyContact, contact, contacts)
    {
      OrderlySighting *earlier = g_hash_table_lookup (latest, contact);

      if (earlier != NULL)
        earlier->is_outdated = TRUE;
      g_hash_table_insert (latest, (OrderlyContact *)contact,
                           add_sighting (reader, sightings, contact));
    }
}

static OrderlyReported
read_report (const OrderlyReader *reader, const OrderlyReport *report)
{
  char *state = orderly_reader_get_hooks (reader)->describe_report (report);

  return (OrderlyReported){ report->turn, orderly_view_take_text (reader->view, state),
                            report->at };
}

void
orderly_view_add_contacts (const OrderlyReader *reader)
{
  g_autoptr (GPtrArray) reports = orderly_knowledge_list_reports (reader->knowledge);

  add_sightings (reader, reader->view->contacts, reader->knowledge);
  ORDERLY_FOR_EACH_IN (OrderlyReport, report, reports)
    {
      OrderlyViewThing *author = orderly_reader_find (reader, &report->author->thing);

      if (!author->is_own)
        author->reported = read_report (reader, report);
    }
}

void
orderly_view_enclose_report (const OrderlyReader *reader, const OrderlyEnvelope *envelope,
                             OrderlyDispatch *dispatch)
{
  gboolean is_addressee = envelope->received > 0 && orderly_reader_has_unit (reader, envelope->to);
  g_autoptr (GPtrArray) contacts = NULL;

  if (!orderly_envelope_has_report (envelope))
    return;

  dispatch->report = read_report (reader, envelope->report);
  contacts = orderly_report_list_contacts (envelope->report);
  for (guint i = contacts->len; i-- > 0;)
    if (contacts->len - i <= CONTACTS_TO_A_SLIP
        || (is_addressee
            && orderly_knowledge_is_news (get_knowledge (reader, envelope->to), contacts->pdata[i],
                                          envelope->report)))
      add_sighting (reader, dispatch->contacts, contacts->pdata[i]);
  dispatch->has_more_contacts = dispatch->contacts->len < contacts->len;
}

/* One fact, with a line for each. The latest come first. */
static void
add_contacts_to_sheet (const OrderlyReader *reader, OrderlySheet *sheet,
                       const OrderlyKnowledge *knowledge)
{
  g_autoptr (GPtrArray) sightings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) lines = g_string_new (NULL);

  add_sightings (reader, sightings, knowledge);
  for (guint i = sightings->len; i-- > 0;)
    {
      const OrderlySighting *sighting = sightings->pdata[i];
      g_autofree char *line = sighting->is_outdated ? NULL : orderly_sighting_describe (sighting);

      if (line != NULL)
        orderly_text_append (lines, "\n", line);
    }
  orderly_sheet_add_fact (sheet, _ ("Contacts"), lines->str, TRUE);
}

static void
add_reports_to_sheet (const OrderlyReader *reader, OrderlySheet *sheet,
                      const OrderlyKnowledge *knowledge)
{
  g_autoptr (GPtrArray) reports = orderly_knowledge_list_reports (knowledge);
  g_autoptr (GString) lines = g_string_new (NULL);

  ORDERLY_FOR_EACH_IN (OrderlyReport, report, reports)
    {
      OrderlyReported reported = read_report (reader, report);
      g_autofree char *line = orderly_reported_describe (
          &reported, orderly_reader_find (reader, &report->author->thing));

      orderly_text_append (lines, "\n", line);
    }
  orderly_sheet_add_fact (sheet, _ ("Last reports"), lines->str, TRUE);
}

void
orderly_view_add_knowledge_to_sheet (const OrderlySheetDraft *draft)
{
  const OrderlyReader *reader = draft->reader;
  g_autoptr (OrderlyKnowledge) all = orderly_knowledge_new ();

  orderly_knowledge_merge (all, g_hash_table_lookup (reader->knowledge_by_unit, draft->unit));
  for (guint i = 0; i < draft->members->len; i++)
    orderly_knowledge_merge (
        all, g_hash_table_lookup (reader->knowledge_by_unit, draft->members->pdata[i]));
  add_contacts_to_sheet (reader, draft->sheet, all);
  add_reports_to_sheet (reader, draft->sheet, all);
}
