#include "orderly-panel.h"

#include "orderly-command-button.h"
#include "orderly-focus.h"
#include "orderly-widgets.h"
#include "orderly-wrap-box.h"

#include <glib/gi18n.h>

#define KIND "orderly-kind"

typedef enum
{
  KIND_HEADING = 1,
  KIND_TEXT,
  KIND_ROW,
  KIND_BAR,
  KIND_BUTTON,
  KIND_ACTION,
  KIND_DICE,
  KIND_ENTRY,
  KIND_MENU,
  KIND_BADGE,
} Kind;

/* How far the listing has got among the children of @parent. */
typedef struct
{
  GtkWidget *parent;
  GtkWidget *last;
} Cursor;

struct _OrderlyPanel
{
  OrderlyGameWidget parent_instance;

  OrderlyController *controller;
  Cursor lines;
  Cursor controls;     /* of the last line; no parent if it takes none */
  GtkLabel *row_title; /* of the last line, if it is a row */
};

ORDERLY_DEFINE_GAME_WIDGET (OrderlyPanel, orderly_panel, ORDERLY_TYPE_GAME_WIDGET)

static Kind
kind_of (GtkWidget *widget)
{
  return GPOINTER_TO_INT (g_object_get_data (G_OBJECT (widget), KIND));
}

static GtkWidget *
new_row (void)
{
  GtkWidget *row = orderly_wrap_box_new_row ();
  GtkWidget *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                   GTK_ALIGN_CENTER, NULL);

  for (int i = 0; i < 2; i++)
    {
      GtkWidget *label = orderly_wrapping_label_new ();

      gtk_widget_add_css_class (label, i == 0 ? "heading" : "detail");
      gtk_box_append (GTK_BOX (words), label);
    }
  gtk_widget_add_css_class (row, "line");
  gtk_widget_set_parent (words, row);
  gtk_widget_set_parent (g_object_new (ORDERLY_TYPE_WRAP_BOX, "valign", GTK_ALIGN_CENTER, NULL),
                         row);
  return row;
}

static GtkWidget *
new_widget (const OrderlyPanel *self, Kind kind)
{
  GtkWidget *widget = NULL;

  switch (kind)
    {
    case KIND_HEADING:
      widget = orderly_wrapping_label_new ();
      gtk_widget_add_css_class (widget, "heading");
      return widget;
    case KIND_TEXT:
      return orderly_wrapping_label_new ();
    case KIND_ROW:
      return new_row ();
    case KIND_BAR:
      return g_object_new (ORDERLY_TYPE_WRAP_BOX, NULL);
    case KIND_BUTTON:
      return orderly_command_button_new (self->controller);
    case KIND_DICE:
      return orderly_command_button_new_with_entry (
          self->controller, "roll=", _ ("Type the real roll, or leave it empty and Orderly rolls"));
    case KIND_ACTION:
      return orderly_shrinking_button_new ();
    case KIND_MENU:
      return g_object_new (GTK_TYPE_MENU_BUTTON, "focus-on-click", FALSE, NULL);
    case KIND_BADGE:
      widget = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
      gtk_widget_add_css_class (widget, "chip");
      return widget;
    default:
      return orderly_command_button_new_with_entry (self->controller, "", NULL);
    }
}

static GtkWidget *
get_next (const Cursor *cursor)
{
  return cursor->last != NULL ? gtk_widget_get_next_sibling (cursor->last)
                              : gtk_widget_get_first_child (cursor->parent);
}

/* The next widget if it is of that kind, or else a new one before it. */
static GtkWidget *
take (const OrderlyPanel *self, Cursor *cursor, Kind kind)
{
  GtkWidget *widget = get_next (cursor);

  if (widget == NULL || kind_of (widget) != kind)
    {
      widget = new_widget (self, kind);
      g_object_set_data (G_OBJECT (widget), KIND, GINT_TO_POINTER (kind));
      gtk_widget_insert_after (widget, cursor->parent, cursor->last);
    }
  cursor->last = widget;
  return widget;
}

static void
close_line (OrderlyPanel *self)
{
  if (self->controls.parent != NULL)
    orderly_widget_remove_from (get_next (&self->controls));
  self->controls = (Cursor){ NULL };
  self->row_title = NULL;
}

static GtkWidget *
take_line (OrderlyPanel *self, Kind kind)
{
  close_line (self);
  return take (self, &self->lines, kind);
}

static GtkWidget *
take_control (OrderlyPanel *self, Kind kind)
{
  if (self->controls.parent == NULL)
    orderly_panel_add_bar (self);
  return take (self, &self->controls, kind);
}

static void
orderly_panel_construct (OrderlyGameWidget *widget, OrderlyController *controller)
{
  OrderlyPanel *self = ORDERLY_PANEL (widget);

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
}

static void
orderly_panel_class_init (OrderlyPanelClass *klass)
{
  ORDERLY_GAME_WIDGET_CLASS (klass)->construct = orderly_panel_construct;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "panel");
}

const OrderlyGame *
orderly_panel_get_game (OrderlyPanel *self)
{
  return orderly_controller_get_game (self->controller);
}

