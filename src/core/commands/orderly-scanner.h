/* Reads the words of a command one by one: as a shell does, except that an apostrophe within a word
 * is a letter, and that a word processor's spaces and quotes will do. */

#pragma once

#include <glib.h>

typedef struct
{
  GString *word;     /* without its quotes and escapes */
  const char *start; /* of the word, in the line */
  const char *end;   /* just after it */
  gboolean is_open;  /* the line ended within a quotation or an escape */
  gboolean
      is_half_typed; /* if set, a curly quote opens a quotation even though nothing closes it */
} OrderlyScanner;

/* @line must outlast the scanner, and be UTF-8 if any word is to be read. */
OrderlyScanner orderly_scanner_start (const char *line);
void orderly_scanner_clear (OrderlyScanner *scanner);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (OrderlyScanner, orderly_scanner_clear)

/* FALSE at the end of the line, where the word is empty. */
gboolean orderly_scanner_next (OrderlyScanner *scanner);
