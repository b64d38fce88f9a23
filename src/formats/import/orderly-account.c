#include "orderly-account.h"

#include "orderly-details.h"
#include "orderly-edit.h"

#include <glib/gi18n.h>

/* An entry in a tree that is laid flat. */
typedef struct
{
  OrderlyEntry *entry;
  int level;
  gboolean is_left_out;
} Step;

#define STEP(steps, i) g_array_index (steps, Step, i)

static GArray *
copy_entries (const OrderlyDraft *draft, OrderlyDraft *copy)
{
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (Step));
  int level = -1;

  for (const OrderlyEntry *entry = orderly_entry_get_next (&draft->root, &level); entry != NULL;
       entry = orderly_entry_get_next (entry, &level))
    {
      Step step = { g_memdup2 (entry, sizeof *entry), level };

      step.entry->first_child = step.entry->last_child = step.entry->next_sibling = NULL;
      if (entry->details != NULL)
        g_array_ref (entry->details);
      g_ptr_array_add (copy->entries, step.entry);
      g_array_append_val (steps, step);
    }
  return steps;
}

/* A line that was left out gets a step after those of the lines before it. */
static guint
find_step (OrderlyDraft *draft, GArray *steps, int line)
{
  const char *name = _ ("Unit");
  guint place = 0;

  for (guint i = 0; i < steps->len; i++)
    if (STEP (steps, i).entry->line == line && !STEP (steps, i).entry->is_implied)
      return i;
    else if (STEP (steps, i).entry->line < line)
      place = i + 1;

  for (guint i = 0; i < draft->findings->len; i++)
    if (g_array_index (draft->findings, OrderlyFinding, i).line == line)
      name = g_array_index (draft->findings, OrderlyFinding, i).text;
  g_array_insert_vals (
      steps, place,
      &(Step){ orderly_draft_add (draft, NULL, ORDERLY_ENTRY_UNIT, name, line), G_MAXINT }, 1);
  return place;
}

/* What is under the line moves with it. */
static void
apply (OrderlyDraft *draft, GArray *steps, const OrderlyCorrection *correction)
{
  guint index = find_step (draft, steps, correction->place.number);
  Step *step = &STEP (steps, index);
  OrderlyEntry *entry = step->entry;
  int level = correction->kind == ORDERLY_LINE_SIDE ? 0 : MAX (1, correction->level);

  for (guint i = index + 1; i < steps->len && STEP (steps, i).level > step->level; i++)
    STEP (steps, i).level += level - step->level;
  step->level = level;
  step->is_left_out = correction->kind == ORDERLY_LINE_LEFT_OUT;

  if (correction->kind != ORDERLY_LINE_ELEMENT)
    entry->kind = level == 0 ? ORDERLY_ENTRY_SIDE : ORDERLY_ENTRY_UNIT;
  else if (entry->kind != ORDERLY_ENTRY_MODEL)
    entry->kind = ORDERLY_ENTRY_ELEMENT;
  if (entry->name == NULL && entry->kind != ORDERLY_ENTRY_ELEMENT)
    entry->name = _ ("Unit");
  entry->copies = level == 0 ? 1 : correction->count;
  if (entry->kind == ORDERLY_ENTRY_ELEMENT)
    entry->copies = MIN (entry->copies * MAX (1, correction->n_elements), ORDERLY_MOST_COPIES);
  entry->troops =
      entry->kind == ORDERLY_ENTRY_UNIT && (correction->n_elements > 0 || entry->type != NULL)
          ? correction->n_elements
          : ORDERLY_UNSAID;
  if (correction->type != NULL)
    entry->type = correction->type;
}

/* Each comes under the last before it that has a lower level. What was under a line that is left
 * out, or that is now an element, goes to that line's parent. */
static void
hang (OrderlyDraft *draft, const GArray *steps)
{
  g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (Step));

  for (guint i = 0; i < steps->len; i++)
    {
      const Step *step = &STEP (steps, i);

      while (open->len > 0 && STEP (open, open->len - 1).level >= step->level)
        g_array_set_size (open, open->len - 1);
      if (step->is_left_out)
        continue;
      if (open->len == 0 && step->level > 0)
        g_array_append_vals (
            open, &(Step){ orderly_draft_add (draft, &draft->root, ORDERLY_ENTRY_SIDE, NULL, 0) },
            1);
      orderly_entry_adopt (open->len > 0 ? STEP (open, open->len - 1).entry : &draft->root,
                           step->entry);
      if (step->entry->kind != ORDERLY_ENTRY_ELEMENT)
        g_array_append_vals (open, step, 1);
    }
}

/* They may be a closed group, or units that are not in this game. */
static void
doubt_hidden_rows (OrderlyDraft *draft)
{
  for (const OrderlyRow *row = draft->grid->rows; row < draft->grid->rows + draft->grid->n_rows;
       row++)
    {
      g_autofree char *text = row->cells->is_hidden ? orderly_row_join (row) : NULL;

      if (text != NULL)
        orderly_draft_doubt (draft,
                             _ ("These rows are hidden in the sheet, and were read all the same"),
                             row->number, text);
    }
}

