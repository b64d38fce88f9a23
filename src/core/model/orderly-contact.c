#include "orderly-contact.h"

#include "orderly-error.h"
#include "orderly-rules.h"
#include "orderly-scenario.h"

#include <glib/gi18n.h>

#define NEEDS(table) .flags = ORDERLY_FIELD_REQUIRED, .target = &(table)

static const OrderlyField contact_fields[] = {
  { ORDERLY_FIELD ("observer", REFERENCE, OrderlyContact, observer), NEEDS (orderly_unit_table) },
  { ORDERLY_FIELD ("turn", NUMBER, OrderlyContact, turn) },
  { ORDERLY_FIELD ("text", TEXT, OrderlyContact, text), .flags = ORDERLY_FIELD_REQUIRED },
  { ORDERLY_FIELD ("identified", FLAG, OrderlyContact, is_identified) },
  { ORDERLY_FIELD ("at", POINT, OrderlyContact, at) },
  { ORDERLY_FIELD ("unit", REFERENCE, OrderlyContact, unit), .target = &orderly_unit_table },
  { ORDERLY_FIELD ("element", REFERENCE, OrderlyContact, element),
    .target = &orderly_element_table },
};

static const OrderlyField mention_fields[] = {
  { ORDERLY_FIELD ("contact", REFERENCE, OrderlyMention, contact), NEEDS (orderly_contact_table) },
  { ORDERLY_FIELD ("earlier", REFERENCE, OrderlyMention, earlier),
    .target = &orderly_mention_table },
};

static const OrderlyField report_fields[] = {
  { ORDERLY_FIELD ("author", REFERENCE, OrderlyReport, author), NEEDS (orderly_unit_table) },
  { ORDERLY_FIELD ("turn", NUMBER, OrderlyReport, turn) },
  { ORDERLY_FIELD ("at", POINT, OrderlyReport, at) },
  { ORDERLY_FIELD ("mentions", REFERENCE, OrderlyReport, mentions),
    .target = &orderly_mention_table },
};

const OrderlyTable orderly_contact_table =
    ORDERLY_TABLE ("contact", OrderlyContact, NULL, contact_fields);
const OrderlyTable orderly_mention_table =
    ORDERLY_TABLE ("mention", OrderlyMention, NULL, mention_fields);
const OrderlyTable orderly_report_table =
    ORDERLY_TABLE ("report", OrderlyReport, NULL, report_fields);

const OrderlyThing *
orderly_contact_get_subject (const OrderlyContact *contact)
{
  return contact->element != NULL ? &contact->element->thing : (const OrderlyThing *)contact->unit;
}

gboolean
orderly_reports_check (const OrderlyGame *game, GError **error)
{
  gboolean is_sound = TRUE;

  ORDERLY_FOR_EACH (OrderlyMention, mention, game, &orderly_mention_table)
    is_sound &=
        mention->earlier == NULL
        || (mention->earlier->record.key < mention->record.key
            && mention->earlier->contact->observer->side == mention->contact->observer->side);
  ORDERLY_FOR_EACH (OrderlyReport, report, game, &orderly_report_table)
    is_sound &= report->mentions == NULL
                || report->mentions->contact->observer->side == report->author->side;
  return is_sound || orderly_reject (error, _ ("A report has contacts that it cannot have"));
}

struct OrderlyKnowledge
{
  GHashTable *contacts;
  GHashTable *mentions; /* that have been read */
  GHashTable *reports;  /* by author */
};

OrderlyKnowledge *
orderly_knowledge_new (void)
{
  OrderlyKnowledge *knowledge = g_new (OrderlyKnowledge, 1);

  *knowledge = (OrderlyKnowledge){ g_hash_table_new (NULL, NULL), g_hash_table_new (NULL, NULL),
                                   g_hash_table_new (NULL, NULL) };
  return knowledge;
}

void
orderly_knowledge_free (OrderlyKnowledge *knowledge)
{
  g_hash_table_unref (knowledge->contacts);
  g_hash_table_unref (knowledge->mentions);
  g_hash_table_unref (knowledge->reports);
  g_free (knowledge);
}

void
orderly_knowledge_add_contact (OrderlyKnowledge *knowledge, const OrderlyContact *contact)
{
  g_hash_table_add (knowledge->contacts, (OrderlyContact *)contact);
}

static void
keep_if_later (OrderlyKnowledge *knowledge, const OrderlyReport *report)
{
  const OrderlyReport *other = orderly_knowledge_get_report (knowledge, report->author);

  if (other == NULL || other->record.key < report->record.key)
    g_hash_table_insert (knowledge->reports, (OrderlyUnit *)report->author,
                         (OrderlyReport *)report);
}

void
orderly_knowledge_add_report (OrderlyKnowledge *knowledge, const OrderlyReport *report)
{
  keep_if_later (knowledge, report);
  for (const OrderlyMention *mention = report->mentions;
       mention != NULL && g_hash_table_add (knowledge->mentions, (OrderlyMention *)mention);
       mention = mention->earlier)
    orderly_knowledge_add_contact (knowledge, mention->contact);
}

void
orderly_knowledge_merge (OrderlyKnowledge *knowledge, const OrderlyKnowledge *other)
{
  GHashTableIter iter;
  gpointer value = NULL;

  if (other == NULL)
    return;

  g_hash_table_iter_init (&iter, other->contacts);
  while (g_hash_table_iter_next (&iter, NULL, &value))
    orderly_knowledge_add_contact (knowledge, value);
  g_hash_table_iter_init (&iter, other->reports);
  while (g_hash_table_iter_next (&iter, NULL, &value))
    keep_if_later (knowledge, value);
}

