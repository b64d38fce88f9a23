/* Which messages a reader knows of, what names them, and their slips. */

#include "orderly-view-parts.h"

/* A side has a copy with its order. To a player it is a message of its own, once it has come. */
static gboolean
is_outgoing (const OrderlyEnvelope *envelope)
{
  return envelope->is_followed || (envelope->is_sent && !envelope->is_copy);
}

/* A ref never changes, and nothing records whether a message was sent before another came. So each
 * way has a series of its own: odd and even for a player, and for a side, which hears from outside
 * only when the umpire forces it, above and below 0. */
static void
give_refs (const OrderlyReader *reader, GArray *mail)
{
  g_autoptr (GPtrArray) incoming = g_ptr_array_new ();
  gboolean is_player = reader->role == ORDERLY_READER_PLAYER;
  int n_sent = 0;

  for (guint i = 0; i < mail->len; i++)
    {
      OrderlyEnvelope *envelope = &g_array_index (mail, OrderlyEnvelope, i);

      if (!is_outgoing (envelope))
        g_ptr_array_add (incoming, envelope);
      else if (reader->role == ORDERLY_READER_UMPIRE)
        envelope->ref = envelope->number;
      else
        {
          n_sent += !envelope->is_copy;
          envelope->ref = is_player ? 2 * n_sent - 1 : n_sent;
        }
    }
  g_ptr_array_sort (incoming, orderly_envelope_compare_arrivals);
  for (guint i = 0; i < incoming->len; i++)
    ((OrderlyEnvelope *)incoming->pdata[i])->ref = (is_player ? 2 : -1) * ((int)i + 1);
}

GArray *
orderly_view_sort_mail (const OrderlyReader *reader)
{
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (OrderlyEnvelope));
  GArray *mail = g_array_new (FALSE, FALSE, sizeof (OrderlyEnvelope));

  if (orderly_reader_get_hooks (reader)->list_envelopes != NULL)
    orderly_reader_get_hooks (reader)->list_envelopes (reader->survey, all);

  for (guint i = 0; i < all->len; i++)
    {
      OrderlyEnvelope *envelope = &g_array_index (all, OrderlyEnvelope, i);
      gboolean is_addressee = orderly_reader_has_unit (reader, envelope->to);

      envelope->is_sent = orderly_reader_has_unit (reader, envelope->from);
      envelope->is_received = is_addressee && envelope->has_arrived;
      envelope->is_followed =
          is_addressee && envelope->is_sent && reader->role >= ORDERLY_READER_SIDE;
      if (is_outgoing (envelope) || envelope->is_received
          || (is_addressee && envelope->is_arriving))
        g_array_append_vals (mail, envelope, 1);
    }
  give_refs (reader, mail);
  return mail;
}

int
orderly_reader_get_ref (const OrderlyReader *reader, const OrderlyRecord *message)
{
  for (guint i = reader->mail->len; i-- > 0;)
    if (g_array_index (reader->mail, OrderlyEnvelope, i).record == message)
      return g_array_index (reader->mail, OrderlyEnvelope, i).ref;
  return 0;
}

OrderlyDispatch *
orderly_view_add_dispatch (const OrderlyReader *reader, GPtrArray *dispatches,
                           const OrderlyEnvelope *envelope)
{
  OrderlyDispatch *dispatch = orderly_dispatches_add (dispatches);

  dispatch->ref = envelope->ref;
  dispatch->title =
      reader->role == ORDERLY_READER_UMPIRE
          ? orderly_reader_name_message (reader, envelope->kind, envelope->number, envelope->sent)
          : g_strdup (envelope->kind);
  dispatch->is_order = envelope->is_order;
  dispatch->from = orderly_reader_find (reader, &envelope->from->thing);
  dispatch->to = orderly_reader_find (reader, &envelope->to->thing);
  dispatch->sent = envelope->sent;
  dispatch->received = envelope->received;
  dispatch->is_arriving = envelope->is_arriving;
  dispatch->is_copy = envelope->is_copy;
  dispatch->author = orderly_reader_find (reader, (const OrderlyThing *)envelope->author);
  dispatch->written = envelope->written;
  orderly_view_enclose_report (reader, envelope, dispatch);
  orderly_reader_get_hooks (reader)->fill_slip (reader, envelope->record, dispatch);
  return dispatch;
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  const OrderlyEnvelope *first = *(const OrderlyEnvelope *const *)a;
  const OrderlyEnvelope *second = *(const OrderlyEnvelope *const *)b;

  return first->received != second->received ? second->received - first->received
                                             : second->number - first->number;
}

/* A slip is how a message reaches its player, so it is due for one that is only arriving. */
void
orderly_view_add_slips (const OrderlyReader *reader)
{
  g_autoptr (GPtrArray) due = g_ptr_array_new ();

  for (guint i = 0; i < reader->mail->len; i++)
    {
      OrderlyEnvelope *envelope = &g_array_index (reader->mail, OrderlyEnvelope, i);

      if (envelope->sent > 0 && envelope->received > 0 && !envelope->is_cancelled
          && !envelope->to->thing.removed && orderly_reader_has_unit (reader, envelope->to))
        g_ptr_array_add (due, envelope);
    }
  g_ptr_array_sort (due, compare_newest_first);
  ORDERLY_FOR_EACH_IN (OrderlyEnvelope, envelope, due)
    orderly_view_add_dispatch (reader, reader->view->slips, envelope);
}
