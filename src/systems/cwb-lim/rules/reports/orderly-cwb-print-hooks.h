#pragma once

#include "orderly-print-hooks.h"

extern const OrderlyPrintHooks orderly_cwb_print_hooks;
