#include "orderly-application.h"

#include "orderly-canvas.h"
#include "orderly-enlarger.h"
#include "orderly-panel.h"
#include "orderly-picker.h"
#include "orderly-preferences.h"
#include "orderly-ui-resources.h"
#include "orderly-widgets.h"
#include "orderly-window.h"
#include "orderly-wrap-box.h"

#include <glib/gi18n.h>

/* The icon is an SVG, and the first frame need not wait for librsvg to be loaded. */
#define ICON_DELAY_MS 500

static void
on_activate (GtkApplication *application)
{
  GtkWindow *window = gtk_application_get_active_window (application);

  gtk_window_present (window != NULL ? window
                                     : GTK_WINDOW (orderly_window_new (application, NULL)));
}

static void
on_open (GtkApplication *application, GFile **files, int n_files)
{
  for (int i = 0; i < n_files; i++)
    gtk_window_present (GTK_WINDOW (orderly_window_new (application, g_file_peek_path (files[i]))));
}

static int
on_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;

  g_print ("orderly %s\n", ORDERLY_VERSION);
  return EXIT_SUCCESS;
}

static void
show_about (GSimpleAction *action, GVariant *unused, gpointer application)
{
  adw_show_about_window (gtk_application_get_active_window (application), "application-name",
                         _ ("Orderly"), "application-icon", ORDERLY_APPLICATION_ID, "version",
                         ORDERLY_VERSION, "comments",
                         _ ("An umpire's assistant for miniatures wargames"), "license-type",
                         GTK_LICENSE_MIT_X11, NULL);
}

/* Each window is asked, since it may have the only sound copy of its game. */
static void
quit (GSimpleAction *action, GVariant *unused, gpointer application)
{
  g_autoptr (GPtrArray) windows = g_ptr_array_new_with_free_func (g_object_unref);

  for (const GList *each = gtk_application_get_windows (application); each != NULL;
       each = each->next)
    g_ptr_array_add (windows, g_object_ref (each->data));
  for (guint i = 0; i < windows->len; i++)
    gtk_window_close (windows->pdata[i]);
}

static void
set_icon (gpointer unused)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  gtk_window_set_default_icon_name (ORDERLY_APPLICATION_ID);
  /* Those that opened with no default do not follow it. */
  for (const GList *each = windows; each != NULL; each = each->next)
    gtk_window_set_icon_name (each->data, ORDERLY_APPLICATION_ID);
}

/* A template can name only a type that is registered, and these are in many. */
static void
register_common_widgets (void)
{
  g_type_ensure (ORDERLY_TYPE_CANVAS);
  g_type_ensure (ORDERLY_TYPE_ENLARGER);
  g_type_ensure (ORDERLY_TYPE_PANEL);
  g_type_ensure (ORDERLY_TYPE_PICKER);
  g_type_ensure (ORDERLY_TYPE_WRAP_BOX);
}

static void
on_startup (GtkApplication *application)
{
  static const GActionEntry actions[] = { { "about", show_about }, { "quit", quit } };

  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  gtk_application_set_accels_for_action (application, "app.quit",
                                         (const char *[]){ "<Control>q", NULL });
  g_timeout_add_once (ICON_DELAY_MS, set_icon, NULL);
  register_common_widgets ();
  orderly_preferences_apply ();
}

AdwApplication *
orderly_application_new (void)
{
  AdwApplication *application =
      adw_application_new (ORDERLY_APPLICATION_ID, G_APPLICATION_HANDLES_OPEN);

  /* They are in a static library, which brings in only what is called. */
  orderly_ui_get_resource ();

  g_set_application_name (_ ("Orderly"));
  g_application_set_option_context_parameter_string (G_APPLICATION (application),
                                                     _ ("[GAME, SCENARIO or FORCES]"));
  g_application_add_main_option (G_APPLICATION (application), "version", 0, G_OPTION_FLAG_NONE,
                                 G_OPTION_ARG_NONE, _ ("Show the version"), NULL);
  g_signal_connect (application, "handle-local-options", G_CALLBACK (on_local_options), NULL);
  g_signal_connect (application, "startup", G_CALLBACK (on_startup), NULL);
  g_signal_connect (application, "activate", G_CALLBACK (on_activate), NULL);
  g_signal_connect (application, "open", G_CALLBACK (on_open), NULL);
  return application;
}
