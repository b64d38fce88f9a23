#include "orderly-node.h"

struct _OrderlyNode
{
  GObject parent_instance;

  OrderlySession *session; /* which owns the nodes */
  const OrderlyTable *table;
  int key;
  GListStore *children;
};

G_DEFINE_FINAL_TYPE (OrderlyNode, orderly_node, G_TYPE_OBJECT)

static void
orderly_node_dispose (GObject *object)
{
  OrderlyNode *self = ORDERLY_NODE (object);

  g_clear_object (&self->children);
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

/* Returns: (transfer none): the one node that @thing has for as long as the session lasts. */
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

/* NULL for no node, and while its thing is not in the game. */
const OrderlyThing *
orderly_node_get_thing (OrderlyNode *self)
{
  const OrderlyThing *thing = NULL;

  if (self != NULL)
    thing = (const OrderlyThing *)orderly_game_get_record (orderly_session_get_game (self->session),
                                                           self->table, self->key);
  return thing != NULL && !thing->removed ? thing : NULL;
}

/* Returns: (transfer none): the nodes beneath it in the forces tree, which the tree fills in. */
GListStore *
orderly_node_get_children (OrderlyNode *self)
{
  if (self->children == NULL)
    self->children = g_list_store_new (ORDERLY_TYPE_NODE);
  return self->children;
}

static gboolean
holds_at (GListStore *store, guint position, const OrderlyNode *node)
{
  g_autoptr (OrderlyNode) item = g_list_model_get_item (G_LIST_MODEL (store), position);

  return item == node;
}

/* Makes @store list @things. Its unchanged ends are left alone, and keep their rows and selection.
 */
void
orderly_node_fill_store (GListStore *store, OrderlySession *session, const GPtrArray *things)
{
  g_autoptr (GPtrArray) nodes = g_ptr_array_sized_new (things->len);
  guint old_end = g_list_model_get_n_items (G_LIST_MODEL (store));
  guint new_end = things->len;
  guint start = 0;

  for (guint i = 0; i < things->len; i++)
    g_ptr_array_add (nodes, orderly_node_get (session, things->pdata[i]));

  while (start < MIN (old_end, new_end) && holds_at (store, start, nodes->pdata[start]))
    start++;
  while (start < MIN (old_end, new_end) && holds_at (store, old_end - 1, nodes->pdata[new_end - 1]))
    {
      old_end--;
      new_end--;
    }
  if (start < MAX (old_end, new_end))
    g_list_store_splice (store, start, old_end - start,
                         new_end > start ? &nodes->pdata[start] : NULL, new_end - start);
}
