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
  { ORDERLY_FIELD ("contact", REFERENCE, OrderlyMention, contact),
    .target = &orderly_contact_table },
  { ORDERLY_FIELD ("report", REFERENCE, OrderlyMention, report), .target = &orderly_report_table },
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

static const OrderlySide *
get_side (const OrderlyMention *mention)
{
  if ((mention->contact != NULL) == (mention->report != NULL))
    return NULL;
  return mention->contact != NULL ? mention->contact->observer->side
                                  : mention->report->author->side;
}

/* Keys fall along a list, so that not even a file from elsewhere can make one go round. */
gboolean
orderly_reports_check (const OrderlyGame *game, GError **error)
{
  gboolean is_sound = TRUE;

  ORDERLY_FOR_EACH (OrderlyMention, mention, game, &orderly_mention_table)
    is_sound &= mention->earlier == NULL
                || (mention->earlier->record.key < mention->record.key
                    && get_side (mention->earlier) == get_side (mention));
  ORDERLY_FOR_EACH (OrderlyReport, report, game, &orderly_report_table)
    is_sound &= report->mentions == NULL || get_side (report->mentions) == report->author->side;
  return is_sound || orderly_reject (error, _ ("A report has contacts that it cannot have"));
}

struct OrderlyKnowledge
{
  GHashTable *contacts; /* each to the report that first brought it, if one did */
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
  g_hash_table_insert (knowledge->contacts, (OrderlyContact *)contact, NULL);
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
  GSList *lists = g_slist_prepend (NULL, (OrderlyMention *)report->mentions);

  keep_if_later (knowledge, report);
  while (lists != NULL)
    {
      const OrderlyMention *mention = lists->data;

      lists = g_slist_delete_link (lists, lists);
      for (; mention != NULL && g_hash_table_add (knowledge->mentions, (OrderlyMention *)mention);
           mention = mention->earlier)
        if (mention->report != NULL)
          lists = g_slist_prepend (lists, (OrderlyMention *)mention->report->mentions);
        else if (!orderly_knowledge_has_contact (knowledge, mention->contact))
          g_hash_table_insert (knowledge->contacts, (OrderlyContact *)mention->contact,
                               (OrderlyReport *)report);
    }
}

void
orderly_knowledge_merge (OrderlyKnowledge *knowledge, const OrderlyKnowledge *other)
{
  GHashTableIter iter;
  gpointer value = NULL;

  if (other == NULL)
    return;

  g_hash_table_iter_init (&iter, other->contacts);
  while (g_hash_table_iter_next (&iter, &value, NULL))
    orderly_knowledge_add_contact (knowledge, value);
  g_hash_table_iter_init (&iter, other->reports);
  while (g_hash_table_iter_next (&iter, NULL, &value))
    keep_if_later (knowledge, value);
}

gboolean
orderly_knowledge_has_contact (const OrderlyKnowledge *knowledge, const OrderlyContact *contact)
{
  return g_hash_table_contains (knowledge->contacts, contact);
}

gboolean
orderly_knowledge_is_news (const OrderlyKnowledge *knowledge, const OrderlyContact *contact,
                           const OrderlyReport *report)
{
  return !orderly_knowledge_has_contact (knowledge, contact)
         || g_hash_table_lookup (knowledge->contacts, contact) == report;
}

const OrderlyReport *
orderly_knowledge_get_report (const OrderlyKnowledge *knowledge, const OrderlyUnit *author)
{
  return g_hash_table_lookup (knowledge->reports, author);
}

/* Takes @list. */
static GPtrArray *
sort (GList *list, GCompareFunc compare)
{
  GPtrArray *sorted = g_ptr_array_new ();

  for (list = g_list_sort (list, compare); list != NULL; list = g_list_delete_link (list, list))
    g_ptr_array_add (sorted, list->data);
  return sorted;
}

