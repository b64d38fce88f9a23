/* A line on the terminal that says what slow work is being done, and for how long it has gone on.
 * It appears after half a second, and never if standard error is not a terminal. */

#pragma once

#include <glib.h>

void orderly_progress_show (const char *stage);
void orderly_progress_hide (void);
