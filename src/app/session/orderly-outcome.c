#include "orderly-outcome.h"

#include "orderly-dice.h"
#include "orderly-rules.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

/* An answer is read at a glance. The log has the rest. */
#define MOST_ANSWER_LINES 6
/* In characters: about what the foot of a small window holds. */
#define LONGEST_SUMMARY 100

OrderlyOutcome *
orderly_outcome_new (void)
{
  OrderlyOutcome *outcome = g_new0 (OrderlyOutcome, 1);

  outcome->lines = g_ptr_array_new_with_free_func (g_free);
  outcome->gist = g_ptr_array_new_with_free_func (g_free);
  return outcome;
}

void
orderly_outcome_free (OrderlyOutcome *outcome)
{
  g_ptr_array_unref (outcome->lines);
  g_ptr_array_unref (outcome->gist);
  g_free (outcome->outlook);
  g_free (outcome->reversal);
  g_free (outcome->warning);
  g_free (outcome);
}

/* A preview stops at a roll or a draw. */
static void
add_events (OrderlyOutcome *outcome, const OrderlyGame *game, OrderlyMark start,
            gboolean is_preview)
{
  g_autoptr (GPtrArray) events = g_ptr_array_new ();
  g_autoptr (GPtrArray) folded = NULL;

  for (guint i = start.n_events; i < orderly_game_get_mark (game).n_events; i++)
    {
      const OrderlyEvent *event = orderly_game_get_event (game, i);

      outcome->is_uncertain = is_preview && orderly_event_is_chance (event);
      if (outcome->is_uncertain)
        break;
      g_ptr_array_add (events, (OrderlyEvent *)event);
    }

  folded = orderly_events_fold (events);
  ORDERLY_FOR_EACH_IN (OrderlyEvent, event, folded)
    {
      g_ptr_array_add (outcome->lines, orderly_event_describe (game, event));
      if (event->type->opens_turn)
        g_ptr_array_add (outcome->gist, orderly_event_describe (game, event));
    }
  if (outcome->is_uncertain)
    g_ptr_array_add (outcome->lines, g_strdup (_ ("Chance decides the rest")));
}

static void
add_outlook (OrderlyOutcome *outcome, const OrderlySurvey *survey, const GPtrArray *subjects)
{
  const OrderlyRules *rules = orderly_game_get_rules (survey->game);
  GString *outlook = g_string_new (NULL);

  for (guint i = 0; i < subjects->len; i++)
    {
      char *text = rules->explain (survey, subjects->pdata[i]);

      orderly_text_append (outlook, "\n", text);
      g_ptr_array_add (outcome->lines, text);
      g_ptr_array_add (outcome->gist, rules->explain_briefly != NULL
                                          ? rules->explain_briefly (survey, subjects->pdata[i])
                                          : g_strdup (text));
    }
  g_free (outcome->outlook);
  outcome->outlook = g_string_free (outlook, FALSE);
}

static gboolean
has_same_verb (const char *command, const char *next)
{
  return next != NULL && strncmp (command, next, strcspn (command, " ") + 1) == 0;
}

/* A run of one verb, such as an order to each of many groups, is explained once it is over. */
static gboolean
decide (OrderlyOutcome *outcome, OrderlyGame *game, const char *const *commands,
        const OrderlyGiver *giver, gboolean is_preview, OrderlySurvey **latest, GError **error)
{
  g_autoptr (GPtrArray) subjects = g_ptr_array_new ();

  for (; *commands != NULL && !outcome->is_uncertain; commands++)
    {
      OrderlyMark start = orderly_game_get_mark (game);
      g_autoptr (OrderlyCommand) command = orderly_command_parse (game, *commands, error);
      const OrderlyRecord *subject = NULL;

      g_clear_pointer (latest, orderly_survey_free);
      if (command != NULL && giver != NULL)
        orderly_command_set_giver (command, giver->role, giver->side, giver->name);
      if (command == NULL || !orderly_command_decide (game, command, &subject, error))
        return FALSE;
      add_events (outcome, game, start, is_preview);
      if (subject != NULL)
        g_ptr_array_add (subjects, (OrderlyRecord *)subject);
      if (subjects->len == 0 || outcome->is_uncertain || has_same_verb (commands[0], commands[1]))
        continue;

      *latest = orderly_survey_new (game);
      add_outlook (outcome, *latest, subjects);
      g_ptr_array_set_size (subjects, 0);
    }
  return TRUE;
}

