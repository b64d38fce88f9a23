/* Finishing a half-typed command. */

#pragma once

#include "orderly-types.h"

typedef struct
{
  char *line; /* the whole line, with its last word finished */
  char *word; /* that word, for the list */
  char *detail;
} OrderlyCompletion;

GPtrArray *orderly_completion_list (const OrderlyGame *game, const char *line, guint most);
