#include "orderly-sheet.h"

#include "orderly-rules.h"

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
}

OrderlySheet *
orderly_sheet_new (const OrderlySurvey *survey, const OrderlyUnit *unit)
{
  OrderlySheet *sheet = g_new0 (OrderlySheet, 1);

  sheet->unit = unit;
  sheet->summary = orderly_survey_summarize (survey, &unit->thing);
  sheet->facts = g_array_new (FALSE, TRUE, sizeof (OrderlyFact));
  sheet->rows = g_array_new (FALSE, TRUE, sizeof (OrderlySheetRow));
  g_array_set_clear_func (sheet->facts, (GDestroyNotify)clear_fact);
  g_array_set_clear_func (sheet->rows, (GDestroyNotify)clear_row);
  orderly_game_get_rules (survey->game)->fill_sheet (survey, sheet);
  return sheet;
}

void
orderly_sheet_free (OrderlySheet *sheet)
{
  g_array_unref (sheet->facts);
  g_array_unref (sheet->rows);
  g_free (sheet);
}

/* A fact with no text is left out. */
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
