/* Whom a leader may command, and the command itself. The lists are of counters, and the caller owns
 * them. */

#pragma once

#include "orderly-wbts-board.h"
#include "orderly-wbts-call.h"

/* By range and rank alone, whatever the phase. */
GPtrArray *orderly_wbts_list_in_range (const OrderlyWbtsBoard *board, const OrderlyElement *leader);
GPtrArray *orderly_wbts_list_subordinates (const OrderlyWbtsBoard *board,
                                           const OrderlyElement *leader);
GPtrArray *orderly_wbts_list_possible_subordinates (const OrderlyWbtsBoard *board,
                                                    const OrderlyElement *leader);
GPtrArray *orderly_wbts_list_superiors (const OrderlyGame *game, const OrderlyThing *head);
char *orderly_wbts_explain_disobedience (const OrderlyGame *game, const OrderlyElement *leader,
                                         const OrderlyThing *head);

/* As the phase now stands. */
gboolean orderly_wbts_can_command (const OrderlyGame *game, const OrderlyElement *leader,
                                   const OrderlyThing *head);
GPtrArray *orderly_wbts_list_commandable (const OrderlyWbtsBoard *board,
                                          const OrderlyElement *leader);
GPtrArray *orderly_wbts_list_commanders (const OrderlyGame *game, const OrderlyThing *head);

gboolean orderly_wbts_check_commanded (const OrderlyCall *call);
gboolean orderly_wbts_run_command (OrderlyCall *call);
