/* Making a game's file, so that after a crash it is either whole or not there. */

#pragma once

#include "orderly-sql.h"

gboolean orderly_new_file_write (const char *path, OrderlySql *contents, GError **error);
