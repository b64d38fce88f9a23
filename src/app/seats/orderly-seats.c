#include "orderly-seats-private.h"

#include "orderly-papers.h"
#include "orderly-random.h"
#include "orderly-rules.h"
#include "orderly-scenario.h"
#include "orderly-seating.h"
#include "orderly-session-private.h"
#include "orderly-text.h"
#include "orderly-view-builder.h"

#include <glib/gi18n.h>

/* In milliseconds: how soon another program's change is noticed. */
#define WATCH_RATE 50
#define LONGEST_NAME 100

struct _OrderlySeats
{
  GObject parent_instance;

  OrderlySession *session;
  OrderlySession *present; /* while that one looks back */
  GFileMonitor *monitor;
  OrderlySeatPolicy policy;

  GPtrArray *stored; /* OrderlySeat, with those whose player has left the game */
  GPtrArray *seats;  /* borrowed from those */
  GPtrArray *held;
  gboolean is_stale;
};

G_DEFINE_FINAL_TYPE (OrderlySeats, orderly_seats, G_TYPE_OBJECT)

static guint changed_signal;

void
orderly_seats_note_change (OrderlySeats *self)
{
  self->is_stale = TRUE;
  g_signal_emit (self, changed_signal, 0);
}

OrderlySession *
orderly_seats_get_session (OrderlySeats *self)
{
  return self->present != NULL ? self->present : self->session;
}

static const OrderlyGame *
get_game (OrderlySeats *self)
{
  return orderly_session_get_game (orderly_seats_get_session (self));
}

OrderlySql *
orderly_seats_begin (OrderlySeats *self, gboolean will_write, GError **error)
{
  OrderlySession *session = orderly_seats_get_session (self);

  return orderly_session_begin (session, will_write, error) ? orderly_store_get_sql (session->store)
                                                            : NULL;
}

gboolean
orderly_seats_end (OrderlySeats *self, gboolean is_done, GError **error)
{
  OrderlySession *session = orderly_seats_get_session (self);

  return orderly_session_end (
      session,
      is_done
          && (!session->is_writing || orderly_store_commit (session->store, session->game, error)),
      error);
}

/* Who has a seat */

static const OrderlySide *
find_side (OrderlySeats *self, const char *id)
{
  return id != NULL ? orderly_thing_as_side (
             orderly_names_get_id_owner (get_game (self), &orderly_side_table, id))
                    : NULL;
}

static char *
describe_moment (OrderlySeats *self)
{
  const OrderlyGame *game = get_game (self);
  const OrderlyRules *rules = orderly_game_get_rules (game);

  return g_strdup_printf ("%d %d %s", orderly_clock_get_turn (game),
                          orderly_game_get_scenario (game)->bound,
                          rules->get_phase != NULL ? rules->get_phase (game) : "");
}

/* A player keeps their key for as long as they keep their side and name. */
static OrderlySeat *
claim (OrderlySeats *self, OrderlySeatRole role, const OrderlySide *side, const char *name)
{
  const char *id = side != NULL ? side->thing.id : NULL;
  OrderlySeat *seat = NULL;

  for (guint i = 0; seat == NULL && i < self->stored->len; i++)
    {
      OrderlySeat *stored = self->stored->pdata[i];

      if (stored->role == role && g_strcmp0 (stored->side, id) == 0
          && orderly_text_is_same_name (stored->name, name))
        seat = stored;
    }
  if (seat == NULL)
    g_ptr_array_add (self->stored, seat = orderly_seat_new (role, id, name));

  g_free (seat->side_name);
  seat->side_name = side != NULL ? g_strdup (side->thing.name) : NULL;
  g_ptr_array_add (self->seats, seat);
  return seat;
}

/* What has no player is the umpire's to move, unless the whole side has none. */
static void
seat_players (OrderlySeats *self, const OrderlySide *side)
{
  g_autoptr (GArray) hands =
      orderly_audience_list_hands (&(OrderlyAudience){ side }, get_game (self));
  g_autofree char *moment = describe_moment (self);

  for (guint i = 0; i < hands->len; i++)
    {
      const char *player = g_array_index (hands, OrderlyAudience, i).player;
      OrderlySeat *seat = NULL;

      if (player == NULL && hands->len > 1)
        continue;
      seat = claim (self, ORDERLY_SEAT_PLAYER, side, player != NULL ? player : side->thing.name);
      seat->is_whole_side = player == NULL;
      seat->is_done = g_strcmp0 (seat->done_at, moment) == 0;
    }
}

