/* For the debrief: what each commander knew in each turn, beside what was true. Contacts and
 * reports keep their turns, so only the truth has to be fetched from the past. It is the umpire's
 * alone. */

#pragma once

#include "orderly-survey.h"

typedef struct OrderlyHindsight OrderlyHindsight;

/* NULL if nobody in @game has spotted or reported anything. It keeps no pointer into the game. */
OrderlyHindsight *orderly_hindsight_new (const OrderlyGame *game);
void orderly_hindsight_free (OrderlyHindsight *hindsight);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyHindsight, orderly_hindsight_free)

/* Notes what was true in the turn of @past, which is of the same game as that turn ended. */
void orderly_hindsight_note (OrderlyHindsight *hindsight, const OrderlySurvey *past);
/* Adds an OrderlySection for each commander who had anything to know. */
void orderly_hindsight_write (const OrderlyHindsight *hindsight, const OrderlySurvey *present,
                              GPtrArray *sections);
