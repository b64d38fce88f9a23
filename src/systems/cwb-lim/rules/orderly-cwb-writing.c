#include "orderly-cwb-writing.h"

#include "orderly-cwb-acceptance.h"
#include "orderly-cwb-events.h"
#include "orderly-cwb-order.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

#define LARGEST ORDERLY_CWB_LARGEST_NUMBER

const OrderlyChoice orderly_cwb_roll_times[] = {
  [ORDERLY_CWB_ROLL_LATER] = { "later", N_ ("Later, or with real dice") },
  [ORDERLY_CWB_ROLL_NOW] = { "now", N_ ("Now, if it arrives at once") },
  { NULL },
};

/* What a command says of an order, other than its text. */
typedef struct
{
  OrderlyCwbOrderType type;
  int acceptance;
  int travel;
  int cost;
} Draft;

gboolean
orderly_cwb_modifier_is_automatic (const OrderlyCwbModifier *modifier)
{
  return modifier->from != NULL || modifier->to != NULL;
}

gboolean
orderly_cwb_read_modifier (const OrderlyCall *call, OrderlyCallValue *value)
{
  value->thing =
      orderly_names_find_in (call->game, &orderly_cwb_modifier_table, value->text, call->error);
  return value->thing != NULL;
}

/* Whatever the call does not give is as in @order. */
static Draft
make_draft (const OrderlyCall *call, const OrderlyCwbOrder *order)
{
  return (Draft){ orderly_call_get_number (call, "type", order->type),
                  orderly_call_get_number (call, "acceptance", order->acceptance),
                  orderly_call_get_number (call, "travel", order->arrives - order->written),
                  orderly_call_get_number (call, "cost", order->cost) };
}

static gboolean
applies (const OrderlyCwbModifier *modifier, const OrderlyCwbOrder *order, GPtrArray *named)
{
  return g_ptr_array_find (named, modifier, NULL)
         || (orderly_cwb_modifier_is_automatic (modifier)
             && (modifier->from == NULL || modifier->from == order->from)
             && (modifier->to == NULL || modifier->to == order->to));
}

/* Adds the scenario's modifiers to the draft's numbers, and notes them on the order. */
static void
apply_modifiers (const OrderlyCall *call, const OrderlyCwbOrder *order, Draft *draft)
{
  OrderlyGame *game = call->game;
  g_autoptr (GPtrArray) named = orderly_call_get_things (call, "modifiers");
  g_autoptr (GString) names = g_string_new (NULL);

  ORDERLY_FOR_EACH (OrderlyCwbModifier, modifier, game, &orderly_cwb_modifier_table)
    if (!modifier->thing.removed && applies (modifier, order, named))
      {
        draft->acceptance += modifier->acceptance;
        draft->travel += modifier->travel;
        draft->cost += modifier->cost;
        orderly_text_append (names, ", ", modifier->thing.name);
        if (modifier->acceptance != 0)
          g_string_append_printf (names, " (%+d)", modifier->acceptance);
      }
  if (names->len == 0)
    return;

  ORDERLY_SET (game, order, modifiers, names->str);
  ORDERLY_CWB_LOG (game, MODIFIED, order->from, ORDERLY_NUMBER (order->record.key),
                   ORDERLY_TEXT (names->str));
}

static void
set_numbers (OrderlyGame *game, const OrderlyCwbOrder *order, const Draft *draft)
{
  ORDERLY_SET (game, order, type, draft->type);
  ORDERLY_SET (game, order, acceptance, CLAMP (draft->acceptance, -LARGEST, LARGEST));
  ORDERLY_SET (game, order, cost, CLAMP (draft->cost, 0, LARGEST));
}

/* Hands it over, if its time has come. */
void
orderly_cwb_deliver (OrderlyGame *game, const OrderlyCwbOrder *order)
{
  if (order->state != ORDERLY_CWB_TRAVELLING || order->arrives > orderly_clock_get_turn (game))
    return;

  ORDERLY_SET (game, order, state, ORDERLY_CWB_ARRIVED);
  if (!orderly_cwb_order_is_initiative (order))
    ORDERLY_CWB_LOG_ORDER (game, ARRIVED, order, );
}

