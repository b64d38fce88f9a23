/* What came of some commands, or would, in the reader's language. */

#pragma once

#include "orderly-command.h"
#include "orderly-step.h"
#include "orderly-survey.h"

typedef struct
{
  GPtrArray *lines;      /* each thing that happened, and the outlook of each message */
  char *outlook;         /* that of the last message again, or NULL */
  GPtrArray *gist;       /* what stands for the lines in a short answer, if anything does */
  char *reversal;        /* the last undo or redo again, in the log's words; or NULL */
  char *warning;         /* of who has read what was taken back; or NULL */
  gboolean is_uncertain; /* a preview that stops at a roll or a draw, or is too long to make */
} OrderlyOutcome;

OrderlyOutcome *orderly_outcome_new (void);
void orderly_outcome_free (OrderlyOutcome *outcome);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyOutcome, orderly_outcome_free)

gboolean orderly_outcome_decide (OrderlyOutcome *outcome, OrderlyGame *game,
                                 const char *const *commands, const OrderlyGiver *giver,
                                 OrderlySurvey **latest, GError **error);
gboolean orderly_outcome_foresee (OrderlyOutcome *outcome, OrderlyGame *game,
                                  const char *const *commands, GError **error);
void orderly_outcome_add_move (OrderlyOutcome *outcome, const OrderlyGame *game,
                               const OrderlyStep *step, OrderlyHistoryMove move);
char *orderly_outcome_join (const OrderlyOutcome *outcome);
/* One line to read at a glance, and all the lines, or NULL if they say no more. Free the texts. */
char *orderly_outcome_summarize (const OrderlyOutcome *outcome, char **details);
