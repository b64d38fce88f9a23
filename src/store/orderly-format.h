/* The versions of the game file, and the way from each to the next. */

#pragma once

#include "orderly-sql.h"

/* Turns one format into the next, in a game of the rule system @rules. It runs in a transaction,
 * and must change the journal to match the tables, or old steps could not be undone. */
typedef gboolean (*OrderlyMigration) (OrderlySql *sql, const char *rules, GError **error);

/* The first turns format 1 into format 2. The list ends with NULL, and its length settles which
 * format is the present one. */
extern const OrderlyMigration orderly_migrations[];

int orderly_format_get_latest (const OrderlyMigration *migrations);
gboolean orderly_format_write (OrderlySql *sql, int format, GError **error);
gboolean orderly_format_read (OrderlySql *sql, int latest, int *format, GError **error);
