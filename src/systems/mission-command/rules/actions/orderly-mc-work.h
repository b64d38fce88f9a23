/* What actions leave behind for later bounds: tasks under way, and what completed ones have made
 * ready (§45, §50–62). */

#pragma once

#include "orderly-call.h"
#include "orderly-mc-state.h"

typedef enum
{
  ORDERLY_MC_RETURN_FIRE,
  ORDERLY_MC_FALL_BACK,
} OrderlyMcResponse;

extern const OrderlyChoice orderly_mc_responses[];

/* The KEY=VALUE words that follow the actions of `act`. Whatever was not given is zero, and the
 * texts belong to the call. */
typedef struct
{
  OrderlyMcResponse response; /* §45 */
  const char *name;           /* §51 */
  int actions;
  int bounds;
  const char *target;         /* §55, §61 */
  const OrderlyUnit *battery; /* §56 */
  const char *zone;           /* §57 */
  double range;
  int arc;
  OrderlyMcStructure structure; /* §59 */
} OrderlyMcDetails;

gboolean orderly_mc_is_special_in_bounds (const OrderlyElement *element,
                                          const OrderlyMcDetails *details);
void orderly_mc_do_work (OrderlyGame *game, const OrderlyElement *element, OrderlyMcAction action,
                         const OrderlyMcDetails *details);
void orderly_mc_take_back_work (OrderlyGame *game, const OrderlyElement *element);
void orderly_mc_interrupt_work (OrderlyGame *game, const OrderlyElement *element,
                                OrderlyMcMarker marker);
void orderly_mc_carry_on (OrderlyGame *game, const OrderlyUnit *unit);
/* What @work has completed. The caller frees it. */
char *orderly_mc_describe_completion (const OrderlyGame *game, const OrderlyElement *element,
                                      const OrderlyMcWork *work);

gboolean orderly_mc_run_stop (OrderlyCall *call);
