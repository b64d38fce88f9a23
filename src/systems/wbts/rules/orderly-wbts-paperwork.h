#pragma once

#include "orderly-paperwork.h"

extern const OrderlyPaperwork orderly_wbts_paperwork;
