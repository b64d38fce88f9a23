#include "orderly-bow-attempt-offers.h"

#include "orderly-bow-attempt.h"
#include "orderly-view-offers.h"

#include <glib/gi18n.h>

/* More than this is for the umpire to enter. */
#define MOST_ASKED 3

/* @asked are the parameters that are left for questions, ending with NULL; or NULL for none. */
static OrderlyOffer *
offer_attempt (const OrderlyReader *reader, const GPtrArray *group,
               const OrderlyBowAttempt *attempt, const char *label, const char *const *asked)
{
  g_autoptr (OrderlyCommand) command = orderly_bow_attempt_to_command (attempt, reader->game);
  OrderlyOffer *offer = orderly_reader_offer (reader, NULL, command->verb->name, label);

  if (attempt->is_test)
    ORDERLY_FOR_EACH_IN (OrderlyThing, unit, group)
      orderly_offer_set (offer, "units", unit->id);
  ORDERLY_FOR_EACH_PARAMETER (parameter, command->verb)
    {
      const GPtrArray *texts = command->values[parameter - command->verb->parameters];

      if (texts != NULL && (asked == NULL || !g_strv_contains (asked, parameter->name)))
        orderly_offer_set (offer, parameter->name, texts->pdata[0]);
    }
  return offer;
}

/* The same, to be shown on the table screen and rolled afterwards. */
static OrderlyOffer *
offer_change (const OrderlyReader *reader, const GPtrArray *group, const OrderlyBowAttempt *attempt,
              const char *label, const char *const *asked)
{
  OrderlyOffer *offer = offer_attempt (reader, group, attempt, label, asked);

  orderly_offer_set (offer, "wait", "yes");
  return offer;
}

static OrderlyQuestion *
ask_to_pick (const OrderlyReader *reader, OrderlyOffer *offer, const char *name, const char *label)
{
  OrderlyQuestion *question = orderly_reader_ask (reader, offer, name);

  question->type = ORDERLY_QUESTION_PICK;
  question->label = label;
  question->is_optional = FALSE;
  g_array_set_size (question->picks, 0);
  return question;
}

static void
ask_for_die (const OrderlyReader *reader, OrderlyOffer *offer, int target)
{
  OrderlyQuestion *question = ask_to_pick (reader, offer, "roll", _ ("The real die"));
  gboolean has_second = orderly_bow_target_get_second_die (target) > 0;

  for (int face = 1; has_second && face <= ORDERLY_BOW_FACES; face++)
    {
      g_autofree char *value = g_strdup_printf ("1,%d", face);
      g_autofree char *label = g_strdup_printf (_ ("1, then %d"), face);

      orderly_question_add_pick (question, value, label);
    }
  for (int face = has_second ? 2 : 1; face <= ORDERLY_BOW_FACES; face++)
    {
      g_autofree char *value = g_strdup_printf ("%d", face);

      orderly_question_add_pick (question, value, value);
    }
}

/* It gives the offer for Orderly to roll. */
static OrderlyOffer *
offer_roll (const OrderlyReader *reader, const GPtrArray *group, const OrderlyBowAttempt *attempt)
{
  int target = orderly_bow_reckon_odds (group, &attempt->options).target;
  g_autofree char *needs = orderly_bow_target_describe (target);
  /* Translators: these end with such as “3 or less, 50%”. The second begins with a command. */
  g_autofree char *label =
      attempt->is_test
          ? g_strdup_printf (_ ("Roll the Test: %s"), needs)
          : g_strdup_printf (_ ("Roll for %s: %s"), orderly_bow_attempt_get_label (attempt), needs);
  OrderlyOffer *offer = offer_attempt (reader, group, attempt, label, NULL);
  OrderlyBowAttempt other = *attempt;

  if (!orderly_bow_target_is_hopeless (target))
    ask_for_die (reader, offer_attempt (reader, group, attempt, _ ("Real Die…"), NULL), target);
  other.options.is_double = !attempt->options.is_double;
  if (!attempt->is_test && other.options.is_double
      && orderly_bow_can_attempt (reader, group, &other))
    offer_change (reader, group, &other, _ ("Double Order"), NULL);
  return offer;
}

