#include "orderly-mc-send.h"

#include "orderly-mc-briefing.h"
#include "orderly-mc-events.h"
#include "orderly-mc-relay.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

static gboolean
check_address (OrderlyCall *call, OrderlyMcKind kind, const OrderlyUnit *from,
               const OrderlyUnit *to)
{
  if (from->side != to->side)
    return !orderly_call_refuse (call, 67, _ ("%s and %s are on different sides"), from->thing.name,
                                 to->thing.name);

  return kind != ORDERLY_MC_ORDER || orderly_unit_is_within (to, from)
         || !orderly_call_refuse (call, 67,
                                  _ ("%s is not under %s, and orders only go down the chain of "
                                     "command. Send a request instead"),
                                  to->thing.name, from->thing.name);
}

static gboolean
check_sender (OrderlyCall *call, OrderlyMcKind kind, const OrderlyUnit *from)
{
  g_autoptr (OrderlyMcChain) chain = orderly_mc_chain_new (call->game);

  if (orderly_mc_is_absent (from))
    return !orderly_call_refuse (call, 22, _ ("%s does not arrive until turn %d"), from->thing.name,
                                 orderly_mc_get_awaited_turn (from));
  if (kind == ORDERLY_MC_ORDER && !orderly_mc_chain_is_commanded (chain, from))
    {
      g_autofree char *why = orderly_mc_describe_lack_of_command (from);

      if (orderly_call_refuse (call, 92, _ ("%s, and so can give no orders"), why))
        return FALSE;
    }
  return orderly_mc_chain_get_station (chain, from) != NULL
         || !orderly_call_refuse (call, 71,
                                  _ ("%s has no commander and no working radio to send with"),
                                  from->thing.name);
}

typedef enum
{
  STANCE,
  INTENSITY,
  TURN,
  N_OPTIONS,
} Option;

/* Which option @word gives, or N_OPTIONS if none. */
static Option
find_option (const char *word)
{
  static const char *const prefixes[N_OPTIONS] = { "stance=", "intensity=", "turn=" };
  Option option = STANCE;

  while (option < N_OPTIONS
         && g_ascii_strncasecmp (word, prefixes[option], strlen (prefixes[option])) != 0)
    option++;
  return option;
}

static gboolean
write_option (const OrderlyCall *call, const OrderlyMcMessage *order, Option option,
              const char *value)
{
  int number = 0;

  if (option == TURN
          ? !orderly_text_parse_number (value, 0, ORDERLY_MC_LAST_TURN, &number, call->error)
          : !orderly_choice_parse (option == STANCE ? orderly_mc_stances : orderly_mc_intensities,
                                   value, &number, call->error))
    return FALSE;
  if (option == TURN && number != order->not_before && order->briefed > 0)
    return orderly_reject (
        call->error,
        _ ("Order %d has been briefed, so its turn is settled. Cancel it and send another"),
        order->record.key);

  if (option == STANCE)
    ORDERLY_SET (call->game, order, stance, number);
  else if (option == INTENSITY)
    ORDERLY_SET (call->game, order, intensity, number);
  else
    ORDERLY_SET (call->game, order, not_before, number);
  return TRUE;
}

/* The words from @first are the text, then an order's options, each at most once. Whichever is not
 * given stays as it is. */
static gboolean
write_text (const OrderlyCall *call, const OrderlyMcMessage *message, int first)
{
  g_autofree char *words = NULL;
  int end = call->n_words;

  for (int seen = 0; end > first && message->kind == ORDERLY_MC_ORDER; end--)
    {
      const char *word = call->words[end - 1];
      Option option = find_option (word);

      if (option == N_OPTIONS || (seen & 1 << option))
        break;
      if (!write_option (call, message, option, strchr (word, '=') + 1))
        return FALSE;
      seen |= 1 << option;
    }

  if (end == first)
    return TRUE;
  words = g_strstrip (orderly_call_join (call, first, end));
  ORDERLY_SET (call->game, message, text, *words != '\0' ? words : NULL);
  return TRUE;
}

/* §21. Whether the side has already had its bound in this turn. */
static gboolean
has_had_its_bound (const OrderlyGame *game, const OrderlySide *side)
{
  const OrderlyScenario *now = orderly_game_get_scenario (game);

  return side != now->side && orderly_clock_get_latest_turn (game, side) == now->turn;
}

static gboolean
send_message (OrderlyCall *call, OrderlyMcKind kind)
{
  OrderlyGame *game = call->game;
  const OrderlyUnit *from = orderly_call_get_unit (call, 0);
  const OrderlyUnit *to = from != NULL ? orderly_call_get_unit (call, 1) : NULL;
  const OrderlyMcMessage *message = NULL;

  if (to == NULL)
    return FALSE;

  message = (const OrderlyMcMessage *)orderly_game_insert (game, &orderly_mc_message_table);
  ORDERLY_SET (game, message, kind, kind);
  ORDERLY_SET (game, message, from, from);
  ORDERLY_SET (game, message, to, to);
  ORDERLY_SET (game, message, holder, from);
  ORDERLY_SET (game, message, sent, orderly_clock_get_turn (game));
  ORDERLY_SET (game, message, ready, message->sent);
  if (has_had_its_bound (game, from->side))
    ORDERLY_SET (game, message, delay, ORDERLY_MC_DELAY_WRITTEN_LATE);
  if (!write_text (call, message, 2) || !check_address (call, kind, from, to)
      || !check_sender (call, kind, from))
    return FALSE;

  if (message->text != NULL)
    ORDERLY_MC_LOG (game, ORDERLY_MC_EVENT_SENT, from, ORDERLY_MC_TITLE (message),
                    ORDERLY_NAME (from), ORDERLY_NAME (to), ORDERLY_TEXT (message->text));
  else
    ORDERLY_MC_LOG (game, ORDERLY_MC_EVENT_SPOKEN, from, ORDERLY_MC_TITLE (message),
                    ORDERLY_NAME (from), ORDERLY_NAME (to));
  call->subject = &message->record;
  return TRUE;
}

