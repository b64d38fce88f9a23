/* What a rule system makes of a game as it stands. A survey points into the game, and is good until
 * the next change. Each rule system extends it with what its own views need. */

#pragma once

#include "orderly-forces.h"
#include "orderly-summary.h"

/* Words a notice for a reader who may know it. What @index counts is the rule system's affair. */
typedef char *(*OrderlyWording) (const OrderlyReader *reader, guint index);

typedef struct
{
  OrderlyTone tone;
  OrderlyKnownTo known_to;
  const OrderlyThing *subject; /* the unit or side that it concerns, or NULL */

  /* For orderly_notice_get_text(). A long list is worded only as far as it is read. */
  char *sentence;
  OrderlyWording word;
  const OrderlySurvey *survey;
  guint index;
} OrderlyNotice;

struct OrderlySurvey
{
  const OrderlyGame *game;
  char *progress;         /* of the bound, such as “2 of 9 groups done” */
  const char *next_label; /* translated, for the button that runs `next` */

  /* Arrays of OrderlyNotice. */
  GArray *steps;   /* the checklist of the phase: GOOD for what is done, NEWS for what is in hand */
  GArray *due;     /* what closing the bound will do, and what the umpire must remember */
  GArray *traffic; /* the messages under way */

  GArray *news; /* for orderly_survey_get_news() */
};

/* The game is not const because a forecast plays it forward. It is left as it was found. Free the
 * result with orderly_survey_free(). */
OrderlySurvey *orderly_survey_new (OrderlyGame *game);
void orderly_survey_free (OrderlySurvey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlySurvey, orderly_survey_free)

OrderlySummary orderly_survey_summarize (const OrderlySurvey *survey, const OrderlyThing *thing);

/* For a sentence that reads the same to all who may know it. */
void orderly_notices_add (GArray *notices, OrderlyKnownTo known_to, OrderlyTone tone,
                          const OrderlyThing *subject, const char *format, ...)
    G_GNUC_PRINTF (5, 6);
void orderly_notices_add_unworded (GArray *notices, OrderlyKnownTo known_to, OrderlyTone tone,
                                   const OrderlyThing *subject, OrderlyWording word,
                                   const OrderlySurvey *survey, guint index);
/* As the umpire reads it. */
const char *orderly_notice_get_text (const OrderlyNotice *notice);
