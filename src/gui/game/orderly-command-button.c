#include "orderly-command-button.h"

#include "orderly-focus.h"
#include "orderly-text.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

/* In letters. */
#define WIDEST_LABEL 32
#define NARROWEST_ENTRY 4

struct _OrderlyCommandButton
{
  OrderlyGameWidget parent_instance;

  OrderlyController *controller;
  char *command;
  GtkWidget *button;
  GtkEditable *entry; /* or NULL */
  const char *prefix; /* of the word that is typed */
};

ORDERLY_DEFINE_GAME_WIDGET (OrderlyCommandButton, orderly_command_button, ORDERLY_TYPE_GAME_WIDGET)

static char *
write_command (const OrderlyCommandButton *self)
{
  g_autofree char *typed =
      orderly_text_squeeze (self->entry != NULL ? gtk_editable_get_text (self->entry) : "");
  g_autofree char *word = g_strconcat (self->prefix, typed, NULL);
  g_autofree char *quoted = *typed != '\0' ? orderly_text_quote (word) : NULL;

  return g_strjoin (" ", self->command, quoted, NULL);
}

/* The command may take the button out of the window. */
static void
on_activated (OrderlyCommandButton *button)
{
  g_autoptr (OrderlyCommandButton) self = g_object_ref (button);
  g_autoptr (GtkWidget) view = g_object_ref (gtk_widget_get_ancestor (
      gtk_widget_get_parent (GTK_WIDGET (self)), ORDERLY_TYPE_GAME_WIDGET));
  g_autofree char *command = write_command (self);

  if (!orderly_controller_run_one (self->controller, "%s", command) || self->entry == NULL)
    return;

  /* Single keys work again once the entry has lost the focus. */
  gtk_editable_set_text (self->entry, "");
  gtk_widget_activate_action (view, "game.focus-forces", NULL);
}

/* What it would do, or why the rules would refuse. */
static gboolean
on_query_tooltip (const OrderlyCommandButton *self, int x, int y, gboolean by_keyboard,
                  GtkTooltip *tooltip)
{
  g_autofree char *command = write_command (self);
  g_autofree char *text =
      orderly_controller_preview (self->controller, (const char *[]){ command, NULL }, NULL);

  gtk_tooltip_set_text (tooltip, text);
  return *text != '\0';
}

static void
orderly_command_button_finalize (GObject *object)
{
  g_free (ORDERLY_COMMAND_BUTTON (object)->command);
  G_OBJECT_CLASS (orderly_command_button_parent_class)->finalize (object);
}

static void
orderly_command_button_class_init (OrderlyCommandButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = orderly_command_button_finalize;
}

GtkWidget *
orderly_command_button_new (OrderlyController *controller)
{
  OrderlyCommandButton *self =
      g_object_new (ORDERLY_TYPE_COMMAND_BUTTON, "controller", controller, NULL);

  self->prefix = "";
  self->button = orderly_shrinking_button_new ();
  gtk_box_append (GTK_BOX (self), self->button);
  gtk_widget_set_has_tooltip (self->button, TRUE);
  g_signal_connect_swapped (self->button, "clicked", G_CALLBACK (on_activated), self);
  g_signal_connect_swapped (self->button, "query-tooltip", G_CALLBACK (on_query_tooltip), self);
  return GTK_WIDGET (self);
}

GtkWidget *
orderly_command_button_new_with_entry (OrderlyController *controller, const char *prefix,
                                       const char *tooltip)
{
  OrderlyCommandButton *self = ORDERLY_COMMAND_BUTTON (orderly_command_button_new (controller));

  self->prefix = prefix;
  self->entry = g_object_new (GTK_TYPE_ENTRY, "tooltip-text", tooltip, NULL);
  gtk_box_prepend (GTK_BOX (self), GTK_WIDGET (self->entry));
  gtk_widget_add_css_class (GTK_WIDGET (self), "linked");
  g_signal_connect_swapped (self->entry, "activate", G_CALLBACK (on_activated), self);
  return GTK_WIDGET (self);
}

/* A command's verb and its subject, which a button that toggles a marker keeps. */
static char *
find_purpose (const char *command)
{
  const char *subject = strchr (command, ' ');

  return subject != NULL ? g_strndup (command, subject + 1 - command + strcspn (subject + 1, " "))
                         : g_strdup (command);
}

void
orderly_command_button_set_command (OrderlyCommandButton *self, const char *command)
{
  g_autofree char *purpose = NULL;

  if (g_strcmp0 (command, self->command) == 0)
    return;
  purpose = find_purpose (command);
  orderly_focus_set_purpose (GTK_WIDGET (self), purpose);
  g_free (self->command);
  self->command = g_strdup (command);
  if (self->entry != NULL)
    gtk_editable_set_text (self->entry, "");
}

void
orderly_command_button_set_hint (OrderlyCommandButton *self, const char *label, const char *hint)
{
  g_autofree char *name = g_strdup_printf (_ ("%s: %s"), label, hint);
  int width = MAX (NARROWEST_ENTRY, (int)g_utf8_strlen (hint, -1));

  g_object_set (self->entry, "placeholder-text", hint, "width-chars", width, "max-width-chars",
                width, NULL);
  orderly_widget_set_label (GTK_WIDGET (self->entry), name);
}

GtkWidget *
orderly_command_button_get_button (OrderlyCommandButton *self)
{
  return self->button;
}

GtkWidget *
orderly_shrinking_button_new (void)
{
  return g_object_new (GTK_TYPE_BUTTON, "focus-on-click", FALSE, "child",
                       g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                     "max-width-chars", WIDEST_LABEL, NULL),
                       NULL);
}
