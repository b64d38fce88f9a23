#pragma once

#include "orderly-print-hooks.h"

void orderly_cwb_fill_sheet (OrderlySheetDraft *draft);
