#include "orderly-cwb-sheet.h"

#include "orderly-cwb-chain.h"
#include "orderly-cwb-order.h"
#include "orderly-cwb-words.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

#define MOST_SENT_ORDERS 12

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
add_row (OrderlySheetDraft *draft, const OrderlyThing *thing)
{
  OrderlySheetRow *row = orderly_sheet_draft_add_row (draft, thing);

  row->cells[KIND] = g_strdup (orderly_cwb_describe_kind (thing));
  row->cells[STATE] = orderly_summary_join_badges (&row->thing->summary);
  if (orderly_thing_as_unit (thing) != NULL)
    row->cells[PARTS] = list_elements (orderly_thing_as_unit (thing));
  row->remark = g_strdup (row->cells[PARTS]);
}

/* Only what has reached the formation: an order still on its way is no business of its player's. */
static void
add_orders (OrderlySheetDraft *draft)
{
  const OrderlyCwbOrder *in_force = orderly_cwb_get_order (draft->unit);
  g_autofree char *standing = orderly_cwb_describe_standing (draft->reader, draft->unit);
  g_autofree char *play =
      in_force != NULL ? orderly_cwb_order_explain (draft->reader->game, in_force) : NULL;

  if (in_force != NULL || draft->unit->echelon != ORDERLY_ECHELON_ARMY)
    orderly_sheet_add_order (draft->sheet, _ ("Order in force"), standing);
  orderly_sheet_add_fact (draft->sheet, _ ("How it acts"), play, TRUE);
  if (in_force != NULL)
    draft->sheet->state = orderly_cwb_order_get_sign (in_force);

  ORDERLY_CWB_FOR_EACH_ORDER (order, draft->reader->game)
    if (order->to == draft->unit && order->state != ORDERLY_CWB_TRAVELLING
        && orderly_cwb_order_is_pending (order))
      {
        g_autofree char *outlook = orderly_cwb_order_explain (draft->reader->game, order);
        g_autofree char *name = orderly_cwb_order_name (draft->reader, order);
        g_autofree char *text = g_strdup_printf (_ ("“%s” (%s). %s"), order->text, name, outlook);

        orderly_sheet_add_order (draft->sheet, _ ("Next order"), text);
      }
}

/* The latest first. He knows what he wrote, and not how it has fared. */
static void
add_sent_orders (OrderlySheetDraft *draft)
{
  const OrderlyGame *game = draft->reader->game;
  int n_sent = 0;
  g_autofree char *rest = NULL;

  for (int key = orderly_game_get_last_key (game, &orderly_cwb_order_table); key > 0; key--)
    {
      const OrderlyCwbOrder *order =
          (const OrderlyCwbOrder *)orderly_game_get_record (game, &orderly_cwb_order_table, key);
      g_autofree char *text = NULL;

      /* A retracted order leaves a gap. */
      if (order == NULL || order->from != draft->unit || order->to == draft->unit
          || order->written == 0 || ++n_sent > MOST_SENT_ORDERS)
        continue;
      text = g_strdup_printf (
          order->type == ORDERLY_CWB_SIMPLE ? _ ("Turn %d, to %s, simple: “%s”")
                                            : _ ("Turn %d, to %s: “%s”"),
          order->written, order->to->side == draft->side ? order->to->thing.name : _ ("the enemy"),
          order->text);
      orderly_sheet_add_fact (draft->sheet, _ ("Order sent"), text, TRUE);
    }
  if (n_sent <= MOST_SENT_ORDERS)
    return;
  rest = g_strdup_printf (
      ngettext ("%d earlier order", "%d earlier orders", n_sent - MOST_SENT_ORDERS),
      n_sent - MOST_SENT_ORDERS);
  orderly_sheet_add_fact (draft->sheet, _ ("Also sent"), rest, TRUE);
}

static void
add_check (OrderlySheetDraft *draft, const char *label, OrderlyCwbOutcome outcome)
{
  if (outcome != ORDERLY_CWB_UNCHECKED)
    orderly_sheet_add_fact (draft->sheet, label,
                            orderly_choice_get_label (orderly_cwb_outcomes, outcome), FALSE);
}

static void
add_facts (OrderlySheetDraft *draft)
{
  const OrderlyUnit *unit = draft->unit;
  const OrderlyCwbUnit *own = orderly_cwb_unit (unit);
  g_autofree char *arrival = g_strdup_printf (_ ("Turn %d"), orderly_cwb_get_arrival (unit));

  if (own->halt != ORDERLY_CWB_NOT_HALTED)
    draft->sheet->warning = orderly_choice_get_label (orderly_cwb_halts, own->halt);
  orderly_sheet_add_fact (draft->sheet, _ ("Player"), orderly_unit_get_player (unit), FALSE);
  if (!orderly_cwb_is_on_map (draft->reader->game, unit))
    orderly_sheet_add_fact (draft->sheet, _ ("Enters"), arrival, FALSE);
  if (own->is_in_cup)
    orderly_sheet_add_fact (draft->sheet, _ ("Chit"), _ ("In the cup"), FALSE);
  orderly_sheet_add_fact (draft->sheet, _ ("Attached to"),
                          orderly_thing_get_label ((const OrderlyThing *)own->attached_to), FALSE);
  add_check (draft, _ ("Stoppage check"), own->stoppage);
  add_check (draft, _ ("Initiative check"), own->initiative);
  add_orders (draft);
  add_sent_orders (draft);
}

void
orderly_cwb_fill_sheet (OrderlySheetDraft *draft)
{
  if (draft->unit != NULL)
    add_facts (draft);

  draft->sheet->columns = columns;
  draft->sheet->n_columns = N_COLUMNS;
  for (guint i = 0; i < draft->members->len; i++)
    add_row (draft, draft->members->pdata[i]);
}
