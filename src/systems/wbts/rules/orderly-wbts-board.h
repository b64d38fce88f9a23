/* What stands where, and who leads each HQ, for questions that are asked of every leader in turn.
 * It is good until anything moves or changes its post. The caller frees the lists. */

#pragma once

#include "orderly-wbts-state.h"

typedef struct OrderlyWbtsBoard OrderlyWbtsBoard;

/* A player sees no roster and nothing hidden, so to them any HQ in sight counts as troops. */
typedef enum
{
  ORDERLY_WBTS_SEES_ALL,
  ORDERLY_WBTS_SEES_COUNTERS,
} OrderlyWbtsSight;

/* Whether @thing is troops of any side but @side. */
gboolean orderly_wbts_is_enemy_troops (const OrderlyThing *thing, const OrderlySide *side,
                                       OrderlyWbtsSight sight);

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

/* Every element and HQ that is in play with no hex, in the same order. The board owns the array. */
const GPtrArray *orderly_wbts_board_get_unplaced (const OrderlyWbtsBoard *board);
gboolean orderly_wbts_board_has_hexes (const OrderlyWbtsBoard *board);

/* Whether any side but @side has troops that near, or has some with no hex. */
gboolean orderly_wbts_board_has_enemy_troops (const OrderlyWbtsBoard *board,
                                              const OrderlySide *side, const char *hex, int range,
                                              OrderlyWbtsSight sight);
gboolean orderly_wbts_board_has_unplaced_enemy (const OrderlyWbtsBoard *board,
                                                const OrderlySide *side, OrderlyWbtsSight sight);

/* FALSE for a leader with no hex, of whom the players judge. */
gboolean orderly_wbts_board_is_lonely (const OrderlyWbtsBoard *board, const OrderlyElement *leader);

/* The things that are in play and are activated separately, of @only or else side by side: leaders,
 * each of whom stands for his HQ too; then leaderless HQs; then troops and trains on no roster. */
GPtrArray *orderly_wbts_board_list_counters (const OrderlyWbtsBoard *board,
                                             const OrderlySide *only);
