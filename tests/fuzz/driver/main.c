/* libFuzzer's way in. ../run builds it, and sets FUZZ_TARGET and FUZZ_SECONDS. */

#include "targets.h"

#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/time.h>
#include <time.h>

/* libFuzzer's own limits go by the clock on the wall, which says little on a busy machine. */
#define MOST_SECONDS_AN_INPUT 30

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

static const FuzzTarget *target = fuzz_targets;
static double budget;

static void
on_too_slow (int number)
{
  abort ();
}

int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  const char *seconds = g_getenv ("FUZZ_SECONDS");

  while (target->name != NULL && g_strcmp0 (target->name, g_getenv ("FUZZ_TARGET")) != 0)
    target++;
  if (target->name == NULL)
    g_error ("FUZZ_TARGET names no target");

  budget = seconds != NULL ? g_ascii_strtod (seconds, NULL) : G_MAXDOUBLE;
  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  signal (SIGVTALRM, on_too_slow);
  return 0;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) input = g_bytes_new_static (data, size);

  setitimer (ITIMER_VIRTUAL, &(struct itimerval){ .it_value = { MOST_SECONDS_AN_INPUT } }, NULL);
  target->run (input);

  /* At this signal libFuzzer prints its figures and stops. */
  if ((double)clock () / CLOCKS_PER_SEC > budget)
    raise (SIGUSR1);
  return 0;
}
