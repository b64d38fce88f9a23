#include "orderly-picker.h"

#include "orderly-focus.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

struct _OrderlyPicker
{
  OrderlyGameWidget parent_instance;

  GtkMenuButton *button;
  GtkLabel *name; /* NULL once it is a command */
  GtkEditable *search;
  GtkListView *list;

  OrderlyController *controller;
  OrderlyWant want;
  char *label;
  GListStore *matches;
  OrderlyNode *side;
  gboolean avoids_side;
  OrderlyNode *chosen;
};

ORDERLY_DEFINE_GAME_WIDGET (OrderlyPicker, orderly_picker, ORDERLY_TYPE_GAME_WIDGET)

G_DEFINE_FLAGS_TYPE (OrderlyWant, orderly_want, G_DEFINE_ENUM_VALUE (ORDERLY_WANT_SIDE, "side"),
                     G_DEFINE_ENUM_VALUE (ORDERLY_WANT_UNIT, "unit"),
                     G_DEFINE_ENUM_VALUE (ORDERLY_WANT_ELEMENT, "element"),
                     G_DEFINE_ENUM_VALUE (ORDERLY_WANT_OTHER, "other"))

enum
{
  PROP_WANT = 1,
  PROP_LABEL,
};

static guint picked_signal;

static void
update (OrderlyPicker *self)
{
  const OrderlyThing *thing = orderly_picker_get_thing (self);
  const char *name = thing != NULL ? orderly_thing_get_label (thing) : _ ("Choose…");
  g_autofree char *spoken = g_strdup_printf (_ ("%s: %s"), self->label, name);

  if (self->name == NULL)
    return;
  gtk_label_set_label (self->name, name);
  orderly_widget_set_label (GTK_WIDGET (self->button), spoken);
}

static void
list_matches (OrderlyPicker *self)
{
  g_autoptr (GPtrArray) things =
      orderly_names_search (orderly_controller_get_game (self->controller), self->want,
                            gtk_editable_get_text (self->search));
  g_autoptr (GPtrArray) matches = g_ptr_array_new ();
  const OrderlySide *side = orderly_thing_as_side (orderly_node_get_thing (self->side));

  for (guint i = 0; i < things->len; i++)
    if (side == NULL || (orderly_thing_get_side (things->pdata[i]) == side) != self->avoids_side)
      g_ptr_array_add (matches, things->pdata[i]);

  /* Afresh, since names may have changed. */
  g_list_store_remove_all (self->matches);
  orderly_node_fill_store (self->matches, orderly_controller_get_session (self->controller),
                           matches);
}

static void
on_opened (OrderlyPicker *self)
{
  gtk_editable_set_text (self->search, "");
  list_matches (self);
}

static void
on_row_activated (OrderlyPicker *self, guint position)
{
  g_autoptr (OrderlyNode) node = g_list_model_get_item (G_LIST_MODEL (self->matches), position);

  /* It may have gone since the list was made. */
  if (orderly_node_get_thing (node) == NULL)
    {
      list_matches (self);
      return;
    }

  orderly_picker_set_thing (self, orderly_node_get_thing (node));
  gtk_menu_button_popdown (self->button);
  g_signal_emit (self, picked_signal, 0);
}

static void
on_search_activated (OrderlyPicker *self)
{
  on_row_activated (self, 0);
}

static void
on_set_up_row (OrderlyPicker *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                               PANGO_ELLIPSIZE_END, "max-width-chars", 44, NULL));
}

/* A brigade has several A Companies, so each comes with its superior. */
static void
on_bind_row (OrderlyPicker *self, GtkListItem *item)
{
  const OrderlyThing *thing = orderly_node_get_thing (gtk_list_item_get_item (item));
  const OrderlyThing *parent = orderly_thing_get_parent (thing);
  g_autofree char *markup = NULL;

  if (thing == NULL)
    return;
  markup = g_markup_printf_escaped ("%s  <span size='small' alpha='65%%'>%s</span>",
                                    orderly_thing_get_short_label (thing),
                                    parent != NULL ? orderly_thing_get_label (parent) : "");
  gtk_label_set_markup (GTK_LABEL (gtk_list_item_get_child (item)), markup);
}

static gboolean
orderly_picker_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (ORDERLY_PICKER (widget)->button));
}

static void
orderly_picker_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  if (id == PROP_WANT)
    ORDERLY_PICKER (object)->want = g_value_get_flags (value);
  else
    ORDERLY_PICKER (object)->label = g_value_dup_string (value);
}