/* Leaves the commands' changes in the game, uncommitted. @latest is set to the survey that the last
 * has made on the way, or to NULL. */
gboolean
orderly_outcome_decide (OrderlyOutcome *outcome, OrderlyGame *game, const char *const *commands,
                        const OrderlyGiver *giver, OrderlySurvey **latest, GError **error)
{
  return decide (outcome, game, commands, giver, FALSE, latest, error);
}

/* Likewise, but it stops at a roll or a draw. The caller rolls the game back. */
gboolean
orderly_outcome_foresee (OrderlyOutcome *outcome, OrderlyGame *game, const char *const *commands,
                         GError **error)
{
  g_autoptr (OrderlySurvey) survey = NULL;

  return decide (outcome, game, commands, NULL, TRUE, &survey, error);
}

static char *
describe_move (OrderlyHistoryMove move, const char *step)
{
  return g_strdup_printf (move == ORDERLY_HISTORY_UNDO ? _ ("Undone: %s") : _ ("Redone: %s"), step);
}

/* Whoever typed the commands knows them again, but whoever clicked has never seen them. */
void
orderly_outcome_add_move (OrderlyOutcome *outcome, const OrderlyGame *game, const OrderlyStep *step,
                          OrderlyHistoryMove move)
{
  g_autofree char *commands = orderly_step_join_commands (step);
  g_autofree char *sentence = orderly_step_describe (game, step);

  g_ptr_array_add (outcome->lines, describe_move (move, commands));
  g_free (outcome->reversal);
  outcome->reversal = describe_move (move, sentence);
}

/* A message's outlook says it all. Otherwise the events are run together, keeping
 * the last. */
static char *
run_together (const OrderlyOutcome *outcome)
{
  GString *text = NULL;
  guint n_lines = outcome->lines->len;

  if (outcome->outlook != NULL)
    return g_strdup (outcome->outlook);
  if (outcome->reversal != NULL && n_lines == 1)
    return g_strdup (outcome->reversal);

  text = g_string_new (NULL);
  for (guint i = 0; i < n_lines; i++)
    {
      if (i + 1 < MOST_ANSWER_LINES || i + 1 == n_lines)
        orderly_text_append (text, " · ", outcome->lines->pdata[i]);
      else if (i + 1 == MOST_ANSWER_LINES)
        orderly_text_append (text, " · ", "…");
    }
  return g_string_free (text, FALSE);
}

/* Takes @text. */
static char *
put_warning_first (const OrderlyOutcome *outcome, char *text)
{
  g_autofree char *summary = text;

  return outcome->warning != NULL ? g_strconcat (outcome->warning, " · ", summary, NULL)
                                  : g_steal_pointer (&summary);
}

char *
orderly_outcome_join (const OrderlyOutcome *outcome)
{
  return put_warning_first (outcome, run_together (outcome));
}

/* As many of the first lines as there is room for, and the last, which tells how it ended. */
static char *
abridge (const GPtrArray *lines)
{
  GString *text = g_string_new (NULL);
  const char *last = lines->len > 0 ? lines->pdata[lines->len - 1] : "";
  glong room = LONGEST_SUMMARY - g_utf8_strlen (last, -1);

  for (guint i = 0; i + 1 < lines->len; i++)
    {
      room -= g_utf8_strlen (lines->pdata[i], -1) + 3;
      if (room < 0 && i > 0)
        {
          orderly_text_append (text, " · ", "…");
          break;
        }
      orderly_text_append (text, " · ", lines->pdata[i]);
    }
  orderly_text_append (text, " · ", last);
  return g_string_free (text, FALSE);
}

char *
orderly_outcome_summarize (const OrderlyOutcome *outcome, char **details)
{
  g_autoptr (GString) all = g_string_new (NULL);
  char *summary = NULL;
  gboolean says_it_all = TRUE;

  *details = NULL;
  if (outcome->reversal != NULL && outcome->lines->len == 1)
    return put_warning_first (outcome, g_strdup (outcome->reversal));

  summary = abridge (outcome->gist->len > 0 ? outcome->gist : outcome->lines);
  ORDERLY_FOR_EACH_IN (char, line, outcome->lines)
    {
      orderly_text_append (all, "\n", line);
      says_it_all = says_it_all && strstr (summary, line) != NULL;
    }
  if (!says_it_all)
    *details = g_strdup (all->str);
  return put_warning_first (outcome, summary);
}
