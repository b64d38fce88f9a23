/* Dice, and the chits and casualty table that a scenario may list. The source gives neither. */

#pragma once

#include "orderly-call.h"
#include "orderly-wbts-state.h"

enum
{
  ORDERLY_WBTS_FACES = 6,
  ORDERLY_WBTS_MOST_DICE = 3,
  ORDERLY_WBTS_HIGHEST_ROLL = ORDERLY_WBTS_MOST_DICE * ORDERLY_WBTS_FACES,
  ORDERLY_WBTS_HIGHEST_CHIT = 999,
};

/* What each total of a risk roll means. */
typedef struct
{
  OrderlyWbtsFate fates[ORDERLY_WBTS_HIGHEST_ROLL + 1];
} OrderlyWbtsCasualties;

char *orderly_wbts_tidy_chits (const char *text, GError **error);
GArray *orderly_wbts_list_chits (const OrderlySide *side);

char *orderly_wbts_tidy_casualties (const char *text, GError **error);
OrderlyWbtsCasualties orderly_wbts_get_casualties (const OrderlyGame *game);
int orderly_wbts_get_risk_percent (const OrderlyGame *game);
char *orderly_wbts_describe_casualties (const OrderlyGame *game);

gboolean orderly_wbts_read_risk_roll (const OrderlyCall *call, OrderlyCallValue *value);
int orderly_wbts_throw (OrderlyGame *game, int n_dice);
