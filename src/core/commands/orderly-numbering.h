/* Names for copies, as an army would give them: B Company after A Company, and II Corps after I. */

#pragma once

#include <glib.h>

/* The names that are in use in one place, such as among the companies of a battalion. */
typedef struct OrderlyNumbering OrderlyNumbering;

OrderlyNumbering *orderly_numbering_new (const char *parent_name);
void orderly_numbering_free (OrderlyNumbering *numbering);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyNumbering, orderly_numbering_free)

gboolean orderly_numbering_take (OrderlyNumbering *numbering, const char *name);
char *orderly_numbering_take_next (OrderlyNumbering *numbering, const char *name, gboolean is_unit);
char *orderly_numbering_follow (const char *name, gboolean is_unit, const char *old_top,
                                const char *new_top);
