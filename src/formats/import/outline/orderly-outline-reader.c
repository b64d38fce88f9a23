#include "orderly-outline-reader.h"

#include "orderly-edit.h"
#include "orderly-error.h"
#include "orderly-outline-tree.h"
#include "orderly-pattern.h"

#include <glib/gi18n.h>

#define FOR_EACH_ITEM(item, items)                                                                 \
  for (OrderlyItem **each = (OrderlyItem **)(items)->pdata, *item = NULL;                          \
       each != NULL && each < (OrderlyItem **)(items)->pdata + (items)->len                        \
       && (item = *each) != NULL;                                                                  \
       each++)

/* The nearest above that is not left out, or NULL. */
static OrderlyItem *
get_holder (const OrderlyItem *item)
{
  OrderlyItem *above = item->parent;

  while (above != NULL && above->says >= ORDERLY_SAYS_VERSUS)
    above = above->parent;
  return above;
}

/* Those that are centred, or that open the text and say what they are. A centred formation is over
 * all the rest, unless they begin with one as large. */
static void
find_opening_titles (const GPtrArray *items)
{
  const OrderlyItem *body = NULL;

  FOR_EACH_ITEM (item, items)
    if (body == NULL && item->says == ORDERLY_SAYS_NAME && !item->is_counted
        && !item->line->is_centred)
      {
        if (!orderly_item_is_formation (item)
            && orderly_pattern_is_in (ORDERLY_PATTERN_TITLE, item->entry->name))
          item->says = ORDERLY_SAYS_TITLE;
        else
          body = item;
      }
  FOR_EACH_ITEM (item, items)
    if (item->line->is_centred && item->says == ORDERLY_SAYS_NAME && !item->is_counted
        && (!orderly_item_is_formation (item)
            || (body != NULL && orderly_item_is_formation (body)
                && body->meaning.size <= item->meaning.size)))
      item->says = ORDERLY_SAYS_TITLE;
}

static gboolean
is_known (const OrderlyItem *item)
{
  return item->meaning.size != ORDERLY_SIZE_UNKNOWN || item->meaning.arm != ORDERLY_ARM_NONE
         || item->meaning.is_leader
         || orderly_pattern_is_in (ORDERLY_PATTERN_ORDINAL, item->entry->name);
}

/* Neither its words nor its layout show a line to be a unit, or in one. */
static gboolean
is_stray (const OrderlyItem *item)
{
  const OrderlyItem *holder = get_holder (item);

  return item->says == ORDERLY_SAYS_NAME && !item->is_counted && item->number == 0
         && item->entry->troops < 0
         && !(orderly_item_is_formation (item) && !item->meaning.is_plural)
         && item->n_counted + item->n_units == 0 && !item->has_layout && item->line->bullet == 0
         && !item->is_laid_out
         && (holder == NULL || (holder->says == ORDERLY_SAYS_SIDE && item->last_child == NULL));
}

/* Whatever stands over the sides is a title too. Beside units that hold something, so is a stray
 * line, if it comes before them or has no word for troops. */
static void
find_other_titles (const GPtrArray *items, OrderlyDraft *draft)
{
  const OrderlyItem *unit = NULL;
  const OrderlyItem *side = NULL;

  FOR_EACH_ITEM (item, items)
    {
      if (unit == NULL && item->says == ORDERLY_SAYS_NAME && item->last_child != NULL)
        unit = item;
      if (side == NULL && item->says == ORDERLY_SAYS_SIDE)
        side = item;
      for (OrderlyItem *above = item->parent;
           item->says == ORDERLY_SAYS_SIDE && above != NULL && above->says != ORDERLY_SAYS_SIDE;
           above = above->parent)
        above->says = ORDERLY_SAYS_TITLE;
    }
  FOR_EACH_ITEM (item, items)
    if (is_stray (item) && side != NULL && item->line->number < side->line->number)
      item->says = ORDERLY_SAYS_TITLE;
    else if (is_stray (item) && unit != NULL && item->last_child == NULL)
      {
        if ((!is_known (item)
             && (item->opens || item->line->heading != ORDERLY_NO_HEADING
                 || item->meaning.n_words > 2))
            || item->meaning.is_plural
            || (side == NULL && item->opens && item->line->number < unit->line->number))
          item->says = ORDERLY_SAYS_TITLE;
        orderly_outline_doubt (
            draft, item,
            item->says == ORDERLY_SAYS_TITLE
                ? _ ("Left out, since they seem to be titles or captions")
                : _ ("These are in no unit and hold nothing, but were made units"));
      }
}

