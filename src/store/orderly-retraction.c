#include "orderly-retraction.h"

#include "orderly-error.h"
#include "orderly-journal-private.h"
#include "orderly-rules.h"
#include "orderly-scenario.h"
#include "orderly-verify.h"

#include <glib/gi18n.h>

#define CHANGE_COLUMNS "step, number, table_name, row_key, field, old_value, new_value"

enum
{
  STEP,
  NUMBER,
  TABLE,
  KEY,
  FIELD,
  OLD_VALUE,
  NEW_VALUE,
};

/* What a step has to do with a value or a record. */
typedef enum
{
  CHANGED = 1 << 0,
  NEEDED = 1 << 1, /* a record that must be the same one still */
  MADE = 1 << 2,   /* or deleted */
} Tie;

typedef struct
{
  OrderlySql *sql;
  OrderlyGame *game;
  int step;
  int n_done;
  GHashTable *retracted; /* as orderly_retractions_list() gives it */
  GHashTable *reversed;  /* for each retraction of a later step, how many changes that one made */
  GHashTable *ties;      /* from the name of a value or a record to its Ties */
  gboolean moves_clock;
} Retraction;

static void
clear_retraction (Retraction *retraction)
{
  g_clear_pointer (&retraction->retracted, g_hash_table_unref);
  g_hash_table_unref (retraction->reversed);
  g_hash_table_unref (retraction->ties);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Retraction, clear_retraction)

static int
look_up (GHashTable *table, int step)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (table, GINT_TO_POINTER (step)));
}

/* The latest come first, since a retraction that is itself retracted counts for nothing. */
GHashTable *
orderly_retractions_list (OrderlySql *sql, int after, int n_done, GError **error)
{
  GError *failure = NULL;
  g_autoptr (GHashTable) retracted = g_hash_table_new (NULL, NULL);
  g_autoptr (OrderlyStatement) rows = orderly_sql_prepare (
      sql,
      "SELECT e.step, value FROM step_event AS e "
      "JOIN step_argument AS a ON a.step = e.step AND a.event = e.number AND a.number = 1 "
      "WHERE e.step > ?1 AND e.step <= ?2 AND code = 'retracted' ORDER BY e.step DESC",
      SQL_VALUES (SQL_INTEGER (after), SQL_INTEGER (n_done)), &failure);

  while (failure == NULL && orderly_statement_next (rows, &failure))
    {
      int by = orderly_statement_get_int (rows, 0);
      int step = orderly_statement_get_int (rows, 1);

      if (step > after && look_up (retracted, by) == 0)
        g_hash_table_insert (retracted, GINT_TO_POINTER (step), GINT_TO_POINTER (by));
    }
  return orderly_sql_pass_on (failure, error) ? g_steal_pointer (&retracted) : NULL;
}

static gboolean
count_reversed (Retraction *retraction, GError **error)
{
  GHashTableIter iter;
  gpointer step = NULL;
  gpointer by = NULL;

  g_hash_table_iter_init (&iter, retraction->retracted);
  while (g_hash_table_iter_next (&iter, &step, &by))
    {
      int n_changes = 0;

      if (!orderly_journal_count_changes (retraction->sql, GPOINTER_TO_INT (step), &n_changes,
                                          error))
        return FALSE;
      g_hash_table_insert (retraction->reversed, by, GINT_TO_POINTER (n_changes));
    }
  return TRUE;
}

/* A row of the journal's changes. It has no field if it inserts or deletes its record. */
typedef struct
{
  const OrderlyTable *table;
  int key;
  const OrderlyField *field;
} Change;

static Change
read_change (const OrderlyGame *game, OrderlyStatement *row)
{
  const OrderlyTable *table =
      orderly_game_find_table (game, orderly_statement_get_text (row, TABLE));
  const char *field = orderly_statement_get_text (row, FIELD);

  return (Change){ table, orderly_statement_get_int (row, KEY),
                   table != NULL && field != NULL ? orderly_table_find_field (table, field)
                                                  : NULL };
}

