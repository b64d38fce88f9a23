#include "orderly-preferences.h"

#include "orderly-distance.h"
#include "orderly-document.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

#define CHOICES "Preferences"
#define WINDOW "Window"
#define USUAL_WIDTH 1280
#define USUAL_HEIGHT 720
#define LARGEST_SIDE 16000

static const OrderlyChoice tapes[] = {
  [ORDERLY_TAPE_CENTIMETRES] = { "cm", N_ ("Metres and centimetres") },
  [ORDERLY_TAPE_INCHES] = { "in", N_ ("Metres and inches") },
  [ORDERLY_TAPE_NONE] = { "none", N_ ("Metres only") },
  { NULL },
};

/* Each id is a percentage of the desktop's size. */
static const OrderlyChoice text_sizes[] = {
  { "100", N_ ("As the desktop") },
  { "125", N_ ("Large") },
  { "150", N_ ("Larger") },
  { "200", N_ ("Twice the size") },
  { NULL },
};

static const struct
{
  const char *key;
  const OrderlyChoice *choices;
} preferences[ORDERLY_N_PREFERENCES] = {
  [ORDERLY_PREFERENCE_PAPER] = { "paper", orderly_papers },
  [ORDERLY_PREFERENCE_TAPE] = { "tape", tapes },
  [ORDERLY_PREFERENCE_TEXT_SIZE] = { "text-size", text_sizes },
  [ORDERLY_PREFERENCE_READ_FIRST] = { "read-messages-first", orderly_yes_or_no },
  [ORDERLY_PREFERENCE_END_PHASES] = { "players-end-phases", orderly_yes_or_no },
};

static char *
get_path (void)
{
  return g_build_filename (g_get_user_config_dir (), "orderly", "preferences.ini", NULL);
}

/* A file that is missing or damaged gives the defaults. */
static GKeyFile *
load (void)
{
  GKeyFile *file = g_key_file_new ();
  g_autofree char *path = get_path ();

  g_key_file_load_from_file (file, path, G_KEY_FILE_KEEP_COMMENTS, NULL);
  return file;
}

/* A failure to keep them must not get in the way of the game. */
static void
save (GKeyFile *file)
{
  g_autofree char *path = get_path ();
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GError) error = NULL;

  g_mkdir_with_parents (folder, 0700);
  if (!g_key_file_save_to_file (file, path, &error))
    g_message ("%s", error->message);
}

const OrderlyChoice *
orderly_preference_get_choices (OrderlyPreference preference)
{
  return preferences[preference].choices;
}

int
orderly_preference_get (OrderlyPreference preference)
{
  g_autoptr (GKeyFile) file = load ();
  g_autofree char *id = g_key_file_get_string (file, CHOICES, preferences[preference].key, NULL);
  int choice = id != NULL ? orderly_choice_find (preferences[preference].choices, id) : -1;

  if (choice < 0 && preference == ORDERLY_PREFERENCE_PAPER)
    return g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER) ? ORDERLY_PAPER_LETTER
                                                                              : ORDERLY_PAPER_A4;
  return MAX (choice, 0);
}

void
orderly_preference_set (OrderlyPreference preference, int choice)
{
  g_autoptr (GKeyFile) file = load ();

  g_key_file_set_string (file, CHOICES, preferences[preference].key,
                         preferences[preference].choices[choice].id);
  save (file);
  orderly_preferences_apply ();
}

void
orderly_preferences_apply (void)
{
  static int percentage = 100;
  int wanted = (int)g_ascii_strtoll (
      text_sizes[orderly_preference_get (ORDERLY_PREFERENCE_TEXT_SIZE)].id, NULL, 10);
  GtkSettings *settings = gtk_settings_get_default ();
  int dpi = 0;

  orderly_distance_use_tape (orderly_preference_get (ORDERLY_PREFERENCE_TAPE));
  if (wanted == percentage)
    return;

  percentage = wanted;
  gtk_settings_reset_property (settings, "gtk-xft-dpi");
  g_object_get (settings, "gtk-xft-dpi", &dpi, NULL);
  if (percentage != 100)
    g_object_set (settings, "gtk-xft-dpi", (dpi > 0 ? dpi : ORDERLY_USUAL_DPI) * percentage / 100,
                  NULL);
  else
    g_object_notify (G_OBJECT (settings), "gtk-xft-dpi");
}

static int
get_side (GKeyFile *file, const char *key, int usual)
{
  int length = g_key_file_get_integer (file, WINDOW, key, NULL);

  return length > 0 && length <= LARGEST_SIDE ? length : usual;
}

void
orderly_preferences_restore_size (GtkWindow *window)
{
  g_autoptr (GKeyFile) file = load ();

  gtk_window_set_default_size (window, get_side (file, "width", USUAL_WIDTH),
                               get_side (file, "height", USUAL_HEIGHT));
  if (g_key_file_get_boolean (file, WINDOW, "maximized", NULL))
    gtk_window_maximize (window);
}

void
orderly_preferences_remember_size (GtkWindow *window)
{
  g_autoptr (GKeyFile) file = load ();
  int width = 0;
  int height = 0;

  gtk_window_get_default_size (window, &width, &height);
  g_key_file_set_integer (file, WINDOW, "width", width);
  g_key_file_set_integer (file, WINDOW, "height", height);
  g_key_file_set_boolean (file, WINDOW, "maximized", gtk_window_is_maximized (window));
  save (file);
}

static char *
identify (const char *game)
{
  g_autoptr (GFile) file = g_file_new_for_path (game);

  return g_file_get_uri (file);
}

char *
orderly_preferences_recall_view (const char *game)
{
  g_autoptr (GKeyFile) file = load ();
  g_autofree char *last = g_key_file_get_string (file, WINDOW, "game", NULL);
  g_autofree char *uri = identify (game);

  return g_strcmp0 (last, uri) == 0 ? g_key_file_get_string (file, WINDOW, "view", NULL) : NULL;
}

void
orderly_preferences_remember_view (const char *game, const char *view)
{
  g_autoptr (GKeyFile) file = load ();
  g_autofree char *uri = identify (game);

  g_key_file_set_string (file, WINDOW, "game", uri);
  g_key_file_set_string (file, WINDOW, "view", view);
  save (file);
}
