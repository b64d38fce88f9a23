#include "orderly-forces-tree.h"

#include "orderly-focus.h"
#include "orderly-forces-drag.h"
#include "orderly-forces-search.h"
#include "orderly-names.h"
#include "orderly-rules.h"
#include "orderly-scenario.h"
#include "orderly-spot-button.h"
#include "orderly-thing-label.h"
#include "orderly-widgets.h"

/* Long enough for the list to have laid out its rows. */
#define LAYOUT_TIME_MS 50
#define BADGE_ROOM 20

struct _OrderlyForcesTree
{
  OrderlyGameWidget parent_instance;

  GtkEditable *search;
  GtkListView *list;
  GtkMenuButton *edit_button;
  GMenuModel *edit_menu;
  GtkPopover *context_menu;

  OrderlyController *controller;
  GListStore *sides;
  GtkTreeListModel *tree;
  GtkSelectionModel *selection;
  double scroll; /* to go back to, when the idle source runs */
  guint scroll_source;
  int side; /* the key of the one whose bound it was, when last seen */
  guint follow_source;
  gboolean is_editing;
  gboolean is_syncing; /* with the controller, so that neither echoes the other */
};

ORDERLY_DEFINE_GAME_WIDGET (OrderlyForcesTree, orderly_forces_tree, ORDERLY_TYPE_GAME_WIDGET)

static OrderlyNode *
get_node (OrderlyForcesTree *self, const OrderlyThing *thing)
{
  return orderly_node_get (orderly_controller_get_session (self->controller), thing);
}

static const OrderlyThing *
get_row_thing (GtkTreeListRow *row)
{
  g_autoptr (OrderlyNode) node = gtk_tree_list_row_get_item (row);

  return orderly_node_get_thing (node);
}

static GListModel *
get_children (gpointer node, gpointer unused)
{
  return orderly_thing_as_element (orderly_node_get_thing (node)) == NULL
             ? orderly_node_list_children (node)
             : NULL;
}

static void
fill (OrderlyForcesTree *self)
{
  const OrderlyGame *game = orderly_controller_get_game (self->controller);
  g_autoptr (GPtrArray) sides = orderly_names_list (game, ORDERLY_WANT_SIDE);

  ORDERLY_FOR_EACH_UNIT (unit, game)
    orderly_node_refresh_children (get_node (self, &unit->thing));
  for (guint i = 0; i < sides->len; i++)
    orderly_node_refresh_children (get_node (self, sides->pdata[i]));
  orderly_node_fill_store (self->sides, orderly_controller_get_session (self->controller), sides);
}

/* The row of @thing, opening the units above it. Unless @opens_group, an element of a closed group
 * gives the group's row instead. */
static GtkTreeListRow *
reveal (OrderlyForcesTree *self, const OrderlyThing *thing, gboolean opens_group)
{
  const OrderlyThing *parent = orderly_thing_get_parent (thing);
  g_autoptr (GtkTreeListRow) above = parent != NULL ? reveal (self, parent, TRUE) : NULL;
  g_autoptr (GPtrArray) siblings =
      parent != NULL
          ? orderly_thing_list_children (parent)
          : orderly_names_list (orderly_controller_get_game (self->controller), ORDERLY_WANT_SIDE);
  guint position = 0;

  if (!g_ptr_array_find (siblings, thing, &position))
    return NULL;
  if (above == NULL)
    return parent == NULL ? gtk_tree_list_model_get_child_row (self->tree, position) : NULL;
  if (orderly_thing_as_element (thing) != NULL && !opens_group
      && !gtk_tree_list_row_get_expanded (above))
    return g_steal_pointer (&above);

  gtk_tree_list_row_set_expanded (above, TRUE);
  return gtk_tree_list_row_get_child_row (above, position);
}

/* Returns the position of the first selected row. */
static guint
show_selection (OrderlyForcesTree *self)
{
  g_autoptr (GPtrArray) things = orderly_controller_list_selected (self->controller);
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GtkBitset) selected = gtk_bitset_new_empty ();
  g_autoptr (GtkBitset) all = NULL;

  for (guint i = 0; i < things->len; i++)
    {
      GtkTreeListRow *row = reveal (self, things->pdata[i], self->is_editing);

      if (row != NULL)
        g_ptr_array_add (rows, row);
      /* A formation that has just been added shows its groups. */
      if (row != NULL && self->is_editing && things->len == 1
          && orderly_thing_as_unit (things->pdata[i]) != NULL
          && orderly_thing_as_unit (things->pdata[i])->first_child != NULL)
        gtk_tree_list_row_set_expanded (row, TRUE);
    }

  /* Positions settle only when everything has been opened. */
  for (guint i = 0; i < rows->len; i++)
    gtk_bitset_add (selected, gtk_tree_list_row_get_position (rows->pdata[i]));
  all = gtk_bitset_new_range (0, g_list_model_get_n_items (G_LIST_MODEL (self->tree)));
  gtk_selection_model_set_selection (self->selection, selected, all);
  return rows->len > 0 ? gtk_bitset_get_minimum (selected) : GTK_INVALID_LIST_POSITION;
}

