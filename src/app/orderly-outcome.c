#include "orderly-outcome.h"

#include "orderly-dice.h"
#include "orderly-rules.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

/* An answer is read at a glance. The log has the rest. */
#define MOST_ANSWER_LINES 6

OrderlyOutcome *
orderly_outcome_new (void)
{
  OrderlyOutcome *outcome = g_new0 (OrderlyOutcome, 1);

  outcome->lines = g_ptr_array_new_with_free_func (g_free);
  return outcome;
}

void
orderly_outcome_free (OrderlyOutcome *outcome)
{
  g_ptr_array_unref (outcome->lines);
  g_free (outcome->outlook);
  g_free (outcome->reversal);
  g_free (outcome);
}

/* Sets @survey if the outlook has needed one. */
static gboolean
decide_one (OrderlyGame *game, const char *command, gboolean is_preview, OrderlyOutcome *outcome,
            OrderlySurvey **survey, GError **error)
{
  OrderlyMark start = orderly_game_get_mark (game);
  const OrderlyRecord *subject = NULL;

  if (!orderly_command_run (game, command, &subject, error))
    return FALSE;

  for (guint i = start.n_events; i < orderly_game_get_mark (game).n_events; i++)
    {
      const OrderlyEvent *event = orderly_game_get_event (game, i);

      if (is_preview && orderly_event_is_chance (event))
        {
          g_ptr_array_add (outcome->lines, g_strdup (_ ("Chance decides the rest")));
          outcome->is_uncertain = TRUE;
          return TRUE;
        }
      g_ptr_array_add (outcome->lines, orderly_event_describe (game, event));
    }
  if (subject == NULL)
    return TRUE;

  *survey = orderly_survey_new (game);
  g_free (outcome->outlook);
  outcome->outlook = orderly_game_get_rules (game)->explain (*survey, subject);
  g_ptr_array_add (outcome->lines, g_strdup (outcome->outlook));
  return TRUE;
}

/* Leaves the commands' changes in the game, uncommitted. @latest is set to the survey that the last
 * has made on the way, or to NULL. */
gboolean
orderly_outcome_decide (OrderlyOutcome *outcome, OrderlyGame *game, const char *const *commands,
                        OrderlySurvey **latest, GError **error)
{
  for (; *commands != NULL; commands++)
    {
      g_clear_pointer (latest, orderly_survey_free);
      if (!decide_one (game, *commands, FALSE, outcome, latest, error))
        return FALSE;
    }
  return TRUE;
}

/* Likewise, but it stops at a roll or a draw. The caller rolls the game back. */
gboolean
orderly_outcome_foresee (OrderlyOutcome *outcome, OrderlyGame *game, const char *const *commands,
                         GError **error)
{
  for (; *commands != NULL && !outcome->is_uncertain; commands++)
    {
      g_autoptr (OrderlySurvey) survey = NULL;

      if (!decide_one (game, *commands, TRUE, outcome, &survey, error))
        return FALSE;
    }
  return TRUE;
}

static int
weigh (const OrderlyEvent *event)
{
  if (orderly_event_is_chance (event)
      || event->type == &orderly_core_events[ORDERLY_EVENT_OVERRULED])
    return 0;
  if (event->type->is_routine)
    return 1;
  return event->type->opens_turn ? 3 : 2;
}

/* The event that the umpire would know the step by, or NULL if it has none. */
static const OrderlyEvent *
find_chief_event (const OrderlyStep *step)
{
  const OrderlyEvent *chief = NULL;

  for (guint i = 0; i < step->events->len; i++)
    {
      const OrderlyEvent *event = step->events->pdata[i];

      if (chief == NULL || weigh (event) > weigh (chief))
        chief = event;
    }
  return chief;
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
  const OrderlyEvent *chief = find_chief_event (step);
  g_autofree char *sentence = chief != NULL ? orderly_event_describe (game, chief) : NULL;
  g_autoptr (GString) commands = g_string_new (NULL);

  for (guint i = 0; i < step->commands->len; i++)
    orderly_text_append (commands, _ ("; "), step->commands->pdata[i]);
  g_ptr_array_add (outcome->lines, describe_move (move, commands->str));
  g_free (outcome->reversal);
  outcome->reversal = describe_move (move, sentence != NULL ? sentence : commands->str);
}

/* For the window. A message's outlook says it all. Otherwise the events are run together, keeping
 * the last. */
char *
orderly_outcome_join (const OrderlyOutcome *outcome)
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
