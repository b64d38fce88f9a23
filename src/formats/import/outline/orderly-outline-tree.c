#include "orderly-outline-tree.h"

#include <glib/gi18n.h>

/* Room for a title and a side above the deepest element. */
#define MOST_OPEN (ORDERLY_MOST_LEVELS + 3)

typedef struct
{
  OrderlyDraft *draft;
  OrderlyItem *open[MOST_OPEN]; /* the latest line, and those that it is under */
  int n_open;
  const OrderlyItem *next; /* the first on the line after, or NULL */
  gboolean has_paragraphs;
  gboolean follows_gap; /* as do any lines just before it that were passed over */
} Tree;

void
orderly_outline_doubt (OrderlyDraft *draft, OrderlyItem *item, const char *heading)
{
  if (!item->is_doubted)
    orderly_draft_doubt (draft, heading, item->line->number, item->line->text);
  item->is_doubted = TRUE;
}

static gboolean
is_side (const OrderlyItem *item)
{
  return item->says == ORDERLY_SAYS_SIDE || item->says == ORDERLY_SAYS_VERSUS;
}

static gboolean
has_number (const OrderlyItem *item)
{
  return item->is_counted || (item->number > 0 && !orderly_item_is_formation (item));
}

static gboolean
are_formations (const OrderlyItem *a, const OrderlyItem *b)
{
  return orderly_item_is_formation (a) && orderly_item_is_formation (b);
}

/* A new kind of bullet at the same indent begins a level, and one that is open goes back to its
 * own. A list that begins after a unit's contents, or after one of its own rank, is not part of it.
 */
static gboolean
is_bulleted_under (const Tree *tree, const OrderlyItem *above, const OrderlyItem *item)
{
  for (int i = 0; i < tree->n_open; i++)
    if (tree->open[i]->line->bullet == item->line->bullet
        && tree->open[i]->line->indent == item->line->indent
        && tree->open[i]->line->heading == item->line->heading)
      return FALSE;
  if (item->line->bullet == 0
      || (has_number (above) && !above->is_each && (tree->follows_gap || item->line->is_numbered)))
    return FALSE;
  return !item->line->is_numbered || is_side (above)
         || (above->last_child != NULL && above->last_child->line->bullet == item->line->bullet)
         || (are_formations (above, item) ? above->meaning.size < item->meaning.size
                                                && !(tree->follows_gap && above->is_closed)
                                          : above->n_counted == 0);
}

static gboolean
is_laid_out_under (const Tree *tree, const OrderlyItem *above, const OrderlyItem *item)
{
  const OrderlyLine *line = item->line;
  int step = line->indent - above->line->indent;

  if (above->says == ORDERLY_SAYS_VERSUS)
    return FALSE;
  /* A side that is no heading itself ends the unit or side of any heading. */
  if (above->line->heading != line->heading)
    return above->line->heading < line->heading
           && !(is_side (item) && line->heading == ORDERLY_NO_HEADING && line->bullet == 0
                && step <= 0 && (is_side (above) || orderly_item_is_formation (above)));
  /* Counts may be lined up on the right. */
  if (step != 0)
    return step > 1
           || (step == 1
               && !(has_number (above) && has_number (item) && line->bullet == 0
                    && !orderly_item_is_formation (above)));
  return is_bulleted_under (tree, above, item);
}

/* Whether the layout leaves it open that @item is under @above, rather than beside it. Bullets in
 * one list, numbers in a row and lines that are indented alike under a unit do not. */
static gboolean
is_left_open (const OrderlyItem *above, const OrderlyItem *item)
{
  const OrderlyItem *outer = above->parent;
  const OrderlyLine *line = item->line;

  while (outer != NULL && outer->line->indent == line->indent
         && outer->line->heading == line->heading)
    outer = outer->parent;
  return above->line->heading == line->heading && above->line->indent == line->indent
         && !is_side (item) && !is_side (above) && !above->has_layout
         && (line->bullet == 0 || line->is_numbered)
         && (line->bullet != above->line->bullet || line->label != above->line->label + 1
             || line->label == 0)
         && (outer == NULL || outer->says != ORDERLY_SAYS_NAME
             || outer->line->indent >= line->indent);
}

/* Whether a line that names no formation heads the lines after it: by its colon or number, or by
 * opening a paragraph. In the midst of one, only if it is no kind of troops or is in capitals. */
