/* Waiting for the window by what it has still to do, so that a busy machine changes no result. */

#pragma once

#include <glib.h>

/* How long to wait for what should happen. */
#define PATIENCE (60 * G_TIME_SPAN_SECOND)

/* Deals with all that the X server has sent so far, and does not wait for what comes of it. */
void handle_input (void);

/* Returns when no event, frame, short timer or busy thread is left. */
void settle (void);

/* For a loop that awaits a long timer or another program: sleeps until something happens, or for a
 * moment at most, and then settles. */
void await_change (void);
