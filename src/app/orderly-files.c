#include "orderly-files.h"

#include "orderly-backups.h"
#include "orderly-input.h"
#include "orderly-new-file.h"
#include "orderly-path.h"
#include "orderly-registry.h"
#include "orderly-scenario-reader.h"
#include "orderly-store.h"
#include "orderly-text.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>

/* In characters, so that even four-byte ones leave room for a date within 255 bytes. */
#define LONGEST_NAME 50

gboolean
orderly_files_is_game (const char *path)
{
  g_autoptr (GError) error = NULL;

  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return FALSE;
  return orderly_game_file_identify (path, &error) || g_str_has_suffix (path, ORDERLY_GAME_SUFFIX)
         || !g_error_matches (error, ORDERLY_ERROR, ORDERLY_ERROR_NOT_A_GAME);
}

OrderlyGame *
orderly_files_parse_scenario (GBytes *bytes, const char *name, GError **error)
{
  return orderly_scenario_read (bytes, name, orderly_registry_find, error);
}

OrderlyGame *
orderly_files_read_scenario (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GBytes) bytes = NULL;

  if (orderly_files_is_game (path))
    orderly_input_fail (path, _ ("This is a game, and a scenario is needed here"), error);
  else
    bytes = orderly_input_read (path, error);

  return bytes != NULL ? orderly_files_parse_scenario (bytes, name, error) : NULL;
}

gboolean
orderly_files_save_game (OrderlyStore *store, const char *path, GError **error)
{
  if (orderly_store_save (store, path, error))
    return TRUE;
  orderly_input_name_in_error (error, path);
  return FALSE;
}

gboolean
orderly_files_create_game (const OrderlyGame *scenario, const char *path, GError **error)
{
  g_autoptr (OrderlyStore) store = orderly_store_new (scenario, error);

  return store != NULL && orderly_files_save_game (store, path, error);
}

gboolean
orderly_files_is_damage (const GError *error)
{
  return g_error_matches (error, ORDERLY_ERROR, ORDERLY_ERROR_DAMAGED)
         || g_error_matches (error, ORDERLY_ERROR, ORDERLY_ERROR_NOT_A_GAME);
}

char *
orderly_files_find_backup (const char *path, int *turn)
{
  return orderly_backups_find_latest (path, orderly_registry_find, turn);
}

void
orderly_files_explain_failure (const char *path, GError **error)
{
  int turn = 0;
  g_autofree char *backup = error != NULL && orderly_files_is_damage (*error)
                                ? orderly_files_find_backup (path, &turn)
                                : NULL;

  if (backup != NULL)
    {
      g_autoptr (GError) cause = g_steal_pointer (error);
      g_autofree char *name = g_filename_display_name (backup);

      /* Translators: what is wrong with a game, a turn's number and a file's name. */
      g_set_error (error, ORDERLY_ERROR, cause->code,
                   _ ("%s. Its latest backup, from turn %d, is %s"), cause->message, turn, name);
    }
  orderly_input_name_in_error (error, path);
}

char *
orderly_files_recover (const char *path, GError **error)
{
  int turn = 0;
  g_autofree char *backup = orderly_files_find_backup (path, &turn);
  g_autofree char *stem = g_strndup (
      path,
      strlen (path)
          - (g_str_has_suffix (path, ORDERLY_GAME_SUFFIX) ? strlen (ORDERLY_GAME_SUFFIX) : 0));
  /* Translators: the name of a game that is made from a backup of the game %s. */
  g_autofree char *name = g_strdup_printf (_ ("%s recovered"), stem);
  g_autofree char *recovered = orderly_new_file_choose_name (name, ORDERLY_GAME_SUFFIX);

  if (backup == NULL)
    orderly_input_fail (path, _ ("The game has no backup"), error);
  else if (orderly_backups_restore (backup, recovered, orderly_registry_find, error))
    return g_steal_pointer (&recovered);
  else
    orderly_input_name_in_error (error, recovered);
  return NULL;
}

char *
orderly_files_get_games_folder (void)
{
  const char *documents = g_get_user_special_dir (G_USER_DIRECTORY_DOCUMENTS);

  if (documents != NULL && g_file_test (documents, G_FILE_TEST_IS_DIR))
    return g_build_filename (documents, "Orderly", NULL);
  return g_build_filename (g_get_user_data_dir (), "orderly", "games", NULL);
}

char *
orderly_files_get_game_name (const char *path)
{
  char *name = g_filename_display_basename (path);

  if (g_str_has_suffix (name, ORDERLY_GAME_SUFFIX))
    *strrchr (name, '.') = '\0';
  return name;
}

char *
orderly_files_make_safe_name (const char *title)
{
  g_autofree char *shortened =
      g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), LONGEST_NAME));
  g_autofree char *name = orderly_text_squeeze (g_strdelimit (shortened, "/\\:*?\"<>|.", ' '));

  return *name != '\0' ? g_steal_pointer (&name) : g_strdup (_ ("Game"));
}

char *
orderly_files_choose_game_path (const char *title, GError **error)
{
  g_autofree char *folder = orderly_files_get_games_folder ();
  g_autofree char *stem = orderly_files_make_safe_name (title);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%F");
  g_autofree char *name = g_strdup_printf ("%s/%s %s", folder, stem, date);

  if (g_mkdir_with_parents (folder, 0777) != 0)
    {
      orderly_input_fail (folder, g_strerror (errno), error);
      return NULL;
    }
  return orderly_new_file_choose_name (name, ORDERLY_GAME_SUFFIX);
}

/* A pipe or a device cannot be replaced. */
static gboolean
write_stream (const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *absolute = orderly_path_make_absolute (path);
  g_autoptr (GFile) file = g_file_new_for_path (absolute);
  g_autoptr (GFileOutputStream) stream = g_file_append_to (file, G_FILE_CREATE_NONE, NULL, error);

  return stream != NULL
         && g_output_stream_write_all (G_OUTPUT_STREAM (stream), g_bytes_get_data (bytes, NULL),
                                       g_bytes_get_size (bytes), NULL, NULL, error);
}

/* Replaces the file whole or not at all, and never replaces a game. g_file_replace_contents() would
 * not do: when the disk fills, it puts what it has written so far in the file's place. */
gboolean
orderly_files_write (const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *target = realpath (path, NULL);
  GStatBuf status = { .st_mode = S_IFREG | 0666 };
  gboolean exists = g_stat (path, &status) == 0;
  int cause = 0;

  if (orderly_files_is_game (path))
    return orderly_input_fail (path, _ ("This is a game, and output never overwrites one"), error);
  if (g_str_has_suffix (path, ORDERLY_GAME_SUFFIX))
    return orderly_input_fail (path, _ ("Only a game may have a name with that ending"), error);
  if (!S_ISREG (status.st_mode) && !S_ISDIR (status.st_mode))
    return write_stream (path, bytes, error);

  if (exists && g_access (path, W_OK) != 0)
    cause = errno;
  else
    cause = orderly_new_file_replace (target != NULL ? target : path, bytes,
                                      (int)status.st_mode & 0777);
  return cause == 0 || orderly_input_fail (path, g_strerror (cause), error);
}

char *
orderly_files_describe_game (const char *path)
{
  int turn = 0;
  gboolean is_finished = FALSE;
  g_autofree char *title = orderly_game_file_peek (path, &turn, &is_finished);

  if (title == NULL)
    return orderly_files_get_game_name (path);
  /* Translators: a game's title, and how far it has got. */
  return g_strdup_printf (is_finished ? _ ("%s · finished in turn %d") : _ ("%s · turn %d"), title,
                          turn);
}
