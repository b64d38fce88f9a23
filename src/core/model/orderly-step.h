/* One step of the journal: the commands that were given together, and their events. */

#pragma once

#include "orderly-event.h"

/* One entry of the journal: what one undo takes back. */
typedef struct
{
  int number;          /* from 1 */
  GPtrArray *commands; /* of strings, as they were typed */
  GPtrArray *events;   /* of OrderlyEvent */
  int retracted_by;    /* the later step that has taken it back, or 0 */
} OrderlyStep;

/* Free the result with orderly_step_free(). */
OrderlyStep *orderly_step_new (int number);
void orderly_step_free (OrderlyStep *step);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyStep, orderly_step_free)

/* Its commands in one line, and the sentence that the umpire would know it by. Free the texts. */
char *orderly_step_join_commands (const OrderlyStep *step);
char *orderly_step_describe (const OrderlyGame *game, const OrderlyStep *step);
/* The step that it retracts, or 0 if it is no retraction. */
int orderly_step_get_retracted (const OrderlyStep *step);
/* What really happened in @steps, which may be NULL: neither what was retracted nor its retraction.
 * The events are the steps' own; unref the array. */
GPtrArray *orderly_steps_list_events (const GPtrArray *steps);

/* The start of a game, or a step that changed the turn, the side or the phase. */
typedef struct
{
  int step; /* 0 for the start */
  int turn;
  char *text; /* as orderly_clock_describe() gives it */
} OrderlyMoment;

void orderly_moment_free (OrderlyMoment *moment);
