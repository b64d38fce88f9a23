/* A game's backups, which are whole games in a folder beside it. Each function opens the files for
 * itself, so any thread may call it. */

#pragma once

#include <glib.h>

#define ORDERLY_BACKUPS_KEPT 5

gboolean orderly_backups_inspect (const char *path, GError **error);
gboolean orderly_backups_make (const char *path, GError **error);
gboolean orderly_backups_keep_format (const char *path, int format, GError **error);
char *orderly_backups_find_latest (const char *path, int *turn);
gboolean orderly_backups_restore (const char *backup, const char *path, GError **error);
void orderly_backups_set_aside (const char *path);
