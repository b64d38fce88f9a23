/* The KEY=VALUE words that may follow the actions of `act`. */

#pragma once

#include "orderly-call.h"
#include "orderly-mc-state.h"

typedef enum
{
  ORDERLY_MC_RETURN_FIRE,
  ORDERLY_MC_FALL_BACK,
} OrderlyMcResponse;

extern const OrderlyChoice orderly_mc_responses[];

/* Whatever was not given is zero. The texts belong to the call. */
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

gboolean orderly_mc_get_details (const OrderlyCall *call, OrderlyMcDetails *details);
