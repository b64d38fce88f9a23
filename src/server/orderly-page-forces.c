#include "orderly-page-forces.h"

#include "orderly-assets.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

static const char *const tones[] = {
  [ORDERLY_TONE_PLAIN] = "plain",   [ORDERLY_TONE_GOOD] = "good",
  [ORDERLY_TONE_NEWS] = "news",     [ORDERLY_TONE_WARNING] = "warning",
  [ORDERLY_TONE_DANGER] = "danger",
};

static gboolean
has_offer (const GPtrArray *offers, OrderlyOfferKind kind, const char *label)
{
  for (guint i = 0; offers != NULL && i < offers->len; i++)
    {
      const OrderlyOffer *offer = offers->pdata[i];

      if (offer->kind == kind && g_str_equal (offer->label, label))
        return TRUE;
    }
  return FALSE;
}

/* What one of its @offers shows as chosen needs no badge. */
static void
write_thing (const OrderlyViewThing *thing, const GPtrArray *offers, OrderlyWriter *writer)
{
  g_autofree char *symbol =
      thing->side != NULL ? orderly_assets_name_symbol (&thing->summary.symbol) : NULL;

  orderly_writer_text (writer, "name", thing->name);
  orderly_writer_text (writer, "symbol", symbol);
  orderly_writer_open_list (writer, "badges");
  for (const OrderlyBadge *badge = thing->summary.badges;
       badge < thing->summary.badges + thing->summary.n_badges; badge++)
    if (!has_offer (offers, ORDERLY_OFFER_CHOICE, badge->label))
      {
        orderly_writer_open_object (writer, NULL);
        orderly_writer_text (writer, "label", badge->label);
        orderly_writer_text (writer, "tone", tones[badge->tone]);
        orderly_writer_close_object (writer);
      }
  orderly_writer_close_list (writer);
}

static char *
describe_row (const OrderlySheetRow *row)
{
  GString *text = g_string_new (row->thing->description);

  if (row->remark != NULL && *row->remark != '\0')
    orderly_text_append (text, " · ", row->remark);
  return g_string_free (text, text->len == 0);
}

static gboolean
is_slot (const OrderlySheet *sheet, const OrderlySheetRow *row, int column)
{
  return sheet->columns[column].kind == ORDERLY_COLUMN_BOX && !row->thing->is_unit;
}

static gboolean
has_filled_slot (const OrderlySheet *sheet)
{
  for (guint n = 0; n < sheet->rows->len; n++)
    for (int i = 0; i < sheet->n_columns; i++)
      {
        const OrderlySheetRow *row = &g_array_index (sheet->rows, OrderlySheetRow, n);

        if (is_slot (sheet, row, i) && row->cells[i] != NULL)
          return TRUE;
      }
  return FALSE;
}

static void
write_rows (const OrderlySheet *sheet, gboolean has_slots, OrderlyPageOffers *offers,
            OrderlyWriter *writer)
{
  orderly_writer_open_list (writer, "rows");
  ORDERLY_FOR_EACH_VALUE (OrderlySheetRow, row, sheet->rows)
    {
      g_autofree char *details = describe_row (row);

      orderly_writer_open_object (writer, NULL);
      write_thing (row->thing, NULL, writer);
      orderly_writer_flag (writer, "destroyed", row->thing->summary.is_destroyed);
      orderly_writer_text (writer, "details", details);
      orderly_writer_open_list (writer, "slots");
      for (int i = 0; has_slots && i < sheet->n_columns; i++)
        if (is_slot (sheet, row, i))
          orderly_writer_text (writer, NULL, row->cells[i]);
      orderly_writer_close_list (writer);
      orderly_page_offers_write (offers, row->thing, writer);
      orderly_writer_close_object (writer);
    }
  orderly_writer_close_list (writer);
}

static void
write_facts (const OrderlySheet *sheet, const char *key, gboolean are_orders, OrderlyWriter *writer)
{
  orderly_writer_open_list (writer, key);
  ORDERLY_FOR_EACH_VALUE (OrderlyFact, fact, sheet->facts)
    {
      if (!fact->is_wide || fact->is_order != are_orders)
        continue;
      orderly_writer_open_list (writer, NULL);
      orderly_writer_text (writer, NULL, fact->label);
      orderly_writer_text (writer, NULL, fact->text);
      orderly_writer_close_list (writer);
    }
  orderly_writer_close_list (writer);
}