static gboolean
check_addressee (OrderlyCall *call, const OrderlyUnit *from, const OrderlyUnit *to)
{
  if (from->side != to->side)
    return orderly_call_refuse (call, ORDERLY_CWB_RULE_ORDERS,
                                _ ("%s and %s are on different sides"), from->thing.name,
                                to->thing.name);
  if (from == to && orderly_cwb_unit (to)->initiative == ORDERLY_CWB_FAILED)
    return orderly_call_refuse (call, ORDERLY_CWB_RULE_SEQUENCE,
                                _ ("%s has failed its initiative check this turn"), to->thing.name);
  return orderly_cwb_check_takes_orders (call, to);
}

gboolean
orderly_cwb_run_order (OrderlyCall *call)
{
  OrderlyGame *game = call->game;
  const OrderlyUnit *from = orderly_call_get_unit (call, "from");
  const OrderlyUnit *to = orderly_call_get_unit (call, "to");
  g_autofree char *text = orderly_text_squeeze (orderly_call_get (call, "text")->text);
  Draft draft = make_draft (call, &(OrderlyCwbOrder){ 0 });
  const OrderlyCwbOrder *order = NULL;

  if (*text == '\0')
    return orderly_reject (call->error, _ ("An order needs its text"))
           || orderly_error_blame (call->error, "text");
  if (!orderly_cwb_check_phase (call, ORDERLY_CWB_COMMAND) || !check_addressee (call, from, to))
    return FALSE;

  order = orderly_cwb_order_insert (game, from, to, text);
  ORDERLY_SET (game, order, written, orderly_clock_get_turn (game));
  if (from == to)
    ORDERLY_CWB_LOG_ORDER (game, INITIATIVE, order, ORDERLY_TEXT (order->text));
  else
    ORDERLY_CWB_LOG (game, WRITTEN, from, ORDERLY_NUMBER (order->record.key), ORDERLY_NAME (from),
                     ORDERLY_NAME (to), ORDERLY_TEXT (order->text));

  apply_modifiers (call, order, &draft);
  set_numbers (game, order, &draft);
  ORDERLY_SET (game, order, arrives, order->written + CLAMP (draft.travel, 0, LARGEST));
  orderly_cwb_deliver (game, order);
  if (orderly_call_get (call, "roll")->number == ORDERLY_CWB_ROLL_NOW)
    orderly_cwb_accept_if_due (call, order);
  call->subject = orderly_cwb_order_is_pending (order) ? &order->record : NULL;
  return TRUE;
}

/* Its numbers are the totals, with the modifiers already in them. */
gboolean
orderly_cwb_run_amend (OrderlyCall *call)
{
  OrderlyGame *game = call->game;
  const OrderlyCwbOrder *order = orderly_cwb_call_get_order (call);
  g_autofree char *text = orderly_text_squeeze (
      orderly_call_has (call, "text") ? orderly_call_get (call, "text")->text : "");
  Draft draft = make_draft (call, order);
  g_autofree char *name = orderly_cwb_call_name_order (call, order);
  int turn = orderly_clock_get_turn (game);

  if (!orderly_call_check_corrects (call))
    return FALSE;
  if (order->state > ORDERLY_CWB_ARRIVED
      && (draft.type != order->type || draft.acceptance != order->acceptance
          || order->written + draft.travel != order->arrives)
      && !orderly_call_refuse (
          call, ORDERLY_CWB_RULE_TABLE,
          _ ("%s is past its acceptance roll, so only its text and cost can be corrected"), name))
    return FALSE;

  if (*text != '\0')
    ORDERLY_SET (game, order, text, text);
  set_numbers (game, order, &draft);
  ORDERLY_CWB_LOG (game, AMENDED, order->from, ORDERLY_NUMBER (order->record.key),
                   ORDERLY_TEXT (order->text));
  if (order->state <= ORDERLY_CWB_ARRIVED)
    ORDERLY_SET (game, order, arrives, MAX (1, order->written + draft.travel));
  if (order->state == ORDERLY_CWB_ARRIVED && order->arrives > turn)
    ORDERLY_SET (game, order, state, ORDERLY_CWB_TRAVELLING);
  orderly_cwb_deliver (game, order);
  call->subject = &order->record;
  return TRUE;
}
