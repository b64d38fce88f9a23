/* What an import has assumed or left out. Cases of one kind make one note, so that a sheet of
 * 2,000 rows gives no more notes than one of 20. */

#pragma once

#include <glib.h>

typedef struct OrderlyImportNotes OrderlyImportNotes;

/* Free the result with orderly_import_notes_free(). */
OrderlyImportNotes *orderly_import_notes_new (void);
void orderly_import_notes_free (OrderlyImportNotes *notes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyImportNotes, orderly_import_notes_free)

/* @heading is translated, and has no full stop. @item is what it applies to, or NULL. */
void orderly_import_notes_add (OrderlyImportNotes *notes, const char *heading, const char *item);
/* For a reading that may be wrong, where the rest are routine. */
void orderly_import_notes_doubt (OrderlyImportNotes *notes, const char *heading, const char *item);
/* A line for each heading, with the doubts first. Free it with g_strfreev(). */
GStrv orderly_import_notes_list (const OrderlyImportNotes *notes);
