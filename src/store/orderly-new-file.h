/* Making a file, so that after a crash it is either whole or not there. */

#pragma once

#include "orderly-sql.h"

gboolean orderly_new_file_write (const char *path, OrderlySql *contents, int mode, GError **error);
int orderly_new_file_replace (const char *path, GBytes *bytes, int mode);
char *orderly_new_file_choose_name (const char *stem, const char *suffix);
