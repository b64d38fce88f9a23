#include "orderly-recent.h"
#include "orderly-path.h"

#include <glib/gstdio.h>

#define MOST_GAMES 12

/* It holds a URI a line, newest first. */
static char *
get_list_path (void)
{
  return g_build_filename (g_get_user_state_dir (), "orderly", "recent-games", NULL);
}

static GStrv
read_uris (void)
{
  g_autofree char *path = get_list_path ();
  g_autofree char *contents = NULL;

  return g_strsplit (g_file_get_contents (path, &contents, NULL, NULL) ? contents : "", "\n", -1);
}

GStrv
orderly_recent_list (void)
{
  g_auto (GStrv) uris = read_uris ();
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (int i = 0; uris[i] != NULL; i++)
    {
      g_autofree char *path = g_filename_from_uri (uris[i], NULL, NULL);

      if (path != NULL && g_file_test (path, G_FILE_TEST_IS_REGULAR))
        g_strv_builder_add (paths, path);
    }
  return g_strv_builder_end (paths);
}

void
orderly_recent_add (const char *path)
{
  g_autofree char *absolute = orderly_path_make_absolute (path);
  g_autofree char *uri = g_filename_to_uri (absolute, NULL, NULL);
  g_autofree char *list_path = get_list_path ();
  g_autofree char *folder = g_path_get_dirname (list_path);
  g_auto (GStrv) uris = read_uris ();
  g_autoptr (GString) contents = g_string_new (uri);
  g_autoptr (GError) error = NULL;

  /* Writing waits for the disk. */
  if (g_strcmp0 (uris[0], uri) == 0)
    return;

  for (int i = 0; uris[i] != NULL && i + 1 < MOST_GAMES; i++)
    if (!g_str_equal (uris[i], uri))
      g_string_append_printf (contents, "\n%s", uris[i]);

  g_mkdir_with_parents (folder, 0700);
  if (!g_file_set_contents (list_path, contents->str, -1, &error))
    g_message ("%s", error->message);
}