static gboolean
could_be_side (const OrderlyItem *item)
{
  return item->says == ORDERLY_SAYS_NAME && item->meaning.size == ORDERLY_SIZE_UNKNOWN
         && item->meaning.arm == ORDERLY_ARM_NONE && !item->meaning.is_leader && !item->is_counted
         && item->number == 0 && item->entry->troops < 0
         && !orderly_pattern_is_in (ORDERLY_PATTERN_PLACE, item->entry->name);
}

/* A side may have any name. Beside a known one, it is a heading that is laid out in the same way,
 * or a line that opens a paragraph of units and holds none. So are just two such with no other. */
static void
find_other_sides (const GPtrArray *items, OrderlyDraft *draft)
{
  g_autoptr (GPtrArray) sides = g_ptr_array_new ();
  const OrderlyLine *known = NULL;
  guint n_others = 0;

  FOR_EACH_ITEM (item, items)
    if (item->says == ORDERLY_SAYS_SIDE && known == NULL)
      known = item->line;
  for (guint i = 0; i + 1 < items->len; i++)
    {
      OrderlyItem *item = items->pdata[i];
      const OrderlyItem *next = items->pdata[i + 1];
      const OrderlyItem *holder = get_holder (item);
      gboolean is_alike =
          known == NULL
          || (known->heading == item->line->heading && known->indent == item->line->indent
              && known->bullet == item->line->bullet);
      gboolean is_over =
          item->has_layout
          && (holder != NULL ? holder->has_layout : item->n_counted == 0 && item->n_units > 0);
      gboolean is_before = item->last_child == NULL && item->line->follows_gap
                           && next->last_child != NULL && next->says == ORDERLY_SAYS_NAME;

      if (item->says != ORDERLY_SAYS_NAME || (holder != NULL && holder->says != ORDERLY_SAYS_SIDE))
        continue;
      if (is_alike && (is_over || (is_before && (holder != NULL || known == NULL)))
          && could_be_side (item))
        g_ptr_array_add (sides, item);
      else
        n_others += sides->len == 0 || (item->has_layout && item->n_units > 0);
    }
  if (known != NULL || (n_others == 0 && sides->len == 2))
    FOR_EACH_ITEM (item, sides)
      {
        item->says = ORDERLY_SAYS_SIDE;
        orderly_outline_doubt (draft, item, _ ("These were taken as sides"));
      }
}

/* Under “4 x Sherman” come its guns and its ratings, and not four copies of more elements. */
static gboolean
is_described (const OrderlyItem *item)
{
  if (item->says != ORDERLY_SAYS_NAME)
    return item->says == ORDERLY_SAYS_DESCRIPTION;
  if (!item->is_counted || orderly_item_is_formation (item))
    return FALSE;
  return item->n_counted == 0
         || (!item->is_each && item->entry->copies > 1
             && (item->meaning.size == ORDERLY_SIZE_UNKNOWN || item->meaning.equipment != NULL));
}

static gboolean
is_element (const OrderlyItem *item, const OrderlyItem *holder)
{
  gboolean is_in_unit = holder != NULL && holder->says == ORDERLY_SAYS_NAME;
  OrderlySize above = is_in_unit ? holder->meaning.size : ORDERLY_SIZE_UNKNOWN;

  if ((item->last_child != NULL && !is_described (item)) || orderly_item_is_formation (item))
    return FALSE;
  if (item->entry->troops >= 0)
    return above >= ORDERLY_SIZE_COMPANY && !item->is_counted;
  if (item->is_counted || !is_in_unit)
    return item->is_counted;
  return item->meaning.is_leader || (item->meaning.equipment != NULL && item->number == 0)
         || above >= ORDERLY_SIZE_COMPANY || item->meaning.size == ORDERLY_SIZE_SECTION
         || ((above == ORDERLY_SIZE_UNKNOWN || above > ORDERLY_SIZE_REGIMENT)
             && (item->meaning.arm != ORDERLY_ARM_NONE || holder->n_counted > 0
                 || (holder->entry->last_child != NULL
                     && holder->entry->last_child->kind == ORDERLY_ENTRY_ELEMENT
                     && above == ORDERLY_SIZE_UNKNOWN)));
}

