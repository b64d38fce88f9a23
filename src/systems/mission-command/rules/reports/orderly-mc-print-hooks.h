/* What Mission Command adds to the printed papers. */

#pragma once

#include "orderly-print-hooks.h"

extern const OrderlyPrintHooks orderly_mc_print_hooks;
