#include "orderly-seat.h"

#include <glib/gi18n.h>

const OrderlyChoice orderly_seat_roles[] = {
  [ORDERLY_SEAT_PLAYER] = { "player", N_ ("Player") },
  [ORDERLY_SEAT_ASSISTANT] = { "assistant", N_ ("Assistant") },
  [ORDERLY_SEAT_DISPLAY] = { "display", N_ ("For a screen that everyone sees") },
  { NULL },
};

const OrderlyChoice orderly_verdicts[] = {
  [ORDERLY_VERDICT_DONE] = { "done" },
  [ORDERLY_VERDICT_WAITING] = { "waiting" },
  [ORDERLY_VERDICT_MALFORMED] = { "malformed" },
  [ORDERLY_VERDICT_FORBIDDEN] = { "forbidden" },
  [ORDERLY_VERDICT_REFUSED] = { "refused" },
  [ORDERLY_VERDICT_FORCEABLE] = { "forceable" },
  { NULL },
};

OrderlySeat *
orderly_seat_new (OrderlySeatRole role, const char *side, const char *name)
{
  OrderlySeat *seat = g_new (OrderlySeat, 1);

  *seat = (OrderlySeat){ .role = role, .side = g_strdup (side), .name = g_strdup (name) };
  return seat;
}

void
orderly_seat_free (OrderlySeat *seat)
{
  g_free (seat->side);
  g_free (seat->name);
  g_free (seat->done_at);
  g_free (seat->side_name);
  g_free (seat);
}

char *
orderly_seat_describe (const OrderlySeat *seat)
{
  const char *role = orderly_choice_get_label (orderly_seat_roles, seat->role);

  return seat->side_name != NULL ? g_strconcat (seat->side_name, " · ", role, NULL)
                                 : g_strdup (role);
}

char *
orderly_seat_make_link (const OrderlySeat *seat, const char *url)
{
  return g_strconcat (url, "#", seat->key, NULL);
}

OrderlyReceipt *
orderly_receipt_new (OrderlyVerdict verdict, const char *text)
{
  OrderlyReceipt *receipt = g_new (OrderlyReceipt, 1);

  *receipt = (OrderlyReceipt){ verdict, g_strdup (text) };
  return receipt;
}

void
orderly_receipt_free (OrderlyReceipt *receipt)
{
  g_free (receipt->text);
  g_free (receipt);
}

void
orderly_held_message_free (OrderlyHeldMessage *message)
{
  g_free (message->command);
  g_free (message->ends);
  g_free (message->text);
  g_free (message->refusal);
  g_free (message);
}