static void
write_group (const OrderlySheet *sheet, OrderlyPageOffers *offers, OrderlyWriter *writer)
{
  const OrderlyViewThing *owner = sheet->unit != NULL ? sheet->unit : sheet->side;
  const GPtrArray *own = orderly_page_offers_get (offers, owner);
  g_autofree char *id = g_strconcat (owner->is_unit ? "unit " : "side ", owner->id, NULL);
  g_autofree char *brief = orderly_sheet_join_short_facts (sheet);
  gboolean may_act = has_offer (own, ORDERLY_OFFER_MENU,
                                orderly_choice_get_label (orderly_menus, ORDERLY_MENU_ACTIONS));

  orderly_writer_open_object (writer, NULL);
  orderly_writer_text (writer, "id", id);
  write_thing (owner, own, writer);
  orderly_writer_text (writer, "superior", owner->parent != NULL ? owner->parent->name : NULL);
  orderly_writer_flag (writer, "urgent", sheet->state_is_urgent);
  orderly_writer_text (writer, "brief", brief);
  write_facts (sheet, "orders", TRUE, writer);
  write_facts (sheet, "facts", FALSE, writer);
  write_rows (sheet, may_act || has_filled_slot (sheet), offers, writer);
  orderly_page_offers_write (offers, owner, writer);
  orderly_writer_close_object (writer);
}

void
orderly_page_write_groups (const OrderlyView *view, OrderlyPageOffers *offers,
                           OrderlyWriter *writer)
{
  orderly_writer_open_list (writer, "groups");
  ORDERLY_FOR_EACH_IN (OrderlySheet, sheet, view->sheets)
    write_group (sheet, offers, writer);
  orderly_writer_close_list (writer);
}

static void
write_unit (const OrderlyViewThing *unit, OrderlyWriter *writer)
{
  g_autofree char *report =
      unit->reported.turn > 0
          ? g_strdup_printf (_ ("As of turn %d: %s"), unit->reported.turn, unit->reported.state)
          : NULL;

  orderly_writer_open_object (writer, NULL);
  write_thing (unit, NULL, writer);
  orderly_writer_number (writer, "depth", unit->depth);
  if (unit->names_player)
    orderly_writer_text (writer, "player", unit->player);
  if (report != NULL)
    orderly_writer_text (writer, "report", report);
  orderly_writer_close_object (writer);
}

void
orderly_page_write_forces (const OrderlyView *view, OrderlyWriter *writer)
{
  orderly_writer_open_list (writer, "forces");
  ORDERLY_FOR_EACH_IN (OrderlyViewThing, side, view->sides)
    if (side->units->len > 0)
      {
        orderly_writer_open_object (writer, NULL);
        orderly_writer_text (writer, "name", side->name);
        orderly_writer_open_list (writer, "units");
        ORDERLY_FOR_EACH_IN (OrderlyViewThing, unit, side->units)
          write_unit (unit, writer);
        orderly_writer_close_list (writer);
        orderly_writer_close_object (writer);
      }
  orderly_writer_close_list (writer);
}

static void
write_roll (const OrderlyPublicRoll *roll, OrderlyWriter *writer)
{
  orderly_writer_open_object (writer, NULL);
  orderly_writer_text (writer, "title", roll->title);
  orderly_writer_text (writer, "target", roll->target);
  orderly_writer_open_list (writer, "dice");
  for (int i = 0; i < roll->n_dice; i++)
    orderly_writer_number (writer, NULL, roll->dice[i]);
  orderly_writer_close_list (writer);
  orderly_writer_text (writer, "result", roll->result);
  orderly_writer_text (writer, "tone", tones[roll->tone]);
  orderly_writer_close_object (writer);
}

void
orderly_page_write_table_screen (const OrderlyTableScreen *screen, OrderlyWriter *writer)
{
  if (screen == NULL)
    {
      orderly_writer_text (writer, "table", NULL);
      return;
    }
  orderly_writer_open_object (writer, "table");
  orderly_writer_text (writer, "draw", screen->draw);
  orderly_writer_text (writer, "acting", screen->acting);
  orderly_writer_text (writer, "remaining", screen->remaining);
  orderly_writer_open_list (writer, "rolls");
  ORDERLY_FOR_EACH_IN (OrderlyPublicRoll, roll, screen->rolls)
    write_roll (roll, writer);
  orderly_writer_close_list (writer);
  orderly_writer_close_object (writer);
}
