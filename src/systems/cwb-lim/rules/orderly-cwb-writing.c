#include "orderly-cwb-writing.h"

#include "orderly-cwb-chain.h"
#include "orderly-cwb-events.h"
#include "orderly-cwb-order.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

#define LARGEST ORDERLY_CWB_LARGEST_NUMBER

typedef enum
{
  OPTION_ACCEPTANCE,
  OPTION_TRAVEL,
  OPTION_COST,
  OPTION_TYPE,
  OPTION_MODIFIERS,
} Option;

static const OrderlyChoice options[] = {
  [OPTION_ACCEPTANCE] = { "acceptance" },
  [OPTION_TRAVEL] = { "travel" },
  [OPTION_COST] = { "cost" },
  [OPTION_TYPE] = { "type" },
  [OPTION_MODIFIERS] = { "modifiers" },
  { NULL },
};

/* What the words of a command say of an order. */
typedef struct
{
  char *text;
  int type; /* an OrderlyCwbOrderType */
  int acceptance;
  int travel;
  int cost;
  GPtrArray *modifiers;
} Draft;

static void
clear_draft (Draft *draft)
{
  g_free (draft->text);
  g_ptr_array_unref (draft->modifiers);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Draft, clear_draft)

gboolean
orderly_cwb_modifier_is_automatic (const OrderlyCwbModifier *modifier)
{
  return modifier->from != NULL || modifier->to != NULL;
}

static gboolean
read_modifiers (const OrderlyCall *call, const char *value, Draft *draft)
{
  g_auto (GStrv) names = g_strsplit (value, ",", -1);

  for (int i = 0; names[i] != NULL; i++)
    {
      const OrderlyThing *modifier = orderly_names_find_in (call->game, &orderly_cwb_modifier_table,
                                                            g_strstrip (names[i]), call->error);

      if (modifier == NULL)
        return FALSE;
      g_ptr_array_add (draft->modifiers, (OrderlyThing *)modifier);
    }
  return TRUE;
}

static gboolean
read_value (const OrderlyCall *call, Option option, const char *value, Draft *draft)
{
  switch (option)
    {
    case OPTION_ACCEPTANCE:
      return orderly_text_parse_number (value, -LARGEST, LARGEST, &draft->acceptance, call->error);
    case OPTION_TRAVEL:
      return orderly_text_parse_number (value, 0, LARGEST, &draft->travel, call->error);
    case OPTION_COST:
      return orderly_text_parse_number (value, 0, LARGEST, &draft->cost, call->error);
    case OPTION_TYPE:
      return orderly_choice_parse (orderly_cwb_order_types, value, &draft->type, call->error);
    default:
      return read_modifiers (call, value, draft);
    }
}

/* NAME=VALUE, whether or not the name is known, so that a misspelt one is not taken for text. */
static gboolean
is_assignment (const char *word)
{
  const char *end = word;

  while (g_ascii_isalpha (*end))
    end++;
  return end > word && *end == '=';
}

static gboolean
read_option (const OrderlyCall *call, const char *word, Draft *draft)
{
  g_autofree char *name = g_strndup (word, strcspn (word, "="));
  int option = 0;

  if (!is_assignment (word))
    return read_value (call, OPTION_TYPE, word, draft);
  if (!orderly_choice_parse (options, name, &option, call->error))
    return FALSE;
  if (read_value (call, option, word + strlen (name) + 1, draft))
    return TRUE;

  g_prefix_error (call->error, _ ("%s: "), name);
  return FALSE;
}

/* The text begins at the word @first, and the options follow it. */
static gboolean
read_draft (const OrderlyCall *call, int first, gboolean needs_text, Draft *draft)
{
  g_autofree char *words = NULL;
  int end = call->n_words;

  while (end > first + needs_text
         && (is_assignment (call->words[end - 1])
             || orderly_choice_find (orderly_cwb_order_types, call->words[end - 1]) >= 0))
    end--;
  for (int i = end; i < call->n_words; i++)
    if (!read_option (call, call->words[i], draft))
      return FALSE;
  for (int i = first; i < end; i++)
    if (is_assignment (call->words[i]) && strchr (call->words[i], ' ') == NULL)
      return orderly_reject (call->error, _ ("Write the order's text first, and “%s” after it"),
                             call->words[i]);

  words = orderly_call_join (call, first, end);
  draft->text = orderly_text_squeeze (words);
  if (needs_text && *draft->text == '\0')
    return orderly_reject (call->error, _ ("An order needs its text"));
  return TRUE;
}

