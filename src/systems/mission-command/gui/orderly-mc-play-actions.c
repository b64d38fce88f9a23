#include "orderly-mc-play-actions.h"

#include "orderly-game-widget.h"
#include "orderly-mc-questions.h"
#include "orderly-mc-references.h"
#include "orderly-mc-selection.h"
#include "orderly-widgets.h"

/* For the actions that are named after commands that take several groups. */
static void
run_namesake (GtkWidget *widget, const char *action, GVariant *unused)
{
  orderly_mc_selection_run_on_groups (orderly_controller_of (widget), action + strlen ("mc."),
                                      NULL);
}

static void
activate (GtkWidget *widget, const char *action, GVariant *unused)
{
  orderly_mc_selection_run_on_groups (orderly_controller_of (widget), "activate", "");
}

static void
add_casualties (GtkWidget *widget, const char *action, GVariant *number)
{
  orderly_mc_selection_run_on_groups (orderly_controller_of (widget), "casualties",
                                      g_variant_get_string (number, NULL));
}

static void
act (GtkWidget *widget, const char *action, GVariant *id)
{
  orderly_mc_selection_act (
      orderly_controller_of (widget),
      orderly_choice_find (orderly_mc_actions, g_variant_get_string (id, NULL)));
}

static void
act_in_detail (GtkWidget *widget, const char *action, GVariant *id)
{
  orderly_mc_ask_for_details (
      widget, orderly_controller_of (widget),
      orderly_choice_find (orderly_mc_actions, g_variant_get_string (id, NULL)));
}

static void
define_signal (GtkWidget *widget, const char *action, GVariant *unused)
{
  orderly_mc_ask_for_signal (widget, orderly_controller_of (widget));
}

static void
schedule (GtkWidget *widget, const char *action, GVariant *kind)
{
  orderly_mc_ask_for_event (
      widget, orderly_controller_of (widget),
      orderly_choice_find (orderly_mc_timed_kinds, g_variant_get_string (kind, NULL)));
}

static void
show_references (GtkWidget *widget, const char *action, GVariant *unused)
{
  orderly_mc_show_references (widget, orderly_controller_get_game (orderly_controller_of (widget)));
}

static void
unact (GtkWidget *widget, const char *action, GVariant *unused)
{
  orderly_mc_selection_run_on_each (orderly_controller_of (widget), "unact", NULL);
}

static void
toggle_marker (GtkWidget *widget, const char *action, GVariant *id)
{
  g_autofree char *command = orderly_mc_selection_write_toggle (
      orderly_controller_of (widget),
      orderly_choice_find (orderly_mc_markers, g_variant_get_string (id, NULL)));

  if (command != NULL)
    orderly_controller_run_one (orderly_controller_of (widget), "%s", command);
}

static void
reveal (GtkWidget *widget, const char *action, GVariant *unused)
{
  orderly_mc_selection_run_on_groups (orderly_controller_of (widget), "set", "hidden=no");
}

void
orderly_mc_play_actions_install (GtkWidgetClass *pane_class)
{
  static const OrderlyAction actions[] = {
    { "mc.hot", run_namesake },
    { "mc.cold", run_namesake },
    { "mc.done", run_namesake },
    { "mc.activate", activate },
    { "mc.casualties", add_casualties, "s" },
    { "mc.act", act, "s" },
    { "mc.detail", act_in_detail, "s" },
    { "mc.define-signal", define_signal },
    { "mc.schedule", schedule, "s" },
    { "mc.references", show_references },
    { "mc.unact", unact },
    { "mc.mark", toggle_marker, "s" },
    { "mc.reveal", reveal },
    { NULL },
  };

  orderly_widget_class_install_actions (pane_class, actions);
}
