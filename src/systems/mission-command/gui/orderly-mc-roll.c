#include "orderly-mc-roll.h"

#include "orderly-mc-roll-cell.h"
#include "orderly-mc-selection.h"
#include "orderly-scrolling.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define SLOT_WIDTH 146

struct _OrderlyMcRoll
{
  AdwBin parent_instance;

  OrderlyDesk *desk;
  /* A row stands for a place in the group, whoever is in it. GTK would otherwise make every row
   * afresh for each group that is selected. */
  GListStore *places;
  GPtrArray *elements; /* the OrderlyNodes in those places */
  GPtrArray *cells;    /* the GtkListItems that are bound */
  GtkSelectionModel *selection;
  gboolean is_syncing; /* with the desk, so that neither echoes the other */
};

G_DEFINE_FINAL_TYPE (OrderlyMcRoll, orderly_mc_roll, ADW_TYPE_BIN)

static void
show_cell (OrderlyMcRoll *self, GtkListItem *item)
{
  guint position = gtk_list_item_get_position (item);

  if (position < self->elements->len)
    orderly_mc_roll_cell_show (ORDERLY_MC_ROLL_CELL (gtk_list_item_get_child (item)),
                               self->elements->pdata[position]);
}

static void
fit_places (OrderlyMcRoll *self)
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
show_selection (OrderlyMcRoll *self)
{
  g_autoptr (GPtrArray) things = orderly_desk_list_selected (self->desk);
  g_autoptr (GtkBitset) selected = gtk_bitset_new_empty ();
  g_autoptr (GtkBitset) all = gtk_bitset_new_range (0, self->elements->len);

  for (guint i = 0; i < self->elements->len; i++)
    if (g_ptr_array_find (things, orderly_node_get_thing (self->elements->pdata[i]), NULL))
      gtk_bitset_add (selected, i);
  gtk_selection_model_set_selection (self->selection, selected, all);
}

static void
update (OrderlyMcRoll *self)
{
  const OrderlyUnit *group = orderly_mc_selection_get_group (self->desk);

  if (self->is_syncing)
    return;

  self->is_syncing = TRUE;
  g_ptr_array_set_size (self->elements, 0);
  if (group != NULL)
    ORDERLY_FOR_EACH_ELEMENT (element, group)
      g_ptr_array_add (self->elements,
                       orderly_node_get (orderly_desk_get_session (self->desk), &element->thing));
  for (guint i = 0; i < self->cells->len; i++)
    show_cell (self, self->cells->pdata[i]);
  fit_places (self);
  show_selection (self);
  self->is_syncing = FALSE;
}

/* Another group is shown from its top. */
static void
on_desk_selected (OrderlyMcRoll *self)
{
  const OrderlyUnit *group = orderly_mc_selection_get_group (self->desk);

  if (group != NULL && self->elements->len > 0
      && orderly_thing_as_element (orderly_node_get_thing (self->elements->pdata[0]))
             != group->first_element)
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (
                                  GTK_SCROLLED_WINDOW (adw_bin_get_child (ADW_BIN (self)))),
                              0);
  update (self);
}

/* With no element selected, the whole group is. */
static void
on_selection_changed (OrderlyMcRoll *self)
{
  const OrderlyUnit *group = orderly_mc_selection_get_group (self->desk);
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
  orderly_desk_select (self->desk, things);
  self->is_syncing = FALSE;
}

static void
on_set_up_name (OrderlyMcRoll *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, orderly_mc_roll_cell_new (self->desk, ORDERLY_MC_NO_SLOT));
}

static void
on_set_up_first (OrderlyMcRoll *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, orderly_mc_roll_cell_new (self->desk, ORDERLY_MC_FIRST_SLOT));
}

static void
on_set_up_second (OrderlyMcRoll *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, orderly_mc_roll_cell_new (self->desk, ORDERLY_MC_SECOND_SLOT));
}

static void
on_bind (OrderlyMcRoll *self, GtkListItem *item)
{
  /* The row does the selecting. If a cell did too, a Ctrl-click would toggle it twice. */
  gtk_list_item_set_selectable (item, FALSE);
  g_ptr_array_add (self->cells, item);
  show_cell (self, item);
}

static void
on_unbind (OrderlyMcRoll *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->cells, item);
}

/* A @width of -1 takes what is left. */
static void
add_column (OrderlyMcRoll *self, GtkColumnView *view, const char *title, int width,
            void (*set_up) (OrderlyMcRoll *self, GtkListItem *item))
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
orderly_mc_roll_dispose (GObject *object)
{
  OrderlyMcRoll *self = ORDERLY_MC_ROLL (object);

  self->is_syncing = TRUE;
  G_OBJECT_CLASS (orderly_mc_roll_parent_class)->dispose (object);
  g_clear_object (&self->desk);
}

static void
orderly_mc_roll_finalize (GObject *object)
{
  g_ptr_array_unref (ORDERLY_MC_ROLL (object)->elements);
  g_ptr_array_unref (ORDERLY_MC_ROLL (object)->cells);
  G_OBJECT_CLASS (orderly_mc_roll_parent_class)->finalize (object);
}

static void
orderly_mc_roll_class_init (OrderlyMcRollClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = orderly_mc_roll_dispose;
  G_OBJECT_CLASS (klass)->finalize = orderly_mc_roll_finalize;
}

static void
orderly_mc_roll_init (OrderlyMcRoll *self)
{
  self->elements = g_ptr_array_new ();
  self->cells = g_ptr_array_new ();
}

void
orderly_mc_roll_set_up (OrderlyMcRoll *self, OrderlyDesk *desk)
{
  int slot_width = (int)(SLOT_WIDTH * sqrt (orderly_get_text_scale ()));
  GtkColumnView *view = NULL;

  self->desk = g_object_ref (desk);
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
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, NULL));
  orderly_scroll_keep_room (GTK_SCROLLED_WINDOW (adw_bin_get_child (ADW_BIN (self))));

  g_signal_connect_object (self->selection, "selection-changed", G_CALLBACK (on_selection_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (desk, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (desk, "selected", G_CALLBACK (on_desk_selected), self,
                           G_CONNECT_SWAPPED);
}
