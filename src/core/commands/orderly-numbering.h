/* Names for copies, as an army would give them: B Company after A Company, and II Corps after I. */

#pragma once

#include <glib.h>

/* The names that are in use in one place, such as among the companies of a battalion. */
typedef struct OrderlyNumbering OrderlyNumbering;

/* @parent_name may be NULL. Free the result with orderly_numbering_free(). */
OrderlyNumbering *orderly_numbering_new (const char *parent_name);
void orderly_numbering_free (OrderlyNumbering *numbering);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyNumbering, orderly_numbering_free)

/* Notes that @name is in use. Returns whether it was free. */
gboolean orderly_numbering_take (OrderlyNumbering *numbering, const char *name);
/* The first free name after @name, which is then in use. Free the text. */
char *orderly_numbering_take_next (OrderlyNumbering *numbering, const char *name, gboolean is_unit);
/* The name for something within a unit that was called @old_top, and is now called @new_top. Free
 * the text. */
char *orderly_numbering_follow (const char *name, gboolean is_unit, const char *old_top,
                                const char *new_top);
