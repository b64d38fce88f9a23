/* What the players are shown: the bulletin of the present, and a countdown that starts again
 * whenever the game moves on. It emits “changed” when either reads differently. Its properties are
 * “minutes”, which is 0 for no countdown, and “paused”. */

#pragma once

#include "orderly-knowledge.h"
#include "orderly-session.h"

#include <adwaita.h>

#define ORDERLY_TYPE_TIMEKEEPER (orderly_timekeeper_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyTimekeeper, orderly_timekeeper, ORDERLY, TIMEKEEPER, GObject)

OrderlyTimekeeper *orderly_timekeeper_new (OrderlySession *session);
const OrderlyBulletin *orderly_timekeeper_get_bulletin (OrderlyTimekeeper *self);
char *orderly_timekeeper_describe_countdown (OrderlyTimekeeper *self);
gboolean orderly_timekeeper_has_run_out (OrderlyTimekeeper *self);
