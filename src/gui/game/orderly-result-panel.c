#include "orderly-result-panel.h"

#include "orderly-form.h"
#include "orderly-panel.h"
#include "orderly-scenario.h"
#include "orderly-text.h"
#include "orderly-view-builder.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

struct _OrderlyResultPanel
{
  OrderlyGameWidget parent_instance;

  OrderlyController *controller;
  GtkExpander *expander;
  OrderlyPanel *panel;
  gboolean was_ending;
};

ORDERLY_DEFINE_GAME_WIDGET (OrderlyResultPanel, orderly_result_panel, ORDERLY_TYPE_GAME_WIDGET)

void
orderly_result_ask_verdict (GtkWidget *opener, const char *action, GVariant *unused)
{
  OrderlyController *controller = orderly_controller_of (opener);
  const char *verdict =
      orderly_game_get_scenario (orderly_controller_get_game (controller))->verdict;
  OrderlyForm *form = orderly_form_new (opener, controller, _ ("Finish the Game"), "finish");

  orderly_form_set_button (form, _ ("_Finish"));
  orderly_form_ask (form, "verdict", verdict != NULL ? verdict : "");
  gtk_window_present (GTK_WINDOW (form));
}

static void
list_aim (OrderlyPanel *panel, const OrderlyAim *aim)
{
  g_autofree char *worth = orderly_aim_describe (aim);
  g_autofree char *id = g_strconcat ("objective:", aim->id, NULL);
  g_autofree char *word = orderly_text_quote (id);

  orderly_panel_add_row (panel, aim->name, worth,
                         aim->is_achieved ? ORDERLY_TONE_GOOD : ORDERLY_TONE_PLAIN);
  if (aim->is_achieved)
    orderly_panel_add_button (panel, _ ("Take Back"), "set %s achieved=no", word);
  else
    orderly_panel_add_button (panel, _ ("Achieve"), "achieve %s", word);
}

static void
list_aims (OrderlyPanel *panel, const OrderlyView *view)
{
  ORDERLY_FOR_EACH_IN (OrderlyViewThing, side, view->sides)
    {
      g_autofree char *score = orderly_view_describe_score (view, side);
      g_autofree char *heading =
          score != NULL ? g_strdup_printf (_ ("%s: %s"), side->name, score) : NULL;

      if (heading != NULL)
        orderly_panel_add_heading (panel, heading);
      ORDERLY_FOR_EACH_IN (OrderlyAim, aim, view->aims)
        if (aim->side == side)
          list_aim (panel, aim);
    }
  if (view->aims->len == 0)
    orderly_panel_add_text (panel, _ ("To add objectives, select a side in the Forces view."),
                            ORDERLY_TONE_PLAIN);
}

static void
fill (OrderlyResultPanel *self)
{
  OrderlyController *controller = self->controller;
  g_autoptr (OrderlyView) view = NULL;

  if (!gtk_expander_get_expanded (self->expander))
    return;

  view = orderly_view_new (orderly_controller_get_survey (controller), &(OrderlyAudience){ 0 },
                           ORDERLY_VIEW_BRIEFINGS, NULL);
  orderly_panel_begin (self->panel);
  list_aims (self->panel, view);
  orderly_panel_add_bar (self->panel);
  if (view->is_finished)
    {
      orderly_panel_add_action (self->panel, _ ("Debrief…"), "game.print-kind",
                                g_variant_new_string ("debrief"));
      orderly_panel_add_action (self->panel, _ ("Next Game…"), "game.next-game", NULL);
    }
  else
    orderly_panel_add_action (self->panel, _ ("Finish the Game…"), "game.finish", NULL);
  orderly_panel_end (self->panel);
}

static void
update (OrderlyResultPanel *self)
{
  const OrderlyScenario *scenario =
      orderly_game_get_scenario (orderly_controller_get_game (self->controller));
  gboolean is_ending =
      scenario->is_finished || (scenario->last_turn > 0 && scenario->turn > scenario->last_turn);

  fill (self);
  if (is_ending && !self->was_ending)
    gtk_expander_set_expanded (self->expander, TRUE);
  self->was_ending = is_ending;
}

static void
orderly_result_panel_construct (OrderlyGameWidget *widget, OrderlyController *controller)
{
  OrderlyResultPanel *self = ORDERLY_RESULT_PANEL (widget);

  self->panel = ORDERLY_PANEL (orderly_game_widget_new (ORDERLY_TYPE_PANEL, controller));
  self->expander = g_object_new (GTK_TYPE_EXPANDER, "label", _ ("Objectives and result"), "child",
                                 self->panel, "hexpand", TRUE, NULL);
  orderly_widget_set_label (GTK_WIDGET (self->expander), _ ("Objectives and result"));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->expander));
  g_signal_connect_swapped (self->expander, "notify::expanded", G_CALLBACK (fill), self);
  g_signal_connect_object (controller, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

static void
orderly_result_panel_class_init (OrderlyResultPanelClass *klass)
{
  ORDERLY_GAME_WIDGET_CLASS (klass)->construct = orderly_result_panel_construct;
}
