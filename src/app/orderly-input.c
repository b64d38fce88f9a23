#include "orderly-input.h"

#include "orderly-decode.h"
#include "orderly-error.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* Stops just past the limit, since a pipe or a device may have no end. Gives an errno. */
static int
read_file (const char *path, GByteArray *contents)
{
  FILE *file = g_fopen (path, "rbe");
  guint8 block[16384];
  int cause = 0;

  if (file == NULL)
    return errno;
  while (contents->len <= ORDERLY_MOST_BYTES && !feof (file) && !ferror (file))
    g_byte_array_append (contents, block, (guint)fread (block, 1, sizeof block, file));
  cause = ferror (file) ? errno : 0;
  fclose (file);
  return cause;
}

GBytes *
orderly_input_read (const char *path, GError **error)
{
  GByteArray *contents = g_byte_array_new ();
  int cause = read_file (path, contents);
  g_autoptr (GBytes) bytes = g_byte_array_free_to_bytes (contents);

  if (cause == 0)
    return g_steal_pointer (&bytes);
  orderly_input_fail (path, g_strerror (cause), error);
  return NULL;
}

char *
orderly_input_read_text (const char *path, const char **guess)
{
  g_autoptr (GBytes) bytes =
      g_file_test (path, G_FILE_TEST_IS_REGULAR) ? orderly_input_read (path, NULL) : NULL;
  const char *encoding = bytes != NULL ? orderly_decode_detect (bytes) : NULL;
  char *text = bytes != NULL ? orderly_decode (bytes, encoding, NULL) : NULL;

  *guess = text != NULL && !g_str_has_prefix (encoding, "UTF") ? encoding : NULL;
  return text;
}

void
orderly_input_name_in_error (GError **error, const char *path)
{
  g_autofree char *name = g_filename_display_name (path);

  /* Translators: a file's name, which what is wrong with it follows. */
  g_prefix_error (error, _ ("%s: "), name);
}

gboolean
orderly_input_fail (const char *path, const char *cause, GError **error)
{
  g_set_error_literal (error, ORDERLY_ERROR, ORDERLY_ERROR_FILE, cause);
  orderly_input_name_in_error (error, path);
  return FALSE;
}
