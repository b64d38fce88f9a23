/* A line on the terminal that says what slow work is being done, and for how long it has gone on.
 * It appears after half a second, and never if standard error is not a terminal. */

#pragma once

#include <glib.h>

typedef struct OrderlyProgress OrderlyProgress;

OrderlyProgress *orderly_progress_new (void);
/* Takes the line away again. */
void orderly_progress_free (OrderlyProgress *progress);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyProgress, orderly_progress_free)

/* @stage must outlive it. NULL hides the line, as when the user may be typing. */
void orderly_progress_set_stage (OrderlyProgress *progress, const char *stage);
