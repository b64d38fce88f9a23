#include "orderly-equipment.h"

#include "orderly-schema-resources.h"

#define LONGEST_NAME 24
#define MOST_ROWS 64

static const OrderlyChoice arms[] = {
  { "none" },     { "infantry" }, { "cavalry" },   { "armour" }, { "artillery" }, { "support" },
  { "engineer" }, { "observer" }, { "transport" }, { "air" },    { NULL },
};
G_STATIC_ASSERT (G_N_ELEMENTS (arms) == ORDERLY_N_ARMS + 1);

/* From each name, without its spaces, to its row. */
static gpointer
load (gpointer unused)
{
  static OrderlyEquipment rows[MOST_ROWS];
  g_autoptr (GBytes) file = g_resource_lookup_data (orderly_schema_get_resource (),
                                                    "/org/orderly/equipment.tsv", 0, NULL);
  g_auto (GStrv) lines = g_strsplit (g_bytes_get_data (file, NULL), "\n", MOST_ROWS);
  GHashTable *names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int i = 0; lines[i] != NULL; i++)
    {
      g_auto (GStrv) cells = g_strsplit_set (lines[i], "\t,", -1);

      if (*lines[i] == '#' || g_strv_length (cells) < 4)
        continue;
      rows[i] = (OrderlyEquipment){ (OrderlyArm)orderly_choice_find (arms, cells[0]),
                                    g_intern_string (cells[1]), g_intern_string (cells[2]) };
      for (char **cell = cells + 3; *cell != NULL; cell++)
        {
          GString *name = g_string_new (*cell);

          g_string_replace (name, " ", "", 0);
          g_hash_table_insert (names, g_string_free (name, FALSE), &rows[i]);
        }
    }
  return names;
}

/* A name may end where a word does, where letters meet figures, or before a plural's s. So “Pak
 * 40”, “PaK40s” and “pak” are one. “Stuart's” is a general. */
static gboolean
may_end_at (const char *p)
{
  if (p[1] == ' ' && p[2] == 's' && (p[3] == ' ' || p[3] == '\0') && !g_ascii_isdigit (*p))
    return FALSE;
  return p[1] == ' ' || p[1] == '\0' || g_ascii_isdigit (p[0]) != g_ascii_isdigit (p[1])
         || (p[1] == 's' && (p[2] == ' ' || p[2] == '\0'));
}

const OrderlyEquipment *
orderly_equipment_find (const char *words)
{
  static GOnce once = G_ONCE_INIT;
  GHashTable *names = g_once (&once, load, NULL);
  const OrderlyEquipment *best = NULL;

  for (const char *start = words; start != NULL; start = strchr (start, ' '))
    {
      char name[LONGEST_NAME + 1] = "";
      gsize length = 0;

      start += *start == ' ';
      for (const char *p = start; *p != '\0' && length < LONGEST_NAME; p++)
        if (*p != ' ')
          {
            const OrderlyEquipment *found = NULL;

            name[length++] = *p;
            found = may_end_at (p) ? g_hash_table_lookup (names, name) : NULL;
            if (found != NULL && (best == NULL || found < best))
              best = found;
          }
    }
  return best;
}
