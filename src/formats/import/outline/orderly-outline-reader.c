#include "orderly-outline-reader.h"

#include "orderly-edit.h"
#include "orderly-error.h"
#include "orderly-outline-item.h"
#include "orderly-outline-tree.h"

#include <glib/gi18n.h>

/* Room for a title and a side above the deepest element. */
#define MOST_OPEN (ORDERLY_MOST_LEVELS + 3)

typedef struct
{
  OrderlyDraft *draft;
  GPtrArray *branches;
  OrderlyBranch *open[MOST_OPEN];
  int n_open;
  gboolean is_indented; /* the writer shows the levels of units by indenting them */
  GError **error;
} Reader;

/* Whether layout alone puts @branch under the open branch at @index. A new kind of bullet at the
 * same indent begins a new level, and a kind that is open already goes back to its own. */
static gboolean
is_laid_out_under (const Reader *reader, int index, const OrderlyBranch *branch)
{
  const OrderlyLayout *above = &reader->open[index]->layout;

  if (above->heading != branch->layout.heading)
    return above->heading < branch->layout.heading;
  if (above->indent != branch->layout.indent)
    return above->indent < branch->layout.indent;

  for (int i = 0; i <= index; i++)
    if (orderly_layout_equal (&reader->open[i]->layout, &branch->layout))
      return FALSE;
  return branch->layout.bullet != 0 || (branch->is_counted && !reader->open[index]->is_counted);
}

/* Where the layout is flat, the words tell: a company comes under the battalion before it. */
static gboolean
is_meant_under (const Reader *reader, int index, const OrderlyBranch *branch)
{
  const OrderlyBranch *above = reader->open[index];
  const OrderlyBranch *outer = above;

  if (above->is_side)
    return !branch->is_side && !branch->is_versus;
  while (outer != NULL && orderly_layout_equal (&outer->layout, &above->layout))
    outer = outer->parent;
  if (!orderly_layout_equal (&above->layout, &branch->layout) || branch->is_side
      || branch->is_versus || above->is_versus || above->is_counted || above->has_layout
      || (reader->is_indented && above->layout.heading == ORDERLY_NO_HEADING)
      || (outer != NULL && !outer->is_side && outer->layout.heading == ORDERLY_NO_HEADING))
    return FALSE;

  if (orderly_branch_is_formation (branch)
      && (!branch->is_counted || orderly_branch_is_formation (above)))
    return orderly_branch_is_formation (above) && above->meaning.size < branch->meaning.size;
  if (branch->is_counted)
    return orderly_branch_is_formation (above) || above->parent == NULL || above->parent->is_side
           || above->follows_gap;
  return orderly_branch_is_formation (above) && !branch->follows_gap
         && above->layout.heading == ORDERLY_NO_HEADING
         && (branch->meaning.is_leader || (branch->layout.bullet == 0 && above->n_counted == 0)
             || branch->meaning.arm != ORDERLY_ARM_NONE);
}

static gboolean
place (Reader *reader, OrderlyBranch *branch)
{
  for (; reader->n_open > 0 && branch->parent == NULL; reader->n_open -= branch->parent == NULL)
    {
      OrderlyBranch *above = reader->open[reader->n_open - 1];

      if (is_laid_out_under (reader, reader->n_open - 1, branch) && !above->is_versus
          && !((above->is_side || (orderly_branch_is_formation (above) && above->has_layout))
               && (branch->is_side || branch->is_versus)
               && branch->layout.indent <= above->layout.indent))
        above->has_layout |= orderly_branch_is_formation (branch) && !branch->is_counted;
      else if (!is_meant_under (reader, reader->n_open - 1, branch))
        continue;
      else if (!above->is_side && orderly_branch_is_formation (branch))
        orderly_import_notes_add (
            reader->draft->notes,
            _ ("The list is not indented, so units were ranked by their names"), NULL);
      branch->parent = above;
    }

  if (reader->n_open == MOST_OPEN)
    return orderly_draft_reject_depth (branch->entry->name, reader->error);
  reader->open[reader->n_open++] = branch;
  return TRUE;
}

