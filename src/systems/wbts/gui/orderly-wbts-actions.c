#include "orderly-wbts-actions.h"

#include "orderly-form.h"
#include "orderly-wbts-battle.h"
#include "orderly-wbts-leader.h"
#include "orderly-wbts-span.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWidget *owner;
  OrderlyController *controller;
} Context;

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
need_counters (const Context *context)
{
  g_autoptr (GPtrArray) counters = orderly_wbts_list_selected_counters (context->controller);

  if (counters->len > 0)
    return g_steal_pointer (&counters);
  orderly_controller_say (context->controller, _ ("Select a leader, an HQ or troops first"), TRUE);
  return NULL;
}

/* The same, with the first alone. */
static GPtrArray *
need_one_counter (const Context *context)
{
  GPtrArray *counters = need_counters (context);

  if (counters != NULL)
    g_ptr_array_set_size (counters, 1);
  return counters;
}

/* NULL if @things is. */
static char *
begin_command (const Context *context, const char *verb, const GPtrArray *things)
{
  g_autofree char *words =
      things != NULL ? orderly_controller_refer (context->controller, things) : NULL;

  return words != NULL ? g_strconcat (verb, " ", words, NULL) : NULL;
}

static const OrderlyWbtsScenario *
get_scenario (const Context *context)
{
  return orderly_wbts_scenario (orderly_controller_get_game (context->controller));
}

static void
activate (GSimpleAction *action, GVariant *parameter, void *data)
{
  const Context *context = data;
  g_autoptr (GPtrArray) counters = need_counters (context);
  g_autofree char *command = begin_command (context, "activate", counters);

  if (command != NULL)
    orderly_controller_run_one (context->controller, "%s", command);
}

/* The command that a die is wanted for now, or NULL. */
static char *
begin_roll (const Context *context)
{
  const OrderlyGame *game = orderly_controller_get_game (context->controller);
  g_autoptr (GPtrArray) at_risk = orderly_wbts_list_at_risk (game);
  g_autofree char *word = at_risk->len > 0 ? orderly_names_refer (game, at_risk->pdata[0]) : NULL;
  g_autoptr (GPtrArray) counters = NULL;

  if (get_scenario (context)->has_battle)
    return g_strdup ("resolve");
  if (word != NULL)
    return g_strconcat ("risk ", word, NULL);

  counters = need_one_counter (context);
  return begin_command (
      context, get_scenario (context)->phase == ORDERLY_WBTS_COMBAT ? "attack" : "initiative",
      counters);
}

/* With a @parameter, it is the real chit or die. */
static void
roll (GSimpleAction *action, GVariant *parameter, void *data)
{
  const Context *context = data;
  const OrderlyWbtsScenario *scenario = get_scenario (context);
  gboolean is_chit = scenario->phase == ORDERLY_WBTS_MOVEMENT && !scenario->has_chit;
  g_autofree char *command = is_chit ? g_strdup ("chit") : begin_roll (context);

  if (command == NULL)
    return;
  if (parameter == NULL)
    orderly_controller_run_one (context->controller, "%s", command);
  else if (g_str_has_prefix (command, "risk ") && scenario->risk_dice > 1)
    orderly_controller_say (
        context->controller,
        _ ("A total of several dice may have two digits, so type it in the box beside Roll"), TRUE);
  else
    orderly_controller_run_one (context->controller, "%s %s%d", command,
                                is_chit ? "" : "roll=", g_variant_get_int32 (parameter));
}

/* NULL if there are no @things, which are for the parameter @name. */
static OrderlyForm *
open_form (const Context *context, const char *title, const char *verb, const char *name,
           const GPtrArray *things)
{
  OrderlyForm *form = NULL;

  if (things == NULL || things->len == 0)
    return NULL;

  form = orderly_form_new (context->owner, context->controller, title, verb);
  orderly_form_put_things (form, name, things);
  orderly_form_set_subjects (form, things);
  return form;
}

/* @form may be NULL. */
static void
ask_for_thing (const Context *context, OrderlyForm *form, const char *name)
{
  if (form == NULL)
    return;
  orderly_form_ask_thing (
      form, name, 0,
      orderly_thing_get_side (orderly_controller_get_first_selected (context->controller)), NULL);
  gtk_window_present (GTK_WINDOW (form));
}

static void
choose_subordinate (GSimpleAction *action, GVariant *parameter, void *data)
{
  g_autoptr (GPtrArray) counters = need_one_counter (data);

  ask_for_thing (data, open_form (data, C_ ("verb", "Command"), "command", "leader", counters),
                 "things");
}

/* An activated leader among the selection commands the rest. Otherwise whoever can does, if there
 * is no doubt who that is. */
