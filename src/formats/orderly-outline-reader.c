#include "orderly-outline-reader.h"

#include "orderly-edit.h"
#include "orderly-error.h"
#include "orderly-outline-item.h"

#include <glib/gi18n.h>

/* Room for a title and a side above the deepest element. */
#define MOST_OPEN (ORDERLY_MOST_LEVELS + 3)

typedef struct Node Node;

/* An item of the list. What it is depends on what comes under it. */
struct Node
{
  OrderlyEntry *entry;
  OrderlyLayout layout;
  OrderlyMeaning meaning;
  gboolean is_counted;
  gboolean follows_gap;
  gboolean is_side;
  gboolean is_versus; /* the word between two armies */
  gboolean is_title;

  Node *parent;
  gint64 n_copies; /* since counts multiply down the tree */
  int n_children;
  int n_counted;       /* of its children */
  gboolean has_layout; /* a unit is indented or bulleted under it */
};

typedef struct
{
  OrderlyDraft *draft;
  GPtrArray *nodes;
  Node *open[MOST_OPEN];
  int n_open;
  gboolean is_indented; /* the writer shows the levels of units by indenting them */
  GError **error;
} Reader;

static gboolean
is_same_layout (const OrderlyLayout *a, const OrderlyLayout *b)
{
  return a->heading == b->heading && a->indent == b->indent && a->bullet == b->bullet;
}

/* Whether layout alone puts @node under the open node at @index. A new kind of bullet at the same
 * indent begins a new level, and a kind that is open already goes back to its own. */
static gboolean
is_laid_out_under (const Reader *reader, int index, const Node *node)
{
  const OrderlyLayout *above = &reader->open[index]->layout;

  if (above->heading != node->layout.heading)
    return above->heading < node->layout.heading;
  if (above->indent != node->layout.indent)
    return above->indent < node->layout.indent;

  for (int i = 0; i <= index; i++)
    if (is_same_layout (&reader->open[i]->layout, &node->layout))
      return FALSE;
  return node->layout.bullet != 0 || (node->is_counted && !reader->open[index]->is_counted);
}

static gboolean
is_formation (const Node *node)
{
  return node->meaning.size != ORDERLY_SIZE_UNKNOWN && !node->meaning.is_leader;
}

/* Where the layout is flat, the words tell: a company comes under the battalion before it. */
static gboolean
is_meant_under (const Reader *reader, int index, const Node *node)
{
  const Node *above = reader->open[index];
  const Node *outer = above;

  if (above->is_side)
    return !node->is_side && !node->is_versus;
  while (outer != NULL && is_same_layout (&outer->layout, &above->layout))
    outer = outer->parent;
  if (!is_same_layout (&above->layout, &node->layout) || node->is_side || node->is_versus
      || above->is_versus || above->is_counted || above->has_layout
      || (reader->is_indented && above->layout.heading == ORDERLY_NO_HEADING)
      || (outer != NULL && !outer->is_side && outer->layout.heading == ORDERLY_NO_HEADING))
    return FALSE;

  if (is_formation (node) && (!node->is_counted || is_formation (above)))
    return is_formation (above) && above->meaning.size < node->meaning.size;
  if (node->is_counted)
    return is_formation (above) || above->parent == NULL || above->parent->is_side
           || above->follows_gap;
  return is_formation (above) && !node->follows_gap && above->layout.heading == ORDERLY_NO_HEADING
         && (node->meaning.is_leader || (node->layout.bullet == 0 && above->n_counted == 0)
             || node->meaning.arm != ORDERLY_ARM_NONE);
}

