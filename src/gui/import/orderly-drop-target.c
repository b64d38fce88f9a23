#include "orderly-drop-target.h"

#include <glib/gi18n.h>

#define DROP_TARGET "orderly-drop-target"

typedef struct
{
  OrderlyReceiver receive;
} DropTarget;

static GStrv
list_paths (const GSList *files)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (; files != NULL; files = files->next)
    if (g_file_peek_path (files->data) != NULL)
      g_strv_builder_add (paths, g_file_peek_path (files->data));
  return g_strv_builder_end (paths);
}

static gboolean
take (GtkWidget *window, const GValue *value)
{
  const DropTarget *drop = g_object_get_data (G_OBJECT (window), DROP_TARGET);
  const char *string =
      value != NULL && G_VALUE_HOLDS_STRING (value) ? g_value_get_string (value) : NULL;
  g_autoptr (GBytes) text = string != NULL ? g_bytes_new (string, strlen (string)) : NULL;
  g_auto (GStrv) paths = value != NULL && G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST)
                             ? list_paths (g_value_get_boxed (value))
                             : NULL;

  if (text == NULL && (paths == NULL || paths[0] == NULL))
    {
      gtk_widget_activate_action (window, "win.complain", "s",
                                  _ ("That is neither text nor a file on this computer"));
      return FALSE;
    }
  drop->receive (window, (const char *const *)paths, text);
  return TRUE;
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) window = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_widget_get_mapped (window))
    take (window, value);
}

void
orderly_drop_target_paste (GtkWidget *window)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (window);
  GType type =
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_FILE_LIST)
          ? GDK_TYPE_FILE_LIST
          : G_TYPE_STRING;

  gdk_clipboard_read_value_async (clipboard, type, G_PRIORITY_DEFAULT, NULL, on_pasted,
                                  g_object_ref (window));
}

void
orderly_drop_target_attach (GtkWidget *window, OrderlyReceiver receive)
{
  GType types[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);
  DropTarget drop = { receive };

  g_object_set_data_full (G_OBJECT (window), DROP_TARGET, g_memdup2 (&drop, sizeof drop), g_free);
  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (take), window);
  gtk_widget_add_controller (window, GTK_EVENT_CONTROLLER (target));
}
