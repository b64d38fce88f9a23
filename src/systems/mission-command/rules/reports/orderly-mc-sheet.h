/* What a group's status sheet holds. */

#pragma once

#include "orderly-print-hooks.h"

void orderly_mc_fill_sheet (OrderlySheetDraft *draft);
