#include "orderly-log-view.h"

#include "orderly-focus.h"
#include "orderly-log-lines.h"
#include "orderly-text.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

struct _OrderlyLogView
{
  OrderlyGameWidget parent_instance;

  GtkEditable *search;
  GtkEditable *note;
  GtkButton *retract;
  GtkSpinner *spinner;
  GtkStack *stack;
  GtkListView *list;

  OrderlyController *controller;
  GListStore *lines;
  GtkFilterListModel *found;
  GtkSingleSelection *selection;
  gboolean is_stale;        /* the journal is read only while the view shows */
  OrderlyLogLines *reading; /* NULL between readings */
  guint reading_source;
};

ORDERLY_DEFINE_GAME_WIDGET (OrderlyLogView, orderly_log_view, ORDERLY_TYPE_GAME_WIDGET)

static gboolean
matches (gpointer item, gpointer view)
{
  const OrderlyLogLine *line = item;
  const char *search = gtk_editable_get_text (ORDERLY_LOG_VIEW (view)->search);
  g_autofree char *whole = *search != '\0' ? g_strconcat (line->when, " ", line->text, NULL) : NULL;

  return whole == NULL || orderly_text_matches (whole, search);
}

/* A step that has been retracted is restored by retracting its retraction. */
static void
show_selection (OrderlyLogView *self)
{
  const OrderlyLogLine *line = gtk_single_selection_get_selected_item (self->selection);
  gboolean has_step = line != NULL && line->step > 0;
  g_autofree char *label =
      has_step ? g_strdup_printf (
          line->retracted_by != 0 ? _ ("_Restore Step %d") : _ ("_Retract Step %d"), line->step)
               : g_strdup (_ ("_Retract Step"));

  gtk_button_set_label (self->retract, label);
  gtk_widget_set_sensitive (GTK_WIDGET (self->retract), has_step);
}

static void
on_retract (OrderlyLogView *self)
{
  const OrderlyLogLine *line = gtk_single_selection_get_selected_item (self->selection);

  if (line != NULL)
    orderly_controller_run_one (self->controller, "retract %d",
                                line->retracted_by != 0 ? line->retracted_by : line->step);
}

static void
show_state (OrderlyLogView *self)
{
  gboolean is_busy = self->reading != NULL || gtk_filter_list_model_get_pending (self->found) > 0;
  const char *page = "lines";

  if (!is_busy && g_list_model_get_n_items (G_LIST_MODEL (self->found)) == 0)
    page = g_list_model_get_n_items (G_LIST_MODEL (self->lines)) > 0 ? "no-match" : "empty";
  gtk_stack_set_visible_child_name (self->stack, page);
  gtk_spinner_set_spinning (self->spinner, is_busy);
  show_selection (self);
}

/* A reader at the top is shown the newest lines as soon as there are any. One further down has the
 * old lines until all the new ones are ready. */
static void
show_lines (OrderlyLogView *self, const OrderlyLogLines *lines, gboolean are_first)
{
  gboolean is_at_top =
      gtk_adjustment_get_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list))) <= 0;

  /* Or the list would hold on to the line that was at the top, and put the new ones out of sight.
   */
  if (is_at_top && are_first)
    g_list_store_remove_all (self->lines);
  if ((is_at_top && are_first) || lines->n_unread == 0)
    orderly_log_lines_fill_store (lines, self->lines);
}

static gboolean
read_more (gpointer view)
{
  OrderlyLogView *self = view;
  OrderlySession *session = orderly_controller_get_session (self->controller);
  gboolean are_first = self->is_stale;
  g_autoptr (GError) error = NULL;

  if (self->is_stale)
    {
      g_clear_pointer (&self->reading, orderly_log_lines_free);
      self->reading = orderly_log_lines_new (session);
      self->is_stale = FALSE;
    }

  /* Reading may find that another program has changed the game. */
  if (orderly_log_lines_read_more (self->reading, session, &error) && !self->is_stale)
    show_lines (self, self->reading, are_first);
  else if (error != NULL)
    orderly_controller_say (self->controller, error->message, TRUE);

  if (error != NULL || (self->reading->n_unread == 0 && !self->is_stale))
    {
      g_clear_pointer (&self->reading, orderly_log_lines_free);
      self->reading_source = 0;
    }
  show_state (self);
  return self->reading != NULL;
}

