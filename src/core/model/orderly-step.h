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

/* The start of a game, or a step that changed the turn, the side or the phase. */
typedef struct
{
  int step; /* 0 for the start */
  int turn;
  char *text; /* as orderly_clock_describe() gives it */
} OrderlyMoment;

void orderly_moment_free (OrderlyMoment *moment);