static void
restore_scroll (gpointer tree)
{
  OrderlyForcesTree *self = tree;

  self->scroll_source = 0;
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list)),
                            self->scroll);
}

/* As rows come and go, the list would hold the last one clicked still, and slide the rest. */
static void
on_rows_changed (OrderlyForcesTree *self)
{
  if (!self->is_syncing || self->scroll_source != 0)
    return;

  self->scroll =
      gtk_adjustment_get_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list)));
  self->scroll_source = g_timeout_add_once (LAYOUT_TIME_MS, restore_scroll, self);
}

/* The selection stays as it is, since a key that was meant for it may be on its way. */
static void
show_side (gpointer tree)
{
  OrderlyForcesTree *self = tree;
  const OrderlyGame *game = orderly_controller_get_game (self->controller);
  g_autoptr (GtkTreeListRow) row =
      reveal (self, &orderly_game_get_scenario (game)->side->thing, TRUE);
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list));

  self->follow_source = 0;
  if (row == NULL)
    return;
  gtk_adjustment_set_value (scroll, gtk_adjustment_get_upper (scroll)
                                        * gtk_tree_list_row_get_position (row)
                                        / g_list_model_get_n_items (G_LIST_MODEL (self->tree)));
  gtk_tree_list_row_set_expanded (row, TRUE);
}

static void
follow_bound (OrderlyForcesTree *self)
{
  const OrderlyGame *game = orderly_controller_get_game (self->controller);
  int side = orderly_game_get_scenario (game)->side->thing.record.key;

  if (side == self->side || self->is_editing || !gtk_widget_get_mapped (GTK_WIDGET (self))
      || !orderly_rules_has (orderly_game_get_rules (game), ORDERLY_HAS_FIRST_SIDE))
    return;

  self->side = side;
  g_clear_handle_id (&self->follow_source, g_source_remove);
  self->follow_source = g_timeout_add_once (LAYOUT_TIME_MS, show_side, self);
}

static void
on_controller_changed (OrderlyForcesTree *self)
{
  guint n_rows = g_list_model_get_n_items (G_LIST_MODEL (self->tree));
  g_autoptr (GtkBitset) before = gtk_selection_model_get_selection (self->selection);
  guint64 n_selected = gtk_bitset_get_size (before);
  g_autoptr (GtkBitset) after = NULL;
  gboolean had_focus =
      (gtk_widget_get_state_flags (GTK_WIDGET (self->list)) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;

  self->is_syncing = TRUE;
  fill (self);

  /* A thing that has moved, or come back, is in a new row. */
  after = gtk_selection_model_get_selection (self->selection);
  if (gtk_bitset_get_size (after) != n_selected
      || g_list_model_get_n_items (G_LIST_MODEL (self->tree)) != n_rows)
    {
      show_selection (self);
      if (had_focus)
        orderly_forces_tree_focus (self);
    }
  self->is_syncing = FALSE;
  follow_bound (self);
}

static void
on_controller_selected (OrderlyForcesTree *self)
{
  guint position = 0;

  if (self->is_syncing)
    return;

  self->is_syncing = TRUE;
  position = show_selection (self);
  g_clear_handle_id (&self->scroll_source, g_source_remove);
  g_clear_handle_id (&self->follow_source, g_source_remove);
  if (position != GTK_INVALID_LIST_POSITION)
    gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", position);
  self->is_syncing = FALSE;
}

static void
on_selection_changed (OrderlyForcesTree *self)
{
  g_autoptr (GtkBitset) selected = gtk_selection_model_get_selection (self->selection);
  g_autoptr (GPtrArray) things = g_ptr_array_new ();
  GtkBitsetIter iter;
  guint position = 0;

  if (self->is_syncing)
    return;

  for (gboolean more = gtk_bitset_iter_init_first (&iter, selected, &position); more;
       more = gtk_bitset_iter_next (&iter, &position))
    {
      g_autoptr (GtkTreeListRow) row = gtk_tree_list_model_get_row (self->tree, position);

      g_ptr_array_add (things, (OrderlyThing *)get_row_thing (row));
    }
  self->is_syncing = TRUE;
  orderly_controller_select (self->controller, things);
  self->is_syncing = FALSE;
}

static void
on_row_activated (OrderlyForcesTree *self, guint position)
{
  g_autoptr (GtkTreeListRow) row = gtk_tree_list_model_get_row (self->tree, position);

  gtk_tree_list_row_set_expanded (row, !gtk_tree_list_row_get_expanded (row));
}

/* NULL while Ctrl or Shift is held, which the list deals with. */
static const OrderlyThing *
get_clicked_thing (GtkEventController *click)
{
  GtkTreeListRow *row =
      gtk_tree_expander_get_list_row (GTK_TREE_EXPANDER (gtk_event_controller_get_widget (click)));
  GdkModifierType modifiers = gtk_event_controller_get_current_event_state (click);

  return row != NULL && !(modifiers & (GDK_CONTROL_MASK | GDK_SHIFT_MASK)) ? get_row_thing (row)
                                                                           : NULL;
}

/* Clicking a group that stands in for its selected elements must select the group itself, and the
 * row's selection does not change then. */
static void
on_row_pressed (OrderlyForcesTree *self, int n_press, double x, double y, GtkEventController *click)
{
  g_autoptr (GPtrArray) selected = orderly_controller_list_selected (self->controller);
  const OrderlyThing *thing = get_clicked_thing (click);

  if (thing == NULL)
    return;
  if (!g_ptr_array_find (selected, thing, NULL))
    orderly_controller_select_one (self->controller, thing);
  if (gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (click)) == GDK_BUTTON_SECONDARY)
    gtk_gesture_set_state (GTK_GESTURE (click), GTK_EVENT_SEQUENCE_CLAIMED);
}