const OrderlySurvey *
orderly_panel_get_survey (OrderlyPanel *self)
{
  return orderly_controller_get_survey (self->controller);
}

void
orderly_panel_begin (OrderlyPanel *self)
{
  self->lines = (Cursor){ GTK_WIDGET (self) };
}

void
orderly_panel_end (OrderlyPanel *self)
{
  close_line (self);
  orderly_widget_remove_from (get_next (&self->lines));
}

void
orderly_panel_add_heading (OrderlyPanel *self, const char *text)
{
  gtk_label_set_label (GTK_LABEL (take_line (self, KIND_HEADING)), text);
}

void
orderly_panel_add_text (OrderlyPanel *self, const char *text, OrderlyTone tone)
{
  GtkWidget *label = take_line (self, KIND_TEXT);

  gtk_label_set_label (GTK_LABEL (label), text);
  orderly_widget_set_tone (label, tone);
}

void
orderly_panel_add_row (OrderlyPanel *self, const char *title, const char *detail, OrderlyTone tone)
{
  GtkWidget *row = take_line (self, KIND_ROW);
  GtkWidget *words = gtk_widget_get_first_child (row);

  self->row_title = GTK_LABEL (gtk_widget_get_first_child (words));
  gtk_label_set_label (self->row_title, title);
  orderly_label_show (GTK_LABEL (gtk_widget_get_last_child (words)), detail);
  orderly_widget_set_tone (gtk_widget_get_last_child (words), tone);
  self->controls.parent = gtk_widget_get_last_child (row);
}

void
orderly_panel_add_bar (OrderlyPanel *self)
{
  GtkWidget *bar = take_line (self, KIND_BAR);

  self->controls.parent = bar;
}

/* Many rows have the same buttons, so a screen reader is also told whose they are. */
static void
name_control (const OrderlyPanel *self, GtkWidget *control, const char *label)
{
  orderly_widget_set_label (control, label);
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (control), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
      self->row_title != NULL ? gtk_label_get_text (self->row_title) : "", -1);
}

static void
label_button (OrderlyPanel *self, GtkWidget *button, const char *label)
{
  gtk_label_set_label (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), label);
  name_control (self, button, label);
}

/* @hint is NULL for a button that has no entry. */
G_GNUC_PRINTF (5, 0)
static void
add_command (OrderlyPanel *self, Kind kind, const char *label, const char *hint, const char *format,
             va_list arguments)
{
  OrderlyCommandButton *control = ORDERLY_COMMAND_BUTTON (take_control (self, kind));
  g_autofree char *command = g_strdup_vprintf (format, arguments);

  orderly_command_button_set_command (control, command);
  if (hint != NULL)
    orderly_command_button_set_hint (control, label, hint);
  label_button (self, orderly_command_button_get_button (control), label);
}

void
orderly_panel_add_button (OrderlyPanel *self, const char *label, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  add_command (self, KIND_BUTTON, label, NULL, format, arguments);
  va_end (arguments);
}

void
orderly_panel_add_command (OrderlyPanel *self, const char *label, const char *verb,
                           const OrderlyThing *thing)
{
  g_autofree char *word = orderly_names_refer (orderly_panel_get_game (self), thing);

  orderly_panel_add_button (self, label, "%s %s", verb, word);
}

void
orderly_panel_add_dice (OrderlyPanel *self, const char *label, const char *dice, const char *format,
                        ...)
{
  va_list arguments;

  va_start (arguments, format);
  add_command (self, KIND_DICE, label, dice, format, arguments);
  va_end (arguments);
}

void
orderly_panel_add_entry (OrderlyPanel *self, const char *label, const char *hint,
                         const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  add_command (self, KIND_ENTRY, label, hint, format, arguments);
  va_end (arguments);
}

void
orderly_panel_add_action (OrderlyPanel *self, const char *label, const char *action,
                          GVariant *target)
{
  GtkWidget *button = take_control (self, KIND_ACTION);
  g_autoptr (GVariant) held = target != NULL ? g_variant_ref_sink (target) : NULL;
  g_autofree char *purpose = g_action_print_detailed_name (action, held);

  label_button (self, button, label);
  if (g_strcmp0 (purpose, orderly_focus_get_purpose (button)) == 0)
    return;

  /* The old action must not see the new target, which may be of another type. */
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), NULL);
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (button), held);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  orderly_focus_set_purpose (button, purpose);
}

void
orderly_panel_add_menu (OrderlyPanel *self, const char *label, GMenuModel *menu)
{
  GtkWidget *button = take_control (self, KIND_MENU);

  gtk_menu_button_set_label (GTK_MENU_BUTTON (button), label);
  orderly_focus_set_purpose (button, label);
  orderly_menu_button_offer (GTK_MENU_BUTTON (button), menu);
  name_control (self, button, label);
}

void
orderly_panel_add_badge (OrderlyPanel *self, const char *text, OrderlyTone tone)
{
  GtkWidget *label = take_control (self, KIND_BADGE);

  gtk_label_set_label (GTK_LABEL (label), text);
  orderly_widget_set_tone (label, tone);
}
