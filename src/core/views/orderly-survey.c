#include "orderly-survey.h"

#include "orderly-reader.h"
#include "orderly-rules.h"
#include "orderly-scenario.h"

#include <glib/gi18n.h>

static void
clear_notice (OrderlyNotice *notice)
{
  g_free (notice->sentence);
}

static GArray *
new_notices (void)
{
  GArray *notices = g_array_new (FALSE, TRUE, sizeof (OrderlyNotice));

  g_array_set_clear_func (notices, (GDestroyNotify)clear_notice);
  return notices;
}

/* The last turn does not end a game. The umpire does. */
static void
tell_of_the_end (OrderlySurvey *survey)
{
  const OrderlyScenario *scenario = orderly_game_get_scenario (survey->game);
  char *text = NULL;

  if (scenario->is_finished)
    {
      g_array_set_size (survey->due, 0);
      text = scenario->verdict != NULL
                 ? g_strdup_printf (_ ("The game is over: %s"), scenario->verdict)
                 : g_strdup (_ ("The game is over"));
    }
  else if (scenario->turn == scenario->last_turn)
    text = g_strdup (_ ("This is the last turn"));
  else if (scenario->turn > scenario->last_turn && scenario->last_turn > 0)
    text = g_strdup_printf (_ ("Turn %d was the last, so it is time to finish the game"),
                            scenario->last_turn);
  if (text != NULL)
    g_array_prepend_vals (survey->due,
                          &(OrderlyNotice){ .tone = ORDERLY_TONE_NEWS,
                                            .known_to = ORDERLY_KNOWN_TO_EVERYONE,
                                            .sentence = text },
                          1);
}

OrderlySurvey *
orderly_survey_new (OrderlyGame *game)
{
  const OrderlyRules *rules = orderly_game_get_rules (game);
  OrderlySurvey *survey = g_malloc0 (rules->survey_size);

  *survey = (OrderlySurvey){
    .game = game, .steps = new_notices (), .due = new_notices (), .traffic = new_notices ()
  };
  rules->fill_survey (survey, game);
  tell_of_the_end (survey);
  return survey;
}

void
orderly_survey_free (OrderlySurvey *survey)
{
  if (orderly_game_get_rules (survey->game)->clear_survey != NULL)
    orderly_game_get_rules (survey->game)->clear_survey (survey);
  g_free (survey->progress);
  g_array_unref (survey->steps);
  g_clear_pointer (&survey->news, g_array_unref);
  g_array_unref (survey->due);
  g_array_unref (survey->traffic);
  g_free (survey);
}

OrderlySummary
orderly_survey_summarize (const OrderlySurvey *survey, const OrderlyThing *thing)
{
  return orderly_reader_summarize (ORDERLY_UMPIRE (survey), thing);
}

void
orderly_notices_add (GArray *notices, OrderlyKnownTo known_to, OrderlyTone tone,
                     const OrderlyThing *subject, const char *format, ...)
{
  OrderlyNotice notice = { tone, known_to, subject };
  va_list arguments;

  va_start (arguments, format);
  notice.sentence = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_array_append_val (notices, notice);
  /* cppcheck-suppress memleak ; the array owns the text */
}

void
orderly_notices_add_unworded (GArray *notices, OrderlyKnownTo known_to, OrderlyTone tone,
                              const OrderlyThing *subject, OrderlyWording word,
                              const OrderlySurvey *survey, guint index)
{
  OrderlyNotice notice = {
    tone, known_to, subject, .word = word, .survey = survey, .index = index
  };

  g_array_append_val (notices, notice);
}

const char *
orderly_notice_get_text (const OrderlyNotice *notice)
{
  if (notice->sentence == NULL)
    ((OrderlyNotice *)notice)->sentence =
        notice->word (ORDERLY_UMPIRE (notice->survey), notice->index);
  return notice->sentence;
}
