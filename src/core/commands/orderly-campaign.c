#include "orderly-campaign.h"

#include "orderly-attribute.h"
#include "orderly-objective.h"
#include "orderly-picture.h"
#include "orderly-rules.h"
#include "orderly-scenario.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

#define MOST_NAMES 8

static gboolean
has_lost_a_superior (const OrderlyThing *thing)
{
  while (thing != NULL && !thing->removed)
    thing = orderly_thing_get_parent (thing);
  return thing != NULL;
}

static OrderlyGame *
begin (const OrderlyGame *game)
{
  const OrderlyRules *rules = orderly_game_get_rules (game);
  OrderlyGame *next = orderly_game_copy (game);

  /* With the same seed, the next game would throw the same dice. */
  ORDERLY_SET (next, orderly_game_get_scenario (next), seed, 0);
  if (rules->carry_over != NULL)
    rules->carry_over (next);
  return next;
}

static void
clear_away (OrderlyGame *next)
{
  ORDERLY_FOR_EACH_TABLE (table, next, &orderly_thing_table)
    ORDERLY_FOR_EACH (OrderlyThing, thing, next, *table)
      ORDERLY_SET (next, thing, removed, has_lost_a_superior (thing));
  orderly_attribute_forget_removed (next);
  orderly_game_reindex (next);
}

OrderlyGame *
orderly_campaign_carry_over (const OrderlyGame *game)
{
  OrderlyGame *next = begin (game);

  ORDERLY_FOR_EACH (OrderlyObjective, objective, next, &orderly_objective_table)
    ORDERLY_SET (next, objective, is_achieved, FALSE);
  clear_away (next);
  return next;
}

static const OrderlyField *
find_casualties (const OrderlyTable *table)
{
  ORDERLY_FOR_EACH_FIELD (field, table)
    if (field->flags & ORDERLY_FIELD_CASUALTIES)
      return field;
  return NULL;
}

const OrderlyThing *
orderly_loss_get_thing (const OrderlyLoss *loss, const OrderlyGame *game)
{
  return (const OrderlyThing *)orderly_game_get_record (game, loss->table, loss->key);
}

/* A unit that has others in it is lost or saved with them, and one that counts its casualties with
 * those. */
static void
add_loss (GArray *losses, const OrderlyGame *next, const OrderlyThing *thing)
{
  const OrderlyUnit *unit = orderly_thing_as_unit (thing);
  const OrderlyField *field = find_casualties (thing->record.table);
  OrderlyLoss loss = { thing->record.table, thing->record.key,
                       .n_lost =
                           field != NULL ? orderly_field_read (field, &thing->record).number : 0 };

  if (loss.n_lost == 0 && orderly_loss_get_thing (&loss, next)->removed
      && (unit == NULL || (unit->first_element == NULL && unit->first_child == NULL)))
    {
      loss.is_whole = TRUE;
      loss.n_lost = 1;
    }
  if (loss.n_lost > 0)
    g_array_append_val (losses, loss);
}

GArray *
orderly_campaign_list_losses (const OrderlyGame *game)
{
  g_autoptr (OrderlyGame) next = begin (game);
  GArray *losses = g_array_new (FALSE, FALSE, sizeof (OrderlyLoss));

  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    {
      ORDERLY_FOR_EACH_UNIT_OF (unit, side)
        {
          add_loss (losses, next, &unit->thing);
          ORDERLY_FOR_EACH_ELEMENT (element, unit)
            add_loss (losses, next, &element->thing);
        }
      ORDERLY_FOR_EACH_ELEMENT (element, side)
        add_loss (losses, next, &element->thing);
    }
  return losses;
}

/* Casualties bring back a unit that was nothing but them, and not one that has lost its elements.
 */
static void
replace (OrderlyGame *next, const OrderlyGame *game, const OrderlyLoss *loss)
{
  const OrderlyThing *thing = orderly_loss_get_thing (loss, next);
  const OrderlyUnit *unit = orderly_thing_as_unit (orderly_loss_get_thing (loss, game));

  if (!loss->is_whole)
    orderly_game_set (next, &thing->record, find_casualties (loss->table),
                      &(OrderlyValue){ .number = loss->n_lost - loss->n_replaced });
  if (unit == NULL || (unit->first_element == NULL && unit->first_child == NULL))
    for (; thing != NULL; thing = orderly_thing_get_parent (thing))
      ORDERLY_SET (next, thing, removed, FALSE);
}

