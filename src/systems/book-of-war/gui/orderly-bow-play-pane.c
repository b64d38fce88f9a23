#include "orderly-bow-play-pane.h"

#include "orderly-bow-attempt-box.h"
#include "orderly-bow-lines.h"
#include "orderly-bow-survey.h"
#include "orderly-bow-takers.h"
#include "orderly-form.h"
#include "orderly-scrolling.h"
#include "orderly-sides.h"

#include <glib/gi18n.h>

/* A form has a switch for each. */
#define MOST_IN_THE_FORM 60

struct _OrderlyBowPlayPane
{
  OrderlyPage parent_instance;

  OrderlyController *controller;
  int active_key; /* of the first active unit when last seen, or 0 */

  GtkScrolledWindow *scroller;
  OrderlyPanel *bag;
  OrderlyWrapBox *takers;
  OrderlyPanel *other_uses;
  OrderlyBowAttemptBox *attempt;
  OrderlyPanel *selection;
};

ORDERLY_DEFINE_GAME_WIDGET (OrderlyBowPlayPane, orderly_bow_play_pane, ORDERLY_TYPE_PAGE)

static void
list_token (OrderlyPanel *panel, const OrderlySide *drawn)
{
  g_autofree char *heading =
      g_strdup_printf (_ ("The token is for %s. Who gets it?"), drawn->thing.name);

  orderly_panel_add_heading (panel, heading);
  orderly_panel_add_text (panel, _ ("A number carries out that many commands that need no test."),
                          ORDERLY_TONE_PLAIN);
}

static void
update_bag (OrderlyBowPlayPane *self)
{
  const OrderlyGame *game = orderly_controller_get_game (self->controller);
  const OrderlySide *drawn = orderly_bow_scenario (game)->drawn;
  gboolean is_giving = drawn != NULL && orderly_bow_get_first_testing (game) == NULL;

  orderly_panel_begin (self->bag);
  if (orderly_forces_get_first_unit (game) == NULL)
    orderly_panel_add_text (self->bag,
                            _ ("Add units in the Forces view, and each will bring its token."),
                            ORDERLY_TONE_PLAIN);
  else if (is_giving)
    list_token (self->bag, drawn);
  else if (drawn == NULL)
    orderly_bow_list_bag (self->bag, self->controller);
  orderly_panel_end (self->bag);

  gtk_widget_set_visible (GTK_WIDGET (self->takers), is_giving);
  gtk_widget_set_visible (GTK_WIDGET (self->other_uses), is_giving);
  if (!is_giving)
    return;
  orderly_bow_fill_takers (self->takers, self->controller);
  orderly_panel_begin (self->other_uses);
  orderly_bow_list_other_uses (self->other_uses, self->controller);
  orderly_panel_end (self->other_uses);
}

static void
list_units (OrderlyBowPlayPane *self, const GPtrArray *units)
{
  const OrderlySide *drawn =
      orderly_bow_scenario (orderly_controller_get_game (self->controller))->drawn;
  g_autofree char *name = orderly_bow_group_name_briefly (units);

  if (units->len == 1)
    orderly_bow_list_unit (self->selection, self->controller, units->pdata[0]);
  else
    orderly_panel_add_row (self->selection, name, NULL, ORDERLY_TONE_PLAIN);
  if (orderly_bow_token_serves (drawn, ((const OrderlyUnit *)units->pdata[0])->side)
      && orderly_bow_can_act (units->pdata[0]))
    orderly_panel_add_action (self->selection,
                              units->len > 1 ? _ ("Activate as a Group") : _ ("Activate"),
                              "bow.activate", NULL);
  orderly_panel_add_action (self->selection, _ ("Break or Fear Test"), "bow.test", NULL);

  orderly_panel_add_bar (self->selection);
  orderly_bow_list_markers (self->selection, self->controller, units);
}

