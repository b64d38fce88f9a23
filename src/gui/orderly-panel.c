#include "orderly-panel.h"

#include "orderly-text.h"
#include "orderly-widgets.h"
#include "orderly-wrap-box.h"

#include <glib/gi18n.h>

#define KIND "orderly-kind"
#define COMMAND "orderly-command"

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
  GtkBox parent_instance;

  OrderlyDesk *desk;
  Cursor lines;
  Cursor controls; /* of the last line; no parent if it takes none */
};

G_DEFINE_FINAL_TYPE (OrderlyPanel, orderly_panel, GTK_TYPE_BOX)

static OrderlyDesk *
desk_of (GtkWidget *control)
{
  return ORDERLY_PANEL (gtk_widget_get_ancestor (control, ORDERLY_TYPE_PANEL))->desk;
}

static Kind
kind_of (GtkWidget *widget)
{
  return GPOINTER_TO_INT (g_object_get_data (G_OBJECT (widget), KIND));
}

/* @control is a button, or a box that holds an entry and a button. */
static char *
write_command (GtkWidget *control)
{
  const char *command = g_object_get_data (G_OBJECT (control), COMMAND);
  g_autofree char *typed = GTK_IS_BOX (control) ? orderly_text_squeeze (gtk_editable_get_text (
                               GTK_EDITABLE (gtk_widget_get_first_child (control))))
                                                : g_strdup ("");
  g_autofree char *word = g_strconcat (kind_of (control) == KIND_DICE ? "roll=" : "", typed, NULL);
  g_autofree char *quoted = orderly_text_quote (word);

  return *typed != '\0' ? g_strconcat (command, " ", quoted, NULL) : g_strdup (command);
}

static void
on_activated (GtkWidget *control)
{
  g_autoptr (GtkWidget) hold = g_object_ref (control);
  g_autoptr (GtkWidget) panel =
      g_object_ref (gtk_widget_get_ancestor (control, ORDERLY_TYPE_PANEL));
  g_autofree char *command = write_command (control);

  if (!orderly_desk_run_one (desk_of (control), "%s", command) || !GTK_IS_BOX (hold))
    return;

  /* Single keys work again once the entry has lost the focus. */
  gtk_editable_set_text (GTK_EDITABLE (gtk_widget_get_first_child (hold)), "");
  gtk_widget_activate_action (panel, "game.focus-forces", NULL);
}

/* What it would do, or why the rules would refuse. */
static gboolean
on_query_tooltip (GtkWidget *control, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  g_autofree char *command = write_command (control);
  g_autofree char *text =
      orderly_desk_preview (desk_of (control), (const char *[]){ command, NULL }, NULL);

  gtk_tooltip_set_text (tooltip, text);
  return *text != '\0';
}

static GtkWidget *
new_button (void)
{
  return g_object_new (
      GTK_TYPE_BUTTON, "focus-on-click", FALSE, "child",
      g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 32, NULL),
      NULL);
}

