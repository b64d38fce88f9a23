/* What Mission Command makes of an imported order of battle. */

#pragma once

#include "orderly-import-hooks.h"

extern const OrderlyImportHooks orderly_mc_import_hooks;
