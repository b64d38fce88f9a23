#include "orderly-draft.h"

#include "orderly-decode.h"
#include "orderly-edit.h"
#include "orderly-error.h"
#include "orderly-text.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

/* In characters. */
#define LONGEST_QUOTE 90

/* In bytes. The time to compare two names grows faster than their length. */
#define LONGEST_NAME 1000

static void
free_entry (OrderlyEntry *entry)
{
  g_clear_pointer (&entry->details, g_array_unref);
  g_free (entry);
}

OrderlyDraft *
orderly_draft_new (const char *name)
{
  OrderlyDraft *draft = g_new0 (OrderlyDraft, 1);

  draft->entries = g_ptr_array_new_with_free_func ((GDestroyNotify)free_entry);
  draft->strings = g_string_chunk_new (4096);
  draft->findings = g_array_new (FALSE, FALSE, sizeof (OrderlyFinding));
  draft->name = g_string_chunk_insert (draft->strings, name);
  return draft;
}

void
orderly_draft_free (OrderlyDraft *draft)
{
  g_ptr_array_unref (draft->entries);
  g_string_chunk_free (draft->strings);
  g_array_unref (draft->findings);
  g_free (draft);
}

/* A clean copy on one line, or NULL if there is nothing to it. */
const char *
orderly_draft_keep (OrderlyDraft *draft, const char *text)
{
  g_autofree char *clean = NULL;
  g_autofree char *line = NULL;

  if (text == NULL)
    return NULL;
  if (orderly_decode_is_plain (text))
    return g_string_chunk_insert (draft->strings, text);
  clean = orderly_decode_clean (text, -1);
  line = orderly_text_squeeze (clean);
  return *line != '\0' ? g_string_chunk_insert (draft->strings, line) : NULL;
}

/* If @parent is NULL, it waits to be adopted. */
OrderlyEntry *
orderly_draft_add (OrderlyDraft *draft, OrderlyEntry *parent, OrderlyEntryKind kind,
                   const char *name, int line)
{
  OrderlyEntry *entry = g_new (OrderlyEntry, 1);

  *entry = (OrderlyEntry){ kind, line, orderly_draft_keep (draft, name), .copies = 1,
                           .troops = ORDERLY_UNSAID };
  g_ptr_array_add (draft->entries, entry);
  if (parent != NULL)
    orderly_entry_adopt (parent, entry);
  return entry;
}

void
orderly_entry_adopt (OrderlyEntry *parent, OrderlyEntry *child)
{
  child->parent = parent;
  if (parent->last_child != NULL)
    parent->last_child->next_sibling = child;
  else
    parent->first_child = child;
  parent->last_child = child;
}

void
orderly_entry_add_detail (OrderlyEntry *entry, OrderlyDetail detail)
{
  if (entry->details == NULL)
    entry->details = g_array_new (FALSE, FALSE, sizeof (OrderlyDetail));
  g_array_append_val (entry->details, detail);
}

/* Walks the tree from the top down, and keeps @depth in step. */
OrderlyEntry *
orderly_entry_get_next (const OrderlyEntry *entry, int *depth)
{
  if (entry->first_child != NULL)
    {
      ++*depth;
      return entry->first_child;
    }
  for (; entry != NULL && entry->next_sibling == NULL; entry = entry->parent)
    --*depth;
  return entry != NULL ? entry->next_sibling : NULL;
}

/* For finding @word within @scope, which may be NULL. Printing the address would be far slower. */
char *
orderly_entry_make_key (const OrderlyEntry *scope, const char *word)
{
  g_autofree char *address =
      g_base64_encode ((const guchar *)&(guintptr){ (guintptr)scope }, sizeof (guintptr));

  return g_strconcat (address, word, NULL);
}

/* What an entry at @level comes under, if it follows @last. */
OrderlyEntry *
orderly_entry_find_above (OrderlyEntry *last, int level)
{
  while (last->parent != NULL && (last->level >= level || last->kind > ORDERLY_ENTRY_UNIT))
    last = last->parent;
  return last;
}

