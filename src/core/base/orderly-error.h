/* Failure. A call that can fail gives FALSE or NULL, and sets a GError with a sentence for people.
 */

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
  /* The command, or a thing that it names, is not for whoever gave it. */
  ORDERLY_ERROR_FORBIDDEN,
  /* An old step or the record of printing is damaged, but the game can be played on. */
  ORDERLY_ERROR_HISTORY,
} OrderlyError;

GQuark orderly_error_quark (void);

/* Sets an ORDERLY_ERROR_INPUT and gives FALSE, for `return orderly_reject (…)`. */
#define orderly_reject(error, ...)                                                                 \
  (g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT, __VA_ARGS__), FALSE)

/* Sets an ORDERLY_ERROR_REFUSED that follows from @paragraph of the rules. */
void orderly_error_set_refusal (GError **error, int paragraph, const char *message);

/* Each notes which parameter or attribute is at fault in the error that has been set, and gives
 * FALSE. The second also puts the name before the message. */
gboolean orderly_error_blame (GError **error, const char *field);
gboolean orderly_error_blame_by_name (GError **error, const char *field);

/* These take any error, or NULL, and give 0 or NULL if it does not say. It owns the texts. */
int orderly_error_get_paragraph (const GError *error);
const char *orderly_error_get_field (const GError *error);
/* What is wrong with @field, without its name. */
const char *orderly_error_get_reason (const GError *error, const char *field);
