/* Records as rows. Each field table gives an SQL table of the same name, with a column a field. */

#pragma once

#include "orderly-game.h"
#include "orderly-sql.h"

gboolean orderly_rows_create (OrderlySql *sql, const OrderlyGame *game, GError **error);
gboolean orderly_rows_load (OrderlySql *sql, OrderlyGame *game, GError **error);
gboolean orderly_rows_save_all (OrderlySql *sql, const OrderlyGame *game, GError **error);
gboolean orderly_rows_save_changes (OrderlySql *sql, const OrderlyGame *game, GError **error);

const OrderlySide *orderly_rows_read_side (OrderlyStatement *statement, int column,
                                           const OrderlyGame *game);
int orderly_rows_find_word (const OrderlyChoice *choices, const char *text);
void orderly_rows_bind_value (OrderlyStatement *statement, int index, const OrderlyField *field,
                              const OrderlyValue *value);
gboolean orderly_rows_apply_value (OrderlyStatement *statement, int column, OrderlyGame *game,
                                   const OrderlyRecord *record, const OrderlyField *field,
                                   GError **error);
