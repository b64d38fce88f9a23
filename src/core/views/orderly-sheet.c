#include "orderly-sheet.h"

#include "orderly-print-hooks.h"
#include "orderly-rules.h"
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
}

static OrderlySheet *
new_empty (const OrderlySurvey *survey, const OrderlySide *side, const OrderlyUnit *unit)
{
  OrderlySheet *sheet = g_new0 (OrderlySheet, 1);

  sheet->side = side;
  sheet->unit = unit;
  sheet->members = g_ptr_array_new ();
  if (unit != NULL)
    sheet->summary = orderly_survey_summarize (survey, &unit->thing);
  sheet->facts = g_array_new (FALSE, TRUE, sizeof (OrderlyFact));
  sheet->rows = g_array_new (FALSE, TRUE, sizeof (OrderlySheetRow));
  g_array_set_clear_func (sheet->facts, (GDestroyNotify)clear_fact);
  g_array_set_clear_func (sheet->rows, (GDestroyNotify)clear_row);
  return sheet;
}

static gboolean
is_row (const OrderlySurvey *survey, const OrderlyUnit *unit)
{
  const OrderlyPrintHooks *print_hooks = orderly_print_hooks_get (survey->game);

  return print_hooks->is_row != NULL && unit->first_child == NULL && print_hooks->is_row (unit);
}

/* A row goes on its superior's sheet only if one player has them both. */
static gboolean
is_with_superior (const OrderlySurvey *survey, const OrderlyUnit *unit)
{
  const char *player = orderly_unit_get_player (unit->parent);
  OrderlyAudience hands = { .player = player, .is_unplayed = player == NULL };

  return orderly_knowledge_has_unit (survey, unit->parent)
         && orderly_audience_has_unit (&hands, unit);
}

OrderlySheet *
orderly_sheet_new (const OrderlySurvey *survey, const OrderlyUnit *unit)
{
  OrderlySheet *sheet = new_empty (survey, unit->side, unit);

  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    g_ptr_array_add (sheet->members, (OrderlyElement *)element);
  ORDERLY_FOR_EACH_CHILD (child, unit)
    if (is_row (survey, child) && orderly_knowledge_has_unit (survey, child)
        && is_with_superior (survey, child))
      g_ptr_array_add (sheet->members, (OrderlyUnit *)child);
  orderly_game_get_rules (survey->game)->fill_sheet (survey, sheet);
  return sheet;
}

/* A side's sheet with just one row. */
OrderlySheet *
orderly_sheet_new_for_member (const OrderlySurvey *survey, const OrderlyThing *member)
{
  OrderlySheet *sheet = new_empty (survey, orderly_thing_get_side (member), NULL);

  g_ptr_array_add (sheet->members, (OrderlyThing *)member);
  orderly_game_get_rules (survey->game)->fill_sheet (survey, sheet);
  return sheet;
}

/* The sheets of what the reader knows that is in @hands, one of orderly_knowledge_list_hands(). */
GPtrArray *
orderly_sheet_list (const OrderlySurvey *survey, const OrderlyAudience *hands)
{
  GPtrArray *sheets = g_ptr_array_new_with_free_func ((GDestroyNotify)orderly_sheet_free);
  g_autoptr (OrderlySheet) rest = new_empty (survey, hands->side, NULL);

  ORDERLY_FOR_EACH_UNIT (unit, survey->game)
    {
      if (!orderly_knowledge_has_unit (survey, unit) || !orderly_audience_has_unit (hands, unit))
        continue;
      if (!is_row (survey, unit))
        g_ptr_array_add (sheets, orderly_sheet_new (survey, unit));
      else if (!is_with_superior (survey, unit))
        g_ptr_array_add (rest->members, (OrderlyUnit *)unit);
    }
  ORDERLY_FOR_EACH_ELEMENT (element, hands->side)
    if (hands->is_unplayed && orderly_knowledge_has (survey, &element->thing))
      g_ptr_array_add (rest->members, (OrderlyElement *)element);

  if (rest->members->len > 0)
    {
      orderly_game_get_rules (survey->game)->fill_sheet (survey, rest);
      g_ptr_array_add (sheets, g_steal_pointer (&rest));
    }
  return sheets;
}

void
orderly_sheet_free (OrderlySheet *sheet)
{
  g_ptr_array_unref (sheet->members);
  g_array_unref (sheet->facts);
  g_array_unref (sheet->rows);
  g_free (sheet);
}

/* It may be empty. */
char *
orderly_sheet_join_short_facts (const OrderlySheet *sheet)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < sheet->facts->len; i++)
    {
      const OrderlyFact *fact = &g_array_index (sheet->facts, OrderlyFact, i);
      /* Translators: a label and its value. */
      g_autofree char *pair = g_strdup_printf (_ ("%s: %s"), fact->label, fact->text);

      if (!fact->is_wide)
        orderly_text_append (text, "   ·   ", pair);
    }
  return g_string_free (text, FALSE);
}

/* What tells it from the game's other sheets, through any change of name. */
char *
orderly_sheet_get_key (const OrderlySheet *sheet)
{
  const char *player = NULL;

  if (sheet->unit != NULL)
    return g_strdup_printf ("unit %d", sheet->unit->thing.record.key);
  player = orderly_unit_get_player (orderly_thing_get_unit (sheet->members->pdata[0]));
  return g_strdup_printf ("side %d %s", sheet->side->thing.record.key,
                          player != NULL ? player : "");
}

static void
add_line (GString *text, const char *line)
{
  g_string_append_printf (text, "%s\n", line != NULL ? line : "");
}

/* Of all that a status sheet shows, whatever the paper. */
char *
orderly_sheet_digest (const OrderlySheet *sheet)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *chain = sheet->unit != NULL ? orderly_unit_describe_chain (sheet->unit) : NULL;

  g_string_printf (text, "%d %d %d\n", sheet->summary.symbol.arm, sheet->summary.symbol.echelon,
                   orderly_unit_is_concealed (sheet->unit));
  add_line (text, sheet->unit != NULL ? sheet->unit->thing.name : sheet->side->thing.name);
  add_line (text, chain);
  add_line (text, sheet->state);
  add_line (text, sheet->warning);
  for (guint i = 0; i < sheet->facts->len; i++)
    {
      add_line (text, g_array_index (sheet->facts, OrderlyFact, i).label);
      add_line (text, g_array_index (sheet->facts, OrderlyFact, i).text);
    }
  for (guint i = 0; i < sheet->rows->len; i++)
    {
      const OrderlySheetRow *row = &g_array_index (sheet->rows, OrderlySheetRow, i);

      g_string_append_printf (text, "%d %d\n", row->tally, row->summary.is_destroyed);
      for (int j = 0; j < sheet->n_columns; j++)
        add_line (text, row->cells[j]);
    }
  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, text->str, -1);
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

void
orderly_sheet_add_order (OrderlySheet *sheet, const char *label, const char *text)
{
  guint index = sheet->facts->len;

  orderly_sheet_add_fact (sheet, label, text, TRUE);
  if (index < sheet->facts->len)
    g_array_index (sheet->facts, OrderlyFact, index).is_order = TRUE;
}

OrderlySheetRow *
orderly_sheet_add_row (OrderlySheet *sheet, const OrderlySurvey *survey, const OrderlyThing *thing)
{
  OrderlySheetRow row = { thing,
                          orderly_survey_summarize (survey, thing),
                          { g_strdup (thing->name) } };

  g_array_append_val (sheet->rows, row);
  return &g_array_index (sheet->rows, OrderlySheetRow, sheet->rows->len - 1);
}
