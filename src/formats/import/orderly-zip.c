#include "orderly-zip.h"

#include "orderly-decode.h"
#include "orderly-error.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n.h>

#define MOST_MEMBERS 10000

typedef struct archive Archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Archive, archive_read_free)

static gboolean
reject_damage (Archive *archive, GError **error)
{
  const char *report = archive_error_string (archive);
  g_autofree char *cause = orderly_decode_clean (report != NULL ? report : "", -1);

  return orderly_reject (error, _ ("The archive is damaged or cut short (%s)"), cause);
}

/* The sizes that an archive declares are not to be trusted, so the bytes are counted. */
static gboolean
unpack_member (Archive *archive, GByteArray *contents, gsize *room, GError **error)
{
  guint8 block[16384];
  la_ssize_t length = 0;

  while ((length = archive_read_data (archive, block, sizeof block)) > 0)
    {
      if ((gsize)length > *room)
        return orderly_reject (error, _ ("It unpacks to more than the limit of %d MB"),
                               ORDERLY_MOST_MEGABYTES);
      *room -= (gsize)length;
      g_byte_array_append (contents, block, (guint)length);
    }
  return length == 0 || reject_damage (archive, error);
}

/* In lower case. A name that the locale cannot spell is made up, since contents say what it is. */
static char *
name_member (struct archive_entry *entry, int index)
{
  const char *path = archive_entry_pathname (entry);

  return path != NULL ? g_strdelimit (g_ascii_strdown (path, -1), "\\", '/')
                      : g_strdup_printf ("%d", index);
}

static gboolean
unpack (Archive *archive, GHashTable *members, GError **error)
{
  gsize room = ORDERLY_MOST_BYTES;

  for (int i = 0; i <= MOST_MEMBERS; i++)
    {
      struct archive_entry *entry = NULL;
      int status = archive_read_next_header (archive, &entry);
      g_autoptr (GByteArray) contents = g_byte_array_new ();
      g_autofree char *path = NULL;

      if (status == ARCHIVE_EOF)
        return TRUE;
      if (status < ARCHIVE_WARN)
        return reject_damage (archive, error);
      if (archive_entry_is_encrypted (entry))
        return orderly_reject (error, _ ("The archive needs a password. Save it without one"));
      if (!unpack_member (archive, contents, &room, error))
        return FALSE;
      path = name_member (entry, i);
      if (contents->len > 0 && !g_str_has_prefix (path, "__macosx/")
          && !g_str_has_suffix (path, ".ds_store"))
        g_hash_table_insert (members, g_steal_pointer (&path),
                             g_byte_array_free_to_bytes (g_steal_pointer (&contents)));
    }
  return orderly_reject (error, _ ("The archive has more than the limit of %d files"),
                         MOST_MEMBERS);
}

/* From each path, in lower case, to its GBytes. */
GHashTable *
orderly_zip_unpack (GBytes *bytes, GError **error)
{
  g_autoptr (Archive) archive = archive_read_new ();
  g_autoptr (GHashTable) members =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);

  archive_read_support_format_zip (archive);
  if (archive_read_open_memory (archive, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes))
          != ARCHIVE_OK
      && !reject_damage (archive, error))
    return NULL;
  return unpack (archive, members, error) ? g_steal_pointer (&members) : NULL;
}
