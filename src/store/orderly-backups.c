#include "orderly-backups.h"

#include "orderly-error.h"
#include "orderly-new-file.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdlib.h>

/* Beside the game itself, by whichever link it was opened. */
static char *
get_folder (const char *path)
{
  g_autofree char *target =
      g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? realpath (path, NULL) : NULL;

  return g_strconcat (target != NULL ? target : path, ".backups", NULL);
}

/* A copy is no more open to other users than its original. */
static int
get_mode (const char *original)
{
  GStatBuf status;

  return 0600 | (g_stat (original, &status) == 0 ? (int)status.st_mode & 0666 : 0);
}

static int
compare_names (const void *a, const void *b)
{
  return strcmp (*(const char *const *)a, *(const char *const *)b);
}

/* Oldest first. They are numbered, since undo turns the game's clock back and an old laptop forgets
 * the date. Whatever else is in the folder is not ours to delete. */
static GPtrArray *
list_names (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  const char *name = NULL;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_regex_match_simple ("^[0-9]{6}-turn-[0-9]+\\.orderly$", name, G_REGEX_RAW, 0))
      g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort (names, compare_names);
  return names;
}

/* The file is locked only while it is copied, and the copy is what is checked. */
static OrderlySql *
read_sound_copy (const char *path, int *turn, GError **error)
{
  g_autoptr (OrderlySql) file = orderly_sql_open (path, error);
  g_autoptr (OrderlySql) copy = file != NULL ? orderly_sql_copy_to_memory (file, error) : NULL;

  return copy != NULL && orderly_sql_check_pages (copy, error)
                 && orderly_sql_query_int (copy, "SELECT turn FROM scenario", turn, error)
             ? g_steal_pointer (&copy)
             : NULL;
}

/* Reads every page of the game, and makes no backup. */
gboolean
orderly_backups_inspect (const char *path, GError **error)
{
  int turn = 0;
  g_autoptr (OrderlySql) copy = read_sound_copy (path, &turn, error);

  return copy != NULL;
}

static gboolean
write_backup (const char *game, const char *name, OrderlySql *copy, GError **error)
{
  g_autofree char *folder = get_folder (game);
  g_autofree char *path = g_build_filename (folder, name, NULL);

  if (g_mkdir (folder, 0777) == 0 || errno == EEXIST)
    return orderly_new_file_write (path, copy, get_mode (game), error);
  g_set_error_literal (error, ORDERLY_ERROR, ORDERLY_ERROR_FILE, g_strerror (errno));
  return FALSE;
}

/* The oldest goes only once the new one is safe, and a game with damaged pages never takes a
 * sound one's place. */
gboolean
orderly_backups_make (const char *path, GError **error)
{
  int turn = 0;
  g_autoptr (OrderlySql) copy = read_sound_copy (path, &turn, error);
  g_autofree char *folder = get_folder (path);
  g_autoptr (GPtrArray) names = list_names (folder);
  int last = names->len > 0 ? (int)g_ascii_strtoll (names->pdata[names->len - 1], NULL, 10) : 0;
  g_autofree char *name = g_strdup_printf ("%06d-turn-%d.orderly", last + 1, turn);

  if (copy == NULL || !write_backup (path, name, copy, error))
    return FALSE;

  for (guint i = 0; i + ORDERLY_BACKUPS_KEPT <= names->len; i++)
    {
      g_autofree char *old = g_build_filename (folder, names->pdata[i], NULL);

      g_unlink (old);
    }
  return TRUE;
}

/* The backup before a migration, which is never rotated away. */
gboolean
orderly_backups_keep_format (const char *path, int format, GError **error)
{
  int turn = 0;
  g_autoptr (OrderlySql) copy = read_sound_copy (path, &turn, error);
  g_autofree char *folder = get_folder (path);
  g_autofree char *stem = g_strdup_printf ("%s/format-%d", folder, format);
  g_autofree char *backup = orderly_new_file_choose_name (stem, ".orderly");
  g_autofree char *name = g_path_get_basename (backup);

  return copy != NULL && write_backup (path, name, copy, error);
}

/* The newest that is itself sound, with its @turn; or NULL. */
char *
orderly_backups_find_latest (const char *path, int *turn)
{
  g_autofree char *folder = get_folder (path);
  g_autoptr (GPtrArray) names = list_names (folder);

  for (guint i = names->len; i > 0; i--)
    {
      g_autofree char *backup = g_build_filename (folder, names->pdata[i - 1], NULL);
      g_autoptr (OrderlySql) copy = read_sound_copy (backup, turn, NULL);

      if (copy != NULL)
        return g_steal_pointer (&backup);
    }
  return NULL;
}

/* Makes a new game at @path. */
gboolean
orderly_backups_restore (const char *backup, const char *path, GError **error)
{
  int turn = 0;
  g_autoptr (OrderlySql) copy = read_sound_copy (backup, &turn, error);

  if (copy == NULL || !orderly_new_file_write (path, copy, get_mode (backup), error))
    return FALSE;
  orderly_backups_set_aside (path);
  return TRUE;
}

/* For a new game. Those of an earlier game of its name must be neither offered nor rotated away. */
void
orderly_backups_set_aside (const char *path)
{
  g_autofree char *folder = get_folder (path);
  g_autofree char *aside = orderly_new_file_choose_name (folder, "");

  if (!g_str_equal (aside, folder))
    g_rename (folder, aside);
}
