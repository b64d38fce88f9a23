#include "orderly-mc-message.h"

#include "orderly-contact.h"
#include "orderly-error.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

const OrderlyChoice orderly_mc_kinds[] = {
  [ORDERLY_MC_ORDER] = { "order", N_ ("Order") },
  [ORDERLY_MC_REQUEST] = { "request", N_ ("Request") },
  [ORDERLY_MC_REPORT] = { "report", N_ ("Report") },
  { NULL },
};

const OrderlyChoice orderly_mc_stances[] = {
  [ORDERLY_MC_NO_STANCE] = { "none", N_ ("No stance") },
  [ORDERLY_MC_STANCE_ATTACK] = { "attack", N_ ("Attack") },
  [ORDERLY_MC_STANCE_DEFEND] = { "defend", N_ ("Defend") },
  [ORDERLY_MC_STANCE_SUPPORT] = { "support", N_ ("Support") },
  { NULL },
};

const OrderlyChoice orderly_mc_intensities[] = {
  [ORDERLY_MC_NO_INTENSITY] = { "none", N_ ("No intensity") },
  [ORDERLY_MC_INTENSITY_PROBE] = { "probe", N_ ("Probe") },
  [ORDERLY_MC_INTENSITY_NORMAL] = { "normal", N_ ("Normal") },
  [ORDERLY_MC_INTENSITY_ALL_OUT] = { "all-out", N_ ("All-out") },
  { NULL },
};

const OrderlyChoice orderly_mc_scopes[] = {
  [ORDERLY_MC_FOR_FOLLOWERS] = { "followers", N_ ("Its followers") },
  [ORDERLY_MC_FOR_ALL] = { "all", N_ ("Everyone below") },
  { NULL },
};

const OrderlyChoice orderly_mc_stages[] = {
  [ORDERLY_MC_AT_STATION] = { "at-station", N_ ("At a station") },
  [ORDERLY_MC_WITH_COURIER] = { "with-courier", N_ ("With a courier") },
  [ORDERLY_MC_ARRIVED] = { "arrived", N_ ("Arrived") },
  [ORDERLY_MC_BRIEFED] = { "briefed", N_ ("Briefed") },
  [ORDERLY_MC_ACTED_ON] = { "acted-on", N_ ("Acted on") },
  [ORDERLY_MC_LOST] = { "lost", N_ ("Lost") },
  [ORDERLY_MC_SUPERSEDED] = { "superseded", N_ ("Superseded") },
  [ORDERLY_MC_CANCELLED] = { "cancelled", N_ ("Cancelled") },
  { NULL },
};

const OrderlyChoice orderly_mc_means[] = {
  [ORDERLY_MC_BY_WIRE] = { "wire", N_ ("wire") },
  [ORDERLY_MC_BY_RADIO] = { "radio", N_ ("radio") },
  [ORDERLY_MC_BY_VOICE] = { "voice", N_ ("voice") },
  [ORDERLY_MC_BY_COURIER] = { "courier", N_ ("courier") },
  [ORDERLY_MC_BY_SISTERS] = { "sisters", N_ ("sisters' net") },
  [ORDERLY_MC_BY_FACE_TO_FACE] = { "face-to-face", N_ ("face to face") },
  [ORDERLY_MC_BY_SUPPORT] = { "support", N_ ("support link") },
  [ORDERLY_MC_BY_NET] = { "net", N_ ("named net") },
  { NULL },
};

/* These three are only stored, and need no labels. */
static const OrderlyChoice slots[] = {
  [ORDERLY_MC_FIRST_SLOT] = { "first" },
  [ORDERLY_MC_SECOND_SLOT] = { "second" },
  [ORDERLY_MC_NO_SLOT] = { "none" },
  { NULL },
};

static const OrderlyChoice delays[] = {
  [ORDERLY_MC_NO_DELAY] = { "none" },
  [ORDERLY_MC_DELAY_WRITTEN_LATE] = { "written-late" },
  [ORDERLY_MC_DELAY_BUSY] = { "busy" },
  [ORDERLY_MC_DELAY_STALLED] = { "stalled" },
  { NULL },
};

static const OrderlyChoice briefings[] = {
  [ORDERLY_MC_NOT_BRIEFED] = { "none" },
  [ORDERLY_MC_BRIEFED_COLD_FIRST] = { "cold-first" },
  [ORDERLY_MC_BRIEFED_COLD_SECOND] = { "cold-second" },
  [ORDERLY_MC_BRIEFED_HOT] = { "hot" },
  [ORDERLY_MC_BRIEFED_ALONE] = { "alone" },
  { NULL },
};

#define NEEDS(table) .flags = ORDERLY_FIELD_REQUIRED, .target = &(table)

