/* What everyone sees: the chit, who may act, and the rolls. */

#pragma once

#include "orderly-reader.h"

void orderly_wbts_fill_table_screen (const OrderlyReader *everyone, OrderlyTableScreen *screen);