static void
orderly_picker_finalize (GObject *object)
{
  OrderlyPicker *self = ORDERLY_PICKER (object);

  g_clear_object (&self->matches);
  g_free (self->label);
  G_OBJECT_CLASS (orderly_picker_parent_class)->finalize (object);
}

static void
orderly_picker_construct (OrderlyGameWidget *widget, OrderlyController *controller)
{
  OrderlyPicker *self = ORDERLY_PICKER (widget);
  g_autoptr (GtkNoSelection) model = NULL;

  orderly_focus_make_one_stop (GTK_WIDGET (self->list));
  self->matches = g_list_store_new (ORDERLY_TYPE_NODE);
  model = gtk_no_selection_new (g_object_ref (G_LIST_MODEL (self->matches)));
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (model));
  g_signal_connect_object (controller, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

static void
orderly_picker_class_init (OrderlyPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ORDERLY_GAME_WIDGET_CLASS (klass)->construct = orderly_picker_construct;
  G_OBJECT_CLASS (klass)->finalize = orderly_picker_finalize;
  G_OBJECT_CLASS (klass)->set_property = orderly_picker_set_property;
  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_WANT,
                                   g_param_spec_flags ("want", NULL, NULL, orderly_want_get_type (),
                                                       0,
                                                       G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY));
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_LABEL,
      g_param_spec_string ("label", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY));
  widget_class->grab_focus = orderly_picker_grab_focus;
  picked_signal = g_signal_new ("picked", ORDERLY_TYPE_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);

  orderly_game_widget_class_set_template (widget_class, "picker.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyPicker, button);
  gtk_widget_class_bind_template_child (widget_class, OrderlyPicker, name);
  gtk_widget_class_bind_template_child (widget_class, OrderlyPicker, search);
  gtk_widget_class_bind_template_child (widget_class, OrderlyPicker, list);
  gtk_widget_class_bind_template_callback (widget_class, list_matches);
  gtk_widget_class_bind_template_callback (widget_class, on_opened);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, on_bind_row);
}

OrderlyPicker *
orderly_picker_new (OrderlyController *controller, OrderlyWant want, const char *label)
{
  return g_object_new (ORDERLY_TYPE_PICKER, "controller", controller, "want", want, "label", label,
                       "valign", GTK_ALIGN_CENTER, NULL);
}

void
orderly_picker_keep_to_side (OrderlyPicker *self, const OrderlySide *side)
{
  self->side = side != NULL ? orderly_node_get (orderly_controller_get_session (self->controller),
                                                &side->thing)
                            : NULL;
  self->avoids_side = FALSE;
}

void
orderly_picker_keep_from_side (OrderlyPicker *self, const OrderlySide *side)
{
  orderly_picker_keep_to_side (self, side);
  self->avoids_side = TRUE;
}

/* Until a name is typed, the first match is no choice of the umpire's. */
static void
on_detail_activated (OrderlyPicker *self)
{
  if (*gtk_editable_get_text (self->search) != '\0')
    on_search_activated (self);
  else
    gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

void
orderly_picker_make_command (OrderlyPicker *self, const char *icon, GtkWidget *heading,
                             GtkEntry *detail)
{
  GtkBox *box = GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->search)));

  self->name = NULL;
  gtk_menu_button_set_always_show_arrow (self->button, FALSE);
  gtk_menu_button_set_icon_name (self->button, icon);
  orderly_widget_set_label (GTK_WIDGET (self->button), self->label);
  gtk_box_prepend (box, heading);
  gtk_box_insert_child_after (box, GTK_WIDGET (detail), GTK_WIDGET (self->search));
  g_signal_connect_swapped (detail, "activate", G_CALLBACK (on_detail_activated), self);
}

void
orderly_picker_open (OrderlyPicker *self)
{
  gtk_menu_button_popup (self->button);
}

void
orderly_picker_select_choice (OrderlyPicker *self)
{
  orderly_controller_select_one (self->controller, orderly_picker_get_thing (self));
}

void
orderly_picker_set_thing (OrderlyPicker *self, const OrderlyThing *thing)
{
  self->chosen = thing != NULL
                     ? orderly_node_get (orderly_controller_get_session (self->controller), thing)
                     : NULL;
  update (self);
}

const OrderlyThing *
orderly_picker_get_thing (OrderlyPicker *self)
{
  return orderly_node_get_thing (self->chosen);
}
