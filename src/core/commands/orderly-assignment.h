/* ATTRIBUTE=VALUE in a command, and the `set` command itself. */

#pragma once

#include "orderly-call.h"

const OrderlyField *orderly_assignment_read (const OrderlyCall *call, const OrderlyTable *table,
                                             const char *word, const char **value);
gboolean orderly_assignment_apply (const OrderlyCall *call, const OrderlyRecord *record,
                                   const char *word);
gboolean orderly_assignment_run_set (OrderlyCall *call);
