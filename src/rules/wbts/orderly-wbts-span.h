/* Whom a leader may command, and the command itself. */

#pragma once

#include "orderly-wbts-call.h"

char *orderly_wbts_explain_disobedience (const OrderlyGame *game, const OrderlyElement *leader,
                                         const OrderlyThing *head);
GPtrArray *orderly_wbts_list_in_range (const OrderlyGame *game, const OrderlyElement *leader);
GPtrArray *orderly_wbts_list_subordinates (const OrderlyGame *game, const OrderlyElement *leader);
gboolean orderly_wbts_can_command (const OrderlyGame *game, const OrderlyElement *leader,
                                   const OrderlyThing *head);

gboolean orderly_wbts_run_command (OrderlyCall *call);