static void
seat_everyone (OrderlySeats *self)
{
  ORDERLY_FOR_EACH (OrderlySide, side, get_game (self), &orderly_side_table)
    if (!side->thing.removed)
      seat_players (self, side);

  for (guint i = 0; i < self->stored->len; i++)
    {
      const OrderlySeat *seat = self->stored->pdata[i];
      const OrderlySide *side = find_side (self, seat->side);

      if (seat->role == ORDERLY_SEAT_ASSISTANT && (side != NULL || seat->side == NULL))
        claim (self, seat->role, side, seat->name);
    }
  claim (self, ORDERLY_SEAT_DISPLAY, NULL, "Display");
}

static gboolean
give_key (OrderlySql *sql, OrderlySeat *seat, GError **error)
{
  return orderly_random_write_key (seat->key, error) && orderly_seating_write (sql, seat, error);
}

static gboolean
read_seats (OrderlySeats *self, OrderlySql *sql, GError **error)
{
  g_autoptr (GPtrArray) stored = orderly_seating_read (sql, error);
  GPtrArray *held = stored != NULL ? orderly_seating_read_held (sql, error) : NULL;

  if (held == NULL)
    return FALSE;
  g_ptr_array_set_size (self->seats, 0);
  g_ptr_array_unref (self->stored);
  self->stored = g_steal_pointer (&stored);
  g_ptr_array_unref (self->held);
  self->held = held;
  seat_everyone (self);
  return TRUE;
}

static gboolean
is_keyless (const OrderlySeat *seat)
{
  return seat->key[0] == '\0';
}

static gboolean
has_keyless (OrderlySeats *self)
{
  ORDERLY_FOR_EACH_IN (OrderlySeat, seat, self->seats)
    if (is_keyless (seat))
      return TRUE;
  return FALSE;
}

static gboolean
load (OrderlySeats *self, gboolean gives_keys, GError **error)
{
  OrderlySql *sql = orderly_seats_begin (self, gives_keys, error);
  gboolean is_done = sql != NULL && read_seats (self, sql, error);

  for (guint i = 0; is_done && gives_keys && i < self->seats->len; i++)
    is_done = !is_keyless (self->seats->pdata[i]) || give_key (sql, self->seats->pdata[i], error);
  return orderly_seats_end (self, is_done, error);
}

/* Following the game */

static void
follow (OrderlySeats *self, OrderlySession *session)
{
  g_object_connect (session, "swapped-object-signal::changed", orderly_seats_note_change, self,
                    "swapped-object-signal::ticks-changed", orderly_seats_note_change, self, NULL);
}

static gboolean
find_present (OrderlySeats *self, GError **error)
{
  if (!orderly_session_is_looking_back (self->session))
    g_clear_object (&self->present);
  else if (self->present == NULL)
    {
      self->present = orderly_session_open (orderly_session_get_path (self->session), error);
      if (self->present == NULL)
        return FALSE;
      orderly_session_set_lock_wait (self->present, self->session->lock_wait);
      follow (self, self->present);
    }
  return orderly_session_refresh (orderly_seats_get_session (self), error);
}

gboolean
orderly_seats_refresh (OrderlySeats *self, GError **error)
{
  if (!find_present (self, error))
    return FALSE;
  if (self->is_stale)
    self->is_stale =
        !load (self, FALSE, error) || (has_keyless (self) && !load (self, TRUE, error));
  return !self->is_stale;
}

static void
on_file_changed (OrderlySeats *self)
{
  g_autoptr (GError) error = NULL;

  find_present (self, &error);
}

OrderlySeats *
orderly_seats_new (OrderlySession *session, GError **error)
{
  g_autoptr (OrderlySeats) self = g_object_new (ORDERLY_TYPE_SEATS, NULL);
  g_autoptr (GFile) file = g_file_new_for_path (orderly_session_get_path (session));

  self->session = g_object_ref (session);
  follow (self, session);
  self->monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, error);
  if (self->monitor == NULL)
    return NULL;

  g_file_monitor_set_rate_limit (self->monitor, WATCH_RATE);
  g_signal_connect_object (self->monitor, "changed", G_CALLBACK (on_file_changed), self,
                           G_CONNECT_SWAPPED);
  return orderly_seats_refresh (self, error) ? g_steal_pointer (&self) : NULL;
}

static void
orderly_seats_finalize (GObject *object)
{
  OrderlySeats *self = ORDERLY_SEATS (object);

  g_clear_object (&self->monitor);
  g_clear_object (&self->present);
  g_object_unref (self->session);
  g_ptr_array_unref (self->seats);
  g_ptr_array_unref (self->stored);
  g_ptr_array_unref (self->held);
  G_OBJECT_CLASS (orderly_seats_parent_class)->finalize (object);
}

