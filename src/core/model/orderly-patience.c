#include "orderly-patience.h"

#include "orderly-error.h"

#include <glib/gi18n.h>

/* Work with fewer checks than this is slow only because the machine has stalled, and would gain
 * nothing by starting again. */
#define LEAST_CHECKS 8

static GPrivate current;

/* Gives this thread @patience, which may be NULL, and returns the one that it had. */
OrderlyPatience *
orderly_patience_swap (OrderlyPatience *patience)
{
  OrderlyPatience *previous = g_private_get (&current);

  g_private_set (&current, patience);
  return previous;
}

/* Any thread may call it. */
void
orderly_patience_cancel (OrderlyPatience *patience)
{
  g_atomic_int_set (&patience->is_cancelled, TRUE);
}

static gboolean
judge (OrderlyPatience *patience, gboolean is_late, GError **error)
{
  if (patience->is_committed)
    return TRUE;

  patience->has_run_out |=
      g_atomic_int_get (&patience->is_cancelled) || (is_late && patience->deadline != 0);
  return !patience->has_run_out || orderly_reject (error, _ ("Cancelled. Nothing has changed"));
}

/* For every few milliseconds of work. Once one check has failed, they all do. */
gboolean
orderly_patience_check (GError **error)
{
  OrderlyPatience *patience = g_private_get (&current);

  return patience == NULL
         || judge (patience,
                   ++patience->n_checks > LEAST_CHECKS
                       && g_get_monotonic_time () > patience->deadline,
                   error);
}

/* Before a long stretch that has no checks, which no deadline would allow. */
gboolean
orderly_patience_check_ahead (GError **error)
{
  OrderlyPatience *patience = g_private_get (&current);

  return patience == NULL || judge (patience, TRUE, error);
}

/* Before something that cannot be taken back. If this passes, so do all later checks. */
gboolean
orderly_patience_check_last (GError **error)
{
  OrderlyPatience *patience = g_private_get (&current);

  if (patience == NULL)
    return TRUE;
  patience->is_committed = judge (patience, FALSE, error);
  return patience->is_committed;
}
