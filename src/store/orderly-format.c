#include "orderly-format.h"

#include "orderly-error.h"

#include <glib/gi18n.h>

#define APPLICATION_ID 0x4f52444c /* ORDL */

const OrderlyMigration orderly_migrations[] = {
  NULL,
};

int
orderly_format_get_latest (const OrderlyMigration *migrations)
{
  int format = 1;

  while (migrations[format - 1] != NULL)
    format++;
  return format;
}

gboolean
orderly_format_write (OrderlySql *sql, int format, GError **error)
{
  g_autofree char *script = g_strdup_printf ("PRAGMA application_id = %d; PRAGMA user_version = %d",
                                             APPLICATION_ID, format);

  return orderly_sql_execute (sql, script, error);
}

/* Fails unless it is a game, in a format from 1 to @latest. */
gboolean
orderly_format_read (OrderlySql *sql, int latest, int *format, GError **error)
{
  int application = 0;

  if (!orderly_sql_query_int (sql, "PRAGMA application_id", &application, error)
      || !orderly_sql_query_int (sql, "PRAGMA user_version", format, error))
    return FALSE;

  if (application != APPLICATION_ID)
    g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_NOT_A_GAME, _ ("This is not an Orderly game"));
  else if (*format > latest)
    g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_TOO_NEW,
                 _ ("A newer Orderly made this game, in format %d. This one reads up to format %d"),
                 *format, latest);
  else
    return *format >= 1 || orderly_sql_damaged (error, _ ("it claims to be in format %d"), *format);
  return FALSE;
}