OrderlyDraft *
orderly_account_correct (const OrderlyDraft *draft, const GArray *corrections, guint sheet)
{
  OrderlyDraft *copy = orderly_draft_new (draft->name);
  g_autoptr (GArray) steps = copy_entries (draft, copy);

  copy->rules = draft->rules;
  copy->text = draft->text;
  copy->grid = draft->grid;
  copy->has_remarks = draft->has_remarks;
  g_array_append_vals (copy->findings, draft->findings->data, draft->findings->len);
  if (draft->grid != NULL)
    doubt_hidden_rows (copy);
  for (guint i = 0; i < corrections->len; i++)
    {
      const OrderlyCorrection *correction = &g_array_index (corrections, OrderlyCorrection, i);

      if (correction->place.sheet != sheet)
        continue;
      apply (copy, steps, correction);
      for (guint each = copy->findings->len; each-- > 0;)
        if (g_array_index (copy->findings, OrderlyFinding, each).line == correction->place.number)
          g_array_remove_index (copy->findings, each);
    }

  /* A side that only held what is now another's. */
  if (steps->len > 1 && STEP (steps, 0).entry->kind == ORDERLY_ENTRY_SIDE
      && STEP (steps, 0).entry->name == NULL)
    STEP (steps, 0).is_left_out = STEP (steps, 1).level == 0;
  hang (copy, steps);
  return copy;
}

void
orderly_account_free_line (OrderlyImportLine *line)
{
  g_free (line->text);
  g_free (line->name);
  g_free (line->finding);
  g_free (line);
}

/* Takes @text. */
static void
add_line (GPtrArray *lines, GHashTable *by_number, OrderlyLinePlace place, int number, char *text)
{
  OrderlyImportLine line = { { { place.source, place.sheet, number }, ORDERLY_LINE_LEFT_OUT, 1, 1 },
                             text };

  g_ptr_array_add (lines, g_memdup2 (&line, sizeof line));
  g_hash_table_insert (by_number, GINT_TO_POINTER (number), lines->pdata[lines->len - 1]);
}

static void
describe (OrderlyImportLine *line, const OrderlyEntry *entry, int level, const OrderlyRecord *made,
          const OrderlyRules *rules)
{
  const OrderlyField *field =
      made != NULL ? orderly_details_find_type_field (rules, made->table) : NULL;

  line->name = g_strdup (entry->name != NULL ? entry->name : entry->parent->name);
  line->reading.kind = MIN ((OrderlyLineKind)entry->kind, ORDERLY_LINE_ELEMENT);
  line->reading.level = level;
  line->reading.count = entry->copies;
  line->reading.n_elements = entry->troops != ORDERLY_UNSAID
                                 ? entry->troops
                                 : entry->kind == ORDERLY_ENTRY_UNIT && entry->type != NULL;
  if (field != NULL && field->choices != NULL)
    line->reading.type = field->choices[orderly_field_read (field, made).number].id;
}

void
orderly_account_list (const OrderlyDraft *draft, const OrderlyRules *rules, OrderlyLinePlace place,
                      GPtrArray *lines)
{
  g_autoptr (GHashTable) by_number = g_hash_table_new (NULL, NULL);
  g_auto (GStrv) texts = g_strsplit (draft->text != NULL ? draft->text : "", "\n", -1);
  int level = -1;

  for (int i = 0; texts[i] != NULL; i++)
    if (*g_strchomp (texts[i]) != '\0')
      add_line (lines, by_number, place, i + 1, g_strdup (texts[i]));
  for (guint i = 0; draft->grid != NULL && i < draft->grid->n_rows; i++)
    add_line (lines, by_number, place, draft->grid->rows[i].number,
              orderly_row_join (&draft->grid->rows[i]));

  for (const OrderlyEntry *entry = orderly_entry_get_next (&draft->root, &level); entry != NULL;
       entry = orderly_entry_get_next (entry, &level))
    {
      OrderlyImportLine *line = g_hash_table_lookup (by_number, GINT_TO_POINTER (entry->line));

      if (line != NULL && (entry->is_implied || line->reading.kind != ORDERLY_LINE_LEFT_OUT))
        line->n_others++;
      else if (line != NULL)
        describe (line, entry, level, g_hash_table_lookup (draft->made, entry), rules);
    }
  for (guint i = 0; i < draft->findings->len; i++)
    {
      const OrderlyFinding *finding = &g_array_index (draft->findings, OrderlyFinding, i);
      OrderlyImportLine *line = g_hash_table_lookup (by_number, GINT_TO_POINTER (finding->line));

      if (line == NULL || line->is_doubt || (line->name != NULL && !finding->is_doubt))
        continue;
      g_free (line->finding);
      line->finding = g_strdup (finding->heading);
      line->is_doubt = finding->is_doubt;
    }
}
