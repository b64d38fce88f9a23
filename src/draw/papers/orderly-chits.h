/* Chits and tokens to cut out. */

#pragma once

#include "orderly-press.h"

void orderly_chits_add (const OrderlyPress *press);
