#include "orderly-feeds.h"

#include "orderly-locale.h"
#include "orderly-seat-page.h"

#define EVENT_HEAD "id: %s\ndata: "
#define EVENT_FOOT "\n\n"

/* What goes with one key. */
typedef struct
{
  GPtrArray *streams;  /* OrderlyStream, oldest first */
  GPtrArray *previews; /* some of those */
  const char *language;
  double allowance;
  gint64 counted_at;

  gboolean is_stale;
  char *id; /* a digest of the view, so it counts nothing */
  GBytes *event;
  GBytes *view; /* within that */
  GStrv bases;
} Feed;

struct OrderlyFeeds
{
  OrderlySeats *seats;
  GHashTable *by_key;
  GQueue pending; /* keys, whose feeds may be stale */
  gulong handler;
  guint work;
};

static void
forget_view (Feed *feed)
{
  g_clear_pointer (&feed->id, g_free);
  g_clear_pointer (&feed->event, g_bytes_unref);
  g_clear_pointer (&feed->view, g_bytes_unref);
}

static void
free_feed (Feed *feed)
{
  forget_view (feed);
  g_strfreev (feed->bases);
  g_ptr_array_unref (feed->streams);
  g_ptr_array_unref (feed->previews);
  g_free (feed);
}

static Feed *
get_feed (OrderlyFeeds *feeds, const OrderlySeat *seat)
{
  Feed *feed = g_hash_table_lookup (feeds->by_key, seat->key);

  if (feed != NULL)
    return feed;
  feed = g_new (Feed, 1);
  *feed = (Feed){ g_ptr_array_new (), g_ptr_array_new (), .is_stale = TRUE };
  g_hash_table_insert (feeds->by_key, g_strdup (seat->key), feed);
  return feed;
}

static gboolean
is_view (const Feed *feed, const char *json)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (json, strlen (json));

  return feed->view != NULL && g_bytes_equal (feed->view, bytes);
}

static void
announce (Feed *feed, const char *json)
{
  char *event = NULL;
  gsize length = strlen (json);

  forget_view (feed);
  feed->id = g_compute_checksum_for_string (G_CHECKSUM_MD5, json, (gssize)length);
  event = g_strdup_printf (EVENT_HEAD "%s" EVENT_FOOT, feed->id, json);
  feed->event = g_bytes_new_take (event, strlen (event));
  feed->view = g_bytes_new_from_bytes (
      feed->event, g_bytes_get_size (feed->event) - length - strlen (EVENT_FOOT), length);
  for (guint i = 0; i < feed->streams->len; i++)
    orderly_stream_send (feed->streams->pdata[i], feed->event);
}

static Feed *
update (OrderlyFeeds *feeds, const OrderlySeat *seat)
{
  Feed *feed = get_feed (feeds, seat);
  g_autofree char *json = NULL;

  if (!feed->is_stale)
    return feed;

  feed->is_stale = FALSE;
  g_strfreev (feed->bases);
  orderly_locale_speak (feed->language);
  json = orderly_seat_page_write (feeds->seats, seat, &feed->bases);
  orderly_locale_speak (NULL);
  if (!is_view (feed, json))
    announce (feed, json);
  return feed;
}

static void
follow_key (OrderlyFeeds *feeds, const char *key)
{
  const OrderlySeat *seat = orderly_seats_find_key (feeds->seats, key);
  const Feed *feed = g_hash_table_lookup (feeds->by_key, key);

  if (seat == NULL)
    {
      for (guint i = 0; i < feed->streams->len; i++)
        orderly_stream_end (feed->streams->pdata[i]);
      g_hash_table_remove (feeds->by_key, key);
    }
  else if (feed->streams->len > 0)
    update (feeds, seat);
}

/* If the file cannot be read, the game is as it was last seen. */
static gboolean
on_work (gpointer data)
{
  OrderlyFeeds *feeds = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *key = NULL;

  orderly_seats_refresh (feeds->seats, &error);
  key = g_queue_pop_head (&feeds->pending);
  if (key != NULL)
    follow_key (feeds, key);
  if (!g_queue_is_empty (&feeds->pending))
    return G_SOURCE_CONTINUE;
  feeds->work = 0;
  return G_SOURCE_REMOVE;
}

