/* Each parser as a function of any bytes at all. It may refuse them, but what it accepts must be
 * fit to store and play. libFuzzer drives these, and so does the test that replays the corpus. */

#pragma once

#include <glib.h>

typedef struct
{
  const char *name;                /* also of its folder in corpus/ */
  gboolean (*run) (GBytes *input); /* gives whether the input was accepted */
} FuzzTarget;

/* It ends with an empty entry. */
extern const FuzzTarget fuzz_targets[];

gboolean fuzz_commands (GBytes *input);
gboolean fuzz_requests (GBytes *input);

char *fuzz_get_text (GBytes *input);
void fuzz_check_refusal (const GError *error);
GBytes *fuzz_make_zip (const char *const *paths, const char *const *texts);
