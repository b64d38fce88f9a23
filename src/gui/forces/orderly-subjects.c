#include "orderly-subjects.h"

#include "orderly-editor.h"
#include "orderly-rules.h"
#include "orderly-scenario.h"
#include "orderly-text.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

struct OrderlySubjects
{
  OrderlyDesk *desk;
  GPtrArray *nodes;
};

/* @desk must outlast them. */
OrderlySubjects *
orderly_subjects_new (OrderlyDesk *desk)
{
  OrderlySubjects *self = g_new (OrderlySubjects, 1);

  *self = (OrderlySubjects){ desk, g_ptr_array_new () };
  return self;
}

void
orderly_subjects_free (OrderlySubjects *self)
{
  g_ptr_array_unref (self->nodes);
  g_free (self);
}

/* To those of @things that are of the first one's kind. */
void
orderly_subjects_set (OrderlySubjects *self, const GPtrArray *things)
{
  g_autoptr (GPtrArray) alike = orderly_editor_list_alike (things);

  g_ptr_array_set_size (self->nodes, 0);
  for (guint i = 0; i < alike->len; i++)
    g_ptr_array_add (self->nodes,
                     orderly_node_get (orderly_desk_get_session (self->desk), alike->pdata[i]));
}

/* The records of those that are still in the game, or else the scenario's. */
GPtrArray *
orderly_subjects_list (const OrderlySubjects *self)
{
  GPtrArray *records = g_ptr_array_new ();

  for (guint i = 0; i < self->nodes->len; i++)
    if (orderly_node_get_thing (self->nodes->pdata[i]) != NULL)
      g_ptr_array_add (records, (OrderlyThing *)orderly_node_get_thing (self->nodes->pdata[i]));
  if (records->len == 0)
    g_ptr_array_add (
        records, (OrderlyScenario *)orderly_game_get_scenario (orderly_desk_get_game (self->desk)));
  return records;
}

static void
add_elements (GPtrArray *elements, const OrderlyUnit *unit)
{
  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    g_ptr_array_add (elements, (OrderlyElement *)element);
}

/* All those within them, if they are units. */
GPtrArray *
orderly_subjects_list_elements (const OrderlySubjects *self)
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

/* NULL for the scenario. */
const OrderlyThing *
orderly_subjects_get_first (const OrderlySubjects *self)
{
  for (guint i = 0; i < self->nodes->len; i++)
    if (orderly_node_get_thing (self->nodes->pdata[i]) != NULL)
      return orderly_node_get_thing (self->nodes->pdata[i]);
  return NULL;
}

/* As words of a command. */
char *
orderly_subjects_refer (const OrderlySubjects *self)
{
  g_autoptr (GPtrArray) records = orderly_subjects_list (self);

  return orderly_subjects_get_first (self) != NULL ? orderly_desk_refer (self->desk, records)
                                                   : g_strdup ("scenario:");
}

char *
orderly_subjects_name (const OrderlySubjects *self)
{
  g_autoptr (GPtrArray) records = orderly_subjects_list (self);

  return orderly_subjects_get_first (self) != NULL ? orderly_things_make_title (records)
                                                   : g_strdup (_ ("Scenario"));
}

/* The player that a lone unit has from above, which its own attribute does not show; or NULL. */
static const char *
find_inherited_player (const OrderlySubjects *self)
{
  const OrderlyUnit *unit = orderly_thing_as_unit (orderly_subjects_get_first (self));

  return self->nodes->len == 1 && unit != NULL && unit->player == NULL
             ? orderly_unit_get_player (unit)
             : NULL;
}

/* All that the first comes under, or else the name of the rules. */
char *
orderly_subjects_describe_place (const OrderlySubjects *self)
{
  GString *place = g_string_new (NULL);
  const char *player = find_inherited_player (self);

  for (const OrderlyThing *above = orderly_thing_get_parent (orderly_subjects_get_first (self));
       above != NULL; above = orderly_thing_get_parent (above))
    g_string_prepend (g_string_prepend (place, place->len > 0 ? " › " : ""), above->name);
  if (place->len == 0)
    g_string_append (place, orderly_game_get_rules (orderly_desk_get_game (self->desk))->name);
  if (player != NULL)
    {
      /* Translators: the name of a player, who runs a unit because they run its superior. */
      g_autofree char *runner = g_strdup_printf (_ ("run by %s"), player);

      orderly_text_append (place, " · ", runner);
    }
  return g_string_free (place, FALSE);
}