static char *
shorten (const char *text)
{
  const char *end = text;
  g_autofree char *start = NULL;

  for (int i = 0; i < LONGEST_QUOTE && *end != '\0'; i++)
    end = g_utf8_next_char (end);
  start = g_strdelimit (g_strndup (text, (gsize)(end - text)), "\n", ' ');
  return *end != '\0' ? g_strconcat (start, "…", NULL) : g_steal_pointer (&start);
}

/* @text with its place in the source, for a note. */
char *
orderly_draft_cite (const OrderlyDraft *draft, int line, const char *text)
{
  g_autofree char *start = shorten (text);

  if (line == 0)
    return g_steal_pointer (&start);
  return g_strdup_printf (draft->grid != NULL ? _ ("%s (row %d)") : _ ("%s (line %d)"), start,
                          line);
}

/* For what is routine. @text may be NULL. */
void
orderly_draft_note (OrderlyDraft *draft, const char *heading, int line, const char *text)
{
  OrderlyFinding finding = { g_string_chunk_insert_const (draft->strings, heading),
                             text != NULL ? g_string_chunk_insert (draft->strings, text) : NULL,
                             line };

  g_array_append_val (draft->findings, finding);
}

/* For a reading that the writer may not have meant. */
void
orderly_draft_doubt (OrderlyDraft *draft, const char *heading, int line, const char *text)
{
  orderly_draft_note (draft, heading, line, text);
  g_array_index (draft->findings, OrderlyFinding, draft->findings->len - 1).is_doubt = TRUE;
}

void
orderly_draft_report (const OrderlyDraft *draft, OrderlyImportNotes *notes)
{
  ORDERLY_FOR_EACH_VALUE (OrderlyFinding, finding, draft->findings)
    {
      g_autofree char *item =
          finding->text != NULL ? orderly_draft_cite (draft, finding->line, finding->text) : NULL;

      (finding->is_doubt ? orderly_import_notes_doubt
                         : orderly_import_notes_add) (notes, finding->heading, item);
    }
}

/* Puts the place before an error that is set, and gives FALSE. */
gboolean
orderly_draft_locate (const OrderlyDraft *draft, int line, GError **error)
{
  if (line == 0)
    /* Translators: what an error is about, such as a file or a setting, before its cause. */
    g_prefix_error (error, _ ("%s: "), draft->name);
  else
    g_prefix_error (error, draft->grid != NULL ? _ ("%s, row %d: ") : _ ("%s, line %d: "),
                    draft->name, line);
  return FALSE;
}

/* Every long loop of an import asks. The cancellable is the thread's current one, which saves
 * passing it through each parser. */
gboolean
orderly_draft_may_go_on (GError **error)
{
  return !g_cancellable_set_error_if_cancelled (g_cancellable_get_current (), error);
}

/* A reader calls this as it goes, so as to stop once it is cancelled or has too much. */
gboolean
orderly_draft_check (const OrderlyDraft *draft, int line, GError **error)
{
  return (orderly_draft_may_go_on (error)
          && (draft->entries->len <= ORDERLY_MOST_THINGS || orderly_draft_reject_size (error)))
         || orderly_draft_locate (draft, line, error);
}

gboolean
orderly_draft_reject_size (GError **error)
{
  return orderly_reject (error, _ ("There are more than the limit of %d units and elements"),
                         ORDERLY_MOST_THINGS);
}

gboolean
orderly_draft_reject_sides (GError **error)
{
  return orderly_reject (error, _ ("There are more than the limit of %d sides"),
                         ORDERLY_MOST_SIDES);
}

gboolean
orderly_draft_reject_depth (const char *name, GError **error)
{
  g_autofree char *start = shorten (name != NULL ? name : "");

  return orderly_reject (error, _ ("%s lies deeper than the limit of %d levels"), start,
                         ORDERLY_MOST_LEVELS);
}

/* @name may be NULL. */
gboolean
orderly_draft_check_name (const OrderlyDraft *draft, int line, const char *name, GError **error)
{
  return name == NULL || strlen (name) <= LONGEST_NAME
         || orderly_reject (error, _ ("A name is longer than the limit of %d bytes"), LONGEST_NAME)
         || orderly_draft_locate (draft, line, error);
}
