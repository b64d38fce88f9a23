/* A game's backups, which are whole games in a folder beside it. Each function opens the files for
 * itself, so any thread may call it. */

#pragma once

#include "orderly-format.h"

/* Of sound ones, and as many again of those whose history is damaged. */
#define ORDERLY_BACKUPS_KEPT 5

/* Looks for damage as orderly_inspect() does, and makes no backup. */
gboolean orderly_backups_inspect (const char *path, OrderlyRulesFinder find_rules, GError **error);

/* Inspects the game and backs it up. The oldest backup goes only once the new one is safe. After
 * an ORDERLY_ERROR_HISTORY there is a new backup all the same, but it has replaced no sound one. */
gboolean orderly_backups_make (const char *path, OrderlyRulesFinder find_rules, GError **error);

/* Keeps @copy, of the game before its migration from @format, for good. */
gboolean orderly_backups_keep_format (const char *path, OrderlySql *copy, int format,
                                      GError **error);

/* The newest that can be played on from, with its @turn; or NULL. Free the path. */
char *orderly_backups_find_latest (const char *path, OrderlyRulesFinder find_rules, int *turn);

/* Makes a new game at @path. */
gboolean orderly_backups_restore (const char *backup, const char *path,
                                  OrderlyRulesFinder find_rules, GError **error);

/* For a new game. Those of an earlier game of its name must be neither offered nor rotated away. */
void orderly_backups_set_aside (const char *path);
