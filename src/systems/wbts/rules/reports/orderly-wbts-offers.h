/* What a reader might do now with the counters that are theirs. */

#pragma once

#include "orderly-reader.h"

void orderly_wbts_list_offers (const OrderlyReader *reader);
