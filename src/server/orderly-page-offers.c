#include "orderly-page-offers.h"

#define BASIS_LENGTH 16

struct OrderlyPageOffers
{
  const OrderlyView *view;
  GHashTable *by_subject; /* to a GPtrArray of OrderlyOffer */
  GPtrArray *bases;       /* the first is for what is on no sheet */
  GHashTable *basis_of;   /* from a thing to one of those */
};

static const char *const question_types[] = {
  [ORDERLY_QUESTION_PICK] = "pick",
  [ORDERLY_QUESTION_NUMBER] = "number",
  [ORDERLY_QUESTION_TEXT] = "text",
  [ORDERLY_QUESTION_FLAG] = "flag",
};

static char *
describe_table (const OrderlyView *view)
{
  const OrderlyTableScreen *screen = view->table_screen;
  GString *text = g_string_new (view->clock);

  if (screen == NULL)
    return g_string_free (text, FALSE);

  g_string_append_printf (text, "\n%s\n%s\n%s", screen->draw != NULL ? screen->draw : "",
                          screen->acting != NULL ? screen->acting : "",
                          screen->remaining != NULL ? screen->remaining : "");
  ORDERLY_FOR_EACH_IN (OrderlyPublicRoll, roll, screen->rolls)
    {
      g_autofree char *line = orderly_public_roll_describe (roll);

      g_string_append_printf (text, "\n%s %s", roll->title, line);
    }
  return g_string_free (text, FALSE);
}

static char *
add_basis (const OrderlyPageOffers *offers, const char *table, const OrderlySheet *sheet)
{
  g_autofree char *state = sheet != NULL ? orderly_sheet_digest (sheet) : NULL;
  g_autofree char *text = g_strconcat (table, state, NULL);
  char *basis = g_compute_checksum_for_string (G_CHECKSUM_MD5, text, -1);

  basis[BASIS_LENGTH] = '\0';
  g_ptr_array_add (offers->bases, basis);
  return basis;
}

static void
find_bases (const OrderlyPageOffers *offers)
{
  g_autofree char *table = describe_table (offers->view);

  /* cppcheck-suppress leakReturnValNotUsed ; the array owns it */
  add_basis (offers, table, NULL);
  ORDERLY_FOR_EACH_IN (OrderlySheet, sheet, offers->view->sheets)
    {
      char *basis = add_basis (offers, table, sheet);

      if (sheet->unit != NULL)
        g_hash_table_insert (offers->basis_of, (OrderlyViewThing *)sheet->unit, basis);
      for (guint i = 0; i < sheet->rows->len; i++)
        g_hash_table_insert (
            offers->basis_of,
            (OrderlyViewThing *)g_array_index (sheet->rows, OrderlySheetRow, i).thing, basis);
    }
}

OrderlyPageOffers *
orderly_page_offers_new (const OrderlyView *view)
{
  OrderlyPageOffers *offers = g_new (OrderlyPageOffers, 1);

  *offers = (OrderlyPageOffers){
    view, g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref),
    g_ptr_array_new_with_free_func (g_free), g_hash_table_new (NULL, NULL)
  };
  find_bases (offers);
  ORDERLY_FOR_EACH_IN (OrderlyOffer, offer, view->offers)
    {
      GPtrArray *own = g_hash_table_lookup (offers->by_subject, offer->subject);

      if (own == NULL)
        g_hash_table_insert (offers->by_subject, (OrderlyViewThing *)offer->subject,
                             own = g_ptr_array_new ());
      if (offer->message == 0)
        g_ptr_array_add (own, (OrderlyOffer *)offer);
    }
  return offers;
}

void
orderly_page_offers_free (OrderlyPageOffers *offers)
{
  g_hash_table_unref (offers->by_subject);
  g_ptr_array_unref (offers->bases);
  g_hash_table_unref (offers->basis_of);
  g_free (offers);
}

GStrv
orderly_page_offers_list_bases (const OrderlyPageOffers *offers)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  ORDERLY_FOR_EACH_IN (char, basis, offers->bases)
    g_strv_builder_add (builder, basis);
  return g_strv_builder_end (builder);
}

const GPtrArray *
orderly_page_offers_get (const OrderlyPageOffers *offers, const OrderlyViewThing *thing)
{
  return g_hash_table_lookup (offers->by_subject, thing);
}

static const char *
get_basis (const OrderlyPageOffers *offers, const OrderlyOffer *offer)
{
  const char *own = g_hash_table_lookup (offers->basis_of, offer->subject);

  if (offer->kind == ORDERLY_OFFER_BUTTON && own != NULL)
    return own;
  return offer->kind == ORDERLY_OFFER_BUTTON || offer->kind == ORDERLY_OFFER_OPENING
             ? offers->bases->pdata[0]
             : NULL;
}