static const OrderlyField message_fields[] = {
  { ORDERLY_FIELD ("kind", CHOICE, OrderlyMcMessage, kind), .choices = orderly_mc_kinds },
  { ORDERLY_FIELD ("sender", REFERENCE, OrderlyMcMessage, from), NEEDS (orderly_unit_table) },
  { ORDERLY_FIELD ("addressee", REFERENCE, OrderlyMcMessage, to), NEEDS (orderly_unit_table) },
  { ORDERLY_FIELD ("text", TEXT, OrderlyMcMessage, text) },
  { ORDERLY_FIELD ("stance", CHOICE, OrderlyMcMessage, stance), .choices = orderly_mc_stances },
  { ORDERLY_FIELD ("intensity", CHOICE, OrderlyMcMessage, intensity),
    .choices = orderly_mc_intensities },
  { ORDERLY_FIELD ("sent", NUMBER, OrderlyMcMessage, sent) },
  { ORDERLY_FIELD ("not-before", NUMBER, OrderlyMcMessage, not_before),
    .most = ORDERLY_MC_LAST_TURN },
  { ORDERLY_FIELD ("stage", CHOICE, OrderlyMcMessage, stage), .choices = orderly_mc_stages },
  { ORDERLY_FIELD ("holder", REFERENCE, OrderlyMcMessage, holder), NEEDS (orderly_unit_table) },
  { ORDERLY_FIELD ("ready", NUMBER, OrderlyMcMessage, ready) },
  { ORDERLY_FIELD ("delay", CHOICE, OrderlyMcMessage, delay), .choices = delays },
  { ORDERLY_FIELD ("courier-to", REFERENCE, OrderlyMcMessage, courier_to),
    .target = &orderly_unit_table },
  { ORDERLY_FIELD ("courier-left", NUMBER, OrderlyMcMessage, courier_left) },
  { ORDERLY_FIELD ("courier-distance", DISTANCE, OrderlyMcMessage, courier_distance) },
  { ORDERLY_FIELD ("courier-covered", DISTANCE, OrderlyMcMessage, courier_covered) },
  { ORDERLY_FIELD ("arrived", NUMBER, OrderlyMcMessage, arrived) },
  { ORDERLY_FIELD ("arrived-in", CHOICE, OrderlyMcMessage, arrived_in), .choices = slots },
  { ORDERLY_FIELD ("briefed", NUMBER, OrderlyMcMessage, briefed) },
  { ORDERLY_FIELD ("briefing", CHOICE, OrderlyMcMessage, briefing), .choices = briefings },
  { ORDERLY_FIELD ("acts", NUMBER, OrderlyMcMessage, acts) },
  { ORDERLY_FIELD ("replaced", REFERENCE, OrderlyMcMessage, replaced),
    .target = &orderly_mc_message_table },
  { ORDERLY_FIELD ("superseded-by", REFERENCE, OrderlyMcMessage, superseded_by),
    .target = &orderly_mc_message_table },
  { ORDERLY_FIELD ("number", NUMBER, OrderlyMcMessage, number) },
  { ORDERLY_FIELD ("scope", CHOICE, OrderlyMcMessage, scope), .choices = orderly_mc_scopes },
  { ORDERLY_FIELD ("copy-of", REFERENCE, OrderlyMcMessage, original),
    .target = &orderly_mc_message_table },
  { ORDERLY_FIELD ("next-copy", REFERENCE, OrderlyMcMessage, next_copy),
    .target = &orderly_mc_message_table },
  { ORDERLY_FIELD ("forwards", REFERENCE, OrderlyMcMessage, forwards),
    .target = &orderly_mc_message_table },
  { ORDERLY_FIELD ("report", REFERENCE, OrderlyMcMessage, report),
    .target = &orderly_report_table },
  { ORDERLY_FIELD ("entered-by", TEXT, OrderlyMcMessage, entered_by) },
};

static const OrderlyField hop_fields[] = {
  { ORDERLY_FIELD ("message", REFERENCE, OrderlyMcHop, message), NEEDS (orderly_mc_message_table) },
  { ORDERLY_FIELD ("unit", REFERENCE, OrderlyMcHop, unit), NEEDS (orderly_unit_table) },
  { ORDERLY_FIELD ("means", CHOICE, OrderlyMcHop, means), .choices = orderly_mc_means },
  { ORDERLY_FIELD ("distance", DISTANCE, OrderlyMcHop, distance) },
  { ORDERLY_FIELD ("sent", NUMBER, OrderlyMcHop, left) },
  { ORDERLY_FIELD ("received", NUMBER, OrderlyMcHop, received) },
  { ORDERLY_FIELD ("delay", CHOICE, OrderlyMcHop, delay), .choices = delays },
  { ORDERLY_FIELD ("received-in", CHOICE, OrderlyMcHop, received_in), .choices = slots },
};

