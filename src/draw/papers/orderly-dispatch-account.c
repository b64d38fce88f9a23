#include "orderly-dispatch-account.h"

#include "orderly-text.h"

#include <glib/gi18n.h>

static void
add_moment (OrderlyFlow *flow, const OrderlyView *view, int turn, const char *text)
{
  g_autofree char *label = orderly_view_describe_turn (view, turn);

  orderly_flow_add_text (flow, label, ORDERLY_ACCOUNT_LABEL_WIDTH, text, &orderly_flow_plain);
}

/* One thing to be said of some sisters, whose labels end alike. */
typedef struct
{
  int turn;
  char *text;
  GPtrArray *labels;
} Line;

typedef struct
{
  GPtrArray *lines;
  GHashTable *by_key;
} Folding;

static void
free_line (Line *line)
{
  g_free (line->text);
  g_ptr_array_unref (line->labels);
  g_free (line);
}

static Folding
begin_folding (void)
{
  return (Folding){ g_ptr_array_new_with_free_func ((GDestroyNotify)free_line),
                    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
}

static void
clear_folding (Folding *folding)
{
  g_ptr_array_unref (folding->lines);
  g_hash_table_unref (folding->by_key);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Folding, clear_folding)

/* @unit may be NULL. */
static void
fold (Folding *folding, int turn, const char *text, const OrderlyViewThing *unit)
{
  g_autofree char *key =
      g_strdup_printf ("%d %p %s", turn, unit != NULL ? (const void *)unit->parent : NULL, text);
  Line *line = g_hash_table_lookup (folding->by_key, key);

  if (line == NULL)
    {
      line = g_new (Line, 1);
      *line = (Line){ turn, g_strdup (text), g_ptr_array_new () };
      g_ptr_array_add (folding->lines, line);
      g_hash_table_insert (folding->by_key, g_steal_pointer (&key), line);
    }
  if (unit != NULL)
    g_ptr_array_add (line->labels, (char *)unit->label);
}

static void
add_hop (OrderlyFlow *flow, const OrderlyView *view, int turn, const char *text,
         const char *stations)
{
  g_autoptr (GString) sentence = g_string_new (text);

  if (stations != NULL)
    g_string_replace (sentence, ORDERLY_HOP_STATION, stations, 1);
  add_moment (flow, view, turn, sentence->str);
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
  g_auto (Folding) fates = begin_folding ();
  GString *text = g_string_new (NULL);

  ORDERLY_FOR_EACH_IN (OrderlyDispatch, copy, copies)
    {
      g_autofree char *fate = describe_fate (copy);

      fold (&fates, 0, fate, copy->to);
    }
  ORDERLY_FOR_EACH_IN (Line, line, fates.lines)
    {
      g_autofree char *names = orderly_text_join_labels (line->labels);

      orderly_text_append_printf (text, "\n", _ ("%s: %s"), names, line->text);
    }
  return g_string_free (text, FALSE);
}

static int
compare_turns (gconstpointer a, gconstpointer b)
{
  return (*(const Line *const *)a)->turn - (*(const Line *const *)b)->turn;
}

/* FALSE if it had been already. */
static gboolean
mark_seen (GHashTable *seen, const OrderlyHop *hop)
{
  return g_hash_table_add (
      seen, g_strdup_printf ("%d %p %s", hop->turn, (const void *)hop->station, hop->text));
}

/* How each copy fared, and then the hops that their order did not share. */
static void
add_copies (OrderlyFlow *flow, const OrderlyView *view, const OrderlyDispatch *order)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_auto (Folding) hops = begin_folding ();
  g_autofree char *fates = orderly_dispatch_account_describe_fates (order->copies);

  ORDERLY_FOR_EACH_VALUE (OrderlyHop, hop, order->hops)
    mark_seen (seen, hop);
  ORDERLY_FOR_EACH_IN (OrderlyDispatch, copy, order->copies)
    ORDERLY_FOR_EACH_VALUE (OrderlyHop, hop, copy->hops)
      if (mark_seen (seen, hop))
        fold (&hops, hop->turn, hop->text, hop->station);
  g_ptr_array_sort (hops.lines, compare_turns);

  orderly_flow_add_text (flow, _ ("Passed down"), ORDERLY_ACCOUNT_LABEL_WIDTH, fates,
                         &orderly_flow_plain);
  ORDERLY_FOR_EACH_IN (Line, line, hops.lines)
    {
      g_autofree char *stations =
          line->labels->len > 0 ? orderly_text_join_labels (line->labels) : NULL;

      add_hop (flow, view, line->turn, line->text, stations);
    }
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
    add_hop (flow, view, hop->turn, hop->text, hop->station != NULL ? hop->station->label : NULL);
  add_fate (flow, view, dispatch);
  if (*wait != '\0')
    orderly_flow_add_text (flow, _ ("Meanwhile"), ORDERLY_ACCOUNT_LABEL_WIDTH, wait,
                           &orderly_flow_plain);
  orderly_flow_keep (flow, first);
  if (dispatch->copies->len > 0)
    add_copies (flow, view, dispatch);
}
