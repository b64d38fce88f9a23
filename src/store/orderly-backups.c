#include "orderly-backups.h"

#include "orderly-error.h"
#include "orderly-inspection.h"
#include "orderly-new-file.h"
#include "orderly-rebuild.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdlib.h>

#define DAMAGED_SUFFIX "-damaged.orderly"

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
    if (g_regex_match_simple ("^[0-9]{6}-turn-[0-9]+(-damaged)?\\.orderly$", name, G_REGEX_RAW, 0))
      g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort (names, compare_names);
  return names;
}

/* A copy in the present format, if the game can be played on from it. @error is set even then if
 * its history is damaged. The file is locked only while it is copied. */
static OrderlySql *
read_copy (const char *path, OrderlyRulesFinder find_rules, int *turn, GError **error)
{
  g_autoptr (OrderlySql) file = orderly_sql_open (path, error);
  g_autoptr (OrderlySql) found = file != NULL ? orderly_sql_copy_to_memory (file, error) : NULL;
  g_autoptr (OrderlySql) copy = NULL;
  int format = 0;
  const OrderlyRules *rules =
      found != NULL ? orderly_format_read_rules (found, find_rules, &format, error) : NULL;

  *turn = 0;
  if (rules != NULL)
    copy = format < ORDERLY_FORMAT ? orderly_rebuild (found, rules, format, error)
                                   : g_steal_pointer (&found);
  if (copy != NULL)
    orderly_inspect (copy, rules, turn, error);
  return *turn > 0 ? g_steal_pointer (&copy) : NULL;
}

gboolean
orderly_backups_inspect (const char *path, OrderlyRulesFinder find_rules, GError **error)
{
  GError *failure = NULL;
  int turn = 0;
  g_autoptr (OrderlySql) copy = read_copy (path, find_rules, &turn, &failure);

  return orderly_sql_pass_on (failure, error) && copy != NULL;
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

/* Makes room for one more of a kind. The other kind is left alone. */
static void
drop_oldest (const char *folder, const GPtrArray *names, gboolean is_damaged)
{
  int n_kept = 1;

  for (guint i = names->len; i-- > 0;)
    {
      g_autofree char *old = g_build_filename (folder, names->pdata[i], NULL);

      if (g_str_has_suffix (old, DAMAGED_SUFFIX) == is_damaged && ++n_kept > ORDERLY_BACKUPS_KEPT)
        g_unlink (old);
    }
}

gboolean
orderly_backups_make (const char *path, OrderlyRulesFinder find_rules, GError **error)
{
  g_autoptr (GError) damage = NULL;
  int turn = 0;
  g_autoptr (OrderlySql) copy = read_copy (path, find_rules, &turn, &damage);
  g_autofree char *folder = get_folder (path);
  g_autoptr (GPtrArray) names = list_names (folder);
  int last = names->len > 0 ? (int)g_ascii_strtoll (names->pdata[names->len - 1], NULL, 10) : 0;
  g_autofree char *name = g_strdup_printf ("%06d-turn-%d%s", last + 1, turn,
                                           damage != NULL ? DAMAGED_SUFFIX : ".orderly");

  if (copy != NULL && !write_backup (path, name, copy, error))
    return FALSE;
  if (copy != NULL)
    drop_oldest (folder, names, damage != NULL);
  return orderly_sql_pass_on (g_steal_pointer (&damage), error);
}

gboolean
orderly_backups_keep_format (const char *path, OrderlySql *copy, int format, GError **error)
{
  g_autofree char *folder = get_folder (path);
  g_autofree char *stem = g_strdup_printf ("%s/format-%d", folder, format);
  g_autofree char *backup = orderly_new_file_choose_name (stem, ".orderly");
  g_autofree char *name = g_path_get_basename (backup);

  return write_backup (path, name, copy, error);
}

char *
orderly_backups_find_latest (const char *path, OrderlyRulesFinder find_rules, int *turn)
{
  g_autofree char *folder = get_folder (path);
  g_autoptr (GPtrArray) names = list_names (folder);

  for (guint i = names->len; i > 0; i--)
    {
      g_autofree char *backup = g_build_filename (folder, names->pdata[i - 1], NULL);
      g_autoptr (OrderlySql) copy = read_copy (backup, find_rules, turn, NULL);

      if (copy != NULL)
        return g_steal_pointer (&backup);
    }
  return NULL;
}

gboolean
orderly_backups_restore (const char *backup, const char *path, OrderlyRulesFinder find_rules,
                         GError **error)
{
  int turn = 0;
  g_autoptr (GError) damage = NULL;
  g_autoptr (OrderlySql) copy = read_copy (backup, find_rules, &turn, &damage);

  if (copy == NULL)
    return orderly_sql_pass_on (g_steal_pointer (&damage), error);
  if (!orderly_new_file_write (path, copy, get_mode (backup), error))
    return FALSE;
  orderly_backups_set_aside (path);
  return TRUE;
}

void
orderly_backups_set_aside (const char *path)
{
  g_autofree char *folder = get_folder (path);
  g_autofree char *aside = orderly_new_file_choose_name (folder, "");

  if (!g_str_equal (aside, folder))
    g_rename (folder, aside);
}
