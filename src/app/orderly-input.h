/* Reading a file that may be of any size. */

#pragma once

#include <glib.h>

/* A file past the limit comes back cut short but still past it, for its reader to refuse. Unref the
 * result. */
GBytes *orderly_input_read (const char *path, GError **error);
/* A regular file as UTF-8, or NULL if it is not one or is not text. Free it. @guess gets its
 * encoding if that was not Unicode, or else NULL. */
char *orderly_input_read_text (const char *path, const char **guess);

void orderly_input_name_in_error (GError **error, const char *path);
/* Sets an ORDERLY_ERROR_FILE that names the file, and gives FALSE. */
gboolean orderly_input_fail (const char *path, const char *cause, GError **error);
