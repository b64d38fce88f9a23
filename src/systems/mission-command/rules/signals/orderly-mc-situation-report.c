#include "orderly-mc-situation-report.h"

#include "orderly-mc-chain.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

/* In one sentence. A slip has room for more. */
#define MOST_CONTACTS_TOLD 4

#define CONDITION(name, type, member) ORDERLY_FIELD (name, type, OrderlyMcReport, condition.member)

static const OrderlyField report_fields[] = {
  { CONDITION ("situation", CHOICE, situation), .choices = orderly_mc_situations },
  { CONDITION ("morale", CHOICE, morale), .choices = orderly_mc_morales },
  { CONDITION ("house-morale", REFERENCE, house_morale), .target = &orderly_mc_morale_table },
  { CONDITION ("commanded", FLAG, is_commanded) },
  { CONDITION ("casualties", NUMBER, casualties) },
  { CONDITION ("elements", NUMBER, n_elements) },
  { CONDITION ("destroyed", NUMBER, n_destroyed) },
};

const OrderlyTable orderly_mc_report_table =
    ORDERLY_TABLE ("report", OrderlyMcReport, &orderly_report_table, report_fields);

static OrderlyMcCondition
get_condition (const OrderlyGame *game, const OrderlyUnit *unit)
{
  const OrderlyMcUnit *own = orderly_mc_unit (unit);
  OrderlyMcCondition condition = { own->situation, own->morale, own->house_morale,
                                   orderly_mc_is_commanded (game, unit), own->casualties };

  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    {
      condition.n_elements++;
      condition.n_destroyed += !orderly_mc_is_alive (element);
    }
  return condition;
}

/* A station that only relays a report learns nothing from it. */
static GPtrArray *
list_received (const OrderlyGame *game, const OrderlyUnit *unit)
{
  GPtrArray *received = g_ptr_array_new ();

  ORDERLY_FOR_EACH (OrderlyMcMessage, message, game, &orderly_mc_message_table)
    if (message->to == unit && message->stage == ORDERLY_MC_ARRIVED && message->report != NULL
        && message->report->author->side == unit->side)
      g_ptr_array_add (received, (OrderlyReport *)message->report);
  return received;
}

const OrderlyReport *
orderly_mc_make_report (OrderlyGame *game, const OrderlyUnit *author)
{
  g_autoptr (GPtrArray) received = list_received (game, author);
  const OrderlyMcReport *report =
      (const OrderlyMcReport *)orderly_report_write (game, author, received);
  OrderlyMcCondition now = get_condition (game, author);

  orderly_game_set_members (game, &report->base.record, &report->condition, &now, sizeof now);
  return &report->base;
}

static char *
describe (const OrderlyMcCondition *condition)
{
  GString *text = g_string_new (condition->situation == ORDERLY_MC_HOT ? _ ("hot") : _ ("cold"));

  if (condition->casualties > 0)
    orderly_text_append_printf (text, ", ",
                                ngettext ("%d casualty", "%d casualties", condition->casualties),
                                condition->casualties);
  if (condition->n_destroyed > 0)
    orderly_text_append_printf (
        text, ", ",
        ngettext ("%d of %d element lost", "%d of %d elements lost", condition->n_elements),
        condition->n_destroyed, condition->n_elements);
  if (condition->house_morale != NULL || condition->morale != ORDERLY_MC_OBEY)
    orderly_text_append_printf (
        text, ", ", _ ("morale “%s”"),
        condition->house_morale != NULL
            ? condition->house_morale->thing.name
            : orderly_choice_get_label (orderly_mc_morales, condition->morale));
  if (!condition->is_commanded)
    orderly_text_append (text, ", ", _ ("no command"));
  return g_string_free (text, FALSE);
}

char *
orderly_mc_describe_report (const OrderlyReport *report)
{
  return describe (&((const OrderlyMcReport *)report)->condition);
}

char *
orderly_mc_describe_condition (const OrderlyGame *game, const OrderlyUnit *unit)
{
  OrderlyMcCondition condition = get_condition (game, unit);

  return describe (&condition);
}

