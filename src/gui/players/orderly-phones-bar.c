#include "orderly-phones-bar.h"

#include "orderly-held-dialog.h"
#include "orderly-phones-window.h"
#include "orderly-text.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

#define MOST_NAMES 3

struct _OrderlyPhonesBar
{
  OrderlyGameWidget parent_instance;

  OrderlyController *controller;
  GtkLabel *summary;
  GtkButton *read;

  OrderlyServer *server; /* or NULL */
  GtkWindow *window;     /* weak */
  guint update;
};

ORDERLY_DEFINE_GAME_WIDGET (OrderlyPhonesBar, orderly_phones_bar, ORDERLY_TYPE_GAME_WIDGET)

static char *
summarize (OrderlyServer *server)
{
  OrderlySeats *seats = orderly_server_get_seats (server);
  g_autoptr (GPtrArray) playing = g_ptr_array_new ();
  g_autofree char *names = NULL;
  GString *text = g_string_new (NULL);
  gboolean is_anyone_done = FALSE;
  int n_players = 0;
  int n_connected = 0;

  ORDERLY_FOR_EACH_IN (OrderlySeat, seat, orderly_seats_list (seats))
    {
      gboolean is_connected = orderly_server_is_connected (server, seat);

      n_players += seat->role == ORDERLY_SEAT_PLAYER;
      n_connected += seat->role == ORDERLY_SEAT_PLAYER && is_connected;
      is_anyone_done |= seat->is_done;
      if (!seat->is_done && orderly_seats_is_to_play (seats, seat))
        g_ptr_array_add (playing, seat->name);
    }

  g_string_printf (text, _ ("Phones: %d of %d"), n_connected, n_players);
  if (n_connected == 0 && !is_anyone_done)
    return g_string_free (text, FALSE);

  names = playing->len > 0 ? orderly_text_join_few_names (playing, MOST_NAMES) : NULL;
  g_string_append (text, " · ");
  if (names != NULL)
    g_string_append_printf (text, _ ("Not done: %s"), names);
  else
    g_string_append (text, _ ("All done"));
  return g_string_free (text, FALSE);
}

static gboolean
on_update (gpointer data)
{
  OrderlyPhonesBar *self = data;
  OrderlySeats *seats = orderly_server_get_seats (self->server);
  g_autoptr (GError) error = NULL;
  g_autofree char *summary = NULL;
  g_autofree char *read = NULL;
  int n_held = 0;

  orderly_seats_refresh (seats, &error);
  self->update = 0;
  ORDERLY_FOR_EACH_IN (OrderlyHeldMessage, message, orderly_seats_list_held (seats))
    n_held += message->refusal == NULL;

  summary = summarize (self->server);
  read = g_strdup_printf (ngettext ("Read %d Message", "Read %d Messages", n_held), n_held);
  gtk_label_set_label (self->summary, summary);
  gtk_button_set_label (self->read, read);
  gtk_widget_set_visible (GTK_WIDGET (self->read), n_held > 0);
  return G_SOURCE_REMOVE;
}

/* After the window has been painted. */
static void
update_soon (OrderlyPhonesBar *self)
{
  if (self->update == 0)
    self->update = g_idle_add_full (G_PRIORITY_LOW, on_update, self, NULL);
}

static void
on_moved (OrderlyPhonesBar *self)
{
  g_autofree char *news = g_strdup_printf (
      _ ("The laptop’s address has changed to %s. Every phone must scan its code again"),
      orderly_server_get_address (self->server));

  orderly_controller_say (self->controller, news, TRUE);
}

static void
stop (OrderlyPhonesBar *self)
{
  if (self->window != NULL)
    gtk_window_destroy (self->window);
  g_clear_weak_pointer (&self->window);
  if (self->server != NULL)
    g_signal_handlers_disconnect_by_data (orderly_server_get_seats (self->server), self);
  if (self->server != NULL)
    g_object_run_dispose (G_OBJECT (self->server));
  g_clear_object (&self->server);
  g_clear_handle_id (&self->update, g_source_remove);
  gtk_widget_hide (GTK_WIDGET (self));
}

static OrderlyServer *
new_server (OrderlySeats *seats, GError **error)
{
  const char *wanted = g_getenv ("ORDERLY_LISTEN");
  g_autoptr (GSocketConnectable) parsed = NULL;

  if (wanted == NULL)
    return orderly_server_new (seats, NULL, ORDERLY_ANY_USUAL_PORT, error);
  parsed = g_network_address_parse (wanted, ORDERLY_USUAL_PORT, error);
  return parsed != NULL
             ? orderly_server_new (seats,
                                   g_network_address_get_hostname (G_NETWORK_ADDRESS (parsed)),
                                   g_network_address_get_port (G_NETWORK_ADDRESS (parsed)), error)
             : NULL;
}

static gboolean
start (OrderlyPhonesBar *self, GError **error)
{
  g_autoptr (OrderlySeats) seats =
      orderly_seats_new (orderly_controller_get_session (self->controller), error);

  self->server = seats != NULL ? new_server (seats, error) : NULL;
  if (self->server == NULL)
    return FALSE;

  g_signal_connect_swapped (seats, "changed", G_CALLBACK (update_soon), self);
  g_signal_connect_swapped (self->server, "changed", G_CALLBACK (update_soon), self);
  g_signal_connect_swapped (self->server, "moved", G_CALLBACK (on_moved), self);
  on_update (self);
  gtk_widget_show (GTK_WIDGET (self));
  return TRUE;
}

void
orderly_phones_bar_open (OrderlyPhonesBar *self)
{
  g_autoptr (GError) error = NULL;

  if (self->server == NULL && !start (self, &error))
    {
      g_prefix_error (&error, "%s", _ ("The phones cannot be served: "));
      orderly_controller_say (self->controller, error->message, TRUE);
      return;
    }
  if (self->window == NULL)
    {
      g_set_weak_pointer (
          &self->window,
          orderly_phones_window_new (self->server, orderly_widget_get_window (GTK_WIDGET (self))));
      g_signal_connect_object (self->window, "stop", G_CALLBACK (stop), self, G_CONNECT_SWAPPED);
    }
  gtk_window_present (self->window);
}

static void
read_messages (GtkWidget *widget, const char *action, GVariant *unused)
{
  OrderlyPhonesBar *self = ORDERLY_PHONES_BAR (widget);

  orderly_held_dialog_present (orderly_server_get_seats (self->server), self->controller);
}

static void
orderly_phones_bar_unrealize (GtkWidget *widget)
{
  stop (ORDERLY_PHONES_BAR (widget));
  GTK_WIDGET_CLASS (orderly_phones_bar_parent_class)->unrealize (widget);
}

static void
orderly_phones_bar_class_init (OrderlyPhonesBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->unrealize = orderly_phones_bar_unrealize;
  gtk_widget_class_install_action (widget_class, "phones.read", NULL, read_messages);
  orderly_game_widget_class_set_template (widget_class, "phones-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyPhonesBar, summary);
  gtk_widget_class_bind_template_child (widget_class, OrderlyPhonesBar, read);
}