/* “Side: Ruritania” gives the name. */
static const char *
find_side_name (const char *text)
{
  const char *colon = strchr (text, ':');
  g_autofree char *label = colon != NULL ? g_ascii_strdown (text, colon - text) : NULL;

  return label != NULL
                 && orderly_lexicon_is_among ("side seite partei camp faction", g_strstrip (label))
             ? colon + 1
             : NULL;
}

static gboolean
names_a_side (const OrderlyItem *item)
{
  g_autofree char *start = NULL;
  g_autofree char *words = NULL;

  if (item->count >= 0)
    return FALSE;
  start = g_strndup (item->name, strcspn (item->name, "(["));
  words = orderly_lexicon_simplify (start);
  return find_side_name (item->name) != NULL || g_str_has_prefix (words, "side ")
         || g_str_has_suffix (words, " side")
         || (g_str_equal (start, item->name) ? item->meaning : orderly_lexicon_read (start))
                .is_side;
}

static OrderlyBranch *
add_branch (Reader *reader, const OrderlyLine *line, const OrderlyItem *item)
{
  const char *side_name = find_side_name (item->name);
  OrderlyBranch *branch = g_new (OrderlyBranch, 1);

  *branch = (OrderlyBranch){
    orderly_draft_add (reader->draft, NULL, ORDERLY_ENTRY_UNIT,
                       side_name != NULL && side_name[0] != '\0' ? side_name : item->name,
                       line->number),
    line->layout,
    item->meaning,
    item->count >= 0,
    line->follows_gap,
    names_a_side (item),
    orderly_lexicon_is_among ("vs vs. Vs Vs. VS v v. versus Versus VERSUS gegen contre",
                              item->name),
  };
  branch->entry->copies = item->count >= 0 ? item->count : 1;
  for (int i = 0; item->details != NULL && item->details[i] != NULL; i += 2)
    {
      OrderlyDetail detail = { orderly_draft_keep (reader->draft, item->details[i]),
                               orderly_draft_keep (reader->draft, item->details[i + 1]) };

      if (detail.value != NULL)
        orderly_entry_add_detail (branch->entry, detail);
    }
  g_ptr_array_add (reader->branches, branch);
  return branch;
}

/* Within a unit, “Blue” is the name of a troop. */
static gboolean
is_within_unit (const Reader *reader, const OrderlyBranch *branch)
{
  for (int i = 0; i < reader->n_open; i++)
    if ((orderly_branch_is_formation (reader->open[i]) || reader->open[i]->is_side)
        && reader->open[i]->layout.heading >= branch->layout.heading
        && (reader->open[i]->layout.indent < branch->layout.indent
            || (reader->open[i]->layout.bullet == 0 && branch->layout.bullet != 0)))
      return TRUE;
  return FALSE;
}

/* @branch has been given its parent. */
static gboolean
count_branch (const Reader *reader, OrderlyBranch *branch)
{
  OrderlyBranch *parent = branch->parent;

  branch->n_copies = MAX (1, branch->entry->copies) * (parent != NULL ? parent->n_copies : 1);
  if (parent != NULL)
    {
      parent->n_children++;
      parent->n_counted += branch->is_counted;
    }
  return orderly_draft_count (reader->draft, branch->n_copies - 1, reader->error);
}

