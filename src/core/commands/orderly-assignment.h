/* ATTRIBUTE=VALUE in a command, and the `set` command itself. */

#pragma once

#include "orderly-call.h"

/* Sets the call's attributes on @record, and logs it. */
gboolean orderly_assignment_apply (const OrderlyCall *call, const OrderlyRecord *record);

/* “scenario” names the game's own settings, and so does “scenario:” if some thing has that id. They
 * are the value that has no thing. */
gboolean orderly_assignment_read_subject (const OrderlyCall *call, OrderlyCallValue *value);

gboolean orderly_assignment_run_set (OrderlyCall *call);
