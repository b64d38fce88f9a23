/* The keys of the news that has been told. They are outside the journal. A key is a digest itself,
 * so damage to one can only put its item back on the list. */

#pragma once

#include "orderly-game.h"
#include "orderly-sql.h"

extern const char orderly_ticks_schema[];
/* Ticks them off in @game. */
gboolean orderly_ticks_load (OrderlySql *sql, OrderlyGame *game, GError **error);
gboolean orderly_ticks_write (OrderlySql *sql, const char *key, gboolean is_told, GError **error);
/* Replaces them all with those of @game's news that it has ticked off. With @ticks_old_news, all
 * but the latest bound's count as that. */
gboolean orderly_ticks_save (OrderlySql *sql, OrderlyGame *game, gboolean ticks_old_news,
                             GError **error);
