/* The group status sheets. */

#pragma once

#include "orderly-print-context.h"

void orderly_status_sheets_add (const OrderlyPrintContext *context);
