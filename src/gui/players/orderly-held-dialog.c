#include "orderly-held-dialog.h"

#include "orderly-seat-requests.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

struct _OrderlyHeldDialog
{
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  GtkLabel *ends;
  GtkWidget *text;
  GtkWidget *reason;
  GtkLabel *failure;

  OrderlySeats *seats;
  OrderlyController *controller;
  int number; /* of the message that is shown */
};

G_DEFINE_FINAL_TYPE (OrderlyHeldDialog, orderly_held_dialog, ADW_TYPE_WINDOW)

/* The one of that @number, or the oldest for 0; or NULL. */
static const OrderlyHeldMessage *
find_waiting (OrderlyHeldDialog *self, int number)
{
  g_autoptr (GError) error = NULL;

  orderly_seats_refresh (self->seats, &error);
  ORDERLY_FOR_EACH_IN (OrderlyHeldMessage, message, orderly_seats_list_held (self->seats))
    if (message->refusal == NULL && (number == 0 || message->number == number))
      return message;
  return NULL;
}

static void
show_next (OrderlyHeldDialog *self)
{
  const OrderlyHeldMessage *message = find_waiting (self, 0);
  const OrderlySeat *seat = NULL;
  g_autoptr (OrderlyCommand) command = NULL;

  if (message == NULL)
    {
      gtk_window_destroy (GTK_WINDOW (self));
      return;
    }
  seat = orderly_seats_find_number (self->seats, message->seat);
  command = orderly_command_parse (orderly_controller_get_game (self->controller), message->command,
                                   NULL);

  self->number = message->number;
  adw_window_title_set_title (self->title, seat != NULL ? seat->name : _ ("Player"));
  adw_window_title_set_subtitle (self->title, command != NULL ? _ (command->verb->summary) : "");
  gtk_label_set_label (self->ends, message->ends);
  gtk_editable_set_text (GTK_EDITABLE (self->text), message->text != NULL ? message->text : "");
  gtk_widget_set_visible (self->text, message->text != NULL);
  gtk_editable_set_text (GTK_EDITABLE (self->reason), "");
  orderly_label_show (self->failure, NULL);
}

static void
go_on (OrderlyHeldDialog *self, const GError *error)
{
  if (error != NULL)
    orderly_label_show (self->failure, error->message);
  else
    show_next (self);
}

static void
accept_message (GtkWidget *widget, const char *action, GVariant *unused)
{
  OrderlyHeldDialog *self = ORDERLY_HELD_DIALOG (widget);
  const OrderlyHeldMessage *message = find_waiting (self, self->number);
  g_autoptr (GError) error = NULL;
  g_autofree char *outlook =
      message != NULL ? orderly_seats_accept (
          self->seats, message, gtk_editable_get_text (GTK_EDITABLE (self->text)), &error)
                      : NULL;

  if (outlook != NULL)
    orderly_controller_say (self->controller, outlook, FALSE);
  go_on (self, error);
}

static void
refuse_message (GtkWidget *widget, const char *action, GVariant *unused)
{
  OrderlyHeldDialog *self = ORDERLY_HELD_DIALOG (widget);
  const OrderlyHeldMessage *message = find_waiting (self, self->number);
  g_autoptr (GError) error = NULL;

  if (message != NULL)
    orderly_seats_refuse (self->seats, message, gtk_editable_get_text (GTK_EDITABLE (self->reason)),
                          &error);
  go_on (self, error);
}

static void
orderly_held_dialog_finalize (GObject *object)
{
  g_object_unref (ORDERLY_HELD_DIALOG (object)->seats);
  g_object_unref (ORDERLY_HELD_DIALOG (object)->controller);
  G_OBJECT_CLASS (orderly_held_dialog_parent_class)->finalize (object);
}

static void
orderly_held_dialog_class_init (OrderlyHeldDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orderly_held_dialog_finalize;
  gtk_widget_class_install_action (widget_class, "held.accept", NULL, accept_message);
  gtk_widget_class_install_action (widget_class, "held.refuse", NULL, refuse_message);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, ORDERLY_RESOURCES "/held-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyHeldDialog, title);
  gtk_widget_class_bind_template_child (widget_class, OrderlyHeldDialog, ends);
  gtk_widget_class_bind_template_child (widget_class, OrderlyHeldDialog, text);
  gtk_widget_class_bind_template_child (widget_class, OrderlyHeldDialog, reason);
  gtk_widget_class_bind_template_child (widget_class, OrderlyHeldDialog, failure);
}

static void
orderly_held_dialog_init (OrderlyHeldDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
orderly_held_dialog_present (OrderlySeats *seats, OrderlyController *controller)
{
  OrderlyHeldDialog *self = g_object_new (ORDERLY_TYPE_HELD_DIALOG, "transient-for",
                                          orderly_controller_get_window (controller), NULL);

  self->seats = g_object_ref (seats);
  self->controller = g_object_ref (controller);
  gtk_window_present (GTK_WINDOW (self));
  show_next (self);
}
