#include "orderly-mc-questions.h"

#include "orderly-command.h"
#include "orderly-form.h"
#include "orderly-game-widget.h"
#include "orderly-mc-rules.h"
#include "orderly-mc-selection.h"
#include "orderly-mc-timetable.h"

#include <glib/gi18n.h>

static const OrderlyVerb *
get_verb (const char *name)
{
  return orderly_command_find_verb (&orderly_mc_rules, name);
}

gboolean
orderly_mc_has_details (OrderlyMcAction action)
{
  ORDERLY_FOR_EACH_PARAMETER (parameter, get_verb ("act"))
    if (parameter->cases & 1 << action)
      return TRUE;
  return FALSE;
}

void
orderly_mc_ask_for_details (GtkWidget *opener, const char *name, GVariant *id)
{
  OrderlyController *controller = orderly_controller_of (opener);
  OrderlyMcAction action =
      orderly_choice_find (orderly_mc_actions, g_variant_get_string (id, NULL));
  g_auto (GStrv) commands = orderly_mc_selection_write_act (controller, action);
  g_autoptr (GPtrArray) targets = orderly_mc_selection_list_targets (controller);
  OrderlyForm *form = NULL;

  if (commands[0] == NULL)
    return;

  form = orderly_form_new (opener, controller,
                           orderly_choice_get_label (orderly_mc_actions, action), "act");
  orderly_form_begin_with (form, (const char *const *)commands);
  orderly_form_set_subjects (form, targets);
  ORDERLY_FOR_EACH_PARAMETER (parameter, get_verb ("act"))
    if (parameter->cases & 1 << action)
      orderly_form_ask (form, parameter->name, "");
  gtk_window_present (GTK_WINDOW (form));
}

void
orderly_mc_ask_for_signal (GtkWidget *opener, const char *name, GVariant *unused)
{
  OrderlyController *controller = orderly_controller_of (opener);
  g_autoptr (GPtrArray) groups = orderly_mc_selection_list_groups (controller);
  OrderlyForm *form = orderly_form_new (opener, controller, _ ("New Signal"), "signal");

  orderly_form_put (form, "action", "define");
  orderly_form_put_things (form, "units", groups);
  orderly_form_ask (form, "name", "");
  orderly_form_ask (form, "kind", "");
  orderly_form_ask (form, "meaning", "");
  gtk_window_present (GTK_WINDOW (form));
}

void
orderly_mc_ask_for_event (GtkWidget *opener, const char *name, GVariant *id)
{
  OrderlyController *controller = orderly_controller_of (opener);
  OrderlyMcTimedKind kind =
      orderly_choice_find (orderly_mc_timed_kinds, g_variant_get_string (id, NULL));
  const OrderlyUnit *group = orderly_mc_selection_get_group (controller);
  g_autofree char *next =
      g_strdup_printf ("%d", orderly_clock_get_turn (orderly_controller_get_game (controller)) + 1);
  OrderlyForm *form = orderly_form_new (
      opener, controller, orderly_choice_get_label (orderly_mc_timed_kinds, kind), "schedule");

  orderly_form_put (form, "kind", orderly_mc_timed_kinds[kind].id);
  orderly_form_ask (form, "turn", next);
  ORDERLY_FOR_EACH_PARAMETER (parameter, get_verb ("schedule"))
    if (parameter->cases & 1 << kind)
      orderly_form_ask (form, parameter->name,
                        parameter->want != 0 && group != NULL ? group->thing.id : "");
  gtk_window_present (GTK_WINDOW (form));
}

gboolean
orderly_mc_can_forward (const OrderlyMcMessage *message)
{
  return message != NULL && message->arrived > 0 && message->stage != ORDERLY_MC_CANCELLED
         && !message->to->thing.removed;
}

/* A report or a request mostly goes on up, unless that is where it came from. */
void
orderly_mc_ask_to_forward (GtkWidget *opener, OrderlyController *controller,
                           const OrderlyMcMessage *message)
{
  const OrderlyUnit *above = message->to->parent;
  g_autofree char *name = orderly_mc_message_get_title (message);
  g_autofree char *title = g_strdup_printf (_ ("Forward %s"), name);
  g_autofree char *number = g_strdup_printf ("%d", message->number);
  OrderlyForm *form = orderly_form_new (opener, controller, title, "forward");

  orderly_form_set_button (form, _ ("_Send"));
  orderly_form_put (form, "message", number);
  orderly_form_ask_thing (form, "to", 0, message->to->side,
                          message->kind != ORDERLY_MC_ORDER && above != message->from
                              ? (const OrderlyThing *)above
                              : NULL);
  gtk_window_present (GTK_WINDOW (form));
}