static gboolean
is_heading (const Tree *tree, const OrderlyItem *item)
{
  const OrderlyItem *next = tree->next;
  const OrderlyItem *latest = tree->n_open > 0 ? tree->open[tree->n_open - 1] : NULL;
  gboolean is_opening =
      tree->follows_gap || latest == NULL || latest->says != ORDERLY_SAYS_NAME
      || latest->line->heading < item->line->heading
      || (item->meaning.size != ORDERLY_SIZE_UNKNOWN && latest->parent == NULL && !latest->is_each
          && !has_number (latest) && !orderly_item_is_formation (latest));
  gboolean is_troops = (item->meaning.arm != ORDERLY_ARM_NONE || item->meaning.is_leader
                        || g_ascii_isdigit (*item->entry->name))
                       && !g_str_has_suffix (item->entry->name, " Section");

  if (item->is_each || has_number (item) || next == NULL || next->line->follows_gap)
    return item->is_each;
  if (!has_number (next))
    return tree->follows_gap && latest != NULL && !is_troops && next->says == ORDERLY_SAYS_NAME
           && !orderly_item_is_formation (next);
  return is_opening || (item->line->bullet != 0 && next->line->bullet == 0)
         || (has_number (latest)
             && (!is_troops
                 || (strpbrk (item->entry->name, G_CSET_a_2_z) == NULL
                     && item->meaning.equipment == NULL && !item->meaning.is_leader)));
}

/* In a list with no layout, a paragraph holds together, what is counted belongs to the heading
 * before it, and a company comes under the battalion before it. */
static gboolean
is_meant_under (const Tree *tree, const OrderlyItem *above, const OrderlyItem *item)
{
  const OrderlyItem *last = above->last_child;
  gboolean is_parted = tree->follows_gap && last != NULL;

  if (!is_left_open (above, item) || (item->says != ORDERLY_SAYS_NAME && tree->follows_gap)
      || (above->is_counted && !above->is_each)
      || (last != NULL && last->line == above->line && !orderly_item_is_formation (item)))
    return FALSE;
  if (!orderly_item_is_formation (above))
    return above->is_each && !is_parted && !item->is_each
           && (!orderly_item_is_formation (item) || above->line->leads_on);
  if (orderly_item_is_formation (item))
    return above->meaning.size < item->meaning.size && !(is_parted && above->is_closed)
           && (last != NULL || !above->follows_empty);
  if (has_number (item) || !item->is_each)
    return !is_parted && (!tree->follows_gap || has_number (item) || item->meaning.is_leader);
  if (item->meaning.size == ORDERLY_SIZE_SECTION && above->n_counted == 0)
    return TRUE;
  return above->meaning.size < ORDERLY_SIZE_PLATOON
         && (last == NULL || (above->n_units > 0 && !(is_parted && above->is_closed))
             || !tree->follows_gap);
}

static void
doubt_place (const Tree *tree, OrderlyItem *item, gboolean is_by_layout, const OrderlyItem *before)
{
  OrderlyItem *above = item->parent;
  gboolean is_in_paragraph = above != NULL && !tree->follows_gap && !item->is_each
                             && (above->line->leads_on
                                 || (orderly_item_is_formation (above) && above->opens
                                     && (!orderly_item_is_formation (item)
                                         || (tree->has_paragraphs && above->n_counted == 0))));

  if (above != NULL && is_by_layout && are_formations (above, item)
      && item->meaning.size <= above->meaning.size
      && above->meaning.size != ORDERLY_SIZE_BATTLEGROUP && item->meaning.size != ORDERLY_SIZE_WING)
    orderly_outline_doubt (tree->draft, item,
                           _ ("These are laid out under a formation that is no larger"));
  if (above != NULL && !is_by_layout && !is_side (above) && !has_number (item)
      && !item->meaning.is_leader && !is_in_paragraph)
    orderly_outline_doubt (
        tree->draft, above,
        _ ("The list is not indented, so the lines after these were ranked by their names"));
  if (above != NULL && above->says == ORDERLY_SAYS_NAME && !above->opens && !above->line->leads_on
      && above->line->indent == item->line->indent && above->line->heading == item->line->heading
      && above->line->bullet == 0 && !orderly_item_is_formation (above)
      && strpbrk (above->entry->name, G_CSET_a_2_z) != NULL)
    orderly_outline_doubt (tree->draft, above, _ ("These were taken as headings"));
  if (before != NULL && orderly_item_is_formation (before) && !before->is_counted
      && before->line->indent == item->line->indent && before->line->heading == item->line->heading
      && (before->last_child == NULL
              ? has_number (item) && !orderly_item_is_formation (item) && before->entry->troops < 0
                    && before->bracketed == 0
              : before->n_units == 0 && before->has_layout && orderly_item_is_formation (item)
                    && before->meaning.size < item->meaning.size && before->parent == NULL))
    orderly_outline_doubt (
        tree->draft, item,
        _ ("These are laid out beside the unit before them, and so are not in it"));
}

