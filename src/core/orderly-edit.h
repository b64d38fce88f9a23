/* Making and changing the forces, for scenario files and for the commands that every game has. */

#pragma once

#include "orderly-call.h"

/* How many elements one `count` may stand for. */
#define ORDERLY_MOST_COPIES 10000

/* How many things a scenario may hold. */
#define ORDERLY_MOST_THINGS 500000

const OrderlyThing *orderly_edit_insert (OrderlyGame *game, const OrderlyTable *table,
                                         const OrderlyThing *parent, const char *name);
char *orderly_edit_number_copy (const char *text, const char *separator, int copy, int count);
OrderlyWant orderly_edit_get_parents (const OrderlyRules *rules, const OrderlyTable *table);
void orderly_edit_give_ids (OrderlyGame *game);
void orderly_edit_move_element (OrderlyGame *game, const OrderlyElement *element,
                                const OrderlyUnit *unit);

gboolean orderly_edit_check (const OrderlyCall *call);
gboolean orderly_edit_run_add (OrderlyCall *call);
gboolean orderly_edit_run_set (OrderlyCall *call);
gboolean orderly_edit_run_transfer (OrderlyCall *call);
gboolean orderly_edit_run_remove (OrderlyCall *call);
