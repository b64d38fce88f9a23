/* What really happened, from the log and the messages' histories. It is the umpire's alone. */

#include "orderly-labels.h"
#include "orderly-scenario.h"
#include "orderly-step.h"
#include "orderly-text.h"
#include "orderly-view-parts.h"

#include <glib/gi18n.h>

#define MOST_DEEDS 12

/* What the rules say of the wait, then what the log has of the addressee in those turns. */
static char *
describe_wait (const OrderlyGame *game, const GPtrArray *events, const OrderlyUnit *addressee,
               const OrderlyDispatch *order)
{
  const OrderlyPrintHooks *print_hooks = orderly_game_get_rules (game)->print_hooks;
  GString *text = g_string_new (order->meanwhile);
  gboolean was_lost = order->fate == ORDERLY_FATE_LOST && order->failed > 0;
  int end = order->fate == ORDERLY_FATE_ACTED_ON ? order->acted : G_MAXINT;
  int n_deeds = 0;

  if (print_hooks->is_deed == NULL || !order->is_order
      || (order->fate >= ORDERLY_FATE_LOST && !was_lost))
    return g_string_free (text, FALSE);

  for (guint i = 0; i < events->len; i++)
    {
      const OrderlyEvent *event = events->pdata[i];
      g_autofree char *deed = NULL;

      if (event->unit != addressee || event->turn < order->sent || event->turn >= end
          || (was_lost && event->turn > order->failed) || !print_hooks->is_deed (event))
        continue;
      deed = orderly_event_describe_run (game, events, &i);
      if (++n_deeds <= MOST_DEEDS)
        orderly_text_append_printf (text, "\n", _ ("Turn %d: %s"), event->turn, deed);
    }
  if (n_deeds > MOST_DEEDS)
    orderly_text_append_printf (text, "\n",
                                ngettext ("The story has %d more entry.",
                                          "The story has %d more entries.", n_deeds - MOST_DEEDS),
                                n_deeds - MOST_DEEDS);
  return g_string_free (text, FALSE);
}

/* Only the log remembers when a message was lost. */
static void
date_loss (const OrderlyPrintHooks *hooks, const GPtrArray *events, const OrderlyEnvelope *envelope,
           OrderlyDispatch *dispatch)
{
  ORDERLY_FOR_EACH_IN (OrderlyEvent, event, events)
    if (hooks->is_loss (event) && orderly_event_get_message (event) == envelope->number
        && (envelope->is_copy ? envelope->to == event->unit
                              : dispatch->failed == 0 && event->type->listed_argument == 0))
      dispatch->failed = event->turn;
}

static void
add_dispatch (const OrderlyReader *reader, const GPtrArray *events, const OrderlyEnvelope *envelope)
{
  const OrderlyPrintHooks *hooks = orderly_reader_get_hooks (reader);
  GPtrArray *all = reader->view->dispatches;
  const OrderlyDispatch *order =
      envelope->is_copy && all->len > 0 ? all->pdata[all->len - 1] : NULL;
  OrderlyDispatch *dispatch =
      orderly_view_add_dispatch (reader, order != NULL ? order->copies : all, envelope);

  hooks->fill_history (reader, envelope->record, dispatch);
  if (dispatch->fate == ORDERLY_FATE_LOST && hooks->is_loss != NULL)
    date_loss (hooks, events, envelope, dispatch);
  if (order == NULL)
    {
      char *wait = describe_wait (reader->game, events, envelope->to, dispatch);

      g_free (dispatch->meanwhile);
      dispatch->meanwhile = wait;
    }
}

static gboolean
is_remark (const OrderlyEvent *event)
{
  return event->type == &orderly_core_events[ORDERLY_EVENT_NOTE]
         || event->type == &orderly_core_events[ORDERLY_EVENT_OVERRULED];
}

static void
add_story (const OrderlyReader *reader, const GPtrArray *events)
{
  const OrderlyGame *game = reader->game;
  g_autoptr (GPtrArray) story = orderly_events_fold (events);

  for (guint i = 0; i < story->len; i++)
    {
      const OrderlyEvent *event = story->pdata[i];
      g_autofree char *heading =
          orderly_game_get_rules (game)->describe_turn (game, event->turn, event->side);
      g_autofree char *text =
          orderly_labels_name_side (event->unit, orderly_event_describe_run (game, story, &i));

      if (!event->type->opens_turn && !event->type->is_routine && !event->type->is_edit)
        orderly_view_add_line (reader->view, reader->view->story, heading, text)->is_grave =
            is_remark (event) || event->type->is_grave;
    }
}

static void
add_findings (const OrderlyReader *reader)
{
  const char *description = orderly_game_get_scenario (reader->game)->description;

  if (orderly_reader_get_hooks (reader)->write_debrief != NULL)
    orderly_reader_get_hooks (reader)->write_debrief (reader->survey, reader->view->findings);
  if (description != NULL)
    {
      g_auto (GStrv) paragraphs = g_strsplit (description, "\n\n", -1);
      OrderlySection *section = orderly_sections_add (reader->view->findings, _ ("The scenario"));

      for (int i = 0; paragraphs[i] != NULL; i++)
        orderly_section_add_row (section, paragraphs[i], NULL);
    }
}

void
orderly_view_add_debrief (const OrderlyReader *reader, const GPtrArray *log)
{
  g_autoptr (GPtrArray) events = orderly_steps_list_events (log);

  /* Opening orders were never sent. */
  ORDERLY_FOR_EACH_VALUE (OrderlyEnvelope, envelope, reader->mail)
    if (envelope->sent > 0)
      add_dispatch (reader, events, envelope);

  ORDERLY_FOR_EACH_IN (OrderlyEvent, event, events)
    if (is_remark (event))
      {
        g_autofree char *turn = orderly_view_describe_turn (reader->view, event->turn);
        g_autofree char *text = orderly_event_describe (reader->game, event);

        orderly_view_add_line (reader->view, reader->view->remarks, turn, text);
      }
  add_story (reader, events);
  add_findings (reader);
}
