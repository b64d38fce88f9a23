#pragma once

#include "orderly-import-hooks.h"

extern const OrderlyImportHooks orderly_wbts_import_hooks;
