/* The game file's record of its seats: their keys, what they have been answered, and their messages
 * that wait for the umpire. None of it is in the journal. */

#pragma once

#include "orderly-seat.h"
#include "orderly-sql.h"

extern const char orderly_seating_schema[];
/* Reads the tables' pages, and no more. */
gboolean orderly_seating_check (OrderlySql *sql, GError **error);
/* As much of it as can be read, for a game that is being rebuilt. */
void orderly_seating_copy (OrderlySql *from, OrderlySql *to);
gboolean orderly_seating_clear (OrderlySql *sql, GError **error);

/* Every OrderlySeat that there has been, but for any that is damaged. Unref the array. */
GPtrArray *orderly_seating_read (OrderlySql *sql, GError **error);
/* Replaces the seat of its number. If that is 0, it adds the seat and gives it one. */
gboolean orderly_seating_write (OrderlySql *sql, OrderlySeat *seat, GError **error);
gboolean orderly_seating_write_done (OrderlySql *sql, int seat, const char *moment, GError **error);
gboolean orderly_seating_delete (OrderlySql *sql, int seat, GError **error);

/* Sets @receipt, for the caller to free, if the seat has used @id before. */
gboolean orderly_seating_find_receipt (OrderlySql *sql, int seat, const char *id,
                                       OrderlyReceipt **receipt, GError **error);
gboolean orderly_seating_write_receipt (OrderlySql *sql, int seat, const char *id,
                                        const OrderlyReceipt *receipt, GError **error);

/* The OrderlyHeldMessages, oldest first. Unref the array. */
GPtrArray *orderly_seating_read_held (OrderlySql *sql, GError **error);
/* Replaces the message of its number. If that is 0, it adds the message, in place of any of its
 * seat's that were refused. */
gboolean orderly_seating_write_held (OrderlySql *sql, const OrderlyHeldMessage *message,
                                     GError **error);
gboolean orderly_seating_delete_held (OrderlySql *sql, int number, GError **error);
