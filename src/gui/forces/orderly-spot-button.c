#include "orderly-spot-button.h"

#include "orderly-command.h"
#include "orderly-picker.h"
#include "orderly-text.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

#define MOST_NAMES 3

struct _OrderlySpotButton
{
  OrderlyGameWidget parent_instance;

  OrderlyController *controller;
  OrderlyPicker *picker;
  GtkLabel *heading;
  GtkEditable *text;
};

ORDERLY_DEFINE_GAME_WIDGET (OrderlySpotButton, orderly_spot_button, ORDERLY_TYPE_GAME_WIDGET)

static void
update (OrderlySpotButton *self)
{
  g_autoptr (GPtrArray) things =
      orderly_controller_list_selected_of (self->controller, ORDERLY_WANT_FORCES);

  gtk_widget_set_sensitive (GTK_WIDGET (self), things->len > 0);
  if (things->len > 0)
    orderly_picker_keep_from_side (self->picker, orderly_thing_get_side (things->pdata[0]));
}

static void
on_opened (OrderlySpotButton *self)
{
  g_autoptr (GPtrArray) names =
      orderly_controller_list_selected_of (self->controller, ORDERLY_WANT_FORCES);
  g_autofree char *list = NULL;
  g_autofree char *heading = NULL;

  for (guint i = 0; i < names->len; i++)
    names->pdata[i] = (char *)orderly_thing_get_label (names->pdata[i]);
  list = orderly_text_join_few_names (names, MOST_NAMES);
  heading = g_strdup_printf (_ ("Who has spotted %s?"), list);
  gtk_label_set_label (self->heading, heading);
  gtk_editable_set_text (self->text, "");
}

static void
on_picked (OrderlySpotButton *self)
{
  const OrderlyGame *game = orderly_controller_get_game (self->controller);
  g_autoptr (GPtrArray) things =
      orderly_controller_list_selected_of (self->controller, ORDERLY_WANT_FORCES);
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();
  g_autofree char *text = orderly_text_squeeze (gtk_editable_get_text (self->text));

  for (guint i = 0; i < things->len; i++)
    {
      g_autoptr (OrderlyCommand) command = orderly_command_new (game, "spot", NULL);
      g_autofree char *line = NULL;

      orderly_command_put_thing (command, "thing", game, things->pdata[i]);
      orderly_command_put_thing (command, "by", game, orderly_picker_get_thing (self->picker));
      if (*text != '\0')
        orderly_command_put (command, "as", text);
      line = orderly_command_format (command);
      g_strv_builder_add (lines, line);
    }
  orderly_controller_run_built (self->controller, lines);
  gtk_widget_activate_action (GTK_WIDGET (self), "game.focus-forces", NULL);
}

static gboolean
open_by_key (GtkWidget *widget, GVariant *unused, gpointer data)
{
  orderly_picker_open (ORDERLY_SPOT_BUTTON (widget)->picker);
  return TRUE;
}

static void
orderly_spot_button_construct (OrderlyGameWidget *widget, OrderlyController *controller)
{
  OrderlySpotButton *self = ORDERLY_SPOT_BUTTON (widget);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  self->heading = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                PANGO_WRAP_WORD_CHAR, "max-width-chars", 32, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->heading), "heading");
  self->text =
      g_object_new (GTK_TYPE_ENTRY, "placeholder-text", _ ("What they saw, if not its name"), NULL);
  orderly_widget_set_label (GTK_WIDGET (self->text), _ ("What they saw, if not its name"));

  self->picker = orderly_picker_new (controller, ORDERLY_WANT_UNIT, _ ("Spotted By"));
  orderly_picker_make_command (self->picker, "find-location-symbolic", GTK_WIDGET (self->heading),
                               GTK_ENTRY (self->text));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->picker), _ ("Spotted By (V)"));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->picker));

  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (keys), GTK_SHORTCUT_SCOPE_GLOBAL);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_v, 0),
                        gtk_callback_action_new (open_by_key, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);

  g_signal_connect_swapped (self->heading, "map", G_CALLBACK (on_opened), self);
  g_signal_connect_swapped (self->picker, "picked", G_CALLBACK (on_picked), self);
  g_signal_connect_object (controller, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "selected", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

static void
orderly_spot_button_class_init (OrderlySpotButtonClass *klass)
{
  ORDERLY_GAME_WIDGET_CLASS (klass)->construct = orderly_spot_button_construct;
}
