#include "orderly-phones-window.h"

#include "orderly-chooser.h"
#include "orderly-host-settings.h"
#include "orderly-output.h"
#include "orderly-preferences.h"
#include "orderly-printer.h"
#include "orderly-seat-pane.h"
#include "orderly-text.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

struct _OrderlyPhonesWindow
{
  AdwWindow parent_instance;

  AdwToastOverlay *toasts;
  AdwWindowTitle *title;
  GtkListBox *list;
  GtkBox *left;
  GtkScrolledWindow *right;
  GtkPopover *adding;
  GtkEditable *assistant;
  GtkDropDown *side;

  OrderlyServer *server;
  OrderlySeats *seats;
  OrderlySeatPane *pane;
  GArray *numbers; /* of the seats in the list */
  int shown;       /* the number of the one whose code is shown, or 0 */
  OrderlyDocument *cards;
  guint update;
};

G_DEFINE_FINAL_TYPE (OrderlyPhonesWindow, orderly_phones_window, ADW_TYPE_WINDOW)

static guint stop_signal;

static void
say (OrderlyPhonesWindow *self, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  adw_toast_overlay_add_toast (self->toasts, adw_toast_new (markup));
}

/* The list */

static int
count_unread (OrderlyPhonesWindow *self, const OrderlySeat *seat)
{
  g_autoptr (OrderlyView) view = orderly_seats_new_view (self->seats, seat, ORDERLY_VIEW_TELL);
  int n_unread = 0;

  ORDERLY_FOR_EACH_IN (OrderlyTellItem, item, view->tell)
    n_unread += !item->is_told;
  return n_unread;
}

static char *
describe_seat (OrderlyPhonesWindow *self, const OrderlySeat *seat)
{
  g_autofree char *role = orderly_seat_describe (seat);
  int n_unread = seat->role == ORDERLY_SEAT_PLAYER ? count_unread (self, seat) : 0;
  g_autofree char *unread =
      g_strdup_printf (ngettext ("%d unread", "%d unread", n_unread), n_unread);
  g_autoptr (GString) text = g_string_new (role);

  if (orderly_server_is_connected (self->server, seat))
    orderly_text_append (text, " · ", _ ("Connected"));
  if (n_unread > 0)
    orderly_text_append (text, " · ", unread);
  if (seat->is_done)
    orderly_text_append (text, " · ", C_ ("player", "Done"));
  return g_markup_escape_text (text->str, -1);
}

static void
show_seat (OrderlyPhonesWindow *self, int index, const OrderlySeat *seat)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, index);
  g_autofree char *name = g_markup_escape_text (seat->name, -1);
  g_autofree char *state = describe_seat (self, seat);

  if (row == NULL)
    {
      row = g_object_new (ADW_TYPE_ACTION_ROW, "activatable", TRUE, NULL);
      gtk_list_box_append (self->list, GTK_WIDGET (row));
    }
  g_object_set (row, "title", name, "subtitle", state, "icon-name",
                orderly_server_is_connected (self->server, seat) ? "emblem-ok-symbolic"
                                                                 : "network-offline-symbolic",
                NULL);
  orderly_widget_set_class (GTK_WIDGET (row), "shown-seat", seat->number == self->shown);
  g_array_append_val (self->numbers, seat->number);
}

static void
update (OrderlyPhonesWindow *self)
{
  g_autoptr (GError) error = NULL;
  const GPtrArray *seats = NULL;

  orderly_seats_refresh (self->seats, &error);
  seats = orderly_seats_list (self->seats);
  g_array_set_size (self->numbers, 0);
  for (guint i = 0; i < seats->len; i++)
    show_seat (self, (int)i, seats->pdata[i]);
  orderly_list_box_truncate (self->list, (int)seats->len);
  adw_window_title_set_subtitle (self->title, orderly_server_get_url (self->server));
  orderly_seat_pane_show (self->pane, orderly_seats_find_number (self->seats, self->shown));
}

