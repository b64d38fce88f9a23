#include "orderly-dispatch.h"

#include <glib/gi18n.h>

const OrderlyChoice orderly_fates[] = {
  [ORDERLY_FATE_UNDER_WAY] = { "under-way", N_ ("On its way") },
  [ORDERLY_FATE_STALLED] = { "stalled", N_ ("Stalled") },
  [ORDERLY_FATE_RECEIVED] = { "received", N_ ("Received") },
  [ORDERLY_FATE_ACTED_ON] = { "acted-on", N_ ("Acted on") },
  [ORDERLY_FATE_LOST] = { "lost", N_ ("Lost") },
  [ORDERLY_FATE_OVERTAKEN] = { "overtaken", N_ ("Overtaken") },
  [ORDERLY_FATE_CANCELLED] = { "cancelled", N_ ("Cancelled") },
  { NULL },
};

static void
clear_hop (OrderlyHop *hop)
{
  g_free (hop->text);
}

void
orderly_dispatch_free (OrderlyDispatch *dispatch)
{
  g_free (dispatch->title);
  g_free (dispatch->text);
  g_free (dispatch->advice);
  g_ptr_array_unref (dispatch->contacts);
  g_free (dispatch->cause);
  g_free (dispatch->meanwhile);
  g_array_unref (dispatch->hops);
  g_ptr_array_unref (dispatch->copies);
  g_free (dispatch);
}

OrderlyDispatch *
orderly_dispatches_add (GPtrArray *dispatches)
{
  OrderlyDispatch *dispatch = g_new0 (OrderlyDispatch, 1);

  dispatch->contacts = g_ptr_array_new_with_free_func (g_free);
  dispatch->hops = g_array_new (FALSE, FALSE, sizeof (OrderlyHop));
  g_array_set_clear_func (dispatch->hops, (GDestroyNotify)clear_hop);
  dispatch->copies = g_ptr_array_new_with_free_func ((GDestroyNotify)orderly_dispatch_free);
  g_ptr_array_add (dispatches, dispatch);
  return dispatch;
}

OrderlyHop *
orderly_dispatch_add_hop (OrderlyDispatch *dispatch, int turn, const char *format, ...)
{
  OrderlyHop hop = { turn };
  va_list arguments;

  va_start (arguments, format);
  hop.text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_array_append_val (dispatch->hops, hop);
  /* cppcheck-suppress memleak ; the array owns the text */
  return &g_array_index (dispatch->hops, OrderlyHop, dispatch->hops->len - 1);
}

int
orderly_dispatch_get_last_acted (const OrderlyDispatch *order)
{
  int turn = order->acted;

  ORDERLY_FOR_EACH_IN (OrderlyDispatch, copy, order->copies)
    if (copy->fate == ORDERLY_FATE_ACTED_ON)
      turn = MAX (turn, copy->acted);
  return turn;
}
