/* What a reader might do now with the formations that are theirs. */

#pragma once

#include "orderly-reader.h"

void orderly_cwb_list_offers (const OrderlyReader *reader);
