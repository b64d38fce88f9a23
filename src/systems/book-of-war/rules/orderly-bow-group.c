#include "orderly-bow-group.h"

#include "orderly-text.h"

#include <glib/gi18n.h>

#define MOST_NAMES 3

GPtrArray *
orderly_bow_group_new (const OrderlyUnit *only)
{
  GPtrArray *group = g_ptr_array_new ();

  g_ptr_array_add (group, (OrderlyUnit *)only);
  return group;
}

GPtrArray *
orderly_bow_list_active (const OrderlyGame *game)
{
  GPtrArray *group = g_ptr_array_new ();

  ORDERLY_FOR_EACH_UNIT (unit, game)
    if (orderly_bow_unit (unit)->activity == ORDERLY_BOW_ACTIVE)
      g_ptr_array_add (group, (OrderlyUnit *)unit);
  return group;
}

GPtrArray *
orderly_bow_list_testing (const OrderlySide *side)
{
  GPtrArray *group = g_ptr_array_new ();

  ORDERLY_FOR_EACH_UNIT_OF (unit, side)
    if (orderly_bow_unit (unit)->is_testing)
      g_ptr_array_add (group, (OrderlyUnit *)unit);
  return group;
}

GPtrArray *
orderly_bow_list_last_groups (const GPtrArray *units)
{
  g_autoptr (GHashTable) by_number =
      g_hash_table_new_full (g_int_hash, g_int_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
  GPtrArray *groups = g_ptr_array_new_with_free_func ((GDestroyNotify)g_ptr_array_unref);

  ORDERLY_FOR_EACH_IN (OrderlyBowUnit, unit, units)
    {
      GPtrArray *group = g_hash_table_lookup (by_number, &unit->group);

      if (unit->group == 0)
        continue;
      if (group == NULL)
        {
          group = g_ptr_array_new ();
          g_hash_table_insert (by_number, (int *)&unit->group, group);
        }
      g_ptr_array_add (group, (OrderlyBowUnit *)unit);
      if (group->len == 2)
        g_ptr_array_add (groups, g_ptr_array_ref (group));
    }
  return groups;
}

const OrderlyUnit *
orderly_bow_get_first_active (const OrderlyGame *game)
{
  ORDERLY_FOR_EACH_UNIT (unit, game)
    if (orderly_bow_unit (unit)->activity == ORDERLY_BOW_ACTIVE)
      return unit;
  return NULL;
}

const OrderlyUnit *
orderly_bow_get_first_testing (const OrderlyGame *game)
{
  ORDERLY_FOR_EACH_UNIT (unit, game)
    if (orderly_bow_unit (unit)->is_testing)
      return unit;
  return NULL;
}

/* A group has a trait only if all its units do. */
gboolean
orderly_bow_group_has_trait (const GPtrArray *group, OrderlyBowTrait trait)
{
  for (guint i = 0; i < group->len; i++)
    if (!orderly_bow_has_trait (group->pdata[i], trait))
      return FALSE;
  return TRUE;
}

/* Of equals, the first. */
const OrderlyUnit *
orderly_bow_group_get_most_stressed (const GPtrArray *group)
{
  const OrderlyUnit *most = group->pdata[0];

  for (guint i = 1; i < group->len; i++)
    if (orderly_bow_unit (group->pdata[i])->stress > orderly_bow_unit (most)->stress)
      most = group->pdata[i];
  return most;
}

const OrderlyUnit *
orderly_bow_group_get_subject (const GPtrArray *group)
{
  ORDERLY_FOR_EACH_IN (OrderlyUnit, unit, group)
    if (orderly_unit_is_concealed (unit))
      return unit;
  return group->pdata[0];
}

int
orderly_bow_group_count_commands (const GPtrArray *group)
{
  int most = 0;

  ORDERLY_FOR_EACH_IN (OrderlyBowUnit, unit, group)
    most = MAX (most, unit->n_commands);
  return most;
}

char *
orderly_bow_group_name (const GPtrArray *group)
{
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < group->len; i++)
    orderly_text_append (names, ", ", ((const OrderlyThing *)group->pdata[i])->name);
  return g_string_free (names, FALSE);
}

char *
orderly_bow_name_with_others (const OrderlyUnit *unit, guint n_others)
{
  if (n_others == 0)
    return g_strdup (unit->thing.name);
  return g_strdup_printf (ngettext ("%s and %u other", "%s and %u others", n_others),
                          unit->thing.name, n_others);
}

char *
orderly_bow_group_name_briefly (const GPtrArray *group)
{
  return group->len <= MOST_NAMES ? orderly_bow_group_name (group)
                                  : orderly_bow_name_with_others (group->pdata[0], group->len - 1);
}
