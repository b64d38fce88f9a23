#include "orderly-seat-page.h"

#include "orderly-dispatch.h"
#include "orderly-page-forces.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

#define PARTS                                                                                      \
  (ORDERLY_VIEW_STATUS | ORDERLY_VIEW_NOTICES | ORDERLY_VIEW_SHEETS | ORDERLY_VIEW_SLIPS           \
   | ORDERLY_VIEW_OFFERS | ORDERLY_VIEW_TABLE_SCREEN | ORDERLY_VIEW_BRIEFINGS | ORDERLY_VIEW_TELL)

typedef struct
{
  OrderlySeats *seats;
  const OrderlySeat *seat;
  const OrderlyView *view;
  OrderlyPageOffers *offers;
  OrderlyWriter *writer;
} Page;

static void
write_sections (const char *key, const GPtrArray *sections, OrderlyWriter *writer)
{
  orderly_writer_open_list (writer, key);
  ORDERLY_FOR_EACH_IN (OrderlySection, section, sections)
    {
      if (section->rows->len == 0)
        continue;
      orderly_writer_open_object (writer, NULL);
      orderly_writer_text (writer, "heading", section->heading);
      orderly_writer_flag (writer, "headed", section->has_headings);
      orderly_writer_open_list (writer, "rows");
      for (guint i = 0; i < section->rows->len; i++)
        {
          orderly_writer_open_list (writer, NULL);
          for (const char *const *cell = section->rows->pdata[i]; *cell != NULL; cell++)
            orderly_writer_text (writer, NULL, *cell);
          orderly_writer_close_list (writer);
        }
      orderly_writer_close_list (writer);
      orderly_writer_close_object (writer);
    }
  orderly_writer_close_list (writer);
}

static void
write_note (OrderlyWriter *writer, const char *title, const char *text, const char *note)
{
  orderly_writer_open_object (writer, NULL);
  orderly_writer_text (writer, "title", title);
  orderly_writer_text (writer, "text", text);
  orderly_writer_text (writer, "note", note);
  orderly_writer_close_object (writer);
}

static void
write_clock (const Page *page)
{
  const OrderlyView *view = page->view;
  g_autofree char *turn = orderly_view_describe_turn (view, view->turn);
  g_autofree char *bound =
      view->bound != NULL ? g_strdup_printf (_ ("%s bound"), view->bound) : NULL;
  g_autofree char *phase = view->bound != NULL && view->phase != NULL
                               ? g_strconcat (view->bound, " · ", view->phase, NULL)
                               : g_strdup (view->phase);
  const char *result = view->verdict != NULL ? view->verdict : _ ("The game is over");

  orderly_writer_text (page->writer, "title", view->title);
  orderly_writer_text (page->writer, "turn", turn);
  orderly_writer_text (page->writer, "stage", view->phase != NULL ? phase : bound);
  orderly_writer_flag (page->writer, "ours", orderly_seats_is_to_play (page->seats, page->seat));
  orderly_writer_flag (page->writer, "done", page->seat->is_done);
  orderly_writer_text (page->writer, "result", view->is_finished ? result : NULL);
}

/* Messages */

/* Takes @text. */
static void
write_remark (OrderlyWriter *writer, char *text)
{
  orderly_writer_text (writer, NULL, text);
  g_free (text);
}

static void
write_enclosures (const OrderlyDispatch *slip, OrderlyWriter *writer)
{
  const OrderlyViewThing *author = slip->author != NULL ? slip->author : slip->from;

  orderly_writer_open_list (writer, "notes");
  if (slip->author != NULL)
    write_remark (
        writer, g_strdup_printf (_ ("First sent by %s, in turn %d."), author->name, slip->written));
  if (slip->report.turn > 0 && author != NULL)
    {
      write_remark (writer, orderly_reported_describe (&slip->report, author));
      ORDERLY_FOR_EACH_IN (OrderlySighting, sighting, slip->contacts)
        write_remark (writer, orderly_sighting_describe (sighting));
    }
  if (slip->advice != NULL)
    orderly_writer_text (writer, NULL, slip->advice);
  orderly_writer_close_list (writer);
}