static void
orderly_seats_class_init (OrderlySeatsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = orderly_seats_finalize;
  changed_signal = g_signal_new ("changed", ORDERLY_TYPE_SEATS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
orderly_seats_init (OrderlySeats *self)
{
  self->stored = g_ptr_array_new ();
  self->seats = g_ptr_array_new ();
  self->held = g_ptr_array_new ();
  self->is_stale = TRUE;
}

/* Finding one */

const GPtrArray *
orderly_seats_list (OrderlySeats *self)
{
  return self->seats;
}

const GPtrArray *
orderly_seats_list_held (OrderlySeats *self)
{
  return self->held;
}

const OrderlySeat *
orderly_seats_find_key (OrderlySeats *self, const char *key)
{
  ORDERLY_FOR_EACH_IN (OrderlySeat, seat, self->seats)
    if (!is_keyless (seat) && orderly_random_is_same (seat->key, key))
      return seat;
  return NULL;
}

const OrderlySeat *
orderly_seats_find_number (OrderlySeats *self, int number)
{
  ORDERLY_FOR_EACH_IN (OrderlySeat, seat, self->seats)
    if (seat->number == number)
      return seat;
  return NULL;
}

const OrderlySeat *
orderly_seats_find_name (OrderlySeats *self, const char *name, const char *side, GError **error)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new ();
  g_autoptr (GString) names = g_string_new (NULL);

  ORDERLY_FOR_EACH_IN (OrderlySeat, seat, self->seats)
    {
      orderly_text_append (names, ", ", seat->name);
      if (orderly_text_is_same_name (seat->name, name)
          && (side == NULL || g_strcmp0 (seat->side, side) == 0))
        g_ptr_array_add (found, (OrderlySeat *)seat);
    }
  if (found->len == 1)
    return found->pdata[0];

  if (found->len == 0)
    g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT,
                 _ ("No seat is called “%s”. The seats are: %s"), name, names->str);
  else
    g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT,
                 _ ("Several seats are called “%s”. Say which with --side"), name);
  return NULL;
}

/* Changing one */

static gboolean
end_change (OrderlySeats *self, gboolean is_done, GError **error)
{
  is_done = orderly_seats_end (self, is_done, error);
  orderly_seats_note_change (self);
  return is_done && orderly_seats_refresh (self, error);
}

static gboolean
check_new_name (OrderlySeats *self, const char *name, GError **error)
{
  if (*name == '\0' || g_utf8_strlen (name, -1) > LONGEST_NAME)
    return orderly_reject (error, _ ("An assistant needs a name, of at most %d letters"),
                           LONGEST_NAME);
  ORDERLY_FOR_EACH_IN (OrderlySeat, seat, self->stored)
    if (orderly_text_is_same_name (seat->name, name)
        && (seat->role == ORDERLY_SEAT_ASSISTANT || g_ptr_array_find (self->seats, seat, NULL)))
      return orderly_reject (error, _ ("There is a seat called “%s” already"), seat->name);
  return TRUE;
}

gboolean
orderly_seats_add_assistant (OrderlySeats *self, const char *name, const char *side, GError **error)
{
  g_autofree char *tidy = orderly_text_check (name, error) ? orderly_text_squeeze (name) : NULL;
  g_autoptr (OrderlySeat) seat = orderly_seat_new (ORDERLY_SEAT_ASSISTANT, side, tidy);
  OrderlySql *sql = NULL;

  if (tidy == NULL || !check_new_name (self, tidy, error))
    return FALSE;
  sql = orderly_seats_begin (self, TRUE, error);
  return end_change (self, sql != NULL && give_key (sql, seat, error), error);
}

gboolean
orderly_seats_remove_assistant (OrderlySeats *self, const OrderlySeat *seat, GError **error)
{
  OrderlySql *sql = NULL;

  if (seat->role != ORDERLY_SEAT_ASSISTANT)
    return orderly_reject (error, _ ("%s is no assistant. To stop their key working, renew it"),
                           seat->name);
  sql = orderly_seats_begin (self, TRUE, error);
  return end_change (self, sql != NULL && orderly_seating_delete (sql, seat->number, error), error);
}

gboolean
orderly_seats_renew (OrderlySeats *self, const OrderlySeat *seat, GError **error)
{
  OrderlySql *sql = orderly_seats_begin (self, TRUE, error);
  OrderlySeat renewed = *seat;

  return end_change (self, sql != NULL && give_key (sql, &renewed, error), error);
}

gboolean
orderly_seats_set_done (OrderlySeats *self, const OrderlySeat *seat, gboolean is_done,
                        GError **error)
{
  g_autofree char *moment = is_done ? describe_moment (self) : NULL;
  OrderlySql *sql = orderly_seats_begin (self, TRUE, error);

  return end_change (
      self, sql != NULL && orderly_seating_write_done (sql, seat->number, moment, error), error);
}

