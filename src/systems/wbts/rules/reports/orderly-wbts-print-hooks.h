#pragma once

#include "orderly-print-hooks.h"

extern const OrderlyPrintHooks orderly_wbts_print_hooks;
