#include "test-seat-output.h"

#include "orderly-files.h"
#include "orderly-seat-page.h"
#include "orderly-seat-requests.h"
#include "orderly-text.h"
#include "test-game.h"

#include <glib/gstdio.h>

/* Each costs a commit or two. */
#define MOST_TRIALS 12

typedef struct
{
  OrderlySession *session;
  OrderlySeats *seats;
  int number;
  int n_requests;
  GString *output;
} Visit;

static const OrderlySeat *
get_seat (const Visit *visit)
{
  g_assert_true (orderly_seats_refresh (visit->seats, NULL));
  return orderly_seats_find_number (visit->seats, visit->number);
}

/* It gives 0 for a player who has no group. */
static int
take_seat (OrderlySeats *seats, const TestReader *reader, const OrderlyGame *game)
{
  const OrderlyThing *side =
      (const OrderlyThing *)orderly_game_get_record (game, &orderly_side_table, reader->side);
  const char *name = reader->player != NULL ? reader->player : "Deputy";
  const OrderlySeat *seat = NULL;

  if (side != NULL && reader->player == NULL)
    g_assert_true (orderly_seats_add_assistant (seats, name, side->id, NULL));
  seat = orderly_seats_find_name (seats, side != NULL ? name : "Display",
                                  side != NULL ? side->id : NULL, NULL);
  return seat != NULL ? seat->number : 0;
}

/* The answer, after which the game is as it was. */
static char *
submit (Visit *visit, const char *verb, GArray *arguments)
{
  g_autofree char *id = g_strdup_printf ("%d", ++visit->n_requests);
  g_autoptr (GArray) commands = g_array_new (FALSE, FALSE, sizeof (OrderlySeatCommand));
  g_autoptr (OrderlyReceipt) receipt = NULL;
  g_autofree char *retraction = NULL;
  int n_steps = orderly_session_count_steps (visit->session);

  g_array_append_vals (commands, &(OrderlySeatCommand){ verb, FALSE, arguments }, 1);
  receipt = orderly_seats_submit (visit->seats, get_seat (visit),
                                  &(OrderlySeatRequest){ id, commands }, NULL);
  g_assert_nonnull (receipt);
  retraction = g_strdup_printf ("retract %d", n_steps + 1);
  if (orderly_session_count_steps (visit->session) > n_steps)
    play (visit->session, retraction, NULL);
  return g_strdup_printf ("%d %s", receipt->verdict, receipt->text != NULL ? receipt->text : "");
}

static GArray *
answer_plainly (const OrderlyOffer *offer)
{
  GArray *arguments = g_array_new (FALSE, FALSE, sizeof (OrderlySeatArgument));

  for (guint i = 0; i < offer->settings->len; i++)
    {
      const OrderlySetting *setting = &g_array_index (offer->settings, OrderlySetting, i);

      g_array_append_vals (arguments, &(OrderlySeatArgument){ setting->name, setting->text }, 1);
    }
  ORDERLY_FOR_EACH_IN (OrderlyQuestion, question, offer->questions)
    {
      const char *text =
          question->picks->len > 0 ? g_array_index (question->picks, OrderlyPick, 0).value : "1";

      if (!question->is_optional)
        g_array_append_vals (arguments, &(OrderlySeatArgument){ question->name, text }, 1);
    }
  return arguments;
}

static gboolean
is_in_view (const OrderlyView *view, const char *id)
{
  ORDERLY_FOR_EACH_IN (OrderlyViewThing, thing, view->things)
    if (g_str_equal (thing->id, id) || orderly_text_is_same_name (thing->name, id))
      return TRUE;
  return FALSE;
}

/* The last unit that the seat has not heard of, or NULL. The caller frees it. */
static char *
find_secret_id (const Visit *visit, const OrderlyView *view)
{
  const char *id = NULL;

  ORDERLY_FOR_EACH_UNIT (unit, orderly_session_get_game (visit->session))
    if (!is_in_view (view, unit->thing.id))
      id = unit->thing.id;
  return g_strdup (id);
}

