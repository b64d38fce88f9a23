#include "orderly-lines-view.h"

#include "orderly-focus.h"
#include "orderly-line-row.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

struct _OrderlyLinesView
{
  GtkBox parent_instance;

  GtkStack *stack;
  GtkWidget *switcher;
  GtkButton *next_doubt;
  GtkListView *list;
  GtkSingleSelection *selection;
  GtkStringList *places; /* an empty string for each line */
  GtkTextView *editor;
  GtkTextBuffer *buffer;
  GtkWidget *controls;
  GtkDropDown *kind;
  GtkSpinButton *level;
  GtkSpinButton *count;
  GtkSpinButton *n_elements;
  GtkDropDown *type;

  GPtrArray *lines;
  GPtrArray *texts; /* of each source; NULL for one that cannot be edited */
  GPtrArray *items; /* the GtkListItems that are bound */
  const OrderlyChoice *types;
  gboolean has_elements;
  guint edited_source;
  gboolean is_filling; /* the controls, so that their signals are not the umpire's doing */
};

G_DEFINE_FINAL_TYPE (OrderlyLinesView, orderly_lines_view, GTK_TYPE_BOX)

static guint corrected_signal;
static guint edited_signal;

static const OrderlyImportLine *
get_line (const OrderlyLinesView *self, guint position)
{
  return self->lines != NULL && position < self->lines->len ? self->lines->pdata[position] : NULL;
}

static const OrderlyImportLine *
get_selected (const OrderlyLinesView *self)
{
  return get_line (self, gtk_single_selection_get_selected (self->selection));
}

static gboolean
is_editing (const OrderlyLinesView *self)
{
  return g_strcmp0 (gtk_stack_get_visible_child_name (self->stack), "text") == 0;
}

static void
fill_item (const OrderlyLinesView *self, GtkListItem *item)
{
  const OrderlyImportLine *line = get_line (self, gtk_list_item_get_position (item));

  if (line != NULL)
    orderly_line_row_show (gtk_list_item_get_child (item), line, self->types);
}

static void
on_set_up (OrderlyLinesView *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, orderly_line_row_new ());
}

static void
on_bind (OrderlyLinesView *self, GtkListItem *item)
{
  g_ptr_array_add (self->items, item);
  fill_item (self, item);
}

static void
on_unbind (OrderlyLinesView *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->items, item);
}

static void
fill_controls (OrderlyLinesView *self)
{
  const OrderlyImportLine *line = get_selected (self);
  OrderlyCorrection reading = line != NULL ? line->reading : (OrderlyCorrection){ 0 };
  gboolean is_unit = reading.kind == ORDERLY_LINE_UNIT;
  gboolean is_forces = is_unit || reading.kind == ORDERLY_LINE_ELEMENT;
  int type = reading.type != NULL && self->types != NULL
                 ? orderly_choice_find (self->types, reading.type)
                 : -1;

  self->is_filling = TRUE;
  gtk_drop_down_set_selected (self->kind, reading.kind);
  gtk_spin_button_set_value (self->level, reading.level);
  gtk_spin_button_set_value (self->count, reading.count);
  gtk_spin_button_set_value (self->n_elements, reading.n_elements);
  gtk_drop_down_set_selected (self->type, (guint)(type + 1));
  self->is_filling = FALSE;

  gtk_widget_set_sensitive (self->controls, line != NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->level), is_forces);
  gtk_widget_set_sensitive (GTK_WIDGET (self->count), is_forces);
  gtk_widget_set_sensitive (GTK_WIDGET (self->n_elements), is_unit && self->has_elements);
  gtk_widget_set_sensitive (GTK_WIDGET (self->type), type >= 0);
  gtk_widget_set_visible (self->switcher, is_editing (self) || line == NULL
                                              || self->texts->pdata[reading.place.source] != NULL);
}

/* The type is left to the name until the umpire chooses one. */
static void
on_control_changed (OrderlyLinesView *self, GParamSpec *spec, const GtkWidget *control)
{
  const OrderlyImportLine *line = get_selected (self);
  guint type = gtk_drop_down_get_selected (self->type);
  OrderlyCorrection correction;

  if (self->is_filling || line == NULL)
    return;
  correction = (OrderlyCorrection){
    line->reading.place,
    gtk_drop_down_get_selected (self->kind),
    gtk_spin_button_get_value_as_int (self->level),
    gtk_spin_button_get_value_as_int (self->count),
    gtk_spin_button_get_value_as_int (self->n_elements),
    control == GTK_WIDGET (self->type) && type > 0 ? self->types[type - 1].id : NULL,
  };
  g_signal_emit (self, corrected_signal, 0, &correction);
}

static void
on_next_doubt (OrderlyLinesView *self)
{
  guint selected = gtk_single_selection_get_selected (self->selection);

  gtk_stack_set_visible_child_name (self->stack, "lines");
  for (guint step = 1; step <= self->lines->len; step++)
    {
      guint position = (selected + step) % self->lines->len;

      if (get_line (self, position)->is_doubt)
        {
          gtk_single_selection_set_selected (self->selection, position);
          gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u",
                                      position);
          return;
        }
    }
}

/* The text is that of the selected line's source, with the cursor on that line. */
static void
on_page_changed (OrderlyLinesView *self)
{
  const OrderlyImportLine *line = get_selected (self);
  OrderlyLinePlace place = line != NULL ? line->reading.place : (OrderlyLinePlace){ .number = 1 };
  GtkTextIter cursor;

  if (!is_editing (self) || self->texts->len == 0 || self->texts->pdata[place.source] == NULL)
    return;
  self->edited_source = place.source;
  self->is_filling = TRUE;
  gtk_text_buffer_set_text (self->buffer, self->texts->pdata[place.source], -1);
  self->is_filling = FALSE;
  gtk_text_buffer_get_iter_at_line (self->buffer, &cursor, place.number - 1);
  gtk_text_buffer_place_cursor (self->buffer, &cursor);
  gtk_text_view_scroll_mark_onscreen (self->editor, gtk_text_buffer_get_insert (self->buffer));
  gtk_widget_grab_focus (GTK_WIDGET (self->editor));
}

