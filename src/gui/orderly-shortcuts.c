#include "orderly-shortcuts.h"

#include <glib/gi18n.h>

static const OrderlyKeyEntry common_keys[] = {
  { N_ ("The Game") },
  { N_ ("Move the game on"), "n F12" },
  { N_ ("Undo"), "<Control>z" },
  { N_ ("Redo"), "<Control><Shift>z" },
  { N_ ("Find a group"), "f slash" },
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
  { N_ ("General") },
  { N_ ("Hide the secrets"), "F9" },
  { N_ ("Players’ display"), "F7" },
  { N_ ("Open"), "<Control>o" },
  { N_ ("Close the game"), "<Control>w" },
  { N_ ("Main menu"), "F10" },
  { N_ ("Preferences"), "<Control>comma" },
  { N_ ("Manual"), "F1" },
  { N_ ("Keyboard shortcuts"), "<Control>question" },
  { N_ ("Quit"), "<Control>q" },
  { NULL },
};

static void
write_groups (GString *xml, const OrderlyKeyEntry *entries)
{
  for (const OrderlyKeyEntry *entry = entries; entry != NULL && entry->title != NULL; entry++)
    {
      g_autofree char *title =
          g_markup_printf_escaped ("<property name='title'>%s</property>", _ (entry->title));
      g_autofree char *keys = entry->keys != NULL ? g_markup_escape_text (entry->keys, -1) : NULL;

      if (keys == NULL)
        g_string_append_printf (xml, "<child><object class='GtkShortcutsGroup'>%s", title);
      else
        g_string_append_printf (xml,
                                "<child><object class='GtkShortcutsShortcut'>%s<property "
                                "name='accelerator'>%s</property></object></child>",
                                title, keys);
      if (entry[1].keys == NULL)
        g_string_append (xml, "</object></child>");
    }
}

/* @own_keys are those of the open game's rule system, or NULL. GTK 4.8 can fill such a window only
 * from XML. */
void
orderly_shortcuts_show (GtkWindow *opener, const OrderlyKeyEntry *own_keys)
{
  g_autoptr (GString) xml =
      g_string_new ("<interface><object class='GtkShortcutsWindow' id='window'><child><object "
                    "class='GtkShortcutsSection'><property name='max-height'>12</property>");
  g_autoptr (GtkBuilder) builder = NULL;
  GObject *window = NULL;

  write_groups (xml, own_keys);
  write_groups (xml, common_keys);
  g_string_append (xml, "</object></child></object></interface>");

  builder = gtk_builder_new_from_string (xml->str, -1);
  window = gtk_builder_get_object (builder, "window");
  g_object_set (window, "transient-for", opener, "modal", TRUE, "destroy-with-parent", TRUE, NULL);
  gtk_window_present (GTK_WINDOW (window));
}