static void
write_slip (const Page *page, const OrderlyDispatch *slip)
{
  OrderlyWriter *writer = page->writer;
  g_autofree char *when =
      g_strdup_printf (_ ("Sent in turn %d, received in turn %d"), slip->sent, slip->received);

  orderly_writer_open_object (writer, "slip");
  orderly_writer_text (writer, "title", slip->title);
  orderly_writer_text (writer, "from", slip->from != NULL ? slip->from->name : NULL);
  orderly_writer_text (writer, "to", slip->to->name);
  orderly_writer_text (writer, "when", when);
  orderly_writer_text (writer, "text", slip->text);
  write_enclosures (slip, writer);
  orderly_page_offers_write_for_message (page->offers, slip->ref, writer);
  orderly_writer_close_object (writer);
}

/* One that is only arriving is a forecast, which could still change. */
static const OrderlyDispatch *
find_slip (const OrderlyView *view, const OrderlyTellItem *item)
{
  ORDERLY_FOR_EACH_IN (OrderlyDispatch, slip, view->slips)
    if (slip->ref == item->ref && slip->to == item->unit && !slip->is_arriving)
      return slip;
  return NULL;
}

/* The latest comes first. An assistant has only what is still to be told. */
static void
write_inbox (const Page *page)
{
  gboolean is_player = page->seat->role == ORDERLY_SEAT_PLAYER;

  orderly_writer_open_list (page->writer, "inbox");
  for (guint i = page->view->tell->len; i-- > 0;)
    {
      const OrderlyTellItem *item = page->view->tell->pdata[i];
      const OrderlyDispatch *slip = is_player ? find_slip (page->view, item) : NULL;
      const char *player = item->unit->player != NULL ? item->unit->player : item->unit->side->name;

      if (item->is_told && !is_player)
        continue;
      orderly_writer_open_object (page->writer, NULL);
      orderly_writer_text (page->writer, "key", item->key);
      orderly_writer_text (page->writer, "player", is_player ? NULL : player);
      orderly_writer_text (page->writer, "text", item->text);
      orderly_writer_flag (page->writer, "unread", !item->is_told);
      if (slip != NULL)
        write_slip (page, slip);
      orderly_writer_close_object (page->writer);
    }
  orderly_writer_close_list (page->writer);
}

static void
write_held (const Page *page)
{
  orderly_writer_open_list (page->writer, "held");
  ORDERLY_FOR_EACH_IN (OrderlyHeldMessage, message, orderly_seats_list_held (page->seats))
    if (message->seat == page->seat->number)
      {
        g_autoptr (GString) note =
            g_string_new (message->refusal == NULL ? _ ("Waiting for the umpire to read it")
                                                   : _ ("The umpire has refused it."));

        if (message->refusal != NULL && *message->refusal != '\0')
          orderly_text_append (note, " ", message->refusal);
        write_note (page->writer, message->ends, message->text, note->str);
      }
  orderly_writer_close_list (page->writer);
}

/* Lists */

static void
add_lines (GPtrArray *sections, const char *heading, const GPtrArray *lines)
{
  OrderlySection *section = orderly_sections_add (sections, heading);

  ORDERLY_FOR_EACH_IN (OrderlyLine, line, lines)
    orderly_section_add_text (section, "%s", line->text);
}

static void
add_laggards (const Page *page, GPtrArray *sections)
{
  g_autoptr (GString) names = g_string_new (NULL);

  ORDERLY_FOR_EACH_IN (OrderlySeat, seat, orderly_seats_list (page->seats))
    if (!seat->is_done && orderly_seats_is_to_play (page->seats, seat)
        && (page->seat->side == NULL || g_str_equal (page->seat->side, seat->side)))
      orderly_text_append (names, ", ", seat->name);
  if (names->len > 0)
    orderly_section_add_text (orderly_sections_add (sections, _ ("Not done yet")), "%s",
                              names->str);
}

static void
write_lists (const Page *page)
{
  g_autoptr (GPtrArray) sections = orderly_sections_new ();

  if (page->seat->role != ORDERLY_SEAT_DISPLAY)
    add_lines (sections, page->view->due_title, page->view->notices[ORDERLY_VIEW_DUE]);
  if (page->seat->role == ORDERLY_SEAT_ASSISTANT)
    {
      add_laggards (page, sections);
      add_lines (sections, _ ("Under way"), page->view->notices[ORDERLY_VIEW_TRAFFIC]);
    }
  write_sections ("lists", sections, page->writer);
}

