#include "orderly-node.h"

#include "orderly-widgets.h"

struct _OrderlyNode
{
  GObject parent_instance;

  OrderlySession *session; /* which owns the nodes */
  const OrderlyTable *table;
  int key;
  GListStore *children; /* weak, so that only the open rows of a tree have to be kept up */
};

G_DEFINE_FINAL_TYPE (OrderlyNode, orderly_node, G_TYPE_OBJECT)

static void
orderly_node_dispose (GObject *object)
{
  OrderlyNode *self = ORDERLY_NODE (object);

  g_clear_weak_pointer (&self->children);
  G_OBJECT_CLASS (orderly_node_parent_class)->dispose (object);
}

static void
orderly_node_class_init (OrderlyNodeClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = orderly_node_dispose;
}

static void
orderly_node_init (OrderlyNode *self)
{
}

OrderlyNode *
orderly_node_get (OrderlySession *session, const OrderlyThing *thing)
{
  const OrderlyTable *table = thing->record.table;
  GHashTable *nodes = g_object_get_data (G_OBJECT (session), table->name);
  OrderlyNode *self = NULL;

  if (nodes == NULL)
    {
      nodes = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
      g_object_set_data_full (G_OBJECT (session), table->name, nodes,
                              (GDestroyNotify)g_hash_table_unref);
    }

  self = g_hash_table_lookup (nodes, GINT_TO_POINTER (thing->record.key));
  if (self == NULL)
    {
      self = g_object_new (ORDERLY_TYPE_NODE, NULL);
      self->session = session;
      self->table = table;
      self->key = thing->record.key;
      g_hash_table_insert (nodes, GINT_TO_POINTER (self->key), self);
    }
  return self;
}

const OrderlyThing *
orderly_node_get_thing (OrderlyNode *self)
{
  const OrderlyThing *thing = NULL;

  if (self != NULL)
    thing = (const OrderlyThing *)orderly_game_get_record (orderly_session_get_game (self->session),
                                                           self->table, self->key);
  return thing != NULL && !thing->removed ? thing : NULL;
}

GPtrArray *
orderly_nodes_new (OrderlySession *session, const GPtrArray *things)
{
  GPtrArray *nodes = g_ptr_array_sized_new (things->len);

  ORDERLY_FOR_EACH_IN (OrderlyThing, thing, things)
    g_ptr_array_add (nodes, orderly_node_get (session, thing));
  return nodes;
}

GPtrArray *
orderly_nodes_list_things (const GPtrArray *nodes)
{
  GPtrArray *things = g_ptr_array_new ();

  for (guint i = 0; i < nodes->len; i++)
    {
      const OrderlyThing *thing = orderly_node_get_thing (nodes->pdata[i]);

      if (thing != NULL)
        g_ptr_array_add (things, (OrderlyThing *)thing);
    }
  return things;
}

const OrderlyThing *
orderly_nodes_get_first (const GPtrArray *nodes)
{
  const OrderlyThing *thing = NULL;

  for (guint i = 0; thing == NULL && i < nodes->len; i++)
    thing = orderly_node_get_thing (nodes->pdata[i]);
  return thing;
}

void
orderly_node_fill_store (GListStore *store, OrderlySession *session, const GPtrArray *things)
{
  g_autoptr (GPtrArray) nodes = orderly_nodes_new (session, things);

  orderly_list_store_fill (store, nodes, g_direct_equal);
}

GPtrArray *
orderly_thing_list_children (const OrderlyThing *thing)
{
  const OrderlySide *side = orderly_thing_as_side (thing);
  const OrderlyUnit *unit = orderly_thing_as_unit (thing);
  GPtrArray *children = g_ptr_array_new ();

  if (side == NULL && unit == NULL)
    return children;

  for (const OrderlyElement *each = side != NULL ? side->first_element : unit->first_element;
       each != NULL; each = each->next_sibling)
    g_ptr_array_add (children, (OrderlyElement *)each);
  for (const OrderlyUnit *each = side != NULL ? side->first_unit : unit->first_child; each != NULL;
       each = each->next_sibling)
    g_ptr_array_add (children, (OrderlyUnit *)each);
  return children;
}

void
orderly_node_refresh_children (OrderlyNode *self)
{
  g_autoptr (GPtrArray) children = NULL;

  if (self->children == NULL)
    return;

  children = orderly_thing_list_children (orderly_node_get_thing (self));
  orderly_node_fill_store (self->children, self->session, children);
}

GListModel *
orderly_node_list_children (OrderlyNode *self)
{
  GListStore *children =
      self->children != NULL ? g_object_ref (self->children) : g_list_store_new (ORDERLY_TYPE_NODE);

  if (g_set_weak_pointer (&self->children, children))
    orderly_node_refresh_children (self);
  return G_LIST_MODEL (children);
}
