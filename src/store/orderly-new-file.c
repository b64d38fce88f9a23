#include "orderly-new-file.h"

#include "orderly-error.h"
#include "orderly-path.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

/* SQLite keeps files of its own under these, beside a database. */
static const char *const reserved_suffixes[] = { "-journal", "-wal" };

/* The functions here that return an int give an errno, or 0. */

static int
write_durably (int descriptor, GBytes *bytes)
{
  gsize left = 0;
  const char *data = g_bytes_get_data (bytes, &left);

  while (left > 0)
    {
      gssize written = write (descriptor, data, left);

      if (written < 0 && errno != EINTR)
        return errno;
      data += MAX (written, 0);
      left -= MAX (written, 0);
    }
  return g_fsync (descriptor) == 0 ? 0 : errno;
}

/* Unlike renaming, linking never replaces a file. A memory stick may have no links, and there the
 * name is claimed first. */
static int
give_name (const char *draft, const char *path)
{
  int claim = -1;
  int cause = 0;

  if (link (draft, path) == 0)
    return 0;

  claim = g_open (path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (claim < 0)
    return errno;
  g_close (claim, NULL);
  if (g_rename (draft, path) == 0)
    return 0;
  cause = errno;
  g_unlink (path);
  return cause;
}

/* Not every file system can do this, and the file is whole either way. */
static void
sync_folder (const char *folder)
{
  int descriptor = g_open (folder, O_RDONLY | O_CLOEXEC, 0);

  if (descriptor >= 0)
    {
      g_fsync (descriptor);
      g_close (descriptor, NULL);
    }
}

/* SQLite would roll what an earlier game of this name left behind into the new one, and would
 * delete anything else that has the name. */
static int
clear_name (const char *path, const char *suffix)
{
  g_autofree char *name = g_strconcat (path, suffix, NULL);
  g_autofree char *aside = orderly_new_file_choose_name (name, "");
  GStatBuf status;

  if (g_lstat (name, &status) != 0)
    return errno == ENOENT ? 0 : errno;
  return g_rename (name, aside) == 0 ? 0 : errno;
}

static int
name_new_game (const char *draft, const char *path)
{
  g_autofree char *absolute = orderly_path_make_absolute (path);
  GStatBuf status;
  int cause = strlen (absolute) > ORDERLY_LONGEST_PATH ? ENAMETOOLONG : 0;

  if (g_lstat (path, &status) == 0)
    return EEXIST;
  for (gsize i = 0; i < G_N_ELEMENTS (reserved_suffixes) && cause == 0; i++)
    cause = clear_name (path, reserved_suffixes[i]);
  return cause != 0 ? cause : give_name (draft, path);
}

static int
publish (const char *path, GBytes *bytes, int mode, gboolean replaces)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *draft = g_build_filename (folder, ".orderly-XXXXXX", NULL);
  int descriptor = g_mkstemp_full (draft, O_WRONLY | O_CLOEXEC, mode);
  int cause = 0;

  if (descriptor < 0)
    return errno;

  cause = write_durably (descriptor, bytes);
  g_close (descriptor, NULL);
  if (cause == 0 && replaces)
    cause = g_rename (draft, path) == 0 ? 0 : errno;
  else if (cause == 0)
    cause = name_new_game (draft, path);
  g_unlink (draft);
  sync_folder (folder);
  return cause;
}

int
orderly_new_file_replace (const char *path, GBytes *bytes, int mode)
{
  return publish (path, bytes, mode, TRUE);
}

gboolean
orderly_new_file_write (const char *path, OrderlySql *contents, int mode, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;
  int cause = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (reserved_suffixes); i++)
    if (g_str_has_suffix (path, reserved_suffixes[i]))
      return orderly_reject (error, _ ("A game’s name cannot end with “%s”"), reserved_suffixes[i]);

  bytes = orderly_sql_serialize (contents);
  cause = bytes != NULL ? publish (path, bytes, mode, FALSE) : ENOMEM;
  if (cause != 0)
    g_set_error_literal (error, ORDERLY_ERROR, ORDERLY_ERROR_FILE,
                         cause == EEXIST
                             ? _ ("The file exists already, and a new game never overwrites one")
                             : g_strerror (cause));
  return cause == 0;
}

char *
orderly_new_file_choose_name (const char *stem, const char *suffix)
{
  char *path = g_strconcat (stem, suffix, NULL);

  for (int number = 2; g_file_test (path, G_FILE_TEST_EXISTS); number++)
    {
      g_free (path);
      path = g_strdup_printf ("%s (%d)%s", stem, number, suffix);
    }
  return path;
}