static void
on_text_changed (OrderlyLinesView *self)
{
  g_autofree char *text = NULL;

  if (self->is_filling)
    return;
  g_object_get (self->buffer, "text", &text, NULL);
  g_signal_emit (self, edited_signal, 0, self->edited_source, text);
}

static void
offer_types (OrderlyLinesView *self, const OrderlyChoice *types)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new ((const char *[]){ "–", NULL });

  for (int i = 0; types != NULL && types[i].id != NULL; i++)
    gtk_string_list_append (labels, orderly_choice_get_label (types, i));
  self->types = types;
  self->is_filling = TRUE;
  gtk_drop_down_set_model (self->type, G_LIST_MODEL (labels));
  self->is_filling = FALSE;
}

static void
count_doubts (const OrderlyLinesView *self)
{
  g_autofree char *label = NULL;
  guint count = 0;

  for (guint i = 0; i < self->lines->len; i++)
    count += get_line (self, i)->is_doubt != FALSE;
  label = g_strdup_printf (ngettext ("_Next of %u Doubt", "_Next of %u Doubts", count), count);
  gtk_button_set_label (self->next_doubt, count > 0 ? label : _ ("No Line in Doubt"));
  gtk_widget_set_sensitive (GTK_WIDGET (self->next_doubt), count > 0);
}

void
orderly_lines_view_show (OrderlyLinesView *self, const OrderlyImport *import,
                         const OrderlyRules *rules, GPtrArray *lines)
{
  guint n_before = g_list_model_get_n_items (G_LIST_MODEL (self->places));
  guint n_kept = MIN (n_before, lines->len);
  g_autofree const char **blanks = g_new0 (const char *, lines->len - n_kept + 1);

  g_clear_pointer (&self->lines, g_ptr_array_unref);
  self->lines = g_ptr_array_ref (lines);
  self->has_elements = orderly_rules_has (rules, ORDERLY_HAS_ELEMENTS);
  g_ptr_array_set_size (self->texts, 0);
  for (guint i = 0; i < orderly_import_count_sources (import); i++)
    g_ptr_array_add (self->texts, g_strdup (orderly_import_get_text (import, i)));
  if (self->types != orderly_import_list_types (rules))
    offer_types (self, orderly_import_list_types (rules));

  for (guint i = 0; i < lines->len - n_kept; i++)
    blanks[i] = "";
  gtk_string_list_splice (self->places, n_kept, n_before - n_kept, blanks);
  for (guint i = 0; i < self->items->len; i++)
    fill_item (self, self->items->pdata[i]);
  fill_controls (self);
  count_doubts (self);
  gtk_widget_set_visible (GTK_WIDGET (self), lines->len > 0 || self->texts->pdata[0] != NULL);
}

static void
orderly_lines_view_finalize (GObject *object)
{
  OrderlyLinesView *self = ORDERLY_LINES_VIEW (object);

  g_clear_pointer (&self->lines, g_ptr_array_unref);
  g_ptr_array_unref (self->texts);
  g_ptr_array_unref (self->items);
  G_OBJECT_CLASS (orderly_lines_view_parent_class)->finalize (object);
}

static void
orderly_lines_view_class_init (OrderlyLinesViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orderly_lines_view_finalize;
  corrected_signal = g_signal_new ("corrected", ORDERLY_TYPE_LINES_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  edited_signal = g_signal_new ("edited", ORDERLY_TYPE_LINES_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_STRING);

  gtk_widget_class_set_template_from_resource (widget_class, ORDERLY_RESOURCES "/lines-view.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyLinesView, stack);
  gtk_widget_class_bind_template_child (widget_class, OrderlyLinesView, switcher);
  gtk_widget_class_bind_template_child (widget_class, OrderlyLinesView, next_doubt);
  gtk_widget_class_bind_template_child (widget_class, OrderlyLinesView, list);
  gtk_widget_class_bind_template_child (widget_class, OrderlyLinesView, selection);
  gtk_widget_class_bind_template_child (widget_class, OrderlyLinesView, places);
  gtk_widget_class_bind_template_child (widget_class, OrderlyLinesView, editor);
  gtk_widget_class_bind_template_child (widget_class, OrderlyLinesView, buffer);
  gtk_widget_class_bind_template_child (widget_class, OrderlyLinesView, controls);
  gtk_widget_class_bind_template_child (widget_class, OrderlyLinesView, kind);
  gtk_widget_class_bind_template_child (widget_class, OrderlyLinesView, level);
  gtk_widget_class_bind_template_child (widget_class, OrderlyLinesView, count);
  gtk_widget_class_bind_template_child (widget_class, OrderlyLinesView, n_elements);
  gtk_widget_class_bind_template_child (widget_class, OrderlyLinesView, type);
  gtk_widget_class_bind_template_callback (widget_class, fill_controls);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_control_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_next_doubt);
  gtk_widget_class_bind_template_callback (widget_class, on_page_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_set_up);
  gtk_widget_class_bind_template_callback (widget_class, on_text_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
}

static void
orderly_lines_view_init (OrderlyLinesView *self)
{
  self->texts = g_ptr_array_new_with_free_func (g_free);
  self->items = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  orderly_focus_make_one_stop (GTK_WIDGET (self->list));
}
