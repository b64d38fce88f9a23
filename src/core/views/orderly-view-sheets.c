/* Deals a reader's forces out on to sheets, for the rules to fill in. */

#include "orderly-reference.h"
#include "orderly-view-parts.h"

static gboolean
is_row (const OrderlyReader *reader, const OrderlyUnit *unit)
{
  const OrderlyPrintHooks *hooks = orderly_reader_get_hooks (reader);

  return hooks->is_row != NULL && unit->first_child == NULL && hooks->is_row (unit);
}

/* A row goes on its superior's sheet only if one player has them both. */
static gboolean
is_with_superior (const OrderlyReader *reader, const OrderlyUnit *unit)
{
  const char *player = orderly_unit_get_player (unit->parent);
  OrderlyAudience hands = { .player = player, .is_unplayed = player == NULL };

  return orderly_reader_has_unit (reader, unit->parent) && orderly_audience_has_unit (&hands, unit);
}

OrderlySheetRow *
orderly_sheet_draft_add_row (OrderlySheetDraft *draft, const OrderlyThing *thing)
{
  OrderlySheetRow row = { orderly_reader_find (draft->reader, thing),
                          { g_strdup (orderly_thing_get_short_label (thing)) } };
  GArray *rows = g_array_append_val (draft->sheet->rows, row);

  return &g_array_index (rows, OrderlySheetRow, rows->len - 1);
}

static void
add_sheet (const OrderlyReader *reader, const OrderlyAudience *hands, const OrderlyUnit *unit,
           GPtrArray *members)
{
  OrderlySheet *sheet =
      orderly_sheet_new (orderly_reader_find (reader, &hands->side->thing),
                         orderly_reader_find (reader, (const OrderlyThing *)unit));
  OrderlySheetDraft draft = { reader, hands->side, unit, members, sheet };

  sheet->hands = orderly_audience_describe (hands);
  sheet->key = unit != NULL ? g_strdup_printf ("unit %d", sheet->unit->key)
                            : g_strdup_printf ("side %d %s", sheet->side->key,
                                               hands->player != NULL ? hands->player : "");
  g_ptr_array_add (reader->view->sheets, sheet);
  orderly_game_get_rules (reader->game)->fill_sheet (&draft);
  orderly_view_add_knowledge_to_sheet (&draft);
}

static void
add_group (const OrderlyReader *reader, const OrderlyAudience *hands, const OrderlyUnit *unit)
{
  g_autoptr (GPtrArray) members = g_ptr_array_new ();

  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    g_ptr_array_add (members, (OrderlyElement *)element);
  ORDERLY_FOR_EACH_CHILD (child, unit)
    if (is_row (reader, child) && orderly_reader_has_unit (reader, child)
        && is_with_superior (reader, child))
      g_ptr_array_add (members, (OrderlyUnit *)child);
  add_sheet (reader, hands, unit, members);
}

static void
add_hands (const OrderlyReader *reader, const OrderlyAudience *hands)
{
  g_autoptr (GPtrArray) rest = g_ptr_array_new ();

  ORDERLY_FOR_EACH_UNIT (unit, reader->game)
    {
      if (!orderly_reader_has_unit (reader, unit) || !orderly_audience_has_unit (hands, unit))
        continue;
      if (!is_row (reader, unit))
        add_group (reader, hands, unit);
      else if (!is_with_superior (reader, unit))
        g_ptr_array_add (rest, (OrderlyUnit *)unit);
    }
  ORDERLY_FOR_EACH_ELEMENT (element, hands->side)
    if (orderly_audience_has_loose (hands, reader->game, element)
        && orderly_reader_knows (reader, ORDERLY_KNOWN_TO_PLAYER, &element->thing))
      g_ptr_array_add (rest, (OrderlyElement *)element);
  if (rest->len > 0)
    add_sheet (reader, hands, NULL, rest);
}

void
orderly_view_add_sheets (const OrderlyReader *reader)
{
  g_autoptr (GArray) hands = orderly_audience_list_hands (&reader->audience, reader->game);
  g_autoptr (GPtrArray) references = orderly_reference_list (reader->game);

  for (guint i = 0; i < hands->len; i++)
    add_hands (reader, &g_array_index (hands, OrderlyAudience, i));

  ORDERLY_FOR_EACH_IN (OrderlyReference, reference, references)
    {
      OrderlySection *table = orderly_sections_add (reader->view->tables, reference->thing.name);
      guint n_columns = 0;

      g_ptr_array_unref (table->rows);
      table->rows = orderly_reference_split (reference, &n_columns);
    }
}
