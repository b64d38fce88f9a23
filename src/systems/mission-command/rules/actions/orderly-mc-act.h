/* The commands that record actions and take them back. */

#pragma once

#include "orderly-call.h"

gboolean orderly_mc_run_act (OrderlyCall *call);
gboolean orderly_mc_run_unact (OrderlyCall *call);