static gboolean
on_update (gpointer data)
{
  OrderlyPhonesWindow *self = data;

  update (self);
  self->update = 0;
  return G_SOURCE_REMOVE;
}

static void
update_soon (OrderlyPhonesWindow *self)
{
  if (self->update == 0 && self->numbers != NULL)
    self->update = g_idle_add_full (G_PRIORITY_LOW, on_update, self, NULL);
}

/* A code is shown only when it is asked for, and a second click hides it. */
static void
on_row_activated (OrderlyPhonesWindow *self, GtkListBoxRow *row)
{
  int number = g_array_index (self->numbers, int, gtk_list_box_row_get_index (row));

  self->shown = number != self->shown ? number : 0;
  update (self);
}

/* Assistants */

static OrderlyView *
new_public_view (OrderlyPhonesWindow *self)
{
  return orderly_seats_new_view (self->seats, &(OrderlySeat){ .role = ORDERLY_SEAT_DISPLAY }, 0);
}

static void
on_adding_shown (OrderlyPhonesWindow *self)
{
  g_autoptr (OrderlyView) view = new_public_view (self);
  g_autoptr (GtkStringList) sides =
      gtk_string_list_new ((const char *[]){ _ ("Sees everything"), NULL });

  ORDERLY_FOR_EACH_IN (OrderlyViewThing, side, view->sides)
    gtk_string_list_take (sides, g_strdup_printf (_ ("Sees only %s"), side->name));
  gtk_drop_down_set_model (self->side, G_LIST_MODEL (sides));
}

static void
add_assistant (OrderlyPhonesWindow *self)
{
  g_autoptr (OrderlyView) view = new_public_view (self);
  const char *name = gtk_editable_get_text (self->assistant);
  guint chosen = gtk_drop_down_get_selected (self->side);
  const OrderlyViewThing *side =
      chosen > 0 ? view->sides->pdata[MIN (chosen, view->sides->len) - 1] : NULL;
  g_autoptr (GError) error = NULL;
  const OrderlySeat *added = NULL;

  if (orderly_seats_add_assistant (self->seats, name, side != NULL ? side->id : NULL, &error))
    added = orderly_seats_find_name (self->seats, name, NULL, NULL);
  if (error != NULL)
    {
      say (self, error->message);
      return;
    }
  self->shown = added != NULL ? added->number : 0;
  gtk_editable_set_text (self->assistant, "");
  gtk_popover_popdown (self->adding);
  update (self);
}

/* Join cards */

static void
lay_out_cards (GtkWindow *window, OrderlyPageSize size)
{
  OrderlyPhonesWindow *self = ORDERLY_PHONES_WINDOW (window);

  g_clear_pointer (&self->cards, orderly_document_free);
  self->cards =
      orderly_seats_lay_out_cards (self->seats, orderly_server_get_url (self->server), size);
}

static gboolean
get_cards (GtkWindow *window, const OrderlyDocument **pages)
{
  *pages = ORDERLY_PHONES_WINDOW (window)->cards;
  return TRUE;
}

static void
on_printed (GtkWindow *window, OrderlyPrinted printed, const GError *error)
{
  if (error != NULL && gtk_widget_get_visible (GTK_WIDGET (window)))
    say (ORDERLY_PHONES_WINDOW (window), error->message);
}

static void
print_cards (GtkWidget *widget, const char *action, GVariant *unused)
{
  static const OrderlyPrinterFuncs funcs = { lay_out_cards, get_cards, on_printed };

  orderly_printer_print (GTK_WINDOW (widget), _ ("Join cards"),
                         orderly_preference_get (ORDERLY_PREFERENCE_PAPER), &funcs);
}