/* A rule system's table has the name of the core's that it extends. */
static char *
name_place (const OrderlyTable *table, int key, const OrderlyField *field)
{
  return g_strdup_printf ("%s %d %s", table->name, key, field != NULL ? field->name : "");
}

static Tie
get_ties (const Retraction *retraction, const OrderlyTable *table, int key,
          const OrderlyField *field)
{
  g_autofree char *place = name_place (table, key, field);

  return GPOINTER_TO_INT (g_hash_table_lookup (retraction->ties, place));
}

static void
add_tie (Retraction *retraction, const OrderlyTable *table, int key, const OrderlyField *field,
         Tie tie)
{
  g_hash_table_insert (retraction->ties, name_place (table, key, field),
                       GINT_TO_POINTER (tie | get_ties (retraction, table, key, field)));
}

static gboolean
is_reference (const OrderlyField *field)
{
  return field != NULL && field->type == ORDERLY_FIELD_REFERENCE;
}

static gboolean
is_of_clock (const Change *change)
{
  return orderly_table_is_a (change->table, &orderly_scenario_table) && change->field != NULL
         && g_strv_contains ((const char *[]){ "turn", "bound", "phase", NULL },
                             change->field->name);
}

static gboolean
list_ties (Retraction *retraction, GError **error)
{
  GError *failure = NULL;
  g_autoptr (OrderlyStatement) rows =
      orderly_sql_prepare (retraction->sql, "SELECT " CHANGE_COLUMNS CHANGES,
                           SQL_VALUES (SQL_INTEGER (retraction->step)), &failure);

  while (failure == NULL && orderly_statement_next (rows, &failure))
    {
      Change change = read_change (retraction->game, rows);

      if (change.table == NULL)
        return orderly_journal_reject_step (retraction->step, error);
      add_tie (retraction, change.table, change.key, change.field,
               change.field != NULL ? CHANGED : MADE);
      add_tie (retraction, change.table, change.key, NULL, NEEDED);
      if (is_reference (change.field))
        add_tie (retraction, change.field->target, orderly_statement_get_int (rows, OLD_VALUE),
                 NULL, NEEDED);
      retraction->moves_clock |= is_of_clock (&change);
    }
  return orderly_sql_pass_on (failure, error);
}

/* Why the later step of @row depends on the one to be retracted, or NULL if it does not. */
static const char *
find_dependence (const Retraction *retraction, OrderlyStatement *row)
{
  Change change = read_change (retraction->game, row);
  Tie to_record = change.table != NULL ? get_ties (retraction, change.table, change.key, NULL) : 0;

  if ((to_record & MADE)
      || (to_record != 0 && get_ties (retraction, change.table, change.key, change.field) != 0))
    return _ ("They changed the same thing");
  if (is_reference (change.field)
      && (get_ties (retraction, change.field->target, orderly_statement_get_int (row, NEW_VALUE),
                    NULL)
          & MADE))
    return _ ("The later refers to what the earlier made");
  return retraction->moves_clock ? _ ("The earlier moved the game on") : NULL;
}

static gboolean
blame (const Retraction *retraction, int later, const char *why, GError **error)
{
  g_autoptr (OrderlyStep) step =
      orderly_journal_read (retraction->sql, later, retraction->game, error);
  g_autofree char *commands = step != NULL ? orderly_step_join_commands (step) : NULL;

  /* Translators: the last part is a sentence that says why. */
  return step != NULL
         && orderly_reject (error,
                            _ ("Step %d cannot be retracted, since step %d (%s) depends on it. %s"),
                            retraction->step, later, commands, why);
}

