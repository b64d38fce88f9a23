/* The words of a command's line: what writing one shares with the parser. */

#pragma once

#include "orderly-command.h"

/* As orderly_command_split(). @literals, unless NULL, receives a gboolean for each word: whether it
 * is never a keyword, a flag or an option. Free it with g_strfreev(). */
GStrv orderly_command_split_literals (const char *line, GArray *literals, GError **error);
/* Whether @word gives @parameter, which is an option, a flag or an attribute. */
gboolean orderly_word_gives (const char *word, const OrderlyParameter *parameter);
gboolean orderly_verb_takes_assignments (const OrderlyVerb *verb);
