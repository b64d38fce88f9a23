#include "orderly-sheet.h"

#include "orderly-text.h"

#include <glib/gi18n.h>

static void
clear_fact (OrderlyFact *fact)
{
  g_free (fact->text);
}

static void
clear_row (OrderlySheetRow *row)
{
  for (int i = 0; i < ORDERLY_MOST_COLUMNS; i++)
    g_free (row->cells[i]);
  g_free (row->remark);
}

OrderlySheet *
orderly_sheet_new (const OrderlyViewThing *side, const OrderlyViewThing *unit)
{
  OrderlySheet *sheet = g_new0 (OrderlySheet, 1);

  sheet->side = side;
  sheet->unit = unit;
  sheet->facts = g_array_new (FALSE, TRUE, sizeof (OrderlyFact));
  sheet->rows = g_array_new (FALSE, TRUE, sizeof (OrderlySheetRow));
  g_array_set_clear_func (sheet->facts, (GDestroyNotify)clear_fact);
  g_array_set_clear_func (sheet->rows, (GDestroyNotify)clear_row);
  return sheet;
}

void
orderly_sheet_free (OrderlySheet *sheet)
{
  g_free (sheet->hands);
  g_free (sheet->key);
  g_array_unref (sheet->facts);
  g_array_unref (sheet->rows);
  g_free (sheet);
}

/* It may be empty. */
char *
orderly_sheet_join_short_facts (const OrderlySheet *sheet)
{
  GString *text = g_string_new (NULL);

  ORDERLY_FOR_EACH_VALUE (OrderlyFact, fact, sheet->facts)
    if (!fact->is_wide)
      /* Translators: a label and its value. */
      orderly_text_append_printf (text, "   ·   ", _ ("%s: %s"), fact->label, fact->text);
  return g_string_free (text, FALSE);
}

static void
add_line (GString *text, const char *line)
{
  g_string_append_printf (text, "%s\n", line != NULL ? line : "");
}

char *
orderly_sheet_digest (const OrderlySheet *sheet)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *chain = sheet->unit != NULL ? orderly_view_describe_chain (sheet->unit) : NULL;
  const OrderlyViewThing *owner = sheet->unit != NULL ? sheet->unit : sheet->side;

  g_string_printf (text, "%d %d %d\n", owner->summary.symbol.arm, owner->summary.symbol.echelon,
                   owner->is_hidden);
  add_line (text, owner->name);
  add_line (text, chain);
  add_line (text, sheet->state);
  add_line (text, sheet->warning);
  for (guint i = 0; i < sheet->facts->len; i++)
    {
      add_line (text, g_array_index (sheet->facts, OrderlyFact, i).label);
      add_line (text, g_array_index (sheet->facts, OrderlyFact, i).text);
    }
  ORDERLY_FOR_EACH_VALUE (OrderlySheetRow, row, sheet->rows)
    {
      g_string_append_printf (text, "%d %d\n", row->tally, row->thing->summary.is_destroyed);
      for (int j = 0; j < sheet->n_columns; j++)
        add_line (text, row->cells[j]);
    }
  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, text->str, -1);
}

void
orderly_sheet_add_fact (OrderlySheet *sheet, const char *label, const char *text, gboolean is_wide)
{
  OrderlyFact fact = { label, NULL, is_wide };

  if (text == NULL || *text == '\0')
    return;
  fact.text = g_strdup (text);
  g_array_append_val (sheet->facts, fact);
  /* cppcheck-suppress memleak ; the array owns the text */
}

void
orderly_sheet_add_order (OrderlySheet *sheet, const char *label, const char *text)
{
  guint index = sheet->facts->len;

  orderly_sheet_add_fact (sheet, label, text, TRUE);
  if (index < sheet->facts->len)
    g_array_index (sheet->facts, OrderlyFact, index).is_order = TRUE;
}

char *
orderly_view_describe_chain (const OrderlyViewThing *unit)
{
  g_autofree char *above = NULL;

  if (unit->parent == NULL)
    return g_strdup (unit->side->name);
  above = orderly_view_describe_chain (unit->parent);
  return g_strconcat (above, " › ", unit->parent->name, NULL);
}
