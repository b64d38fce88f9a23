#include "orderly-survey.h"

#include "orderly-knowledge.h"
#include "orderly-rules.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

static void
clear_notice (OrderlyNotice *notice)
{
  g_free (notice->sentence);
}

GArray *
orderly_notices_new (void)
{
  GArray *notices = g_array_new (FALSE, TRUE, sizeof (OrderlyNotice));

  g_array_set_clear_func (notices, (GDestroyNotify)clear_notice);
  return notices;
}

static int
compare_players (gconstpointer a, gconstpointer b)
{
  const char *first = orderly_notice_get_player (a);
  const char *second = orderly_notice_get_player (b);

  return first == second ? 0 : g_utf8_collate (first, second);
}

/* The game is not const because a forecast plays it forward. It is left as it was found. */
OrderlySurvey *
orderly_survey_new (OrderlyGame *game)
{
  const OrderlyRules *rules = orderly_game_get_rules (game);
  OrderlySurvey *survey = g_malloc0 (rules->survey_size);

  *survey = (OrderlySurvey){ .game = game,
                             .steps = orderly_notices_new (),
                             .news = orderly_notices_new (),
                             .due = orderly_notices_new (),
                             .traffic = orderly_notices_new () };
  rules->fill_survey (survey, game);
  g_array_sort (survey->news, compare_players);
  return survey;
}

void
orderly_survey_free (OrderlySurvey *survey)
{
  if (survey->knowledge != NULL)
    orderly_knowledge_free (survey->knowledge);
  else if (orderly_game_get_rules (survey->game)->clear_survey != NULL)
    orderly_game_get_rules (survey->game)->clear_survey (survey);
  g_free (survey->progress);
  g_array_unref (survey->steps);
  g_array_unref (survey->news);
  g_array_unref (survey->due);
  g_array_unref (survey->traffic);
  g_free (survey);
}

OrderlySummary
orderly_survey_summarize (const OrderlySurvey *survey, const OrderlyThing *thing)
{
  const OrderlyUnit *unit = orderly_thing_as_unit (thing);
  OrderlySummary summary = { 0 };

  if (orderly_unit_is_concealed (unit))
    orderly_summary_add_badge (&summary, _ ("Hidden"), ORDERLY_TONE_PLAIN);
  orderly_game_get_rules (survey->game)->summarize (survey, thing, &summary);
  return summary;
}

void
orderly_notices_add (GArray *notices, OrderlyTone tone, const OrderlyUnit *unit, const char *format,
                     ...)
{
  OrderlyNotice notice = { tone, unit };
  va_list arguments;

  va_start (arguments, format);
  notice.sentence = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_array_append_val (notices, notice);
  /* cppcheck-suppress memleak ; the array owns the text */
}

void
orderly_notices_add_unworded (GArray *notices, OrderlyTone tone, const OrderlyUnit *unit,
                              OrderlyWording word, const OrderlySurvey *survey, guint index)
{
  OrderlyNotice notice = { tone, unit, .word = word, .survey = survey, .index = index };

  g_array_append_val (notices, notice);
}

/* Keeps the notice that was added last for the umpire's eyes. */
void
orderly_notices_reserve_last (GArray *notices)
{
  g_array_index (notices, OrderlyNotice, notices->len - 1).is_for_umpire = TRUE;
}

/* Keeps the notice that was added last from the other sides. */
void
orderly_notices_confine_last (GArray *notices, const OrderlySide *side)
{
  g_array_index (notices, OrderlyNotice, notices->len - 1).side = side;
}

const char *
orderly_notice_get_text (const OrderlyNotice *notice)
{
  if (notice->sentence == NULL)
    ((OrderlyNotice *)notice)->sentence = notice->word (notice->survey, notice->index);
  return notice->sentence;
}

/* Whom to tell: the unit's player, or else its side. */
const char *
orderly_notice_get_player (const OrderlyNotice *notice)
{
  const char *player = orderly_unit_get_player (notice->unit);

  if (player != NULL)
    return player;
  if (notice->unit != NULL)
    return notice->unit->side->thing.name;
  return notice->side != NULL ? notice->side->thing.name : "";
}

void
orderly_summary_add_sign (OrderlySummary *summary, const char *label, const char *sign,
                          OrderlyTone tone)
{
  g_return_if_fail (summary->n_badges < ORDERLY_MOST_BADGES);

  summary->badges[summary->n_badges++] = (OrderlyBadge){ label, tone, sign };
}

void
orderly_summary_add_badge (OrderlySummary *summary, const char *label, OrderlyTone tone)
{
  orderly_summary_add_sign (summary, label, NULL, tone);
}

char *
orderly_summary_join_badges (const OrderlySummary *summary)
{
  GString *words = g_string_new (NULL);

  for (int i = 0; i < summary->n_badges; i++)
    orderly_text_append (words, ", ", summary->badges[i].label);
  return g_string_free (words, FALSE);
}

static gboolean
is_played_by (const OrderlyUnit *unit, const char *player)
{
  const char *own = orderly_unit_get_player (unit);
  g_autofree char *folded_own = own != NULL ? orderly_text_fold (own) : NULL;
  g_autofree char *folded = orderly_text_fold (player);

  return g_strcmp0 (folded_own, folded) == 0;
}

gboolean
orderly_audience_has_unit (const OrderlyAudience *audience, const OrderlyUnit *unit)
{
  return (audience->side == NULL || unit->side == audience->side)
         && (audience->unit == NULL || orderly_unit_is_within (unit, audience->unit))
         && (!audience->is_unplayed || orderly_unit_get_player (unit) == NULL)
         && (audience->player == NULL || is_played_by (unit, audience->player));
}

gboolean
orderly_audience_is_umpire (const OrderlyAudience *audience)
{
  return audience->side == NULL && audience->player == NULL && audience->unit == NULL;
}

/* For the head of a page. It is empty for the umpire. */
char *
orderly_audience_describe (const OrderlyAudience *audience)
{
  GString *text = g_string_new (audience->side != NULL ? audience->side->thing.name : NULL);

  if (audience->player != NULL)
    orderly_text_append (text, " · ", audience->player);
  if (audience->unit != NULL)
    orderly_text_append (text, " · ", audience->unit->thing.name);
  return g_string_free (text, FALSE);
}
