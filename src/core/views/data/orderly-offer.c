#include "orderly-offer.h"

#include <glib/gi18n.h>

const OrderlyChoice orderly_offer_kinds[] = {
  [ORDERLY_OFFER_BUTTON] = { "button" },
  [ORDERLY_OFFER_SWITCH] = { "switch" },
  [ORDERLY_OFFER_CHOICE] = { "choice" },
  [ORDERLY_OFFER_OPENING] = { "opening" },
  [ORDERLY_OFFER_MESSAGE] = { "message" },
  [ORDERLY_OFFER_MENU] = { "menu" },
  { NULL },
};

const OrderlyChoice orderly_menus[] = {
  [ORDERLY_MENU_ACTIONS] = { "actions", N_ ("Actions") },
  [ORDERLY_MENU_WRITE] = { "write", N_ ("Write") },
  [ORDERLY_MENU_FORWARD] = { "forward", N_ ("Forward") },
  [ORDERLY_MENU_PASS_DOWN] = { "pass-down", N_ ("Forward") },
  [ORDERLY_MENU_MORE] = { "more", N_ ("More") },
  { NULL },
};

static void
clear_setting (OrderlySetting *setting)
{
  g_free (setting->text);
}

static void
clear_pick (OrderlyPick *pick)
{
  g_free (pick->value);
  g_free (pick->label);
}

static void
free_question (OrderlyQuestion *question)
{
  g_array_unref (question->picks);
  g_free (question);
}

OrderlyOffer *
orderly_offer_new (const char *verb, const char *label)
{
  OrderlyOffer *offer = g_new0 (OrderlyOffer, 1);

  offer->label = g_strdup (label);
  offer->verb = verb;
  offer->settings = g_array_new (FALSE, FALSE, sizeof (OrderlySetting));
  g_array_set_clear_func (offer->settings, (GDestroyNotify)clear_setting);
  offer->questions = g_ptr_array_new_with_free_func ((GDestroyNotify)free_question);
  return offer;
}

void
orderly_offer_free (OrderlyOffer *offer)
{
  g_free (offer->label);
  g_array_unref (offer->settings);
  g_ptr_array_unref (offer->questions);
  g_free (offer);
}

void
orderly_offer_set (OrderlyOffer *offer, const char *name, const char *text)
{
  OrderlySetting setting = { name, g_strdup (text) };

  g_array_append_val (offer->settings, setting);
}

OrderlyQuestion *
orderly_offer_add_question (OrderlyOffer *offer, const char *name)
{
  OrderlyQuestion *question = g_new0 (OrderlyQuestion, 1);

  question->name = name;
  question->most_picks = 1;
  question->picks = g_array_new (FALSE, FALSE, sizeof (OrderlyPick));
  g_array_set_clear_func (question->picks, (GDestroyNotify)clear_pick);
  g_ptr_array_add (offer->questions, question);
  return question;
}

void
orderly_question_add_pick (OrderlyQuestion *question, const char *value, const char *label)
{
  OrderlyPick pick = { g_strdup (value), g_strdup (label) };

  g_array_append_val (question->picks, pick);
}

const OrderlyOffer *
orderly_view_get_obvious_offer (const OrderlyView *view)
{
  ORDERLY_FOR_EACH_IN (OrderlyOffer, offer, view->offers)
    if (offer->is_obvious)
      return offer;
  return NULL;
}
