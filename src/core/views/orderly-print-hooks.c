#include "orderly-print-hooks.h"

#include "orderly-rules.h"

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

static void
free_dispatch (OrderlyDispatch *dispatch)
{
  g_free (dispatch->text);
  g_free (dispatch->advice);
  g_free (dispatch->cause);
  g_free (dispatch->meanwhile);
  g_array_unref (dispatch->hops);
  g_free (dispatch);
}

/* It is an order until it is told otherwise. */
OrderlyDispatch *
orderly_dispatches_add (GPtrArray *dispatches, int number, const OrderlyUnit *from,
                        const OrderlyUnit *to, const char *text)
{
  OrderlyDispatch *dispatch = g_new (OrderlyDispatch, 1);

  *dispatch = (OrderlyDispatch){ number,
                                 _ ("Order"),
                                 TRUE,
                                 from,
                                 to,
                                 g_strdup (text != NULL ? text : ""),
                                 .hops = g_array_new (FALSE, FALSE, sizeof (OrderlyHop)) };
  g_array_set_clear_func (dispatch->hops, (GDestroyNotify)clear_hop);
  g_ptr_array_add (dispatches, dispatch);
  return dispatch;
}

void
orderly_dispatch_add_hop (OrderlyDispatch *dispatch, int turn, const char *format, ...)
{
  OrderlyHop hop = { turn };
  va_list arguments;

  va_start (arguments, format);
  hop.text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_array_append_val (dispatch->hops, hop);
  /* cppcheck-suppress memleak ; the array owns the text */
}

/* In turns, of one that has been acted on. */
int
orderly_dispatch_get_delay (const OrderlyDispatch *order)
{
  return order->acted - order->sent;
}

char *
orderly_dispatch_get_title (const OrderlyDispatch *dispatch)
{
  /* Translators: a kind of message and its number, such as “Order 4”. */
  return g_strdup_printf (C_ ("message", "%s %d"), dispatch->kind, dispatch->number);
}

static void
free_counter (OrderlyCounter *counter)
{
  g_free (counter->title);
  g_free (counter->caption);
  g_free (counter);
}

OrderlyCounter *
orderly_counters_add (GPtrArray *counters, const OrderlySide *side, const char *title,
                      const char *caption, int copies)
{
  OrderlyCounter *counter = g_new (OrderlyCounter, 1);

  *counter = (OrderlyCounter){ side, NULL, g_strdup (title), g_strdup (caption), .copies = copies };
  g_ptr_array_add (counters, counter);
  return counter;
}

static void
free_section (OrderlySection *section)
{
  g_free (section->heading);
  g_ptr_array_unref (section->rows);
  g_free (section);
}

GPtrArray *
orderly_sections_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify)free_section);
}

OrderlySection *
orderly_sections_add (GPtrArray *sections, const char *heading)
{
  OrderlySection *section = g_new0 (OrderlySection, 1);

  section->heading = g_strdup (heading);
  section->rows = g_ptr_array_new_with_free_func ((GDestroyNotify)g_strfreev);
  g_ptr_array_add (sections, section);
  return section;
}

/* @cells ends with NULL, and is copied. */
void
orderly_section_add_cells (OrderlySection *section, const char *const *cells)
{
  g_ptr_array_add (section->rows, g_strdupv ((GStrv)cells));
}

void
orderly_section_add_text (OrderlySection *section, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  orderly_section_add_row (section, text, NULL);
}

void
orderly_section_add_row (OrderlySection *section, const char *first, ...)
{
  g_autoptr (GStrvBuilder) cells = g_strv_builder_new ();
  va_list arguments;

  va_start (arguments, first);
  for (const char *cell = first; cell != NULL; cell = va_arg (arguments, const char *))
    g_strv_builder_add (cells, cell);
  va_end (arguments);
  g_ptr_array_add (section->rows, g_strv_builder_end (cells));
}

/* Never NULL. */
const OrderlyPrintHooks *
orderly_print_hooks_get (const OrderlyGame *game)
{
  static const OrderlyPrintHooks none = { 0 };
  const OrderlyPrintHooks *print_hooks = orderly_game_get_rules (game)->print_hooks;

  return print_hooks != NULL ? print_hooks : &none;
}

/* Leaves what the addressee reads on the slip. */
static void
strip_history (const OrderlySurvey *survey, OrderlyDispatch *dispatch)
{
  if (!orderly_knowledge_may_name (survey, (const OrderlyThing *)dispatch->from))
    dispatch->from = NULL;
  dispatch->acted = dispatch->failed = 0;
  dispatch->fate = dispatch->received > 0 ? ORDERLY_FATE_RECEIVED : ORDERLY_FATE_UNDER_WAY;
  g_array_set_size (dispatch->hops, 0);
  g_clear_pointer (&dispatch->cause, g_free);
  g_clear_pointer (&dispatch->meanwhile, g_free);
}

/* Of OrderlyDispatch, in the order sent. */
GPtrArray *
orderly_print_hooks_list_dispatches (const OrderlySurvey *survey)
{
  const OrderlyPrintHooks *print_hooks = orderly_print_hooks_get (survey->game);
  GPtrArray *dispatches = g_ptr_array_new_with_free_func ((GDestroyNotify)free_dispatch);

  if (print_hooks->list_dispatches != NULL)
    print_hooks->list_dispatches (survey, dispatches);

  for (guint i = dispatches->len; !orderly_knowledge_is_complete (survey) && i-- > 0;)
    {
      OrderlyDispatch *dispatch = dispatches->pdata[i];

      if (dispatch->fate != ORDERLY_FATE_CANCELLED
          && orderly_knowledge_has_message (survey, dispatch->from, dispatch->to,
                                            dispatch->received > 0))
        strip_history (survey, dispatch);
      else
        g_ptr_array_remove_index (dispatches, i);
    }
  return dispatches;
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  const OrderlyDispatch *first = *(const OrderlyDispatch *const *)a;
  const OrderlyDispatch *second = *(const OrderlyDispatch *const *)b;

  return first->received != second->received ? second->received - first->received
                                             : second->number - first->number;
}

/* The dispatches that have arrived, or will as this bound closes, the latest first. */
GPtrArray *
orderly_print_hooks_list_slips (const OrderlySurvey *survey)
{
  GPtrArray *slips = orderly_print_hooks_list_dispatches (survey);

  for (guint i = slips->len; i-- > 0;)
    {
      const OrderlyDispatch *slip = slips->pdata[i];

      if (slip->received == 0 || slip->fate == ORDERLY_FATE_CANCELLED || slip->to->thing.removed)
        g_ptr_array_remove_index (slips, i);
    }
  g_ptr_array_sort (slips, compare_newest_first);
  return slips;
}

/* Of OrderlyCounter. */
GPtrArray *
orderly_print_hooks_list_counters (const OrderlySurvey *survey)
{
  const OrderlyPrintHooks *print_hooks = orderly_print_hooks_get (survey->game);
  GPtrArray *counters = g_ptr_array_new_with_free_func ((GDestroyNotify)free_counter);

  if (print_hooks->list_counters != NULL)
    print_hooks->list_counters (survey, counters);

  for (guint i = counters->len; i-- > 0;)
    {
      const OrderlyCounter *counter = counters->pdata[i];
      const OrderlyThing *owner =
          counter->unit != NULL ? &counter->unit->thing : (const OrderlyThing *)counter->side;

      if (counter->copies < 1 || (owner != NULL && !orderly_knowledge_has (survey, owner)))
        g_ptr_array_remove_index (counters, i);
    }
  return counters;
}
