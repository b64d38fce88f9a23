/* Times by the clock, and by the processor, which a busy machine disturbs far less. */

#pragma once

#include <glib.h>

#define MOST_TIMINGS 101

/* In milliseconds. */
typedef struct
{
  double wall;
  double processor;
} Timing;

typedef struct
{
  int count;
  double wall[MOST_TIMINGS];
  double processor[MOST_TIMINGS];
} Timings;

Timing timing_now (void);
Timing timing_since (Timing start);
void timings_add (Timings *timings, Timing timing);
Timing timings_get_median (Timings *timings);
