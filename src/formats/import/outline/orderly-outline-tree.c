#include "orderly-outline-tree.h"

#include <glib/gi18n.h>

gboolean
orderly_branch_is_formation (const OrderlyBranch *branch)
{
  return branch->meaning.size != ORDERLY_SIZE_UNKNOWN && !branch->meaning.is_leader;
}

static gboolean
reads_as_title (const OrderlyBranch *branch)
{
  g_autofree char *words = orderly_lexicon_simplify (branch->entry->name);

  return strstr (words, "order of battle") != NULL || strstr (words, "orders of battle") != NULL
         || strstr (words, "army list") != NULL || g_str_has_prefix (words, "battle of ")
         || orderly_lexicon_is_among (words, "orbat") || orderly_lexicon_is_among (words, "oob")
         || orderly_lexicon_is_among (words, "scenario");
}

/* A title stands over the sides, or alone before them, or says what it is. */
static void
find_titles (const GPtrArray *branches)
{
  guint first_side = 0;

  while (first_side < branches->len && !((OrderlyBranch *)branches->pdata[first_side])->is_side)
    first_side++;

  for (guint i = 0; i < branches->len; i++)
    {
      OrderlyBranch *branch = branches->pdata[i];
      gboolean is_outermost = branch->parent == NULL || branch->parent->is_title;

      for (OrderlyBranch *above = branch->parent; branch->is_side && above != NULL;
           above = above->parent)
        {
          above->is_title = TRUE;
          above->is_side = FALSE;
        }
      if (is_outermost && !branch->is_side && !branch->is_counted && i < first_side)
        branch->is_title = (first_side < branches->len && branch->n_children == 0
                            && !orderly_branch_is_formation (branch))
                           || (i == 0 && reads_as_title (branch) && branch->n_counted == 0);
    }
}

static gboolean
could_be_side (const OrderlyBranch *branch)
{
  return branch->meaning.size == ORDERLY_SIZE_UNKNOWN && branch->meaning.arm == ORDERLY_ARM_NONE
         && !branch->is_counted && branch->n_children > 0 && branch->n_counted == 0
         && branch->has_layout;
}

/* Two headings that each have only units under them are sides, whatever they are called. So is one
 * that stands beside a side. */
static void
find_other_sides (const GPtrArray *branches, OrderlyDraft *draft)
{
  g_autoptr (GPtrArray) tops = g_ptr_array_new ();
  const OrderlyBranch *side = NULL;

  for (guint i = 0; i < branches->len; i++)
    {
      OrderlyBranch *branch = branches->pdata[i];

      if (branch->is_side)
        side = branch;
      else if (branch->is_title || branch->is_versus)
        continue;
      else if (branch->parent == NULL || branch->parent->is_title)
        g_ptr_array_add (tops, branch);
      else if (branch->parent == side && orderly_layout_equal (&branch->layout, &side->layout)
               && side->has_layout && could_be_side (branch))
        branch->is_side = TRUE;
    }

  for (guint i = 0; i < tops->len; i++)
    if (side != NULL
            ? could_be_side (tops->pdata[i])
            : tops->len == 2 && could_be_side (tops->pdata[0]) && could_be_side (tops->pdata[1]))
      {
        OrderlyBranch *branch = tops->pdata[i];

        branch->is_side = TRUE;
        orderly_draft_note (draft, _ ("These were taken as sides"), branch->entry->line,
                            branch->entry->name);
      }
}

static gboolean
is_element (const OrderlyBranch *branch)
{
  const OrderlyBranch *parent = branch->parent;
  OrderlySize above = parent != NULL ? parent->meaning.size : ORDERLY_SIZE_UNKNOWN;

  if (branch->n_children > 0
      || (orderly_branch_is_formation (branch) && branch->meaning.size != ORDERLY_SIZE_SECTION))
    return FALSE;
  if (branch->is_counted)
    return TRUE;
  if (parent == NULL || parent->is_side || parent->is_title)
    return FALSE;
  if (branch->meaning.is_leader || above >= ORDERLY_SIZE_COMPANY)
    return TRUE;
  return (above == ORDERLY_SIZE_UNKNOWN || above > ORDERLY_SIZE_REGIMENT)
         && (branch->meaning.arm != ORDERLY_ARM_NONE || parent->n_counted > 0);
}

static void
make_entries (const GPtrArray *branches, OrderlyDraft *draft)
{
  OrderlyEntry *side = NULL;

  for (guint i = 0; i < branches->len; i++)
    {
      const OrderlyBranch *branch = branches->pdata[i];
      gboolean is_outermost = branch->parent == NULL || branch->parent->is_title;

      if (branch->is_title)
        orderly_draft_note (draft, _ ("Left out, as titles"), branch->entry->line,
                            branch->entry->name);
      else if (branch->is_versus && branch->n_children == 0 && is_outermost)
        side = NULL;
      else if (branch->is_side)
        {
          side = branch->entry;
          side->kind = ORDERLY_ENTRY_SIDE;
          orderly_entry_adopt (&draft->root, side);
        }
      else
        {
          if (is_outermost && side == NULL)
            side = orderly_draft_add (draft, &draft->root, ORDERLY_ENTRY_SIDE, NULL, 0);
          branch->entry->kind = is_element (branch) ? ORDERLY_ENTRY_ELEMENT : ORDERLY_ENTRY_UNIT;
          orderly_entry_adopt (is_outermost ? side : branch->parent->entry, branch->entry);
        }
    }
}

/* @branches are OrderlyBranches, in the order of their lines. Their entries are hung on @draft. */
void
orderly_outline_tree_settle (const GPtrArray *branches, OrderlyDraft *draft)
{
  find_titles (branches);
  find_other_sides (branches, draft);
  make_entries (branches, draft);
}
