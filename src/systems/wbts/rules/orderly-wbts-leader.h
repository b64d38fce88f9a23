/* What follows from where a leader is and what he commands. Nothing here changes the game. */

#pragma once

#include "orderly-wbts-state.h"

/* In hexes, of a leader who has an HQ. */
#define ORDERLY_WBTS_LONGEST_RANGE 1

typedef enum
{
  ORDERLY_WBTS_NO_HQ,
  ORDERLY_WBTS_ARMY,
  ORDERLY_WBTS_CORPS,
  ORDERLY_WBTS_CAVALRY_CORPS,
} OrderlyWbtsPost;

typedef enum
{
  ORDERLY_WBTS_IN_RANGE,
  ORDERLY_WBTS_JUDGED, /* by the players, since one of the two has no hex */
  ORDERLY_WBTS_TOO_FAR,
  ORDERLY_WBTS_BARRED,
} OrderlyWbtsReach;

OrderlyWbtsPost orderly_wbts_classify (const OrderlyUnit *hq);
OrderlyWbtsPost orderly_wbts_get_post (const OrderlyElement *leader);
const OrderlyElement *orderly_wbts_get_leader (const OrderlyUnit *hq);
const OrderlyThing *orderly_wbts_get_head (const OrderlyThing *thing);
const OrderlyUnit *orderly_wbts_get_hq (const OrderlyThing *head);
const OrderlyThing *orderly_wbts_get_counter_of (const OrderlyThing *thing);

gboolean orderly_wbts_is_cavalry_leader (const OrderlyElement *leader);
OrderlyWbtsRatings orderly_wbts_get_ratings (const OrderlyElement *leader);
int orderly_wbts_get_span_left (const OrderlyElement *leader);
/* The hex from which his range is measured, or NULL. */
const char *orderly_wbts_get_origin (const OrderlyElement *leader);
OrderlyWbtsReach orderly_wbts_get_reach (const OrderlyGame *game, const OrderlyElement *leader,
                                         const char *hex);
gboolean orderly_wbts_fits_roster (const OrderlyElement *element, const OrderlyUnit *hq);

gboolean orderly_wbts_has_combat_units (const OrderlyThing *thing);
