/* Leaving a game. That needs no question, unless the window has the only sound copy of it. */

#pragma once

#include "orderly-desk.h"

typedef void (*OrderlyLeave) (GtkWidget *window, const char *path);

gboolean orderly_leaving_must_wait (GtkWindow *window, OrderlyDesk *desk, OrderlyLeave leave,
                                    const char *path);
