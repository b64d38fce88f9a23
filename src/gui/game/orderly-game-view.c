#include "orderly-game-view.h"

#include "orderly-command-bar.h"
#include "orderly-curtain.h"
#include "orderly-edit-actions.h"
#include "orderly-editor.h"
#include "orderly-forces-tree.h"
#include "orderly-forces-view.h"
#include "orderly-log-view.h"
#include "orderly-look-back-bar.h"
#include "orderly-next-game-dialog.h"
#include "orderly-notice-column.h"
#include "orderly-obvious-button.h"
#include "orderly-phones-bar.h"
#include "orderly-print-dialog.h"
#include "orderly-result-panel.h"
#include "orderly-rules.h"
#include "orderly-safety-bar.h"
#include "orderly-saving.h"
#include "orderly-scenario.h"
#include "orderly-views.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

struct _OrderlyGameView
{
  OrderlyGameWidget parent_instance;

  AdwWindowTitle *title;
  GtkButton *next;
  GtkLabel *location;
  GtkMenuButton *main_button;
  GMenuModel *main_menu;
  GtkMenuButton *players_button;
  GMenuModel *players_menu;
  GMenu *slips;
  OrderlySafetyBar *safety_bar;
  OrderlyPhonesBar *phones;
  OrderlyLookBackBar *look_back;
  GtkStack *views;
  GtkWidget *editor;
  OrderlyForcesTree *forces;
  GtkBox *middle;
  OrderlyObviousButton *obvious; /* only under rules that need no umpire */
  OrderlyLogView *log;
  OrderlyCommandBar *command_bar;

  OrderlyController *controller;
};

ORDERLY_DEFINE_GAME_WIDGET (OrderlyGameView, orderly_game_view, ORDERLY_TYPE_GAME_WIDGET)

static const OrderlyPageEntry editor_page = { N_ ("Forces"), orderly_forces_view_get_type };

static void
update_actions (OrderlyGameView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  OrderlySession *session = orderly_controller_get_session (self->controller);
  gboolean is_present = !orderly_session_is_looking_back (session);

  gtk_widget_action_set_enabled (widget, "game.next", is_present);
  gtk_widget_action_set_enabled (widget, "game.finish", is_present);
  gtk_widget_action_set_enabled (widget, "game.go-on", is_present);
  gtk_widget_action_set_enabled (widget, "game.undo",
                                 is_present && orderly_session_count_steps (session) > 0);
  gtk_widget_action_set_enabled (widget, "game.redo", orderly_session_can_redo (session));
  gtk_widget_action_set_enabled (widget, "game.look-earlier",
                                 orderly_session_count_steps (session) > 0);
  gtk_widget_action_set_enabled (widget, "game.look-later", !is_present);
  orderly_edit_actions_update (widget);
}

static void
update (OrderlyGameView *self)
{
  const OrderlyScenario *scenario =
      orderly_game_get_scenario (orderly_controller_get_game (self->controller));
  g_autofree char *clock = orderly_clock_describe (orderly_controller_get_game (self->controller));
  OrderlySession *session = orderly_controller_get_session (self->controller);
  g_autofree char *path = g_canonicalize_filename (orderly_session_get_path (session), NULL);
  g_autofree char *name = orderly_path_abbreviate (path);
  g_autofree char *location = g_strdup_printf (_ ("Saved as you play, in %s"), name);
  g_autofree char *subtitle = g_strdup_printf (
      "%s · %s", scenario->title, orderly_controller_get_survey (self->controller)->progress);

  gtk_label_set_label (self->location, location);
  gtk_button_set_label (self->next, orderly_controller_get_survey (self->controller)->next_label);
  adw_window_title_set_title (self->title, clock);
  adw_window_title_set_subtitle (self->title, subtitle);
  orderly_widget_set_class (GTK_WIDGET (self->middle), "past",
                            orderly_session_is_looking_back (session));
  update_actions (self);
}

static void
run (GtkWidget *widget, const char *action, GVariant *commands)
{
  g_autofree const char **lines = g_variant_get_strv (commands, NULL);

  orderly_controller_run (orderly_controller_of (widget), lines);
}

/* For the actions that are named after their commands. */
static void
run_namesake (GtkWidget *widget, const char *action, GVariant *unused)
{
  orderly_controller_run_one (orderly_controller_of (widget), "%s", action + strlen ("game."));
}

static void
go_on (GtkWidget *widget, const char *action, GVariant *unused)
{
  OrderlyGameView *self = ORDERLY_GAME_VIEW (widget);

  if (self->obvious != NULL)
    orderly_obvious_button_press (self->obvious);
  else
    gtk_widget_activate_action (widget, "game.next", NULL);
}

