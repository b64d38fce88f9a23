#include "orderly-import-account.h"

#include "orderly-details.h"
#include "orderly-edit.h"

#include <glib/gi18n.h>

#define ENTRY(draft, i) ((OrderlyEntry *)(draft)->entries->pdata[i])

/* Lays the tree flat, with a level for each entry. */
static void
copy_entries (const OrderlyDraft *draft, OrderlyDraft *copy)
{
  int level = -1;

  for (const OrderlyEntry *entry = orderly_entry_get_next (&draft->root, &level); entry != NULL;
       entry = orderly_entry_get_next (entry, &level))
    {
      OrderlyEntry *own = g_memdup2 (entry, sizeof *entry);

      own->first_child = own->last_child = own->next_sibling = NULL;
      own->details = entry->details != NULL ? g_array_copy (entry->details) : NULL;
      own->level = level;
      g_ptr_array_add (copy->entries, own);
    }
}

/* A line that was left out gets an entry after those of the lines before it. */
static guint
find_entry (OrderlyDraft *draft, int line)
{
  const char *name = _ ("Unit");
  guint place = 0;

  for (guint i = 0; i < draft->entries->len; i++)
    if (ENTRY (draft, i)->line == line && !ENTRY (draft, i)->is_implied)
      return i;
    else if (ENTRY (draft, i)->line < line)
      place = i + 1;

  for (guint i = 0; i < draft->findings->len; i++)
    if (g_array_index (draft->findings, OrderlyFinding, i).line == line)
      name = g_array_index (draft->findings, OrderlyFinding, i).text;
  orderly_draft_add (draft, NULL, ORDERLY_ENTRY_UNIT, name, line)->level = G_MAXINT;
  g_ptr_array_insert (draft->entries, (int)place,
                      g_ptr_array_steal_index (draft->entries, draft->entries->len - 1));
  return place;
}

/* What is under the line moves with it, and nothing about it is in doubt any more. */
static void
apply (OrderlyDraft *draft, const OrderlyCorrection *correction)
{
  guint index = find_entry (draft, correction->place.number);
  OrderlyEntry *entry = ENTRY (draft, index);
  int level = correction->kind == ORDERLY_LINE_SIDE ? 0 : MAX (1, correction->level);

  for (guint i = draft->findings->len; i-- > 0;)
    if (g_array_index (draft->findings, OrderlyFinding, i).line == entry->line)
      g_array_remove_index (draft->findings, i);
  for (guint i = index + 1; i < draft->entries->len && ENTRY (draft, i)->level > entry->level; i++)
    ENTRY (draft, i)->level += level - entry->level;
  entry->level = level;
  entry->is_left_out = correction->kind == ORDERLY_LINE_LEFT_OUT;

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

/* What was under a line that is left out, or that is now an element, goes to that line's parent. */
static void
hang (OrderlyDraft *draft)
{
  OrderlyEntry *last = &draft->root;

  for (guint i = 0, n_entries = draft->entries->len; i < n_entries; i++)
    {
      OrderlyEntry *entry = ENTRY (draft, i);

      last = orderly_entry_find_above (last, entry->level);
      if (entry->is_left_out)
        continue;
      if (last == &draft->root && entry->level > 0)
        last = orderly_draft_add (draft, last, ORDERLY_ENTRY_SIDE, NULL, 0);
      orderly_entry_adopt (last, entry);
      last = entry;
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
orderly_account_correct (const OrderlyDraft *draft, const GArray *corrections,
                         OrderlyLinePlace place)
{
  OrderlyDraft *copy = orderly_draft_new (draft->name);

  copy_entries (draft, copy);
  copy->rules = draft->rules;
  copy->text = draft->text;
  copy->grid = draft->grid;
  copy->has_remarks = draft->has_remarks;
  g_array_append_vals (copy->findings, draft->findings->data, draft->findings->len);
  if (draft->grid != NULL)
    doubt_hidden_rows (copy);
  for (guint i = 0; i < corrections->len; i++)
    if (g_array_index (corrections, OrderlyCorrection, i).place.source == place.source
        && g_array_index (corrections, OrderlyCorrection, i).place.sheet == place.sheet)
      apply (copy, &g_array_index (corrections, OrderlyCorrection, i));
  hang (copy);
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
describe (OrderlyImportLine *line, const OrderlyEntry *entry, int level, const OrderlyRules *rules)
{
  const OrderlyRecord *made = rules != NULL ? entry->made : NULL;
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
        describe (line, entry, level, rules);
    }
  ORDERLY_FOR_EACH_VALUE (OrderlyFinding, finding, draft->findings)
    {
      OrderlyImportLine *line = g_hash_table_lookup (by_number, GINT_TO_POINTER (finding->line));

      if (line == NULL || line->is_doubt || (line->name != NULL && !finding->is_doubt))
        continue;
      g_free (line->finding);
      line->finding = g_strdup (finding->heading);
      line->is_doubt = finding->is_doubt;
    }
}
