/* What really happened, for the end of the evening. */

#pragma once

#include "orderly-press.h"

void orderly_debrief_add (const OrderlyPress *press);