static void
on_file_chosen (GtkWidget *widget, const char *path)
{
  OrderlyPhonesWindow *self = ORDERLY_PHONES_WINDOW (widget);
  g_autofree char *name = orderly_path_abbreviate (path);
  g_autofree char *news = g_strdup_printf (_ ("The pages are saved as %s"), name);
  g_autoptr (GBytes) pdf = NULL;
  g_autoptr (GError) error = NULL;

  lay_out_cards (GTK_WINDOW (self),
                 orderly_paper_get_size (orderly_preference_get (ORDERLY_PREFERENCE_PAPER)));
  pdf = orderly_document_write_pdf (self->cards);
  say (self, orderly_output_write (path, ORDERLY_OUTPUT_PDF, pdf, &error) ? news : error->message);
}

static void
save_cards (GtkWidget *widget, const char *action, GVariant *unused)
{
  g_autofree char *name = g_strconcat (_ ("Join cards"), ".pdf", NULL);

  orderly_choose_file (widget, &(OrderlyFileQuestion){ _ ("Save as PDF"), NULL, name },
                       on_file_chosen);
}

static void
stop (GtkWidget *widget, const char *action, GVariant *unused)
{
  g_signal_emit (widget, stop_signal, 0);
}

static void
orderly_phones_window_dispose (GObject *object)
{
  OrderlyPhonesWindow *self = ORDERLY_PHONES_WINDOW (object);

  g_clear_handle_id (&self->update, g_source_remove);
  g_clear_pointer (&self->numbers, g_array_unref);
  G_OBJECT_CLASS (orderly_phones_window_parent_class)->dispose (object);
}

static void
orderly_phones_window_finalize (GObject *object)
{
  OrderlyPhonesWindow *self = ORDERLY_PHONES_WINDOW (object);

  g_clear_pointer (&self->cards, orderly_document_free);
  g_object_unref (self->server);
  G_OBJECT_CLASS (orderly_phones_window_parent_class)->finalize (object);
}

static void
orderly_phones_window_class_init (OrderlyPhonesWindowClass *klass)
{
  static const OrderlyAction actions[] = { { "phones.print", print_cards },
                                           { "phones.save", save_cards },
                                           { "phones.stop", stop },
                                           { NULL } };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orderly_phones_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = orderly_phones_window_finalize;
  stop_signal = g_signal_new ("stop", ORDERLY_TYPE_PHONES_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 0);
  orderly_widget_class_install_actions (widget_class, actions);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, ORDERLY_RESOURCES "/phones-window.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyPhonesWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, OrderlyPhonesWindow, title);
  gtk_widget_class_bind_template_child (widget_class, OrderlyPhonesWindow, list);
  gtk_widget_class_bind_template_child (widget_class, OrderlyPhonesWindow, left);
  gtk_widget_class_bind_template_child (widget_class, OrderlyPhonesWindow, right);
  gtk_widget_class_bind_template_child (widget_class, OrderlyPhonesWindow, adding);
  gtk_widget_class_bind_template_child (widget_class, OrderlyPhonesWindow, assistant);
  gtk_widget_class_bind_template_child (widget_class, OrderlyPhonesWindow, side);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_adding_shown);
  gtk_widget_class_bind_template_callback (widget_class, add_assistant);
}

static void
orderly_phones_window_init (OrderlyPhonesWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->numbers = g_array_new (FALSE, FALSE, sizeof (int));
}

GtkWindow *
orderly_phones_window_new (OrderlyServer *server, GtkWindow *parent)
{
  OrderlyPhonesWindow *self =
      g_object_new (ORDERLY_TYPE_PHONES_WINDOW, "transient-for", parent, NULL);

  self->server = g_object_ref (server);
  self->seats = orderly_server_get_seats (server);
  self->pane = ORDERLY_SEAT_PANE (orderly_seat_pane_new (server));
  gtk_scrolled_window_set_child (self->right, GTK_WIDGET (self->pane));
  gtk_box_append (self->left, orderly_host_settings_new (server));
  g_signal_connect_object (server, "changed", G_CALLBACK (update_soon), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->seats, "changed", G_CALLBACK (update_soon), self,
                           G_CONNECT_SWAPPED);
  update (self);
  return GTK_WINDOW (self);
}
