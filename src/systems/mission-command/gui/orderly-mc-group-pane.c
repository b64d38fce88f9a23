#include "orderly-mc-group-pane.h"

#include "orderly-line.h"
#include "orderly-mc-artillery.h"
#include "orderly-mc-attach.h"
#include "orderly-mc-batteries.h"
#include "orderly-mc-composer.h"
#include "orderly-mc-element-list.h"
#include "orderly-mc-mailbox.h"
#include "orderly-mc-measure.h"
#include "orderly-mc-menus.h"
#include "orderly-mc-orders.h"
#include "orderly-mc-play-actions.h"
#include "orderly-mc-selection.h"
#include "orderly-mc-summary.h"
#include "orderly-mc-terrain.h"
#include "orderly-text.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

struct _OrderlyMcGroupPane
{
  OrderlyGameWidget parent_instance;

  GtkStack *stack;
  GtkWidget *head;
  GtkInscription *name;
  GtkInscription *chain;
  GtkToggleButton *cold;
  GtkToggleButton *hot;
  GtkWidget *fire;
  GtkMenuButton *more;
  GtkLabel *order;
  GtkLabel *state;
  GtkInscription *link;
  GtkLabel *ground;
  GtkInscription *target;
  GtkMenuButton *actions;
  GtkToggleButton *suppressed;
  GtkToggleButton *separated;
  GtkToggleButton *destroyed;
  GtkMenuButton *more_markers;
  GtkStack *roll_stack;
  GtkWidget *reveal;
  GtkMenuButton *take_over;

  /* Made when they are first needed. */
  GtkPopover *measure;
  OrderlyMcComposer *composer;
  OrderlyMcComposer *corrector; /* a second one, so that a correction does not cost a draft */

  OrderlyController *controller;
};

ORDERLY_DEFINE_GAME_WIDGET (OrderlyMcGroupPane, orderly_mc_group_pane, ORDERLY_TYPE_GAME_WIDGET)

static gboolean
has_batteries (const OrderlyMcGroupPane *self, const OrderlySide *side)
{
  g_autoptr (GPtrArray) batteries =
      orderly_mc_list_batteries (orderly_controller_get_game (self->controller));

  ORDERLY_FOR_EACH_IN (OrderlyUnit, battery, batteries)
    if (battery->side == side)
      return TRUE;
  return FALSE;
}

static void
show_heading (OrderlyMcGroupPane *self, const OrderlyUnit *group)
{
  g_autoptr (GPtrArray) groups = orderly_mc_selection_list_groups (self->controller);
  const char *name = orderly_thing_get_short_label (&group->thing);
  g_autofree char *title =
      groups->len > 1 ? g_strdup_printf ("%s +%u", name, groups->len - 1) : g_strdup (name);
  g_autoptr (GString) subtitle =
      g_string_new (group->parent != NULL ? orderly_unit_get_label (group->parent) : NULL);
  OrderlyMcActivation activation = orderly_mc_unit (group)->activation;
  gboolean is_its_bound =
      group->side
      == orderly_game_get_scenario (orderly_controller_get_game (self->controller))->side;

  orderly_text_append (subtitle, " · ", group->side->thing.name);
  if (orderly_unit_get_player (group) != NULL)
    orderly_text_append (subtitle, " · ", orderly_unit_get_player (group));
  gtk_inscription_set_text (self->name, title);
  gtk_inscription_set_text (self->chain, subtitle->str);
  gtk_widget_set_visible (GTK_WIDGET (self->take_over), orderly_mc_needs_successor (group));
  gtk_widget_set_visible (self->fire, has_batteries (self, group->side));
  gtk_widget_set_visible (self->reveal, group->hidden);
  gtk_toggle_button_set_active (self->hot, orderly_mc_is_hot (group));
  gtk_toggle_button_set_active (self->cold, !orderly_mc_is_hot (group));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "mc.activate",
                                 orderly_mc_count_living (group) > 0
                                     && (!is_its_bound || activation != ORDERLY_MC_ACTIVE));
}

