/* The group status sheets. */

#pragma once

#include "orderly-press.h"

void orderly_status_sheets_add (const OrderlyPress *press);
