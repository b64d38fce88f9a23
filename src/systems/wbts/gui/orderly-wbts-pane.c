#include "orderly-wbts-pane.h"

#include "orderly-scrolling.h"
#include "orderly-wbts-actions.h"
#include "orderly-wbts-leader.h"
#include "orderly-wbts-menus.h"
#include "orderly-wbts-phase-rows.h"
#include "orderly-wbts-summary.h"

#include <glib/gi18n.h>

struct _OrderlyWbtsPane
{
  OrderlyPage parent_instance;

  OrderlyPanel *phase;
  GtkScrolledWindow *scroller;
  OrderlyPanel *list;
  GtkWidget *foot;
  OrderlyPanel *selection;

  OrderlyController *controller;
  gboolean is_beside_map; /* which shows the forces, so that the list is of the selection */
  int stage;              /* tells one phase of the game from the next */
};

ORDERLY_DEFINE_GAME_WIDGET (OrderlyWbtsPane, orderly_wbts_pane, ORDERLY_TYPE_PAGE)

static void
add_several (OrderlyPanel *panel, const GPtrArray *counters)
{
  g_autofree char *title =
      g_strdup_printf (ngettext ("%u counter", "%u counters", counters->len), counters->len);
  g_autofree char *names = orderly_wbts_join_names (counters);

  orderly_panel_add_row (panel, title, names, ORDERLY_TONE_PLAIN);
  orderly_panel_add_bar (panel);
  orderly_panel_add_action (panel, _ ("Activate"), "wbts.activate", NULL);
  orderly_panel_add_action (panel, C_ ("verb", "Command"), "wbts.command", NULL);
  orderly_panel_add_action (panel, _ ("Move…"), "wbts.move", NULL);
  orderly_panel_add_action (panel, _ ("Place…"), "wbts.place", NULL);
  orderly_panel_add_action (panel, _ ("Assign…"), "wbts.assign", NULL);
}

/* An element on a roster is shown by its HQ, but has a menu of its own. */
static void
add_one (const OrderlyWbtsPane *self, OrderlyPanel *panel, const OrderlyThing *counter)
{
  const OrderlyThing *first = orderly_controller_get_first_selected (self->controller);
  const OrderlyThing *thing = orderly_thing_is_in_forces (first) ? first : counter;
  const OrderlyUnit *hq = orderly_wbts_get_hq (counter);
  g_autoptr (GMenuModel) menu =
      orderly_wbts_menu_of_the_rest (orderly_panel_get_game (panel), thing);

  orderly_wbts_rows_add_counter (panel, counter);
  orderly_panel_add_menu (panel, orderly_wbts_get_roster (thing) != NULL ? thing->name : _ ("More"),
                          menu);
  if (hq != NULL && self->is_beside_map)
    {
      g_autofree char *names = orderly_wbts_describe_roster (hq);
      g_autoptr (GMenuModel) roster =
          orderly_wbts_menu_of_roster (orderly_panel_get_game (panel), hq);

      orderly_panel_add_row (panel, _ ("Roster"), *names != '\0' ? names : _ ("Empty"),
                             ORDERLY_TONE_PLAIN);
      orderly_panel_add_menu (panel, _ ("Change"), roster);
    }
  orderly_wbts_rows_add_range (panel, counter, !self->is_beside_map);
}

static void
list_selection (const OrderlyWbtsPane *self, OrderlyPanel *panel)
{
  g_autoptr (GPtrArray) counters = orderly_wbts_list_selected_counters (self->controller);

  if (!self->is_beside_map && counters->len > 0)
    orderly_panel_add_heading (panel, _ ("Selected"));
  if (counters->len == 0)
    orderly_panel_add_text (panel, _ ("Select a leader, an HQ or troops to see who commands whom."),
                            ORDERLY_TONE_PLAIN);
  else if (counters->len == 1)
    add_one (self, panel, counters->pdata[0]);
  else
    add_several (panel, counters);
}

static void
update (OrderlyPage *page)
{
  OrderlyWbtsPane *self = ORDERLY_WBTS_PANE (page);
  const OrderlyWbtsScenario *scenario =
      orderly_wbts_scenario (orderly_controller_get_game (self->controller));
  int stage = scenario->base.bound * (ORDERLY_WBTS_COMBAT + 1) + (int)scenario->phase;

  orderly_panel_begin (self->phase);
  orderly_panel_begin (self->list);
  orderly_panel_begin (self->selection);

  orderly_wbts_rows_add_phase (self->phase);
  list_selection (self, self->is_beside_map ? self->list : self->selection);
  if (!self->is_beside_map && scenario->phase == ORDERLY_WBTS_STRATEGIC)
    orderly_wbts_rows_add_hqs (self->list);
  else if (!self->is_beside_map)
    orderly_wbts_rows_add_counters (self->list);

  orderly_panel_end (self->phase);
  orderly_panel_end (self->list);
  orderly_panel_end (self->selection);

  orderly_scroll_keep_room (self->scroller);
  if (stage != self->stage)
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  self->stage = stage;
}

static void
orderly_wbts_pane_class_init (OrderlyWbtsPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ORDERLY_PAGE_CLASS (klass)->update = update;

  orderly_wbts_actions_install (widget_class);
  orderly_game_widget_class_set_template (widget_class, "wbts-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyWbtsPane, phase);
  gtk_widget_class_bind_template_child (widget_class, OrderlyWbtsPane, scroller);
  gtk_widget_class_bind_template_child (widget_class, OrderlyWbtsPane, list);
  gtk_widget_class_bind_template_child (widget_class, OrderlyWbtsPane, foot);
  gtk_widget_class_bind_template_child (widget_class, OrderlyWbtsPane, selection);
}

GtkWidget *
orderly_wbts_pane_new_for_map (OrderlyController *controller)
{
  OrderlyWbtsPane *self = g_object_new (ORDERLY_TYPE_WBTS_PANE, "controller", controller, NULL);

  self->is_beside_map = TRUE;
  gtk_widget_set_visible (self->foot, FALSE);
  return GTK_WIDGET (self);
}
