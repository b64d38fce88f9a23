/* What the user has chosen, and how they left the window. It is kept in a key file of their own,
 * and never in a game. */

#pragma once

#include "orderly-choice.h"

#include <adwaita.h>

typedef enum
{
  ORDERLY_PREFERENCE_PAPER, /* an OrderlyPaper */
  ORDERLY_PREFERENCE_TAPE,  /* an OrderlyTape */
  ORDERLY_PREFERENCE_TEXT_SIZE,
  ORDERLY_PREFERENCE_READ_FIRST, /* this and the next are chosen in the Phones window */
  ORDERLY_PREFERENCE_END_PHASES,
  ORDERLY_N_PREFERENCES,
} OrderlyPreference;

const OrderlyChoice *orderly_preference_get_choices (OrderlyPreference preference);
int orderly_preference_get (OrderlyPreference preference);
void orderly_preference_set (OrderlyPreference preference, int choice);
/* Text is enlarged as the desktop does it, by its resolution, so that whatever copes with the one
 * copes with the other. */
void orderly_preferences_apply (void);

void orderly_preferences_restore_size (GtkWindow *window);
void orderly_preferences_remember_size (GtkWindow *window);
/* NULL unless @game is the one that was left last. Any other begins in Play. Free the text. */
char *orderly_preferences_recall_view (const char *game);

void orderly_preferences_remember_view (const char *game, const char *view);