/* Those who were still waiting keep their places, so a run of changes starves nobody. */
static void
mark_stale (OrderlyFeeds *feeds, const char *key, Feed *feed)
{
  feed->is_stale = TRUE;
  if (g_queue_find_custom (&feeds->pending, key, (GCompareFunc)strcmp) == NULL)
    g_queue_push_tail (&feeds->pending, g_strdup (key));
  if (feeds->work == 0)
    feeds->work = g_idle_add_full (G_PRIORITY_LOW, on_work, feeds, NULL);
}

static void
on_changed (OrderlyFeeds *feeds)
{
  GHashTableIter iter;
  gpointer key = NULL;
  gpointer feed = NULL;

  for (g_hash_table_iter_init (&iter, feeds->by_key); g_hash_table_iter_next (&iter, &key, &feed);)
    mark_stale (feeds, key, feed);
}

OrderlyFeeds *
orderly_feeds_new (OrderlySeats *seats)
{
  OrderlyFeeds *feeds = g_new0 (OrderlyFeeds, 1);

  feeds->seats = g_object_ref (seats);
  feeds->by_key =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify)free_feed);
  feeds->handler = g_signal_connect_swapped (seats, "changed", G_CALLBACK (on_changed), feeds);
  return feeds;
}

void
orderly_feeds_free (OrderlyFeeds *feeds)
{
  g_signal_handler_disconnect (feeds->seats, feeds->handler);
  g_object_unref (feeds->seats);
  g_clear_handle_id (&feeds->work, g_source_remove);
  g_queue_clear_full (&feeds->pending, g_free);
  g_hash_table_unref (feeds->by_key);
  g_free (feeds);
}

void
orderly_feeds_set_language (OrderlyFeeds *feeds, const OrderlySeat *seat, const char *language)
{
  Feed *feed = get_feed (feeds, seat);

  if (feed->language != language)
    mark_stale (feeds, seat->key, feed);
  feed->language = language;
}

gboolean
orderly_feeds_allow (OrderlyFeeds *feeds, const OrderlySeat *seat)
{
  Feed *feed = get_feed (feeds, seat);
  gint64 now = g_get_monotonic_time ();
  double earned = (double)(now - feed->counted_at) * ORDERLY_REQUEST_RATE / G_USEC_PER_SEC;

  feed->allowance = feed->counted_at == 0 ? ORDERLY_REQUEST_BURST
                                          : MIN (feed->allowance + earned, ORDERLY_REQUEST_BURST);
  feed->counted_at = now;
  if (feed->allowance < 1)
    return FALSE;
  feed->allowance--;
  return TRUE;
}

GBytes *
orderly_feeds_get_view (OrderlyFeeds *feeds, const OrderlySeat *seat)
{
  return g_bytes_ref (update (feeds, seat)->view);
}

gboolean
orderly_feeds_has_basis (OrderlyFeeds *feeds, const OrderlySeat *seat, const char *basis)
{
  return g_strv_contains ((const char *const *)update (feeds, seat)->bases, basis);
}

static void
drop (const Feed *feed, OrderlyStream *stream)
{
  g_ptr_array_remove (feed->streams, stream);
  g_ptr_array_remove (feed->previews, stream);
}

void
orderly_feeds_add (OrderlyFeeds *feeds, const OrderlySeat *seat, OrderlyStream *stream,
                   const char *last_event, gboolean is_preview)
{
  const Feed *feed = update (feeds, seat);

  if (feed->streams->len == ORDERLY_MOST_STREAMS)
    {
      orderly_stream_end (feed->streams->pdata[0]);
      drop (feed, feed->streams->pdata[0]);
    }
  g_ptr_array_add (feed->streams, stream);
  if (is_preview)
    g_ptr_array_add (feed->previews, stream);
  if (last_event != NULL && !g_str_equal (last_event, feed->id))
    orderly_stream_send (stream, feed->event);
}

void
orderly_feeds_remove (OrderlyFeeds *feeds, OrderlyStream *stream)
{
  GHashTableIter iter;
  gpointer feed = NULL;

  for (g_hash_table_iter_init (&iter, feeds->by_key); g_hash_table_iter_next (&iter, NULL, &feed);)
    drop (feed, stream);
}

gboolean
orderly_feeds_is_connected (OrderlyFeeds *feeds, const OrderlySeat *seat)
{
  const Feed *feed = g_hash_table_lookup (feeds->by_key, seat->key);

  return feed != NULL && feed->streams->len > feed->previews->len;
}