/* A menu that opened on the press would take the release, and leave the row looking pressed. */
static void
on_row_released (OrderlyForcesTree *self, int n_press, double x, double y,
                 GtkEventController *click)
{
  graphene_point_t at = { 0 };
  GdkRectangle pointer = { .width = 1, .height = 1 };

  if (gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (click)) != GDK_BUTTON_SECONDARY
      || get_clicked_thing (click) == NULL
      || !gtk_widget_compute_point (gtk_event_controller_get_widget (click), GTK_WIDGET (self),
                                    &GRAPHENE_POINT_INIT ((float)x, (float)y), &at))
    return;

  pointer.x = (int)at.x;
  pointer.y = (int)at.y;
  gtk_popover_menu_set_menu_model (GTK_POPOVER_MENU (self->context_menu), self->edit_menu);
  gtk_popover_set_pointing_to (self->context_menu, &pointer);
  gtk_popover_popup (self->context_menu);
}

/* GTK 4.8 gives an arrow to whatever could have children, even if it has none. */
static void
mark_leaf (GtkTreeExpander *expander)
{
  GtkTreeListRow *row = gtk_tree_expander_get_list_row (expander);
  const OrderlyUnit *unit = row != NULL ? orderly_thing_as_unit (get_row_thing (row)) : NULL;

  orderly_widget_set_class (GTK_WIDGET (expander), "leaf",
                            unit != NULL && unit->first_child == NULL
                                && unit->first_element == NULL);
}

/* Not on “bind”, which GTK 4.8 emits again whenever a row is selected or moves. The expander would
 * then be rebuilt, and the window laid out. */
static void
on_row_given (GtkListItem *item, GParamSpec *pspec, GtkTreeExpander *expander)
{
  GtkTreeListRow *row = gtk_list_item_get_item (item);
  g_autoptr (OrderlyNode) node = row != NULL ? gtk_tree_list_row_get_item (row) : NULL;

  gtk_tree_expander_set_list_row (expander, row);
  orderly_thing_label_set_node (ORDERLY_THING_LABEL (gtk_tree_expander_get_child (expander)), node);
  mark_leaf (expander);
}

static void
on_set_up_row (OrderlyForcesTree *self, GtkListItem *item)
{
  GtkWidget *expander = g_object_new (GTK_TYPE_TREE_EXPANDER, "child",
                                      orderly_thing_label_new (self->controller, BADGE_ROOM), NULL);
  GtkGesture *click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", 0, NULL);

  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_row_pressed), self);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_row_released), self);
  gtk_widget_add_controller (expander, GTK_EVENT_CONTROLLER (click));
  orderly_forces_drag_attach (GTK_TREE_EXPANDER (expander), self->controller);
  g_signal_connect_object (self->controller, "changed", G_CALLBACK (mark_leaf), expander,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (item, "notify::item", G_CALLBACK (on_row_given), expander,
                           G_CONNECT_DEFAULT);
  gtk_list_item_set_child (item, expander);
}

/* Left and Right close and open the focused row, as in most trees. */
static gboolean
on_list_key (OrderlyForcesTree *self, guint key, guint code, GdkModifierType modifiers)
{
  GtkWidget *row = gtk_widget_get_focus_child (GTK_WIDGET (self->list));

  if (row == NULL || (modifiers & GDK_ALT_MASK) || (key != GDK_KEY_Left && key != GDK_KEY_Right))
    return FALSE;
  return gtk_widget_activate_action (gtk_widget_get_first_child (row),
                                     key == GDK_KEY_Left ? "listitem.collapse" : "listitem.expand",
                                     NULL);
}

