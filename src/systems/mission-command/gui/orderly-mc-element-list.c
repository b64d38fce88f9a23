#include "orderly-mc-element-list.h"

#include "orderly-mc-element-cell.h"
#include "orderly-mc-selection.h"
#include "orderly-scrolling.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define SLOT_WIDTH 146

struct _OrderlyMcElementList
{
  OrderlyGameWidget parent_instance;

  OrderlyController *controller;
  /* A row stands for a place in the group, whoever is in it. GTK would otherwise make every row
   * afresh for each group that is selected. */
  GListStore *places;
  GPtrArray *elements; /* the OrderlyNodes in those places */
  GPtrArray *cells;    /* the GtkListItems that are bound */
  GtkSelectionModel *selection;
  gboolean is_syncing; /* with the controller, so that neither echoes the other */
};

ORDERLY_DEFINE_GAME_WIDGET (OrderlyMcElementList, orderly_mc_element_list, ORDERLY_TYPE_GAME_WIDGET)

static void
show_cell (OrderlyMcElementList *self, GtkListItem *item)
{
  guint position = gtk_list_item_get_position (item);

  if (position < self->elements->len)
    orderly_mc_element_cell_show (ORDERLY_MC_ELEMENT_CELL (gtk_list_item_get_child (item)),
                                  self->elements->pdata[position]);
}

static void
fit_places (OrderlyMcElementList *self)
{
  guint n_places = g_list_model_get_n_items (G_LIST_MODEL (self->places));
  guint n_kept = MIN (n_places, self->elements->len);
  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func (g_object_unref);

  while (n_kept + added->len < self->elements->len)
    g_ptr_array_add (added, g_object_new (G_TYPE_OBJECT, NULL));
  if (n_places != self->elements->len)
    g_list_store_splice (self->places, n_kept, n_places - n_kept, added->pdata, added->len);
}

static void
show_selection (OrderlyMcElementList *self)
{
  g_autoptr (GPtrArray) things = orderly_controller_list_selected (self->controller);
  g_autoptr (GtkBitset) selected = gtk_bitset_new_empty ();
  g_autoptr (GtkBitset) all = gtk_bitset_new_range (0, self->elements->len);

  for (guint i = 0; i < self->elements->len; i++)
    if (g_ptr_array_find (things, orderly_node_get_thing (self->elements->pdata[i]), NULL))
      gtk_bitset_add (selected, i);
  gtk_selection_model_set_selection (self->selection, selected, all);
}

static void
update (OrderlyMcElementList *self)
{
  const OrderlyUnit *group = orderly_mc_selection_get_group (self->controller);

  if (self->is_syncing)
    return;

  self->is_syncing = TRUE;
  g_ptr_array_set_size (self->elements, 0);
  if (group != NULL)
    ORDERLY_FOR_EACH_ELEMENT (element, group)
      g_ptr_array_add (
          self->elements,
          orderly_node_get (orderly_controller_get_session (self->controller), &element->thing));
  for (guint i = 0; i < self->cells->len; i++)
    show_cell (self, self->cells->pdata[i]);
  fit_places (self);
  show_selection (self);
  self->is_syncing = FALSE;
}

/* Another group is shown from its top. */
static void
on_controller_selected (OrderlyMcElementList *self)
{
  const OrderlyUnit *group = orderly_mc_selection_get_group (self->controller);

  if (group != NULL && self->elements->len > 0
      && orderly_thing_as_element (orderly_node_get_thing (self->elements->pdata[0]))
             != group->first_element)
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (
                                  gtk_widget_get_first_child (GTK_WIDGET (self)))),
                              0);
  update (self);
}

/* With no element selected, the whole group is. */
static void
on_selection_changed (OrderlyMcElementList *self)
{
  const OrderlyUnit *group = orderly_mc_selection_get_group (self->controller);
  g_autoptr (GPtrArray) things = g_ptr_array_new ();
  guint position = 0;

  if (self->is_syncing || group == NULL)
    return;

  ORDERLY_FOR_EACH_ELEMENT (element, group)
    if (gtk_selection_model_is_selected (self->selection, position++))
      g_ptr_array_add (things, (OrderlyElement *)element);
  if (things->len == 0)
    g_ptr_array_add (things, (OrderlyUnit *)group);

  self->is_syncing = TRUE;
  orderly_controller_select (self->controller, things);
  self->is_syncing = FALSE;
}

