#include "orderly-seat-pane.h"

#include "orderly-qr.h"
#include "orderly-widgets.h"

/* In seconds. */
#define EXPIRY_CHECK 5

struct _OrderlySeatPane
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkLabel *name;
  GtkLabel *role;
  GtkDrawingArea *picture;
  GtkLabel *url;
  GtkLabel *code;
  GtkWidget *new_code;
  GtkWidget *remove;
  GtkLabel *failure;

  OrderlyServer *server;
  int seat; /* its number, or 0 */
  char *link;
  guint expiry_check;
};

G_DEFINE_FINAL_TYPE (OrderlySeatPane, orderly_seat_pane, ADW_TYPE_BIN)

static const OrderlySeat *
get_seat (OrderlySeatPane *self)
{
  return orderly_seats_find_number (orderly_server_get_seats (self->server), self->seat);
}

static void
draw_code (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const OrderlySeatPane *self = data;
  cairo_surface_t *code = self->link != NULL ? orderly_qr_draw (self->link) : NULL;
  double size = MIN (width, height);

  if (code == NULL)
    return;
  cairo_translate (cr, (width - size) / 2, 0);
  cairo_scale (cr, size / cairo_image_surface_get_width (code),
               size / cairo_image_surface_get_width (code));
  cairo_set_source_surface (cr, code, 0, 0);
  cairo_paint (cr);
  cairo_surface_destroy (code);
}

static void
report (OrderlySeatPane *self, const GError *error)
{
  orderly_label_show (self->failure, error != NULL ? error->message : NULL);
}

/* A new code is only ever made when the umpire asks, or guessing could go on for ever. */
static gboolean
check_expiry (gpointer data)
{
  const OrderlySeatPane *self = data;
  gboolean is_good = orderly_server_is_inviting (self->server);

  gtk_widget_set_visible (GTK_WIDGET (self->code), is_good);
  gtk_widget_set_visible (self->new_code, !is_good);
  return G_SOURCE_CONTINUE;
}

static void
invite (OrderlySeatPane *self, const OrderlySeat *seat)
{
  g_autoptr (GError) error = NULL;
  const char *code = orderly_server_invite (self->server, seat, &error);
  g_autofree char *spaced = code != NULL ? g_strdup_printf ("%.3s %s", code, code + 3) : NULL;

  gtk_label_set_label (self->code, spaced);
  report (self, error);
}

void
orderly_seat_pane_show (OrderlySeatPane *self, const OrderlySeat *seat)
{
  const char *url = orderly_server_get_url (self->server);
  g_autofree char *link = seat != NULL ? orderly_seat_make_link (seat, url) : NULL;
  g_autofree char *role = seat != NULL ? orderly_seat_describe (seat) : NULL;
  gboolean is_new = g_strcmp0 (link, self->link) != 0;

  g_free (self->link);
  self->link = g_steal_pointer (&link);
  self->seat = seat != NULL ? seat->number : 0;
  gtk_stack_set_visible_child_name (self->stack, seat != NULL ? "seat" : "none");
  if (seat == NULL)
    {
      orderly_server_stop_inviting (self->server);
      return;
    }

  if (is_new)
    invite (self, seat);
  gtk_label_set_label (self->name, seat->name);
  gtk_label_set_label (self->role, role);
  gtk_label_set_label (self->url, url);
  gtk_widget_set_visible (self->remove, seat->role == ORDERLY_SEAT_ASSISTANT);
  gtk_widget_queue_draw (GTK_WIDGET (self->picture));
  check_expiry (self);
}

static void
preview (OrderlySeatPane *self, const OrderlySeat *seat, GError **error)
{
  g_autofree char *link = orderly_server_make_preview (self->server, seat, error);

  if (link != NULL)
    gtk_show_uri (orderly_widget_get_window (GTK_WIDGET (self)), link, GDK_CURRENT_TIME);
}

static void
act (GtkWidget *widget, const char *action, GVariant *unused)
{
  OrderlySeatPane *self = ORDERLY_SEAT_PANE (widget);
  OrderlySeats *seats = orderly_server_get_seats (self->server);
  const OrderlySeat *seat = get_seat (self);
  g_autoptr (GError) error = NULL;

  if (seat == NULL)
    return;
  if (g_str_equal (action, "seat.invite"))
    invite (self, seat);
  else if (g_str_equal (action, "seat.preview"))
    preview (self, seat, &error);
  else if (g_str_equal (action, "seat.renew"))
    orderly_seats_renew (seats, seat, &error);
  else
    orderly_seats_remove_assistant (seats, seat, &error);
  report (self, error);
  check_expiry (self);
}

static void
orderly_seat_pane_dispose (GObject *object)
{
  OrderlySeatPane *self = ORDERLY_SEAT_PANE (object);

  if (self->server != NULL)
    orderly_server_stop_inviting (self->server);
  g_clear_object (&self->server);
  g_clear_pointer (&self->link, g_free);
  g_clear_handle_id (&self->expiry_check, g_source_remove);
  G_OBJECT_CLASS (orderly_seat_pane_parent_class)->dispose (object);
}

static void
orderly_seat_pane_class_init (OrderlySeatPaneClass *klass)
{
  static const OrderlyAction actions[] = {
    { "seat.invite", act },
    { "seat.preview", act },
    { "seat.renew", act },
    { "seat.remove", act },
    { NULL },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orderly_seat_pane_dispose;
  orderly_widget_class_install_actions (widget_class, actions);
  gtk_widget_class_set_template_from_resource (widget_class, ORDERLY_RESOURCES "/seat-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlySeatPane, stack);
  gtk_widget_class_bind_template_child (widget_class, OrderlySeatPane, name);
  gtk_widget_class_bind_template_child (widget_class, OrderlySeatPane, role);
  gtk_widget_class_bind_template_child (widget_class, OrderlySeatPane, picture);
  gtk_widget_class_bind_template_child (widget_class, OrderlySeatPane, url);
  gtk_widget_class_bind_template_child (widget_class, OrderlySeatPane, code);
  gtk_widget_class_bind_template_child (widget_class, OrderlySeatPane, new_code);
  gtk_widget_class_bind_template_child (widget_class, OrderlySeatPane, remove);
  gtk_widget_class_bind_template_child (widget_class, OrderlySeatPane, failure);
}

static void
orderly_seat_pane_init (OrderlySeatPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->picture, draw_code, self, NULL);
}

GtkWidget *
orderly_seat_pane_new (OrderlyServer *server)
{
  OrderlySeatPane *self = g_object_new (ORDERLY_TYPE_SEAT_PANE, NULL);

  self->server = g_object_ref (server);
  self->expiry_check = g_timeout_add_seconds (EXPIRY_CHECK, check_expiry, self);
  return GTK_WIDGET (self);
}
