#include "timing.h"

#include <stdlib.h>
#include <time.h>

Timing
timing_now (void)
{
  return (Timing){ (double)g_get_monotonic_time () / 1000,
                   1000.0 * (double)clock () / CLOCKS_PER_SEC };
}

Timing
timing_since (Timing start)
{
  Timing now = timing_now ();

  return (Timing){ now.wall - start.wall, now.processor - start.processor };
}

void
timings_add (Timings *timings, Timing timing)
{
  g_assert (timings->count < MOST_TIMINGS);
  timings->wall[timings->count] = timing.wall;
  timings->processor[timings->count++] = timing.processor;
}

static int
compare (const void *a, const void *b)
{
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

Timing
timings_get_median (Timings *timings)
{
  qsort (timings->wall, (gsize)timings->count, sizeof (double), compare);
  qsort (timings->processor, (gsize)timings->count, sizeof (double), compare);
  return (Timing){ timings->wall[timings->count / 2], timings->processor[timings->count / 2] };
}