static void
command (GSimpleAction *action, GVariant *parameter, void *data)
{
  const Context *context = data;
  const OrderlyGame *game = orderly_controller_get_game (context->controller);
  g_autoptr (GPtrArray) counters = need_counters (context);
  g_autoptr (GPtrArray) leaders = NULL;
  g_autofree char *words = NULL;

  if (counters == NULL)
    return;

  leaders = g_ptr_array_new ();
  for (guint i = counters->len; i-- > 0;)
    if (orderly_wbts_as_leader (counters->pdata[i]) != NULL
        && orderly_wbts_is_activated (counters->pdata[i]))
      g_ptr_array_add (leaders, g_ptr_array_remove_index (counters, i));
  if (counters->len == 0)
    {
      choose_subordinate (action, parameter, data);
      return;
    }

  if (leaders->len == 0)
    g_ptr_array_extend_and_steal (leaders, orderly_wbts_list_commanders (game, counters->pdata[0]));
  if (leaders->len != 1)
    {
      orderly_controller_say (
          context->controller,
          leaders->len == 0
              ? _ ("No activated leader can command that now")
              : _ ("Several leaders could give the command. Select one of them as well"),
          TRUE);
      return;
    }
  g_ptr_array_insert (counters, 0, leaders->pdata[0]);
  words = orderly_controller_refer (context->controller, counters);
  orderly_controller_run_one (context->controller, "command %s", words);
}

static void
appoint (GSimpleAction *action, GVariant *parameter, void *data)
{
  g_autoptr (GPtrArray) counters = need_one_counter (data);

  ask_for_thing (data, open_form (data, _ ("Appoint"), "appoint", "leader", counters), "hq");
}

static void
assign (GSimpleAction *action, GVariant *parameter, void *data)
{
  const Context *context = data;
  g_autoptr (GPtrArray) things = orderly_controller_list_selected (context->controller);

  ask_for_thing (context, open_form (context, _ ("Assign"), "assign", "elements", things), "hq");
}

/* The action's name is the verb. It names what is selected, since an HQ may go without its leader.
 */
static void
travel (GSimpleAction *action, GVariant *parameter, void *data)
{
  const Context *context = data;
  const char *verb = g_action_get_name (G_ACTION (action));
  g_autoptr (GPtrArray) counters = need_counters (context);
  g_autoptr (GPtrArray) things = orderly_controller_list_selected (context->controller);
  OrderlyForm *form =
      open_form (context, g_str_equal (verb, "move") ? _ ("Move") : _ ("Place"), verb, "things",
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
battle (GSimpleAction *action, GVariant *parameter, void *data)
{
  const Context *context = data;
  gboolean is_combat = get_scenario (context)->phase == ORDERLY_WBTS_COMBAT;
  const char *verb = is_combat ? "battle" : "march";
  g_autoptr (GPtrArray) counters = need_one_counter (context);
  g_autofree char *line = begin_command (context, verb, counters);

  if (line != NULL && orderly_wbts_get_hex (counters->pdata[0]) == NULL)
    orderly_controller_run_one (context->controller, "%s", line);
  else
    ask_for_text (open_form (context, is_combat ? _ ("Attack") : _ ("Attack from the March"), verb,
                             "leader", counters),
                  "hex");
}

static void
take_losses (GSimpleAction *action, GVariant *parameter, void *data)
{
  const Context *context = data;
  g_autoptr (GPtrArray) things = orderly_controller_list_selected (context->controller);

  g_ptr_array_set_size (things, (int)MIN (things->len, 1));
  ask_for_text (open_form (context, _ ("Take Losses"), "losses", "troops", things), "points");
}

static void
ask_for_hexside (const Context *context, const char *title, const char *verb)
{
  ask_for_text (orderly_form_new (context->owner, context->controller, title, verb), "hexside");
}

static void
add_barrier (GSimpleAction *action, GVariant *parameter, void *data)
{
  ask_for_hexside (data, _ ("Add Barrier"), "barrier");
}

static void
bridge (GSimpleAction *action, GVariant *parameter, void *data)
{
  ask_for_hexside (data, _ ("Bridge a Barrier"), "bridge");
}

void
orderly_wbts_actions_install (GtkWidget *owner, OrderlyController *controller)
{
  static const GActionEntry entries[] = {
    { "activate", activate },
    { "roll", roll },
    { "type-roll", roll, "i" },
    { "command", command },
    { "choose-subordinate", choose_subordinate },
    { "appoint", appoint },
    { "assign", assign },
    { "move", travel },
    { "place", travel },
    { "battle", battle },
    { "losses", take_losses },
    { "barrier", add_barrier },
    { "bridge", bridge },
  };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  Context *context = g_new (Context, 1);

  *context = (Context){ owner, controller };
  g_object_set_data_full (G_OBJECT (group), "orderly-context", context, g_free);
  g_action_map_add_action_entries (G_ACTION_MAP (group), entries, G_N_ELEMENTS (entries), context);
  gtk_widget_insert_action_group (owner, "wbts", G_ACTION_GROUP (group));
}
