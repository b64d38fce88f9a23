#include "orderly-step.h"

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

void
orderly_moment_free (OrderlyMoment *moment)
{
  g_free (moment->text);
  g_free (moment);
}