void
orderly_mc_write_report (const OrderlyReport *report, OrderlyWriter *writer)
{
  const OrderlyMcCondition *condition = &((const OrderlyMcReport *)report)->condition;

  orderly_writer_text (writer, "situation", orderly_mc_situations[condition->situation].id);
  orderly_writer_text (writer, "morale",
                       condition->house_morale != NULL ? condition->house_morale->thing.id
                                                       : orderly_mc_morales[condition->morale].id);
  orderly_writer_flag (writer, "commanded", condition->is_commanded);
  orderly_writer_number (writer, "casualties", condition->casualties);
  orderly_writer_number (writer, "elements", condition->n_elements);
  orderly_writer_number (writer, "destroyed", condition->n_destroyed);
}

/* The same author's last report to have gone the same way and arrived, or NULL. */
static const OrderlyReport *
find_report_before (const OrderlyGame *game, const OrderlyMcMessage *message)
{
  for (int key = message->record.key - 1; key > 0; key--)
    {
      const OrderlyMcMessage *other =
          (const OrderlyMcMessage *)orderly_game_get_record (game, &orderly_mc_message_table, key);

      if (other != NULL && other->from == message->from && other->to == message->to
          && other->stage == ORDERLY_MC_ARRIVED && other->report != NULL
          && other->report->author == message->report->author)
        return other->report;
    }
  return NULL;
}

/* The latest first. But one that was seen long ago may only now be passed on, so where there is no
 * room for all, those that the report before lacked come before the rest. */
static GPtrArray *
list_news_first (const OrderlyGame *game, const OrderlyMcMessage *message)
{
  g_autoptr (GPtrArray) contacts = orderly_report_list_contacts (message->report);
  g_autoptr (OrderlyKnowledge) told = orderly_knowledge_new ();
  const OrderlyReport *before =
      contacts->len > MOST_CONTACTS_TOLD ? find_report_before (game, message) : NULL;
  GPtrArray *news = g_ptr_array_new ();
  GPtrArray *rest = g_ptr_array_new ();

  if (before != NULL)
    orderly_knowledge_add_report (told, before);
  for (guint i = contacts->len; i-- > 0;)
    g_ptr_array_add (orderly_knowledge_has_contact (told, contacts->pdata[i]) ? rest : news,
                     contacts->pdata[i]);
  g_ptr_array_extend_and_steal (news, rest);
  return news;
}

char *
orderly_mc_describe_enclosure (const OrderlyGame *game, const OrderlyMcMessage *message)
{
  const OrderlyReport *report = message->report;
  g_autofree char *state = NULL;
  g_autoptr (GPtrArray) contacts = NULL;
  GString *text = NULL;

  if (report == NULL || report->author->side != message->to->side)
    return NULL;

  state = orderly_mc_describe_report (report);
  text = g_string_new (NULL);
  g_string_printf (text, _ ("%s, as of turn %d: %s"), orderly_unit_get_label (report->author),
                   report->turn, state);
  contacts = list_news_first (game, message);
  for (guint i = 0; i < contacts->len; i++)
    {
      const OrderlyContact *contact = contacts->pdata[i];

      if (i == MOST_CONTACTS_TOLD)
        {
          orderly_text_append (text, _ ("; "), _ ("and earlier contacts"));
          break;
        }
      /* Translators: the name of something that has been spotted, so that it is not taken for a
       * friend's. */
      orderly_text_append_printf (text, _ ("; "), contact->is_identified ? _ ("enemy %s") : "%s",
                                  contact->text);
    }
  return g_string_free (text, FALSE);
}

char *
orderly_mc_describe_contents (const OrderlyGame *game, const OrderlyMcMessage *message)
{
  g_autofree char *enclosure = orderly_mc_describe_enclosure (game, message);
  g_autofree char *wording = orderly_mc_message_get_wording (message);
  const OrderlyMcMessage *first = orderly_mc_message_get_original (message)->forwards;

  if (enclosure != NULL)
    return message->text != NULL ? g_strconcat (wording, " · ", enclosure, NULL)
                                 : g_steal_pointer (&enclosure);
  if (first != NULL && first->from->side == message->to->side)
    return g_strdup_printf (_ ("%s (first sent by %s in turn %d)"), wording,
                            orderly_unit_get_label (first->from), first->sent);
  return g_steal_pointer (&wording);
}
