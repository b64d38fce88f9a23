#include "orderly-mc-send.h"

#include "orderly-mc-copies.h"
#include "orderly-mc-events.h"
#include "orderly-mc-readdress.h"
#include "orderly-mc-relay.h"
#include "orderly-mc-situation-report.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

static gboolean
check_address (OrderlyCall *call, OrderlyMcKind kind, const OrderlyUnit *from,
               const OrderlyUnit *to)
{
  if (from->side != to->side)
    return orderly_call_refuse (call, 67, _ ("%s and %s are on different sides"),
                                orderly_unit_get_label (from), orderly_unit_get_label (to));

  return kind != ORDERLY_MC_ORDER || orderly_unit_is_within (to, from)
         || orderly_call_refuse (call, 67,
                                 _ ("%s is not under %s, and orders only go down the chain of "
                                    "command. Send a request instead"),
                                 orderly_unit_get_label (to), orderly_unit_get_label (from));
}

static gboolean
check_sender (OrderlyCall *call, OrderlyMcKind kind, const OrderlyUnit *from)
{
  if (orderly_mc_is_absent (from))
    return orderly_call_refuse (call, 22, _ ("%s does not arrive until turn %d"),
                                orderly_unit_get_label (from), orderly_mc_get_awaited_turn (from));
  if (kind == ORDERLY_MC_ORDER && !orderly_mc_is_commanded (call->game, from))
    {
      g_autofree char *why = orderly_mc_describe_lack_of_command (from);

      if (!orderly_call_refuse (call, 92, _ ("%s, and so can give no orders"), why))
        return FALSE;
    }
  return orderly_mc_find_station (from) != NULL
         || orderly_call_refuse (call, 71,
                                 _ ("%s has no commander and no working radio to send with"),
                                 orderly_unit_get_label (from));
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
write_options (const OrderlyCall *call, const OrderlyMcMessage *order)
{
  int turn = orderly_call_get_number (call, "turn", order->not_before);

  if (turn != order->not_before && has_been_briefed (order))
    return orderly_reject (
        call->error,
        _ ("Order %d has been briefed, so its turn is settled. Cancel it and send another"),
        order->number);

  ORDERLY_SET (call->game, order, not_before, turn);
  ORDERLY_SET (call->game, order, stance, orderly_call_get_number (call, "stance", order->stance));
  ORDERLY_SET (call->game, order, intensity,
               orderly_call_get_number (call, "intensity", order->intensity));
  ORDERLY_SET (call->game, order, scope, orderly_call_get_number (call, "for", order->scope));
  return TRUE;
}

/* Whatever is not given stays as it is. */
static gboolean
write_text (const OrderlyCall *call, const OrderlyMcMessage *message)
{
  g_autofree char *text = g_strdup (orderly_call_get (call, "text")->text);

  if (text != NULL)
    ORDERLY_SET (call->game, message, text, *g_strstrip (text) != '\0' ? text : NULL);
  return message->kind != ORDERLY_MC_ORDER || write_options (call, message);
}

/* §21. Whether the side has already had its bound in this turn. */
static gboolean
has_had_its_bound (const OrderlyGame *game, const OrderlySide *side)
{
  const OrderlyScenario *now = orderly_game_get_scenario (game);

  return side != now->side && orderly_clock_get_latest_turn (game, side) == now->turn;
}

static const OrderlyMcMessage *
begin_message (const OrderlyCall *call, OrderlyMcKind kind, const OrderlyUnit *from,
               const OrderlyUnit *to)
{
  OrderlyGame *game = call->game;
  OrderlyMcMessage message = { .number = orderly_mc_get_last_number (game) + 1,
                               .kind = kind,
                               .from = from,
                               .to = to,
                               .sent = orderly_clock_get_turn (game),
                               .entered_by = call->command->giver.name,
                               .holder = from,
                               .ready = orderly_clock_get_turn (game) };

  if (has_had_its_bound (game, from->side))
    message.delay = ORDERLY_MC_DELAY_WRITTEN_LATE;
  return (const OrderlyMcMessage *)orderly_game_add (game, &orderly_mc_message_table,
                                                     (const OrderlyRecord *)&message);
}

gboolean
orderly_mc_run_send (OrderlyCall *call)
{
  OrderlyGame *game = call->game;
  OrderlyMcKind kind = call->command->verb->variant;
  const OrderlyUnit *from = orderly_call_get_unit (call, "from");
  const OrderlyUnit *to = orderly_call_get_unit (call, "to");
  const OrderlyMcMessage *message = begin_message (call, kind, from, to);

  if (!write_text (call, message) || !check_address (call, kind, from, to)
      || !check_sender (call, kind, from))
    return FALSE;

  if (kind == ORDERLY_MC_REPORT)
    ORDERLY_SET (game, message, report, orderly_mc_make_report (game, from));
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

/* The copies outlast an order whose addressee has been removed. */
static gboolean
is_cancelled (const OrderlyMcMessage *message)
{
  ORDERLY_MC_FOR_ORDER_AND_COPIES (each, message)
    if (each->stage != ORDERLY_MC_CANCELLED)
      return FALSE;
  return TRUE;
}

gboolean
orderly_mc_read_message (const OrderlyCall *call, OrderlyCallValue *value)
{
  const OrderlyMcMessage *message = NULL;

  if (orderly_text_parse_number (value->text, 1, G_MAXINT, &value->number, NULL))
    message = orderly_mc_find_message (call->game, value->number);
  if (message == NULL)
    return orderly_reject (call->error, _ ("No message has the number “%s”"), value->text);
  if (is_cancelled (message))
    return orderly_reject (call->error, _ ("Message %d has been cancelled"), value->number);

  value->record = &message->record;
  value->thing = &message->from->thing;
  value->cases = 1 << message->kind;
  return TRUE;
}

static const OrderlyMcMessage *
get_message (const OrderlyCall *call)
{
  return (const OrderlyMcMessage *)orderly_call_get (call, "message")->record;
}

gboolean
orderly_mc_run_reword (OrderlyCall *call)
{
  const OrderlyMcMessage *message = get_message (call);
  OrderlyMcScope scope = message->scope;

  if (!orderly_call_check_corrects (call) || !write_text (call, message))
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
  const OrderlyUnit *to = orderly_call_get_unit (call, "to");

  if (to == message->to)
    return orderly_reject (call->error, _ ("Message %d is addressed to %s already"),
                           message->number, orderly_unit_get_label (to));
  if (message->stage == ORDERLY_MC_LOST
      && !orderly_call_refuse (call, 71, _ ("Message %d was lost with the station that held it"),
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
  return TRUE;
}

static gboolean
has_reached_giver (const OrderlyCall *call, const OrderlyMcMessage *message)
{

  return message->arrived > 0 && message->stage != ORDERLY_MC_CANCELLED
         && !message->to->thing.removed && orderly_call_owns (call, &message->to->thing);
}

/* Whatever has become of a message elsewhere, and whether or not there is one, a player is told the
 * same. */
gboolean
orderly_mc_read_arrival (const OrderlyCall *call, OrderlyCallValue *value)
{
  gboolean is_neutral = orderly_call_is_neutral (call);
  OrderlyCall quiet = { call->game, call->command, .error = is_neutral ? call->error : NULL };

  if (orderly_mc_read_message (&quiet, value))
    ORDERLY_MC_FOR_ORDER_AND_COPIES (each, (const OrderlyMcMessage *)value->record)
      if (has_reached_giver (call, each))
        {
          value->thing = &each->to->thing;
          return TRUE;
        }

  if (!is_neutral)
    return orderly_reject (call->error, _ ("That message has not reached any of your groups"));
  return value->record != NULL
         && orderly_reject (
             call->error, _ ("Message %d has not reached %s, so it cannot be forwarded"),
             value->number, orderly_unit_get_label (((const OrderlyMcMessage *)value->record)->to));
}

/* An order may have reached several of the giver's groups. The highest that is over @to sends it.
 */
static const OrderlyUnit *
choose_forwarder (const OrderlyCall *call, const OrderlyUnit *to)
{
  ORDERLY_MC_FOR_ORDER_AND_COPIES (each, get_message (call))
    if (has_reached_giver (call, each) && orderly_unit_is_within (to, each->to))
      return each->to;
  return orderly_call_get_unit (call, "message");
}

gboolean
orderly_mc_run_forward (OrderlyCall *call)
{
  OrderlyGame *game = call->game;
  const OrderlyMcMessage *source = get_message (call);
  const OrderlyUnit *to = orderly_call_get_unit (call, "to");
  const OrderlyUnit *from = choose_forwarder (call, to);
  const OrderlyMcMessage *message = NULL;

  if (to == from)
    return orderly_reject (call->error, _ ("%s has that message already"),
                           orderly_unit_get_label (to))
           || orderly_error_blame (call->error, "to");
  if (!check_address (call, source->kind, from, to) || !check_sender (call, source->kind, from))
    return FALSE;

  message = begin_message (call, source->kind, from, to);
  ORDERLY_SET (game, message, text, source->text);
  ORDERLY_SET (game, message, stance, source->stance);
  ORDERLY_SET (game, message, intensity, source->intensity);
  ORDERLY_SET (game, message, not_before, source->not_before);
  ORDERLY_SET (game, message, scope, source->scope);
  ORDERLY_SET (game, message, report, source->report);
  ORDERLY_SET (game, message, forwards, source->forwards != NULL ? source->forwards : source);
  orderly_mc_send_copies (game, message);
  ORDERLY_MC_LOG (game, ORDERLY_MC_EVENT_FORWARDED, from, ORDERLY_MC_TITLE (message),
                  ORDERLY_NAME (from), ORDERLY_NAME (to), ORDERLY_NUMBER (source->number));
  call->subject = &message->record;
  return TRUE;
}