int
orderly_knowledge_count_news (const OrderlyKnowledge *knowledge, const OrderlyReport *report)
{
  int count = 0;

  for (const OrderlyMention *mention = report->mentions;
       mention != NULL && !g_hash_table_contains (knowledge->mentions, mention);
       mention = mention->earlier)
    count++;
  return count;
}

gboolean
orderly_knowledge_has_contact (const OrderlyKnowledge *knowledge, const OrderlyContact *contact)
{
  return g_hash_table_contains (knowledge->contacts, contact);
}

const OrderlyReport *
orderly_knowledge_get_report (const OrderlyKnowledge *knowledge, const OrderlyUnit *author)
{
  return g_hash_table_lookup (knowledge->reports, author);
}

static GPtrArray *
list_values (GHashTable *table, GCompareFunc compare)
{
  GPtrArray *values = g_ptr_array_sized_new (g_hash_table_size (table));
  GHashTableIter iter;
  gpointer value = NULL;

  g_hash_table_iter_init (&iter, table);
  while (g_hash_table_iter_next (&iter, NULL, &value))
    g_ptr_array_add (values, value);
  g_ptr_array_sort (values, compare);
  return values;
}

/* Nobody is told which of two groups saw something first within a turn. */
static int
compare_contacts (gconstpointer a, gconstpointer b)
{
  const OrderlyContact *first = *(const OrderlyContact *const *)a;
  const OrderlyContact *second = *(const OrderlyContact *const *)b;

  if (first->turn != second->turn)
    return first->turn - second->turn;
  if (first->observer != second->observer)
    return first->observer->thing.record.key - second->observer->thing.record.key;
  return first->record.key - second->record.key;
}

GPtrArray *
orderly_knowledge_list_contacts (const OrderlyKnowledge *knowledge)
{
  return list_values (knowledge->contacts, compare_contacts);
}

/* A unit that has left the forces has no rank, and comes last. */
static int
compare_reports (gconstpointer a, gconstpointer b)
{
  const OrderlyUnit *first = (*(const OrderlyReport *const *)a)->author;
  const OrderlyUnit *second = (*(const OrderlyReport *const *)b)->author;

  if (first->thing.removed != second->thing.removed)
    return first->thing.removed - second->thing.removed;
  return first->thing.removed ? first->thing.record.key - second->thing.record.key
                              : first->rank - second->rank;
}

GPtrArray *
orderly_knowledge_list_reports (const OrderlyKnowledge *knowledge)
{
  return list_values (knowledge->reports, compare_reports);
}

/* The author's last report, unless it had a contact from a message that has since been struck out.
 */
static const OrderlyReport *
find_report_to_continue (const OrderlyGame *game, const OrderlyUnit *author,
                         const OrderlyKnowledge *known)
{
  const OrderlyReport *last = NULL;

  ORDERLY_FOR_EACH (OrderlyReport, report, game, &orderly_report_table)
    if (report->author == author)
      last = report;
  for (const OrderlyMention *mention = last != NULL ? last->mentions : NULL; mention != NULL;
       mention = mention->earlier)
    if (!orderly_knowledge_has_contact (known, mention->contact))
      return NULL;
  return last;
}

static const OrderlyMention *
mention_all (OrderlyGame *game, const OrderlyUnit *author, const OrderlyKnowledge *known)
{
  const OrderlyReport *last = find_report_to_continue (game, author, known);
  const OrderlyMention *head = last != NULL ? last->mentions : NULL;
  g_autoptr (GPtrArray) contacts = orderly_knowledge_list_contacts (known);
  g_autoptr (OrderlyKnowledge) told = orderly_knowledge_new ();

  if (last != NULL)
    orderly_knowledge_add_report (told, last);
  for (guint i = 0; i < contacts->len; i++)
    if (!orderly_knowledge_has_contact (told, contacts->pdata[i]))
      {
        const OrderlyMention *mention =
            (const OrderlyMention *)orderly_game_insert (game, &orderly_mention_table);

        ORDERLY_SET (game, mention, contact, contacts->pdata[i]);
        ORDERLY_SET (game, mention, earlier, head);
        head = mention;
      }
  return head;
}

const OrderlyReport *
orderly_report_write (OrderlyGame *game, const OrderlyUnit *author, const GPtrArray *received)
{
  g_autoptr (OrderlyKnowledge) known = orderly_knowledge_new ();
  const OrderlyMention *mentions = NULL;
  const OrderlyReport *report = NULL;

  ORDERLY_FOR_EACH (OrderlyContact, contact, game, &orderly_contact_table)
    if (contact->observer == author)
      orderly_knowledge_add_contact (known, contact);
  for (guint i = 0; i < received->len; i++)
    orderly_knowledge_add_report (known, received->pdata[i]);
  mentions = mention_all (game, author, known);

  report = (const OrderlyReport *)orderly_game_insert (game, &orderly_report_table);
  ORDERLY_SET (game, report, author, author);
  ORDERLY_SET (game, report, turn, orderly_clock_get_turn (game));
  ORDERLY_SET (game, report, at, orderly_rules_locate (game, &author->thing));
  ORDERLY_SET (game, report, mentions, mentions);
  return report;
}
