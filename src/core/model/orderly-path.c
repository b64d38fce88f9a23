#include "orderly-path.h"

#include <stdlib.h>

/* The same file as the system would find. g_canonicalize_filename() takes “..” out as text, which
 * leads elsewhere after a link to a folder. The file itself may be a link, or be missing. */
char *
orderly_path_make_absolute (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *real_folder = realpath (folder, NULL);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *here = NULL;

  if (real_folder != NULL)
    return g_build_filename (real_folder, name, NULL);
  if (g_path_is_absolute (path))
    return g_strdup (path);

  here = g_get_current_dir ();
  return g_build_filename (here, path, NULL);
}
