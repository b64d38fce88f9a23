/* The verb that makes a contact. */

#pragma once

#include "orderly-call.h"

gboolean orderly_spot_run (OrderlyCall *call);
