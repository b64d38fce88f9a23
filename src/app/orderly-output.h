/* Scenarios, tables and PDFs that Orderly writes, and telling them later from files that hold
 * somebody's work. */

#pragma once

#include <glib.h>

typedef enum
{
  ORDERLY_OUTPUT_SCENARIO,
  ORDERLY_OUTPUT_TABLE,
  ORDERLY_OUTPUT_PDF,
} OrderlyOutputKind;

/* @contents as they go into a file: with their digest in a comment, if the format has comments.
 * Free the result with g_bytes_unref(). */
GBytes *orderly_output_mark (OrderlyOutputKind kind, GBytes *contents);

/* Whether writing @contents at @path would destroy a file that is neither empty, nor Orderly's own
 * output of that kind with no change since. */
gboolean orderly_output_would_destroy (const char *path, OrderlyOutputKind kind, GBytes *contents);

/* Marks @contents, and writes them over anything but a game. */
gboolean orderly_output_write (const char *path, OrderlyOutputKind kind, GBytes *contents,
                               GError **error);