static void
adopt (const Tree *tree, OrderlyItem *item, gboolean is_by_layout)
{
  OrderlyItem *above = item->parent;

  if (above == NULL || item->says >= ORDERLY_SAYS_TOTAL)
    return;
  item->follows_empty = above->last_child != NULL && above->last_child->last_child == NULL
                        && are_formations (above->last_child, item)
                        && above->last_child->meaning.size >= item->meaning.size
                        && !tree->follows_gap;
  above->is_closed |= orderly_item_is_formation (item)
                          ? above->n_units > 0 && !tree->follows_gap
                          : has_number (item) && !item->meaning.is_leader;
  above->has_layout |= is_by_layout && (!item->meaning.is_leader || item->is_counted)
                       && item->says == ORDERLY_SAYS_NAME;
  above->n_units += orderly_item_is_formation (item);
  above->n_counted += has_number (item);
  above->last_child = item;
}

/* Within a unit or a side, “Blue” is the name of a troop. */
static gboolean
is_within_forces (const OrderlyItem *item)
{
  for (const OrderlyItem *above = item->parent; above != NULL; above = above->parent)
    if (is_side (above) || orderly_item_is_formation (above))
      return TRUE;
  return FALSE;
}

static gboolean
place (Tree *tree, OrderlyItem *item, GError **error)
{
  const OrderlyItem *before = NULL;
  gboolean is_by_layout = FALSE;

  item->opens = tree->follows_gap || tree->n_open == 0 || is_side (tree->open[tree->n_open - 1]);
  if (!orderly_item_is_formation (item))
    item->is_each = is_heading (tree, item);
  while (tree->n_open > 0 && item->parent == NULL)
    {
      OrderlyItem *above = tree->open[tree->n_open - 1];

      is_by_layout = is_laid_out_under (tree, above, item);
      if (is_by_layout || is_meant_under (tree, above, item)
          || (above->says == ORDERLY_SAYS_SIDE && !is_side (item)))
        item->parent = above;
      else
        before = tree->open[--tree->n_open];
    }
  if (item->says == ORDERLY_SAYS_SIDE && is_within_forces (item))
    item->says = ORDERLY_SAYS_NAME;
  item->is_laid_out =
      is_by_layout && item->parent != NULL
      && (item->line->bullet != 0 || item->line->indent > item->parent->line->indent);
  doubt_place (tree, item, is_by_layout, before);
  adopt (tree, item, is_by_layout);

  if (tree->n_open == MOST_OPEN)
    return orderly_draft_reject_depth (item->entry->name, error);
  tree->open[tree->n_open++] = item;
  return TRUE;
}

/* A line that is left out is passed over, unless it heads lines of its own. Then it keeps its
 * place, so that they do not fall to the unit before. */
static gboolean
is_passed_over (const Tree *tree, const OrderlyItem *item)
{
  const OrderlyItem *latest = tree->n_open > 0 ? tree->open[tree->n_open - 1] : NULL;
  const OrderlyLine *line = item->line;
  const OrderlyLine *next = tree->next != NULL ? tree->next->line : NULL;

  if (item->says < ORDERLY_SAYS_SENTENCE)
    return FALSE;
  if (next == NULL || next->heading < line->heading
      || (item->says >= ORDERLY_SAYS_TOTAL && !line->leads_on
          && orderly_item_is_formation (tree->next)))
    return TRUE;
  if (item->says == ORDERLY_SAYS_DESCRIPTION)
    return !line->leads_on && next->indent <= line->indent + 1;
  if (latest != NULL && !has_number (latest) && latest->last_child == NULL
      && latest->line->indent <= line->indent && latest->line->bullet == 0
      && latest->line->heading <= line->heading)
    return TRUE;
  return next->indent <= line->indent && next->heading == line->heading
         && ((item->says != ORDERLY_SAYS_SENTENCE && item->says != ORDERLY_SAYS_TOTAL)
             || !(is_heading (tree, item) || (line->bullet == 0 && next->bullet != 0)));
}

gboolean
orderly_outline_tree_grow (const GPtrArray *items, OrderlyDraft *draft, GError **error)
{
  Tree tree = { draft };
  const OrderlyItem *first = NULL;

  for (guint i = 1; i < items->len; i++)
    tree.has_paragraphs |= ((const OrderlyItem *)items->pdata[i])->line->follows_gap
                           && orderly_item_is_formation (items->pdata[i]);
  for (guint i = 0, next = 0; i < items->len; i++)
    {
      OrderlyItem *item = items->pdata[i];

      while (next < items->len
             && ((const OrderlyItem *)items->pdata[next])->line->number <= item->line->number)
        next++;
      tree.next = next < items->len ? items->pdata[next] : NULL;
      tree.follows_gap |= item->line->follows_gap;
      if (first != NULL && first->line == item->line)
        {
          item->parent = item->parent != NULL ? item->parent : first->parent;
          item->entry->is_implied = TRUE;
          adopt (&tree, item, FALSE);
        }
      else if (is_passed_over (&tree, item))
        continue;
      else if (place (&tree, item, error))
        first = item;
      else
        return orderly_draft_locate (draft, item->line->number, error);

      tree.follows_gap = FALSE;
    }
  return TRUE;
}