static void
on_set_up_name (OrderlyMcElementList *self, GtkListItem *item)
{
  gtk_list_item_set_child (item,
                           orderly_mc_element_cell_new (self->controller, ORDERLY_MC_NO_SLOT));
}

static void
on_set_up_first (OrderlyMcElementList *self, GtkListItem *item)
{
  gtk_list_item_set_child (item,
                           orderly_mc_element_cell_new (self->controller, ORDERLY_MC_FIRST_SLOT));
}

static void
on_set_up_second (OrderlyMcElementList *self, GtkListItem *item)
{
  gtk_list_item_set_child (item,
                           orderly_mc_element_cell_new (self->controller, ORDERLY_MC_SECOND_SLOT));
}

static void
on_bind (OrderlyMcElementList *self, GtkListItem *item)
{
  /* The row does the selecting. If a cell did too, a Ctrl-click would toggle it twice. */
  gtk_list_item_set_selectable (item, FALSE);
  g_ptr_array_add (self->cells, item);
  show_cell (self, item);
}

static void
on_unbind (OrderlyMcElementList *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->cells, item);
}

/* A @width of -1 takes what is left. */
static void
add_column (OrderlyMcElementList *self, GtkColumnView *view, const char *title, int width,
            void (*set_up) (OrderlyMcElementList *self, GtkListItem *item))
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkColumnViewColumn) column = gtk_column_view_column_new (title, factory);

  g_signal_connect_swapped (factory, "setup", G_CALLBACK (set_up), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (on_bind), self);
  g_signal_connect_swapped (factory, "unbind", G_CALLBACK (on_unbind), self);
  gtk_column_view_column_set_fixed_width (column, width);
  gtk_column_view_column_set_expand (column, width < 0);
  gtk_column_view_append_column (view, column);
}

static void
orderly_mc_element_list_dispose (GObject *object)
{
  OrderlyMcElementList *self = ORDERLY_MC_ELEMENT_LIST (object);

  self->is_syncing = TRUE;
  G_OBJECT_CLASS (orderly_mc_element_list_parent_class)->dispose (object);
}

static void
orderly_mc_element_list_finalize (GObject *object)
{
  g_ptr_array_unref (ORDERLY_MC_ELEMENT_LIST (object)->elements);
  g_ptr_array_unref (ORDERLY_MC_ELEMENT_LIST (object)->cells);
  G_OBJECT_CLASS (orderly_mc_element_list_parent_class)->finalize (object);
}

static void
orderly_mc_element_list_construct (OrderlyGameWidget *widget, OrderlyController *controller)
{
  OrderlyMcElementList *self = ORDERLY_MC_ELEMENT_LIST (widget);
  int slot_width = (int)(SLOT_WIDTH * sqrt (orderly_get_text_scale ()));
  GtkColumnView *view = NULL;

  self->elements = g_ptr_array_new ();
  self->cells = g_ptr_array_new ();
  self->places = g_list_store_new (G_TYPE_OBJECT);
  self->selection = GTK_SELECTION_MODEL (gtk_multi_selection_new (G_LIST_MODEL (self->places)));

  view = GTK_COLUMN_VIEW (gtk_column_view_new (self->selection));
  gtk_column_view_set_reorderable (view, FALSE);
  gtk_column_view_set_show_row_separators (view, TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (view), "elements");
  orderly_widget_set_label (GTK_WIDGET (view), _ ("Elements"));
  add_column (self, view, _ ("Element"), -1, on_set_up_name);
  add_column (self, view, _ ("1st action"), slot_width, on_set_up_first);
  add_column (self, view, _ ("2nd action"), slot_width, on_set_up_second);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (GTK_BOX (self),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "vexpand", TRUE, NULL));
  orderly_scroll_keep_room (GTK_SCROLLED_WINDOW (gtk_widget_get_first_child (GTK_WIDGET (self))));

  g_signal_connect_object (self->selection, "selection-changed", G_CALLBACK (on_selection_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "selected", G_CALLBACK (on_controller_selected), self,
                           G_CONNECT_SWAPPED);
}

static void
orderly_mc_element_list_class_init (OrderlyMcElementListClass *klass)
{
  ORDERLY_GAME_WIDGET_CLASS (klass)->construct = orderly_mc_element_list_construct;
  G_OBJECT_CLASS (klass)->dispose = orderly_mc_element_list_dispose;
  G_OBJECT_CLASS (klass)->finalize = orderly_mc_element_list_finalize;
}
