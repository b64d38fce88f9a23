/* What Mission Command adds to the printed papers. */

#pragma once

#include "orderly-paperwork.h"

extern const OrderlyPaperwork orderly_mc_paperwork;