/* A number that its own line left open is settled by its place, or else doubted. */
static void
settle_numbers (OrderlyDraft *draft, OrderlyItem *item, const OrderlyItem *holder)
{
  OrderlyEntry *entry = item->entry;
  gboolean is_leaf = item->last_child == NULL;

  if (entry->kind == ORDERLY_ENTRY_ELEMENT && entry->troops >= 0)
    {
      entry->copies = entry->troops;
      entry->troops = ORDERLY_UNSAID;
    }
  if (item->bracketed > 0)
    {
      *(is_leaf ? &entry->troops : &entry->copies) = item->bracketed;
      orderly_outline_doubt (draft, item,
                             is_leaf ? _ ("The number after these was taken as their elements. For "
                                          "so many units, put it first, as in “3 x”")
                                     : _ ("The number after these was taken as so many units"));
    }
  else if (item->number > 0 && item->number <= ORDERLY_MOST_BARE_COUNT
           && entry->kind == ORDERLY_ENTRY_ELEMENT && holder != NULL
           && holder->meaning.size >= ORDERLY_SIZE_COMPANY && strchr (entry->name, ' ') != NULL)
    {
      entry->copies = item->number;
      entry->name = strchr (entry->name, ' ') + 1;
    }
  else if ((item->number > 1 && is_leaf)
           || (orderly_pattern_is_in (ORDERLY_PATTERN_STRAY_NUMBER, entry->name)
               && (is_leaf || strchr (entry->name, 'x') != NULL)))
    orderly_outline_doubt (draft, item,
                           _ ("A number in these was kept as part of the name. If it is a count, "
                              "write it first, as in “3 x”"));
  else if (item->is_counted && !is_leaf && entry->copies > 1 && entry->kind == ORDERLY_ENTRY_UNIT
           && !orderly_item_is_formation (item) && !item->is_each)
    orderly_outline_doubt (draft, item, _ ("Each of these was given all that is under it"));
  else if (is_leaf && holder != NULL && holder->n_counted > 0 && !item->is_counted
           && !item->is_laid_out && entry->kind == ORDERLY_ENTRY_ELEMENT && !entry->is_implied
           && item->meaning.equipment == NULL && item->meaning.size == ORDERLY_SIZE_UNKNOWN
           && !item->meaning.is_leader)
    orderly_outline_doubt (
        draft, item,
        _ ("These have no count, unlike the lines beside them, but were taken as elements"));
}

static void
leave_out (OrderlyDraft *draft, OrderlyItem *item)
{
  static const char *const reasons[] = {
    [ORDERLY_SAYS_VERSUS] = N_ ("Read as the break between two sides"),
    [ORDERLY_SAYS_SENTENCE] = N_ ("Left out, since they read as sentences"),
    [ORDERLY_SAYS_TITLE] = N_ ("Left out, as titles"),
    [ORDERLY_SAYS_TOTAL] = N_ ("Left out, as totals"),
    [ORDERLY_SAYS_FIGURE] = N_ ("Left out, as dates, costs or page numbers"),
    [ORDERLY_SAYS_DESCRIPTION] = N_ ("Left out, since they describe the line above"),
  };
  OrderlyMeaning meaning = item->meaning;

  if (item->says == ORDERLY_SAYS_SENTENCE
      && (meaning.size != ORDERLY_SIZE_UNKNOWN || meaning.arm != ORDERLY_ARM_NONE
          || meaning.mentions_side || item->line->bullet != 0 || item->last_child != NULL))
    orderly_outline_doubt (draft, item, _ ("Left out as sentences, though they may name forces"));
  else if (item->says == ORDERLY_SAYS_DESCRIPTION
           && (item->is_counted || meaning.size != ORDERLY_SIZE_UNKNOWN
               || meaning.arm != ORDERLY_ARM_NONE))
    orderly_outline_doubt (
        draft, item,
        _ ("Left out, being under an element or a remark. Only a unit holds elements"));
  else if (!item->entry->is_implied && !item->is_doubted)
    orderly_draft_note (draft, _ (reasons[item->says]), item->line->number, item->line->text);
}

