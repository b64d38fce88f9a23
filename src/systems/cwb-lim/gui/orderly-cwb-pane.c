#include "orderly-cwb-pane.h"

#include "orderly-cwb-chain.h"
#include "orderly-cwb-cup.h"
#include "orderly-cwb-forms.h"
#include "orderly-cwb-phases.h"
#include "orderly-cwb-rows.h"
#include "orderly-cwb-words.h"
#include "orderly-names.h"
#include "orderly-scrolling.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

struct _OrderlyCwbPane
{
  OrderlyPage parent_instance;

  GtkScrolledWindow *scroller;
  OrderlyPanel *work;
  OrderlyPanel *selection;

  OrderlyController *controller;
  OrderlyCwbPhase phase; /* that it last showed */
};

ORDERLY_DEFINE_GAME_WIDGET (OrderlyCwbPane, orderly_cwb_pane, ORDERLY_TYPE_PAGE)

/* The corps or division that an order for the selection would go to, or NULL. */
static const OrderlyUnit *
get_formation (OrderlyController *controller)
{
  const OrderlyUnit *unit =
      orderly_thing_get_unit (orderly_controller_get_first_selected (controller));

  while (unit != NULL && !orderly_cwb_takes_orders (unit))
    unit = unit->parent;
  return unit;
}

static gboolean
is_in_cup (const OrderlyGame *game, const OrderlyUnit *unit)
{
  g_autoptr (GPtrArray) cup = orderly_cwb_cup_list (game);

  return g_ptr_array_find (cup, unit, NULL);
}

static void
list_selected_unit (const OrderlyCwbPane *self, const OrderlyUnit *unit)
{
  const OrderlyGame *game = orderly_controller_get_game (self->controller);
  g_autofree char *standing = orderly_cwb_describe_standing (
      ORDERLY_UMPIRE (orderly_controller_get_survey (self->controller)), unit);
  g_autofree char *detail = orderly_cwb_is_on_map (game, unit)
                                ? g_strdup (standing)
                                : g_strdup_printf (_ ("Enters in turn %d · %s"),
                                                   orderly_cwb_get_arrival (unit), standing);

  orderly_panel_add_row (
      self->selection, unit->thing.name,
      unit->echelon != ORDERLY_ECHELON_ARMY ? detail : orderly_cwb_describe_kind (&unit->thing),
      ORDERLY_TONE_PLAIN);
  if (self->phase == ORDERLY_CWB_COMMAND && orderly_cwb_takes_orders (unit))
    {
      orderly_panel_add_action (self->selection, _ ("Order (O)"), "cwb.order", NULL);
      orderly_panel_add_action (self->selection, _ ("Initiative (I)"), "cwb.initiative", NULL);
      if (orderly_cwb_unit (unit)->initiative == ORDERLY_CWB_UNCHECKED)
        orderly_cwb_add_check (self->selection, game, _ ("Initiative Check"), "initiative", unit);
    }
  else if (self->phase == ORDERLY_CWB_ACTIVATION && is_in_cup (game, unit))
    orderly_panel_add_command (self->selection, _ ("Draw Its Chit"), "draw", &unit->thing);
  else if (self->phase == ORDERLY_CWB_ACTIVATION && orderly_cwb_is_brigade (unit))
    orderly_panel_add_command (self->selection, _ ("Activate"), "activate", &unit->thing);
  orderly_cwb_add_unit_controls (self->selection, game, unit);
}

static void
list_selection (const OrderlyCwbPane *self)
{
  const OrderlyThing *thing = orderly_controller_get_first_selected (self->controller);
  const OrderlyElement *element = orderly_thing_as_element (thing);

  orderly_panel_begin (self->selection);
  if (element != NULL)
    {
      orderly_panel_add_row (self->selection, thing->name, orderly_cwb_describe_kind (thing),
                             ORDERLY_TONE_PLAIN);
      orderly_cwb_add_element_controls (self->selection,
                                        orderly_controller_get_game (self->controller), element);
    }
  else if (orderly_thing_as_unit (thing) != NULL)
    list_selected_unit (self, orderly_thing_as_unit (thing));
  orderly_panel_end (self->selection);
  gtk_widget_set_visible (GTK_WIDGET (self->selection), orderly_thing_get_unit (thing) != NULL);
}

static void
update (OrderlyPage *page)
{
  OrderlyCwbPane *self = ORDERLY_CWB_PANE (page);
  const OrderlySurvey *survey = orderly_controller_get_survey (self->controller);
  OrderlyCwbPhase phase = orderly_cwb_scenario (survey->game)->phase;

  orderly_scroll_keep_room (self->scroller);
  if (phase != self->phase)
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  self->phase = phase;

  orderly_panel_begin (self->work);
  if (phase == ORDERLY_CWB_COMMAND)
    orderly_cwb_list_command_phase (self->work, survey);
  else if (phase == ORDERLY_CWB_ACTIVATION)
    orderly_cwb_list_activation_phase (self->work, survey);
  else
    orderly_cwb_list_administration_phase (self->work, survey);
  orderly_panel_end (self->work);
  list_selection (self);
}

/* For the unit whose key is @parameter, or else for the selection. */
static void
on_order (GtkWidget *widget, const char *action, GVariant *parameter)
{
  OrderlyController *controller = orderly_controller_of (widget);
  const OrderlyUnit *to = parameter != NULL ? (const OrderlyUnit *)orderly_game_get_record (
                              orderly_controller_get_game (controller), &orderly_unit_table,
                              g_variant_get_int32 (parameter))
                                            : get_formation (controller);

  if (to != NULL)
    orderly_cwb_ask_order (widget, controller, to, g_str_has_prefix (action, "cwb.initiative"));
  else
    orderly_controller_say (
        controller,
        _ ("First select the corps, division or reserve artillery that the order is for"), TRUE);
}

static void
on_name_brigade (GtkWidget *widget, const char *action, GVariant *parameter)
{
  OrderlyController *controller = orderly_controller_of (widget);
  g_autoptr (GPtrArray) brigades =
      orderly_cwb_list_candidates (orderly_controller_get_game (controller));
  guint index = (guint)g_variant_get_int32 (parameter) - 1;
  g_autofree char *word =
      index < brigades->len
          ? orderly_names_refer (orderly_controller_get_game (controller), brigades->pdata[index])
          : NULL;

  if (word != NULL)
    orderly_controller_run_one (controller, "activate %s", word);
}

static void
orderly_cwb_pane_class_init (OrderlyCwbPaneClass *klass)
{
  static const OrderlyAction actions[] = {
    { "cwb.order", on_order },
    { "cwb.order-to", on_order, "i" },
    { "cwb.initiative", on_order },
    { "cwb.initiative-of", on_order, "i" },
    { "cwb.amend", orderly_cwb_ask_amendment, "i" },
    { "cwb.name-brigade", on_name_brigade, "i" },
    { NULL },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ORDERLY_PAGE_CLASS (klass)->update = update;
  orderly_widget_class_install_actions (widget_class, actions);

  orderly_game_widget_class_set_template (widget_class, "cwb-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyCwbPane, scroller);
  gtk_widget_class_bind_template_child (widget_class, OrderlyCwbPane, work);
  gtk_widget_class_bind_template_child (widget_class, OrderlyCwbPane, selection);
}
