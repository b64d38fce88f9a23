/* A side, unit or element as an item of a list model. It holds a key and not a pointer, so it
 * outlasts undo and reloading. */

#pragma once

#include "orderly-session.h"

#include <gio/gio.h>

#define ORDERLY_TYPE_NODE (orderly_node_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyNode, orderly_node, ORDERLY, NODE, GObject)

/* The one node that @thing has for as long as the session lasts. The session owns it. */
OrderlyNode *orderly_node_get (OrderlySession *session, const OrderlyThing *thing);
/* NULL for no node, and while its thing is not in the game. */
const OrderlyThing *orderly_node_get_thing (OrderlyNode *self);
/* The nodes beneath it in the forces tree. Unref the result. */
GListModel *orderly_node_list_children (OrderlyNode *self);
/* Brings the list of its children up to date, if anybody holds it. */
void orderly_node_refresh_children (OrderlyNode *self);
/* The nodes of @things, and the things of @nodes that are in the game. Unref either array. */
GPtrArray *orderly_nodes_new (OrderlySession *session, const GPtrArray *things);
GPtrArray *orderly_nodes_list_things (const GPtrArray *nodes);
/* The first of those things, or NULL. */
const OrderlyThing *orderly_nodes_get_first (const GPtrArray *nodes);
/* Makes @store list the nodes of @things. */
void orderly_node_fill_store (GListStore *store, OrderlySession *session, const GPtrArray *things);
/* Its elements and then its units. Unref the array. */
GPtrArray *orderly_thing_list_children (const OrderlyThing *thing);