static void
on_search_ended (OrderlyForcesTree *self)
{
  gtk_editable_set_text (self->search, "");
  orderly_forces_tree_focus (self);
}

/* After a slip the selection is not what was asked for, and the next key would act on it. */
static void
on_search_entered (OrderlyForcesTree *self)
{
  if (orderly_forces_search_has_failed (self->search))
    gtk_widget_error_bell (GTK_WIDGET (self));
  else
    on_search_ended (self);
}

static void
orderly_forces_tree_dispose (GObject *object)
{
  OrderlyForcesTree *self = ORDERLY_FORCES_TREE (object);

  g_clear_handle_id (&self->scroll_source, g_source_remove);
  g_clear_handle_id (&self->follow_source, g_source_remove);
  if (self->selection != NULL)
    g_signal_handlers_disconnect_by_data (self->selection, self);
  G_OBJECT_CLASS (orderly_forces_tree_parent_class)->dispose (object);
  g_clear_object (&self->selection);
}

/* Sides and formations start open, and groups closed. */
static void
open_formations (OrderlyForcesTree *self)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->tree)); i++)
    {
      g_autoptr (GtkTreeListRow) row = gtk_tree_list_model_get_row (self->tree, i);
      const OrderlyThing *thing = get_row_thing (row);
      const OrderlyUnit *unit = orderly_thing_as_unit (thing);

      if (orderly_thing_as_side (thing) != NULL || (unit != NULL && unit->first_child != NULL))
        gtk_tree_list_row_set_expanded (row, TRUE);
    }
}

static void
orderly_forces_tree_construct (OrderlyGameWidget *widget, OrderlyController *controller)
{
  OrderlyForcesTree *self = ORDERLY_FORCES_TREE (widget);

  orderly_focus_make_one_stop (GTK_WIDGET (self->list));
  orderly_menu_button_offer (self->edit_button, self->edit_menu);
  self->sides = g_list_store_new (ORDERLY_TYPE_NODE);
  orderly_forces_search_attach (self->search, controller);
  fill (self);
  self->tree =
      gtk_tree_list_model_new (G_LIST_MODEL (self->sides), FALSE, FALSE, get_children, NULL, NULL);
  open_formations (self);
  self->selection = GTK_SELECTION_MODEL (gtk_multi_selection_new (G_LIST_MODEL (self->tree)));
  gtk_list_view_set_model (self->list, self->selection);

  g_signal_connect_swapped (self->selection, "selection-changed", G_CALLBACK (on_selection_changed),
                            self);
  g_signal_connect_object (self->tree, "items-changed", G_CALLBACK (on_rows_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "changed", G_CALLBACK (on_controller_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (follow_bound), NULL);
  g_signal_connect_object (controller, "selected", G_CALLBACK (on_controller_selected), self,
                           G_CONNECT_SWAPPED);
}

static void
orderly_forces_tree_class_init (OrderlyForcesTreeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ORDERLY_GAME_WIDGET_CLASS (klass)->construct = orderly_forces_tree_construct;
  G_OBJECT_CLASS (klass)->dispose = orderly_forces_tree_dispose;
  g_type_ensure (ORDERLY_TYPE_SPOT_BUTTON);
  orderly_game_widget_class_set_template (widget_class, "forces-tree.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyForcesTree, search);
  gtk_widget_class_bind_template_child (widget_class, OrderlyForcesTree, list);
  gtk_widget_class_bind_template_child (widget_class, OrderlyForcesTree, edit_button);
  gtk_widget_class_bind_template_child (widget_class, OrderlyForcesTree, edit_menu);
  gtk_widget_class_bind_template_child (widget_class, OrderlyForcesTree, context_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_list_key);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_ended);
  gtk_widget_class_bind_template_callback (widget_class, on_search_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_set_up_row);
}

/* On the selected row, so that the arrow keys go on from there. GTK 4.8 has no call for that. */
void
orderly_forces_tree_focus (OrderlyForcesTree *self)
{
  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->list)); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    if ((gtk_widget_get_state_flags (row) & GTK_STATE_FLAG_SELECTED) && gtk_widget_grab_focus (row))
      return;
  gtk_widget_grab_focus (GTK_WIDGET (self->list));
}

void
orderly_forces_tree_start_search (OrderlyForcesTree *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

void
orderly_forces_tree_set_editing (OrderlyForcesTree *self, gboolean is_editing)
{
  self->is_editing = is_editing;
  orderly_widget_set_class (GTK_WIDGET (self->list), ORDERLY_REORDERABLE, is_editing);
}
