#include "orderly-labels.h"

#include "orderly-text.h"

#include <glib/gi18n.h>

/* One of the units that share a name. */
typedef struct
{
  OrderlyUnit *unit;
  const OrderlyUnit *above; /* the next superior to be named, if more is needed */
  GString *place;           /* the superiors that are named so far */
  int number;               /* among those of the same place, or 0 if it is alone there */
} Twin;

/* How many places there are that read as each one does. Sisters have the same place. */
static GHashTable *
count_places (const GArray *twins)
{
  GHashTable *counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) parents = g_hash_table_new (NULL, NULL);

  ORDERLY_FOR_EACH_VALUE (Twin, twin, twins)
    {
      int count = GPOINTER_TO_INT (g_hash_table_lookup (counts, twin->place->str));

      if (g_hash_table_add (parents, (OrderlyUnit *)twin->unit->parent))
        g_hash_table_insert (counts, g_strdup (twin->place->str), GINT_TO_POINTER (count + 1));
    }
  return counts;
}

/* Names one more superior wherever two places read alike, and says whether it could. */
static gboolean
lengthen_places (GArray *twins)
{
  g_autoptr (GHashTable) counts = count_places (twins);
  gboolean has_lengthened = FALSE;

  for (guint i = 0; i < twins->len; i++)
    {
      Twin *twin = &g_array_index (twins, Twin, i);

      if (twin->above == NULL
          || GPOINTER_TO_INT (g_hash_table_lookup (counts, twin->place->str)) < 2)
        continue;
      orderly_text_append (twin->place, ", ", twin->above->thing.name);
      twin->above = twin->above->parent;
      has_lengthened = TRUE;
    }
  return has_lengthened;
}

static void
number_within_places (GArray *twins)
{
  g_autoptr (GHashTable) latest = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < twins->len; i++)
    {
      Twin *twin = &g_array_index (twins, Twin, i);
      Twin *before = g_hash_table_lookup (latest, twin->place->str);

      if (before != NULL)
        {
          before->number = MAX (before->number, 1);
          twin->number = before->number + 1;
        }
      g_hash_table_insert (latest, twin->place->str, twin);
    }
}

/* Labels are interned, since the index owns nothing. */
static const char *
qualify (const char *name, const char *place, int number)
{
  g_autofree char *numbered = number > 0 ? g_strdup_printf ("%s #%d", name, number) : NULL;
  g_autofree char *placed =
      *place != '\0' ? g_strdup_printf ("%s (%s)", number > 0 ? numbered : name, place) : NULL;

  return g_intern_string (placed != NULL ? placed : numbered);
}

/* With @only_concealed, the others keep what they have. */
static void
label_twins (const GPtrArray *units, gboolean only_concealed)
{
  g_autoptr (GArray) twins = g_array_sized_new (FALSE, FALSE, sizeof (Twin), units->len);

  for (guint i = 0; i < units->len; i++)
    {
      OrderlyUnit *unit = units->pdata[i];

      g_array_append_vals (twins, &(Twin){ unit, unit->parent, g_string_new (NULL) }, 1);
    }
  while (lengthen_places (twins))
    {
    }
  number_within_places (twins);

  ORDERLY_FOR_EACH_VALUE (Twin, twin, twins)
    {
      const char *name = twin->unit->thing.name;

      if (!only_concealed || orderly_unit_is_concealed (twin->unit))
        {
          twin->unit->label = qualify (name, twin->place->str, twin->number);
          twin->unit->short_label = qualify (name, "", twin->number);
        }
      g_string_free (twin->place, TRUE);
    }
}

static int
compare_concealed_last (gconstpointer a, gconstpointer b)
{
  return orderly_unit_is_concealed (*(const OrderlyUnit *const *)a)
         - orderly_unit_is_concealed (*(const OrderlyUnit *const *)b);
}

static void
label_in_sight (GPtrArray *units)
{
  g_ptr_array_sort (units, compare_concealed_last);
  label_twins (units, TRUE);
  while (units->len > 0 && orderly_unit_is_concealed (units->pdata[units->len - 1]))
    g_ptr_array_remove_index (units, units->len - 1);
  label_twins (units, FALSE);
}

static void
label_side (const OrderlySide *side, gboolean is_in_sight)
{
  g_autoptr (GHashTable) by_name =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
  GHashTableIter iter;
  gpointer units = NULL;

  ORDERLY_FOR_EACH_UNIT_OF (unit, side)
    {
      /* A game that is being built is indexed before all is named. */
      if (unit->thing.name == NULL)
        return;
      if (!g_hash_table_contains (by_name, unit->thing.name))
        g_hash_table_insert (by_name, (char *)unit->thing.name, g_ptr_array_new ());
      g_ptr_array_add (g_hash_table_lookup (by_name, unit->thing.name), (OrderlyUnit *)unit);
    }

  g_hash_table_iter_init (&iter, by_name);
  while (g_hash_table_iter_next (&iter, NULL, &units))
    if (((GPtrArray *)units)->len > 1 && is_in_sight)
      label_in_sight (units);
    else if (((GPtrArray *)units)->len > 1)
      label_twins (units, FALSE);
}

/* By now no two of the side have the same label. @by_label has the units of the sides before it. */
static void
find_foreign_namesakes (const OrderlySide *side, GHashTable *by_label)
{
  ORDERLY_FOR_EACH_UNIT_OF (unit, side)
    {
      const char *label = orderly_unit_get_label (unit);
      OrderlyUnit *other = label != NULL ? g_hash_table_lookup (by_label, label) : NULL;

      if (other != NULL)
        other->has_foreign_namesake = ((OrderlyUnit *)unit)->has_foreign_namesake = TRUE;
      else if (label != NULL)
        g_hash_table_insert (by_label, (char *)label, (OrderlyUnit *)unit);
    }
}

void
orderly_labels_work_out (const GPtrArray *sides, gboolean are_in_sight)
{
  g_autoptr (GHashTable) by_label = g_hash_table_new (g_str_hash, g_str_equal);

  ORDERLY_FOR_EACH_IN (OrderlySide, side, sides)
    {
      label_side (side, are_in_sight);
      find_foreign_namesakes (side, by_label);
    }
}

char *
orderly_labels_name_side (const OrderlyUnit *unit, char *sentence)
{
  g_autofree char *bare = sentence;

  if (unit == NULL || !unit->has_foreign_namesake)
    return g_steal_pointer (&bare);
  /* Translators: a side, and a sentence about one of its units. */
  return g_strdup_printf (_ ("%s · %s"), unit->side->thing.name, bare);
}
