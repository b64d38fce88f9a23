#include "orderly-cwb-sheet.h"

#include "orderly-cwb-chain.h"
#include "orderly-cwb-order.h"
#include "orderly-cwb-status.h"
#include "orderly-cwb-words.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

enum
{
  NAME,
  KIND,
  PARTS,
  STATE,
  ACTED,
  N_COLUMNS,
};

static const OrderlyColumn columns[N_COLUMNS] = {
  [NAME] = { N_ ("Name"), ORDERLY_COLUMN_TEXT, 26 },
  [KIND] = { N_ ("Kind"), ORDERLY_COLUMN_TEXT, 17 },
  [PARTS] = { N_ ("Regiments and leaders"), ORDERLY_COLUMN_TEXT, 30 },
  [STATE] = { N_ ("This turn"), ORDERLY_COLUMN_TEXT, 13 },
  [ACTED] = { N_ ("Acted in turns"), ORDERLY_COLUMN_BOX, 20 },
};

static char *
list_elements (const OrderlyUnit *unit)
{
  GString *names = g_string_new (NULL);

  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    if (!orderly_cwb_element (element)->captured)
      orderly_text_append (names, ", ", element->thing.name);
  return g_string_free (names, FALSE);
}

static void
add_row (const OrderlySurvey *survey, OrderlySheet *sheet, const OrderlyThing *thing)
{
  OrderlySheetRow *row = orderly_sheet_add_row (sheet, survey, thing);

  row->cells[KIND] = g_strdup (orderly_cwb_describe_kind (thing));
  row->cells[STATE] = orderly_summary_join_badges (&row->summary);
  if (orderly_thing_as_unit (thing) != NULL)
    row->cells[PARTS] = list_elements (orderly_thing_as_unit (thing));
}

/* Only what has reached the formation: an order still on its way is no business of its player's. */
static void
add_orders (const OrderlySurvey *survey, OrderlySheet *sheet)
{
  const OrderlyCwbOrder *in_force = orderly_cwb_get_known_order (survey, sheet->unit);
  g_autofree char *standing = orderly_cwb_describe_standing (survey, sheet->unit);
  g_autofree char *play =
      in_force != NULL ? orderly_cwb_order_explain (survey->game, in_force) : NULL;

  if (in_force != NULL || sheet->unit->echelon != ORDERLY_ECHELON_ARMY)
    orderly_sheet_add_order (sheet, _ ("Order in force"), standing);
  orderly_sheet_add_fact (sheet, _ ("How it acts"), play, TRUE);
  if (in_force != NULL)
    sheet->state = orderly_cwb_order_get_sign (in_force);

  ORDERLY_CWB_FOR_EACH_ORDER (order, survey->game)
    if (order->to == sheet->unit && order->state != ORDERLY_CWB_TRAVELLING
        && orderly_cwb_order_is_pending (order))
      {
        g_autofree char *outlook = orderly_cwb_order_explain (survey->game, order);
        g_autofree char *text =
            g_strdup_printf (_ ("“%s” (order %d). %s"), order->text, order->record.key, outlook);

        orderly_sheet_add_order (sheet, _ ("Next order"), text);
      }
}

static void
add_facts (const OrderlySurvey *survey, OrderlySheet *sheet)
{
  const OrderlyUnit *unit = sheet->unit;
  const OrderlyCwbUnit *own = orderly_cwb_unit (unit);
  g_autofree char *arrival = g_strdup_printf (_ ("Turn %d"), orderly_cwb_get_arrival (unit));

  if (own->halt != ORDERLY_CWB_NOT_HALTED)
    sheet->warning = orderly_choice_get_label (orderly_cwb_halts, own->halt);
  orderly_sheet_add_fact (sheet, _ ("Player"), orderly_unit_get_player (unit), FALSE);
  if (!orderly_cwb_is_on_map (survey->game, unit))
    orderly_sheet_add_fact (sheet, _ ("Enters"), arrival, FALSE);
  if (own->is_in_cup)
    orderly_sheet_add_fact (sheet, _ ("Chit"), _ ("In the cup"), FALSE);
  orderly_sheet_add_fact (
      sheet, _ ("Attached to"),
      orderly_knowledge_get_name (survey, (const OrderlyThing *)own->attached_to), FALSE);
  add_orders (survey, sheet);
}

void
orderly_cwb_fill_sheet (const OrderlySurvey *survey, OrderlySheet *sheet)
{
  if (sheet->unit != NULL)
    add_facts (survey, sheet);

  sheet->columns = columns;
  sheet->n_columns = N_COLUMNS;
  for (guint i = 0; i < sheet->members->len; i++)
    add_row (survey, sheet, sheet->members->pdata[i]);
}
