#include "orderly-mc-carry-on.h"

#include "orderly-mc-shift.h"
#include "orderly-mc-slots.h"

static void
spend_slot (const OrderlyMcShift *shift, OrderlyMcSlot slot)
{
  ORDERLY_SET (shift->game, orderly_mc_element (shift->element), actions[slot], shift->work.task);
}

static void
carry_on_by_bound (OrderlyMcShift *shift)
{
  const OrderlyElement *element = shift->element;
  const OrderlyMcAction *taken = orderly_mc_element (element)->actions;
  OrderlyMcAction task = shift->work.task;

  if (taken[ORDERLY_MC_FIRST_SLOT] == task)
    return;
  if (task != ORDERLY_MC_SELF_PRESERVATION
      && (orderly_mc_has_acted (element)
          || orderly_mc_is_marked (element, ORDERLY_MC_MARK_SUPPRESSED)
          || (task == ORDERLY_MC_REFUEL && orderly_mc_is_hot (element->unit))))
    {
      ORDERLY_MC_SHIFT_LOG (shift, ORDERLY_MC_EVENT_TASK_DELAYED, ORDERLY_CHOICE (task));
      return;
    }

  for (OrderlyMcSlot slot = 0; slot < ORDERLY_MC_N_SLOTS; slot++)
    if (taken[slot] == ORDERLY_MC_NO_ACTION)
      spend_slot (shift, slot);
  orderly_mc_shift_advance (shift);
}

static void
carry_on_by_action (OrderlyMcShift *shift)
{
  const OrderlyElement *element = shift->element;
  const OrderlyMcAction *taken = orderly_mc_element (element)->actions;
  gboolean has_talked_last =
      orderly_mc_is_hot (element->unit) && taken[ORDERLY_MC_FIRST_SLOT] == ORDERLY_MC_COMMUNICATE;

  for (OrderlyMcSlot slot = 0; slot < ORDERLY_MC_N_SLOTS; slot++)
    {
      if (slot == ORDERLY_MC_SECOND_SLOT || taken[ORDERLY_MC_SECOND_SLOT] != ORDERLY_MC_DEMOLISH)
        orderly_mc_shift_break_demolition_at (shift, slot);
      if (shift->work.task == ORDERLY_MC_NO_ACTION || taken[slot] != ORDERLY_MC_NO_ACTION
          || has_talked_last
          || (orderly_mc_is_marked (element, ORDERLY_MC_MARK_SUPPRESSED)
              && orderly_mc_has_acted (element)))
        continue;
      spend_slot (shift, slot);
      orderly_mc_shift_advance (shift);
    }
}

/* §54. A bound with no round of fire ends the bombardment, and counts towards recovery. */
static void
recover (OrderlyMcShift *shift)
{
  OrderlyMcWork *work = &shift->work;

  if (work->bombardment < ORDERLY_MC_BOMBARDING
      || orderly_mc_element (shift->element)->actions[ORDERLY_MC_FIRST_SLOT] == ORDERLY_MC_SHOOT)
    return;

  work->bombardment_steps =
      work->bombardment == ORDERLY_MC_BOMBARDING ? 1 : work->bombardment_steps + 1;
  work->bombardment = ORDERLY_MC_RECOVERING;
  if (work->bombardment_steps < shift->house->recovery_bounds)
    return;
  work->bombardment = ORDERLY_MC_NO_BOMBARDMENT;
  ORDERLY_MC_SHIFT_LOG (shift, ORDERLY_MC_EVENT_BOMBARDMENT_OVER, { 0 });
}

static void
carry_on (OrderlyGame *game, const OrderlyElement *element)
{
  OrderlyMcShift shift = orderly_mc_shift_begin (game, element);

  recover (&shift);
  if (shift.work.is_in_bounds)
    carry_on_by_bound (&shift);
  else if (shift.work.task != ORDERLY_MC_NO_ACTION)
    carry_on_by_action (&shift);
  orderly_mc_shift_end (&shift);
}

/* As a group finishes, each task under way takes the slots that are left, so that only a change of
 * mind has to be entered. */
void
orderly_mc_carry_on (OrderlyGame *game, const OrderlyUnit *unit)
{
  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    if (orderly_mc_is_alive (element)
        && (orderly_mc_work (element)->task != ORDERLY_MC_NO_ACTION
            || orderly_mc_work (element)->bombardment >= ORDERLY_MC_BOMBARDING))
      carry_on (game, element);
}
