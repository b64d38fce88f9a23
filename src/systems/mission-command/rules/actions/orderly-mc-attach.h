/* The two ways in which command is restored (§47–49, §92–93). */

#pragma once

#include "orderly-call.h"

gboolean orderly_mc_may_attach (const OrderlyElement *commander, const OrderlyElement *element);

gboolean orderly_mc_run_attach (OrderlyCall *call);
gboolean orderly_mc_run_appoint (OrderlyCall *call);
