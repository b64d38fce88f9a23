#include "orderly-parentage.h"

#include "orderly-error.h"
#include "orderly-lexicon.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

#define MOST_IN_LOOP 8

typedef struct
{
  OrderlyDraft *draft;
  const OrderlyOrphan *orphans;
  /* From a key to the indexes of the orphans that have it, in order. */
  GHashTable *ids;
  GHashTable *names;
  GHashTable *likenesses; /* by name, without accents or punctuation */
  GHashTable *missing;    /* the units made for parents that have no row */
  OrderlyEntry **parents;
  int *above; /* the index of each one's parent, or -1 */
  guint n_orphans;
  gboolean *merged; /* whether it only adds elements to the row of the same name before it */
} Family;

static void
clear_family (Family *family)
{
  g_hash_table_unref (family->ids);
  g_hash_table_unref (family->names);
  g_hash_table_unref (family->likenesses);
  g_hash_table_unref (family->missing);
  g_free (family->parents);
  g_free (family->above);
  g_free (family->merged);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Family, clear_family)

/* A column of numbers with gaps in it is often saved as 1.0, 2.0. */
static char *
fold (const char *word)
{
  gsize n_digits = strspn (word, "0123456789");
  const char *rest = word + n_digits;

  if (n_digits > 0 && (*rest == '.' || *rest == ',') && rest[1] == '0'
      && rest[1 + strspn (rest + 1, "0")] == '\0')
    return g_strndup (word, n_digits);
  return orderly_text_fold (word);
}

static char *
make_key (const OrderlyEntry *side, const char *word)
{
  return g_strdup_printf ("%p %s", (const void *)side, word);
}

static void
file_under (GHashTable *index, char *key, guint orphan)
{
  GArray *list = g_hash_table_lookup (index, key);

  if (list == NULL)
    g_hash_table_insert (index, key, list = g_array_new (FALSE, FALSE, sizeof (guint)));
  else
    g_free (key);
  g_array_append_val (list, orphan);
}

static const OrderlyEntry *
get_side (const OrderlyOrphan *orphan)
{
  const OrderlyEntry *entry = orphan->fallback;

  while (entry->kind != ORDERLY_ENTRY_SIDE && entry->parent != NULL)
    entry = entry->parent;
  return entry;
}

static void
file_orphan (const Family *family, GHashTable *index, const char *word, guint orphan)
{
  file_under (index, make_key (NULL, word), orphan);
  file_under (index, make_key (get_side (&family->orphans[orphan]), word), orphan);
}

/* “A Company, integrated, 3” and then “A Company, heavy-support, 1” are one company. */
static gboolean
continues (const OrderlyOrphan *orphan, const OrderlyOrphan *before)
{
  const OrderlyEntry *entry = orphan->entry;

  return entry->kind == ORDERLY_ENTRY_UNIT && before->entry->kind == ORDERLY_ENTRY_UNIT
         && entry->id == NULL && entry->type != NULL && before->entry->type != NULL
         && g_ascii_strcasecmp (entry->type, before->entry->type) != 0
         && g_strcmp0 (entry->name, before->entry->name) == 0
         && g_strcmp0 (orphan->parent, before->parent) == 0 && orphan->fallback == before->fallback;
}

static void
index_orphans (const Family *family, gboolean may_merge)
{
  for (guint i = 0, first = 0; i < family->n_orphans; i++)
    {
      const OrderlyEntry *entry = family->orphans[i].entry;
      g_autofree char *name = NULL;
      g_autofree char *id = NULL;

      family->merged[i] =
          may_merge && i > 0 && continues (&family->orphans[i], &family->orphans[first]);
      family->above[i] = family->merged[i] ? (int)first : -1;
      if (!family->merged[i])
        first = i;
      if (family->merged[i] || entry->kind != ORDERLY_ENTRY_UNIT)
        continue;

      name = fold (entry->name);
      file_orphan (family, family->names, name, i);
      if (entry->id == NULL)
        continue;
      id = fold (entry->id);
      file_orphan (family, family->ids, id, i);
      if (!g_str_equal (id, entry->id))
        file_orphan (family, family->ids, entry->id, i);
    }
}

/* The rows that a row's parent could be, or NULL. An id beats a name. */
static const GArray *
find_candidates (const Family *family, const OrderlyEntry *side, const char *parent)
{
  g_autofree char *folded = fold (parent);
  g_autofree char *exact_key = make_key (side, parent);
  g_autofree char *key = make_key (side, folded);
  const GArray *found = g_hash_table_lookup (family->ids, exact_key);

  if (found == NULL)
    found = g_hash_table_lookup (family->ids, key);
  return found != NULL ? found : g_hash_table_lookup (family->names, key);
}

