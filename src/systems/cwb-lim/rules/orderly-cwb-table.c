#include "orderly-cwb-table.h"

#include "orderly-text.h"

enum
{
  N_COLUMNS = ORDERLY_CWB_LAST_COLUMN - ORDERLY_CWB_FIRST_COLUMN + 1,
  N_RESULTS = ORDERLY_CWB_FA - ORDERLY_CWB_DT + 1,
};

/* The printed table overlaps twice: LA in column −1 begins at 53, and PA in column 4 at 54. Both
 * begin at 55 here, which keeps a higher number from ever giving a worse result. */
/* clang-format off */
static const OrderlyCwbRange table[N_COLUMNS][N_RESULTS] = {
  /*         Dt          D6          D5          LA          PA          FA */
  /* −3 */ { { 11, 26 }, { 31, 56 }, { 61, 63 }, { 64, 65 }, { 66, 66 } },
  /* −2 */ { { 11, 25 }, { 26, 46 }, { 51, 55 }, { 56, 64 }, { 65, 66 } },
  /* −1 */ { { 11, 23 }, { 24, 45 }, { 46, 54 }, { 55, 64 }, { 65, 66 } },
  /*  0 */ { { 11, 21 }, { 22, 44 }, { 45, 54 }, { 55, 63 }, { 64, 66 } },
  /*  1 */ { { 11, 16 }, { 21, 43 }, { 44, 52 }, { 53, 62 }, { 63, 66 } },
  /*  2 */ { { 11, 16 }, { 21, 42 }, { 43, 51 }, { 52, 56 }, { 61, 66 } },
  /*  3 */ { { 11, 15 }, { 16, 36 }, { 41, 45 }, { 46, 56 }, { 61, 66 } },
  /*  4 */ { { 11, 14 }, { 15, 34 }, { 35, 44 }, { 45, 54 }, { 55, 65 }, { 66, 66 } },
  /*  5 */ { { 11, 13 }, { 14, 31 }, { 32, 43 }, { 44, 52 }, { 53, 65 }, { 66, 66 } },
  /*  6 */ { { 11, 12 }, { 13, 25 }, { 26, 41 }, { 42, 51 }, { 52, 65 }, { 66, 66 } },
  /*  7 */ { { 11, 12 }, { 13, 23 }, { 24, 35 }, { 36, 46 }, { 51, 64 }, { 65, 66 } },
  /*  8 */ { { 11, 11 }, { 12, 21 }, { 22, 33 }, { 34, 45 }, { 46, 63 }, { 64, 66 } },
};
/* clang-format on */

gboolean
orderly_cwb_is_d66 (int dice)
{
  return dice >= 11 && dice <= 66 && dice % 10 >= 1 && dice % 10 <= ORDERLY_CWB_N_FACES;
}

/* Numbers beyond the table use its end columns. */
OrderlyCwbRange
orderly_cwb_table_get_range (int acceptance, OrderlyCwbState result)
{
  int column = CLAMP (acceptance, ORDERLY_CWB_FIRST_COLUMN, ORDERLY_CWB_LAST_COLUMN);

  return table[column - ORDERLY_CWB_FIRST_COLUMN][result - ORDERLY_CWB_DT];
}

OrderlyCwbState
orderly_cwb_table_look_up (int acceptance, int dice)
{
  OrderlyCwbState result = ORDERLY_CWB_DT;

  while (result < ORDERLY_CWB_FA && dice > orderly_cwb_table_get_range (acceptance, result).last)
    result++;
  return result;
}

/* Out of 36. */
int
orderly_cwb_table_count_rolls (int acceptance, OrderlyCwbState result)
{
  OrderlyCwbRange range = orderly_cwb_table_get_range (acceptance, result);
  int count = 0;

  for (int dice = range.first; dice <= range.last; dice++)
    count += orderly_cwb_is_d66 (dice);
  return count;
}

int
orderly_cwb_table_get_percent (int acceptance, OrderlyCwbState result)
{
  return (100 * orderly_cwb_table_count_rolls (acceptance, result) + ORDERLY_CWB_N_ROLLS / 2)
         / ORDERLY_CWB_N_ROLLS;
}

char *
orderly_cwb_table_format_range (int acceptance, OrderlyCwbState result)
{
  OrderlyCwbRange range = orderly_cwb_table_get_range (acceptance, result);

  if (range.first == 0)
    return g_strdup ("–");
  return range.first == range.last ? g_strdup_printf ("%d", range.first)
                                   : g_strdup_printf ("%d–%d", range.first, range.last);
}

/* It holds only the table's own codes, so it may be stored in the log. */
char *
orderly_cwb_table_format_odds (int acceptance)
{
  GString *odds = g_string_new (NULL);

  ORDERLY_CWB_FOR_EACH_RESULT (result)
    {
      int percent = orderly_cwb_table_get_percent (acceptance, result);

      if (percent > 0)
        orderly_text_append_printf (odds, ", ", "%s %d%%", orderly_cwb_states[result].id, percent);
    }
  return g_string_free (odds, FALSE);
}

/* The least that one die must show. */
int
orderly_cwb_delay_get_target (OrderlyCwbState state)
{
  return state == ORDERLY_CWB_D5 ? 5 : 6;
}

int
orderly_cwb_delay_count_faces (OrderlyCwbState state)
{
  return ORDERLY_CWB_N_FACES + 1 - orderly_cwb_delay_get_target (state);
}

OrderlyCwbState
orderly_cwb_delay_get_prize (OrderlyCwbState state)
{
  if (state == ORDERLY_CWB_PA || state == ORDERLY_CWB_FA)
    return ORDERLY_CWB_FA;
  return state == ORDERLY_CWB_LA ? ORDERLY_CWB_PA : ORDERLY_CWB_LA;
}
