#include "orderly-mc-messages-view.h"

#include "orderly-canvas.h"
#include "orderly-mc-composer.h"
#include "orderly-mc-explain.h"
#include "orderly-mc-questions.h"
#include "orderly-mc-timeline.h"
#include "orderly-picker.h"
#include "orderly-sides.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

struct _OrderlyMcMessagesView
{
  OrderlyPage parent_instance;

  GtkDropDown *sides;
  OrderlyPicker *unit;
  GtkDropDown *show;
  GtkStack *stack;
  OrderlyCanvas *canvas;
  GtkLabel *explanation;
  GtkWidget *forward;
  GtkWidget *correct;
  OrderlyMcComposer *corrector;

  OrderlyController *controller;
  int selected; /* the key of a message or a copy */
};

ORDERLY_DEFINE_GAME_WIDGET (OrderlyMcMessagesView, orderly_mc_messages_view, ORDERLY_TYPE_PAGE)

static const OrderlyMcMessage *
get_selected (const OrderlyMcMessagesView *self)
{
  return (const OrderlyMcMessage *)orderly_game_get_record (
      orderly_controller_get_game (self->controller), &orderly_mc_message_table, self->selected);
}

static void
paint (OrderlyPage *owner, OrderlyDiagram *diagram)
{
  const OrderlyMcMessagesView *self = ORDERLY_MC_MESSAGES_VIEW (owner);
  guint row = gtk_drop_down_get_selected (self->sides);
  OrderlyMcTimelineOptions options = {
    row > 0 ? orderly_sides_get_at (orderly_controller_get_game (self->controller), row - 1) : NULL,
    orderly_thing_as_unit (orderly_picker_get_thing (self->unit)),
    gtk_drop_down_get_selected (self->show),
    self->selected,
  };

  orderly_mc_timeline_draw (diagram, orderly_controller_get_survey (self->controller), &options);
}

static void
update (OrderlyPage *page)
{
  OrderlyMcMessagesView *self = ORDERLY_MC_MESSAGES_VIEW (page);
  const OrderlySurvey *survey = orderly_controller_get_survey (self->controller);
  const OrderlyMcMessage *message = get_selected (self);
  const char *empty = orderly_mc_survey (survey)->forecasts->len > 0 ? "no-match" : "empty";
  g_autofree char *explanation =
      message != NULL
          ? orderly_mc_explain (survey->game, orderly_mc_survey_get_forecast (survey, message))
          : NULL;

  orderly_page_fill_sides (page, self->sides, _ ("Both sides"));
  gtk_stack_set_visible_child_name (
      self->stack, orderly_canvas_repaint (self->canvas)->spots->len > 0 ? "timeline" : empty);
  gtk_label_set_label (
      self->explanation,
      explanation != NULL
          ? explanation
          : _ ("Select a message to see its route, and the reason for every delay."));
  gtk_widget_set_sensitive (self->forward, orderly_mc_can_forward (message));
  gtk_widget_set_sensitive (self->correct,
                            message != NULL && message->stage != ORDERLY_MC_CANCELLED);
}

static void
on_picked (OrderlyMcMessagesView *self, const OrderlyRecord *message)
{
  self->selected = message->key;
  orderly_page_update (ORDERLY_PAGE (self));
}

static void
on_clear (OrderlyMcMessagesView *self)
{
  orderly_picker_set_thing (self->unit, NULL);
  gtk_drop_down_set_selected (self->sides, 0);
  gtk_drop_down_set_selected (self->show, ORDERLY_MC_SHOW_ALL);
  orderly_page_update (ORDERLY_PAGE (self));
}

static void
on_forward (OrderlyMcMessagesView *self)
{
  orderly_mc_ask_to_forward (GTK_WIDGET (self), self->controller, get_selected (self));
}

static void
on_correct (OrderlyMcMessagesView *self)
{
  orderly_mc_composer_correct (self->corrector, get_selected (self));
}

static void
orderly_mc_messages_view_construct (OrderlyGameWidget *widget, OrderlyController *controller)
{
  OrderlyMcMessagesView *self = ORDERLY_MC_MESSAGES_VIEW (widget);

  orderly_widget_offer_choices (GTK_WIDGET (self->show), orderly_mc_shows);
  self->corrector = orderly_mc_composer_new (controller);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->corrector));
}

static void
orderly_mc_messages_view_class_init (OrderlyMcMessagesViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ORDERLY_GAME_WIDGET_CLASS (klass)->construct = orderly_mc_messages_view_construct;
  ORDERLY_PAGE_CLASS (klass)->paint = paint;
  ORDERLY_PAGE_CLASS (klass)->update = update;

  orderly_game_widget_class_set_template (widget_class, "mc-messages-view.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcMessagesView, sides);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcMessagesView, unit);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcMessagesView, show);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcMessagesView, stack);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcMessagesView, canvas);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcMessagesView, explanation);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcMessagesView, correct);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcMessagesView, forward);
  gtk_widget_class_bind_template_callback (widget_class, on_clear);
  gtk_widget_class_bind_template_callback (widget_class, on_correct);
  gtk_widget_class_bind_template_callback (widget_class, on_forward);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
  gtk_widget_class_bind_template_callback (widget_class, orderly_page_update);
}
