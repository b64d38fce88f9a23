/* Changing one element's work: the steps of a task, and its end. */

#pragma once

#include "orderly-mc-events.h"
#include "orderly-mc-state.h"

/* The steps alter the copy of the work, which is then stored whole. */
typedef struct
{
  OrderlyGame *game;
  const OrderlyElement *element;
  const OrderlyMcScenario *house;
  OrderlyMcWork work;
} OrderlyMcShift;

/* The element's name is the event's first argument. Give { 0 } if it has no other. */
#define ORDERLY_MC_SHIFT_LOG(shift, code, ...)                                                     \
  ORDERLY_MC_LOG ((shift)->game, code, (shift)->element->unit, ORDERLY_NAME ((shift)->element),    \
                  __VA_ARGS__)

void orderly_mc_store_work (OrderlyGame *game, const OrderlyElement *element,
                            const OrderlyMcWork *place, const OrderlyMcWork *work);
OrderlyMcShift orderly_mc_shift_begin (OrderlyGame *game, const OrderlyElement *element);
void orderly_mc_shift_end (const OrderlyMcShift *shift);
/* What @work has completed. The caller frees it. */
char *orderly_mc_describe_completion (const OrderlyGame *game, const OrderlyElement *element,
                                      const OrderlyMcWork *work);
void orderly_mc_drop_task (OrderlyMcWork *work);
void orderly_mc_shift_complete_at_once (OrderlyMcShift *shift, OrderlyMcAction action);
void orderly_mc_shift_abandon (OrderlyMcShift *shift);
void orderly_mc_shift_advance (OrderlyMcShift *shift);
void orderly_mc_shift_break_demolition_at (OrderlyMcShift *shift, OrderlyMcSlot slot);