static char *
describe_state (const OrderlyGame *game, const OrderlyUnit *group)
{
  int casualties = orderly_mc_unit (group)->casualties;

  return g_strdup_printf (
      ngettext ("Morale: %s · %d casualty · Weather: %s",
                "Morale: %s · %d casualties · Weather: %s", casualties),
      orderly_mc_get_morale_label (group), casualties,
      orderly_choice_get_label (orderly_mc_weathers, orderly_mc_scenario (game)->weather));
}

static void
show_facts (OrderlyMcGroupPane *self, const OrderlyUnit *group)
{
  const OrderlySurvey *survey = orderly_controller_get_survey (self->controller);
  g_autofree char *order = orderly_mc_describe_order (group);
  g_autofree char *link = orderly_mc_describe_superior_link (ORDERLY_UMPIRE (survey), group);
  g_autofree char *terrain = orderly_mc_describe_terrain (group);
  g_autofree char *grades = orderly_mc_describe_grades (survey->game, group);
  g_autofree char *ground = g_strjoin (" · ", terrain, *grades != '\0' ? grades : NULL, NULL);
  g_autofree char *state = describe_state (survey->game, group);

  gtk_label_set_label (self->state, state);
  gtk_label_set_label (self->order, order);
  gtk_inscription_set_text (self->link, link != NULL ? link : _ ("It has no superior"));
  gtk_label_set_label (self->ground, ground);
}

static gboolean
on_query_links (OrderlyMcGroupPane *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  g_autofree char *others = orderly_mc_describe_other_links (
      ORDERLY_UMPIRE (orderly_controller_get_survey (self->controller)),
      orderly_mc_selection_get_group (self->controller));
  g_autoptr (GString) text = g_string_new (
      orderly_line_is_cut_short (self->link) ? gtk_inscription_get_text (self->link) : NULL);

  if (others != NULL)
    orderly_text_append (text, "\n", others);
  gtk_tooltip_set_text (tooltip, text->str);
  return text->len > 0;
}

static void
update (OrderlyMcGroupPane *self)
{
  const OrderlyUnit *group = orderly_mc_selection_get_group (self->controller);
  g_autofree char *target = orderly_mc_selection_describe (self->controller);
  gboolean has_forces =
      orderly_forces_get_first_unit (orderly_controller_get_game (self->controller)) != NULL;

  if (group == NULL)
    {
      gtk_stack_set_visible_child_name (self->stack, has_forces ? "unselected" : "no-forces");
      return;
    }

  gtk_stack_set_visible_child_name (self->stack, "group");
  gtk_stack_set_visible_child_name (self->roll_stack,
                                    group->first_element != NULL ? "elements" : "empty");
  show_heading (self, group);
  show_facts (self, group);
  gtk_inscription_set_text (self->target, target);
  gtk_toggle_button_set_active (
      self->suppressed,
      orderly_mc_selection_is_marked (self->controller, ORDERLY_MC_MARK_SUPPRESSED));
  gtk_toggle_button_set_active (self->separated, orderly_mc_selection_is_marked (
                                                     self->controller, ORDERLY_MC_MARK_SEPARATED));
  gtk_toggle_button_set_active (self->destroyed, orderly_mc_selection_is_marked (
                                                     self->controller, ORDERLY_MC_MARK_DESTROYED));
}

static OrderlyMcComposer *
ensure_composer (GtkWidget *pane, OrderlyMcComposer **composer)
{
  if (*composer == NULL)
    {
      *composer = orderly_mc_composer_new (orderly_controller_of (pane));
      gtk_box_append (GTK_BOX (pane), GTK_WIDGET (*composer));
    }
  return *composer;
}

static void
compose (GtkWidget *widget, const char *action, GVariant *kind)
{
  g_autoptr (GPtrArray) groups = orderly_mc_selection_list_groups (orderly_controller_of (widget));

  if (groups->len > 0)
    orderly_mc_composer_begin (
        ensure_composer (widget, &ORDERLY_MC_GROUP_PANE (widget)->composer),
        orderly_choice_find (orderly_mc_kinds, g_variant_get_string (kind, NULL)), groups);
}