/* A list's values are settled one after another. */
static void
write_settings (const GArray *settings, OrderlyWriter *writer)
{
  const OrderlySetting *all = (const OrderlySetting *)(void *)settings->data;

  orderly_writer_open_object (writer, "arguments");
  for (guint first = 0, end = 1; first < settings->len; first = end++)
    {
      while (end < settings->len && g_str_equal (all[end].name, all[first].name))
        end++;
      if (end == first + 1)
        {
          orderly_writer_text (writer, all[first].name, all[first].text);
          continue;
        }
      orderly_writer_open_list (writer, all[first].name);
      for (guint i = first; i < end; i++)
        orderly_writer_text (writer, NULL, all[i].text);
      orderly_writer_close_list (writer);
    }
  orderly_writer_close_object (writer);
}

static void
write_question (const OrderlyQuestion *question, OrderlyWriter *writer)
{
  orderly_writer_open_object (writer, NULL);
  orderly_writer_text (writer, "name", question->name);
  orderly_writer_text (writer, "label", question->label);
  orderly_writer_text (writer, "type", question_types[question->type]);
  orderly_writer_flag (writer, "optional", question->is_optional);
  orderly_writer_number (writer, "least", question->least);
  orderly_writer_number (writer, "most",
                         question->type == ORDERLY_QUESTION_PICK ? question->most_picks
                                                                 : question->most);
  orderly_writer_flag (writer, "repeats", question->is_ordered);
  orderly_writer_open_list (writer, "picks");
  for (guint i = 0; i < question->picks->len; i++)
    {
      orderly_writer_open_object (writer, NULL);
      orderly_writer_text (writer, "value", g_array_index (question->picks, OrderlyPick, i).value);
      orderly_writer_text (writer, "label", g_array_index (question->picks, OrderlyPick, i).label);
      orderly_writer_close_object (writer);
    }
  orderly_writer_close_list (writer);
  orderly_writer_close_object (writer);
}

/* There is an offer for every element, so what an offer does not have is left out. */
static void
write_offer (const OrderlyPageOffers *offers, const OrderlyOffer *offer, OrderlyWriter *writer)
{
  orderly_writer_open_object (writer, NULL);
  orderly_writer_text (writer, "label", offer->label);
  orderly_writer_text (writer, "kind", orderly_offer_kinds[offer->kind].id);
  orderly_writer_text (writer, "verb", offer->verb);
  if (offer->kind == ORDERLY_OFFER_MENU)
    orderly_writer_text (writer, "subject", offer->subject->id);
  if (offer->is_on)
    orderly_writer_flag (writer, "on", TRUE);
  if (offer->is_obvious)
    orderly_writer_flag (writer, "obvious", TRUE);
  if (get_basis (offers, offer) != NULL)
    orderly_writer_text (writer, "basis", get_basis (offers, offer));
  if (offer->settings->len > 0)
    write_settings (offer->settings, writer);
  if (offer->questions->len > 0)
    {
      orderly_writer_open_list (writer, "questions");
      ORDERLY_FOR_EACH_IN (OrderlyQuestion, question, offer->questions)
        write_question (question, writer);
      orderly_writer_close_list (writer);
    }
  orderly_writer_close_object (writer);
}

void
orderly_page_offers_write (OrderlyPageOffers *offers, const OrderlyViewThing *thing,
                           OrderlyWriter *writer)
{
  const GPtrArray *own = orderly_page_offers_get (offers, thing);

  orderly_writer_open_list (writer, "offers");
  for (guint i = 0; own != NULL && i < own->len; i++)
    write_offer (offers, own->pdata[i], writer);
  orderly_writer_close_list (writer);
  g_hash_table_remove (offers->by_subject, thing);
}

void
orderly_page_offers_write_for_message (const OrderlyPageOffers *offers, int ref,
                                       OrderlyWriter *writer)
{
  orderly_writer_open_list (writer, "offers");
  ORDERLY_FOR_EACH_IN (OrderlyOffer, offer, offers->view->offers)
    if (offer->message == ref)
      write_offer (offers, offer, writer);
  orderly_writer_close_list (writer);
}

void
orderly_page_offers_write_rest (const OrderlyPageOffers *offers, OrderlyWriter *writer)
{
  orderly_writer_open_list (writer, "offers");
  ORDERLY_FOR_EACH_IN (OrderlyOffer, offer, offers->view->offers)
    if (offer->message == 0 && g_hash_table_contains (offers->by_subject, offer->subject))
      write_offer (offers, offer, writer);
  orderly_writer_close_list (writer);
}
