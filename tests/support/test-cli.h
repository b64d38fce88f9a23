/* Running orderly-cli as a script would. */

#pragma once

#include "test-files.h"

#include <gio/gio.h>

typedef struct
{
  int status;
  GBytes *bytes; /* standard output */
  char *output;  /* the same, as text */
  char *errors;
} CliResult;

void cli_result_free (CliResult *result);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CliResult, cli_result_free)

GSubprocess *spawn_cli (const char *const *arguments);
CliResult *run_cli (const char *input, const char *const *arguments);
void assert_cli (int status, const char *part, const char *const *arguments);

#define WORDS(...) ((const char *const[]){ __VA_ARGS__, NULL })
