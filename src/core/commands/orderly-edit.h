/* Making and changing the forces, for scenario files and for the commands that every game has. */

#pragma once

#include "orderly-call.h"
#include "orderly-event.h"

/* How many elements one `count` may stand for. */
#define ORDERLY_MOST_COPIES 10000

/* How many things a scenario may hold. */
#define ORDERLY_MOST_THINGS 500000

const OrderlyThing *orderly_edit_insert (OrderlyGame *game, const OrderlyTable *table,
                                         const OrderlyThing *parent, const char *name);
char *orderly_edit_number_copy (const char *text, const char *separator, int copy, int count);
OrderlyWant orderly_edit_get_parents (const OrderlyRules *rules, const OrderlyTable *table);
gboolean orderly_edit_can_add (const OrderlyRules *rules, const OrderlyTable *table,
                               OrderlyWant *parents);
void orderly_edit_give_ids (OrderlyGame *game);

/* Fellows are things of one kind under one parent. Their positions give their order. */
gboolean orderly_edit_are_fellows (const OrderlyThing *a, const OrderlyThing *b);
GPtrArray *orderly_edit_list_fellows (const OrderlyGame *game, const OrderlyTable *table,
                                      const OrderlyThing *parent);
int orderly_edit_get_next_position (const OrderlyGame *game, const OrderlyTable *table);
void orderly_edit_put_in_order (OrderlyGame *game, const GPtrArray *fellows);
void orderly_edit_move_element (OrderlyGame *game, const OrderlyElement *element,
                                const OrderlyUnit *unit);

/* For the verbs that edit. */
GPtrArray *orderly_edit_get_tops (const OrderlyCall *call);
void orderly_edit_log (OrderlyGame *game, OrderlyCoreEvent code, const OrderlyThing *thing,
                       const OrderlyThing *other);
gboolean orderly_edit_check_room (const OrderlyGame *game, guint n_more, GError **error);
gboolean orderly_edit_check (const OrderlyCall *call);

/* The cases of `add`, which its kind selects. */
enum
{
  ORDERLY_ADD_TO_SCENARIO = 1 << 0,
  ORDERLY_ADD_TO_PARENT = 1 << 1,
  ORDERLY_ADD_SEVERAL = 1 << 2,
};

GStrv orderly_edit_suggest_kinds (const OrderlyGame *game);
gboolean orderly_edit_read_kind (const OrderlyCall *call, OrderlyCallValue *value);
gboolean orderly_edit_read_parent (const OrderlyCall *call, OrderlyCallValue *value);
gboolean orderly_edit_run_add (OrderlyCall *call);
