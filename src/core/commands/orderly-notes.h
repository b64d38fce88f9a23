/* What an import has assumed or left out. Cases of one kind make one note, so that a sheet of
 * 2,000 rows gives no more notes than one of 20. */

#pragma once

#include <glib.h>

typedef struct OrderlyNotes OrderlyNotes;

OrderlyNotes *orderly_notes_new (void);
void orderly_notes_free (OrderlyNotes *notes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyNotes, orderly_notes_free)

void orderly_notes_add (OrderlyNotes *notes, const char *heading, const char *item);
void orderly_notes_merge (OrderlyNotes *notes, const OrderlyNotes *others);
GStrv orderly_notes_list (const OrderlyNotes *notes);
