/* What the players are shown: the view of the present, and a countdown that starts again
 * whenever the game moves on. It emits “changed” when either reads differently. Its properties are
 * “minutes”, which is 0 for no countdown, and “paused”. */

#pragma once

#include "orderly-session.h"
#include "orderly-view-builder.h"

#include <adwaita.h>

#define ORDERLY_TYPE_TIMEKEEPER (orderly_timekeeper_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyTimekeeper, orderly_timekeeper, ORDERLY, TIMEKEEPER, GObject)

/* Unref the result. */
OrderlyTimekeeper *orderly_timekeeper_new (OrderlySession *session);

const OrderlyView *orderly_timekeeper_get_view (OrderlyTimekeeper *self);
/* NULL if there is none. Free the text. */
char *orderly_timekeeper_describe_countdown (OrderlyTimekeeper *self);

gboolean orderly_timekeeper_has_run_out (OrderlyTimekeeper *self);
