/* Making and changing the forces, for scenario files and for the commands that every game has. */

#pragma once

#include "orderly-call.h"
#include "orderly-event.h"

/* How many elements one `count` may stand for. */
#define ORDERLY_MOST_COPIES 10000

/* How many things a scenario may hold. */
#define ORDERLY_MOST_THINGS 500000

/* A new thing with initial values and no id yet. Its position is its key, which puts it last unless
 * something has been moved. @parent is a unit, a side, or NULL for what belongs to the scenario. */
const OrderlyThing *orderly_edit_insert (OrderlyGame *game, const OrderlyTable *table,
                                         const OrderlyThing *parent, const char *name);
/* The name or id of one of the @count elements that one entry stands for. @copy counts from 1. Free
 * the text. */
char *orderly_edit_number_copy (const char *text, const char *separator, int copy, int count);
/* What a thing of @table can come under, if anything. */
OrderlyWant orderly_edit_get_parents (const OrderlyRules *rules, const OrderlyTable *table);
/* Whether `add` makes things of @table, which are those that a scenario file can hold. @parents, if
 * not NULL, receives what they can come under: nothing, if they belong to the scenario itself. */
gboolean orderly_edit_can_add (const OrderlyRules *rules, const OrderlyTable *table,
                               OrderlyWant *parents);
/* Makes an id from the name of each thing that has none, unlike any other in the game. */
void orderly_edit_give_ids (OrderlyGame *game);

/* Fellows are things of one kind under one parent. Their positions give their order. */
gboolean orderly_edit_are_fellows (const OrderlyThing *a, const OrderlyThing *b);
/* The things of @table that are directly under @parent, in order. Units and elements come from the
 * index, so any that are newer than it are left out. Unref the array. */
GPtrArray *orderly_edit_list_fellows (const OrderlyGame *game, const OrderlyTable *table,
                                      const OrderlyThing *parent);
/* A position after every other in @table. */
int orderly_edit_get_next_position (const OrderlyGame *game, const OrderlyTable *table);
/* Makes the positions of @fellows rise, leaving alone those that already do. */
void orderly_edit_put_in_order (OrderlyGame *game, const GPtrArray *fellows);
/* To the end of @unit's elements, unless it is among them already. */
void orderly_edit_move_element (OrderlyGame *game, const OrderlyElement *element,
                                const OrderlyUnit *unit);

/* For the verbs that edit. Unref the array. */
GPtrArray *orderly_edit_get_tops (const OrderlyCall *call);
/* An event that names @thing, and @other unless that is NULL. */
void orderly_edit_log (OrderlyGame *game, OrderlyCoreEvent code, const OrderlyThing *thing,
                       const OrderlyThing *other);

gboolean orderly_edit_check_room (const OrderlyGame *game, guint n_more, GError **error);
/* Whether the forces will do as an edit has left them. */
gboolean orderly_edit_check (const OrderlyCall *call);

/* The cases of `add`, which its kind selects. */
enum
{
  ORDERLY_ADD_TO_SCENARIO = 1 << 0,
  ORDERLY_ADD_TO_PARENT = 1 << 1,
  ORDERLY_ADD_SEVERAL = 1 << 2,
};

/* Free it with g_strfreev(). */
GStrv orderly_edit_suggest_kinds (const OrderlyGame *game);

gboolean orderly_edit_read_kind (const OrderlyCall *call, OrderlyCallValue *value);
gboolean orderly_edit_read_parent (const OrderlyCall *call, OrderlyCallValue *value);
gboolean orderly_edit_run_add (OrderlyCall *call);