static GtkWidget *
new_entry (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *entry = gtk_entry_new ();
  GtkWidget *button = new_button ();

  gtk_widget_add_css_class (box, "linked");
  gtk_box_append (GTK_BOX (box), entry);
  gtk_box_append (GTK_BOX (box), button);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (on_activated), box);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_activated), box);
  return box;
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
new_widget (Kind kind)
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
      widget = new_button ();
      gtk_widget_set_has_tooltip (widget, TRUE);
      g_signal_connect (widget, "clicked", G_CALLBACK (on_activated), NULL);
      g_signal_connect (widget, "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
      return widget;
    case KIND_ACTION:
      return new_button ();
    case KIND_MENU:
      return g_object_new (GTK_TYPE_MENU_BUTTON, "focus-on-click", FALSE, NULL);
    case KIND_BADGE:
      widget = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
      gtk_widget_add_css_class (widget, "chip");
      return widget;
    default:
      return new_entry ();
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
take (Cursor *cursor, Kind kind)
{
  GtkWidget *widget = get_next (cursor);

  if (widget == NULL || kind_of (widget) != kind)
    {
      widget = new_widget (kind);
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
}

static GtkWidget *
take_line (OrderlyPanel *self, Kind kind)
{
  close_line (self);
  return take (&self->lines, kind);
}

static GtkWidget *
take_control (OrderlyPanel *self, Kind kind)
{
  if (self->controls.parent == NULL)
    orderly_panel_add_bar (self);
  return take (&self->controls, kind);
}

static void
orderly_panel_finalize (GObject *object)
{
  g_clear_object (&ORDERLY_PANEL (object)->desk);
  G_OBJECT_CLASS (orderly_panel_parent_class)->finalize (object);
}

static void
orderly_panel_class_init (OrderlyPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = orderly_panel_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "panel");
}

static void
orderly_panel_init (OrderlyPanel *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
}

void
orderly_panel_set_up (OrderlyPanel *self, OrderlyDesk *desk)
{
  self->desk = g_object_ref (desk);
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

/* A card with room for controls at its end. @detail may be NULL, and @tone is that of @detail. */
void
orderly_panel_add_row (OrderlyPanel *self, const char *title, const char *detail, OrderlyTone tone)
{
  GtkWidget *row = take_line (self, KIND_ROW);
  GtkWidget *words = gtk_widget_get_first_child (row);

  gtk_label_set_label (GTK_LABEL (gtk_widget_get_first_child (words)), title);
  orderly_label_show (GTK_LABEL (gtk_widget_get_last_child (words)), detail);
  orderly_widget_set_tone (gtk_widget_get_last_child (words), tone);
  self->controls.parent = gtk_widget_get_last_child (row);
}

/* Starts a line of controls alone. */
void
orderly_panel_add_bar (OrderlyPanel *self)
{
  GtkWidget *bar = take_line (self, KIND_BAR);

  self->controls.parent = bar;
}

static void
label_button (GtkWidget *button, const char *label)
{
  gtk_label_set_label (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), label);
  orderly_widget_set_label (button, label);
  gtk_widget_remove_css_class (button, "suggested-action");
}

/* It runs the command that @format makes. */
void
orderly_panel_add_button (OrderlyPanel *self, const char *label, const char *format, ...)
{
  GtkWidget *button = take_control (self, KIND_BUTTON);
  va_list arguments;

  va_start (arguments, format);
  g_object_set_data_full (G_OBJECT (button), COMMAND, g_strdup_vprintf (format, arguments), g_free);
  va_end (arguments);
  label_button (button, label);
}

G_GNUC_PRINTF (5, 0)
static void
add_entry (OrderlyPanel *self, Kind kind, const char *label, const char *hint, const char *format,
           va_list arguments)
{
  GtkWidget *box = take_control (self, kind);
  GtkWidget *entry = gtk_widget_get_first_child (box);
  char *command = g_strdup_vprintf (format, arguments);
  g_autofree char *name = g_strdup_printf (_ ("%s: %s"), label, hint);
  int width = MAX (4, (int)g_utf8_strlen (hint, -1));

  if (g_strcmp0 (command, g_object_get_data (G_OBJECT (box), COMMAND)) != 0)
    gtk_editable_set_text (GTK_EDITABLE (entry), "");
  g_object_set_data_full (G_OBJECT (box), COMMAND, command, g_free);

  g_object_set (entry, "placeholder-text", hint, "width-chars", width, "max-width-chars", width,
                "tooltip-text",
                kind == KIND_DICE ? _ ("Type the real roll, or leave it empty and Orderly rolls")
                                  : NULL,
                NULL);
  orderly_widget_set_label (entry, name);
  label_button (gtk_widget_get_last_child (box), label);
}

/* A button with an entry for the real roll, which is added to the command as roll=… if one is
 * typed. @dice is its hint, such as “d6”. */
void
orderly_panel_add_dice (OrderlyPanel *self, const char *label, const char *dice, const char *format,
                        ...)
{
  va_list arguments;

  va_start (arguments, format);
  add_entry (self, KIND_DICE, label, dice, format, arguments);
  va_end (arguments);
}

/* A button with an entry whose text, if there is any, becomes the command's last word. */
void
orderly_panel_add_entry (OrderlyPanel *self, const char *label, const char *hint,
                         const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  add_entry (self, KIND_ENTRY, label, hint, format, arguments);
  va_end (arguments);
}

/* For one of the view's own actions, such as opening a form. @target may be NULL or floating. */
void
orderly_panel_add_action (OrderlyPanel *self, const char *label, const char *action,
                          GVariant *target)
{
  GtkActionable *button = GTK_ACTIONABLE (take_control (self, KIND_ACTION));

  /* The old action must not see the new target, which may be of another type. */
  gtk_actionable_set_action_name (button, NULL);
  gtk_actionable_set_action_target_value (button, target);
  gtk_actionable_set_action_name (button, action);
  label_button (GTK_WIDGET (button), label);
}

void
orderly_panel_add_menu (OrderlyPanel *self, const char *label, GMenuModel *menu)
{
  GtkWidget *button = take_control (self, KIND_MENU);

  gtk_menu_button_set_label (GTK_MENU_BUTTON (button), label);
  orderly_menu_button_offer (GTK_MENU_BUTTON (button), menu);
  orderly_widget_set_label (button, label);
}

/* A word among the controls that does nothing, such as a chit in the cup. */
void
orderly_panel_add_badge (OrderlyPanel *self, const char *text, OrderlyTone tone)
{
  GtkWidget *label = take_control (self, KIND_BADGE);

  gtk_label_set_label (GTK_LABEL (label), text);
  orderly_widget_set_tone (label, tone);
}

/* Marks the last button as the one to press next. */
void
orderly_panel_suggest (OrderlyPanel *self)
{
  GtkWidget *control = self->controls.last;

  gtk_widget_add_css_class (GTK_IS_BOX (control) ? gtk_widget_get_last_child (control) : control,
                            "suggested-action");
}