static guint
count_before (const GArray *candidates, guint orphan)
{
  guint low = 0;

  for (guint high = candidates->len; low < high;)
    if (g_array_index (candidates, guint, (low + high) / 2) < orphan)
      low = (low + high) / 2 + 1;
    else
      high = (low + high) / 2;
  return low;
}

static gboolean
choose (const Family *family, guint index, const GArray *candidates, GError **error)
{
  const OrderlyOrphan *orphan = &family->orphans[index];
  const guint *rows = &g_array_index (candidates, guint, 0);
  guint n_before = count_before (candidates, index);
  gboolean names_itself = n_before < candidates->len && rows[n_before] == index;

  if (names_itself && (n_before == 0 || orphan->entry->id != NULL))
    orderly_draft_note (family->draft,
                        _ ("These name themselves as their parent, so they have none"),
                        orphan->entry->line, orphan->entry->name);
  else if (candidates->len == 1)
    family->above[index] = (int)rows[0];
  else if (n_before > 0)
    {
      family->above[index] = (int)rows[n_before - 1];
      orderly_draft_note (
          family->draft,
          _ ("Several rows have the name of the parent, so the nearest above was taken for"),
          orphan->entry->line, orphan->entry->name != NULL ? orphan->entry->name : orphan->parent);
    }
  else
    return orderly_reject (error,
                           _ ("The parent “%s” is ambiguous: it could be row %d or row %d. Put "
                              "this row below its parent, or give the rows ids"),
                           orphan->parent, family->orphans[rows[0]].entry->line,
                           family->orphans[rows[1]].entry->line)
           || orderly_draft_locate (family->draft, orphan->entry->line, error);
  return TRUE;
}

static gboolean
means_no_parent (const OrderlyOrphan *orphan)
{
  g_autofree char *word = fold (orphan->parent);
  g_autofree char *side = fold (get_side (orphan)->name != NULL ? get_side (orphan)->name : "");

  return orderly_lexicon_is_among ("0 -1 none nil root top keine keiner aucun aucune", word)
         || g_str_equal (word, side);
}

/* The one row of its side that differs from the parent only in accents or punctuation, or NULL. */
static const GArray *
find_likeness (const Family *family, const OrderlyOrphan *orphan)
{
  g_autofree char *simple = orderly_lexicon_simplify (orphan->parent);
  g_autofree char *key = make_key (get_side (orphan), simple);
  const GArray *found = NULL;

  for (guint i = g_hash_table_size (family->likenesses) == 0 ? 0 : family->n_orphans;
       i < family->n_orphans; i++)
    {
      const OrderlyEntry *entry = family->orphans[i].entry;
      g_autofree char *name = entry->kind == ORDERLY_ENTRY_UNIT && !family->merged[i]
                                  ? orderly_lexicon_simplify (entry->name)
                                  : NULL;

      file_under (family->likenesses,
                  name != NULL ? make_key (get_side (&family->orphans[i]), name) : g_strdup (""),
                  i);
    }

  found = *simple != '\0' ? g_hash_table_lookup (family->likenesses, key) : NULL;
  if (found == NULL || found->len > 1)
    return NULL;
  orderly_draft_note (family->draft,
                      _ ("These parents were taken for a row that is spelt nearly the same"),
                      orphan->entry->line, orphan->parent);
  return found;
}

static OrderlyEntry *
make_missing (const Family *family, const OrderlyOrphan *orphan)
{
  g_autofree char *folded = fold (orphan->parent);
  g_autofree char *key = make_key (orphan->fallback, folded);
  OrderlyEntry *unit = g_hash_table_lookup (family->missing, key);

  if (unit != NULL)
    return unit;

  unit = orderly_draft_add (family->draft, NULL, ORDERLY_ENTRY_UNIT, orphan->parent,
                            orphan->entry->line);
  orderly_draft_note (
      family->draft,
      find_candidates (family, NULL, orphan->parent) != NULL
          ? _ ("These parents have a row only on another side, so a unit was made for each")
          : _ ("These parents have no row, so a unit was made for each"),
      orphan->entry->line, orphan->parent);
  g_hash_table_insert (family->missing, g_steal_pointer (&key), unit);
  return unit;
}

/* Each side may have an “HQ”, so a name alone does not take a row away from the side that it gives.
 */
static const GArray *
find_abroad (const Family *family, const OrderlyOrphan *orphan)
{
  const GArray *found = find_candidates (family, NULL, orphan->parent);
  const OrderlyEntry *parent =
      found != NULL ? family->orphans[g_array_index (found, guint, 0)].entry : NULL;

  if (found == NULL || orphan->side == NULL)
    return found;
  if (means_no_parent (orphan)
      || (!orphan->is_nation && g_strcmp0 (parent->id, orphan->parent) != 0))
    return NULL;
  orderly_draft_note (
      family->draft, _ ("These have a parent on another side, and were put on that side"),
      orphan->entry->line, orphan->entry->name != NULL ? orphan->entry->name : orphan->parent);
  return found;
}

