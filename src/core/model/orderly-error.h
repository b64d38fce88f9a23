#pragma once

#include <glib.h>

#define ORDERLY_ERROR (orderly_error_quark ())

typedef enum
{
  /* A broken command, an unknown name or a bad value. Nothing overrules it. */
  ORDERLY_ERROR_INPUT,
  /* The rules forbid it, and `force` would do it anyway. */
  ORDERLY_ERROR_REFUSED,
  /* A file cannot be read or written. */
  ORDERLY_ERROR_FILE,
  /* The file is not a database at all, so it may be something else that Orderly reads. */
  ORDERLY_ERROR_NOT_A_GAME,
  ORDERLY_ERROR_DAMAGED,
  ORDERLY_ERROR_TOO_NEW,
  /* An old step or the record of printing is damaged, but the game can be played on. */
  ORDERLY_ERROR_HISTORY,
} OrderlyError;

GQuark orderly_error_quark (void);

/* Sets an ORDERLY_ERROR_INPUT and gives FALSE, for `return orderly_reject (…)`. */
#define orderly_reject(error, ...)                                                                 \
  (g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT, __VA_ARGS__), FALSE)
