#include "disk.h"

#include <sqlite3.h>

_Thread_local Disk disk;

static sqlite3_vfs *real_vfs;

/* It lies just after the real file. */
typedef struct
{
  sqlite3_io_methods methods;
  const sqlite3_io_methods *real;
} Layer;

static const sqlite3_io_methods *
real_methods (sqlite3_file *file)
{
  return ((const Layer *)file->pMethods)->real;
}

static gboolean
fails_now (void)
{
  disk.n_changes++;
  return disk.failing_change > 0
         && (disk.stays_broken ? disk.n_changes >= disk.failing_change
                               : disk.n_changes == disk.failing_change);
}

static int
read_file (sqlite3_file *file, void *data, int size, sqlite3_int64 offset)
{
  disk.n_reads++;
  return real_methods (file)->xRead (file, data, size, offset);
}

/* A write that fails gets half way. */
static int
write_file (sqlite3_file *file, const void *data, int size, sqlite3_int64 offset)
{
  if (!fails_now ())
    return real_methods (file)->xWrite (file, data, size, offset);
  real_methods (file)->xWrite (file, data, size / 2, offset);
  return disk.is_full ? SQLITE_FULL : SQLITE_IOERR_WRITE;
}

static int
truncate_file (sqlite3_file *file, sqlite3_int64 size)
{
  return fails_now () ? SQLITE_IOERR_TRUNCATE : real_methods (file)->xTruncate (file, size);
}

static int
sync_file (sqlite3_file *file, int flags)
{
  disk.n_syncs++;
  return fails_now () ? SQLITE_IOERR_FSYNC : SQLITE_OK;
}

static int
open_file (sqlite3_vfs *vfs, const char *name, sqlite3_file *file, int flags, int *given_flags)
{
  Layer *layer = (Layer *)(void *)((char *)file + real_vfs->szOsFile);
  int result = SQLITE_CANTOPEN;

  file->pMethods = NULL;
  if ((flags & SQLITE_OPEN_CREATE) == 0 || (flags & SQLITE_OPEN_MAIN_JOURNAL) == 0 || !fails_now ())
    result = real_vfs->xOpen (real_vfs, name, file, flags, given_flags);
  if (file->pMethods == NULL)
    return result;

  *layer = (Layer){ *file->pMethods, file->pMethods };
  layer->methods.xRead = read_file;
  layer->methods.xWrite = write_file;
  layer->methods.xTruncate = truncate_file;
  layer->methods.xSync = sync_file;
  file->pMethods = &layer->methods;
  return result;
}

static int
delete_file (sqlite3_vfs *vfs, const char *name, int syncs_folder)
{
  int result = fails_now () ? SQLITE_IOERR_DELETE : real_vfs->xDelete (real_vfs, name, FALSE);

  if (result != SQLITE_OK || !syncs_folder)
    return result;
  disk.n_syncs++;
  return fails_now () ? SQLITE_IOERR_DIR_FSYNC : SQLITE_OK;
}

void
install_disk (void)
{
  static sqlite3_vfs vfs;

  real_vfs = sqlite3_vfs_find (NULL);
  vfs = *real_vfs;
  vfs.zName = "test";
  vfs.szOsFile += (int)sizeof (Layer);
  vfs.xOpen = open_file;
  vfs.xDelete = delete_file;
  g_assert_cmpint (sqlite3_vfs_register (&vfs, TRUE), ==, SQLITE_OK);
}
