#include "orderly-mc-nets-view.h"

#include "orderly-canvas.h"
#include "orderly-editor.h"
#include "orderly-mc-explain.h"
#include "orderly-mc-net-chart.h"
#include "orderly-mc-net-list.h"
#include "orderly-mc-selection.h"
#include "orderly-picker.h"
#include "orderly-sides.h"

#include <glib/gi18n.h>

struct _OrderlyMcNetsView
{
  OrderlyPage parent_instance;

  GtkDropDown *sides;
  GtkStack *stack;
  OrderlyCanvas *canvas;
  OrderlyPicker *from;
  OrderlyPicker *to;
  GtkLabel *route_text;
  OrderlyPicker *victim;
  GtkLabel *impact_text;
  GtkListBox *nets;

  OrderlyController *controller;
  /* These point into the game, and are made afresh by every update. */
  GPtrArray *route;
  GArray *impact;
};

ORDERLY_DEFINE_GAME_WIDGET (OrderlyMcNetsView, orderly_mc_nets_view, ORDERLY_TYPE_PAGE)

/* The chart shows the side of whatever is selected. */
static void
paint (OrderlyPage *owner, OrderlyDiagram *diagram)
{
  const OrderlyMcNetsView *self = ORDERLY_MC_NETS_VIEW (owner);
  OrderlyMcNetChartOptions options = { orderly_controller_get_side (self->controller),
                                       orderly_mc_selection_get_group (self->controller),
                                       self->route, self->impact };

  orderly_mc_net_chart_draw (diagram, orderly_controller_get_survey (self->controller), &options);
}

static void
read_route (const OrderlySurvey *before, const OrderlySurvey *after, gpointer view)
{
  const OrderlyMcNetsView *self = view;
  const OrderlyMcForecast *forecast = orderly_mc_survey_get_newest_forecast (after);
  g_autofree char *explanation = orderly_mc_explain (after->game, forecast);
  g_autofree char *text =
      g_strdup_printf (forecast->message->kind == ORDERLY_MC_ORDER ? _ ("An order sent now. %s")
                                                                   : _ ("A request sent now. %s"),
                       explanation);

  gtk_label_set_label (self->route_text, text);
  g_ptr_array_add (self->route, (OrderlyUnit *)forecast->message->from);
  for (guint i = 0; i < forecast->n_hops; i++)
    g_ptr_array_add (self->route, (OrderlyUnit *)forecast->hops[i].unit);
}

static void
show_route (OrderlyMcNetsView *self, const OrderlyUnit *from)
{
  const OrderlyUnit *to = orderly_thing_as_unit (orderly_picker_get_thing (self->to));
  g_autoptr (GError) error = NULL;
  g_autofree char *ends = NULL;
  g_autofree char *command = NULL;
  g_autoptr (GPtrArray) pair = g_ptr_array_new ();

  g_ptr_array_set_size (self->route, 0);
  gtk_label_set_label (self->route_text, _ ("Click one unit, and Ctrl-click another."));
  if (from == NULL || to == NULL)
    return;

  g_ptr_array_add (pair, (OrderlyUnit *)from);
  g_ptr_array_add (pair, (OrderlyUnit *)to);
  ends = orderly_controller_refer (self->controller, pair);
  command = g_strjoin (" ", orderly_unit_is_within (to, from) ? "order" : "request", ends, NULL);
  if (!orderly_session_suppose (orderly_controller_get_session (self->controller),
                                (const char *[]){ command, NULL }, read_route, self, &error))
    gtk_label_set_label (self->route_text, error->message);
}

static void
show_impact (OrderlyMcNetsView *self)
{
  const OrderlyThing *victim = orderly_picker_get_thing (self->victim);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *word = NULL;
  g_autofree char *command = NULL;

  g_array_set_size (self->impact, 0);
  gtk_label_set_label (self->impact_text, _ ("Choose an element. The game does not change."));
  if (victim == NULL)
    return;

  word = orderly_names_refer (orderly_controller_get_game (self->controller), victim);
  command = g_strdup_printf ("mark %s destroyed", word);
  orderly_session_suppose (orderly_controller_get_session (self->controller),
                           (const char *[]){ command, NULL }, orderly_mc_impact_measure,
                           self->impact, NULL);

  for (guint i = 0; i < self->impact->len; i++)
    g_string_append_printf (text, "%s• %s", i > 0 ? "\n" : "",
                            g_array_index (self->impact, OrderlyMcEffect, i).text);
  gtk_label_set_label (
      self->impact_text,
      text->len > 0
          ? text->str
          : _ ("Nobody would lose command, no link would move, and no message would be late."));
}

static void
keep_to_side (OrderlyPicker *picker, const OrderlySide *side)
{
  orderly_picker_keep_to_side (picker, side);
  if (orderly_thing_get_side (orderly_picker_get_thing (picker)) != side)
    orderly_picker_set_thing (picker, NULL);
}

