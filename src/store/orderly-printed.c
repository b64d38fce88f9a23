#include "orderly-printed.h"

#include "orderly-error.h"

#include <glib/gi18n.h>

#define TABLE_DIGEST                                                                               \
  "(SELECT ifnull (sum (digest (kind, reader, \"group\", digest)), 0) FROM printed)"

const char orderly_printed_schema[] = "CREATE TABLE printed (\n"
                                      "  kind TEXT NOT NULL,\n"
                                      "  reader TEXT NOT NULL,\n"
                                      "  \"group\" TEXT NOT NULL,\n"
                                      "  digest TEXT NOT NULL,\n"
                                      "  PRIMARY KEY (kind, reader, \"group\")\n"
                                      ") STRICT, WITHOUT ROWID";

gboolean
orderly_printed_check (OrderlySql *sql, GError **error)
{
  int n_rows = 0;

  return orderly_sql_query_int (sql, "SELECT count (*) FROM printed", &n_rows, error);
}

/* Format 1 has no digest. */
static gboolean
check_digest (OrderlySql *sql, GError **error)
{
  int is_sound = TRUE;

  if (orderly_sql_has_column (sql, "game", "printed_digest")
      && !orderly_sql_query_int (sql, "SELECT printed_digest IS " TABLE_DIGEST " FROM game",
                                 &is_sound, error))
    return FALSE;
  if (!is_sound)
    g_set_error_literal (error, ORDERLY_ERROR, ORDERLY_ERROR_HISTORY,
                         _ ("The record of what has been printed is damaged, so everything counts "
                            "as changed"));
  return is_sound;
}

OrderlyPrintDigests *
orderly_printed_read (OrderlySql *sql, GError **error)
{
  GError *failure = NULL;
  g_autoptr (OrderlyPrintDigests) digests = orderly_print_digests_new ();
  g_autoptr (OrderlyStatement) rows = orderly_sql_prepare (
      sql, "SELECT kind, reader, \"group\", digest FROM printed", NULL, &failure);

  while (failure == NULL && orderly_statement_next (rows, &failure))
    {
      const char *kind = orderly_statement_get_text (rows, 0);
      const char *reader = orderly_statement_get_text (rows, 1);
      const char *group = orderly_statement_get_text (rows, 2);

      /* To pass over a row that makes no sense costs one sheet of paper. */
      if (kind != NULL && reader != NULL && group != NULL)
        orderly_print_digests_set (digests, kind, reader, group,
                                   orderly_statement_get_text (rows, 3));
    }
  return orderly_sql_pass_on (failure, error) && check_digest (sql, error)
             ? g_steal_pointer (&digests)
             : NULL;
}

gboolean
orderly_printed_write (OrderlySql *sql, const OrderlyPrintDigests *digests, GError **error)
{
  g_autoptr (GList) list = orderly_print_digests_list (digests);
  gboolean is_written = orderly_sql_execute (
      sql, "DELETE FROM printed WHERE (SELECT printed_digest FROM game) IS NOT " TABLE_DIGEST,
      error);

  for (const GList *link = list; is_written && link != NULL; link = link->next)
    {
      const OrderlyPrintDigest *printed = link->data;

      is_written =
          orderly_sql_run (sql, "INSERT OR REPLACE INTO printed VALUES (?, ?, ?, ?)",
                           SQL_VALUES (SQL_TEXT (printed->kind), SQL_TEXT (printed->reader),
                                       SQL_TEXT (printed->group), SQL_TEXT (printed->digest)),
                           error);
    }
  return is_written
         && orderly_sql_execute (sql, "UPDATE game SET printed_digest = " TABLE_DIGEST, error);
}

gboolean
orderly_printed_clear (OrderlySql *sql, GError **error)
{
  return orderly_sql_execute (sql, "DELETE FROM printed; UPDATE game SET printed_digest = 0",
                              error);
}
