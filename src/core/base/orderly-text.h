/* Small jobs on users' text. */

#pragma once

#include <glib.h>

gboolean orderly_text_check (const char *text, GError **error);
char *orderly_text_fold (const char *text);
/* Whether they fold alike. */
gboolean orderly_text_is_same_name (const char *a, const char *b);
char *orderly_text_squeeze (const char *text);
char *orderly_text_make_plain (const char *text);
gboolean orderly_text_matches (const char *text, const char *search);
char *orderly_text_quote (const char *word);

void orderly_text_append (GString *list, const char *separator, const char *item);
void orderly_text_append_printf (GString *list, const char *separator, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
char *orderly_text_join_names (const GPtrArray *names);
/* The same, with any brackets that they all end in given once: “A and B (5 Wiltshires)”. */
char *orderly_text_join_labels (const GPtrArray *labels);
char *orderly_text_join_few_names (const GPtrArray *names, guint most);
gboolean orderly_text_parse_number (const char *text, int least, int most, int *number,
                                    GError **error);
