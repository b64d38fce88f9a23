/* Records as rows. Each field table gives an SQL table of the same name, with a column a field. */

#pragma once

#include "orderly-game.h"
#include "orderly-sql.h"

/* Makes the tables of @game's rule system, empty. */
gboolean orderly_rows_create (OrderlySql *sql, const OrderlyGame *game, GError **error);
/* Fills a new @game and verifies it. @absent is as for orderly_format_load(). */
gboolean orderly_rows_load (OrderlySql *sql, OrderlyGame *game, GHashTable *absent, GError **error);
gboolean orderly_rows_save_all (OrderlySql *sql, const OrderlyGame *game, GError **error);
/* Writes just the rows that have changed since the game's last commit. */
gboolean orderly_rows_save_changes (OrderlySql *sql, const OrderlyGame *game, GError **error);

/* The journal may name a side that was taken out before play began. The first stands in for it. */
const OrderlySide *orderly_rows_read_side (OrderlyStatement *statement, int column,
                                           const OrderlyGame *game);
/* The choice whose id is exactly @text, or -1. To allow for a typist would add half to a game's
 * loading. */
int orderly_rows_find_word (const OrderlyChoice *choices, const char *text);
/* Bytes are not copied, and must last until the statement has run. */
void orderly_rows_bind_value (OrderlyStatement *statement, int index, const OrderlyField *field,
                              const OrderlyValue *value);
/* Sets one field from a column of the statement's current row. */
gboolean orderly_rows_apply_value (OrderlyStatement *statement, int column, OrderlyGame *game,
                                   const OrderlyRecord *record, const OrderlyField *field,
                                   GError **error);
