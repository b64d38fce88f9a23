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
  g_auto (GStrv) commands = orderly_mc_selection_write_act (
      orderly_controller_of (widget),
      orderly_choice_find (orderly_mc_actions, g_variant_get_string (id, NULL)));

  if (commands[0] != NULL)
    orderly_controller_run (orderly_controller_of (widget), (const char *const *)commands);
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
    { "mc.detail", orderly_mc_ask_for_details, "s" },
    { "mc.define-signal", orderly_mc_ask_for_signal },
    { "mc.schedule", orderly_mc_ask_for_event, "s" },
    { "mc.references", orderly_mc_show_references },
    { "mc.unact", unact },
    { "mc.mark", toggle_marker, "s" },
    { "mc.reveal", reveal },
    { NULL },
  };

  orderly_widget_class_install_actions (pane_class, actions);
}