/* What a change that rests the forces is listed under, or NULL if it is not worth a mention. */
static char *
head_change (const OrderlyChange *change)
{
  const OrderlyTable *table = change->record->table;

  if (change->kind != ORDERLY_CHANGE_UPDATE || !orderly_record_is_thing (change->record))
    return NULL;
  if (change->field->label != NULL)
    return ((const OrderlyThing *)change->record)->removed
               ? NULL
               /* Translators: an attribute's label, such as “Situation”. */
               : g_strdup_printf (_ ("“%s” is reset"), _ (change->field->label));
  if (table == &orderly_objective_table)
    return g_strdup (_ ("Achieved objectives are dropped"));
  return table->heading != NULL && change->field->offset == offsetof (OrderlyThing, removed)
             /* Translators: a heading, such as “Events”. */
             ? g_strdup_printf (_ ("%s are dropped"), _ (table->heading))
             : NULL;
}

/* From the changes themselves, so that whatever the rules drop is told. */
static void
list_dropped (const OrderlyGame *next, OrderlyMark since, GPtrArray *dropped)
{
  g_autoptr (GPtrArray) headings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func ((GDestroyNotify)g_ptr_array_unref);

  for (guint i = since.n_changes; i < orderly_game_get_mark (next).n_changes; i++)
    {
      const OrderlyChange *change = orderly_game_get_change (next, i);
      g_autofree char *heading = head_change (change);
      guint place = headings->len;

      if (heading == NULL)
        continue;
      if (!g_ptr_array_find_with_equal_func (headings, heading, g_str_equal, &place))
        {
          g_ptr_array_add (headings, g_steal_pointer (&heading));
          g_ptr_array_add (names, g_ptr_array_new ());
        }
      g_ptr_array_add (names->pdata[place],
                       (char *)orderly_thing_get_label ((const OrderlyThing *)change->record));
    }
  for (guint i = 0; i < headings->len; i++)
    {
      g_autofree char *list = orderly_text_join_few_names (names->pdata[i], MOST_NAMES);

      g_ptr_array_add (dropped, g_strdup_printf (_ ("%s: %s"), (char *)headings->pdata[i], list));
    }
}

OrderlyGame *
orderly_campaign_rest (const OrderlyGame *game, const GArray *losses, GPtrArray *dropped)
{
  const OrderlyRules *rules = orderly_game_get_rules (game);
  OrderlyGame *next = begin (game);
  OrderlyMark evening = { 0 };

  for (guint i = 0; i < losses->len; i++)
    if (g_array_index (losses, OrderlyLoss, i).n_replaced > 0)
      replace (next, game, &g_array_index (losses, OrderlyLoss, i));

  evening = orderly_game_get_mark (next);
  if (rules->rest != NULL)
    rules->rest (next);
  ORDERLY_FOR_EACH (OrderlyObjective, objective, next, &orderly_objective_table)
    if (objective->is_achieved)
      ORDERLY_SET (next, &objective->asset.thing, removed, TRUE);
  if (dropped != NULL)
    list_dropped (next, evening, dropped);
  clear_away (next);
  return next;
}

void
orderly_campaign_hand_on (const OrderlyGame *rested, OrderlyGame *next)
{
  ORDERLY_FOR_EACH_UNIT (unit, rested)
    {
      const OrderlyField *field = find_casualties (unit->thing.record.table);
      OrderlyValue value;

      if (field == NULL)
        break;
      value = orderly_field_read (field, &unit->thing.record);
      orderly_game_set (next, &orderly_game_find_id (next, unit->thing.id)->record, field, &value);
    }
  if (orderly_game_find_table (rested, orderly_picture_table.name) != NULL
      && orderly_picture_get (rested) != NULL)
    orderly_picture_set (next, orderly_picture_get (rested));
}