static void
start_reading (OrderlyLogView *self)
{
  if (self->is_stale && self->reading_source == 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->reading_source = g_idle_add (read_more, self);
}

static void
stop_reading (OrderlyLogView *self)
{
  self->is_stale |= self->reading != NULL;
  g_clear_handle_id (&self->reading_source, g_source_remove);
  g_clear_pointer (&self->reading, orderly_log_lines_free);
}

static void
on_controller_changed (OrderlyLogView *self)
{
  self->is_stale = TRUE;
  start_reading (self);
}

static void
on_search_changed (OrderlyLogView *self)
{
  /* With nothing to look for, every line must be there at once, or the reader's place is lost. */
  gtk_filter_list_model_set_incremental (self->found,
                                         *gtk_editable_get_text (self->search) != '\0');
  gtk_filter_changed (gtk_filter_list_model_get_filter (self->found), GTK_FILTER_CHANGE_DIFFERENT);
  show_state (self);
}

static void
on_note_entered (OrderlyLogView *self)
{
  g_autofree char *text = orderly_text_squeeze (gtk_editable_get_text (self->note));
  g_autofree char *quoted = orderly_text_quote (text);

  if (*text != '\0' && orderly_controller_run_one (self->controller, "note %s", quoted))
    gtk_editable_set_text (self->note, "");
}

static void
on_set_up_row (OrderlyLogView *self, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *step =
      g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "yalign", 0.0, "width-chars", 4, NULL);
  GtkWidget *when = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "yalign", 0.0, "width-chars", 28,
                                  "max-width-chars", 28, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (step, "dim-label");
  gtk_widget_add_css_class (step, "numeric");
  gtk_widget_add_css_class (when, "dim-label");
  gtk_box_append (GTK_BOX (box), step);
  gtk_box_append (GTK_BOX (box), when);
  gtk_box_append (GTK_BOX (box), orderly_wrapping_label_new ());
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, box);
}

static void
on_bind_row (OrderlyLogView *self, GtkListItem *item)
{
  const OrderlyLogLine *line = gtk_list_item_get_item (item);
  GtkWidget *box = gtk_list_item_get_child (item);
  GtkWidget *step = gtk_widget_get_first_child (box);
  g_autofree char *number = line->step > 0 ? g_strdup_printf ("%d", line->step) : g_strdup ("");
  g_autofree char *text = line->retracted_by != 0
                              ? g_strdup_printf (_ ("Retracted: %s"), line->text)
                              : g_strdup (line->text);

  gtk_label_set_label (GTK_LABEL (step), number);
  gtk_label_set_label (GTK_LABEL (gtk_widget_get_next_sibling (step)), line->when);
  gtk_label_set_label (GTK_LABEL (gtk_widget_get_last_child (box)), text);
  orderly_widget_set_class (gtk_widget_get_last_child (box), "retracted", line->retracted_by != 0);
  orderly_widget_set_class (gtk_widget_get_last_child (box), "heading", line->is_heading);
}

static void
orderly_log_view_construct (OrderlyGameWidget *widget, OrderlyController *controller)
{
  OrderlyLogView *self = ORDERLY_LOG_VIEW (widget);
  g_autoptr (GtkSingleSelection) model = NULL;

  self->lines = g_list_store_new (ORDERLY_TYPE_LOG_LINE);
  self->found = gtk_filter_list_model_new (
      G_LIST_MODEL (self->lines), GTK_FILTER (gtk_custom_filter_new (matches, self, NULL)));
  g_signal_connect_object (self->found, "notify::pending", G_CALLBACK (show_state), self,
                           G_CONNECT_SWAPPED);
  model = self->selection = gtk_single_selection_new (G_LIST_MODEL (self->found));
  gtk_single_selection_set_autoselect (model, FALSE);
  g_signal_connect_object (model, "notify::selected-item", G_CALLBACK (show_selection), self,
                           G_CONNECT_SWAPPED);
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (model));
  orderly_focus_make_one_stop (GTK_WIDGET (self->list));
  self->is_stale = TRUE;
  g_signal_connect_object (controller, "changed", G_CALLBACK (on_controller_changed), self,
                           G_CONNECT_SWAPPED);
}

static void
orderly_log_view_class_init (OrderlyLogViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ORDERLY_GAME_WIDGET_CLASS (klass)->construct = orderly_log_view_construct;
  orderly_game_widget_class_set_template (widget_class, "log-view.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyLogView, search);
  gtk_widget_class_bind_template_child (widget_class, OrderlyLogView, note);
  gtk_widget_class_bind_template_child (widget_class, OrderlyLogView, retract);
  gtk_widget_class_bind_template_child (widget_class, OrderlyLogView, spinner);
  gtk_widget_class_bind_template_child (widget_class, OrderlyLogView, stack);
  gtk_widget_class_bind_template_child (widget_class, OrderlyLogView, list);
  gtk_widget_class_bind_template_callback (widget_class, start_reading);
  gtk_widget_class_bind_template_callback (widget_class, stop_reading);
  gtk_widget_class_bind_template_callback (widget_class, on_bind_row);
  gtk_widget_class_bind_template_callback (widget_class, on_note_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_retract);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_set_up_row);
}

void
orderly_log_view_start_search (OrderlyLogView *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}
