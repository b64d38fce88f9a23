#pragma once

#include "orderly-event.h"

/* One entry of the journal: what one undo takes back. */
typedef struct
{
  int number;          /* from 1 */
  GPtrArray *commands; /* of strings, as they were typed */
  GPtrArray *events;   /* of OrderlyEvent */
} OrderlyStep;

OrderlyStep *orderly_step_new (int number);
void orderly_step_free (OrderlyStep *step);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyStep, orderly_step_free)
