#pragma once

#include "orderly-print-hooks.h"

void orderly_wbts_fill_sheet (OrderlySheetDraft *draft);