static gboolean
applies (const OrderlyCwbModifier *modifier, const OrderlyCwbOrder *order, const Draft *draft)
{
  return g_ptr_array_find (draft->modifiers, modifier, NULL)
         || (orderly_cwb_modifier_is_automatic (modifier)
             && (modifier->from == NULL || modifier->from == order->from)
             && (modifier->to == NULL || modifier->to == order->to));
}

/* Adds the scenario's modifiers to the draft's numbers, and notes them on the order. */
static void
apply_modifiers (OrderlyGame *game, const OrderlyCwbOrder *order, Draft *draft)
{
  g_autoptr (GString) names = g_string_new (NULL);

  ORDERLY_FOR_EACH (OrderlyCwbModifier, modifier, game, &orderly_cwb_modifier_table)
    if (!modifier->thing.removed && applies (modifier, order, draft))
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
refuse_addressee (OrderlyCall *call, const OrderlyUnit *from, const OrderlyUnit *to)
{
  if (from->side != to->side)
    return orderly_call_refuse (call, ORDERLY_CWB_RULE_ORDERS,
                                _ ("%s and %s are on different sides"), from->thing.name,
                                to->thing.name);
  return !orderly_cwb_takes_orders (to)
         && orderly_call_refuse (
             call, ORDERLY_CWB_RULE_CUP,
             _ ("Orders go to a corps, a division or reserve artillery, and %s is none of these"),
             to->thing.name);
}

gboolean
orderly_cwb_run_order (OrderlyCall *call)
{
  OrderlyGame *game = call->game;
  const OrderlyUnit *from = orderly_call_get_unit (call, 0);
  const OrderlyUnit *to = from != NULL ? orderly_call_get_unit (call, 1) : NULL;
  g_auto (Draft) draft = { .modifiers = g_ptr_array_new () };
  const OrderlyCwbOrder *order = NULL;

  if (to == NULL || !read_draft (call, 2, TRUE, &draft)
      || orderly_cwb_call_refuse_phase (call, ORDERLY_CWB_COMMAND)
      || refuse_addressee (call, from, to))
    return FALSE;

  order = orderly_cwb_order_insert (game, from, to, draft.text);
  ORDERLY_SET (game, order, written, orderly_clock_get_turn (game));
  if (from == to)
    ORDERLY_CWB_LOG_ORDER (game, INITIATIVE, order, ORDERLY_TEXT (order->text));
  else
    ORDERLY_CWB_LOG (game, WRITTEN, from, ORDERLY_NUMBER (order->record.key), ORDERLY_NAME (from),
                     ORDERLY_NAME (to), ORDERLY_TEXT (order->text));

  apply_modifiers (game, order, &draft);
  set_numbers (game, order, &draft);
  ORDERLY_SET (game, order, arrives, order->written + CLAMP (draft.travel, 0, LARGEST));
  orderly_cwb_deliver (game, order);
  call->subject = &order->record;
  return TRUE;
}

/* Its numbers are the totals, with the modifiers already in them. */
gboolean
orderly_cwb_run_amend (OrderlyCall *call)
{
  OrderlyGame *game = call->game;
  const OrderlyCwbOrder *order = orderly_cwb_call_get_order (call);
  g_auto (Draft) draft = { .modifiers = g_ptr_array_new () };
  int turn = orderly_clock_get_turn (game);

  if (order == NULL)
    return FALSE;

  draft = (Draft){ NULL,        order->type,    order->acceptance, order->arrives - order->written,
                   order->cost, draft.modifiers };
  if (!read_draft (call, 1, FALSE, &draft))
    return FALSE;
  if (draft.modifiers->len > 0)
    return orderly_reject (
        call->error,
        _ ("The modifiers are already in the order's numbers. Give the new totals instead"));
  if (order->state > ORDERLY_CWB_ARRIVED
      && (draft.type != (int)order->type || draft.acceptance != order->acceptance
          || order->written + draft.travel != order->arrives)
      && orderly_call_refuse (
          call, ORDERLY_CWB_RULE_TABLE,
          _ ("Order %d is past its acceptance roll, so only its text and cost can be corrected"),
          order->record.key))
    return FALSE;

  if (*draft.text != '\0')
    ORDERLY_SET (game, order, text, draft.text);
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