static void
find (GtkWidget *widget, const char *action, GVariant *unused)
{
  OrderlyGameView *self = ORDERLY_GAME_VIEW (widget);

  if (gtk_stack_get_visible_child (self->views) == GTK_WIDGET (self->log))
    {
      orderly_log_view_start_search (self->log);
      return;
    }
  if (!gtk_widget_get_visible (GTK_WIDGET (self->forces)))
    gtk_stack_set_visible_child_name (self->views, "play");
  orderly_forces_tree_start_search (self->forces);
}

static void
focus_forces (GtkWidget *widget, const char *action, GVariant *unused)
{
  OrderlyGameView *self = ORDERLY_GAME_VIEW (widget);

  if (gtk_widget_get_mapped (GTK_WIDGET (self->forces)))
    orderly_forces_tree_focus (self->forces);
}

/* From the past to the present, from an element to its group, and from anywhere to the forces. */
static void
step_back (GtkWidget *widget, const char *action, GVariant *unused)
{
  const OrderlyElement *element = orderly_thing_as_element (
      orderly_controller_get_first_selected (orderly_controller_of (widget)));
  gboolean is_typing = GTK_IS_EDITABLE (gtk_root_get_focus (gtk_widget_get_root (widget)));

  if (!is_typing && orderly_controller_is_looking_back (orderly_controller_of (widget)))
    orderly_look_back_bar_return (ORDERLY_GAME_VIEW (widget)->look_back);
  else if (!is_typing && element != NULL && element->unit != NULL)
    orderly_controller_select_one (orderly_controller_of (widget), &element->unit->thing);
  focus_forces (widget, action, NULL);
}

static void
focus_command_bar (GtkWidget *widget, const char *action, GVariant *unused)
{
  orderly_command_bar_focus (ORDERLY_GAME_VIEW (widget)->command_bar);
}

static void
show_view (GtkWidget *widget, const char *action, GVariant *index)
{
  g_autoptr (GtkSelectionModel) pages = gtk_stack_get_pages (ORDERLY_GAME_VIEW (widget)->views);

  /* Or the stack would hand it to the new view's first control. */
  gtk_root_set_focus (gtk_widget_get_root (widget), NULL);
  if (g_variant_get_uint32 (index) < g_list_model_get_n_items (G_LIST_MODEL (pages)))
    gtk_selection_model_select_item (pages, g_variant_get_uint32 (index), TRUE);
  focus_forces (widget, action, NULL);
}

static void
on_page_shown (AdwBin *holder, const OrderlyPageEntry *page)
{
  if (adw_bin_get_child (holder) == NULL)
    adw_bin_set_child (holder, orderly_game_widget_new (
                                   page->get_type (), orderly_controller_of (GTK_WIDGET (holder))));
}

static GtkWidget *
add_page (OrderlyGameView *self, const OrderlyPageEntry *page)
{
  GtkWidget *holder = adw_bin_new ();

  g_signal_connect (holder, "map", G_CALLBACK (on_page_shown), (OrderlyPageEntry *)page);
  gtk_stack_add_titled (self->views, orderly_scroller_new (holder), page->title, _ (page->title));
  return holder;
}

/* It takes over from the button that ends the phase, which would leave chits in the cup. */
static void
add_obvious_button (OrderlyGameView *self)
{
  self->obvious = ORDERLY_OBVIOUS_BUTTON (orderly_obvious_button_new (self->controller));
  gtk_box_append (self->middle, GTK_WIDGET (self->obvious));
  gtk_widget_remove_css_class (GTK_WIDGET (self->next), "suggested-action");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->next),
                               _ ("Move the game on, whatever is left to do (Shift+N)"));
}

static void
add_pages (OrderlyGameView *self, const OrderlyViews *views)
{
  GtkWidget *pane = orderly_scroller_new (
      orderly_game_widget_new (views->get_play_pane_type (), self->controller));

  if (views->rules->fill_table_screen != NULL)
    add_obvious_button (self);
  gtk_widget_set_vexpand (pane, TRUE);
  gtk_box_append (self->middle, pane);
  for (const OrderlyPageEntry *page = views->pages; page != NULL && page->title != NULL; page++)
    add_page (self, page);

  self->log = g_object_new (ORDERLY_TYPE_LOG_VIEW, "owner", self, NULL);
  gtk_stack_add_titled (self->views, GTK_WIDGET (self->log), "log", _ ("Log"));
  self->editor = add_page (self, &editor_page);
}

