#include "orderly-parentage.h"

#include "orderly-error.h"
#include "orderly-lexicon.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

#define MOST_IN_LOOP 8

/* A column of numbers with gaps in it is often saved as 1.0, 2.0. */
static char *
fold (const char *word)
{
  gsize n_digits = strspn (word, "0123456789");

  return n_digits > 0 && orderly_lexicon_is_among (".0 ,0 .00 ,00", word + n_digits)
             ? g_strndup (word, n_digits)
             : orderly_text_fold (word);
}

/* The ways in which a row may name its parent, from the surest. */
static const struct
{
  char *(*spell) (const char *word);
  gboolean is_by_id;
  gboolean is_on_any_side;
} ways[] = {
  { g_strdup, TRUE },   { fold, TRUE },        { fold },
  { fold, TRUE, TRUE }, { fold, FALSE, TRUE }, { orderly_lexicon_simplify },
};

typedef struct
{
  OrderlyDraft *draft;
  const GArray *orphans;
  GHashTable *indexes[G_N_ELEMENTS (ways)]; /* from a key to its units; made when first needed */
  GHashTable *missing;                      /* the units made for parents that have no row */
} Family;

static char *
make_key (gsize way, const OrderlyEntry *scope, const char *text)
{
  g_autofree char *word = ways[way].spell (text);

  return orderly_entry_make_key (ways[way].is_on_any_side ? NULL : scope, word);
}

static GHashTable *
make_index (const GArray *orphans, gsize way)
{
  GHashTable *index =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);

  ORDERLY_FOR_EACH_VALUE (OrderlyOrphan, orphan, orphans)
    {
      const char *text = ways[way].is_by_id ? orphan->entry->id : orphan->entry->name;
      g_autofree char *key = NULL;

      if (text == NULL || orphan->entry->kind != ORDERLY_ENTRY_UNIT)
        continue;
      key = make_key (way, orphan->side, text);
      if (!g_hash_table_contains (index, key))
        g_hash_table_insert (index, g_strdup (key), g_ptr_array_new ());
      g_ptr_array_add (g_hash_table_lookup (index, key), orphan->entry);
    }
  return index;
}

/* Each side may have an “HQ”, so a name alone does not take a row from the side that it gives. */
static const GPtrArray *
look_up (Family *family, gsize way, const OrderlyOrphan *orphan)
{
  g_autofree char *key = NULL;

  if (ways[way].is_on_any_side
      && (family->draft->root.first_child == family->draft->root.last_child
          || (orphan->names_side && !orphan->is_nation && !ways[way].is_by_id)))
    return NULL;
  if (family->indexes[way] == NULL)
    family->indexes[way] = make_index (family->orphans, way);
  if (g_hash_table_size (family->indexes[way]) == 0)
    return NULL;
  key = make_key (way, orphan->side, orphan->parent);
  return g_hash_table_lookup (family->indexes[way], key);
}

static void
doubt (const Family *family, const OrderlyOrphan *orphan, const char *heading)
{
  orderly_draft_doubt (family->draft, heading, orphan->entry->line,
                       orphan->entry->name != NULL ? orphan->entry->name : orphan->parent);
}

static gboolean
choose (const Family *family, const OrderlyOrphan *orphan, const GPtrArray *units, GError **error)
{
  OrderlyEntry *entry = orphan->entry;
  OrderlyEntry **rows = (OrderlyEntry **)units->pdata;
  guint n_before = 0;

  for (guint high = units->len; n_before < high;)
    if (rows[(n_before + high) / 2]->line < entry->line)
      n_before = (n_before + high) / 2 + 1;
    else
      high = (n_before + high) / 2;

  if (n_before < units->len && rows[n_before] == entry && (n_before == 0 || entry->id != NULL))
    doubt (family, orphan, _ ("These name themselves as their parent, so they have none"));
  else if (units->len > 1 && n_before == 0)
    return orderly_reject (error,
                           _ ("The parent “%s” is ambiguous: it could be row %d or row %d. Put "
                              "this row below its parent, or give the rows ids"),
                           orphan->parent, rows[0]->line, rows[1]->line)
           || orderly_draft_locate (family->draft, entry->line, error);
  else
    entry->parent = rows[MAX (1, n_before) - 1];
  if (entry->parent != orphan->fallback && units->len > 1)
    doubt (family, orphan,
           _ ("Several rows have the name of the parent, so the nearest above was taken for"));
  return TRUE;
}

