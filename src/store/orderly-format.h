/* The game file as a whole: its format, and the row that says which state it holds. */

#pragma once

#include "orderly-rules.h"
#include "orderly-sql.h"

/* The format that this Orderly writes. */
#define ORDERLY_FORMAT 2

/* Where a game is in its journal. */
typedef struct
{
  int n_done;
  int n_steps;    /* with those that have been undone */
  guint64 digest; /* of the state */
} OrderlyPosition;

/* Fails unless it is a game, in a format from 1 to the present one. */
gboolean orderly_format_read (OrderlySql *sql, int *format, GError **error);

/* The same, and finds the game's rule system. */
const OrderlyRules *orderly_format_read_rules (OrderlySql *sql, OrderlyRulesFinder find_rules,
                                               int *format, GError **error);

/* A new database in memory that has every table of @game's kind and no state, in an open
 * transaction. Close it with orderly_sql_close(). */
OrderlySql *orderly_format_create (const OrderlyGame *game, GError **error);

/* Puts the whole of @game in such a database, as the state after @n_done steps, and commits. */
gboolean orderly_format_fill (OrderlySql *sql, const OrderlyGame *game, int n_done, GError **error);

gboolean orderly_format_write_position (OrderlySql *sql, const OrderlyPosition *position,
                                        GError **error);

/* Reads and verifies the state, and sets @position. For the present format @absent is NULL. For an
 * older one it gains the OrderlyFields that the file has no columns for, which are left empty.
 * Free the result with orderly_game_free(). */
OrderlyGame *orderly_format_load (OrderlySql *sql, const OrderlyRules *rules, GHashTable *absent,
                                  OrderlyPosition *position, GError **error);
