#include "orderly-import-notes.h"

#include "orderly-text.h"

#include <glib/gi18n.h>

#define MOST_NAMED 6
#define MOST_DOUBTS_NAMED 40

typedef struct
{
  char *heading;
  GPtrArray *items; /* in the order added */
  GHashTable *seen;
  gboolean is_doubt;
} Note;

struct OrderlyImportNotes
{
  GPtrArray *notes;
  GHashTable *by_heading;
};

static void
free_note (Note *note)
{
  g_free (note->heading);
  g_hash_table_unref (note->seen);
  g_ptr_array_unref (note->items);
  g_free (note);
}

OrderlyImportNotes *
orderly_import_notes_new (void)
{
  OrderlyImportNotes *notes = g_new (OrderlyImportNotes, 1);

  notes->notes = g_ptr_array_new_with_free_func ((GDestroyNotify)free_note);
  notes->by_heading = g_hash_table_new (g_str_hash, g_str_equal);
  return notes;
}

void
orderly_import_notes_free (OrderlyImportNotes *notes)
{
  g_hash_table_unref (notes->by_heading);
  g_ptr_array_unref (notes->notes);
  g_free (notes);
}

void
orderly_import_notes_add (OrderlyImportNotes *notes, const char *heading, const char *item)
{
  Note *note = g_hash_table_lookup (notes->by_heading, heading);

  if (note == NULL)
    {
      note = g_new (Note, 1);
      *note = (Note){ g_strdup (heading), g_ptr_array_new_with_free_func (g_free),
                      g_hash_table_new (g_str_hash, g_str_equal) };
      g_ptr_array_add (notes->notes, note);
      g_hash_table_insert (notes->by_heading, note->heading, note);
    }
  if (item != NULL && !g_hash_table_contains (note->seen, item))
    {
      g_ptr_array_add (note->items, g_strdup (item));
      g_hash_table_add (note->seen, note->items->pdata[note->items->len - 1]);
    }
}

void
orderly_import_notes_doubt (OrderlyImportNotes *notes, const char *heading, const char *item)
{
  orderly_import_notes_add (notes, heading, item);
  ((Note *)g_hash_table_lookup (notes->by_heading, heading))->is_doubt = TRUE;
}

static char *
describe (const Note *note)
{
  guint most = note->is_doubt ? MOST_DOUBTS_NAMED : MOST_NAMED;
  guint n_named = note->items->len <= most + 1 ? note->items->len : most;
  guint n_more = note->items->len - n_named;
  g_autoptr (GString) items = g_string_new (NULL);

  if (n_named == 0)
    return g_strdup (note->heading);

  for (guint i = 0; i < n_named; i++)
    orderly_text_append (items, _ ("; "), note->items->pdata[i]);
  if (n_more == 0)
    /* Translators: what an import assumed, then a list of what that applies to. */
    return g_strdup_printf (C_ ("note", "%s: %s"), note->heading, items->str);
  return g_strdup_printf (ngettext ("%s: %s; and %u more", "%s: %s; and %u more", n_more),
                          note->heading, items->str, n_more);
}

GStrv
orderly_import_notes_list (const OrderlyImportNotes *notes)
{
  GPtrArray *lines = g_ptr_array_new ();
  int n_doubts = 0;

  for (guint i = 0; i < notes->notes->len; i++)
    {
      const Note *note = notes->notes->pdata[i];
      g_autofree char *line = describe (note);

      if (note->is_doubt)
        /* Translators: something that an import may have read wrongly. */
        g_ptr_array_insert (lines, n_doubts++, g_strdup_printf (_ ("Check! %s"), line));
      else
        g_ptr_array_add (lines, g_steal_pointer (&line));
    }
  g_ptr_array_add (lines, NULL);
  return (GStrv)g_ptr_array_free (lines, FALSE);
}