/* A later step and its own retraction cancel out. */
static gboolean
check_later_steps (const Retraction *retraction, GError **error)
{
  GError *failure = NULL;
  g_autoptr (OrderlyStatement) rows = orderly_sql_prepare (
      retraction->sql,
      "SELECT " CHANGE_COLUMNS " FROM step_change WHERE step > ?1 AND step <= ?2 "
      "ORDER BY step, number",
      SQL_VALUES (SQL_INTEGER (retraction->step), SQL_INTEGER (retraction->n_done)), &failure);

  while (failure == NULL && orderly_statement_next (rows, &failure))
    {
      int later = orderly_statement_get_int (rows, STEP);
      const char *why = NULL;

      if (look_up (retraction->retracted, later) == 0
          && orderly_statement_get_int (rows, NUMBER) > look_up (retraction->reversed, later))
        why = find_dependence (retraction, rows);
      if (why != NULL)
        return blame (retraction, later, why, error);
    }
  return orderly_sql_pass_on (failure, error);
}

static gboolean
leaves_sound_game (const Retraction *retraction)
{
  OrderlyGame *game = retraction->game;
  const OrderlyRules *rules = orderly_game_get_rules (game);
  OrderlyMark before = orderly_game_get_mark (game);
  gboolean is_sound = orderly_journal_apply (retraction->sql, retraction->step, TRUE, game, NULL)
                      && orderly_verify_changes (game, NULL, NULL)
                      && (rules->check_forces == NULL || rules->check_forces (game, NULL));

  orderly_game_roll_back (game, before);
  return is_sound;
}

/* The values may be its own and still not fit the rest, as when an id has been given out again.
 * The step at fault is the one whose undoing lets them. */
static gboolean
check_result (const Retraction *retraction, GError **error)
{
  int later = retraction->n_done + 1;

  while (later > retraction->step + 1 && !leaves_sound_game (retraction))
    if (!orderly_journal_apply (retraction->sql, --later, TRUE, retraction->game, error))
      return FALSE;
  return later > retraction->n_done
         || blame (retraction, later, _ ("What it changed would no longer fit"), error);
}

static gboolean
check_step (const Retraction *retraction, GError **error)
{
  int by = look_up (retraction->retracted, retraction->step);

  if (retraction->n_done == 0)
    return orderly_reject (error, _ ("There is no step %d. Nothing has been done yet"),
                           retraction->step);
  if (retraction->step < 1 || retraction->step > retraction->n_done)
    return orderly_reject (error, _ ("There is no step %d. The game has got to step %d"),
                           retraction->step, retraction->n_done);
  if (by != 0)
    return orderly_reject (error, _ ("Step %d has been retracted already, by step %d"),
                           retraction->step, by);
  return orderly_game_get_mark (retraction->game).n_events == 0
         || orderly_reject (error, _ ("“retract” cannot follow another command in the same step"));
}

gboolean
orderly_retraction_make (OrderlySql *sql, int step, int n_done, OrderlyGame *game, GError **error)
{
  g_auto (Retraction) retraction = {
    .sql = sql,
    .game = game,
    .step = step,
    .n_done = n_done,
    .retracted = orderly_retractions_list (sql, MAX (step, 1) - 1, n_done, error),
    .reversed = g_hash_table_new (NULL, NULL),
    .ties = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
  };
  g_autoptr (OrderlyStep) story = NULL;
  g_autofree char *what = NULL;

  if (retraction.retracted == NULL || !check_step (&retraction, error))
    return FALSE;
  story = orderly_journal_read (sql, step, game, error);
  if (story == NULL || !count_reversed (&retraction, error) || !list_ties (&retraction, error)
      || !check_later_steps (&retraction, error) || !check_result (&retraction, error))
    return FALSE;

  what = orderly_step_describe (game, story);
  if (!orderly_journal_apply (sql, step, TRUE, game, error))
    return FALSE;
  ORDERLY_LOG (game, &orderly_core_events[ORDERLY_EVENT_RETRACTED], NULL, ORDERLY_NUMBER (step),
               ORDERLY_TEXT (what));
  return TRUE;
}
