/* The checklist of the phase, and what is due in it. */

#pragma once

#include "orderly-reader.h"
#include "orderly-wbts-board.h"

typedef struct
{
  OrderlySurvey base;
  OrderlyWbtsBoard *board;
} OrderlyWbtsSurvey;

static inline const OrderlyWbtsBoard *
orderly_wbts_get_board (const OrderlySurvey *survey)
{
  return ((const OrderlyWbtsSurvey *)survey)->board;
}

static inline OrderlyWbtsSight
orderly_wbts_get_readers_sight (const OrderlyReader *reader)
{
  return reader->role == ORDERLY_READER_UMPIRE ? ORDERLY_WBTS_SEES_ALL : ORDERLY_WBTS_SEES_COUNTERS;
}

/* Whether, for all that the reader knows, an attack of his could come to anything: troops that are
 * his to command are next to the enemy, or those of a leader to whom he could pass it on. It is
 * TRUE where only the board can tell. */
gboolean orderly_wbts_is_next_to_enemy (const OrderlyReader *reader, const OrderlyElement *leader);

void orderly_wbts_fill_survey (OrderlySurvey *survey, OrderlyGame *game);
void orderly_wbts_clear_survey (OrderlySurvey *survey);
