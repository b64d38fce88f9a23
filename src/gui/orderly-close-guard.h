/* Leaving a game. That needs no question, unless the window has the only sound copy of it. */

#pragma once

#include "orderly-controller.h"

typedef void (*OrderlyLeave) (GtkWidget *window, const char *path);

/* Returns FALSE if the game on @controller, which may be NULL, can be left now. Otherwise @leave is
 * called with @path later, if the umpire still wants that. */
gboolean orderly_close_guard_must_wait (GtkWindow *window, OrderlyController *controller,
                                        OrderlyLeave leave, const char *path);
