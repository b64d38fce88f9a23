#include "orderly-mc-selection.h"

#include "orderly-names.h"

#include <glib/gi18n.h>

/* The group that the pane shows. */
const OrderlyUnit *
orderly_mc_selection_get_group (OrderlyController *controller)
{
  g_autoptr (GPtrArray) groups = orderly_mc_selection_list_groups (controller);

  return groups->len > 0 ? groups->pdata[0] : NULL;
}

/* The selected units, and those of the selected elements. */
GPtrArray *
orderly_mc_selection_list_groups (OrderlyController *controller)
{
  g_autoptr (GPtrArray) things = orderly_controller_list_selected (controller);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GPtrArray *groups = g_ptr_array_new ();

  for (guint i = 0; i < things->len; i++)
    {
      OrderlyUnit *unit = (OrderlyUnit *)orderly_thing_get_unit (things->pdata[i]);

      if (unit != NULL && g_hash_table_add (seen, unit))
        g_ptr_array_add (groups, unit);
    }
  return groups;
}

/* The selected units, and the selected elements of other units. */
GPtrArray *
orderly_mc_selection_list_targets (OrderlyController *controller)
{
  g_autoptr (GPtrArray) things = orderly_controller_list_selected (controller);
  g_autoptr (GHashTable) selected = g_hash_table_new (NULL, NULL);
  GPtrArray *targets = g_ptr_array_new ();

  for (guint i = 0; i < things->len; i++)
    g_hash_table_add (selected, things->pdata[i]);
  for (guint i = 0; i < things->len; i++)
    {
      const OrderlyElement *element = orderly_thing_as_element (things->pdata[i]);

      if (element != NULL ? !g_hash_table_contains (selected, element->unit)
                          : orderly_thing_as_unit (things->pdata[i]) != NULL)
        g_ptr_array_add (targets, things->pdata[i]);
    }
  return targets;
}

/* The selected elements, and those of the selected units: the living, unless all are destroyed. */
GPtrArray *
orderly_mc_selection_list_elements (OrderlyController *controller)
{
  g_autoptr (GPtrArray) targets = orderly_mc_selection_list_targets (controller);
  GPtrArray *elements = g_ptr_array_new ();

  for (guint i = 0; i < targets->len; i++)
    {
      const OrderlyUnit *unit = orderly_thing_as_unit (targets->pdata[i]);
      gboolean is_wiped_out = unit != NULL && orderly_mc_count_living (unit) == 0;

      if (unit == NULL)
        g_ptr_array_add (elements, targets->pdata[i]);
      else
        ORDERLY_FOR_EACH_ELEMENT (element, unit)
          if (orderly_mc_is_alive (element) || is_wiped_out)
            g_ptr_array_add (elements, (OrderlyElement *)element);
    }
  return elements;
}

/* What the action and marker buttons will apply to. */
char *
orderly_mc_selection_describe (OrderlyController *controller)
{
  g_autoptr (GPtrArray) targets = orderly_mc_selection_list_targets (controller);

  if (targets->len != 1)
    return g_strdup_printf (ngettext ("%u selected", "%u selected", targets->len), targets->len);
  return g_strdup (orderly_thing_as_unit (targets->pdata[0]) != NULL
                       ? _ ("Whole group")
                       : ((const OrderlyThing *)targets->pdata[0])->name);
}

static void
add_command (GStrvBuilder *commands, OrderlyController *controller, const char *verb,
             const OrderlyThing *thing, const char *rest)
{
  g_autofree char *word = orderly_names_refer (orderly_controller_get_game (controller), thing);
  g_autofree char *command = g_strjoin (" ", verb, word, rest, NULL);

  g_strv_builder_add (commands, command);
}

/* `VERB THING REST` for each of @things. @rest may be NULL. */
GStrv
orderly_mc_write_for_each (OrderlyController *controller, const char *verb, const GPtrArray *things,
                           const char *rest)
{
  g_autoptr (GStrvBuilder) commands = g_strv_builder_new ();

  for (guint i = 0; i < things->len; i++)
    add_command (commands, controller, verb, things->pdata[i], rest);
  return g_strv_builder_end (commands);
}

static void
run_for_each (OrderlyController *controller, const char *verb, const GPtrArray *things,
              const char *rest)
{
  g_auto (GStrv) commands = orderly_mc_write_for_each (controller, verb, things, rest);

  if (things->len > 0)
    orderly_controller_run (controller, (const char *const *)commands);
}

/* `VERB GROUP REST` for each group, as one step. With no @rest, the verb takes them all at once. */
void
orderly_mc_selection_run_on_groups (OrderlyController *controller, const char *verb,
                                    const char *rest)
{
  g_autoptr (GPtrArray) groups = orderly_mc_selection_list_groups (controller);

  if (rest != NULL)
    run_for_each (controller, verb, groups, rest);
  else
    orderly_controller_run_on (controller, verb, groups, NULL);
}

/* `VERB THING REST` for each selected unit or element, as one step. @rest may be NULL. */
void
orderly_mc_selection_run_on_each (OrderlyController *controller, const char *verb, const char *rest)
{
  g_autoptr (GPtrArray) targets = orderly_mc_selection_list_targets (controller);

  run_for_each (controller, verb, targets, rest);
}

/* A whole group leaves out those who cannot, so that its HQ does not keep it from shooting. */
GStrv
orderly_mc_selection_write_act (OrderlyController *controller, OrderlyMcAction action)
{
  g_autoptr (GPtrArray) targets = orderly_mc_selection_list_targets (controller);
  g_autoptr (GStrvBuilder) commands = g_strv_builder_new ();
  g_autoptr (GHashTable) flights = g_hash_table_new (NULL, NULL);
  g_autofree char *where_able = g_strconcat (orderly_mc_actions[action].id, " where-able", NULL);

  for (guint i = 0; i < targets->len; i++)
    {
      const OrderlyElement *element = orderly_thing_as_element (targets->pdata[i]);

      /* One aircraft acts for its whole group (§11). */
      if (element != NULL && orderly_mc_element (element)->type == ORDERLY_MC_AIRCRAFT
          && !g_hash_table_add (flights, (OrderlyUnit *)element->unit))
        continue;
      add_command (commands, controller, "act", targets->pdata[i],
                   element != NULL ? orderly_mc_actions[action].id : where_able);
    }
  return g_strv_builder_end (commands);
}

/* Whether every selected element has the marker. */
gboolean
orderly_mc_selection_is_marked (OrderlyController *controller, OrderlyMcMarker marker)
{
  g_autoptr (GPtrArray) elements = orderly_mc_selection_list_elements (controller);

  for (guint i = 0; i < elements->len; i++)
    if (!orderly_mc_is_marked (elements->pdata[i], marker))
      return FALSE;
  return elements->len > 0;
}

/* The command that places the marker, or takes it away if all have it. NULL with no elements. */
char *
orderly_mc_selection_write_toggle (OrderlyController *controller, OrderlyMcMarker marker)
{
  g_autoptr (GPtrArray) elements = orderly_mc_selection_list_elements (controller);
  g_autofree char *words = orderly_controller_refer (controller, elements);

  if (elements->len == 0)
    return NULL;
  return g_strjoin (" ", orderly_mc_selection_is_marked (controller, marker) ? "unmark" : "mark",
                    words, orderly_mc_markers[marker].id, NULL);
}
