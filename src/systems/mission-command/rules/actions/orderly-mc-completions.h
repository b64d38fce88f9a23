/* The tasks that have been completed. An element's work remembers one only for a turn, and its
 * player may not have been told by then. */

#pragma once

#include "orderly-mc-state.h"

typedef struct
{
  OrderlyRecord record;
  const OrderlyElement *element;
  OrderlyMcAction task;
  const char *subject; /* or NULL */
  int turn;
} OrderlyMcCompletion;

extern const OrderlyTable orderly_mc_completion_table;

/* Whether it may go on for some time, so that its end is news. */
gboolean orderly_mc_action_is_task (OrderlyMcAction action);
/* Brings those of each side's latest bound into line with its elements' work. */
void orderly_mc_note_completions (OrderlyGame *game);
