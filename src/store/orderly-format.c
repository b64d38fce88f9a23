#include "orderly-format.h"

#include "orderly-digest.h"
#include "orderly-error.h"
#include "orderly-journal.h"
#include "orderly-moments.h"
#include "orderly-printed.h"
#include "orderly-rows.h"
#include "orderly-seating.h"
#include "orderly-ticks.h"

#include <glib/gi18n.h>

#define APPLICATION_ID 0x4f52444c /* ORDL */

/* A step adds a few bytes to each of about eight tables, and a commit writes each page twice. */
#define PAGE_SIZE 1024

#define SCHEMA_DIGEST                                                                              \
  "(SELECT sum (digest (name, tbl_name, sql)) FROM sqlite_schema "                                 \
  "WHERE type = 'table' AND name NOT GLOB 'sqlite_*')"

gboolean
orderly_format_read (OrderlySql *sql, int *format, GError **error)
{
  int application = 0;

  if (!orderly_sql_query_int (sql, "PRAGMA application_id", &application, error)
      || !orderly_sql_query_int (sql, "PRAGMA user_version", format, error))
    return FALSE;

  if (application != APPLICATION_ID)
    g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_NOT_A_GAME, _ ("This is not an Orderly game"));
  else if (*format > ORDERLY_FORMAT)
    g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_TOO_NEW,
                 _ ("A newer Orderly made this game, in format %d. This one reads up to format %d"),
                 *format, ORDERLY_FORMAT);
  else
    return *format >= 1 || orderly_sql_damaged (error, _ ("it claims to be in format %d"), *format);
  return FALSE;
}

const OrderlyRules *
orderly_format_read_rules (OrderlySql *sql, OrderlyRulesFinder find_rules, int *format,
                           GError **error)
{
  g_autofree char *id = orderly_format_read (sql, format, error)
                            ? orderly_sql_query_text (sql, "SELECT rules FROM game", error)
                            : NULL;

  return id != NULL ? find_rules (id, error) : NULL;
}

OrderlySql *
orderly_format_create (const OrderlyGame *game, GError **error)
{
  g_autoptr (OrderlySql) sql = orderly_sql_new_in_memory (error);
  g_autofree char *script = g_strdup_printf (
      "PRAGMA page_size = %d; BEGIN;"
      "PRAGMA application_id = %d; PRAGMA user_version = %d;\n"
      "CREATE TABLE game (\n"
      "  rules TEXT NOT NULL,\n"
      "  steps_done INTEGER NOT NULL,\n"
      "  schema_digest INTEGER NOT NULL,\n"
      "  state_digest INTEGER NOT NULL,\n"
      "  printed_digest INTEGER NOT NULL\n"
      ") STRICT;\n"
      "INSERT INTO game VALUES ('%s', 0, 0, 0, 0)",
      PAGE_SIZE, APPLICATION_ID, ORDERLY_FORMAT, orderly_game_get_rules (game)->id);
  g_autofree char *others =
      g_strjoin (";", orderly_journal_schema, orderly_moments_schema, orderly_printed_schema,
                 orderly_seating_schema, orderly_ticks_schema, NULL);

  return sql != NULL && orderly_sql_execute (sql, script, error)
                 && orderly_rows_create (sql, game, error)
                 && orderly_sql_execute (sql, others, error)
                 && orderly_sql_execute (sql, "UPDATE game SET schema_digest = " SCHEMA_DIGEST,
                                         error)
             ? g_steal_pointer (&sql)
             : NULL;
}

gboolean
orderly_format_fill (OrderlySql *sql, const OrderlyGame *game, int n_done, GError **error)
{
  const OrderlyPosition position = { .n_done = n_done, .digest = orderly_digest_game (game) };

  return orderly_rows_save_all (sql, game, error)
         && orderly_format_write_position (sql, &position, error)
         && orderly_sql_execute (sql, "COMMIT", error);
}

gboolean
orderly_format_write_position (OrderlySql *sql, const OrderlyPosition *position, GError **error)
{
  return orderly_sql_run (
      sql, "UPDATE game SET steps_done = ?1, state_digest = digest (?1, ?2)",
      SQL_VALUES (SQL_INTEGER (position->n_done), SQL_INTEGER ((gint64)position->digest)), error);
}

static gboolean
read_position (OrderlySql *sql, OrderlyPosition *position, GError **error)
{
  if (!orderly_sql_query_int (sql, "SELECT steps_done FROM game", &position->n_done, error)
      || !orderly_journal_count (sql, &position->n_steps, error))
    return FALSE;
  return (position->n_done >= 0 && position->n_done <= position->n_steps)
         || orderly_sql_damaged (error, _ ("its journal lacks step %d"), position->n_done);
}

static gboolean
check_digests (OrderlySql *sql, const OrderlyPosition *position, GError **error)
{
  GError *failure = NULL;
  g_autoptr (OrderlyStatement) match =
      orderly_sql_prepare (sql,
                           "SELECT 1 FROM game WHERE state_digest = digest (steps_done, ?) "
                           "AND schema_digest = " SCHEMA_DIGEST,
                           SQL_VALUES (SQL_INTEGER ((gint64)position->digest)), error);

  if (match == NULL)
    return FALSE;
  return orderly_statement_next (match, &failure)
         || (orderly_sql_pass_on (failure, error)
             && orderly_sql_damaged (error, _ ("what it holds is not what Orderly saved")));
}

OrderlyGame *
orderly_format_load (OrderlySql *sql, const OrderlyRules *rules, GHashTable *absent,
                     OrderlyPosition *position, GError **error)
{
  g_autoptr (OrderlyGame) game = orderly_game_new (rules);

  if (!orderly_rows_load (sql, game, absent, error) || !read_position (sql, position, error))
    return NULL;

  orderly_game_commit (game);
  position->digest = orderly_digest_game (game);
  return absent != NULL || check_digests (sql, position, error) ? g_steal_pointer (&game) : NULL;
}
