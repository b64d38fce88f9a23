/* A side, unit or element as an item of a list model. It holds a key and not a pointer, so it
 * outlasts undo and reloading. */

#pragma once

#include "orderly-session.h"

#include <gio/gio.h>

#define ORDERLY_TYPE_NODE (orderly_node_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyNode, orderly_node, ORDERLY, NODE, GObject)

OrderlyNode *orderly_node_get (OrderlySession *session, const OrderlyThing *thing);
const OrderlyThing *orderly_node_get_thing (OrderlyNode *self);
GListModel *orderly_node_list_children (OrderlyNode *self);
void orderly_node_refresh_children (OrderlyNode *self);
void orderly_node_fill_store (GListStore *store, OrderlySession *session, const GPtrArray *things);
GPtrArray *orderly_thing_list_children (const OrderlyThing *thing);