/* A program's key for something that has no row, such as a group of units, would be no name. */
static void
make_missing (const Family *family, const OrderlyOrphan *orphan)
{
  OrderlyEntry *entry = orphan->entry;
  g_autofree char *key = make_key (1, orphan->fallback, orphan->parent);

  if (entry->id != NULL && g_strcmp0 (entry->id, entry->name) != 0
      && strlen (orphan->parent) == strlen (entry->id) && strchr (orphan->parent, ' ') == NULL)
    doubt (family, orphan,
           _ ("No row has the id of these units' parent, so they come directly under their side"));
  else if ((entry->parent = g_hash_table_lookup (family->missing, key)) == NULL)
    {
      orderly_draft_doubt (
          family->draft, _ ("These parents have no row on their side, so a unit was made for each"),
          entry->line, orphan->parent);
      entry->parent =
          orderly_draft_add (family->draft, NULL, ORDERLY_ENTRY_UNIT, orphan->parent, entry->line);
      entry->parent->is_implied = TRUE;
      g_hash_table_insert (family->missing, g_steal_pointer (&key), entry->parent);
    }
}

static gboolean
find_parent (Family *family, const OrderlyOrphan *orphan, GError **error)
{
  g_autofree char *word = fold (orphan->parent);
  gboolean means_none =
      orderly_lexicon_is_among ("0 -1 none nil root top keine keiner aucun aucune", word)
      || (orphan->side->name != NULL
          && g_ascii_strcasecmp (orphan->parent, orphan->side->name) == 0);

  for (gsize way = 0; way < G_N_ELEMENTS (ways); way++)
    {
      const GPtrArray *units = NULL;

      if (ways[way].is_on_any_side && means_none)
        return TRUE;
      units = look_up (family, way, orphan);
      if (units == NULL)
        continue;
      if (ways[way].is_on_any_side && orphan->names_side)
        doubt (family, orphan,
               _ ("These have a parent on another side, and were put on that side"));
      if (ways[way].spell == orderly_lexicon_simplify)
        orderly_draft_doubt (family->draft,
                             _ ("These parents were taken for a row that is spelt nearly the same"),
                             orphan->entry->line, orphan->parent);
      return choose (family, orphan, units, error);
    }
  make_missing (family, orphan);
  return orderly_draft_check (family->draft, orphan->entry->line, error);
}

/* Gives NULL at the top, @entry if it comes round to that, or else what lies far above it. */
static const OrderlyEntry *
climb (const OrderlyEntry *entry)
{
  const OrderlyEntry *above = entry->parent;

  for (int i = 0; i < 2 * ORDERLY_MOST_LEVELS && above != NULL && above != entry; i++)
    above = above->parent;
  return above;
}

static gboolean
check_ancestry (const OrderlyDraft *draft, const OrderlyEntry *entry, GError **error)
{
  const OrderlyEntry *first = climb (entry);
  const OrderlyEntry *each = first;
  g_autoptr (GString) loop = NULL;

  if (first == NULL)
    return TRUE;
  if (climb (first) != first)
    return orderly_draft_reject_depth (entry->name, error)
           || orderly_draft_locate (draft, entry->line, error);

  loop = g_string_new (NULL);
  for (int i = 0; i < MOST_IN_LOOP && (i == 0 || each != first); i++, each = each->parent)
    {
      g_autofree char *item = orderly_draft_cite (draft, each->line, each->name);

      g_string_append_printf (loop, "%s → ", item);
    }
  g_string_append (loop, each == first ? first->name : "…");
  return orderly_reject (
             error, _ ("The parents go round in a loop, so a unit would come under itself: %s"),
             loop->str)
         || orderly_draft_locate (draft, first->line, error);
}

gboolean
orderly_parentage_settle (OrderlyDraft *draft, const GArray *orphans, GError **error)
{
  g_autoptr (GHashTable) missing = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Family family = { draft, orphans, .missing = missing };
  gboolean is_sound = TRUE;

  for (guint i = 0; is_sound && i < orphans->len; i++)
    {
      const OrderlyOrphan *orphan = &g_array_index (orphans, OrderlyOrphan, i);
      OrderlyEntry *entry = orphan->entry;

      entry->parent = orphan->fallback;
      is_sound = orderly_draft_may_go_on (error)
                 && (orphan->parent == NULL || find_parent (&family, orphan, error));
      /* A parent that had no row goes where its first child would have gone. */
      if (entry->parent->line == entry->line && entry->parent->parent == NULL)
        orderly_entry_adopt (orphan->fallback, entry->parent);
      orderly_entry_adopt (entry->parent, entry);
    }
  for (guint i = 0; is_sound && i < orphans->len; i++)
    is_sound = check_ancestry (draft, g_array_index (orphans, OrderlyOrphan, i).entry, error);

  for (gsize way = 0; way < G_N_ELEMENTS (ways); way++)
    g_clear_pointer (&family.indexes[way], g_hash_table_unref);
  return is_sound;
}
