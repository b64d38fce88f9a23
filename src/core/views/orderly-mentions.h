/* Finding forbidden names in prose, in a time that hardly grows with their number. */

#pragma once

#include <glib.h>

typedef struct OrderlyMentions OrderlyMentions;

OrderlyMentions *orderly_mentions_new (void);
void orderly_mentions_free (OrderlyMentions *mentions);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyMentions, orderly_mentions_free)

/* The names are borrowed. */
void orderly_mentions_allow (OrderlyMentions *mentions, const char *name);
void orderly_mentions_forbid (OrderlyMentions *mentions, const char *name);

/* Whether a forbidden name stands in @text as whole words, other than within an allowed one. */
gboolean orderly_mentions_find_forbidden (OrderlyMentions *mentions, const char *text);
