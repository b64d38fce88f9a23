#include "orderly-shortcuts.h"

#include "orderly-widgets.h"

#include <glib/gi18n.h>

#define WIDTH_IN_LETTERS 24

static const OrderlyKeyEntry common_keys[] = {
  { N_ ("The Game") },
  { N_ ("Move the game on"), "n F12" },
  { N_ ("End the phase, whatever is left"), "<Shift>n" },
  { N_ ("Undo"), "<Control>z" },
  { N_ ("Redo"), "<Control><Shift>z" },
  { N_ ("Find a group"), "f slash" },
  { N_ ("Tick off the first thing to tell"), "t" },
  { N_ ("Spotted by"), "v" },
  { N_ ("Type a command"), "colon" },
  { N_ ("Back to the forces tree"), "Escape" },
  { N_ ("Do what was refused"), "<Alt>y" },
  { N_ ("Print"), "<Control>p" },
  { N_ ("The views, in order"), "<Alt>1...7" },
  { N_ ("Look back, and forward"), "<Alt>Left <Alt>Right" },
  { N_ ("The Forces") },
  { N_ ("Add a unit"), "<Control>u" },
  { N_ ("Add an element"), "<Control>e" },
  { N_ ("Duplicate"), "<Control>d" },
  { N_ ("Rename or edit"), "F2" },
  { N_ ("Move to another unit"), "<Control>m" },
  { N_ ("Move up or down"), "<Alt>Up <Alt>Down" },
  { N_ ("Remove"), "Delete" },
  { N_ ("Import a file"), "<Control>i" },
  { N_ ("Paste a list"), "<Control>v" },
  { N_ ("The Window") },
  { N_ ("Hide the secrets"), "F9" },
  { N_ ("Players’ display"), "F7" },
  { N_ ("Players’ phones"), "F4" },
  { N_ ("Open"), "<Control>o" },
  { N_ ("Close the game"), "<Control>w" },
  { N_ ("Main menu"), "F10" },
  { N_ ("Preferences"), "<Control>comma" },
  { N_ ("Manual"), "F1" },
  { N_ ("Keyboard shortcuts"), "<Control>question" },
  { N_ ("Quit"), "<Control>q" },
  { NULL },
};

static GtkWidget *
new_line (const OrderlyKeyEntry *entry)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *title = orderly_wrapping_label_new ();
  GtkWidget *keys = gtk_shortcut_label_new (entry->keys);

  g_object_set (title, "label", _ (entry->title), "max-width-chars", WIDTH_IN_LETTERS, NULL);
  gtk_widget_set_valign (keys, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (line), title);
  gtk_box_append (GTK_BOX (line), keys);
  return line;
}

static GtkBox *
add_group (GtkFlowBox *groups, const char *title)
{
  GtkWidget *group = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *heading = orderly_wrapping_label_new ();

  g_object_set (heading, "label", title, "max-width-chars", WIDTH_IN_LETTERS, NULL);
  gtk_widget_add_css_class (heading, "heading");
  gtk_box_append (GTK_BOX (group), heading);
  gtk_flow_box_append (groups, group);
  orderly_widget_set_label (gtk_widget_get_parent (group), title);
  return GTK_BOX (group);
}

static void
add_groups (GtkFlowBox *groups, const OrderlyKeyEntry *entries)
{
  GtkBox *group = NULL;

  for (const OrderlyKeyEntry *entry = entries; entry != NULL && entry->title != NULL; entry++)
    if (entry->keys == NULL)
      group = add_group (groups, _ (entry->title));
    else
      gtk_box_append (group, new_line (entry));
}

/* A GtkShortcutsWindow does not scroll, so large text would push it off the screen. */
void
orderly_shortcuts_show (GtkWindow *opener, const OrderlyKeyEntry *own_keys)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (ORDERLY_RESOURCES "/shortcuts.ui");
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));
  GtkFlowBox *groups = GTK_FLOW_BOX (gtk_builder_get_object (builder, "groups"));

  add_groups (groups, own_keys);
  add_groups (groups, common_keys);
  gtk_window_set_transient_for (window, opener);
  gtk_window_present (window);
}
