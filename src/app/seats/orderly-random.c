#include "orderly-random.h"

#include "orderly-error.h"

#include <errno.h>
#include <sys/random.h>

gboolean
orderly_random_write_key (char key[ORDERLY_KEY_LENGTH + 1], GError **error)
{
  guint64 bits[2];

  if (getentropy (bits, sizeof bits) != 0)
    {
      g_set_error_literal (error, ORDERLY_ERROR, ORDERLY_ERROR_FILE, g_strerror (errno));
      return FALSE;
    }
  g_snprintf (key, ORDERLY_KEY_LENGTH + 1, "%016" G_GINT64_MODIFIER "x%016" G_GINT64_MODIFIER "x",
              bits[0], bits[1]);
  return TRUE;
}

gboolean
orderly_random_is_same (const char *secret, const char *guess)
{
  int differences = 0;

  if (strlen (guess) != strlen (secret))
    return FALSE;
  for (gsize i = 0; secret[i] != '\0'; i++)
    differences |= secret[i] ^ guess[i];
  return differences == 0;
}