static gboolean
place (Reader *reader, Node *node)
{
  for (; reader->n_open > 0 && node->parent == NULL; reader->n_open -= node->parent == NULL)
    {
      Node *above = reader->open[reader->n_open - 1];

      if (is_laid_out_under (reader, reader->n_open - 1, node) && !above->is_versus
          && !((above->is_side || (is_formation (above) && above->has_layout))
               && (node->is_side || node->is_versus)
               && node->layout.indent <= above->layout.indent))
        above->has_layout |= is_formation (node) && !node->is_counted;
      else if (!is_meant_under (reader, reader->n_open - 1, node))
        continue;
      else if (!above->is_side && is_formation (node))
        orderly_notes_add (reader->draft->notes,
                           _ ("The list is not indented, so units were ranked by their names"),
                           NULL);
      node->parent = above;
    }

  if (reader->n_open == MOST_OPEN)
    return orderly_draft_reject_depth (node->entry->name, reader->error);
  reader->open[reader->n_open++] = node;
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

static Node *
add_node (Reader *reader, const OrderlyLine *line, const OrderlyItem *item)
{
  const char *side_name = find_side_name (item->name);
  Node *node = g_new (Node, 1);

  *node = (Node){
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
  node->entry->copies = item->count >= 0 ? item->count : 1;
  for (int i = 0; item->details != NULL && item->details[i] != NULL; i += 2)
    {
      OrderlyDetail detail = { orderly_draft_keep (reader->draft, item->details[i]),
                               orderly_draft_keep (reader->draft, item->details[i + 1]) };

      if (detail.value != NULL)
        orderly_entry_add_detail (node->entry, detail);
    }
  g_ptr_array_add (reader->nodes, node);
  return node;
}

/* Within a unit, “Blue” is the name of a troop. */
static gboolean
is_within_unit (const Reader *reader, const Node *node)
{
  for (int i = 0; i < reader->n_open; i++)
    if ((is_formation (reader->open[i]) || reader->open[i]->is_side)
        && reader->open[i]->layout.heading >= node->layout.heading
        && (reader->open[i]->layout.indent < node->layout.indent
            || (reader->open[i]->layout.bullet == 0 && node->layout.bullet != 0)))
      return TRUE;
  return FALSE;
}

/* @node has been given its parent. */
static gboolean
count_node (const Reader *reader, Node *node)
{
  Node *parent = node->parent;

  node->n_copies = MAX (1, node->entry->copies) * (parent != NULL ? parent->n_copies : 1);
  if (parent != NULL)
    {
      parent->n_children++;
      parent->n_counted += node->is_counted;
    }
  return orderly_draft_count (reader->draft, node->n_copies - 1, reader->error);
}

static gboolean
read_line (Reader *reader, const OrderlyLine *line)
{
  gboolean first_is_above = FALSE;
  g_autoptr (GArray) items = orderly_line_list_items (line, &first_is_above);
  Node *first = NULL;

  for (guint i = 0; i < items->len; i++)
    {
      const OrderlyItem *item = &g_array_index (items, OrderlyItem, i);
      Node *node = add_node (reader, line, item);

      if (item->count > ORDERLY_MOST_COPIES)
        return orderly_reject (reader->error, _ ("The count is more than the limit of %d"),
                               ORDERLY_MOST_COPIES);
      node->is_side = node->is_side && first == NULL && !is_within_unit (reader, node);
      if (first != NULL)
        node->parent = first_is_above ? first : first->parent;
      else if (!place (reader, first = node))
        return FALSE;
      if (!count_node (reader, node))
        return FALSE;

      if (item->may_be_numbered
          && (node->parent == NULL || node->parent->meaning.size < ORDERLY_SIZE_COMPANY))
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
  return n_lines <= ORDERLY_MOST_THINGS
         || orderly_reject (error, _ ("It has more than the limit of %d lines"),
                            ORDERLY_MOST_THINGS);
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

static gboolean
reads_as_title (const Node *node)
{
  g_autofree char *words = orderly_lexicon_simplify (node->entry->name);

  return strstr (words, "order of battle") != NULL || strstr (words, "orders of battle") != NULL
         || strstr (words, "army list") != NULL || g_str_has_prefix (words, "battle of ")
         || orderly_lexicon_is_among (words, "orbat") || orderly_lexicon_is_among (words, "oob")
         || orderly_lexicon_is_among (words, "scenario");
}

/* A title stands over the sides, or alone before them, or says what it is. */
static void
find_titles (const Reader *reader)
{
  guint first_side = 0;

  while (first_side < reader->nodes->len && !((Node *)reader->nodes->pdata[first_side])->is_side)
    first_side++;

  for (guint i = 0; i < reader->nodes->len; i++)
    {
      Node *node = reader->nodes->pdata[i];
      gboolean is_outermost = node->parent == NULL || node->parent->is_title;

      for (Node *above = node->parent; node->is_side && above != NULL; above = above->parent)
        {
          above->is_title = TRUE;
          above->is_side = FALSE;
        }
      if (is_outermost && !node->is_side && !node->is_counted && i < first_side)
        node->is_title =
            (first_side < reader->nodes->len && node->n_children == 0 && !is_formation (node))
            || (i == 0 && reads_as_title (node) && node->n_counted == 0);
    }
}

static gboolean
could_be_side (const Node *node)
{
  return node->meaning.size == ORDERLY_SIZE_UNKNOWN && node->meaning.arm == ORDERLY_ARM_NONE
         && !node->is_counted && node->n_children > 0 && node->n_counted == 0 && node->has_layout;
}

/* Two headings that each have only units under them are sides, whatever they are called. So is one
 * that stands beside a side. */
static void
find_other_sides (const Reader *reader)
{
  g_autoptr (GPtrArray) tops = g_ptr_array_new ();
  const Node *side = NULL;

  for (guint i = 0; i < reader->nodes->len; i++)
    {
      Node *node = reader->nodes->pdata[i];

      if (node->is_side)
        side = node;
      else if (node->is_title || node->is_versus)
        continue;
      else if (node->parent == NULL || node->parent->is_title)
        g_ptr_array_add (tops, node);
      else if (node->parent == side && is_same_layout (&node->layout, &side->layout)
               && side->has_layout && could_be_side (node))
        node->is_side = TRUE;
    }

  for (guint i = 0; i < tops->len; i++)
    if (side != NULL
            ? could_be_side (tops->pdata[i])
            : tops->len == 2 && could_be_side (tops->pdata[0]) && could_be_side (tops->pdata[1]))
      {
        Node *node = tops->pdata[i];

        node->is_side = TRUE;
        orderly_draft_note (reader->draft, _ ("These were taken as sides"), node->entry->line,
                            node->entry->name);
      }
}

static gboolean
is_element (const Node *node)
{
  const Node *parent = node->parent;
  OrderlySize above = parent != NULL ? parent->meaning.size : ORDERLY_SIZE_UNKNOWN;

  if (node->n_children > 0 || (is_formation (node) && node->meaning.size != ORDERLY_SIZE_SECTION))
    return FALSE;
  if (node->is_counted)
    return TRUE;
  if (parent == NULL || parent->is_side || parent->is_title)
    return FALSE;
  if (node->meaning.is_leader || above >= ORDERLY_SIZE_COMPANY)
    return TRUE;
  return (above == ORDERLY_SIZE_UNKNOWN || above > ORDERLY_SIZE_REGIMENT)
         && (node->meaning.arm != ORDERLY_ARM_NONE || parent->n_counted > 0);
}

static void
make_entries (const Reader *reader)
{
  OrderlyDraft *draft = reader->draft;
  OrderlyEntry *side = NULL;

  for (guint i = 0; i < reader->nodes->len; i++)
    {
      const Node *node = reader->nodes->pdata[i];
      gboolean is_outermost = node->parent == NULL || node->parent->is_title;

      if (node->is_title)
        orderly_draft_note (draft, _ ("Left out, as titles"), node->entry->line, node->entry->name);
      else if (node->is_versus && node->n_children == 0 && is_outermost)
        side = NULL;
      else if (node->is_side)
        {
          side = node->entry;
          side->kind = ORDERLY_ENTRY_SIDE;
          orderly_entry_adopt (&draft->root, side);
        }
      else
        {
          if (is_outermost && side == NULL)
            side = orderly_draft_add (draft, &draft->root, ORDERLY_ENTRY_SIDE, NULL, 0);
          node->entry->kind = is_element (node) ? ORDERLY_ENTRY_ELEMENT : ORDERLY_ENTRY_UNIT;
          orderly_entry_adopt (is_outermost ? side : node->parent->entry, node->entry);
        }
    }
}

gboolean
orderly_outline_read (const char *text, OrderlyDraft *draft, GError **error)
{
  g_autoptr (GPtrArray) nodes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) lines = NULL;
  Reader reader = { draft, nodes, .error = error };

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

  find_titles (&reader);
  find_other_sides (&reader);
  make_entries (&reader);
  return TRUE;
}
