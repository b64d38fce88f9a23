#include "orderly-dispatch-account.h"

#include "orderly-text.h"

#include <glib/gi18n.h>

static void
add_moment (OrderlyFlow *flow, const OrderlyView *view, int turn, const char *text)
{
  g_autofree char *label = orderly_view_describe_turn (view, turn);

  orderly_flow_add_text (flow, label, ORDERLY_ACCOUNT_LABEL_WIDTH, text, &orderly_flow_plain);
}

static void
add_fate (OrderlyFlow *flow, const OrderlyView *view, const OrderlyDispatch *dispatch)
{
  int delay = dispatch->acted - dispatch->sent;
  g_autofree char *acted =
      g_strdup_printf (ngettext ("Acted on, %d turn after it was written.",
                                 "Acted on, %d turns after it was written.", delay),
                       delay);

  if (dispatch->fate == ORDERLY_FATE_ACTED_ON)
    add_moment (flow, view, dispatch->acted,
                delay > 0 ? acted : _ ("Acted on, in the turn in which it was written."));
  else if (dispatch->fate == ORDERLY_FATE_RECEIVED && dispatch->cause == NULL)
    {
      if (dispatch->hops->len == 0)
        add_moment (flow, view, dispatch->received, _ ("Received."));
      if (dispatch->is_order)
        orderly_flow_add_text (flow, NULL, ORDERLY_ACCOUNT_LABEL_WIDTH, _ ("Not yet acted on."),
                               &orderly_flow_plain);
    }
  else if (dispatch->failed > 0 && dispatch->cause != NULL)
    add_moment (flow, view, dispatch->failed, dispatch->cause);
  else
    orderly_flow_add_text (flow, orderly_choice_get_label (orderly_fates, dispatch->fate),
                           ORDERLY_ACCOUNT_LABEL_WIDTH,
                           dispatch->cause != NULL ? dispatch->cause : "", &orderly_flow_plain);
}

static char *
describe_fate (const OrderlyDispatch *copy)
{
  if (copy->fate == ORDERLY_FATE_ACTED_ON)
    return g_strdup_printf (_ ("Acted on in turn %d."), copy->acted);
  return g_strdup (copy->cause != NULL ? copy->cause
                                       : orderly_choice_get_label (orderly_fates, copy->fate));
}

char *
orderly_dispatch_account_describe_fates (const GPtrArray *copies)
{
  g_autoptr (GPtrArray) fates = g_ptr_array_new ();
  g_autoptr (GHashTable) names_by_fate =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
  GString *text = g_string_new (NULL);

  ORDERLY_FOR_EACH_IN (OrderlyDispatch, copy, copies)
    {
      g_autofree char *fate = describe_fate (copy);
      GPtrArray *names = g_hash_table_lookup (names_by_fate, fate);

      if (names == NULL)
        {
          names = g_ptr_array_new_with_free_func (g_free);
          g_ptr_array_add (fates, fate);
          g_hash_table_insert (names_by_fate, g_steal_pointer (&fate), names);
        }
      g_ptr_array_add (names, g_strdup (copy->to->label));
    }
  for (guint i = 0; i < fates->len; i++)
    {
      g_autofree char *names =
          orderly_text_join_names (g_hash_table_lookup (names_by_fate, fates->pdata[i]));

      orderly_text_append_printf (text, "\n", _ ("%s: %s"), names, (const char *)fates->pdata[i]);
    }
  return g_string_free (text, FALSE);
}

static int
compare_turns (gconstpointer a, gconstpointer b)
{
  return ((const OrderlyHop *)a)->turn - ((const OrderlyHop *)b)->turn;
}

static void
gather_hops (GArray *hops, GHashTable *seen, const OrderlyDispatch *dispatch)
{
  ORDERLY_FOR_EACH_VALUE (OrderlyHop, hop, dispatch->hops)
    if (g_hash_table_add (seen, g_strdup_printf ("%d %s", hop->turn, hop->text)))
      g_array_append_vals (hops, hop, 1);
}

/* The hops of the copies that their order did not share, and then how each fared. */
static void
add_copies (OrderlyFlow *flow, const OrderlyView *view, const OrderlyDispatch *order)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) hops = g_array_new (FALSE, FALSE, sizeof (OrderlyHop));
  g_autofree char *fates = orderly_dispatch_account_describe_fates (order->copies);

  gather_hops (hops, seen, order);
  g_array_set_size (hops, 0);
  ORDERLY_FOR_EACH_IN (OrderlyDispatch, copy, order->copies)
    gather_hops (hops, seen, copy);
  g_array_sort (hops, compare_turns);

  orderly_flow_add_text (flow, _ ("Passed down"), ORDERLY_ACCOUNT_LABEL_WIDTH, fates,
                         &orderly_flow_plain);
  ORDERLY_FOR_EACH_VALUE (OrderlyHop, hop, hops)
    add_moment (flow, view, hop->turn, hop->text);
}

void
orderly_dispatch_account_add (OrderlyFlow *flow, const OrderlyView *view,
                              const OrderlyDispatch *dispatch)
{
  g_autofree char *heading = g_strdup_printf (_ ("%s, %s → %s"), dispatch->title,
                                              dispatch->from->label, dispatch->to->label);
  g_autofree char *written = g_strdup_printf (_ ("Written: “%s”"), dispatch->text);
  const char *wait = dispatch->meanwhile;
  guint first = 0;

  orderly_flow_add_heading (flow, heading);
  first = flow->strips->len;
  add_moment (flow, view, dispatch->sent, written);
  ORDERLY_FOR_EACH_VALUE (OrderlyHop, hop, dispatch->hops)
    add_moment (flow, view, hop->turn, hop->text);
  add_fate (flow, view, dispatch);
  if (*wait != '\0')
    orderly_flow_add_text (flow, _ ("Meanwhile"), ORDERLY_ACCOUNT_LABEL_WIDTH, wait,
                           &orderly_flow_plain);
  orderly_flow_keep (flow, first);
  if (dispatch->copies->len > 0)
    add_copies (flow, view, dispatch);
}
