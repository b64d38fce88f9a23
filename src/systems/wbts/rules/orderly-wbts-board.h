/* What stands where, and who leads each HQ, for questions that are asked of every leader in turn.
 * It is good until anything moves or changes its post. The caller frees the lists. */

#pragma once

#include "orderly-wbts-state.h"

typedef struct OrderlyWbtsBoard OrderlyWbtsBoard;

OrderlyWbtsBoard *orderly_wbts_board_new (const OrderlyGame *game);
void orderly_wbts_board_free (OrderlyWbtsBoard *board);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyWbtsBoard, orderly_wbts_board_free)

const OrderlyGame *orderly_wbts_board_get_game (const OrderlyWbtsBoard *board);

/* As orderly_wbts_get_leader(), without its search. */
const OrderlyElement *orderly_wbts_board_get_leader (const OrderlyWbtsBoard *board,
                                                     const OrderlyUnit *hq);

/* Every element and HQ within @range hexes of @hex, or none if that is NULL. For each side come its
 * loose elements, and then its HQs, each with its roster. */
GPtrArray *orderly_wbts_board_list_near (const OrderlyWbtsBoard *board, const char *hex, int range);

/* Whether any side but @side has infantry or cavalry that near. */
gboolean orderly_wbts_board_has_enemy_troops (const OrderlyWbtsBoard *board,
                                              const OrderlySide *side, const char *hex, int range);

gboolean orderly_wbts_board_is_lonely (const OrderlyWbtsBoard *board, const OrderlyElement *leader);

/* The things that @side has on the map, and that are activated separately: leaders, each of whom
 * stands for his HQ too; then leaderless HQs; then troops and trains that are on no roster. */
GPtrArray *orderly_wbts_board_list_counters (const OrderlyWbtsBoard *board,
                                             const OrderlySide *side);