static void
update_selection (OrderlyBowPlayPane *self)
{
  g_autoptr (GPtrArray) units =
      orderly_controller_list_selected_of (self->controller, ORDERLY_WANT_UNIT);
  const OrderlySide *side =
      orderly_thing_as_side (orderly_controller_get_first_selected (self->controller));

  orderly_panel_begin (self->selection);
  if (units->len > 0)
    list_units (self, units);
  else if (side != NULL)
    orderly_bow_list_pool (self->selection, self->controller, side, side->thing.name);
  else
    orderly_panel_add_text (self->selection,
                            _ ("Select a unit to record stress, a melee or a break test."),
                            ORDERLY_TONE_PLAIN);
  orderly_panel_end (self->selection);
}

static void
update (OrderlyPage *page)
{
  OrderlyBowPlayPane *self = ORDERLY_BOW_PLAY_PANE (page);

  orderly_scroll_keep_room (self->scroller);
  orderly_bow_attempt_box_update (self->attempt);
  update_bag (self);
  update_selection (self);
}

/* The units that have just been activated are those that the next marker will be for. */
static void
on_game_changed (OrderlyBowPlayPane *self)
{
  g_autoptr (GPtrArray) group =
      orderly_bow_list_active (orderly_controller_get_game (self->controller));
  int key = group->len > 0 ? ((const OrderlyRecord *)group->pdata[0])->key : 0;
  gboolean is_new = key != self->active_key;

  self->active_key = key;
  if (is_new && group->len > 0)
    orderly_controller_select (self->controller, group);
}

/* NULL if there are none, and the umpire is told. */
static GPtrArray *
demand_units (OrderlyController *controller)
{
  g_autoptr (GPtrArray) units = orderly_controller_list_selected_of (controller, ORDERLY_WANT_UNIT);

  if (units->len > 0)
    return g_steal_pointer (&units);
  orderly_controller_say (controller, _ ("Select a unit first"), TRUE);
  return NULL;
}

/* Its parameter counts the sides from 1, and 0 leaves the draw to Orderly. */
static void
draw (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrderlyController *controller = orderly_controller_of (widget);
  const OrderlyGame *game = orderly_controller_get_game (controller);
  int place = g_variant_get_int32 (parameter);
  const OrderlySide *side = place > 0 ? orderly_sides_get_at (game, place - 1) : NULL;
  g_autofree char *word = side != NULL ? orderly_names_refer (game, &side->thing) : NULL;

  if (orderly_bow_scenario (game)->drawn != NULL)
    orderly_controller_say (controller,
                            _ ("A token is already out. Give it to a unit, or give it up"), TRUE);
  else if (place == 0)
    orderly_controller_run_one (controller, "draw");
  else if (word != NULL)
    orderly_controller_run_one (controller, "draw %s", word);
}

static void
activate (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrderlyController *controller = orderly_controller_of (widget);
  const OrderlySide *drawn = orderly_bow_scenario (orderly_controller_get_game (controller))->drawn;
  g_autoptr (GPtrArray) units = demand_units (controller);
  gboolean is_taunt = drawn != NULL && units != NULL && units->len == 1
                      && orderly_bow_can_taunt (drawn, units->pdata[0]);

  orderly_controller_run_on (controller, is_taunt ? "taunt" : "activate", units, NULL);
}

static void
ask_for_group (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrderlyBowPlayPane *self = ORDERLY_BOW_PLAY_PANE (widget);
  const OrderlyGame *game = orderly_controller_get_game (self->controller);
  const OrderlySide *drawn = orderly_bow_scenario (game)->drawn;
  OrderlyForm *form = NULL;
  int n_listed = 0;

  if (drawn == NULL)
    {
      orderly_controller_say (self->controller, _ ("There is no token to give. Draw one first"),
                              TRUE);
      return;
    }

  form = orderly_form_new (widget, self->controller, _ ("Within 8″ of a Commander"), "activate");
  orderly_form_set_button (form, _ ("Activate"));
  ORDERLY_FOR_EACH_UNIT_OF (unit, drawn)
    if (orderly_bow_can_act (unit) && ++n_listed <= MOST_IN_THE_FORM)
      {
        const char *troop_class = orderly_bow_has_trait (unit, ORDERLY_BOW_SKIRMISHER)
                                          || orderly_bow_has_trait (unit, ORDERLY_BOW_HERO)
                                      ? _ ("joins any group")
                                      : orderly_bow_unit (unit)->troop_class;
        g_autofree char *label = g_strjoin (" · ", unit->thing.name, troop_class, NULL);
        g_autofree char *word = orderly_names_identify (game, &unit->thing);

        orderly_form_offer (form, "units", word, label);
      }
  gtk_window_present (GTK_WINDOW (form));
}

