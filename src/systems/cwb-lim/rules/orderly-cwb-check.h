#pragma once

#include "orderly-types.h"

gboolean orderly_cwb_check (const OrderlyGame *game, GError **error);
void orderly_cwb_review (const OrderlyGame *game, GArray *findings);
