/* Making a file, so that after a crash it is either whole or not there. */

#pragma once

#include "orderly-sql.h"

/* @contents is a database in memory. An existing file is never overwritten, and a failure leaves
 * none. */
gboolean orderly_new_file_write (const char *path, OrderlySql *contents, int mode, GError **error);
/* Returns an errno, or 0. A failure leaves what was there. */
int orderly_new_file_replace (const char *path, GBytes *bytes, int mode);
/* A path that is not taken, with a number after @stem if need be. Free it. */
char *orderly_new_file_choose_name (const char *stem, const char *suffix);