static const OrderlyField runner_fields[] = {
  { ORDERLY_FIELD ("message", REFERENCE, OrderlyMcRunner, message),
    NEEDS (orderly_mc_message_table) },
  { ORDERLY_FIELD ("element", REFERENCE, OrderlyMcRunner, element), NEEDS (orderly_element_table) },
  { ORDERLY_FIELD ("acts", NUMBER, OrderlyMcRunner, acts) },
  { ORDERLY_FIELD ("has-arrived", FLAG, OrderlyMcRunner, has_arrived) },
};

const OrderlyTable orderly_mc_message_table =
    ORDERLY_TABLE ("message", OrderlyMcMessage, NULL, message_fields);
const OrderlyTable orderly_mc_hop_table = ORDERLY_TABLE ("hop", OrderlyMcHop, NULL, hop_fields);
const OrderlyTable orderly_mc_runner_table =
    ORDERLY_TABLE ("runner", OrderlyMcRunner, NULL, runner_fields);

int
orderly_mc_get_last_number (const OrderlyGame *game)
{
  int last = 0;

  ORDERLY_FOR_EACH (OrderlyMcMessage, message, game, &orderly_mc_message_table)
    last = MAX (last, message->number);
  return last;
}

const OrderlyMcMessage *
orderly_mc_find_message (const OrderlyGame *game, int number)
{
  ORDERLY_MC_FOR_EACH_MESSAGE (message, game)
    if (message->number == number)
      return message;
  return NULL;
}

/* The turn in which a briefed order would take effect if it named none. */
int
orderly_mc_message_get_soonest (const OrderlyMcMessage *order)
{
  return order->briefed + (order->briefing != ORDERLY_MC_BRIEFED_COLD_FIRST);
}

char *
orderly_mc_message_get_title (const OrderlyMcMessage *message)
{
  /* Translators: a kind of message and its number, such as “Order 4”. */
  return g_strdup_printf (C_ ("message", "%s %d"),
                          orderly_choice_get_label (orderly_mc_kinds, message->kind),
                          message->number);
}

/* Its text, with its stance and intensity. */
char *
orderly_mc_message_get_wording (const OrderlyMcMessage *message_or_copy)
{
  const OrderlyMcMessage *message = orderly_mc_message_get_original (message_or_copy);
  const char *text = message->text != NULL ? message->text : _ ("(spoken)");
  g_autoptr (GString) manner = g_string_new (NULL);

  if (message->stance != ORDERLY_MC_NO_STANCE)
    orderly_text_append (manner, ", ",
                         orderly_choice_get_label (orderly_mc_stances, message->stance));
  if (message->intensity != ORDERLY_MC_NO_INTENSITY)
    orderly_text_append (manner, ", ",
                         orderly_choice_get_label (orderly_mc_intensities, message->intensity));
  return manner->len > 0 ? g_strdup_printf ("%s [%s]", text, manner->str) : g_strdup (text);
}

static gboolean
is_sound (const OrderlyMcMessage *message, int turn)
{
  const OrderlyMcMessage *original = orderly_mc_message_get_original (message);
  gboolean has_courier = message->courier_to != NULL;

  return message->ready <= turn + 1 && message->acts <= MAX (turn + 1, original->not_before)
         && has_courier == (message->stage == ORDERLY_MC_WITH_COURIER)
         && (message->stage != ORDERLY_MC_SUPERSEDED || message->superseded_by != NULL
             || message != original)
         && (message->replaced == NULL || message->replaced->to == message->to)
         && original->original == NULL && message->number == original->number
         && message->kind == original->kind
         && (message->next_copy == NULL || message->next_copy->original == original);
}

/* The first message that is not sound, or not in its place. Every copy must be in its order's list,
 * once. */
static const OrderlyMcMessage *
find_unsound (const OrderlyGame *game, int *n_records)
{
  int number = 0;
  int n_unmet = 0;

  ORDERLY_FOR_EACH (OrderlyMcMessage, message, game, &orderly_mc_message_table)
    {
      n_unmet = ++*n_records;
      if (!is_sound (message, orderly_clock_get_turn (game))
          || (message->original == NULL && message->number <= number))
        return message;
      number = MAX (number, message->number);
    }
  ORDERLY_MC_FOR_EACH_MESSAGE (message, game)
    if (--n_unmet < 0)
      return message;
  return n_unmet > 0 ? orderly_mc_find_message (game, number) : NULL;
}

gboolean
orderly_mc_check_messages (const OrderlyGame *game, GError **error)
{
  int n_messages = 0;
  const OrderlyMcMessage *unsound = find_unsound (game, &n_messages);

  if (unsound != NULL)
    return orderly_reject (error, _ ("Message %d is in an impossible state"), unsound->number);

  ORDERLY_FOR_EACH (OrderlyMcUnit, unit, game, &orderly_mc_unit_table)
    {
      int n_orders = 0;

      for (const OrderlyMcMessage *order = unit->order; order != NULL; order = order->replaced)
        if (++n_orders > n_messages)
          return orderly_reject (error, _ ("The past orders of %s go round in a loop"),
                                 unit->base.thing.name);
    }
  return TRUE;
}