static void
write_contacts (const Page *page)
{
  orderly_writer_open_list (page->writer, "contacts");
  for (guint i = page->view->contacts->len; i-- > 0;)
    {
      const OrderlySighting *contact = page->view->contacts->pdata[i];
      g_autofree char *age = orderly_describe_age (contact->turn, page->view->turn);
      /* Translators: who saw the enemy, and then “this turn” or such as “2 turns ago”. */
      g_autofree char *note = g_strdup_printf (_ ("Seen by %s, %s"), contact->observer->name, age);

      if (!contact->is_outdated)
        write_note (page->writer, contact->text, NULL, note);
    }
  orderly_writer_close_list (page->writer);
}

static void
add_aims (const OrderlyView *view, const OrderlyViewThing *side, GPtrArray *sections)
{
  g_autofree char *heading = orderly_view_describe_aims (view, side);
  OrderlySection *section = orderly_sections_add (sections, heading);

  ORDERLY_FOR_EACH_IN (OrderlyAim, aim, view->aims)
    if (aim->side == side)
      {
        g_autofree char *worth = orderly_aim_describe (aim);

        orderly_section_add_row (section, aim->name, worth, NULL);
      }
}

static void
write_briefing (const Page *page)
{
  g_autoptr (GPtrArray) sections = orderly_sections_new ();

  ORDERLY_FOR_EACH_IN (OrderlyBriefing, briefing, page->view->briefings)
    {
      g_autofree char *heading = orderly_briefing_describe (briefing);

      orderly_section_add_text (orderly_sections_add (sections, heading), "%s", briefing->text);
    }
  ORDERLY_FOR_EACH_IN (OrderlyViewThing, side, page->view->sides)
    add_aims (page->view, side, sections);
  if (page->view->last_turn > 0)
    orderly_section_add_text (orderly_sections_add (sections, _ ("Last turn")), "%d",
                              page->view->last_turn);
  write_sections ("briefing", sections, page->writer);
}

char *
orderly_seat_page_write (OrderlySeats *seats, const OrderlySeat *seat, GStrv *bases)
{
  g_autoptr (OrderlyView) view = orderly_seats_new_view (seats, seat, PARTS);
  g_autoptr (OrderlyPageOffers) offers = orderly_page_offers_new (view);
  OrderlyWriter *writer = orderly_writer_new ();
  const Page page = { seats, seat, view, offers, writer };

  orderly_writer_text (writer, "seat", seat->name);
  orderly_writer_text (writer, "role", orderly_seat_roles[seat->role].id);
  orderly_writer_values (writer, "status", view->status);

  orderly_writer_open_object (writer, "page");
  write_clock (&page);
  write_inbox (&page);
  write_held (&page);
  write_lists (&page);
  write_contacts (&page);
  write_briefing (&page);
  orderly_page_write_table_screen (view->table_screen, writer);
  orderly_page_write_forces (view, writer);
  orderly_page_write_groups (view, offers, writer);
  orderly_page_offers_write_rest (offers, writer);
  orderly_writer_close_object (writer);

  *bases = orderly_page_offers_list_bases (offers);
  return orderly_writer_finish_line (writer);
}

char *
orderly_seat_page_write_menu (OrderlySeats *seats, const OrderlySeat *seat, const char *id,
                              OrderlyMenu menu)
{
  g_autoptr (OrderlyView) view = orderly_seats_new_menu (seats, seat, id, menu);
  g_autoptr (OrderlyPageOffers) offers = orderly_page_offers_new (view);
  OrderlyWriter *writer = orderly_writer_new ();

  orderly_page_offers_write_rest (offers, writer);
  return orderly_writer_finish_line (writer);
}

char *
orderly_seat_page_write_reference (OrderlySeats *seats, const OrderlySeat *seat)
{
  g_autoptr (OrderlyView) view = orderly_seats_new_view (seats, seat, ORDERLY_VIEW_REFERENCE);
  OrderlyWriter *writer = orderly_writer_new ();

  write_sections ("sections", view->reference, writer);
  return orderly_writer_finish_line (writer);
}
