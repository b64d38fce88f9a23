#include "orderly-mc-send.h"

#include "orderly-mc-copies.h"
#include "orderly-mc-events.h"
#include "orderly-mc-readdress.h"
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
  if (orderly_mc_is_absent (from))
    return !orderly_call_refuse (call, 22, _ ("%s does not arrive until turn %d"), from->thing.name,
                                 orderly_mc_get_awaited_turn (from));
  if (kind == ORDERLY_MC_ORDER && !orderly_mc_is_commanded (call->game, from))
    {
      g_autofree char *why = orderly_mc_describe_lack_of_command (from);

      if (orderly_call_refuse (call, 92, _ ("%s, and so can give no orders"), why))
        return FALSE;
    }
  return orderly_mc_find_station (from) != NULL
         || !orderly_call_refuse (call, 71,
                                  _ ("%s has no commander and no working radio to send with"),
                                  from->thing.name);
}

typedef enum
{
  STANCE,
  INTENSITY,
  TURN,
  FOR,
  N_OPTIONS,
} Option;

/* Which option @word gives, or N_OPTIONS if none. */
static Option
find_option (const char *word)
{
  static const char *const prefixes[N_OPTIONS] = { "stance=", "intensity=", "turn=", "for=" };
  Option option = STANCE;

  while (option < N_OPTIONS
         && g_ascii_strncasecmp (word, prefixes[option], strlen (prefixes[option])) != 0)
    option++;
  return option;
}

static gboolean
has_been_briefed (const OrderlyMcMessage *order)
{
  ORDERLY_MC_FOR_ORDER_AND_COPIES (each, order)
    if (each->briefed > 0)
      return TRUE;
  return FALSE;
}

static gboolean
write_option (const OrderlyCall *call, const OrderlyMcMessage *order, Option option,
              const char *value)
{
  static const OrderlyChoice *const choices[N_OPTIONS] = {
    [STANCE] = orderly_mc_stances, [INTENSITY] = orderly_mc_intensities, [FOR] = orderly_mc_scopes
  };
  int number = 0;

  if (option == TURN
          ? !orderly_text_parse_number (value, 0, ORDERLY_MC_LAST_TURN, &number, call->error)
          : !orderly_choice_parse (choices[option], value, &number, call->error))
    return FALSE;
  if (option == TURN && number != order->not_before && has_been_briefed (order))
    return orderly_reject (
        call->error,
        _ ("Order %d has been briefed, so its turn is settled. Cancel it and send another"),
        order->number);

  if (option == STANCE)
    ORDERLY_SET (call->game, order, stance, number);
  else if (option == INTENSITY)
    ORDERLY_SET (call->game, order, intensity, number);
  else if (option == FOR)
    ORDERLY_SET (call->game, order, scope, number);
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
  int number = orderly_mc_count_messages (game) + 1;
  const OrderlyMcMessage *message = NULL;

  if (to == NULL)
    return FALSE;

  message = (const OrderlyMcMessage *)orderly_game_insert (game, &orderly_mc_message_table);
  ORDERLY_SET (game, message, number, number);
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

  orderly_mc_send_copies (game, message);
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

/* The copies outlast an order whose addressee has been removed. */
static gboolean
is_cancelled (const OrderlyMcMessage *message)
{
  ORDERLY_MC_FOR_ORDER_AND_COPIES (each, message)
    if (each->stage != ORDERLY_MC_CANCELLED)
      return FALSE;
  return TRUE;
}

static const OrderlyMcMessage *
get_message (const OrderlyCall *call)
{
  const OrderlyMcMessage *message = NULL;
  int number = 0;

  if (orderly_text_parse_number (call->words[0], 1, G_MAXINT, &number, NULL))
    message = orderly_mc_find_message (call->game, number);

  if (message == NULL)
    g_set_error (call->error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT,
                 _ ("No message has the number “%s”"), call->words[0]);
  else if (is_cancelled (message))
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
  OrderlyMcScope scope = message != NULL ? message->scope : ORDERLY_MC_FOR_FOLLOWERS;

  if (message == NULL || !write_text (call, message, 1))
    return FALSE;

  if (message->scope != scope)
    {
      orderly_mc_readdress (call->game, message, message->to);
      call->subject = &message->record;
    }
  ORDERLY_MC_LOG (call->game, ORDERLY_MC_EVENT_REWORDED, message->from, ORDERLY_MC_TITLE (message),
                  ORDERLY_TEXT (message->text != NULL ? message->text : ""));
  return TRUE;
}

gboolean
orderly_mc_run_readdress (OrderlyCall *call)
{
  OrderlyGame *game = call->game;
  const OrderlyMcMessage *message = get_message (call);
  const OrderlyUnit *to = message != NULL ? orderly_call_get_unit (call, 1) : NULL;

  if (to == NULL)
    return FALSE;
  if (to == message->to)
    return orderly_reject (call->error, _ ("Message %d is addressed to %s already"),
                           message->number, to->thing.name);
  if (message->stage == ORDERLY_MC_LOST
      && orderly_call_refuse (call, 71, _ ("Message %d was lost with the station that held it"),
                              message->number))
    return FALSE;
  if (!check_address (call, message->kind, message->from, to))
    return FALSE;

  orderly_mc_readdress (game, message, to);
  ORDERLY_MC_LOG (game, ORDERLY_MC_EVENT_READDRESSED, message->from, ORDERLY_MC_TITLE (message),
                  ORDERLY_NAME (to));
  call->subject = &message->record;
  return TRUE;
}

gboolean
orderly_mc_run_cancel (OrderlyCall *call)
{
  const OrderlyMcMessage *message = get_message (call);

  ORDERLY_MC_FOR_ORDER_AND_COPIES (each, message)
    orderly_mc_cancel_message (call->game, each);
  return message != NULL;
}
