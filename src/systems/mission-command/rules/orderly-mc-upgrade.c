#include "orderly-mc-upgrade.h"

#include "orderly-mc-completions.h"
#include "orderly-mc-copies.h"
#include "orderly-mc-orders.h"
#include "orderly-mc-plans.h"

/* Each group stands on what it was shown: its own order, or else its nearest superior's. */
static void
keep_shown_order (OrderlyGame *game, const OrderlyUnit *unit)
{
  const OrderlyMcUnit *own = orderly_mc_unit (unit);
  const OrderlyUnit *source = unit;

  while (orderly_mc_get_own_order (source) == NULL && source->parent != NULL)
    source = source->parent;
  ORDERLY_SET (game, own, standing.message,
               source != unit ? orderly_mc_unit (source)->order : NULL);
  ORDERLY_SET (game, own, standing.text, orderly_mc_unit (source)->opening_order);
  ORDERLY_SET (game, own, standing.addressee, source);
}

static gboolean
are_together (const OrderlyMcMessage *copy, const OrderlyMcMessage *order)
{
  return copy->holder == order->holder && copy->ready == order->ready && copy->delay == order->delay
         && copy->courier_to == order->courier_to
         && copy->courier_covered == order->courier_covered;
}

static gboolean
has_copies_with_it (const OrderlyMcMessage *order, const GPtrArray *followers)
{
  guint n_copies = 0;

  ORDERLY_MC_FOR_EACH_COPY (copy, order)
    if (n_copies == followers->len || copy->to != followers->pdata[n_copies++]
        || !are_together (copy, order))
      return FALSE;
  return n_copies == followers->len;
}

/* The copies go wherever their order does, until it is in force and every follower has it. */
static void
keep_copies_with (OrderlyGame *game, const OrderlyMcMessage *order)
{
  g_autoptr (GPtrArray) followers = orderly_mc_message_is_open (order)
                                        ? orderly_mc_list_copy_addressees (game, order)
                                        : g_ptr_array_new ();

  if (has_copies_with_it (order, followers))
    return;

  while (order->next_copy != NULL)
    orderly_mc_delete_copy (game, order->next_copy);
  if (followers->len > 0)
    orderly_mc_send_copies (game, order);
  ORDERLY_MC_FOR_EACH_COPY (copy, order)
    orderly_mc_accompany (game, copy, order);
}

void
orderly_mc_upgrade (OrderlyGame *game)
{
  ORDERLY_FOR_EACH (OrderlyMcMessage, message, game, &orderly_mc_message_table)
    if (!orderly_mc_message_is_copy (message))
      ORDERLY_SET (game, message, number, message->record.key);

  ORDERLY_FOR_EACH (OrderlyMcMessage, message, game, &orderly_mc_message_table)
    if (!orderly_mc_message_is_copy (message)
        && (orderly_mc_message_is_open (message) || message->next_copy != NULL))
      keep_copies_with (game, message);

  if (orderly_mc_has_play_begun (game))
    ORDERLY_FOR_EACH_UNIT (unit, game)
      keep_shown_order (game, unit);
  orderly_mc_enter_plans (game);
  orderly_mc_note_completions (game);
}
