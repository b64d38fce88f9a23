/* What groups have seen of the enemy, and what their reports carry. None of these records changes
 * once it is made. */

#pragma once

#include "orderly-forces.h"

typedef struct
{
  OrderlyRecord record;
  const OrderlyUnit *observer;
  int turn;
  const char *text;
  gboolean
      is_identified; /* the text is the name of what was seen. If not, it is all that is known */
  OrderlyPoint at;   /* where that was, if it was identified and placed */

  /* What it really was: one of these two. */
  const OrderlyUnit *unit;
  const OrderlyElement *element;
} OrderlyContact;

/* A list of what a report carries: its author's contacts, and the reports that it passes on. The
 * list of an author's next report runs on into this one, so nothing is listed twice. */
typedef struct OrderlyMention OrderlyMention;

struct OrderlyMention
{
  OrderlyRecord record;
  const OrderlyContact *contact; /* one of these two */
  const OrderlyReport *report;
  const OrderlyMention *earlier;
};

/* What a group knew as it wrote. A rule system extends it with how the group stood. */
struct OrderlyReport
{
  OrderlyRecord record;
  const OrderlyUnit *author;
  int turn;
  OrderlyPoint at;
  const OrderlyMention *mentions;
};

/* Every rule system lists the first. One that has reports lists the second, and an extension of the
 * third. */
extern const OrderlyTable orderly_contact_table;
extern const OrderlyTable orderly_mention_table;
extern const OrderlyTable orderly_report_table;

const OrderlyThing *orderly_contact_get_subject (const OrderlyContact *contact);
/* For a stored game: each report has only its own side's contacts. */
gboolean orderly_reports_check (const OrderlyGame *game, GError **error);
/* The OrderlyContacts that it carries, oldest first. Unref the array. */
GPtrArray *orderly_report_list_contacts (const OrderlyReport *report);

/* What some groups know between them. It points into the game. */
typedef struct OrderlyKnowledge OrderlyKnowledge;

/* Free the result with orderly_knowledge_free(). */
OrderlyKnowledge *orderly_knowledge_new (void);
void orderly_knowledge_free (OrderlyKnowledge *knowledge);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyKnowledge, orderly_knowledge_free)

void orderly_knowledge_add_contact (OrderlyKnowledge *knowledge, const OrderlyContact *contact);
void orderly_knowledge_add_report (OrderlyKnowledge *knowledge, const OrderlyReport *report);
/* Adds the contacts and last reports of @other, which may be NULL. */
void orderly_knowledge_merge (OrderlyKnowledge *knowledge, const OrderlyKnowledge *other);

gboolean orderly_knowledge_has_contact (const OrderlyKnowledge *knowledge,
                                        const OrderlyContact *contact);
/* Whether it lacks @contact, or had it first from @report. */
gboolean orderly_knowledge_is_news (const OrderlyKnowledge *knowledge,
                                    const OrderlyContact *contact, const OrderlyReport *report);
/* The last that @author wrote, in whatever order they were added; or NULL. */
const OrderlyReport *orderly_knowledge_get_report (const OrderlyKnowledge *knowledge,
                                                   const OrderlyUnit *author);
/* The OrderlyContacts, oldest first; and each author's last OrderlyReport, in order of battle.
 * Unref the array. */
GPtrArray *orderly_knowledge_list_contacts (const OrderlyKnowledge *knowledge);
GPtrArray *orderly_knowledge_list_reports (const OrderlyKnowledge *knowledge);

/* A new report of what @author knows now: its own contacts, and those in the OrderlyReports that it
 * has @received. The caller fills in its own rules' part. */
const OrderlyReport *orderly_report_write (OrderlyGame *game, const OrderlyUnit *author,
                                           GPtrArray *received);