static void
try_secret_name (Visit *visit, const OrderlyView *view, const OrderlyOffer *offer)
{
  g_autofree char *secret = find_secret_id (visit, view);
  g_autoptr (GArray) arguments = answer_plainly (offer);
  OrderlySeatArgument *first = (OrderlySeatArgument *)(void *)arguments->data;
  g_autofree char *to_secret = NULL;
  g_autofree char *to_nothing = NULL;

  if (secret == NULL || arguments->len == 0 || !is_in_view (view, first->text))
    return;
  first->text = secret;
  to_secret = submit (visit, offer->verb, arguments);
  first->text = "no-such-thing";
  to_nothing = submit (visit, offer->verb, arguments);
  g_assert_cmpstr (to_secret, ==, to_nothing);
}

static void
try_offers (Visit *visit, const OrderlyView *view, guint most)
{
  guint stride = view->offers->len / most + 1;

  for (guint i = 0; i < view->offers->len; i += stride)
    {
      const OrderlyOffer *offer = view->offers->pdata[i];
      g_autoptr (GArray) arguments = answer_plainly (offer);
      g_autofree char *answer = NULL;

      if (offer->kind == ORDERLY_OFFER_MENU)
        continue;
      answer = submit (visit, offer->verb, arguments);
      g_string_append_printf (visit->output, "\n%s: %s", offer->verb, answer);
      if (i == 0)
        try_secret_name (visit, view, offer);
    }
}

static void
try_menus (Visit *visit, const OrderlyView *view)
{
  int n_tried = 0;

  ORDERLY_FOR_EACH_IN (OrderlyOffer, offer, view->offers)
    if (offer->kind == ORDERLY_OFFER_MENU)
      {
        OrderlyMenu menu = orderly_choice_find (orderly_menus, offer->verb);
        const char *id = offer->subject->id;
        g_autofree char *json =
            orderly_seat_page_write_menu (visit->seats, get_seat (visit), id, menu);
        g_autoptr (OrderlyView) opened = NULL;

        g_string_append_printf (visit->output, "\n%s", json);
        if (++n_tried > MOST_TRIALS)
          continue;
        opened = orderly_seats_new_menu (visit->seats, get_seat (visit), id, menu);
        try_offers (visit, opened, 1);
      }
}

static void
pay_visit (Visit *visit)
{
  g_auto (GStrv) bases = NULL;
  g_autofree char *page = orderly_seat_page_write (visit->seats, get_seat (visit), &bases);
  g_autofree char *reference = orderly_seat_page_write_reference (visit->seats, get_seat (visit));
  g_autoptr (OrderlyView) view =
      orderly_seats_new_view (visit->seats, get_seat (visit), ORDERLY_VIEW_OFFERS);

  g_string_append_printf (visit->output, "%s\n%s", page, reference);
  try_menus (visit, view);
  try_offers (visit, view, MOST_TRIALS);
}

char *
test_describe_seat (const TestReader *reader, const OrderlyGame *game)
{
  g_autofree char *path = scratch_path ("seat.orderly");
  g_autoptr (GError) error = NULL;
  Visit visit = { .output = g_string_new (NULL) };

  orderly_files_create_game (game, path, &error);
  g_assert_no_error (error);
  visit.session = open_game (path);
  visit.seats = orderly_seats_new (visit.session, &error);
  g_assert_no_error (error);
  orderly_seats_set_policy (visit.seats, (OrderlySeatPolicy){ .players_end_phases = TRUE });
  visit.number = take_seat (visit.seats, reader, game);
  if (visit.number != 0)
    pay_visit (&visit);

  g_object_unref (visit.seats);
  g_object_unref (visit.session);
  g_unlink (path);
  return g_string_free (visit.output, FALSE);
}
