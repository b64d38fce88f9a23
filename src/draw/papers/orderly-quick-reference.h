/* The rules on one page, with the scenario's house rules. */

#pragma once

#include "orderly-press.h"

void orderly_quick_reference_add (const OrderlyPress *press);
