/* The commands that move things in the order of battle, and take them out of it. */

#pragma once

#include "orderly-call.h"

gboolean orderly_transfer_run (OrderlyCall *call);
gboolean orderly_transfer_run_remove (OrderlyCall *call);