static gboolean
read_line (Reader *reader, const OrderlyLine *line)
{
  gboolean first_is_above = FALSE;
  g_autoptr (GArray) items = orderly_line_list_items (line, &first_is_above);
  OrderlyBranch *first = NULL;

  for (guint i = 0; i < items->len; i++)
    {
      const OrderlyItem *item = &g_array_index (items, OrderlyItem, i);
      OrderlyBranch *branch = add_branch (reader, line, item);

      if (item->count > ORDERLY_MOST_COPIES)
        return orderly_reject (reader->error, _ ("The count is more than the limit of %d"),
                               ORDERLY_MOST_COPIES);
      branch->is_side = branch->is_side && first == NULL && !is_within_unit (reader, branch);
      if (first != NULL)
        branch->parent = first_is_above ? first : first->parent;
      else if (!place (reader, first = branch))
        return FALSE;
      if (!count_branch (reader, branch))
        return FALSE;

      if (item->may_be_numbered
          && (branch->parent == NULL || branch->parent->meaning.size < ORDERLY_SIZE_COMPANY))
        orderly_draft_note (reader->draft,
                            _ ("The number before these was taken as a count. If it is part of the "
                               "name, write it as in “11th”"),
                            line->number, line->text);
    }
  return TRUE;
}

static gboolean
check_length (const char *text, GError **error)
{
  int n_lines = 0;

  for (const char *p = text; *p != '\0'; p++)
    n_lines += *p != '\n' && (p[1] == '\n' || p[1] == '\0');
  return n_lines <= ORDERLY_MOST_ROWS
         || orderly_reject (error, _ ("It has more than the limit of %d lines"), ORDERLY_MOST_ROWS);
}

static GArray *
list_lines (const char *text)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (OrderlyLine));
  gboolean follows_gap = TRUE;
  int list_depth = 0;

  g_array_set_clear_func (lines, (GDestroyNotify)orderly_line_clear);
  for (int number = 1; *text != '\0' && orderly_draft_may_go_on (NULL); number++)
    {
      gsize length = strcspn (text, "\n");
      g_autofree char *copy = length > 0 ? g_strndup (text, length) : NULL;
      OrderlyLine line = { number, .follows_gap = follows_gap };

      if (copy != NULL)
        orderly_line_read (&line, copy, &list_depth);
      follows_gap = line.text == NULL || *line.text == '\0';
      if (follows_gap)
        orderly_line_clear (&line);
      else
        g_array_append_val (lines, line);
      text += length + (text[length] == '\n');
    }
  return lines;
}

/* Whether lines that name formations differ in their indents. */
static gboolean
find_if_indented (const GArray *lines)
{
  int indent = -1;

  for (guint i = 0; i < lines->len && orderly_draft_may_go_on (NULL); i++)
    {
      const OrderlyLine *line = &g_array_index (lines, OrderlyLine, i);
      OrderlyMeaning meaning;

      if (line->is_prose || line->layout.heading != ORDERLY_NO_HEADING
          || line->layout.indent == indent)
        continue;
      meaning = orderly_lexicon_read (line->text);
      if (meaning.is_leader || meaning.size == ORDERLY_SIZE_UNKNOWN
          || meaning.size == ORDERLY_SIZE_SECTION)
        continue;
      if (indent >= 0)
        return TRUE;
      indent = line->layout.indent;
    }
  return FALSE;
}

gboolean
orderly_outline_read (const char *text, OrderlyDraft *draft, GError **error)
{
  g_autoptr (GPtrArray) branches = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) lines = NULL;
  Reader reader = { draft, branches, .error = error };

  if (!check_length (text, error))
    return orderly_draft_locate (draft, 0, error);

  lines = list_lines (text);
  reader.is_indented = find_if_indented (lines);
  if (!orderly_draft_may_go_on (error))
    return FALSE;
  draft->has_remarks = TRUE;
  for (guint i = 0; i < lines->len; i++)
    {
      const OrderlyLine *line = &g_array_index (lines, OrderlyLine, i);

      if (line->is_prose)
        orderly_draft_note (draft, _ ("Left out, since they read as sentences"), line->number,
                            line->text);
      else if (!orderly_draft_may_go_on (error) || !read_line (&reader, line))
        return orderly_draft_locate (draft, line->number, error);
    }

  orderly_outline_tree_settle (branches, draft);
  return TRUE;
}
