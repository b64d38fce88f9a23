/* Stopping work that has gone on too long, or has been cancelled. Whoever starts the work gives its
 * thread a patience. The few places that can be slow check it, and fail as for bad input, so that
 * everything is rolled back. A thread with no patience is never stopped. */

#pragma once

#include <glib.h>

typedef struct
{
  gint64 deadline;      /* by the monotonic clock, or 0 for none */
  gboolean has_run_out; /* a check has failed */

  int is_cancelled; /* atomic */
  int n_checks;
  gboolean is_committed;
} OrderlyPatience;

OrderlyPatience *orderly_patience_swap (OrderlyPatience *patience);
void orderly_patience_cancel (OrderlyPatience *patience);

gboolean orderly_patience_check (GError **error);
gboolean orderly_patience_check_ahead (GError **error);
gboolean orderly_patience_check_last (GError **error);