/* Formations of two nations may be two armies that have no headings. */
static void
check_nation (OrderlyDraft *draft, OrderlyItem *item, char **nation)
{
  g_autofree char *own = item->meaning.mentions_side && item->entry->kind == ORDERLY_ENTRY_UNIT
                             ? orderly_item_find_side_word (item->entry->name)
                             : NULL;

  if (own == NULL)
    return;
  if (*nation != NULL && g_ascii_strcasecmp (*nation, own) != 0)
    orderly_draft_doubt (draft, _ ("These name another nation, but no line begins another side"),
                         item->line->number, item->line->text);
  g_free (*nation);
  *nation = g_steal_pointer (&own);
}

static void
make_entries (const GPtrArray *items, OrderlyDraft *draft)
{
  g_autofree char *nation = NULL;
  OrderlyEntry *side = NULL;

  FOR_EACH_ITEM (item, items)
    {
      OrderlyItem *holder = get_holder (item);

      if (item->parent != NULL && is_described (item->parent))
        item->says = ORDERLY_SAYS_DESCRIPTION;
      else if (item->says == ORDERLY_SAYS_SENTENCE
               && (item->n_counted > item->n_units
                   || (item->has_layout && item->meaning.size != ORDERLY_SIZE_UNKNOWN))
               && (holder == NULL || holder->says == ORDERLY_SAYS_SIDE))
        {
          item->says = ORDERLY_SAYS_NAME;
          orderly_outline_doubt (
              draft, item,
              _ ("These read as sentences, but were made units for the lines under them"));
        }

      if (item->says >= ORDERLY_SAYS_VERSUS)
        leave_out (draft, item);
      if (item->says == ORDERLY_SAYS_VERSUS)
        side = NULL;
      else if (item->says == ORDERLY_SAYS_SIDE)
        {
          side = item->entry;
          side->kind = ORDERLY_ENTRY_SIDE;
          side->troops = ORDERLY_UNSAID;
          orderly_entry_adopt (&draft->root, side);
        }
      else if (item->says == ORDERLY_SAYS_NAME)
        {
          gboolean is_in_unit = holder != NULL && holder->says == ORDERLY_SAYS_NAME;

          if (side == NULL)
            {
              side = orderly_draft_add (draft, &draft->root, ORDERLY_ENTRY_SIDE, NULL, 0);
              side->is_implied = TRUE;
            }
          item->entry->kind =
              is_element (item, holder) ? ORDERLY_ENTRY_ELEMENT : ORDERLY_ENTRY_UNIT;
          settle_numbers (draft, item, holder);
          orderly_entry_adopt (is_in_unit ? holder->entry : side, item->entry);
          if (side->name == NULL)
            check_nation (draft, item, &nation);
        }
      if (side == NULL)
        g_clear_pointer (&nation, g_free);
    }
}

gboolean
orderly_outline_read (const char *text, OrderlyDraft *draft, GError **error)
{
  g_autoptr (GArray) lines = orderly_line_list (text, draft, error);
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_free);

  if (lines == NULL)
    return orderly_draft_locate (draft, 0, error);
  ORDERLY_FOR_EACH_VALUE (OrderlyLine, line, lines)
    {
      orderly_item_read_line (line, draft, items);
      if (!orderly_draft_check (draft, line->number, error))
        return FALSE;
    }
  FOR_EACH_ITEM (item, items)
    if (MAX (item->entry->copies, MAX (item->entry->troops, item->bracketed)) > ORDERLY_MOST_COPIES)
      return orderly_reject (error, _ ("The count is more than the limit of %d"),
                             ORDERLY_MOST_COPIES)
             || orderly_draft_locate (draft, item->line->number, error);

  draft->has_remarks = TRUE;
  find_opening_titles (items);
  if (!orderly_outline_tree_grow (items, draft, error))
    return FALSE;
  find_other_sides (items, draft);
  find_other_titles (items, draft);
  make_entries (items, draft);
  return TRUE;
}