gboolean
orderly_mc_run_order (OrderlyCall *call)
{
  return send_message (call, ORDERLY_MC_ORDER);
}

gboolean
orderly_mc_run_request (OrderlyCall *call)
{
  return send_message (call, ORDERLY_MC_REQUEST);
}

gboolean
orderly_mc_run_report (OrderlyCall *call)
{
  return send_message (call, ORDERLY_MC_REPORT);
}

static const OrderlyMcMessage *
get_message (const OrderlyCall *call)
{
  const OrderlyMcMessage *message = NULL;
  int number = 0;

  if (orderly_text_parse_number (call->words[0], 1, G_MAXINT, &number, NULL))
    message = (const OrderlyMcMessage *)orderly_game_get_record (call->game,
                                                                 &orderly_mc_message_table, number);

  if (message == NULL)
    g_set_error (call->error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT,
                 _ ("No message has the number “%s”"), call->words[0]);
  else if (message->stage == ORDERLY_MC_CANCELLED)
    g_set_error (call->error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT,
                 _ ("Message %d has been cancelled"), number);
  else
    return message;
  return NULL;
}

gboolean
orderly_mc_run_reword (OrderlyCall *call)
{
  const OrderlyMcMessage *message = get_message (call);

  if (message == NULL || !write_text (call, message, 1))
    return FALSE;

  ORDERLY_MC_LOG (call->game, ORDERLY_MC_EVENT_REWORDED, message->from, ORDERLY_MC_TITLE (message),
                  ORDERLY_TEXT (message->text != NULL ? message->text : ""));
  return TRUE;
}

/* Keeps the hops that a message to the right addressee would have made too, and drops the rest.
 * Returns the link that it takes from there. */
static const OrderlyMcLink *
retrace (OrderlyGame *game, const OrderlyMcLinks *links, const OrderlyMcMessage *message)
{
  const OrderlyMcLink *next =
      orderly_mc_links_find_next (links, message->from, message->to, message->kind);
  gboolean is_on_course = TRUE;

  ORDERLY_SET (game, message, holder, message->from);
  ORDERLY_SET (game, message, ready, message->sent);
  ORDERLY_FOR_EACH (OrderlyMcHop, hop, game, &orderly_mc_hop_table)
    {
      if (hop->message != message)
        continue;

      is_on_course = is_on_course && next != NULL && next->to == hop->unit;
      if (!is_on_course)
        {
          orderly_game_delete (game, &hop->record);
          continue;
        }
      ORDERLY_SET (game, message, holder, hop->unit);
      ORDERLY_SET (game, message, ready, hop->received + 1);
      next = orderly_mc_links_find_next (links, hop->unit, message->to, message->kind);
    }
  return next;
}

/* A hop of this turn that ends at the new addressee was its arrival, and the briefing depends on
 * that (§78). After an older hop the message is simply at the addressee's station. */
static void
arrive_by_latest_hop (OrderlyGame *game, const OrderlyMcChain *chain,
                      const OrderlyMcMessage *message)
{
  ORDERLY_FOR_EACH (OrderlyMcHop, hop, game, &orderly_mc_hop_table)
    if (hop->message == message && hop->received == orderly_clock_get_turn (game)
        && hop->unit == orderly_mc_chain_get_speaker (chain, message->to))
      {
        ORDERLY_SET (game, message, stage, ORDERLY_MC_ARRIVED);
        ORDERLY_SET (game, message, arrived, hop->received);
        ORDERLY_SET (game, message, arrived_in, hop->received_in);
      }
}

gboolean
orderly_mc_run_readdress (OrderlyCall *call)
{
  OrderlyGame *game = call->game;
  const OrderlyMcMessage *message = get_message (call);
  const OrderlyUnit *to = message != NULL ? orderly_call_get_unit (call, 1) : NULL;
  g_autoptr (OrderlyMcLinks) links = NULL;
  const OrderlyUnit *holder = NULL;
  const OrderlyMcLink *next = NULL;

  if (to == NULL)
    return FALSE;
  if (to == message->to)
    return orderly_reject (call->error, _ ("Message %d is addressed to %s already"),
                           message->record.key, to->thing.name);
  if (message->stage == ORDERLY_MC_LOST
      && orderly_call_refuse (call, 71, _ ("Message %d was lost with the station that held it"),
                              message->record.key))
    return FALSE;
  if (!check_address (call, message->kind, message->from, to))
    return FALSE;

  holder = message->holder;
  links = orderly_mc_links_new (game);
  orderly_mc_withdraw_order (game, message);
  ORDERLY_SET (game, message, to, to);
  ORDERLY_SET (game, message, arrived, 0);

  /* A courier who is already going the right way carries on. */
  next = retrace (game, links, message);
  if (message->holder != holder || next == NULL || next->on_behalf_of != message->courier_to)
    orderly_mc_recall_courier (game, message);
  arrive_by_latest_hop (game, orderly_mc_links_get_chain (links), message);

  ORDERLY_MC_LOG (game, ORDERLY_MC_EVENT_READDRESSED, message->from, ORDERLY_MC_TITLE (message),
                  ORDERLY_NAME (to));
  call->subject = &message->record;
  return TRUE;
}

gboolean
orderly_mc_run_cancel (OrderlyCall *call)
{
  const OrderlyMcMessage *message = get_message (call);

  if (message != NULL)
    orderly_mc_cancel_message (call->game, message);
  return message != NULL;
}
