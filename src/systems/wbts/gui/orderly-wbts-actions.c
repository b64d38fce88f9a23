#include "orderly-wbts-actions.h"

#include "orderly-form.h"
#include "orderly-game-widget.h"
#include "orderly-wbts-battle.h"
#include "orderly-wbts-leader.h"
#include "orderly-wbts-span.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

/* Each once, with a leader standing for his HQ and its roster. */
GPtrArray *
orderly_wbts_list_selected_counters (OrderlyController *controller)
{
  g_autoptr (GPtrArray) things = orderly_controller_list_selected (controller);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GPtrArray *counters = g_ptr_array_new ();

  for (guint i = 0; i < things->len; i++)
    {
      OrderlyThing *counter = (OrderlyThing *)orderly_wbts_get_counter_of (things->pdata[i]);

      if (counter != NULL && g_hash_table_add (seen, counter))
        g_ptr_array_add (counters, counter);
    }
  return counters;
}

/* It is NULL, and the umpire has been told, if there are none. */
static GPtrArray *
need_counters (GtkWidget *owner)
{
  g_autoptr (GPtrArray) counters =
      orderly_wbts_list_selected_counters (orderly_controller_of (owner));

  if (counters->len > 0)
    return g_steal_pointer (&counters);
  orderly_controller_say (orderly_controller_of (owner),
                          _ ("Select a leader, an HQ or troops first"), TRUE);
  return NULL;
}

/* The same, with the first alone. */
static GPtrArray *
need_one_counter (GtkWidget *owner)
{
  GPtrArray *counters = need_counters (owner);

  if (counters != NULL)
    g_ptr_array_set_size (counters, 1);
  return counters;
}

static const OrderlyWbtsScenario *
get_scenario (GtkWidget *owner)
{
  return orderly_wbts_scenario (orderly_controller_get_game (orderly_controller_of (owner)));
}

static void
activate (GtkWidget *owner, const char *action, GVariant *parameter)
{
  g_autoptr (GPtrArray) counters = need_counters (owner);

  orderly_controller_run_on (orderly_controller_of (owner), "activate", counters, NULL);
}

/* Of the chit or die that is wanted now. With a @parameter, it is the real one. */
static void
roll (GtkWidget *owner, const char *action, GVariant *parameter)
{
  OrderlyController *controller = orderly_controller_of (owner);
  const OrderlyWbtsScenario *scenario = get_scenario (owner);
  gboolean is_chit = scenario->phase == ORDERLY_WBTS_MOVEMENT && !scenario->has_chit;
  g_autofree char *real =
      parameter != NULL
          ? g_strdup_printf ("%s%d", is_chit ? "" : "roll=", g_variant_get_int32 (parameter))
          : NULL;
  g_autoptr (GPtrArray) at_risk =
      orderly_wbts_list_at_risk (orderly_controller_get_game (controller));

  if (is_chit || scenario->has_battle)
    {
      g_autofree char *command = g_strjoin (" ", is_chit ? "chit" : "resolve", real, NULL);

      orderly_controller_run_one (controller, "%s", command);
    }
  else if (at_risk->len == 0)
    {
      g_autoptr (GPtrArray) counters = need_one_counter (owner);

      orderly_controller_run_on (controller,
                                 scenario->phase == ORDERLY_WBTS_COMBAT ? "attack" : "initiative",
                                 counters, real);
    }
  else if (real != NULL && scenario->risk_dice > 1)
    orderly_controller_say (
        controller,
        _ ("A total of several dice may have two digits, so type it in the box beside Roll"), TRUE);
  else
    {
      g_ptr_array_set_size (at_risk, 1);
      orderly_controller_run_on (controller, "risk", at_risk, real);
    }
}

/* NULL if there are no @things, which are for the parameter @name. */
static OrderlyForm *
open_form (GtkWidget *owner, const char *title, const char *verb, const char *name,
           const GPtrArray *things)
{
  OrderlyForm *form = NULL;

  if (things == NULL || things->len == 0)
    return NULL;

  form = orderly_form_new (owner, orderly_controller_of (owner), title, verb);
  orderly_form_put_things (form, name, things);
  orderly_form_set_subjects (form, things);
  return form;
}

/* @form may be NULL. */
static void
ask_for_thing (GtkWidget *owner, OrderlyForm *form, const char *name)
{
  if (form == NULL)
    return;
  orderly_form_ask_thing (form, name, 0,
                          orderly_thing_get_side (orderly_controller_get_first_selected (
                              orderly_controller_of (owner))),
                          NULL);
  gtk_window_present (GTK_WINDOW (form));
}

static void
choose_subordinate (GtkWidget *owner, const char *action, GVariant *parameter)
{
  g_autoptr (GPtrArray) counters = need_one_counter (owner);

  ask_for_thing (owner, open_form (owner, C_ ("verb", "Command"), "command", "leader", counters),
                 "things");
}

/* An activated leader among the selection commands the rest. Otherwise whoever can does, if there
 * is no doubt who that is. */