static void
on_side_chosen (OrderlyMcNetsView *self)
{
  const OrderlySide *side = orderly_sides_get_at (orderly_controller_get_game (self->controller),
                                                  gtk_drop_down_get_selected (self->sides));

  if (side != NULL && side != orderly_controller_get_side (self->controller))
    orderly_controller_select_one (
        self->controller, side->first_unit != NULL ? &side->first_unit->thing : &side->thing);
}

static void
update (OrderlyPage *page)
{
  OrderlyMcNetsView *self = ORDERLY_MC_NETS_VIEW (page);
  const OrderlySide *side = orderly_controller_get_side (self->controller);
  const OrderlyUnit *group = orderly_mc_selection_get_group (self->controller);

  g_signal_handlers_block_by_func (self->sides, on_side_chosen, self);
  orderly_page_fill_sides (page, self->sides, NULL);
  gtk_drop_down_set_selected (
      self->sides, orderly_sides_get_place (orderly_controller_get_game (self->controller), side));
  g_signal_handlers_unblock_by_func (self->sides, on_side_chosen, self);

  orderly_picker_set_thing (self->from, (const OrderlyThing *)group);
  keep_to_side (self->from, side);
  keep_to_side (self->to, side);
  keep_to_side (self->victim, side);

  show_route (self, group);
  show_impact (self);
  orderly_mc_net_list_fill (self->nets, self->controller, side);
  gtk_stack_set_visible_child_name (
      self->stack, orderly_canvas_repaint (self->canvas)->spots->len > 0 ? "chart" : "empty");
}

static void
on_picked (OrderlyMcNetsView *self, const OrderlyThing *unit, gboolean is_second)
{
  if (is_second)
    {
      orderly_picker_set_thing (self->to, unit);
      orderly_page_update (ORDERLY_PAGE (self));
    }
  else
    orderly_controller_select_one (self->controller, unit);
}

/* The selected element, or else the selected group's station. */
static void
on_try_selected (OrderlyMcNetsView *self)
{
  const OrderlyThing *thing = orderly_controller_get_first_selected (self->controller);
  const OrderlyElement *station = orderly_mc_chain_get_station (
      orderly_mc_survey (orderly_controller_get_survey (self->controller))->chain,
      orderly_thing_as_unit (thing));

  orderly_picker_set_thing (self->victim, orderly_thing_as_element (thing) != NULL
                                              ? thing
                                              : (const OrderlyThing *)station);
  orderly_page_update (ORDERLY_PAGE (self));
}

static void
on_clear (OrderlyMcNetsView *self)
{
  orderly_picker_set_thing (self->to, NULL);
  orderly_picker_set_thing (self->victim, NULL);
  orderly_page_update (ORDERLY_PAGE (self));
}

static void
on_add_net (OrderlyMcNetsView *self)
{
  orderly_editor_add (GTK_WIDGET (self), self->controller, &orderly_mc_net_table,
                      &orderly_controller_get_side (self->controller)->thing, _ ("Add Net"));
}

static void
edit_net (GtkWidget *widget, const char *action, GVariant *key)
{
  OrderlyController *controller = orderly_controller_of (widget);
  g_autoptr (GPtrArray) nets = g_ptr_array_new ();

  g_ptr_array_add (nets, (OrderlyRecord *)orderly_game_get_record (
                             orderly_controller_get_game (controller), &orderly_mc_net_table,
                             g_variant_get_int32 (key)));
  orderly_editor_edit (widget, controller, nets);
}

static void
orderly_mc_nets_view_finalize (GObject *object)
{
  g_ptr_array_unref (ORDERLY_MC_NETS_VIEW (object)->route);
  g_array_unref (ORDERLY_MC_NETS_VIEW (object)->impact);
  G_OBJECT_CLASS (orderly_mc_nets_view_parent_class)->finalize (object);
}

static void
orderly_mc_nets_view_construct (OrderlyGameWidget *widget, OrderlyController *controller)
{
  OrderlyMcNetsView *self = ORDERLY_MC_NETS_VIEW (widget);

  self->route = g_ptr_array_new ();
  self->impact = orderly_mc_impact_new ();
}

static void
orderly_mc_nets_view_class_init (OrderlyMcNetsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orderly_mc_nets_view_finalize;
  ORDERLY_GAME_WIDGET_CLASS (klass)->construct = orderly_mc_nets_view_construct;
  ORDERLY_PAGE_CLASS (klass)->paint = paint;
  ORDERLY_PAGE_CLASS (klass)->update = update;
  gtk_widget_class_install_action (widget_class, "nets.edit", "i", edit_net);

  orderly_game_widget_class_set_template (widget_class, "mc-nets-view.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcNetsView, sides);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcNetsView, stack);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcNetsView, canvas);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcNetsView, from);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcNetsView, to);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcNetsView, route_text);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcNetsView, victim);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcNetsView, impact_text);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcNetsView, nets);
  gtk_widget_class_bind_template_callback (widget_class, on_add_net);
  gtk_widget_class_bind_template_callback (widget_class, on_clear);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
  gtk_widget_class_bind_template_callback (widget_class, orderly_picker_select_choice);
  gtk_widget_class_bind_template_callback (widget_class, on_side_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_try_selected);
  gtk_widget_class_bind_template_callback (widget_class, orderly_page_update);
}