/* Its parameter is a verb, and the word that follows the selected units. */
static void
record (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (GPtrArray) units = demand_units (orderly_controller_of (widget));
  const char *verb = NULL;
  const char *last = NULL;

  g_variant_get (parameter, "(&s&s)", &verb, &last);
  orderly_controller_run_on (orderly_controller_of (widget), verb, units, last);
}

/* With a token out, the selection gets it first. */
static void
obey (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrderlyBowPlayPane *self = ORDERLY_BOW_PLAY_PANE (widget);
  gboolean is_giving =
      orderly_bow_scenario (orderly_controller_get_game (self->controller))->drawn != NULL;
  g_autoptr (GPtrArray) units = is_giving ? demand_units (self->controller) : g_ptr_array_new ();
  g_autofree char *words =
      units != NULL ? orderly_controller_refer (self->controller, units) : NULL;

  if (words != NULL)
    orderly_controller_run_one (self->controller, "obey %d %s", g_variant_get_int32 (parameter),
                                words);
}

static void
toggle_melee (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (GPtrArray) units = demand_units (orderly_controller_of (widget));

  orderly_controller_run_on (orderly_controller_of (widget), "melee", units,
                             units != NULL && orderly_bow_are_all_in_melee (units) ? "off" : NULL);
}

static void
toggle_broken (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (GPtrArray) units = demand_units (orderly_controller_of (widget));

  orderly_controller_run_on (orderly_controller_of (widget), "broken", units,
                             units != NULL && orderly_bow_are_all_broken (units) ? "off" : NULL);
}

static void
begin_test (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrderlyBowPlayPane *self = ORDERLY_BOW_PLAY_PANE (widget);
  g_autoptr (GPtrArray) units = demand_units (self->controller);

  if (units != NULL)
    orderly_bow_attempt_box_begin_test (self->attempt, units);
}

static void
orderly_bow_play_pane_construct (OrderlyGameWidget *widget, OrderlyController *controller)
{
  OrderlyBowPlayPane *self = ORDERLY_BOW_PLAY_PANE (widget);
  const OrderlyUnit *active =
      orderly_bow_get_first_active (orderly_controller_get_game (controller));

  self->active_key = active != NULL ? active->thing.record.key : 0;
  g_signal_connect_object (controller, "changed", G_CALLBACK (on_game_changed), self,
                           G_CONNECT_SWAPPED);
}

static void
orderly_bow_play_pane_class_init (OrderlyBowPlayPaneClass *klass)
{
  static const OrderlyAction actions[] = {
    { "bow.draw", draw, "i" },
    { "bow.activate", activate },
    { "bow.group", ask_for_group },
    { "bow.obey", obey, "i" },
    { "bow.record", record, "(ss)" },
    { "bow.melee", toggle_melee },
    { "bow.broken", toggle_broken },
    { "bow.test", begin_test },
    { NULL },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ORDERLY_GAME_WIDGET_CLASS (klass)->construct = orderly_bow_play_pane_construct;
  ORDERLY_PAGE_CLASS (klass)->update = update;
  g_type_ensure (ORDERLY_TYPE_BOW_ATTEMPT_BOX);
  orderly_game_widget_class_set_template (widget_class, "bow-play-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyBowPlayPane, scroller);
  gtk_widget_class_bind_template_child (widget_class, OrderlyBowPlayPane, bag);
  gtk_widget_class_bind_template_child (widget_class, OrderlyBowPlayPane, takers);
  gtk_widget_class_bind_template_child (widget_class, OrderlyBowPlayPane, other_uses);
  gtk_widget_class_bind_template_child (widget_class, OrderlyBowPlayPane, attempt);
  gtk_widget_class_bind_template_child (widget_class, OrderlyBowPlayPane, selection);
  orderly_widget_class_install_actions (widget_class, actions);
}
