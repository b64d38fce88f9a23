#include "orderly-timekeeper.h"

#include <glib/gi18n.h>

#define MOST_MINUTES 60

struct _OrderlyTimekeeper
{
  GObject parent_instance;

  OrderlyView *view;
  int minutes;
  gboolean is_paused;
  GTimeSpan left; /* as of the last look at the clock */
  gint64 last_look;
  guint source; /* only while the countdown runs, so that an idle window stays idle */
};

G_DEFINE_FINAL_TYPE (OrderlyTimekeeper, orderly_timekeeper, G_TYPE_OBJECT)

enum
{
  PROP_MINUTES = 1,
  PROP_PAUSED,
};

static guint changed_signal;

static void on_second (gpointer timekeeper);

/* Charges the time that has run, and stops. */
static void
stop (OrderlyTimekeeper *self)
{
  if (self->source != 0)
    self->left = MAX (0, self->left - (g_get_monotonic_time () - self->last_look));
  g_clear_handle_id (&self->source, g_source_remove);
}

static void
carry_on (OrderlyTimekeeper *self)
{
  self->last_look = g_get_monotonic_time ();
  if (self->left > 0 && !self->is_paused)
    self->source = g_timeout_add_once (
        (guint)((self->left - 1) % G_TIME_SPAN_SECOND / G_TIME_SPAN_MILLISECOND + 1), on_second,
        self);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_second (gpointer timekeeper)
{
  stop (timekeeper);
  carry_on (timekeeper);
}

static void
start_again (OrderlyTimekeeper *self)
{
  stop (self);
  self->left = self->minutes * G_TIME_SPAN_MINUTE;
  carry_on (self);
}

static OrderlyView *
view_for_everyone (OrderlySession *session)
{
  return orderly_view_new (orderly_session_get_survey (session),
                           &(OrderlyAudience){ .is_everyone = TRUE }, ORDERLY_VIEW_TABLE_SCREEN,
                           NULL);
}

/* The players stay in the present while the umpire looks back. */
static void
on_session_changed (OrderlyTimekeeper *self, OrderlySession *session)
{
  g_autoptr (OrderlyView) old = NULL;

  if (orderly_session_is_looking_back (session))
    return;

  old = g_steal_pointer (&self->view);
  self->view = view_for_everyone (session);
  if (!g_str_equal (old->clock, self->view->clock))
    start_again (self);
  else if (self->view->table_screen != NULL || !g_str_equal (old->title, self->view->title))
    g_signal_emit (self, changed_signal, 0);
}

static void
orderly_timekeeper_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  OrderlyTimekeeper *self = ORDERLY_TIMEKEEPER (object);

  stop (self);
  if (id == PROP_PAUSED)
    self->is_paused = g_value_get_boolean (value);
  else
    {
      self->minutes = g_value_get_int (value);
      self->left = self->minutes * G_TIME_SPAN_MINUTE;
    }
  carry_on (self);
}

static void
orderly_timekeeper_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id == PROP_PAUSED)
    g_value_set_boolean (value, ORDERLY_TIMEKEEPER (object)->is_paused);
  else
    g_value_set_int (value, ORDERLY_TIMEKEEPER (object)->minutes);
}

static void
orderly_timekeeper_finalize (GObject *object)
{
  stop (ORDERLY_TIMEKEEPER (object));
  orderly_view_free (ORDERLY_TIMEKEEPER (object)->view);
  G_OBJECT_CLASS (orderly_timekeeper_parent_class)->finalize (object);
}

static void
orderly_timekeeper_class_init (OrderlyTimekeeperClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->finalize = orderly_timekeeper_finalize;
  object_class->get_property = orderly_timekeeper_get_property;
  object_class->set_property = orderly_timekeeper_set_property;
  g_object_class_install_property (
      object_class, PROP_MINUTES,
      g_param_spec_int ("minutes", NULL, NULL, 0, MOST_MINUTES, 0, flags));
  g_object_class_install_property (object_class, PROP_PAUSED,
                                   g_param_spec_boolean ("paused", NULL, NULL, FALSE, flags));
  changed_signal = g_signal_new ("changed", ORDERLY_TYPE_TIMEKEEPER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
orderly_timekeeper_init (OrderlyTimekeeper *self)
{
}

OrderlyTimekeeper *
orderly_timekeeper_new (OrderlySession *session)
{
  OrderlyTimekeeper *self = g_object_new (ORDERLY_TYPE_TIMEKEEPER, NULL);

  self->view = view_for_everyone (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_session_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

const OrderlyView *
orderly_timekeeper_get_view (OrderlyTimekeeper *self)
{
  return self->view;
}

gboolean
orderly_timekeeper_has_run_out (OrderlyTimekeeper *self)
{
  return self->minutes > 0 && self->left == 0;
}

char *
orderly_timekeeper_describe_countdown (OrderlyTimekeeper *self)
{
  int seconds = (int)((self->left + G_TIME_SPAN_SECOND - 1) / G_TIME_SPAN_SECOND);

  if (self->minutes == 0)
    return NULL;
  if (seconds == 0)
    return g_strdup (_ ("Time is up"));
  /* Translators: minutes and seconds of a countdown. */
  return g_strdup_printf (self->is_paused ? _ ("%d:%02d, paused") : _ ("%d:%02d left"),
                          seconds / 60, seconds % 60);
}
