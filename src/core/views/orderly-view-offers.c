#include "orderly-view-offers.h"

#include <glib/gi18n.h>

static OrderlyOffer *
add_offer (const OrderlyReader *reader, const OrderlyThing *subject, OrderlyOfferKind kind,
           const char *verb, const char *label)
{
  OrderlyOffer *offer = orderly_offer_new (verb, label);

  offer->kind = kind;
  offer->subject = orderly_reader_find (reader, subject);
  g_ptr_array_add (reader->view->offers, offer);
  return offer;
}

OrderlyOffer *
orderly_reader_offer (const OrderlyReader *reader, const OrderlyThing *subject, const char *verb,
                      const char *label)
{
  const OrderlyVerb *row = orderly_command_find_verb (orderly_game_get_rules (reader->game), verb);

  return add_offer (reader, subject,
                    row->sends_message ? ORDERLY_OFFER_MESSAGE : ORDERLY_OFFER_BUTTON, verb, label);
}

OrderlyOffer *
orderly_reader_offer_menu (const OrderlyReader *reader, const OrderlyThing *subject,
                           OrderlyMenu menu)
{
  return add_offer (reader, subject, ORDERLY_OFFER_MENU, orderly_menus[menu].id,
                    orderly_choice_get_label (orderly_menus, menu));
}

OrderlyOffer *
orderly_reader_offer_for (const OrderlyReader *reader, const OrderlyThing *subject,
                          const char *verb, const char *name, const char *format, ...)
{
  g_autofree char *label = NULL;
  OrderlyOffer *offer = NULL;
  va_list arguments;

  va_start (arguments, format);
  label = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  offer = orderly_reader_offer (reader, subject, verb, label);
  orderly_offer_set (offer, name, subject->id);
  return offer;
}

OrderlyOffer *
orderly_reader_offer_among (const OrderlyReader *reader, const GPtrArray *things, const char *verb,
                            const char *name, const char *label)
{
  OrderlyOffer *offer = NULL;
  OrderlyQuestion *question = NULL;

  if (things->len == 0)
    return NULL;

  offer = orderly_reader_offer (reader, NULL, verb, label);
  question = orderly_reader_ask (reader, offer, name);
  question->is_optional = FALSE;
  ORDERLY_FOR_EACH_IN (OrderlyThing, thing, things)
    orderly_reader_add_pick (reader, question, thing);
  return offer;
}

void
orderly_reader_suggest (const OrderlyReader *reader, OrderlyOffer *offer)
{
  if (orderly_view_get_obvious_offer (reader->view) == NULL)
    offer->is_obvious = TRUE;
}

static OrderlyQuestionType
get_question_type (const OrderlyParameter *parameter)
{
  switch (parameter->type)
    {
    case ORDERLY_PARAMETER_THING:
    case ORDERLY_PARAMETER_CHOICE:
    case ORDERLY_PARAMETER_MESSAGE:
      return ORDERLY_QUESTION_PICK;
    case ORDERLY_PARAMETER_NUMBER:
      return ORDERLY_QUESTION_NUMBER;
    case ORDERLY_PARAMETER_FLAG:
      return ORDERLY_QUESTION_FLAG;
    default:
      return ORDERLY_QUESTION_TEXT;
    }
}

OrderlyQuestion *
orderly_reader_ask (const OrderlyReader *reader, OrderlyOffer *offer, const char *name)
{
  const OrderlyVerb *verb =
      orderly_command_find_verb (orderly_game_get_rules (reader->game), offer->verb);
  const OrderlyParameter *parameter = orderly_verb_find_parameter (verb, name);
  OrderlyQuestion *question = orderly_offer_add_question (offer, parameter->name);

  question->label = parameter->label != NULL ? _ (parameter->label) : NULL;
  question->type = get_question_type (parameter);
  question->is_optional = !orderly_parameter_is_required (parameter);
  question->most_picks = parameter->flags & ORDERLY_PARAMETER_MANY ? G_MAXINT : 1;
  question->least = parameter->least;
  question->most = parameter->most;
  for (int i = 0; parameter->choices != NULL && parameter->choices[i].id != NULL; i++)
    orderly_question_add_pick (question, parameter->choices[i].id,
                               orderly_choice_get_label (parameter->choices, i));
  return question;
}

void
orderly_reader_add_pick (const OrderlyReader *reader, OrderlyQuestion *question,
                         const OrderlyThing *thing)
{
  const OrderlyViewThing *known = orderly_reader_find (reader, thing);

  if (known != NULL)
    orderly_question_add_pick (question, known->id, known->label);
}

OrderlyCommand *
orderly_offer_to_command (const OrderlyOffer *offer, const OrderlyGame *game)
{
  OrderlyCommand *command = orderly_command_new (game, offer->verb, NULL);

  ORDERLY_FOR_EACH_VALUE (OrderlySetting, setting, offer->settings)
    orderly_command_put (command, setting->name, setting->text);
  return command;
}
