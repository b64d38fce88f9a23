#include "orderly-notice-column.h"

#include "orderly-notice-list.h"
#include "orderly-result-panel.h"
#include "orderly-scenario.h"
#include "orderly-tell-list.h"
#include "orderly-text.h"

/* How far below the window a list is continued, so that its end is never seen. */
#define LOOK_AHEAD 100

/* Of the column's height. The rest is kept for what is due. */
#define TELL_SHARE 0.5

struct _OrderlyNoticeColumn
{
  OrderlyGameWidget parent_instance;

  OrderlyTellList *tell;
  GtkAdjustment *scroll;
  GtkWidget *lists;
  GtkWidget *briefing;
  GtkLabel *description;

  OrderlyController *controller;
  char *moment; /* the clock, when last seen */
  guint frame_callback;
  guint fill_source;
};

ORDERLY_DEFINE_GAME_WIDGET (OrderlyNoticeColumn, orderly_notice_column, ORDERLY_TYPE_GAME_WIDGET)

static void
fill (gpointer column)
{
  OrderlyNoticeColumn *self = column;
  int height = gtk_widget_get_height (GTK_WIDGET (self));
  graphene_rect_t bounds;

  self->fill_source = 0;
  if (height > 0)
    orderly_tell_list_set_most_height (self->tell, (int)(height * TELL_SHARE));
  for (GtkWidget *list = gtk_widget_get_first_child (self->lists); list != NULL;
       list = gtk_widget_get_next_sibling (list))
    if (gtk_widget_get_mapped (list) && gtk_widget_compute_bounds (list, GTK_WIDGET (self), &bounds)
        && bounds.origin.y + bounds.size.height < (float)(height + LOOK_AHEAD))
      orderly_notice_list_show_more (ORDERLY_NOTICE_LIST (list));
}

/* The lists are in their new places only after this frame's layout. */
static gboolean
on_frame (GtkWidget *column, GdkFrameClock *clock, gpointer unused)
{
  OrderlyNoticeColumn *self = ORDERLY_NOTICE_COLUMN (column);

  self->frame_callback = 0;
  if (self->fill_source == 0)
    self->fill_source = g_idle_add_once (fill, self);
  return G_SOURCE_REMOVE;
}

static void
on_scrolled (OrderlyNoticeColumn *self)
{
  if (self->frame_callback == 0)
    self->frame_callback = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_frame, NULL, NULL);
}

/* What is due in a new bound must not be left above the top edge. */
static void
start_afresh (OrderlyNoticeColumn *self)
{
  gtk_adjustment_set_value (self->scroll, 0);
  for (GtkWidget *list = gtk_widget_get_first_child (self->lists); list != NULL;
       list = gtk_widget_get_next_sibling (list))
    orderly_notice_list_show_fewest (ORDERLY_NOTICE_LIST (list));
}

static void
update (OrderlyNoticeColumn *self)
{
  const OrderlyGame *game = orderly_controller_get_game (self->controller);
  const OrderlyScenario *scenario = orderly_game_get_scenario (game);
  g_autoptr (GString) text = g_string_new (scenario->description);
  g_autofree char *before = self->moment;

  self->moment = orderly_clock_describe (game);
  if (before != NULL && !g_str_equal (before, self->moment))
    start_afresh (self);
  if (scenario->briefing != NULL)
    orderly_text_append (text, "\n\n", scenario->briefing);
  gtk_widget_set_visible (self->briefing, text->len > 0);
  gtk_label_set_label (self->description, text->str);
  on_scrolled (self);
}

static void
orderly_notice_column_dispose (GObject *object)
{
  OrderlyNoticeColumn *self = ORDERLY_NOTICE_COLUMN (object);

  G_OBJECT_CLASS (orderly_notice_column_parent_class)->dispose (object);
  g_clear_handle_id (&self->fill_source, g_source_remove);
  g_clear_pointer (&self->moment, g_free);
}

static void
orderly_notice_column_construct (OrderlyGameWidget *widget, OrderlyController *controller)
{
  OrderlyNoticeColumn *self = ORDERLY_NOTICE_COLUMN (widget);

  g_signal_connect_object (controller, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  for (OrderlyNoticeKind kind = ORDERLY_NOTICES_STEPS; kind <= ORDERLY_NOTICES_TRAFFIC; kind++)
    gtk_box_append (GTK_BOX (self->lists), orderly_notice_list_new (controller, kind));
  update (self);
}

static void
orderly_notice_column_class_init (OrderlyNoticeColumnClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ORDERLY_GAME_WIDGET_CLASS (klass)->construct = orderly_notice_column_construct;
  G_OBJECT_CLASS (klass)->dispose = orderly_notice_column_dispose;
  g_type_ensure (ORDERLY_TYPE_RESULT_PANEL);
  g_type_ensure (ORDERLY_TYPE_TELL_LIST);
  orderly_game_widget_class_set_template (widget_class, "notice-column.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyNoticeColumn, scroll);
  gtk_widget_class_bind_template_child (widget_class, OrderlyNoticeColumn, tell);
  gtk_widget_class_bind_template_child (widget_class, OrderlyNoticeColumn, lists);
  gtk_widget_class_bind_template_child (widget_class, OrderlyNoticeColumn, briefing);
  gtk_widget_class_bind_template_child (widget_class, OrderlyNoticeColumn, description);
  gtk_widget_class_bind_template_callback (widget_class, on_scrolled);
}
