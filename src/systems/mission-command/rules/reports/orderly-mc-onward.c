#include "orderly-mc-onward.h"

#include "orderly-text.h"

#include <glib/gi18n.h>

#define MOST_NAMES 6

/* Some groups, by what an order does for them. */
typedef struct
{
  GPtrArray *reached;
  GPtrArray *stalled;
  GPtrArray *failed; /* it is lost or superseded */
  GPtrArray *apart;  /* they get no copy */
  int first_turn;    /* in which one acts on it, or 0 */
  int last_turn;
} Tally;

static Tally
start_tally (void)
{
  return (Tally){ g_ptr_array_new (), g_ptr_array_new (), g_ptr_array_new (), g_ptr_array_new () };
}

static void
clear_tally (Tally *tally)
{
  g_ptr_array_unref (tally->reached);
  g_ptr_array_unref (tally->stalled);
  g_ptr_array_unref (tally->failed);
  g_ptr_array_unref (tally->apart);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Tally, clear_tally)

gboolean
orderly_mc_message_matters (const OrderlyMcMessage *message)
{
  return !orderly_mc_message_is_copy (message)
         || (!message->to->thing.removed && !orderly_mc_is_wiped_out (message->to));
}

static void
count (Tally *tally, const OrderlyMcForecast *forecast)
{
  OrderlyUnit *unit = (OrderlyUnit *)forecast->message->to;
  int acts = forecast->outcome.acts;

  if (forecast->message->stage == ORDERLY_MC_CANCELLED)
    return;

  g_ptr_array_add (tally->reached, unit);
  if (forecast->stall.cause != ORDERLY_MC_NOT_STALLED)
    g_ptr_array_add (tally->stalled, unit);
  else if (forecast->outcome.stage >= ORDERLY_MC_LOST)
    g_ptr_array_add (tally->failed, unit);
  if (acts > 0)
    {
      tally->first_turn = tally->first_turn > 0 ? MIN (tally->first_turn, acts) : acts;
      tally->last_turn = MAX (tally->last_turn, acts);
    }
}

static void
count_copies (Tally *tally, const OrderlyMcForecast *order)
{
  for (guint i = 1; i <= order->n_copies; i++)
    if (orderly_mc_message_matters (order[i].message))
      count (tally, &order[i]);
}

/* The units that an order under way leaves out, where it reaches their superior. */
static void
count_apart (Tally *tally, const OrderlyMcMessage *order, GHashTable *addressees)
{
  ORDERLY_MC_FOR_ORDER_AND_COPIES (each, order)
    ORDERLY_FOR_EACH_CHILD (child, each->to)
      if (!orderly_mc_is_wiped_out (child) && g_hash_table_add (addressees, (OrderlyUnit *)child))
        g_ptr_array_add (tally->apart, (OrderlyUnit *)child);
}

static Tally
count_orders (const OrderlyMcForecast *first, guint n_orders)
{
  g_autoptr (GHashTable) addressees = g_hash_table_new (NULL, NULL);
  Tally tally = start_tally ();
  const OrderlyMcForecast *order = first;

  for (guint i = 0; i < n_orders; i++, order += order->n_copies + 1)
    {
      if (n_orders > 1)
        count (&tally, order);
      count_copies (&tally, order);
      ORDERLY_MC_FOR_ORDER_AND_COPIES (each, order->message)
        g_hash_table_add (addressees, (OrderlyUnit *)each->to);
    }

  order = first;
  for (guint i = 0; i < n_orders; i++, order += order->n_copies + 1)
    if (orderly_mc_message_is_open (order->message))
      count_apart (&tally, order->message, addressees);
  return tally;
}

static char *
name_units (const GPtrArray *units)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (guint i = 0; i < units->len; i++)
    g_ptr_array_add (names, (char *)orderly_unit_get_label (units->pdata[i]));
  return orderly_text_join_few_names (names, MOST_NAMES);
}

/* Names @units, if there are any, in place of the %s of @sentence. */
static void
say (GString *text, const char *sentence, const GPtrArray *units)
{
  g_autoptr (GString) filled = g_string_new (sentence);
  g_autofree char *names = units->len > 0 ? name_units (units) : NULL;

  if (names == NULL)
    return;
  g_string_replace (filled, "%s", names, 1);
  orderly_text_append (text, " ", filled->str);
}

/* In a long list, a formation's name stands for the groups below it. */
static void
say_reached (GString *text, const GPtrArray *reached, guint n_orders)
{
  g_autoptr (GPtrArray) named = g_ptr_array_new ();
  g_autofree char *names = NULL;
  guint n_below = 0;

  for (guint i = 0; i < reached->len; i++)
    if (reached->len > MOST_NAMES && named->len > 0
        && orderly_unit_is_within (reached->pdata[i], named->pdata[named->len - 1]))
      n_below++;
    else
      g_ptr_array_add (named, reached->pdata[i]);

  if (n_below == 0)
    {
      say (text, n_orders > 1 ? _ ("It goes to %s.") : _ ("It also goes to %s (§83)."), named);
      return;
    }
  names = name_units (named);
  g_string_append_printf (text,
                          ngettext ("It goes down to %s, and %u group below (§83).",
                                    "It goes down to %s, and %u groups below (§83).", n_below),
                          names, n_below);
}

static void
say_turns (GString *text, int first, int last)
{
  if (first != last)
    orderly_text_append_printf (
        text, " ", _ ("It is acted on there first in turn %d, and last in turn %d."), first, last);
  else if (first > 0)
    orderly_text_append_printf (text, " ", _ ("It is acted on there in turn %d."), first);
}

char *
orderly_mc_explain_onward (const OrderlyMcForecast *first, guint n_orders)
{
  g_auto (Tally) tally =
      count_orders (first, first->message->kind == ORDERLY_MC_ORDER ? n_orders : 0);
  GString *text = g_string_new (NULL);

  say_reached (text, tally.reached, n_orders);
  say_turns (text, tally.first_turn, tally.last_turn);
  say (text, _ ("It is stalled on the way to %s."), tally.stalled);
  say (text, _ ("It is lost or superseded for %s."), tally.failed);
  say (text, ngettext ("%s keeps its own order.", "%s keep their own orders.", tally.apart->len),
       tally.apart);
  return g_string_free (text, text->len == 0);
}

char *
orderly_mc_explain_onward_briefly (const OrderlyMcForecast *order)
{
  g_auto (Tally) tally = start_tally ();
  guint n_groups = 0;
  guint n_stalled = 0;
  GString *text = NULL;

  count_copies (&tally, order);
  n_groups = tally.reached->len;
  n_stalled = tally.stalled->len;
  if (n_groups == 0)
    return NULL;

  text = g_string_new (NULL);
  g_string_printf (text, ngettext ("%u more group", "%u more groups", n_groups), n_groups);
  if (tally.first_turn != tally.last_turn)
    g_string_append_printf (text, _ (", turns %d–%d"), tally.first_turn, tally.last_turn);
  else if (tally.first_turn > 0)
    g_string_append_printf (text, _ (", turn %d"), tally.first_turn);
  if (n_stalled > 0)
    g_string_append_printf (text, ngettext (", %u stalled", ", %u stalled", n_stalled), n_stalled);
  return g_string_free (text, FALSE);
}