static gboolean
find_parent (const Family *family, guint index, GError **error)
{
  const OrderlyOrphan *orphan = &family->orphans[index];
  const GArray *candidates = NULL;

  if (orphan->parent != NULL && !family->merged[index])
    {
      candidates = find_candidates (family, get_side (orphan), orphan->parent);
      if (candidates == NULL)
        candidates = find_abroad (family, orphan);
      if (candidates == NULL && !means_no_parent (orphan))
        candidates = find_likeness (family, orphan);
      if (candidates == NULL && !means_no_parent (orphan))
        {
          family->parents[index] = make_missing (family, orphan);
          return TRUE;
        }
    }
  if (candidates != NULL && !choose (family, index, candidates, error))
    return FALSE;
  family->parents[index] =
      family->above[index] >= 0 ? family->orphans[family->above[index]].entry : orphan->fallback;
  return TRUE;
}

static gboolean
reject_loop (const Family *family, int first, GError **error)
{
  g_autoptr (GString) loop = g_string_new (NULL);
  int each = first;

  for (int i = 0; i < MOST_IN_LOOP && (i == 0 || each != first); i++, each = family->above[each])
    {
      const OrderlyEntry *entry = family->orphans[each].entry;
      g_autofree char *item = orderly_draft_cite (family->draft, entry->line, entry->name);

      orderly_text_append (loop, " → ", item);
    }
  orderly_text_append (loop, " → ", each == first ? family->orphans[first].entry->name : "…");
  return orderly_reject (
             error, _ ("The parents go round in a loop, so a unit would come under itself: %s"),
             loop->str)
         || orderly_draft_locate (family->draft, family->orphans[first].entry->line, error);
}

/* Climbs from each row in turn, and never twice over the same ground. */
static gboolean
check_loops (const Family *family, GError **error)
{
  g_autofree guint *climbs = g_new0 (guint, family->n_orphans);

  for (guint i = 0; i < family->n_orphans; i++)
    {
      int each = (int)i;

      for (; each >= 0 && climbs[each] == 0; each = family->above[each])
        climbs[each] = i + 1;
      if (each >= 0 && climbs[each] == i + 1)
        return reject_loop (family, each, error);
    }
  return TRUE;
}

static void
merge (OrderlyDraft *draft, OrderlyEntry *entry)
{
  orderly_draft_note (draft, _ ("Rows that repeat a unit with another type add elements to it"),
                      entry->line, entry->name);
  entry->kind = ORDERLY_ENTRY_ELEMENT;
  entry->name = NULL;
  entry->echelon = ORDERLY_ECHELON_NONE;
  entry->copies = entry->troops == ORDERLY_UNSAID ? 1 : entry->troops;
  entry->troops = ORDERLY_UNSAID;
}

/* A nation whose units all serve under another's is no side. */
static void
drop_emptied_sides (const Family *family)
{
  g_autoptr (GHashTable) named = g_hash_table_new (NULL, NULL);
  OrderlyEntry *root = &family->draft->root;
  OrderlyEntry *next = g_steal_pointer (&root->first_child);

  for (guint i = 0; i < family->n_orphans; i++)
    g_hash_table_add (named, family->orphans[i].side);
  root->last_child = NULL;
  while (next != NULL)
    {
      OrderlyEntry *side = next;

      next = g_steal_pointer (&side->next_sibling);
      if (side->first_child != NULL || !g_hash_table_contains (named, side))
        orderly_entry_adopt (root, side);
    }
}

/* @orphans are OrderlyOrphans, in the order of their rows. */
gboolean
orderly_parentage_settle (OrderlyDraft *draft, const GArray *orphans, gboolean may_merge,
                          GError **error)
{
  g_auto (Family) family = {
    draft,
    (const OrderlyOrphan *)(const void *)orphans->data,
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref),
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref),
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref),
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
    g_new (OrderlyEntry *, orphans->len),
    g_new (int, orphans->len),
    orphans->len,
    g_new (gboolean, orphans->len),
  };

  index_orphans (&family, may_merge);
  for (guint i = 0; i < orphans->len; i++)
    if (!orderly_draft_may_go_on (error) || !find_parent (&family, i, error))
      return FALSE;
  if (!check_loops (&family, error))
    return FALSE;

  for (guint i = 0; i < orphans->len; i++)
    {
      if (family.merged[i])
        merge (draft, family.orphans[i].entry);
      if (family.above[i] < 0 && family.parents[i]->parent == NULL)
        orderly_entry_adopt (family.orphans[i].fallback,
                             family.parents[i]); /* one that had no row */
      orderly_entry_adopt (family.parents[i], family.orphans[i].entry);
    }
  drop_emptied_sides (&family);
  return TRUE;
}