static void
command (GtkWidget *owner, const char *action, GVariant *parameter)
{
  const OrderlyGame *game = orderly_controller_get_game (orderly_controller_of (owner));
  g_autoptr (GPtrArray) counters = need_counters (owner);
  g_autoptr (GPtrArray) leaders = NULL;

  if (counters == NULL)
    return;

  leaders = g_ptr_array_new ();
  for (guint i = counters->len; i-- > 0;)
    if (orderly_wbts_as_leader (counters->pdata[i]) != NULL
        && orderly_wbts_is_activated (counters->pdata[i]))
      g_ptr_array_add (leaders, g_ptr_array_remove_index (counters, i));
  if (counters->len == 0)
    {
      choose_subordinate (owner, action, parameter);
      return;
    }

  if (leaders->len == 0)
    g_ptr_array_extend_and_steal (leaders, orderly_wbts_list_commanders (game, counters->pdata[0]));
  if (leaders->len != 1)
    {
      orderly_controller_say (
          orderly_controller_of (owner),
          leaders->len == 0
              ? _ ("No activated leader can command that now")
              : _ ("Several leaders could give the command. Select one of them as well"),
          TRUE);
      return;
    }
  g_ptr_array_insert (counters, 0, leaders->pdata[0]);
  orderly_controller_run_on (orderly_controller_of (owner), "command", counters, NULL);
}

static void
appoint (GtkWidget *owner, const char *action, GVariant *parameter)
{
  g_autoptr (GPtrArray) counters = need_one_counter (owner);

  ask_for_thing (owner, open_form (owner, _ ("Appoint"), "appoint", "leader", counters), "hq");
}

static void
assign (GtkWidget *owner, const char *action, GVariant *parameter)
{
  g_autoptr (GPtrArray) things = orderly_controller_list_selected (orderly_controller_of (owner));

  ask_for_thing (owner, open_form (owner, _ ("Assign"), "assign", "elements", things), "hq");
}

/* The action's name is the verb. It names what is selected, since an HQ may go without its leader.
 */
static void
travel (GtkWidget *owner, const char *action, GVariant *parameter)
{
  const char *verb = action + strlen ("wbts.");
  g_autoptr (GPtrArray) counters = need_counters (owner);
  g_autoptr (GPtrArray) things = orderly_controller_list_selected (orderly_controller_of (owner));
  OrderlyForm *form =
      open_form (owner, g_str_equal (verb, "move") ? _ ("Move") : _ ("Place"), verb, "things",
                 counters != NULL && things->len == 1 ? things : counters);
  const OrderlyElement *leader = form != NULL ? orderly_wbts_as_leader (counters->pdata[0]) : NULL;

  if (form == NULL)
    return;
  orderly_form_ask (form, "hex", "");
  if (leader != NULL && orderly_wbts_get_post (leader) != ORDERLY_WBTS_NO_HQ)
    orderly_form_offer (form, "alone", "yes", NULL);
  gtk_window_present (GTK_WINDOW (form));
}

/* @form may be NULL. */
static void
ask_for_text (OrderlyForm *form, const char *name)
{
  if (form == NULL)
    return;
  orderly_form_ask (form, name, "");
  gtk_window_present (GTK_WINDOW (form));
}

static void
battle (GtkWidget *owner, const char *action, GVariant *parameter)
{
  gboolean is_combat = get_scenario (owner)->phase == ORDERLY_WBTS_COMBAT;
  const char *verb = is_combat ? "battle" : "march";
  g_autoptr (GPtrArray) counters = need_one_counter (owner);

  if (counters != NULL && orderly_wbts_get_hex (counters->pdata[0]) == NULL)
    orderly_controller_run_on (orderly_controller_of (owner), verb, counters, NULL);
  else
    ask_for_text (open_form (owner, is_combat ? _ ("Attack") : _ ("Attack from the March"), verb,
                             "leader", counters),
                  "hex");
}

static void
take_losses (GtkWidget *owner, const char *action, GVariant *parameter)
{
  g_autoptr (GPtrArray) things = orderly_controller_list_selected (orderly_controller_of (owner));

  g_ptr_array_set_size (things, (int)MIN (things->len, 1));
  ask_for_text (open_form (owner, _ ("Take Losses"), "losses", "troops", things), "points");
}

static void
ask_for_hexside (GtkWidget *owner, const char *title, const char *verb)
{
  ask_for_text (orderly_form_new (owner, orderly_controller_of (owner), title, verb), "hexside");
}

static void
add_barrier (GtkWidget *owner, const char *action, GVariant *parameter)
{
  ask_for_hexside (owner, _ ("Add Barrier"), "barrier");
}

static void
bridge (GtkWidget *owner, const char *action, GVariant *parameter)
{
  ask_for_hexside (owner, _ ("Bridge a Barrier"), "bridge");
}

void
orderly_wbts_actions_install (GtkWidgetClass *widget_class)
{
  static const OrderlyAction actions[] = {
    { "wbts.activate", activate },
    { "wbts.roll", roll },
    { "wbts.type-roll", roll, "i" },
    { "wbts.command", command },
    { "wbts.choose-subordinate", choose_subordinate },
    { "wbts.appoint", appoint },
    { "wbts.assign", assign },
    { "wbts.move", travel },
    { "wbts.place", travel },
    { "wbts.battle", battle },
    { "wbts.losses", take_losses },
    { "wbts.barrier", add_barrier },
    { "wbts.bridge", bridge },
    { NULL },
  };

  orderly_widget_class_install_actions (widget_class, actions);
}
