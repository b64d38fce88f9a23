#include "orderly-mc-roll.h"

#include "orderly-mc-roll-cell.h"
#include "orderly-mc-selection.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

#define SLOT_WIDTH 146

struct _OrderlyMcRoll
{
  AdwBin parent_instance;

  OrderlyDesk *desk;
  GListStore *elements;
  GtkSelectionModel *selection;
  gboolean is_syncing; /* with the desk, so that neither echoes the other */
};

G_DEFINE_FINAL_TYPE (OrderlyMcRoll, orderly_mc_roll, ADW_TYPE_BIN)

static void
update (OrderlyMcRoll *self)
{
  const OrderlyUnit *group = orderly_mc_selection_get_group (self->desk);
  g_autoptr (GPtrArray) things = orderly_desk_list_selected (self->desk);
  g_autoptr (GPtrArray) elements = g_ptr_array_new ();
  g_autoptr (GtkBitset) selected = gtk_bitset_new_empty ();
  g_autoptr (GtkBitset) all = NULL;

  if (self->is_syncing)
    return;

  if (group != NULL)
    ORDERLY_FOR_EACH_ELEMENT (element, group)
      {
        if (g_ptr_array_find (things, element, NULL))
          gtk_bitset_add (selected, elements->len);
        g_ptr_array_add (elements, (OrderlyElement *)element);
      }

  self->is_syncing = TRUE;
  orderly_node_fill_store (self->elements, orderly_desk_get_session (self->desk), elements);
  all = gtk_bitset_new_range (0, elements->len);
  gtk_selection_model_set_selection (self->selection, selected, all);
  self->is_syncing = FALSE;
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
on_bind (GtkListItemFactory *factory, GtkListItem *item)
{
  /* The row does the selecting. If a cell did too, a Ctrl-click would toggle it twice. */
  gtk_list_item_set_selectable (item, FALSE);
  orderly_mc_roll_cell_set_node (ORDERLY_MC_ROLL_CELL (gtk_list_item_get_child (item)),
                                 gtk_list_item_get_item (item));
}

/* A @width of -1 takes what is left. */
static void
add_column (OrderlyMcRoll *self, GtkColumnView *view, const char *title, int width,
            void (*set_up) (OrderlyMcRoll *self, GtkListItem *item))
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkColumnViewColumn) column = gtk_column_view_column_new (title, factory);

  g_signal_connect_swapped (factory, "setup", G_CALLBACK (set_up), self);
  g_signal_connect (factory, "bind", G_CALLBACK (on_bind), NULL);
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
orderly_mc_roll_class_init (OrderlyMcRollClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = orderly_mc_roll_dispose;
}

static void
orderly_mc_roll_init (OrderlyMcRoll *self)
{
}

void
orderly_mc_roll_set_up (OrderlyMcRoll *self, OrderlyDesk *desk)
{
  GtkColumnView *view = NULL;

  self->desk = g_object_ref (desk);
  self->elements = g_list_store_new (ORDERLY_TYPE_NODE);
  self->selection = GTK_SELECTION_MODEL (gtk_multi_selection_new (G_LIST_MODEL (self->elements)));

  view = GTK_COLUMN_VIEW (gtk_column_view_new (self->selection));
  gtk_column_view_set_reorderable (view, FALSE);
  gtk_column_view_set_show_row_separators (view, TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (view), "elements");
  orderly_widget_set_label (GTK_WIDGET (view), _ ("Elements"));
  add_column (self, view, _ ("Element"), -1, on_set_up_name);
  add_column (self, view, _ ("1st action"), SLOT_WIDTH, on_set_up_first);
  add_column (self, view, _ ("2nd action"), SLOT_WIDTH, on_set_up_second);
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                   GTK_POLICY_NEVER, "child", view, NULL));

  g_signal_connect_object (self->selection, "selection-changed", G_CALLBACK (on_selection_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (desk, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (desk, "selected", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}
