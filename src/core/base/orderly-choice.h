/* The words for the values of an enum. An array of choices is indexed by the enum, and ends with an
 * empty entry. */

#pragma once

#include <glib.h>

typedef struct
{
  const char *id;    /* in commands, files and JSON; never translated */
  const char *label; /* for people; marked with N_() */
} OrderlyChoice;

extern const OrderlyChoice orderly_yes_or_no[];

/* Letter case does not matter, and a space will do for a hyphen. Returns -1 if nothing fits. */
int orderly_choice_find (const OrderlyChoice *choices, const char *text);

gboolean orderly_choice_parse (const OrderlyChoice *choices, const char *text, int *index,
                               GError **error);
const char *orderly_choice_get_label (const OrderlyChoice *choices, int index);

/* A set has bit n on for choice n, and is written as words with spaces or commas between. */
gboolean orderly_choice_parse_set (const OrderlyChoice *choices, const char *text, int *bits,
                                   GError **error);
/* Free the text. */
char *orderly_choice_format_set (const OrderlyChoice *choices, int bits);