/* Nobody is told which of two groups saw something first within a turn. */
static int
compare_contacts (gconstpointer a, gconstpointer b)
{
  const OrderlyContact *first = a;
  const OrderlyContact *second = b;

  if (first->turn != second->turn)
    return first->turn - second->turn;
  if (first->observer != second->observer)
    return first->observer->thing.record.key - second->observer->thing.record.key;
  return first->record.key - second->record.key;
}

GPtrArray *
orderly_knowledge_list_contacts (const OrderlyKnowledge *knowledge)
{
  return sort (g_hash_table_get_keys (knowledge->contacts), compare_contacts);
}

GPtrArray *
orderly_report_list_contacts (const OrderlyReport *report)
{
  g_autoptr (OrderlyKnowledge) knowledge = orderly_knowledge_new ();

  orderly_knowledge_add_report (knowledge, report);
  return orderly_knowledge_list_contacts (knowledge);
}

/* A unit that has left the forces has no rank, and comes last. */
static int
compare_reports (gconstpointer a, gconstpointer b)
{
  const OrderlyUnit *first = ((const OrderlyReport *)a)->author;
  const OrderlyUnit *second = ((const OrderlyReport *)b)->author;

  if (first->thing.removed != second->thing.removed)
    return first->thing.removed - second->thing.removed;
  return first->thing.removed ? first->thing.record.key - second->thing.record.key
                              : first->rank - second->rank;
}

GPtrArray *
orderly_knowledge_list_reports (const OrderlyKnowledge *knowledge)
{
  return sort (g_hash_table_get_values (knowledge->reports), compare_reports);
}

/* The author's last report, unless it passed on one that has since been struck out. */
static const OrderlyReport *
find_report_to_continue (const OrderlyGame *game, const OrderlyUnit *author, GPtrArray *received)
{
  const OrderlyReport *last = NULL;

  ORDERLY_FOR_EACH (OrderlyReport, report, game, &orderly_report_table)
    if (report->author == author)
      last = report;
  for (const OrderlyMention *mention = last != NULL ? last->mentions : NULL; mention != NULL;
       mention = mention->earlier)
    if (mention->report != NULL && !g_ptr_array_find (received, mention->report, NULL))
      return NULL;
  return last;
}

static const OrderlyMention *
add_mention (OrderlyGame *game, OrderlyMention values)
{
  return (const OrderlyMention *)orderly_game_add (game, &orderly_mention_table, &values.record);
}

/* The latest reports come first, since each has what its author's earlier ones had. */
static const OrderlyMention *
mention_all (OrderlyGame *game, const OrderlyUnit *author, GPtrArray *received)
{
  const OrderlyReport *last = find_report_to_continue (game, author, received);
  const OrderlyMention *head = last != NULL ? last->mentions : NULL;
  g_autoptr (OrderlyKnowledge) told = orderly_knowledge_new ();

  if (last != NULL)
    orderly_knowledge_add_report (told, last);
  for (guint i = received->len; i-- > 0;)
    {
      guint n_told = g_hash_table_size (told->contacts);

      orderly_knowledge_add_report (told, received->pdata[i]);
      if (g_hash_table_size (told->contacts) > n_told)
        head =
            add_mention (game, (OrderlyMention){ .report = received->pdata[i], .earlier = head });
    }
  ORDERLY_FOR_EACH (OrderlyContact, contact, game, &orderly_contact_table)
    if (contact->observer == author && !orderly_knowledge_has_contact (told, contact))
      head = add_mention (game, (OrderlyMention){ .contact = contact, .earlier = head });
  return head;
}

const OrderlyReport *
orderly_report_write (OrderlyGame *game, const OrderlyUnit *author, GPtrArray *received)
{
  OrderlyReport report = { .author = author,
                           .turn = orderly_clock_get_turn (game),
                           .at = orderly_rules_locate (game, &author->thing),
                           .mentions = mention_all (game, author, received) };

  return (const OrderlyReport *)orderly_game_add (game, &orderly_report_table, &report.record);
}
