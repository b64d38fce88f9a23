#include "orderly-inspector-target.h"

#include "orderly-editor.h"
#include "orderly-rules.h"
#include "orderly-scenario.h"
#include "orderly-text.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

struct OrderlyInspectorTarget
{
  OrderlyController *controller;
  GPtrArray *nodes;
};

OrderlyInspectorTarget *
orderly_inspector_target_new (OrderlyController *controller)
{
  OrderlyInspectorTarget *self = g_new (OrderlyInspectorTarget, 1);

  *self = (OrderlyInspectorTarget){ controller, g_ptr_array_new () };
  return self;
}

void
orderly_inspector_target_free (OrderlyInspectorTarget *self)
{
  g_ptr_array_unref (self->nodes);
  g_free (self);
}

void
orderly_inspector_target_set (OrderlyInspectorTarget *self, const GPtrArray *things)
{
  g_autoptr (GPtrArray) alike = orderly_editor_list_alike (things);

  g_ptr_array_set_size (self->nodes, 0);
  for (guint i = 0; i < alike->len; i++)
    g_ptr_array_add (
        self->nodes,
        orderly_node_get (orderly_controller_get_session (self->controller), alike->pdata[i]));
}

GPtrArray *
orderly_inspector_target_list (const OrderlyInspectorTarget *self)
{
  GPtrArray *records = g_ptr_array_new ();

  for (guint i = 0; i < self->nodes->len; i++)
    if (orderly_node_get_thing (self->nodes->pdata[i]) != NULL)
      g_ptr_array_add (records, (OrderlyThing *)orderly_node_get_thing (self->nodes->pdata[i]));
  if (records->len == 0)
    g_ptr_array_add (records, (OrderlyScenario *)orderly_game_get_scenario (
                                  orderly_controller_get_game (self->controller)));
  return records;
}

static void
add_elements (GPtrArray *elements, const OrderlyUnit *unit)
{
  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    g_ptr_array_add (elements, (OrderlyElement *)element);
}

GPtrArray *
orderly_inspector_target_list_elements (const OrderlyInspectorTarget *self)
{
  GPtrArray *elements = g_ptr_array_new ();

  for (guint i = 0; i < self->nodes->len; i++)
    {
      const OrderlyUnit *unit =
          orderly_thing_as_unit (orderly_node_get_thing (self->nodes->pdata[i]));

      if (unit == NULL)
        continue;
      add_elements (elements, unit);
      ORDERLY_FOR_EACH_UNIT_BELOW (below, unit)
        add_elements (elements, below);
    }
  return elements;
}

const OrderlyThing *
orderly_inspector_target_get_first (const OrderlyInspectorTarget *self)
{
  for (guint i = 0; i < self->nodes->len; i++)
    if (orderly_node_get_thing (self->nodes->pdata[i]) != NULL)
      return orderly_node_get_thing (self->nodes->pdata[i]);
  return NULL;
}

char *
orderly_inspector_target_refer (const OrderlyInspectorTarget *self)
{
  g_autoptr (GPtrArray) records = orderly_inspector_target_list (self);

  return orderly_inspector_target_get_first (self) != NULL
             ? orderly_controller_refer (self->controller, records)
             : g_strdup ("scenario:");
}

char *
orderly_inspector_target_name (const OrderlyInspectorTarget *self)
{
  g_autoptr (GPtrArray) records = orderly_inspector_target_list (self);

  return orderly_inspector_target_get_first (self) != NULL ? orderly_things_make_title (records)
                                                           : g_strdup (_ ("Scenario"));
}

/* The player that a lone unit has from above, which its own attribute does not show; or NULL. */
static const char *
find_inherited_player (const OrderlyInspectorTarget *self)
{
  const OrderlyUnit *unit = orderly_thing_as_unit (orderly_inspector_target_get_first (self));

  return self->nodes->len == 1 && unit != NULL && unit->player == NULL
             ? orderly_unit_get_player (unit)
             : NULL;
}

char *
orderly_inspector_target_describe_place (const OrderlyInspectorTarget *self)
{
  GString *place = g_string_new (NULL);
  const char *player = find_inherited_player (self);

  for (const OrderlyThing *above =
           orderly_thing_get_parent (orderly_inspector_target_get_first (self));
       above != NULL; above = orderly_thing_get_parent (above))
    g_string_prepend (g_string_prepend (place, place->len > 0 ? " › " : ""), above->name);
  if (place->len == 0)
    g_string_append (place, orderly_controller_get_rules (self->controller)->name);
  if (player != NULL)
    {
      /* Translators: the name of a player, who runs a unit because they run its superior. */
      g_autofree char *runner = g_strdup_printf (_ ("run by %s"), player);

      orderly_text_append (place, " · ", runner);
    }
  return g_string_free (place, FALSE);
}
