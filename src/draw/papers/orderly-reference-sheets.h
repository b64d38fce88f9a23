/* The scenario's reference tables, on paper. */

#pragma once

#include "orderly-document.h"

void orderly_reference_sheets_add (OrderlyDocument *document, const OrderlyView *view);
