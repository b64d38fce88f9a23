#include "orderly-parentage.h"

#include "orderly-directory.h"
#include "orderly-error.h"
#include "orderly-lexicon.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

#define MOST_IN_LOOP 8
#define SHORTEST_KEY 8

typedef enum
{
  BY_ID,
  BY_NAME,
  BY_LIKENESS, /* the name without its accents or punctuation */
  N_KEYS,
} Key;

typedef struct
{
  OrderlyDraft *draft;
  const OrderlyOrphan *orphans;
  guint n_orphans;
  /* Of the orphans that are units. Each is made when it is first needed. */
  OrderlyDirectory *on_own_side[N_KEYS];
  OrderlyDirectory *on_any_side[N_KEYS];
  OrderlyDirectory *missing; /* the first orphan of each parent that has no row */
  OrderlyEntry **parents;
  int *above;       /* the index of each one's parent, or -1 */
  gboolean *merged; /* whether it only adds elements to the row of the same name before it */
} Family;

static void
clear_family (Family *family)
{
  for (Key key = 0; key < N_KEYS; key++)
    {
      g_clear_pointer (&family->on_own_side[key], orderly_directory_free);
      g_clear_pointer (&family->on_any_side[key], orderly_directory_free);
    }
  orderly_directory_free (family->missing);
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

static const OrderlyEntry *
get_side (const OrderlyOrphan *orphan)
{
  const OrderlyEntry *entry = orphan->fallback;

  while (entry->kind != ORDERLY_ENTRY_SIDE && entry->parent != NULL)
    entry = entry->parent;
  return entry;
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
find_merged (const Family *family, gboolean may_merge)
{
  for (guint i = 0, first = 0; i < family->n_orphans; i++)
    {
      family->merged[i] =
          may_merge && i > 0 && continues (&family->orphans[i], &family->orphans[first]);
      family->above[i] = family->merged[i] ? (int)first : -1;
      if (!family->merged[i])
        first = i;
    }
}

static OrderlyDirectory *
make_directory (const Family *family, Key key, gboolean is_by_side)
{
  OrderlyDirectory *directory = orderly_directory_new ();

  for (guint i = 0; i < family->n_orphans; i++)
    {
      const OrderlyEntry *entry = family->orphans[i].entry;
      const OrderlyEntry *side = is_by_side ? get_side (&family->orphans[i]) : NULL;
      const char *text = key == BY_ID ? entry->id : entry->name;
      g_autofree char *word = NULL;

      if (text == NULL || family->merged[i] || entry->kind != ORDERLY_ENTRY_UNIT)
        continue;
      word = key == BY_LIKENESS ? orderly_lexicon_simplify (text) : fold (text);
      orderly_directory_add (directory, side, word, i);
      if (key == BY_ID && !g_str_equal (word, text))
        orderly_directory_add (directory, side, text, i);
    }
  return directory;
}

/* On any side if @side is NULL. */
static OrderlyRows
look_up (Family *family, Key key, const OrderlyEntry *side, const char *word)
{
  OrderlyDirectory **directories = side != NULL ? family->on_own_side : family->on_any_side;

  if (directories[key] == NULL)
    directories[key] = make_directory (family, key, side != NULL);
  return orderly_directory_find (directories[key], side, word);
}

/* The rows that a row's parent could be. An id beats a name. */
static OrderlyRows
find_candidates (Family *family, const OrderlyEntry *side, const char *parent)
{
  OrderlyRows found = look_up (family, BY_ID, side, parent);
  g_autofree char *folded = found.n_rows == 0 ? fold (parent) : NULL;

  if (found.n_rows == 0)
    found = look_up (family, BY_ID, side, folded);
  return found.n_rows > 0 ? found : look_up (family, BY_NAME, side, folded);
}

/* For a parent that is not on the row's own side. */
static OrderlyRows
find_on_other_sides (Family *family, const char *parent)
{
  const OrderlyEntry *root = &family->draft->root;

  return root->first_child != root->last_child ? find_candidates (family, NULL, parent)
                                               : (OrderlyRows){ 0 };
}

static guint
count_before (OrderlyRows candidates, guint orphan)
{
  guint low = 0;

  for (guint high = candidates.n_rows; low < high;)
    if (candidates.rows[(low + high) / 2] < orphan)
      low = (low + high) / 2 + 1;
    else
      high = (low + high) / 2;
  return low;
}

static gboolean
choose (const Family *family, guint index, OrderlyRows candidates, GError **error)
{
  const OrderlyOrphan *orphan = &family->orphans[index];
  const guint *rows = candidates.rows;
  guint n_before = count_before (candidates, index);
  gboolean names_itself = n_before < candidates.n_rows && rows[n_before] == index;

  if (names_itself && (n_before == 0 || orphan->entry->id != NULL))
    orderly_draft_doubt (family->draft,
                         _ ("These name themselves as their parent, so they have none"),
                         orphan->entry->line, orphan->entry->name);
  else if (candidates.n_rows == 1)
    family->above[index] = (int)rows[0];
  else if (n_before > 0)
    {
      family->above[index] = (int)rows[n_before - 1];
      orderly_draft_doubt (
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

/* The one row of its side that differs from the parent only in accents or punctuation, if any. */
static OrderlyRows
find_likeness (Family *family, const OrderlyOrphan *orphan)
{
  g_autofree char *simple = orderly_lexicon_simplify (orphan->parent);
  OrderlyRows found = look_up (family, BY_LIKENESS, get_side (orphan), simple);

  if (*simple == '\0' || found.n_rows != 1)
    return (OrderlyRows){ 0 };
  orderly_draft_doubt (family->draft,
                       _ ("These parents were taken for a row that is spelt nearly the same"),
                       orphan->entry->line, orphan->parent);
  return found;
}

static OrderlyEntry *
make_missing (Family *family, guint index)
{
  const OrderlyOrphan *orphan = &family->orphans[index];
  g_autofree char *folded = fold (orphan->parent);
  OrderlyRows earlier = orderly_directory_find (family->missing, orphan->fallback, folded);
  OrderlyEntry *unit = NULL;

  if (earlier.n_rows > 0)
    return family->parents[earlier.rows[0]];

  orderly_directory_add (family->missing, orphan->fallback, folded, index);
  orderly_draft_doubt (
      family->draft,
      find_on_other_sides (family, orphan->parent).n_rows > 0
          ? _ ("These parents have a row only on another side, so a unit was made for each")
          : _ ("These parents have no row, so a unit was made for each"),
      orphan->entry->line, orphan->parent);
  unit = orderly_draft_add (family->draft, NULL, ORDERLY_ENTRY_UNIT, orphan->parent,
                            orphan->entry->line);
  unit->is_implied = TRUE;
  return unit;
}

/* Each side may have an “HQ”, so a name alone does not take a row from the side that it gives. */
static OrderlyRows
find_abroad (Family *family, const OrderlyOrphan *orphan)
{
  OrderlyRows found = find_on_other_sides (family, orphan->parent);

  if (found.n_rows == 0 || orphan->side == NULL)
    return found;
  if (means_no_parent (orphan)
      || (!orphan->is_nation
          && g_strcmp0 (family->orphans[found.rows[0]].entry->id, orphan->parent) != 0))
    return (OrderlyRows){ 0 };
  orderly_draft_doubt (
      family->draft, _ ("These have a parent on another side, and were put on that side"),
      orphan->entry->line, orphan->entry->name != NULL ? orphan->entry->name : orphan->parent);
  return found;
}

/* A program's key for something that has no row, such as a group of units, would be no name. */
static gboolean
is_foreign_key (const Family *family, const OrderlyOrphan *orphan)
{
  const OrderlyEntry *entry = orphan->entry;

  if (entry->id == NULL || strlen (entry->id) < SHORTEST_KEY
      || g_strcmp0 (entry->id, entry->name) == 0 || strlen (orphan->parent) != strlen (entry->id)
      || strchr (orphan->parent, ' ') != NULL)
    return FALSE;
  orderly_draft_doubt (
      family->draft,
      _ ("No row has the id of these units' parent, so they come directly under their side"),
      entry->line, entry->name);
  return TRUE;
}

static gboolean
find_parent (Family *family, guint index, GError **error)
{
  const OrderlyOrphan *orphan = &family->orphans[index];
  gboolean is_named = orphan->parent != NULL && !family->merged[index];
  OrderlyRows candidates = { 0 };

  if (is_named)
    candidates = find_candidates (family, get_side (orphan), orphan->parent);
  if (is_named && candidates.n_rows == 0)
    candidates = find_abroad (family, orphan);
  if (is_named && candidates.n_rows == 0 && !means_no_parent (orphan)
      && !is_foreign_key (family, orphan))
    {
      candidates = find_likeness (family, orphan);
      if (candidates.n_rows == 0)
        {
          family->parents[index] = make_missing (family, index);
          return orderly_draft_count (family->draft, 0, error)
                 || orderly_draft_locate (family->draft, orphan->entry->line, error);
        }
    }
  if (candidates.n_rows > 0 && !choose (family, index, candidates, error))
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
  orderly_draft_doubt (draft, _ ("Rows that repeat a unit with another type add elements to it"),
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
    orphans->len,
    .missing = orderly_directory_new (),
    .parents = g_new (OrderlyEntry *, orphans->len),
    .above = g_new (int, orphans->len),
    .merged = g_new (gboolean, orphans->len),
  };

  find_merged (&family, may_merge);
  for (guint i = 0; i < orphans->len; i++)
    if (!orderly_draft_may_go_on (error) || !find_parent (&family, i, error))
      return FALSE;
  if (!check_loops (&family, error))
    return FALSE;

  for (guint i = 0; i < orphans->len; i++)
    {
      if (family.merged[i])
        merge (draft, family.orphans[i].entry);
      /* A parent that had no row goes where its first child would have gone. */
      if (family.above[i] < 0 && family.parents[i]->parent == NULL)
        orderly_entry_adopt (family.orphans[i].fallback, family.parents[i]);
      orderly_entry_adopt (family.parents[i], family.orphans[i].entry);
    }
  drop_emptied_sides (&family);
  return TRUE;
}
