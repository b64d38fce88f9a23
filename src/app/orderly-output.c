#include "orderly-output.h"

#include "orderly-files.h"

#include <gio/gio.h>
#include <glib/gstdio.h>

#define MARK "Written by Orderly, SHA-256 "
#define DIGEST_LENGTH 64

/* A table has no room for a comment, so its digest is kept in two places outside it. The file's
 * attribute is there for any user; the user's list outlasts a copy, and serves on a memory stick.
 */
#define ATTRIBUTE "xattr::orderly.sha256"
#define MOST_LISTED 1000

static const struct
{
  const char *opening;
  const char *closing;
  const char *successor; /* what the comment goes before; a PDF must end as its readers expect */
} comments[] = {
  [ORDERLY_OUTPUT_SCENARIO] = { "<!-- " MARK, " -->\n", "" },
  [ORDERLY_OUTPUT_PDF] = { "%" MARK, "\n", "startxref" },
};

static char *
compute_digest (GBytes *contents)
{
  return g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, contents);
}

/* The offset of the last @text in @bytes, or else their size. */
static gsize
find_last (GBytes *bytes, const char *text)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  gsize length = strlen (text);

  for (gsize end = size; end >= length; end--)
    if (memcmp (data + end - length, text, length) == 0)
      return end - length;
  return size;
}

/* @bytes with @text in place of those from @start up to @end. */
static GBytes *
splice (GBytes *bytes, gsize start, gsize end, const char *text)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  GString *result = g_string_new_len (data, (gssize)start);

  g_string_append (result, text);
  g_string_append_len (result, data + end, (gssize)(size - end));
  return g_string_free_to_bytes (result);
}

GBytes *
orderly_output_mark (OrderlyOutputKind kind, GBytes *contents)
{
  g_autofree char *digest = NULL;
  g_autofree char *comment = NULL;
  gsize place = 0;

  if (kind == ORDERLY_OUTPUT_TABLE)
    return g_bytes_ref (contents);

  digest = compute_digest (contents);
  comment = g_strconcat (comments[kind].opening, digest, comments[kind].closing, NULL);
  place = find_last (contents, comments[kind].successor);
  return splice (contents, place, place, comment);
}

static gboolean
has_true_mark (GBytes *file, OrderlyOutputKind kind)
{
  gsize start = find_last (file, comments[kind].opening);
  gsize end =
      start + strlen (comments[kind].opening) + DIGEST_LENGTH + strlen (comments[kind].closing);
  g_autoptr (GBytes) contents = NULL;
  g_autoptr (GBytes) marked = NULL;

  if (end > g_bytes_get_size (file))
    return FALSE;
  contents = splice (file, start, end, "");
  marked = orderly_output_mark (kind, contents);
  return g_bytes_equal (marked, file);
}

static char *
get_list_path (void)
{
  return g_build_filename (g_get_user_state_dir (), "orderly", "exported-tables", NULL);
}

/* A digest a line, the latest first. */
static char *
read_list (void)
{
  g_autofree char *path = get_list_path ();
  char *list = NULL;

  return g_file_get_contents (path, &list, NULL, NULL) ? list : g_strdup ("");
}

/* If neither place takes it, the worst that follows is a refusal to replace the table. */
static void
remember_table (const char *path, GBytes *contents)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *digest = compute_digest (contents);
  g_autofree char *list_path = get_list_path ();
  g_autofree char *folder = g_path_get_dirname (list_path);
  g_autofree char *earlier = read_list ();
  g_autofree char *list =
      g_strdup_printf ("%s\n%.*s", digest, (MOST_LISTED - 1) * (DIGEST_LENGTH + 1), earlier);

  g_file_set_attribute_string (file, ATTRIBUTE, digest, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  g_mkdir_with_parents (folder, 0700);
  g_file_set_contents (list_path, list, -1, NULL);
}

static gboolean
is_remembered_table (const char *path, GBytes *contents)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, ATTRIBUTE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  g_autofree char *digest = compute_digest (contents);
  g_autofree char *list = read_list ();

  return strstr (list, digest) != NULL
         || (info != NULL
             && g_strcmp0 (g_file_info_get_attribute_string (info, ATTRIBUTE), digest) == 0);
}

gboolean
orderly_output_would_destroy (const char *path, OrderlyOutputKind kind, GBytes *contents)
{
  g_autoptr (GMappedFile) mapping = NULL;
  g_autoptr (GBytes) file = NULL;

  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return FALSE;
  mapping = g_mapped_file_new (path, FALSE, NULL);
  if (mapping == NULL)
    return TRUE;

  file = g_mapped_file_get_bytes (mapping);
  if (g_bytes_get_size (file) == 0 || g_bytes_equal (file, contents))
    return FALSE;
  return kind == ORDERLY_OUTPUT_TABLE ? !is_remembered_table (path, file)
                                      : !has_true_mark (file, kind);
}

gboolean
orderly_output_write (const char *path, OrderlyOutputKind kind, GBytes *contents, GError **error)
{
  g_autoptr (GBytes) marked = orderly_output_mark (kind, contents);

  if (!orderly_files_write (path, marked, error))
    return FALSE;
  if (kind == ORDERLY_OUTPUT_TABLE)
    remember_table (path, contents);
  return TRUE;
}