static void
offer_range (const OrderlyReader *reader, const GPtrArray *group, const OrderlyBowAttempt *attempt)
{
  g_autofree char *label = g_strconcat (
      orderly_choice_get_label (orderly_bow_ranges, attempt->options.enemy), "…", NULL);
  OrderlyOffer *offer =
      offer_change (reader, group, attempt, label, (const char *[]){ "enemy", NULL });
  OrderlyQuestion *question = ask_to_pick (reader, offer, "enemy", _ ("The nearest enemy"));

  for (OrderlyBowRange range = ORDERLY_BOW_FAR; range <= ORDERLY_BOW_CLOSE; range++)
    orderly_question_add_pick (question, orderly_bow_range_format (range),
                               orderly_choice_get_label (orderly_bow_ranges, range));
}

static void
ask_circumstances (const OrderlyReader *reader, OrderlyOffer *offer, const char *const *names)
{
  for (; *names != NULL; names++)
    {
      OrderlyQuestion *question = orderly_reader_ask (reader, offer, *names);

      question->least = MAX (question->least, -MOST_ASKED);
      question->most = MIN (question->most, MOST_ASKED);
      if (g_str_equal (*names, "fear") && g_str_equal (offer->verb, "command"))
        g_array_remove_index (question->picks, ORDERLY_BOW_STAND);
    }
}

void
orderly_bow_offer_test (const OrderlyReader *reader, const GPtrArray *group)
{
  static const char *const asked[] = { "fear", "broken-friends", "modifier", "double", NULL };
  OrderlyBowAttempt attempt = orderly_bow_attempt_recall (group, TRUE);

  if (orderly_bow_can_attempt (reader, group, &attempt))
    offer_roll (reader, group, &attempt)->is_obvious = TRUE;
  offer_range (reader, group, &attempt);
  ask_circumstances (reader, offer_change (reader, group, &attempt, _ ("Fear and More…"), asked),
                     asked);
  orderly_offer_set (offer_attempt (reader, group, &attempt, _ ("Cancel the Test"), NULL), "off",
                     "yes");
}

void
orderly_bow_offer_to_test (const OrderlyReader *reader, const OrderlyUnit *unit)
{
  g_autoptr (GPtrArray) one = orderly_bow_group_new (unit);
  OrderlyBowAttempt attempt = orderly_bow_attempt_recall (one, TRUE);

  offer_change (reader, one, &attempt, _ ("Break or Fear Test"), NULL)->subject =
      orderly_reader_find (reader, &unit->thing);
}

static OrderlyOffer *
offer_command (const OrderlyReader *reader, const GPtrArray *group,
               const OrderlyBowAttempt *attempt)
{
  g_autofree char *label =
      g_strdup_printf (_ ("%s: no test"), orderly_bow_attempt_get_label (attempt));

  return orderly_bow_attempt_needs_roll (attempt, group)
             ? offer_roll (reader, group, attempt)
             : offer_attempt (reader, group, attempt, label, NULL);
}

static void
offer_rally (const OrderlyReader *reader, const GPtrArray *group, const OrderlyBowAttempt *attempt)
{
  OrderlyBowAttempt rally = { FALSE, ORDERLY_BOW_RALLY, attempt->options };

  rally.options.is_double = FALSE;
  if (attempt->kind != ORDERLY_BOW_RALLY
      && orderly_bow_unit (orderly_bow_group_get_most_stressed (group))->stress > 0
      && orderly_bow_can_attempt (reader, group, &rally)
      && !orderly_bow_attempt_needs_roll (&rally, group))
    offer_attempt (reader, group, &rally, orderly_bow_attempt_get_label (&rally), NULL);
}

gboolean
orderly_bow_offer_commands (const OrderlyReader *reader, const GPtrArray *group)
{
  static const char *const asked[] = { "kind",           "double",      "flank",
                                       "turning",        "treacherous", "fear",
                                       "broken-friends", "modifier",    NULL };
  OrderlyBowAttempt attempt = orderly_bow_attempt_recall (group, FALSE);
  gboolean is_possible = orderly_bow_can_attempt (reader, group, &attempt);
  gboolean is_obvious = is_possible && orderly_bow_is_poised (reader->game, group);
  int n_obeyable = orderly_bow_count_obeyable (reader, group);

  if (is_possible)
    offer_command (reader, group, &attempt)->is_obvious = is_obvious;
  if (n_obeyable == 0 && attempt.kind != ORDERLY_BOW_REFORM)
    return is_obvious;

  if (n_obeyable > 0)
    orderly_reader_ask (reader, orderly_reader_offer (reader, NULL, "obey", _ ("No Test…")),
                        "count")
        ->most = n_obeyable;
  offer_rally (reader, group, &attempt);
  offer_range (reader, group, &attempt);
  ask_circumstances (reader, offer_change (reader, group, &attempt, _ ("Other Command…"), asked),
                     asked);
  return is_obvious;
}
