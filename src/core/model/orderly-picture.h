/* A photograph or sketch of the table, kept in the game so that it travels with the file. A rule
 * system that has a map lists this table and this verb. */

#pragma once

#include "orderly-call.h"

extern const OrderlyTable orderly_picture_table;

GBytes *orderly_picture_get (const OrderlyGame *game);
gboolean orderly_picture_run (OrderlyCall *call);