gboolean
orderly_seats_tick (OrderlySeats *self, const OrderlySeat *seat, const char *const *keys,
                    GError **error)
{
  g_autoptr (OrderlyView) view = orderly_seats_new_view (self, seat, ORDERLY_VIEW_TELL);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) own = NULL;

  ORDERLY_FOR_EACH_IN (OrderlyTellItem, item, view->tell)
    if (g_strv_contains (keys, item->key))
      g_strv_builder_add (builder, item->key);
  own = g_strv_builder_end (builder);
  return orderly_session_tick (orderly_seats_get_session (self), (const char *const *)own, TRUE,
                               error);
}

/* What one may see and do */

OrderlySeatPolicy
orderly_seats_get_policy (OrderlySeats *self)
{
  return self->policy;
}

void
orderly_seats_set_policy (OrderlySeats *self, OrderlySeatPolicy policy)
{
  self->policy = policy;
  g_signal_emit (self, changed_signal, 0);
}

gboolean
orderly_seats_need_umpire (OrderlySeats *self)
{
  return orderly_game_get_rules (get_game (self))->fill_table_screen == NULL;
}

gboolean
orderly_seats_is_to_play (OrderlySeats *self, const OrderlySeat *seat)
{
  const OrderlyGame *game = get_game (self);

  return seat->role == ORDERLY_SEAT_PLAYER
         && (!orderly_rules_has (orderly_game_get_rules (game), ORDERLY_HAS_FIRST_SIDE)
             || orderly_game_get_scenario (game)->side == find_side (self, seat->side));
}

/* A seat whose side has just left the game knows only what everyone does. */
OrderlyAudience
orderly_seats_get_audience (OrderlySeats *self, const OrderlySeat *seat)
{
  const OrderlySide *side = find_side (self, seat->side);

  if (seat->role == ORDERLY_SEAT_DISPLAY || (seat->side != NULL && side == NULL))
    return (OrderlyAudience){ .is_everyone = TRUE };
  if (seat->role == ORDERLY_SEAT_ASSISTANT)
    return (OrderlyAudience){ side };
  return (OrderlyAudience){ side, seat->is_whole_side ? NULL : seat->name,
                            .is_unplayed = seat->is_whole_side };
}

OrderlyGiver
orderly_seats_get_giver (const OrderlySeat *seat)
{
  static const OrderlyGiverRole roles[] = {
    [ORDERLY_SEAT_PLAYER] = ORDERLY_GIVER_PLAYER,
    [ORDERLY_SEAT_ASSISTANT] = ORDERLY_GIVER_ASSISTANT,
    [ORDERLY_SEAT_DISPLAY] = ORDERLY_GIVER_DISPLAY,
  };

  return (OrderlyGiver){ roles[seat->role], seat->side, seat->is_whole_side ? NULL : seat->name };
}

static gboolean
is_open_to (OrderlySeats *self, const OrderlySeat *seat, const OrderlyOffer *offer)
{
  const OrderlyGiver giver = orderly_seats_get_giver (seat);

  if (seat->role == ORDERLY_SEAT_DISPLAY)
    return FALSE;
  if (seat->role == ORDERLY_SEAT_PLAYER && g_str_equal (offer->verb, "next"))
    return self->policy.players_end_phases && !orderly_seats_need_umpire (self);
  return offer->kind == ORDERLY_OFFER_MENU
         || orderly_giver_may_give (
             &giver,
             orderly_command_find_verb (orderly_game_get_rules (get_game (self)), offer->verb));
}

static OrderlyView *
keep_open_offers (OrderlySeats *self, const OrderlySeat *seat, OrderlyView *view)
{
  for (guint i = view->offers->len; i-- > 0;)
    if (view->is_finished || !is_open_to (self, seat, view->offers->pdata[i]))
      g_ptr_array_remove_index (view->offers, i);
  return view;
}

static const OrderlySurvey *
get_survey (OrderlySeats *self)
{
  return orderly_session_get_survey (orderly_seats_get_session (self));
}

OrderlyView *
orderly_seats_new_view (OrderlySeats *self, const OrderlySeat *seat, OrderlyViewParts parts)
{
  const OrderlyAudience audience = orderly_seats_get_audience (self, seat);

  return keep_open_offers (self, seat,
                           orderly_view_new (get_survey (self), &audience, parts, NULL));
}

OrderlyView *
orderly_seats_new_menu (OrderlySeats *self, const OrderlySeat *seat, const char *id,
                        OrderlyMenu menu)
{
  const OrderlyAudience audience = orderly_seats_get_audience (self, seat);

  return keep_open_offers (self, seat,
                           orderly_view_new_for_menu (get_survey (self), &audience, id, menu));
}

OrderlyDocument *
orderly_seats_lay_out_cards (OrderlySeats *self, const char *url, OrderlyPageSize size)
{
  g_autoptr (OrderlyView) view = orderly_view_new_for_clock (get_game (self));

  return orderly_join_cards_new (view, self->seats, url, size);
}
