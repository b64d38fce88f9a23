/* The group status sheets. */

#pragma once

#include "orderly-print-context.h"

/* Under which their printings are remembered. */
#define ORDERLY_STATUS_SHEETS_KIND "status"

void orderly_status_sheets_add (const OrderlyPrintContext *context);
