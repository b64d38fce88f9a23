/* The commands that bring in whole units: `duplicate`, `muster` and `import`. */

#pragma once

#include "orderly-call.h"

/* Free it with g_strfreev(). */
GStrv orderly_muster_suggest_templates (const OrderlyGame *game);

gboolean orderly_muster_read_parent (const OrderlyCall *call, OrderlyCallValue *value);

gboolean orderly_muster_run_duplicate (OrderlyCall *call);
gboolean orderly_muster_run (OrderlyCall *call);
gboolean orderly_muster_run_import (OrderlyCall *call);