static void
ask_for_fire (GtkWidget *widget, const char *action, GVariant *unused)
{
  const OrderlyUnit *group = orderly_mc_selection_get_group (orderly_controller_of (widget));
  g_autoptr (GArray) offers = orderly_mc_list_fire_offers (orderly_controller_of (widget), group);

  if (offers->len > 0)
    orderly_mc_composer_open (ensure_composer (widget, &ORDERLY_MC_GROUP_PANE (widget)->composer),
                              ORDERLY_MC_REQUEST, group,
                              g_array_index (offers, OrderlyMcFireOffer, 0).battery);
  else if (group != NULL)
    orderly_controller_say (orderly_controller_of (widget), _ ("Its side has no guns to ask"),
                            TRUE);
}

static void
correct (GtkWidget *widget, const char *action, GVariant *number)
{
  const OrderlyRecord *message =
      orderly_game_get_record (orderly_controller_get_game (orderly_controller_of (widget)),
                               &orderly_mc_message_table, g_variant_get_int32 (number));

  if (message != NULL)
    orderly_mc_composer_correct (
        ensure_composer (widget, &ORDERLY_MC_GROUP_PANE (widget)->corrector),
        (const OrderlyMcMessage *)message);
}

static void
open_measure (GtkWidget *widget, const char *action, GVariant *unused)
{
  OrderlyMcGroupPane *self = ORDERLY_MC_GROUP_PANE (widget);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self->more)))
    return;
  if (self->measure == NULL)
    self->measure = orderly_mc_measure_add (GTK_BOX (self->head));
  gtk_popover_popup (self->measure);
}

static void
create_menu (GtkMenuButton *button, gpointer pane)
{
  const OrderlyMcGroupPane *self = pane;
  g_autoptr (GMenu) menu = NULL;

  if (button == self->more)
    menu = orderly_mc_group_menu_new (self->controller);
  else if (button == self->take_over)
    menu = orderly_mc_successor_menu_new (self->controller);
  else if (button == self->actions)
    menu = orderly_mc_action_menu_new (self->controller);
  else
    menu = orderly_mc_marker_menu_new (self->controller);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
offer_menus (OrderlyMcGroupPane *self)
{
  GtkMenuButton *const menus[] = { self->more, self->actions, self->more_markers, self->take_over };

  for (gsize i = 0; i < G_N_ELEMENTS (menus); i++)
    gtk_menu_button_set_create_popup_func (menus[i], create_menu, self, NULL);
}

static void
orderly_mc_group_pane_construct (OrderlyGameWidget *widget, OrderlyController *controller)
{
  OrderlyMcGroupPane *self = ORDERLY_MC_GROUP_PANE (widget);

  orderly_line_show_whole_on_hover (self->name);
  orderly_line_show_whole_on_hover (self->chain);
  orderly_line_show_whole_on_hover (self->target);
  orderly_label_show_whole_on_hover (self->order);
  orderly_label_show_whole_on_hover (self->ground);
  offer_menus (self);
  g_signal_connect_object (controller, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "selected", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}

static void
orderly_mc_group_pane_class_init (OrderlyMcGroupPaneClass *klass)
{
  static const OrderlyAction actions[] = {
    { "mc.compose", compose, "s" },
    { "mc.ask-for-fire", ask_for_fire },
    { "mc.correct", correct, "i" },
    { "mc.measure", open_measure },
    { NULL },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ORDERLY_GAME_WIDGET_CLASS (klass)->construct = orderly_mc_group_pane_construct;
  orderly_widget_class_install_actions (widget_class, actions);
  orderly_mc_play_actions_install (widget_class);

  g_type_ensure (ORDERLY_TYPE_MC_MAILBOX);
  g_type_ensure (ORDERLY_TYPE_MC_ELEMENT_LIST);
  orderly_game_widget_class_set_template (widget_class, "mc-group-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcGroupPane, stack);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcGroupPane, head);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcGroupPane, name);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcGroupPane, chain);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcGroupPane, cold);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcGroupPane, hot);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcGroupPane, fire);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcGroupPane, more);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcGroupPane, order);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcGroupPane, state);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcGroupPane, actions);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcGroupPane, link);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcGroupPane, ground);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcGroupPane, target);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcGroupPane, suppressed);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcGroupPane, separated);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcGroupPane, destroyed);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcGroupPane, more_markers);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcGroupPane, roll_stack);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcGroupPane, reveal);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcGroupPane, take_over);
  gtk_widget_class_bind_template_callback (widget_class, on_query_links);
}
