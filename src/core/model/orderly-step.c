#include "orderly-step.h"

#include "orderly-dice.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

OrderlyStep *
orderly_step_new (int number)
{
  OrderlyStep *step = g_new (OrderlyStep, 1);

  *step = (OrderlyStep){ number, g_ptr_array_new_with_free_func (g_free),
                         g_ptr_array_new_with_free_func ((GDestroyNotify)orderly_event_free) };
  return step;
}

void
orderly_step_free (OrderlyStep *step)
{
  g_ptr_array_unref (step->commands);
  g_ptr_array_unref (step->events);
  g_free (step);
}

static int
weigh (const OrderlyEvent *event)
{
  if (orderly_event_is_chance (event)
      || event->type == &orderly_core_events[ORDERLY_EVENT_OVERRULED])
    return 0;
  if (event->type == &orderly_core_events[ORDERLY_EVENT_RETRACTED])
    return 4;
  if (event->type->is_routine)
    return 1;
  return event->type->opens_turn ? 3 : 2;
}

/* The event that the umpire would know the step by, or NULL if it has none. */
static const OrderlyEvent *
find_chief_event (const OrderlyStep *step)
{
  const OrderlyEvent *chief = NULL;

  ORDERLY_FOR_EACH_IN (OrderlyEvent, event, step->events)
    if (chief == NULL || weigh (event) > weigh (chief))
      chief = event;
  return chief;
}

char *
orderly_step_join_commands (const OrderlyStep *step)
{
  GString *commands = g_string_new (NULL);

  for (guint i = 0; i < step->commands->len; i++)
    orderly_text_append (commands, _ ("; "), step->commands->pdata[i]);
  return g_string_free (commands, FALSE);
}

char *
orderly_step_describe (const OrderlyGame *game, const OrderlyStep *step)
{
  const OrderlyEvent *chief = find_chief_event (step);

  return chief != NULL ? orderly_event_describe (game, chief) : orderly_step_join_commands (step);
}

static gboolean
is_retraction (const OrderlyEvent *event)
{
  return event->type == &orderly_core_events[ORDERLY_EVENT_RETRACTED];
}

int
orderly_step_get_retracted (const OrderlyStep *step)
{
  const OrderlyEvent *first = step->events->len > 0 ? step->events->pdata[0] : NULL;

  return first != NULL && is_retraction (first)
             ? (int)CLAMP (first->arguments[0].number, 0, G_MAXINT)
             : 0;
}

GPtrArray *
orderly_steps_list_events (const GPtrArray *steps)
{
  GPtrArray *events = g_ptr_array_new ();

  for (guint i = 0; steps != NULL && i < steps->len; i++)
    {
      const OrderlyStep *step = steps->pdata[i];

      for (guint j = 0; step->retracted_by == 0 && j < step->events->len; j++)
        if (!is_retraction (step->events->pdata[j]))
          g_ptr_array_add (events, step->events->pdata[j]);
    }
  return events;
}

void
orderly_moment_free (OrderlyMoment *moment)
{
  g_free (moment->text);
  g_free (moment);
}
