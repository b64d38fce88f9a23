#include "orderly-forces-drag.h"

#include "orderly-names.h"
#include "orderly-node.h"
#include "orderly-widgets.h"

/* The part of a row, from its top, in which a drop means “before this” and not “under this”. */
#define EDGE 0.25

static GtkWidget *
row_of (gpointer controller)
{
  return gtk_event_controller_get_widget (controller);
}

static const OrderlyThing *
thing_of (gpointer controller)
{
  g_autoptr (OrderlyNode) node =
      gtk_tree_expander_get_item (GTK_TREE_EXPANDER (row_of (controller)));

  return orderly_node_get_thing (node);
}

/* What is dragged is the selection, which pressing the row has seen to. */
static GdkContentProvider *
on_prepare (GtkDragSource *source, double x, double y, OrderlyController *controller)
{
  g_autoptr (GdkPaintable) icon = NULL;

  if (!gtk_widget_has_css_class (gtk_widget_get_ancestor (row_of (source), GTK_TYPE_LIST_VIEW),
                                 ORDERLY_REORDERABLE)
      || !orderly_thing_is_in_forces (thing_of (source)))
    return NULL;

  icon =
      gtk_widget_paintable_new (gtk_tree_expander_get_child (GTK_TREE_EXPANDER (row_of (source))));
  gtk_drag_source_set_icon (source, icon, -12, -12);
  return gdk_content_provider_new_typed (ORDERLY_TYPE_CONTROLLER, controller);
}

static gboolean
goes_before (GtkDropTarget *target, double y, const GPtrArray *things)
{
  const OrderlyThing *there = thing_of (target);

  if (orderly_thing_as_element (there) != NULL)
    return TRUE;
  return orderly_thing_as_unit (there) != NULL && orderly_thing_as_unit (things->pdata[0]) != NULL
         && y < EDGE * gtk_widget_get_height (row_of (target));
}

/* NULL where a drop would mean nothing. */
static GPtrArray *
list_dragged (GtkDropTarget *target, OrderlyController *controller)
{
  g_autoptr (GPtrArray) things =
      orderly_controller_list_selected_of (controller, ORDERLY_WANT_FORCES);

  return things->len > 0 && thing_of (target) != NULL
                 && !g_ptr_array_find (things, thing_of (target), NULL)
             ? g_steal_pointer (&things)
             : NULL;
}

static GdkDragAction
on_motion (GtkDropTarget *target, double x, double y, OrderlyController *controller)
{
  g_autoptr (GPtrArray) things = list_dragged (target, controller);

  orderly_widget_set_class (row_of (target), "drop-before",
                            things != NULL && goes_before (target, y, things));
  return things != NULL ? GDK_ACTION_MOVE : 0;
}

static gboolean
on_drop (GtkDropTarget *target, const GValue *value, double x, double y,
         OrderlyController *controller)
{
  g_autoptr (GPtrArray) things =
      g_value_get_object (value) == controller ? list_dragged (target, controller) : NULL;
  g_autofree char *words = NULL;
  g_autofree char *there = NULL;

  if (things == NULL)
    return FALSE;
  words = orderly_controller_refer (controller, things);
  there = orderly_names_refer (orderly_controller_get_game (controller), thing_of (target));
  return orderly_controller_run_one (controller, "transfer %s %s %s", words,
                                     goes_before (target, y, things) ? "before" : "to", there);
}

void
orderly_forces_drag_attach (GtkTreeExpander *row, OrderlyController *controller)
{
  GtkDragSource *source = g_object_new (GTK_TYPE_DRAG_SOURCE, "actions", GDK_ACTION_MOVE, NULL);
  GtkDropTarget *target = gtk_drop_target_new (ORDERLY_TYPE_CONTROLLER, GDK_ACTION_MOVE);

  g_signal_connect (source, "prepare", G_CALLBACK (on_prepare), controller);
  g_signal_connect (target, "motion", G_CALLBACK (on_motion), controller);
  g_signal_connect (target, "drop", G_CALLBACK (on_drop), controller);
  gtk_widget_add_controller (GTK_WIDGET (row), GTK_EVENT_CONTROLLER (source));
  gtk_widget_add_controller (GTK_WIDGET (row), GTK_EVENT_CONTROLLER (target));
}
