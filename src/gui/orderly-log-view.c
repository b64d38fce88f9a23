#include "orderly-log-view.h"

#include "orderly-rules.h"
#include "orderly-scenario.h"
#include "orderly-text.h"
#include "orderly-widgets.h"

#define ORDERLY_TYPE_LOG_LINE (orderly_log_line_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyLogLine, orderly_log_line, ORDERLY, LOG_LINE, GObject)

struct _OrderlyLogLine
{
  GObject parent_instance;

  char *when;
  char *text;
  gboolean stands_out;
};

G_DEFINE_FINAL_TYPE (OrderlyLogLine, orderly_log_line, G_TYPE_OBJECT)

static void
orderly_log_line_finalize (GObject *object)
{
  g_free (ORDERLY_LOG_LINE (object)->when);
  g_free (ORDERLY_LOG_LINE (object)->text);
  G_OBJECT_CLASS (orderly_log_line_parent_class)->finalize (object);
}

static void
orderly_log_line_class_init (OrderlyLogLineClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = orderly_log_line_finalize;
}

static void
orderly_log_line_init (OrderlyLogLine *self)
{
}

struct _OrderlyLogView
{
  GtkBox parent_instance;

  GtkEditable *search;
  GtkEditable *note;
  GtkStack *stack;
  GtkListView *list;

  OrderlyDesk *desk;
  GListStore *lines;
  GtkFilter *filter;
  gboolean is_stale; /* the journal is read only while the view shows */
};

G_DEFINE_FINAL_TYPE (OrderlyLogView, orderly_log_view, GTK_TYPE_BOX)

static gboolean
matches (gpointer item, gpointer view)
{
  const OrderlyLogLine *line = item;
  const char *search = gtk_editable_get_text (ORDERLY_LOG_VIEW (view)->search);
  g_autofree char *whole = *search != '\0' ? g_strconcat (line->when, " ", line->text, NULL) : NULL;

  return whole == NULL || orderly_text_matches (whole, search);
}

static void
choose_page (OrderlyLogView *self)
{
  const char *empty =
      g_list_model_get_n_items (G_LIST_MODEL (self->lines)) > 0 ? "no-match" : "empty";

  gtk_stack_set_visible_child_name (
      self->stack,
      g_list_model_get_n_items (G_LIST_MODEL (gtk_list_view_get_model (self->list))) > 0 ? "lines"
                                                                                         : empty);
}

static OrderlyLogLine *
new_line (const OrderlyGame *game, const OrderlyEvent *event)
{
  OrderlyLogLine *line = g_object_new (ORDERLY_TYPE_LOG_LINE, NULL);

  line->when = orderly_game_get_rules (game)->describe_turn (game, event->turn, event->side);
  line->text = orderly_event_describe (game, event);
  line->stands_out = event->type->opens_turn;
  return line;
}

static gboolean
has_line_at (const OrderlyLogView *self, guint position, const OrderlyLogLine *line)
{
  g_autoptr (OrderlyLogLine) old = g_list_model_get_item (G_LIST_MODEL (self->lines), position);

  return g_str_equal (old->text, line->text) && g_str_equal (old->when, line->when);
}

/* The older lines are left alone, so that a reader among them keeps their place. */
static void
show_lines (OrderlyLogView *self, const GPtrArray *lines)
{
  guint n_old = g_list_model_get_n_items (G_LIST_MODEL (self->lines));
  guint n_new = lines->len;
  gboolean is_at_top =
      gtk_adjustment_get_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list))) <= 0;

  for (; !is_at_top && n_old > 0 && n_new > 0
         && has_line_at (self, n_old - 1, lines->pdata[n_new - 1]);
       n_new--)
    n_old--;
  g_list_store_splice (self->lines, 0, n_old, lines->pdata, n_new);
}

static void
load (OrderlyLogView *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) steps = NULL;
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_object_unref);

  if (!self->is_stale || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->is_stale = FALSE;
  steps = orderly_session_read_log (orderly_desk_get_session (self->desk), &error);
  if (steps == NULL)
    {
      orderly_desk_say (self->desk, error->message, TRUE);
      return;
    }

  for (guint i = steps->len; i-- > 0;)
    {
      const OrderlyStep *step = steps->pdata[i];

      for (guint j = step->events->len; j-- > 0;)
        g_ptr_array_add (lines,
                         new_line (orderly_desk_get_game (self->desk), step->events->pdata[j]));
    }
  show_lines (self, lines);
  choose_page (self);
}

static void
on_desk_changed (OrderlyLogView *self)
{
  self->is_stale = TRUE;
  load (self);
}

static void
on_search_changed (OrderlyLogView *self)
{
  gtk_filter_changed (self->filter, GTK_FILTER_CHANGE_DIFFERENT);
  choose_page (self);
}

static void
on_note_entered (OrderlyLogView *self)
{
  g_autofree char *text = orderly_text_squeeze (gtk_editable_get_text (self->note));
  g_autofree char *quoted = orderly_text_quote (text);

  if (*text != '\0' && orderly_desk_run_one (self->desk, "note %s", quoted))
    gtk_editable_set_text (self->note, "");
}

static void
on_set_up_row (OrderlyLogView *self, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *when = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "yalign", 0.0, "width-chars", 28,
                                  "max-width-chars", 28, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (when, "dim-label");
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

  gtk_label_set_label (GTK_LABEL (gtk_widget_get_first_child (box)), line->when);
  gtk_label_set_label (GTK_LABEL (gtk_widget_get_last_child (box)), line->text);
  orderly_widget_set_class (gtk_widget_get_last_child (box), "heading", line->stands_out);
}

static void
orderly_log_view_finalize (GObject *object)
{
  g_clear_object (&ORDERLY_LOG_VIEW (object)->desk);
  G_OBJECT_CLASS (orderly_log_view_parent_class)->finalize (object);
}

static void
orderly_log_view_class_init (OrderlyLogViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orderly_log_view_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, ORDERLY_RESOURCES "/log-view.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyLogView, search);
  gtk_widget_class_bind_template_child (widget_class, OrderlyLogView, note);
  gtk_widget_class_bind_template_child (widget_class, OrderlyLogView, stack);
  gtk_widget_class_bind_template_child (widget_class, OrderlyLogView, list);
  gtk_widget_class_bind_template_callback (widget_class, load);
  gtk_widget_class_bind_template_callback (widget_class, on_bind_row);
  gtk_widget_class_bind_template_callback (widget_class, on_note_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_set_up_row);
}

static void
orderly_log_view_init (OrderlyLogView *self)
{
  g_autoptr (GtkNoSelection) model = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));
  self->lines = g_list_store_new (ORDERLY_TYPE_LOG_LINE);
  self->filter = GTK_FILTER (gtk_custom_filter_new (matches, self, NULL));
  model = gtk_no_selection_new (
      G_LIST_MODEL (gtk_filter_list_model_new (G_LIST_MODEL (self->lines), self->filter)));
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (model));
}

void
orderly_log_view_set_up (OrderlyLogView *self, OrderlyDesk *desk)
{
  self->desk = g_object_ref (desk);
  self->is_stale = TRUE;
  g_signal_connect_object (desk, "changed", G_CALLBACK (on_desk_changed), self, G_CONNECT_SWAPPED);
}

void
orderly_log_view_start_search (OrderlyLogView *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}
