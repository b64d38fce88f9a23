#include "orderly-mc-slots.h"

static gboolean
communicates_in (const OrderlyElement *element, OrderlyMcSlot slot)
{
  return orderly_mc_element (element)->actions[slot] == ORDERLY_MC_COMMUNICATE;
}

gboolean
orderly_mc_communicates (const OrderlyElement *element)
{
  return communicates_in (element, ORDERLY_MC_FIRST_SLOT)
         || communicates_in (element, ORDERLY_MC_SECOND_SLOT);
}

gboolean
orderly_mc_has_acted (const OrderlyElement *element)
{
  const OrderlyMcAction *actions = orderly_mc_element (element)->actions;

  return actions[ORDERLY_MC_FIRST_SLOT] != ORDERLY_MC_NO_ACTION
         || actions[ORDERLY_MC_SECOND_SLOT] != ORDERLY_MC_NO_ACTION;
}

gboolean
orderly_mc_has_done_more_than_talk (const OrderlyElement *element)
{
  for (OrderlyMcSlot slot = 0; slot < ORDERLY_MC_N_SLOTS; slot++)
    if (orderly_mc_element (element)->actions[slot] != ORDERLY_MC_NO_ACTION
        && !communicates_in (element, slot))
      return TRUE;
  return FALSE;
}

/* §26. A finished group has forfeited its free slots, and a suppressed element has only one action.
 */
static gboolean
is_free (const OrderlyElement *element, OrderlyMcSlot slot)
{
  return orderly_mc_element (element)->actions[slot] == ORDERLY_MC_NO_ACTION
         && orderly_mc_unit (element->unit)->activation != ORDERLY_MC_FINISHED
         && !(orderly_mc_is_marked (element, ORDERLY_MC_MARK_SUPPRESSED)
              && orderly_mc_has_acted (element));
}

static gboolean
talks_first (const OrderlyElement *element)
{
  return communicates_in (element, ORDERLY_MC_FIRST_SLOT)
         || (!orderly_mc_is_hot (element->unit) && is_free (element, ORDERLY_MC_FIRST_SLOT));
}

/* §43. When hot, a Communicate in the first slot was the last action. */
static gboolean
talks_second (const OrderlyElement *element)
{
  return communicates_in (element, ORDERLY_MC_SECOND_SLOT)
         || (is_free (element, ORDERLY_MC_SECOND_SLOT)
             && !(orderly_mc_is_hot (element->unit)
                  && communicates_in (element, ORDERLY_MC_FIRST_SLOT)));
}

/* §29. A hot station may give up its second action, and make its first the last. */
static gboolean
talks_first_and_last (const OrderlyElement *element)
{
  return talks_first (element)
         || (is_free (element, ORDERLY_MC_FIRST_SLOT) && !orderly_mc_has_acted (element));
}

/* §43. The slot in which both can communicate. For one end of a courier's trip, give it twice. */
OrderlyMcSlot
orderly_mc_find_slot (const OrderlyElement *a, const OrderlyElement *b)
{
  if (talks_first (a) && talks_first (b))
    return ORDERLY_MC_FIRST_SLOT;
  if (talks_second (a) && talks_second (b))
    return ORDERLY_MC_SECOND_SLOT;
  return talks_first_and_last (a) && talks_first_and_last (b) ? ORDERLY_MC_FIRST_SLOT
                                                              : ORDERLY_MC_NO_SLOT;
}

static void
book_one (OrderlyGame *game, const OrderlyElement *element, OrderlyMcSlot slot)
{
  ORDERLY_SET (game, orderly_mc_element (element), actions[slot], ORDERLY_MC_COMMUNICATE);
  ORDERLY_SET (game, orderly_mc_element (element), booked[slot], TRUE);
}

/* §11. The rest of a flight communicates with its leader, since its aircraft all do the same. */
void
orderly_mc_book (OrderlyGame *game, const OrderlyElement *element, OrderlyMcSlot slot)
{
  book_one (game, element, slot);
  if (orderly_mc_element (element)->type != ORDERLY_MC_AIRCRAFT)
    return;

  ORDERLY_FOR_EACH_ELEMENT (other, element->unit)
    if (orderly_mc_element (other)->type == ORDERLY_MC_AIRCRAFT && orderly_mc_is_alive (other)
        && is_free (other, slot))
      book_one (game, other, slot);
}
