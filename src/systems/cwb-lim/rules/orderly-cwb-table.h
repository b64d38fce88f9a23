/* The Revised Order Acceptance Table, and the delay rolls of its notes. */

#pragma once

#include "orderly-cwb-state.h"

#define ORDERLY_CWB_FIRST_COLUMN (-3)
#define ORDERLY_CWB_LAST_COLUMN 8
#define ORDERLY_CWB_N_FACES 6
#define ORDERLY_CWB_N_ROLLS 36

/* Both are 0 where the column lacks the result. */
typedef struct
{
  int first;
  int last;
} OrderlyCwbRange;

#define ORDERLY_CWB_FOR_EACH_RESULT(result)                                                        \
  for (OrderlyCwbState result = ORDERLY_CWB_DT; (result) <= ORDERLY_CWB_FA; (result)++)

gboolean orderly_cwb_is_d66 (int dice);
OrderlyCwbRange orderly_cwb_table_get_range (int acceptance, OrderlyCwbState result);
OrderlyCwbState orderly_cwb_table_look_up (int acceptance, int dice);
int orderly_cwb_table_count_rolls (int acceptance, OrderlyCwbState result);
int orderly_cwb_table_get_percent (int acceptance, OrderlyCwbState result);
char *orderly_cwb_table_format_range (int acceptance, OrderlyCwbState result);
char *orderly_cwb_table_format_odds (int acceptance);

int orderly_cwb_delay_get_target (OrderlyCwbState state);
int orderly_cwb_delay_count_faces (OrderlyCwbState state);
OrderlyCwbState orderly_cwb_delay_get_prize (OrderlyCwbState state);