static gboolean
is_editing (const OrderlyGameView *self)
{
  return g_strcmp0 (gtk_stack_get_visible_child_name (self->views), editor_page.title) == 0;
}

/* In place, if the Forces editor is the view in front. */
static void
edit (GtkWidget *widget, const char *action, GVariant *unused)
{
  OrderlyGameView *self = ORDERLY_GAME_VIEW (widget);
  g_autoptr (GPtrArray) things = orderly_controller_list_selected (self->controller);

  if (is_editing (self))
    orderly_forces_view_focus_name (
        ORDERLY_FORCES_VIEW (adw_bin_get_child (ADW_BIN (self->editor))));
  else
    orderly_editor_edit (widget, self->controller, things);
}

/* GTK 4.8 lets a pane with one child still take the clicks where its handle last was. */
static void
let_handle_be_dragged (GtkWidget *paned, gboolean can_be_dragged)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (paned);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_object (controllers, i);

      if (GTK_IS_GESTURE_DRAG (controller))
        gtk_event_controller_set_propagation_phase (
            GTK_EVENT_CONTROLLER (controller), can_be_dragged ? GTK_PHASE_CAPTURE : GTK_PHASE_NONE);
    }
}

/* Play and the editor share one tree, and the other views have the whole width. */
static void
on_view_changed (OrderlyGameView *self)
{
  gtk_widget_set_visible (
      GTK_WIDGET (self->forces),
      is_editing (self) || g_strcmp0 (gtk_stack_get_visible_child_name (self->views), "play") == 0);
  let_handle_be_dragged (gtk_widget_get_parent (GTK_WIDGET (self->forces)),
                         gtk_widget_get_visible (GTK_WIDGET (self->forces)));
  orderly_forces_tree_set_editing (self->forces, is_editing (self));
}

static void
look_earlier (GtkWidget *widget, const char *action, GVariant *unused)
{
  orderly_look_back_bar_step (ORDERLY_GAME_VIEW (widget)->look_back, -1);
}

static void
look_later (GtkWidget *widget, const char *action, GVariant *unused)
{
  orderly_look_back_bar_step (ORDERLY_GAME_VIEW (widget)->look_back, 1);
}

static void
on_copy_named (GtkWidget *widget, const char *path)
{
  orderly_saving_save_copy (orderly_controller_of (widget), path, NULL);
}

static void
save_copy (GtkWidget *widget, const char *action, GVariant *unused)
{
  orderly_saving_choose_file (widget, orderly_controller_of (widget), on_copy_named);
}

static void
open_phones (GtkWidget *widget, const char *action, GVariant *unused)
{
  orderly_phones_bar_open (ORDERLY_GAME_VIEW (widget)->phones);
}

static void
show_folder (GtkWidget *widget, const char *action, GVariant *unused)
{
  g_autoptr (GFile) file = g_file_new_for_path (
      orderly_session_get_path (orderly_controller_get_session (orderly_controller_of (widget))));
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *uri = g_file_get_uri (folder);

  gtk_show_uri (orderly_widget_get_window (widget), uri, GDK_CURRENT_TIME);
}

static void
fill_players_menu (GtkMenuButton *button, gpointer view)
{
  const OrderlyGameView *self = view;

  orderly_curtain_list_slips (self->slips, orderly_controller_get_survey (self->controller));
  gtk_menu_button_set_menu_model (button, self->players_menu);
}

static void
orderly_game_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (orderly_game_view_parent_class)->map (widget);
  focus_forces (widget, NULL, NULL);
}

static void
orderly_game_view_construct (OrderlyGameWidget *widget, OrderlyController *controller)
{
  OrderlyGameView *self = ORDERLY_GAME_VIEW (widget);
  const OrderlyGame *game = orderly_controller_get_game (controller);
  const OrderlySide *side = orderly_game_get_scenario (game)->side;
  const OrderlyViews *views = orderly_views_find (orderly_game_get_rules (game));

  orderly_menu_button_offer (self->main_button, self->main_menu);
  gtk_menu_button_set_create_popup_func (self->players_button, fill_players_menu, self, NULL);
  add_pages (self, views);
  if (views->get_coach_type != NULL)
    gtk_box_insert_child_after (GTK_BOX (self),
                                orderly_game_widget_new (views->get_coach_type (), controller),
                                GTK_WIDGET (self->look_back));
  g_object_bind_property (self->phones, "visible",
                          gtk_widget_get_parent (GTK_WIDGET (self->location)), "visible",
                          G_BINDING_INVERT_BOOLEAN);
  g_object_bind_property (self->safety_bar, "visible", self->location, "visible",
                          G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);

  g_signal_connect_object (self->controller, "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->controller, "selected", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  orderly_controller_select_one (
      self->controller, side->first_unit != NULL ? &side->first_unit->thing : &side->thing);
  update (self);

  g_signal_connect_object (self->views, "notify::visible-child", G_CALLBACK (on_view_changed), self,
                           G_CONNECT_SWAPPED);
  if (orderly_game_get_first (game, &orderly_unit_table) == NULL
      && orderly_game_get_first (game, &orderly_element_table) == NULL)
    orderly_game_view_set_view (self, ORDERLY_EDITOR_VIEW);
}

