/* What the ground means to the troops on it (§94–122). The book gives grades and no figures, so
 * these are shown, and the players apply them. */

#pragma once

#include "orderly-mc-state.h"

/* §95. */
typedef enum
{
  ORDERLY_MC_CLEAR,
  ORDERLY_MC_ROUGH,
  ORDERLY_MC_DIFFICULT,
  ORDERLY_MC_IMPASSABLE,
} OrderlyMcGoing;

/* §96. The other two grades depend on the element, and not on the terrain. */
typedef enum
{
  ORDERLY_MC_IN_OPEN_VIEW,
  ORDERLY_MC_PARTIALLY_OBSCURED,
  ORDERLY_MC_OBSCURED,
} OrderlyMcObservation;

/* §97. */
typedef enum
{
  ORDERLY_MC_NO_COVER,
  ORDERLY_MC_LIGHT_COVER,
  ORDERLY_MC_GOOD_COVER,
  ORDERLY_MC_FORTIFIED,
  ORDERLY_MC_COVER_BY_STRUCTURE, /* in buildings whose strength has not been given */
} OrderlyMcCover;

typedef struct
{
  OrderlyMcGoing going;
  OrderlyMcObservation observation;
  OrderlyMcCover cover;
} OrderlyMcGrades;

extern const OrderlyChoice orderly_mc_goings[];
extern const OrderlyChoice orderly_mc_observations[];
extern const OrderlyChoice orderly_mc_covers[];

OrderlyMcGrades orderly_mc_get_grades (const OrderlyElement *element);
gboolean orderly_mc_is_hull_down (const OrderlyElement *element);
char *orderly_mc_describe_terrain (const OrderlyUnit *unit);
char *orderly_mc_describe_grades (const OrderlyGame *game, const OrderlyUnit *unit);
