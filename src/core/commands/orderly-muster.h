/* The commands that bring in whole units: `duplicate`, `muster` and `import`. */

#pragma once

#include "orderly-call.h"

gboolean orderly_muster_run_duplicate (OrderlyCall *call);
gboolean orderly_muster_run (OrderlyCall *call);
gboolean orderly_muster_run_import (OrderlyCall *call);