static void
orderly_game_view_class_init (OrderlyGameViewClass *klass)
{
  static const OrderlyAction actions[] = {
    { "game.run", run, "as" },
    { "game.go-on", go_on },
    { "game.next", run_namesake },
    { "game.undo", run_namesake },
    { "game.redo", run_namesake },
    { "game.print", orderly_print_dialog_show },
    { "game.print-kind", orderly_print_dialog_show, "s" },
    { "game.finish", orderly_result_ask_verdict },
    { "game.next-game", orderly_next_game_dialog_show },
    { "game.look-earlier", look_earlier },
    { "game.look-later", look_later },
    { "game.edit", edit },
    { "game.find", find },
    { "game.focus-forces", focus_forces },
    { "game.back", step_back },
    { "game.focus-command-bar", focus_command_bar },
    { "game.view", show_view, "u" },
    { "game.phones", open_phones },
    { "game.save-copy", save_copy },
    { "game.show-folder", show_folder },
    { NULL },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ORDERLY_GAME_WIDGET_CLASS (klass)->construct = orderly_game_view_construct;
  widget_class->map = orderly_game_view_map;
  orderly_widget_class_install_actions (widget_class, actions);
  orderly_edit_actions_install (widget_class);

  g_type_ensure (ORDERLY_TYPE_COMMAND_BAR);
  g_type_ensure (ORDERLY_TYPE_FORCES_TREE);
  g_type_ensure (ORDERLY_TYPE_LOOK_BACK_BAR);
  g_type_ensure (ORDERLY_TYPE_NOTICE_COLUMN);
  g_type_ensure (ORDERLY_TYPE_PHONES_BAR);
  g_type_ensure (ORDERLY_TYPE_SAFETY_BAR);

  orderly_game_widget_class_set_template (widget_class, "game-view.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyGameView, title);
  gtk_widget_class_bind_template_child (widget_class, OrderlyGameView, next);
  gtk_widget_class_bind_template_child (widget_class, OrderlyGameView, location);
  gtk_widget_class_bind_template_child (widget_class, OrderlyGameView, views);
  gtk_widget_class_bind_template_child (widget_class, OrderlyGameView, forces);
  gtk_widget_class_bind_template_child (widget_class, OrderlyGameView, middle);
  gtk_widget_class_bind_template_child (widget_class, OrderlyGameView, command_bar);
  gtk_widget_class_bind_template_child (widget_class, OrderlyGameView, look_back);
  gtk_widget_class_bind_template_child (widget_class, OrderlyGameView, safety_bar);
  gtk_widget_class_bind_template_child (widget_class, OrderlyGameView, phones);
  gtk_widget_class_bind_template_child (widget_class, OrderlyGameView, main_button);
  gtk_widget_class_bind_template_child (widget_class, OrderlyGameView, main_menu);
  gtk_widget_class_bind_template_child (widget_class, OrderlyGameView, players_button);
  gtk_widget_class_bind_template_child (widget_class, OrderlyGameView, players_menu);
  gtk_widget_class_bind_template_child (widget_class, OrderlyGameView, slips);
}

GtkWidget *
orderly_game_view_new (OrderlySession *session, GtkWindow *window)
{
  g_autoptr (OrderlyController) controller = orderly_controller_new (session, window);

  return orderly_game_widget_new (ORDERLY_TYPE_GAME_VIEW, controller);
}

const char *
orderly_game_view_get_view (OrderlyGameView *self)
{
  return gtk_stack_get_visible_child_name (self->views);
}

void
orderly_game_view_set_view (OrderlyGameView *self, const char *name)
{
  if (gtk_stack_get_child_by_name (self->views, name) != NULL)
    gtk_stack_set_visible_child_name (self->views, name);
}
