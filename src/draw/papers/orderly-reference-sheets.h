/* The scenario's reference tables, on paper. */

#pragma once

#include "orderly-document.h"

/* On pages of their own, headed with @heading, if the scenario has any. */
void orderly_reference_sheets_add (OrderlyDocument *document, const OrderlyView *view,
                                   const char *heading);
